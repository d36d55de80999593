### Model-translated. Corrections are welcome; en/card.ftl explains each message.

card-name = Nombre
card-number = Cartón { $number }
card-art-credit = Dibujos: { $credit }
card-word-bank = El banco de palabras
card-free = LIBRE
card-goal-lines =
    { $lines ->
        [1] Marca una línea:
       *[2] Marca dos líneas:
    } { $diagonals ->
        [yes] horizontal, vertical o diagonal.
       *[no] horizontal o vertical.
    }
