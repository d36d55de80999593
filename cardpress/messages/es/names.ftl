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
names-private = Solo se imprimen y se guardan los nombres, y solo en este dispositivo.
