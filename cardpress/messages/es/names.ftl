names-taken =
    { $count ->
        [one] 1 nombre, { $name }
       *[other] { $count } nombres, como { $name }
    }{ $columns ->
        [0] { "." }
        [one] ; se omite 1 columna.
       *[other] ; se omiten { $columns } columnas.
    }
names-lines-left-out =
    { $count ->
        [one] No se tomó ningún nombre de la línea { $lines }.
       *[other] No se tomó ningún nombre de las líneas { $lines }.
    }
names-shortened =
    { $count ->
        [one] Se omite el texto que acompaña a 1 nombre.
       *[other] Se omite el texto que acompaña a { $count } nombres.
    }
names-encoding = puede que este archivo no sea UTF-8, así que revisa los acentos de los nombres. Si están mal, vuelve a guardarlo como UTF-8.
names-none = Aún no se ha encontrado ningún nombre.
names-choose = Marca las columnas que forman el nombre.
names-column = Columna { $number }
names-swap = Invertir el orden
names-open = Abrir una lista de clase
names-private = Solo se imprimen los nombres. Se guardan con estas opciones, y solo en este dispositivo.

names-support-hint = Para quien lo necesite, añade una coma y «letra grande», «imágenes» o «traducción».
names-header = Nombre, Apoyo
names-word-large = letra grande
names-word-pictures = imágenes
names-word-notes = traducción
names-support-dropped =
    { $count ->
        [one] Se omite otro texto de la columna Apoyo en la línea { $lines }.
       *[other] Se omite otro texto de la columna Apoyo en las líneas { $lines }.
    } Escribe «letra grande», «imágenes» o «traducción».
names-cards-large =
    { $count ->
        [one] 1 cartón con letra grande.
       *[other] { $count } cartones con letra grande.
    }
names-cards-pictures =
    { $count ->
        [one] 1 cartón con imágenes.
       *[other] { $count } cartones con imágenes.
    }
names-cards-notes =
    { $count ->
        [one] 1 cartón con traducciones.
       *[other] { $count } cartones con traducciones.
    }
names-no-pictures = La columna Apoyo pide imágenes, pero ninguna entrada tiene. Añade imágenes a la lista.
names-all-pictures = La columna Apoyo pide imágenes, y todos los cartones ya las tienen.
names-no-notes = La columna Apoyo pide traducciones, pero ninguna entrada tiene. Añade a la lista una columna titulada Traducción.
names-all-notes = La columna Apoyo pide traducciones, pero la lista solo tiene notas, que ya salen en todos los cartones.
names-notes-called = Las traducciones son también las pistas, así que se cantan para toda la clase. Para cantar las palabras, marca esa columna como Traducción en la tabla del editor, o usa --columns text,translation.
names-only-bingo = El apoyo solo cambia los cartones de bingo: las barajas son iguales para todos.
