title: "5 Times Table Bingo"
description: |
  The 5 times table alone, from 1 × 5 to 12 × 5: the caller reads a problem and players
  cover the product.

  Every answer ends in 0 or 5. A game takes about three minutes, so play several and let
  each winner say the facts on their card.
tags: [math, multiplication, times tables, 5 times table, 5s, math facts]
ages: 6-8
grades: 2-3
language: en
theme: ocean
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [5]}
