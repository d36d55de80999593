title: "6 Times Table Bingo"
description: |
  The 6 times table alone, from 1 × 6 to 12 × 6: the caller reads a problem and players
  cover the product.

  Multiply by three, then double. A game takes about three minutes, so play several and
  let each winner say the facts on their card.
tags: [math, multiplication, times tables, 6 times table, 6s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: music
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [6]}
