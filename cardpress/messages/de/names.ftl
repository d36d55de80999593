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
names-private = Gedruckt werden nur die Namen. Sie und diese Angaben werden nur auf diesem Gerät gespeichert.

names-support-hint = Wenn ein Kind es braucht, ergänzen Sie ein Komma und „Großdruck“, „Bilder“ oder „Übersetzung“.
names-header = Name, Unterstützung
names-word-large = Großdruck
names-word-pictures = Bilder
names-word-notes = Übersetzung
names-support-dropped =
    { $count ->
        [one] Anderer Text unter „Unterstützung“ in Zeile { $lines } wird ausgelassen.
       *[other] Anderer Text unter „Unterstützung“ in den Zeilen { $lines } wird ausgelassen.
    } Schreiben Sie „Großdruck“, „Bilder“ oder „Übersetzung“.
names-cards-large =
    { $count ->
        [one] 1 Karte in Großdruck.
       *[other] { $count } Karten in Großdruck.
    }
names-cards-pictures =
    { $count ->
        [one] 1 Karte mit Bildern.
       *[other] { $count } Karten mit Bildern.
    }
names-cards-notes =
    { $count ->
        [one] 1 Karte mit Übersetzungen.
       *[other] { $count } Karten mit Übersetzungen.
    }
names-no-pictures = Die Klassenliste verlangt Bilder, aber kein Eintrag hat eines. Ergänzen Sie Bilder in der Wortliste.
names-all-pictures = Die Klassenliste verlangt Bilder, die schon jede Karte hat.
names-no-notes = Die Klassenliste verlangt Übersetzungen, aber kein Eintrag hat eine. Ergänzen Sie in der Wortliste eine Spalte „Übersetzung“.
names-all-notes = Die Klassenliste verlangt Übersetzungen, aber die Wortliste hat nur Anmerkungen, die schon jede Karte zeigt.
names-notes-called = Die Übersetzungen sind auch die Hinweise und werden daher für die ganze Klasse angesagt. Um die Wörter anzusagen, markieren Sie die Spalte in der Tabelle als Übersetzung, oder nehmen Sie --columns text,translation.
names-only-bingo = Die Unterstützung ändert nur Bingokarten: Kartenspiele sind für alle gleich.
