title: 80-Ball Bingo
description: |
  The 80-ball hall game on a card of sixteen squares, with twenty numbers to each
  column.

  The columns hold 1 to 20, 21 to 40, 41 to 60 and 61 to 80, and there is no free
  square. Tell new players the ranges before you start. After the first line has been
  won, you can play on with the same cards for a full house.
tags: [halls, numbers, 80-ball, shutter bingo]
ages: 18+
language: en
theme: elegant
grid: 4x4
per_page: 4
numbers: {from: 1, to: 80, by_column: yes}
