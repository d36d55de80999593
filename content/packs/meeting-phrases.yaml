title: Meeting Bingo
description: |
  Mark the buzzwords and video-call mishaps of office life as they come up in a meeting.

  There is no caller: cross off a square when you hear it, and count any close wording.
  It works best when the whole team, presenter included, is in on the game. Saying a
  phrase yourself does not count, and winners can announce themselves in the chat.
tags: [parties, office, work, buzzwords, video calls, team building]
ages: 18+
language: en
theme: classic
grid: 5x5
caller: no
words:
  - You're on mute
  - Can you see my screen?
  - Can everyone hear me?
  - Let's circle back
  - Take it offline
  - I have a hard stop
  - Sorry, go ahead
  - Next slide, please
  - Give it another minute
  - Who just joined?
  - You're breaking up
  - I'll put it in the chat
  - Quick question
  - Great question
  - Action items
  - Low-hanging fruit
  - Move the needle
  - Deep dive
  - Touch base
  - On the same page
  - Going forward
  - At the end of the day
  - Big picture
  - Bandwidth
  - Synergy
  - Leverage
  - Stakeholders
  - Roadmap
  - Quick win
  - Best practice
  - Game changer
  - Outside the box
  - Keep me in the loop
  - Put a pin in it
  - To piggyback on that
  - Does that make sense?
  - In the interest of time
  - I'll follow up
  - Are we recording?
  - Sorry I'm late
  - Back-to-back meetings
  - Any blockers?
  - Top of mind
  - In the weeds
  - Ballpark figure
  - Let's unpack that
  - Could you repeat that?
  - You get five minutes back
