title: Valentine Bingo 75
description: |
  Traditional 75-ball bingo for a Valentine's Day party, with fifteen numbers under each
  letter of HEART.

  H holds 1 to 15, E 16 to 30, A 31 to 45, R 46 to 60 and T 61 to 75, so players search
  only one column on each call. If you draw from a cage lettered BINGO, keep those
  ranges beside you and say the HEART letter instead.
tags: [holidays, winter, valentine, numbers, 75-ball]
ages: 6+
language: en
theme: valentine
grid: 5x5
free: yes
header: HEART
per_page: 4
name_line: yes
series: valentine
numbers: {from: 1, to: 75, by_column: yes}
