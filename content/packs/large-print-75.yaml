title: Large Print Bingo
description: |
  Traditional 75-ball bingo with one card to a page and big, high-contrast numbers.

  The columns follow the usual ranges, so any 75-ball cage will do. Print on matte paper
  to cut glare, and offer markers that are easy to pick up, such as bottle caps. Face
  the room and call each number twice, the second time digit by digit.
tags: [halls, numbers, 75-ball, large print, low vision, seniors, care homes]
ages: 18+
language: en
theme: large-print
grid: 5x5
free: yes
header: BINGO
per_page: 1
series: large-print
numbers: {from: 1, to: 75, by_column: yes}
