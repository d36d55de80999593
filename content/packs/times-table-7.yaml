title: "7 Times Table Bingo"
description: |
  The 7 times table alone, from 1 × 7 to 12 × 7: the caller reads a problem and players
  cover the product.

  Add five lots to two lots. A game takes about three minutes, so play several and let
  each winner say the facts on their card.
tags: [math, multiplication, times tables, 7 times table, 7s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: space
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [7]}
