### Model-translated. Corrections are welcome; en/caller.ftl explains each message.

caller-description = Canta la partida en una pantalla y comprueba cualquier cartón por su número.
caller-title = El locutor
caller-setup = Empezar una partida
caller-in-play = Cartones en juego
caller-mode = Tipo de partida
caller-planned = Un solo ganador
caller-kit = De la guía de juego
caller-kit-about = En el mismo orden que una lista que imprimiste.
caller-random = Sorteo al azar
caller-random-about = Pura suerte, así que puede haber empate.
caller-game-number = Número de partida
caller-kit-cards = Cartones que cubre la guía
caller-are-everyone-wins = Son cartones de «todos ganan»
caller-start = Empezar a cantar
caller-resume = Volver a la partida
caller-no-paper = ¿Sin papel?
caller-qr = Código QR que abre los cartones en el teléfono
caller-keys-heading = Teclas
caller-call = Lo que se canta
caller-recent = Lo último que salió
caller-board = Tablero
caller-next = Siguiente
caller-undo = Deshacer
caller-reveal = Ver respuesta
caller-check-card = Comprobar
caller-timer = Automático
caller-timer-seconds = Segundos entre turnos automáticos
caller-speech = Voz
caller-full-screen = Pantalla completa
caller-new-game = Nueva partida
caller-card-number = Número de cartón
caller-its-seed = Su serie
caller-check = Comprobar
caller-close = Cerrar
caller-page-title = Cantar: { $title }
caller-page-title-own = Canta tu bingo
caller-phone = Da un número de cartón a cada jugador. Solo tiene que abrir los { $link } y escribirlo.
caller-phone-link = cartones en el teléfono
caller-space = Espacio
caller-seconds = { $count } s
caller-won = { $shout } El cartón { $card } ganó en el turno { $call }.
caller-completed-late = Demasiado tarde. El cartón { $card } completó la figura en el turno { $call }.
caller-not-yet = Todavía no. Al cartón { $card } le falta:
caller-expected = Tus cartones deben decir { $seed } · { $code }.
caller-no-plan = { $reason } Aún puedes hacer un sorteo al azar.
caller-bad-game-number = Escribe un número de partida del 1 al { $most }.
caller-more-games = Mi guía tiene más de { $most } partidas
caller-kit-draws = Esta partida es un sorteo al azar, y la guía no trae lista para ella.
caller-kit-game = Partida { $game } de la guía para { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }
caller-can-tie = { $game } (puede haber empate)
caller-turn = Turno { $turn } de { $total }
caller-called = , ya salió
caller-everyone-wins = Todos ganan
caller-ready = Todo listo
caller-eyes-down = ¡Empezamos!
caller-not-needed = En este bingo nadie canta: cada jugador marca lo que va encontrando.

## Setting up

caller-planned-about = Planificada justo para los cartones en juego.
caller-keys = { $space } o { $next } siguiente, { $undo } deshacer, { $answer } respuesta, { $check } comprobar un cartón, { $timer } automático, { $speech } voz, { $repeat } repetir, { $hide } ocultar la palabra, { $pattern } figura, { $phones } cartones en el teléfono, { $screen } pantalla completa.
caller-expected-everyone-wins = Tus cartones de «todos ganan» deben decir { $seed } · { $code }.
caller-use-seed = Usar { $seed }
caller-more-choices = Premio, puestos y duración
caller-other-set = Otros cartones
caller-prize = Premio que se anuncia
caller-places = Puestos
caller-place-count =
    { $count ->
        [1] Solo el primero
        [2] Primero y segundo
       *[3] Primero, segundo y tercero
    }
caller-length = Duración
caller-length-natural = Normal
caller-length-long = Larga
caller-length-calls = Exacta, en turnos
caller-length-minutes = Exacta, en minutos
caller-how-long = Cuántos
caller-length-note = El primer bingo llega en el turno { $calls }: { $minutes } min a { $seconds } segundos por turno.
caller-bad-length = Indica cuántos turnos o minutos debe durar la partida.
caller-minutes-impossible = Estos cartones dan para entre { $shortest } y { $longest } minutos. Elige una duración en ese intervalo, o cambia la figura o los cartones en juego.
caller-skip = Saltar las columnas que la figura no usa
caller-no-qr = Esta lista no cabe en un código QR. Envía el enlace a los jugadores.
caller-go-on = Seguir la partida en el turno { $turn }
caller-replace = ¿Terminar la partida en curso?
caller-replace-about = Va por el turno { $turn }. La nueva partida ocupará su lugar.
caller-replace-yes = Empezar la nueva
caller-replace-no = Conservarla

## Games from a host kit

caller-key = Clave de la guía, en su primera página
caller-no-key = ¿Tu guía no tiene clave? Indica sus cartones y su figura, y verás los primeros turnos para compararlos.
caller-kit-length = Duración de sus partidas
caller-key-wrong = Esa clave no es de una guía para cartones con el código { $code }. Revísala en la primera página de la guía y copia de allí también el código.
caller-key-of-round = Esa clave es de la ronda { $number }.
caller-bad-kit-cards = Escribe cuántos cartones indica la primera página de la guía. El locutor admite guías de hasta { $most }.
caller-beyond-kit = La guía llega hasta el cartón { $cards }. No puede jugar ninguno con un número mayor.
caller-compare = ¿Empieza así la partida { $game } de tu guía?
caller-compare-yes = Sí, igual
caller-compare-no = No
caller-compare-differs = Entonces la guía tiene otra cantidad de cartones, otra figura, otra duración u otro código. La cantidad, la figura y el código están en su primera página; prueba también la otra duración.

## During a game

caller-status = { $seed } · { $code } · cartones { $cards } · { $game }
caller-planned-game = Partida planificada
caller-later-can-tie = { $game } (puede haber empate en los demás premios)
caller-stage = Premio { $number } de { $stages }
caller-winners =
    { $count ->
        [one] { $pattern }: cartón { $cards }
       *[other] { $pattern }: cartones { $cards }
    }
caller-next-prize = Siguiente premio: { $pattern }
caller-previous-prize = Premio anterior
caller-next-round = Siguiente ronda
caller-skip-to-round = Ir a la siguiente ronda
caller-play-again = Jugar otra vez
caller-more = Más
caller-change-pattern = Cambiar la figura
caller-invite = Jugar en el teléfono
caller-spelling = Ocultar la palabra
caller-prompt = Mostrar qué decir
caller-voice-private = No se leyó nada: este dispositivo no tiene voz propia en { $language }. Una voz en línea enviaría tu lista a la empresa que la ofrece.
caller-voice-online = Usar una voz en línea
caller-repeat = Repetir
caller-listen = ¡Escucha!

## Checking a card

caller-other-mark = Si tiene otro código
caller-its-code = Su código
caller-one-number = Escribe el número de un solo cartón, como 7.
caller-checked = { $pattern }, en el cartón marcado { $seed } · { $code }.
caller-not-in-play = El cartón { $card } no está en esta partida, que se juega con estos: { $cards }. Revisa el número.
caller-add-card = Añadir el cartón { $card } y comprobarlo
caller-other-cards = Este cartón no es del lote con el que empezó la partida.
caller-other-round = Ese cartón es de la ronda { $number }, así que no puede ganar esta.
caller-place =
    { $place ->
        [1] Primer puesto
        [2] Segundo puesto
       *[3] Tercer puesto
    }
caller-too-late =
    { $places ->
        [1] El premio fue para un cartón que ganó antes.
       *[other] Todos los puestos fueron para cartones que ganaron antes.
    }
caller-shared =
    { $count ->
        [one] Empata con el cartón { $cards }.
       *[other] Empata con los cartones { $cards }.
    }
caller-unclaimed =
    { $count ->
        [one] El cartón { $cards } también lo tenía en ese turno, y no se ha comprobado.
       *[other] Los cartones { $cards } también lo tenían en ese turno, y no se han comprobado.
    }
caller-completed = El cartón { $card } completó la figura en el turno { $call }.
caller-prize-stays = Fue antes que el cartón { $card }, que ganó en el turno { $call }. Los ganadores siguen igual mientras no los cambies.
caller-share = Compartir el premio con el cartón { $card }
caller-give-next-place = Dar el siguiente puesto al cartón { $card }
caller-give-instead =
    { $places ->
        [1] Pasar el premio al cartón { $card }
       *[other] Poner el cartón { $card } por delante del { $other }
    }
caller-take-back = Anular este premio
caller-taken-back = Se anuló el premio del cartón { $card }.
caller-check-for = Comprobarlo para: { $pattern }
caller-blank-cards = Estos cartones los rellenaron los jugadores. Pide que lean las casillas ganadoras y búscalas en el tablero.
