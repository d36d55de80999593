### Model-translated. Corrections are welcome; en/bundle.ftl has the notes, and site.ftl the glossary.

bundle-not-a-lesson = Este bingo es para un evento o para buscar cosas. Una semana necesita una lista que aprender, sin rondas ni premio.
bundle-too-long = Una semana admite { $most } elementos como máximo. Usa una parte de la lista.
bundle-nothing-chosen = Elige al menos una actividad.
bundle-left-out = No se incluye: { $name }. { $why }
bundle-cannot-include = Quita «{ $name }». { $why }
bundle-homophones = «{ $one }» y «{ $other }» suenan igual. Dale a cada una una oración o una pista.
bundle-short-bingo = La lista es demasiado corta para llenar sus cartones.
bundle-short-match = Con menos de { $fewest } elementos, se acaba en un minuto.
bundle-for-teacher = Para el docente
bundle-for = Listo para imprimir para una clase de { $players }
bundle-day = Día
bundle-activity = Actividad
bundle-pages = Páginas
bundle-print = Imprimir
bundle-time = Tiempo
bundle-copies =
    { $copies ->
        [one] Una vez
       *[other] { $copies } copias
    }
bundle-one-sided = a una cara
bundle-two-sided = a doble cara
bundle-minutes = { $minutes } min
bundle-key-at = guía: { $pages }
bundle-key-to = Guía: { $name }
bundle-how = Imprime a tamaño real. Las páginas a doble cara se giran por el borde largo. Las reglas y las soluciones están al final: imprímelas una vez o léelas en pantalla. Los tiempos son aproximados.
bundle-sound-alike = En el bingo, di estas palabras en una oración, porque suenan igual: { $list }.
bundle-standards = Estándares: { $list }
bundle-notes = Notas
bundle-about-word-mat = Presenta la lista. Una lámina por pareja, a la vista toda la semana.
bundle-about-flashcards = Un lote para ti, para mostrar y luego colgar en la pared.
bundle-about-practice = Cada niño escribe solo, en clase o en casa.
bundle-about-word-search = Dos niveles. Imprime uno, o los dos para quien acabe antes.
bundle-about-pairs = Un lote por mesa de cuatro, marcado con su letra.
bundle-about-loop = Una tarjeta por niño. Cronometra la cadena e intenta mejorar el tiempo.
bundle-about-match = Un lote por mesa de cuatro. Gana quien vea antes qué comparten dos tarjetas.
bundle-about-bingo = Un cartón distinto por niño. La guía tiene las listas para cantar.
bundle-about-counters = Recórtalas para tapar las casillas, y los cartones durarán muchas partidas.
