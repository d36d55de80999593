### Model-translated. Corrections are welcome; en/pack.ftl has the notes, and site.ftl the glossary.

pack-blurb = { $cards ->
        [one] { $cards } Bingokarte
       *[other] { $cards } Bingokarten
    } zum Ausdrucken, kostenlos.

## One setting is wrong

pack-wrong-value = „{ $label }“ lässt sich so nicht verwenden. Ändern Sie den Wert.
pack-wrong-number = „{ $label }“ braucht eine ganze Zahl von { $low } bis { $high }. Ändern Sie den Wert.
pack-too-long = „{ $label }“ hat mehr als die erlaubten { $most } Zeichen. Kürzen Sie den Text.
pack-missing = „{ $label }“ ist leer. Tragen Sie etwas ein.
pack-unknown-key = Eine Einstellung „{ $label }“ gibt es nicht. Entfernen Sie sie.
pack-both-set = „{ $label }“ und „{ $other }“ sind beide gesetzt. Behalten Sie nur eines.
pack-no-kind = Das ist keine Vorlage.
pack-two-kinds = Eine Vorlage hat genau eine Art, diese hat zwei. Behalten Sie eine.
pack-free-text = In einer Vorlagendatei würde „{ $text }“ das freie Feld ein- oder ausschalten. Versuchen Sie „{ $text }!“.

## The items cannot be made

pack-no-text = Ein Eintrag hat weder Text noch Bild. Ergänzen oder entfernen Sie ihn.
pack-no-picture = „{ $name }“ ist weder ein Emoji noch eine Bilddatei. Verwenden Sie ein einzelnes Emoji oder fügen Sie das Bild hinzu.
pack-too-many = Das sind mehr als die erlaubten { $most } Einträge. Nehmen Sie weniger.
pack-backwards = Die erste Zahl ist größer als die letzte. Tauschen Sie die beiden.
pack-too-many-parts = So viele Teile lassen sich nicht zählen. Verwenden Sie Nenner bis { $most }.
pack-long-decimal = { $fraction } ist als genaue Dezimalzahl zu lang zum Ansagen. Verwenden Sie Nenner wie 2, 4, 5, 8, 10.

## The grid

pack-fixed-grid = Diese Karten haben immer { $grid } Felder, ohne freies Feld und ohne Kopfzeile. Entfernen Sie diese Einstellung.
pack-no-center = Ein { $grid }-Raster hat keine Mitte für ein freies Feld. Schalten Sie die freie Mitte aus oder wählen Sie ein ungerades Raster.
pack-header-length = Die Kopfzeile hat { $labels ->
        [one] { $labels } Beschriftung
       *[other] { $labels } Beschriftungen
    }, das Raster aber { $columns } Spalten. Geben Sie pro Spalte einen Buchstaben oder ein Wort an oder leeren Sie die Kopfzeile.
pack-uneven-columns = { $count } Zahlen lassen sich nicht gleichmäßig auf { $columns } Spalten verteilen. Ändern Sie den Bereich oder das Raster.
pack-pick-columns = Diese Karten brauchen alle Zahlen jeder Spalte, daher kann keine wegfallen.
pack-pick-too-few = Eine Karte mit { $grid } Feldern braucht { $squares } Einträge, ausgewählt werden nur { $count }. Mehr auswählen oder ein kleineres Raster nehmen.
# The sentences below keep the noun out of the dative, which would change its ending.
pack-noun =
    { $noun ->
        [words] Wörter
        [pictures] Bilder
        [numbers] Zahlen
        [fractions] Brüche
        [answers] Ergebnisse
        [times] Uhrzeiten
       *[items] Einträge
    }
pack-too-few = { pack-noun }: { $count } von { $squares }. Noch { $more } ergänzen
pack-too-few-or-smaller = { pack-noun }: { $count } von { $squares }. Noch { $more } ergänzen oder { $smaller } wählen
pack-crowded = { $count } { pack-noun }: genug für { $grid }, aber auf den Karten stehen fast dieselben { pack-noun }. Mindestens { $more } ergänzen
pack-plenty = { $count } { pack-noun }: reichlich für { $grid }
pack-sayings-count = Die Zahl der Sprüche ({ $sayings }) passt nicht zur Zahl der Einträge ({ $items }). Geben Sie für jeden Eintrag einen an oder entfernen Sie sie.
