title: "2 Times Table Bingo"
description: |
  The 2 times table alone, from 1 × 2 to 12 × 2: the caller reads a problem and players
  cover the product.

  Every answer is a double. A game takes about three minutes, so play several and let
  each winner say the facts on their card.
tags: [math, multiplication, times tables, 2 times table, 2s, math facts]
ages: 6-8
grades: 2-3
language: en
theme: ocean
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [2]}
