### Model-translated. Corrections are welcome; en/game.ftl explains each message.

game-pattern =
    { $pattern ->
       *[line] Línea
        [two-lines] Dos líneas
        [four-corners] Cuatro esquinas
        [x] Letra X
        [t] Letra T
        [l] Letra L
        [frame] Marco
        [blackout] Cartón lleno
        [full-house] Cartón lleno
        [postage-stamp] Sello
        [double-stamp] Dos sellos
        [four-stamps] Cuatro sellos
        [block-of-four] Bloque de cuatro
        [six-pack] Bloque de seis
        [block-of-nine] Bloque de nueve
        [plus] Cruz
        [small-plus] Cruz pequeña
        [diamond] Rombo
        [full-diamond] Rombo lleno
        [small-frame] Marco pequeño
        [kite] Cometa
        [arrow] Flecha
        [bow-tie] Lazo
        [hourglass] Reloj de arena
        [pyramid] Pirámide
        [heart] Corazón
        [tree] Árbol
        [checkerboard] Ajedrez
        [railroad-tracks] Vías del tren
        [top-and-bottom] Arriba y abajo
        [crazy-t] T loca
        [crazy-l] L loca
        [c] Letra C
        [e] Letra E
        [h] Letra H
        [m] Letra M
        [n] Letra N
        [u] Letra U
        [y] Letra Y
        [z] Letra Z
    }
game-goal =
    { $pattern ->
       *[line] Completa una línea cualquiera.
        [two-lines] Completa dos líneas cualesquiera.
        [four-corners] Marca las cuatro esquinas.
        [x] Completa las dos diagonales.
        [t] Completa la fila de arriba y la columna central.
        [l] Completa la primera columna y la fila de abajo.
        [frame] Completa todo el borde.
        [blackout] Marca todas las casillas.
        [full-house] Marca los quince números.
        [postage-stamp] Marca un bloque de cuatro en una esquina.
        [double-stamp] Marca un bloque de cuatro en dos esquinas.
        [four-stamps] Marca un bloque de cuatro en cada esquina.
        [block-of-four] Marca un bloque de dos por dos, donde sea.
        [six-pack] Marca un bloque de dos por tres, donde sea.
        [block-of-nine] Marca un bloque de tres por tres, donde sea.
        [plus] Completa la fila y la columna centrales.
        [small-plus] Marca el centro y las cuatro casillas vecinas.
        [diamond] Marca el contorno de un rombo.
        [full-diamond] Marca un rombo y todo su interior.
        [small-frame] Marca el anillo que queda justo dentro del borde.
        [kite] Marca un bloque de cuatro en una esquina y la diagonal que sale de él.
        [arrow] Marca una flecha que apunte a una esquina.
        [bow-tie] Marca un triángulo a cada lado, unidos en el centro.
        [hourglass] Marca un triángulo arriba y otro abajo, unidos en el centro.
        [pyramid] Marca un triángulo apoyado en la fila de abajo.
        [heart] Marca el contorno de un corazón.
        [tree] Marca un triángulo arriba y su tronco.
        [checkerboard] Marca una casilla sí y otra no, desde arriba a la izquierda.
        [railroad-tracks] Completa la segunda y la cuarta columna.
        [top-and-bottom] Completa la fila de arriba y la de abajo.
        [crazy-t] Marca una T, en cualquier posición.
        [crazy-l] Marca una L, en cualquier posición.
        [c] Completa la fila de arriba, la primera columna y la fila de abajo.
        [e] Marca las casillas que forman una E.
        [h] Completa la primera columna, la última y la fila central.
        [m] Completa la primera columna, la última y la V que las une.
        [n] Completa la primera columna, la última y la diagonal que baja desde la izquierda.
        [u] Completa la primera columna, la última y la fila de abajo.
        [y] Marca una V arriba y el palo que la sostiene.
        [z] Completa la fila de arriba, la de abajo y la diagonal que baja desde la derecha.
    }
game-own-goal = Marca las casillas indicadas.

## Why cards cannot be dealt

game-pattern-unsuited = Esta figura no sirve para esta cuadrícula. Elige otra.
game-too-few-layouts = Solo existen { $layouts } cartones distintos. Pide menos o añade elementos.
game-everyone-wins-impossible = No pueden ganar todos a la vez con cartones de 90 bolas ni cuando nadie canta.
game-everyone-wins-too-few = La lista es demasiado corta para que tantos cartones distintos ganen en el mismo turno. Añade elementos, pide menos cartones o usa otra figura.
game-stages-order = Un cartón que gana «{ $earlier }» ya ha ganado «{ $later }». Pon primero la fase más fácil, y cada fase una sola vez.
game-stages-limit = Una partida puede tener hasta { $most } fases. Usa menos.
game-rounds-limit = Una sesión puede tener hasta { $most } rondas. Usa menos.
game-length-impossible = No se encontró ninguna partida cuyo primer bingo llegue en el turno { $asked }. Estos cartones permiten del { $shortest } al { $longest }. Elige una duración en ese intervalo, o cambia la figura o la cantidad de cartones.

## Why a call list can tie

game-tie-too-many-cards = Las partidas se planifican para un máximo de { $most } cartones, y este lote tiene más.
game-tie-needs-all = Cada cartón necesita los { $items } elementos, así que todos terminan en el último turno. Añade elementos o usa otra figura.
game-tie-not-found = No se encontró un orden con un solo ganador: los cartones comparten demasiados elementos para esta figura. Añade elementos, reparte menos cartones o usa otra figura.
game-tie-later-prizes = El primer premio tiene un solo ganador, pero no se encontró un orden sin empates en los demás. Añade elementos, reparte menos cartones o juega con menos puestos o fases.
game-tie-few-cards = Para que ganen distintos jugadores, estas partidas están planificadas para { $fewest } cartones o más. Con menos puede haber empate.

## Planned games that favor some cards

game-lopsided-card = Las partidas están desequilibradas: el cartón { $card } gana { $wins } de { $games }. Añade elementos, reparte menos cartones o usa otra figura.
game-lopsided-thirds = Las partidas están desequilibradas: de { $games }, el primer tercio de los cartones gana { $low }; el segundo, { $middle }; y el último, { $high }. Añade elementos, reparte menos cartones o usa otra figura.

## What a batch promises

game-promise-distinct-cards = No hay dos cartones iguales.
game-promise-distinct-lines = No hay dos cartones con la misma línea ganadora.
game-promise-distinct-item-sets = No hay dos cartones con los mismos elementos.
game-promise-even-use = Los elementos se reparten por igual.

## Advice

game-advice-pointless = Esta figura no tiene sentido con { $items } elementos: todos terminan a la vez, en el turno { $items }. Añade elementos o juega a línea.
game-advice-quick = Un sorteo al azar termina en unos { $calls } turnos. Usa una cuadrícula mayor, más elementos o una figura más difícil.
game-advice-short-list = La lista es corta: cada cartón lleva { $squares } de sus { $items } elementos. Añade elementos o usa una cuadrícula menor.
game-advice-too-many-cards =
    { $promise ->
       *[distinct_cards] La lista es demasiado corta para garantizar que, entre { $cards } cartones, no haya dos iguales.
        [distinct_lines] La lista es demasiado corta para garantizar que, entre { $cards } cartones, no haya dos con la misma línea ganadora.
        [distinct_item_sets] La lista es demasiado corta para garantizar que, entre { $cards } cartones, no haya dos con los mismos elementos.
        [even_use] La lista es demasiado corta para garantizar que los elementos se repartan por igual entre { $cards } cartones.
    }
game-advice-everyone-wins =
    { $promise ->
       *[distinct_cards] Los cartones de «todos ganan» se crean para una sola partida, así que puede haber dos iguales.
        [distinct_lines] Los cartones de «todos ganan» se crean para una sola partida, así que puede haber dos con la misma línea ganadora.
        [distinct_item_sets] Los cartones de «todos ganan» se crean para una sola partida, así que puede haber dos con los mismos elementos.
        [even_use] Los cartones de «todos ganan» se crean para una sola partida, así que los elementos pueden no repartirse por igual.
    }
