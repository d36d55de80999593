### Words printed on the players' cards. There is little room, so keep them short.

# Before the line where a player writes their name.
card-name = Name
# The number may stand anywhere, but only once.
card-number = Card { $number }
# In small print, on cards with emoji. $credit is a name and a license, such as “Noto, Apache 2.0”.
card-art-credit = Art: { $credit }
# The list under an empty grid, as an error names it.
card-word-bank = The word bank
# On the free square in the center.
card-free = FREE
# What wins, beside pictures of it. $diagonals is no on a grid that has none.
card-goal-lines =
    { $lines ->
        [1] Cover a line:
       *[2] Cover two lines:
    } { $diagonals ->
        [yes] across, down or diagonal.
       *[no] across or down.
    }
