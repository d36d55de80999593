title: Classic Bingo
description: |
  Traditional 75-ball bingo, with fifteen numbers to each letter and a free center
  square.

  B holds 1 to 15, I 16 to 30, N 31 to 45, G 46 to 60 and O 61 to 75, so the cards work
  with any 75-ball cage. Announce the winning pattern before the first call, and ask
  everyone to leave their markers in place until a win has been checked.
tags: [halls, numbers, 75-ball, traditional, family]
ages: 6+
language: en
theme: classic
grid: 5x5
free: yes
header: BINGO
numbers: {from: 1, to: 75, by_column: yes}
