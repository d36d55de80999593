names-taken =
    { $count ->
        [one] 1 Name, { $name }
       *[other] { $count } Namen, etwa { $name }
    }{ $columns ->
        [0] { "." }
        [one] ; 1 Spalte ausgelassen.
       *[other] ; { $columns } Spalten ausgelassen.
    }
names-lines-left-out =
    { $count ->
        [one] Aus Zeile { $lines } wurde kein Name übernommen.
       *[other] Aus den Zeilen { $lines } wurde kein Name übernommen.
    }
names-shortened =
    { $count ->
        [one] Weiterer Text neben 1 Namen wird ausgelassen.
       *[other] Weiterer Text neben { $count } Namen wird ausgelassen.
    }
names-encoding = Diese Datei ist vielleicht nicht in UTF-8 gespeichert. Prüfen Sie die Umlaute in den Namen, und speichern Sie sie bei Fehlern erneut als UTF-8.
names-none = Noch keine Namen gefunden.
names-choose = Kreuzen Sie die Spalten an, die den Namen bilden.
names-column = Spalte { $number }
names-swap = Reihenfolge tauschen
names-open = Klassenliste öffnen
names-private = Nur die Namen werden gedruckt und gespeichert, und nur auf diesem Gerät.
