### Model-translated. Corrections are welcome; en/pack.ftl explains each message.

pack-blurb =
    { $cards ->
        [one] { $cards } cartón de bingo para imprimir, gratis.
       *[other] { $cards } cartones de bingo para imprimir, gratis.
    }

## One setting is wrong

pack-wrong-value = El valor de «{ $label }» no sirve. Cámbialo.
pack-wrong-number = «{ $label }» admite un número entero del { $low } al { $high }. Cámbialo.
pack-too-long = «{ $label }» supera el límite de { $most } caracteres. Acorta el texto.
pack-missing = Falta rellenar «{ $label }».
pack-unknown-key = Los bingos no tienen el ajuste «{ $label }». Quítalo.
pack-both-set = Se han indicado «{ $label }» y «{ $other }» a la vez. Deja solo uno.
pack-no-kind = Esto no es un bingo.
pack-two-kinds = Un bingo es de un solo tipo, y este tiene dos. Deja solo uno.
pack-free-text = En el archivo de un bingo, «{ $text }» activaría o desactivaría la casilla libre. Prueba con «¡{ $text }!».

## The items cannot be made

pack-no-text = Hay un elemento sin texto ni imagen. Complétalo o quítalo.
pack-no-picture = «{ $name }» no es un emoji ni un archivo de imagen. Usa un solo emoji o añade la imagen.
pack-too-many = Eso supera el límite de { $most } elementos. Usa menos.
pack-backwards = El primer número es mayor que el último. Intercámbialos.
pack-too-many-parts = Tantas partes no se pueden contar. Usa denominadores de hasta { $most }.
pack-long-decimal = { $fraction } tiene demasiadas cifras para cantarse como decimal exacto. Usa denominadores como 2, 4, 5, 8 o 10.

## The grid

pack-fixed-grid = Estos cartones son siempre de { $grid }, sin casilla libre ni encabezado. Quita ese ajuste.
pack-no-center = Una cuadrícula de { $grid } no tiene centro para la casilla libre. Quita el centro libre o usa una cuadrícula impar.
pack-header-length =
    { $labels ->
        [one] El encabezado tiene { $labels } rótulo, pero la cuadrícula tiene { $columns } columnas. Pon una letra o un rótulo por columna, o bórralo.
       *[other] El encabezado tiene { $labels } rótulos, pero la cuadrícula tiene { $columns } columnas. Pon una letra o un rótulo por columna, o bórralo.
    }
pack-uneven-columns = { $count } números no se pueden repartir en { $columns } columnas iguales. Cambia el intervalo o la cuadrícula.
pack-pick-columns = Estos cartones necesitan todos los números de cada columna, así que no se puede quitar ninguno.
pack-pick-too-few = Un cartón de { $grid } necesita { $squares } entradas y solo se eligen { $count }. Elige más o usa una cuadrícula más pequeña.
pack-noun =
    { $noun ->
        [words] palabras
        [pictures] imágenes
        [numbers] números
        [fractions] fracciones
        [answers] respuestas
        [times] horas
       *[items] elementos
    }
pack-too-few = { $count } de { $squares } { pack-noun }: añade { $more }
pack-too-few-or-smaller = { $count } de { $squares } { pack-noun }: añade { $more } o usa { $smaller }
pack-crowded = { $count } { pack-noun }: bastan para { $grid }, pero los cartones llevarán casi lo mismo. Añade { $more } o más
pack-plenty = { $count } { pack-noun }: de sobra para { $grid }
pack-sayings-count = La cantidad de dichos ({ $sayings }) no coincide con la de elementos ({ $items }). Pon uno para cada elemento, o quítalos.
