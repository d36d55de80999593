title: Number Bonds to 10
description: |
  Pairs that make 10: the caller reads a sum with a gap, and players cover the missing
  number.

  Let children fold down fingers or fill a ten frame. A game takes about three minutes,
  so play several.
tags: [math, number bonds, addition, missing number, make 10, math facts, kindergarten]
ages: 4-7
grades: K-1
language: en
theme: classroom
grid: 3x3
header: no
name_line: yes
cards: 30
downloads: main
words:
  - text: "0"
    clue: "10 + ? = 10"
  - text: "1"
    clue: "9 + ? = 10"
  - text: "2"
    clue: "8 + ? = 10"
  - text: "3"
    clue: "7 + ? = 10"
  - text: "4"
    clue: "6 + ? = 10"
  - text: "5"
    clue: Double this number to make 10.
  - text: "6"
    clue: "4 + ? = 10"
  - text: "7"
    clue: "3 + ? = 10"
  - text: "8"
    clue: "2 + ? = 10"
  - text: "9"
    clue: "1 + ? = 10"
  - text: "10"
    clue: Add this to zero to make two fives.
