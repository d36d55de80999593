### Model-translated. Corrections are welcome; en/card.ftl has the notes, and site.ftl the glossary.

card-name = Name
card-number = Karte { $number }
card-art-credit = Bilder: { $credit }
card-word-bank = Der Wortspeicher
card-free = FREI
card-goal-lines =
    { $lines ->
        [1] Eine Reihe:
       *[2] Zwei Reihen:
    } { $diagonals ->
        [yes] waagerecht, senkrecht oder schräg.
       *[no] waagerecht oder senkrecht.
    }
