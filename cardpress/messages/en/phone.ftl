### Phone cards: the screen on which a player marks a card.

phone-title = Phone cards
phone-description = Open your bingo card by its number and tap to mark it.
phone-numbers = Your card number, or several
phone-numbers-hint = 7, or 7, 8, 9
phone-other-term = Cards from another term
phone-open = Open my card
phone-clear = Clear my marks
phone-page-title = Play { $title } on your phone
phone-page-title-own = Play bingo on your phone
phone-bingo = { $shout } { $count ->
        [one] Card { $cards }
       *[other] Cards { $cards }
    }
phone-too-many = Open up to { $most } cards at once.
phone-goal = { $goal } Tap a square to mark it.
phone-marks-kept = Your earlier marks are kept.
phone-marks-from-before = You made these marks earlier. Clear them if this is a new game.
phone-earlier = Marks from earlier games
phone-earlier-game = { $time }: { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
phone-undo = Bring them back
phone-next-prize = Next prize
phone-next-round = Next round
# Read to a screen reader, for a square that has a picture and no text.
phone-picture = Picture { $number }
