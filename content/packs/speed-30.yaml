title: Speed Bingo
description: |
  A quick 30-ball game on nine squares, where the first player to cover the whole card
  wins.

  The columns hold 1 to 10, 11 to 20 and 21 to 30. Keep a brisk, even pace, and give
  confident players two or three cards each. It fits well between longer games or while
  a room is filling up.
tags: [halls, numbers, 30-ball, quick, coverall]
ages: 8+
language: en
theme: party
grid: 3x3
per_page: 6
pattern: blackout
numbers: {from: 1, to: 30, by_column: yes}
