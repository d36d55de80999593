### Model-translated. Corrections are welcome; en/rules.ftl explains each message.

rules-more = Premio, puestos y duración
rules-chosen = Elegida para que esta lista dé una partida completa.
rules-choose = Elegir lo que conviene a esta lista
rules-prize = Premio
rules-draw = Tipo de partida
rules-draw-planned = Planificada, sin empates
rules-draw-random = Sorteo al azar
rules-draw-auto =
    { $draw ->
        [random] Al azar, por el premio
       *[planned] Automático: planificada
    }
rules-places = Puestos
rules-places-choice =
    { $places ->
       *[1] Un ganador
        [2] Primero y segundo
        [3] Los tres primeros
    }
rules-length-exact = Exacta
rules-length-call = Primer bingo en el turno
rules-everyone-wins = Todos ganan en el mismo turno, así que no hay puestos, fases ni duración exacta.

## An evening

rules-evening = Una sesión de varias rondas
rules-evening-about = Cada ronda tiene sus cartones, su color y su premio. Un solo PDF trae un talonario por jugador, el programa y la guía de juego.
rules-start-rounds = Preparar una sesión
rules-add-round = Añadir una ronda
rules-round-title = Nombre de la ronda
rules-round-color = Color de la ronda
rules-round-color-auto = Automático
rules-round-earlier = Subir
rules-round-later = Bajar
rules-round-remove = Quitar ronda
rules-round-removed = Se quitó la ronda { $number }.
rules-in-round = Ronda { $number }: { $message }
rules-evening-facts = { $cards ->
        [one] { $cards } jugador
       *[other] { $cards } jugadores
    } y { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    } de cartones. La ronda { $number } lleva el código { $code }.

## Refusals, and the buttons beside them

rules-not-blank = Los jugadores no pueden rellenar cartones de 90 bolas, de rondas ni de «todos ganan».
rules-everyone-wins-rounds = «Todos ganan» es una sola partida, así que no admite rondas.
rules-fix-length = Ganar en el turno { $call }
rules-fix-pattern = Jugar a línea
