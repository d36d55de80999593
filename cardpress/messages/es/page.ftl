### Model-translated. Corrections are welcome; en/page.ftl explains each message.

page-no-caller = No hace falta cantar
page-picture = El primer cartón de este bingo
page-picture-saver = El primer cartón de este bingo, con ahorro de tinta
page-download = Descargar
page-host-kit = Guía de juego
page-everyone-wins = Una fiesta en la que todos ganan
page-everyone-wins-caller = Cantar estos cartones
page-everyone-wins-phone = Jugarlos en el teléfono
page-everyone-wins-kit = Su guía de juego
page-caller = Abrir el locutor
page-caller-about = Canta y comprueba en pantalla
page-phone = Jugar en el teléfono
page-phone-about = Sin impresora
page-shuffle = Otros cartones
page-shuffle-about = Un PDF nuevo, con su guía
page-shuffled = Los nuevos cartones llevan la serie { $seed }. { $link }
page-shuffled-link = Abrir su locutor
page-edit = Editar este bingo
page-edit-about = Cambia la lista o el diseño
page-list = La lista completa
page-picked = Este trimestre salen { $count } de las { $all } entradas. Cada trimestre salen otras.
page-notes = Para docentes
page-standards = Estándares
page-course = Este curso
page-course-previous = ‹ Anterior
page-course-next = Siguiente ›
page-length = Cuánto dura una partida
page-chart-players = jugadores
page-variety = En qué se diferencian los cartones
page-qr-about = Cada jugador escanea esto y escribe el número de cartón que le des.
page-qr = Código QR que abre los cartones de este bingo en el teléfono
page-ages = { $ages } años
page-pdf = PDF, { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }
page-grid = { $rows }×{ $columns }, con { $count } { $noun ->
        [numbers] números
       *[other] elementos
    }
page-calls = { $count ->
        [one] Alrededor de { $count } turno
       *[other] Unos { $count } turnos
    } por partida
page-download-cards = Descargar { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    }
page-print-cards = Imprimir { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    }
page-everyone-wins-about = Cartones distintos y una sola lista. Nadie gana antes de tiempo, y en el turno { $call } todos gritan «{ $shout }» a la vez.
page-marked = Estos cartones llevan la marca { $mark }. También como { $page } y como { $json }.
page-web-page = página web para imprimir
page-json = JSON
page-chart = Turnos hasta el primer bingo en un sorteo al azar:
page-chart-bar = { $calls } con { $players } en juego
page-chart-about = Promedio de turnos hasta el primer bingo en un sorteo al azar. Con { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    } en juego, casi todas las partidas duran de { $least } a { $most } turnos, y el { $percent } % termina en empate.
page-can-tie = En algunas listas de la guía puede haber empate.
page-never-tie = { $count ->
        [one] En la partida de la guía nunca hay empate.
       *[other] En las { $count } partidas de la guía nunca hay empate.
    }
page-planned-calls = Una partida dura { $count ->
        [one] alrededor de { $count } turno
       *[other] unos { $count } turnos
    }.

## What to print, and how to hand it out

page-players = ¿Cuántos jugadores?
page-players-wrong = Escribe un número entero de jugadores, del 1 al { $most }.
page-size = Cartón de { $cmWide } × { $cmHigh } cm ({ $inWide } × { $inHigh } pulg.).
page-pdf-here = PDF
page-hand-out-any = Imprime un cartón por jugador y repártelos en orden, desde el 1.
page-hand-out-any-books = Imprime un talonario por jugador y repártelos en orden, desde el 1.
page-print-all = Imprime todos los cartones y la guía de juego.
page-print-books = Imprime todos los talonarios, el programa y la guía de juego.
page-hand-out-cards = Reparte { $count ->
        [one] el cartón 1
       *[other] los cartones del 1 al { $last }
    }.
page-hand-out-books = Reparte { $count ->
        [one] el talonario 1
       *[other] los talonarios del 1 al { $last }
    }.
page-hand-out-why = Si no te saltas ningún número, cada partida planificada tiene un solo ganador. Con cartones sueltos puede haber empate.
page-host-kit-about = La guía de juego es para quien canta: cómo se juega, qué cantar y en qué orden, y una hoja que dice qué cartón ha ganado.
page-host-kit-about-no-caller = La guía de juego es para quien organiza: cómo se juega y la lista completa.

page-event = La serie de tu evento es { $seed } (desde el { $date }).
page-event-about = Todas las descargas y los enlaces de aquí la usan, así que ningún cartón de otro evento puede ganar tus premios.
page-event-new = Empezar otro evento
page-event-which = ¿Para qué evento son estos cartones?
page-event-same = Para el del { $date }
page-event-earlier = Volver a un evento
page-event-earlier-about = Para imprimir más para un evento, o para cantarlo, escribe la serie que hay al pie de sus cartones.
page-event-web-page = También como { $page }.
page-event-needs-script = Sin JavaScript, todo el mundo recibe estos mismos cartones. Actívalo para tener cartones solo de tu evento.

page-entries = { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
page-rules = Reglas
page-deck-options-about = Tamaño, dorsos y número de alumnos
