title: "8 Times Table Bingo"
description: |
  The 8 times table alone, from 1 × 8 to 12 × 8: the caller reads a problem and players
  cover the product.

  Double three times. A game takes about three minutes, so play several and let each
  winner say the facts on their card.
tags: [math, multiplication, times tables, 8 times table, 8s, math facts]
ages: 7-10
grades: 3-4
language: en
theme: ocean
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [8]}
