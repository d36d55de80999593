### Model-translated. Corrections are welcome; en/maker.ftl explains each message.

maker-title = Crea tus propios cartones de bingo
maker-description = Pega una lista de palabras e imprime cartones de bingo bonitos, con guía de juego y partidas de un solo ganador. Tus palabras nunca salen de tu dispositivo.
maker-heading = Crea tu bingo
maker-private = Nada sale de tu dispositivo.
maker-step-squares = Qué va en las casillas
maker-preview = Vista previa
maker-reshuffle = Barajar
maker-step-look = El aspecto
maker-step-game = La partida y el papel
maker-more = Más ajustes
maker-ways-out = Juega, comparte y guarda
maker-open-caller = Abrir en el locutor
maker-open-phone = Jugar en el teléfono
maker-share = Copiar el enlace
maker-download = Descargar el archivo del bingo
maker-contribute = Aportar este bingo
maker-share-link = Enlace para compartir
maker-everyone-wins = Todos ganan en el mismo turno
maker-with-kit = Imprimir también la guía de juego
maker-seed = Serie, para reimprimir cartones
maker-kind = Tipo de bingo
maker-words = Tus palabras, una por línea
maker-week = ¿Qué semana?
maker-review = Repasar desde
maker-words-hint =
    granero
    🐄 vaca
    gallina | Pone huevos.
maker-words-help = Añade una pista tras una { $bar } y un emoji delante: { $example } También puedes pegar desde una hoja de cálculo.
maker-words-example = 🐄 vaca | Nos da leche.
maker-try-example = Probar un ejemplo
maker-drop = Suelta fotos, una lista, el archivo de un bingo o el PDF con su guía
maker-close = Cerrar
maker-stale = Sin actualizar
maker-reading = Cómo se leyó la lista
maker-whole-lines = Dejar cada línea entera
maker-every-cell = Cada celda es una palabra
maker-first-row-header = La primera fila solo nombra las columnas
maker-carried = Venía con estos ajustes. Toca uno para quitarlo.
maker-own-look = Color y logo
maker-color = Color
maker-color-theme = El del diseño
maker-color-own = Otro color
maker-color-name =
    { $color ->
       *[red] Rojo
        [orange] Naranja
        [yellow] Amarillo
        [green] Verde
        [teal] Turquesa
        [blue] Azul
        [navy] Azul marino
        [purple] Morado
        [pink] Rosa
        [brown] Marrón
        [gray] Gris
        [black] Negro
    }
maker-handout = Nombres, cartones en blanco y copias
maker-names = Un nombre en cada cartón: pega la lista de tu clase
maker-blank = Casillas en blanco y un banco de palabras para rellenarlas
maker-only = Solo estos cartones: uno perdido, o más del mismo lote
maker-only-hint = 7, 37-40
