title: "9 Times Table Bingo"
description: |
  The 9 times table alone, from 1 × 9 to 12 × 9: the caller reads a problem and players
  cover the product.

  Multiply by ten, then take one lot away. A game takes about three minutes, so play
  several and let each winner say the facts on their card.
tags: [math, multiplication, times tables, 9 times table, 9s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: beach
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [9]}
