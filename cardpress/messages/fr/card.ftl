### Model-translated. Corrections are welcome; site.ftl has the glossary.

card-name = Prénom
card-number = Carton { $number }
card-art-credit = Images : { $credit }
card-word-bank = La liste de mots
card-free = JOKER
card-goal-lines =
    { $lines ->
        [1] Couvrez une ligne :
       *[2] Couvrez deux lignes :
    } { $diagonals ->
        [yes] horizontale, verticale ou diagonale.
       *[no] horizontale ou verticale.
    }
