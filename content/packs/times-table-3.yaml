title: "3 Times Table Bingo"
description: |
  The 3 times table alone, from 1 × 3 to 12 × 3: the caller reads a problem and players
  cover the product.

  The digits of every answer add up to a number in the same table. A game takes about
  three minutes, so play several and let each winner say the facts on their card.
tags: [math, multiplication, times tables, 3 times table, 3s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: math
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [3]}
