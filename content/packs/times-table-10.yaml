title: "10 Times Table Bingo"
description: |
  The 10 times table alone, from 1 × 10 to 12 × 10: the caller reads a problem and players
  cover the product.

  Each digit moves one place to the left, and a zero fills the ones. A game takes about
  three minutes, so play several and let each winner say the facts on their card.
tags: [math, multiplication, times tables, 10 times table, 10s, math facts]
ages: 6-8
grades: 2-3
language: en
theme: meadow
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
arithmetic: {operation: multiply, from: 1, to: 12, tables: [10]}
