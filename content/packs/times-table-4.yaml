title: "4 Times Table Bingo"
description: |
  The 4 times table alone, from 1 × 4 to 12 × 4: the caller reads a problem and players
  cover the product.

  Double, then double again. A game takes about three minutes, so play several and let
  each winner say the facts on their card.
tags: [math, multiplication, times tables, 4 times table, 4s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: space
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [4]}
