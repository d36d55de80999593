title: 90-Ball Bingo
description: |
  Traditional British-style tickets in strips of six, with every number from 1 to 90
  once on each strip.

  Each ticket has three rows of five numbers. Halls usually play for one line, then two
  lines, then a full house. A player with a whole strip marks a number on every call;
  cut the strips into single tickets for beginners.
tags: [halls, numbers, 90-ball, tickets, housie, tambola]
ages: 18+
language: en
theme: classic
tickets: 90
