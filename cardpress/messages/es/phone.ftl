### Model-translated. Corrections are welcome; en/phone.ftl explains each message.

phone-title = Cartones en el teléfono
phone-description = Abre tu cartón de bingo con su número y toca para marcarlo.
phone-numbers = Tu número de cartón, o varios
phone-numbers-hint = 7, o 7, 8, 9
phone-other-term = Cartones de otro trimestre
phone-open = Abrir mi cartón
phone-clear = Borrar mis marcas
phone-page-title = { $title }: juega en tu teléfono
phone-page-title-own = Juega al bingo en tu teléfono
phone-bingo = { $shout } { $count ->
        [one] Cartón { $cards }
       *[other] Cartones { $cards }
    }
phone-too-many = Puedes abrir hasta { $most } cartones a la vez.
phone-goal = { $goal } Toca una casilla para marcarla.
phone-marks-kept = Tus marcas anteriores están guardadas.
phone-marks-from-before = Estas marcas son de antes. Bórralas si es una partida nueva.
phone-earlier = Marcas de partidas anteriores
phone-earlier-game = { $time }: { $count ->
        [one] { $count } marca
       *[other] { $count } marcas
    }
phone-undo = Recuperarlas
phone-next-prize = Siguiente premio
phone-next-round = Siguiente ronda
phone-picture = Imagen { $number }
