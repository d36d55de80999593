title: "12 Times Table Bingo"
description: |
  The 12 times table alone, from 1 × 12 to 12 × 12: the caller reads a problem and
  players cover the product.

  Add ten lots to two lots. A game takes about three minutes, so play several and let
  each winner say the facts on their card.
tags: [math, multiplication, times tables, 12 times table, 12s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: math
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [12]}
