### Model-translated. Corrections are welcome; en/bundle.ftl has the notes, and site.ftl the glossary.

bundle-not-a-lesson = Diese Vorlage ist für eine Veranstaltung oder zum Suchen. Eine Woche braucht eine Liste zum Lernen, ohne Runden und Preis.
bundle-too-long = Eine Woche fasst höchstens { $most } Einträge. Nehmen Sie einen Teil der Liste.
bundle-nothing-chosen = Wählen Sie mindestens eine Übung.
bundle-left-out = Nicht dabei: { $name }. { $why }
bundle-cannot-include = Lassen Sie „{ $name }“ weg. { $why }
bundle-homophones = „{ $one }“ und „{ $other }“ klingen gleich. Geben Sie beiden einen Satz oder einen Hinweis.
bundle-short-bingo = Die Liste ist zu kurz, um die Karten zu füllen.
bundle-short-match = Mit weniger als { $fewest } Einträgen ist es nach einer Minute vorbei.
bundle-for-teacher = Für die Lehrkraft
bundle-for = Druckfertig für { $players } Kinder
bundle-day = Tag
bundle-activity = Übung
bundle-pages = Seiten
bundle-print = Drucken
bundle-time = Zeit
bundle-copies =
    { $copies ->
        [one] Einmal
       *[other] { $copies } Kopien
    }
bundle-one-sided = einseitig
bundle-two-sided = beidseitig
bundle-minutes = { $minutes } Min.
bundle-key-at = Lösung: { $pages }
bundle-key-to = Lösung: { $name }
bundle-how = In Originalgröße drucken. Beidseitige Seiten werden an der langen Kante gewendet. Regeln und Lösungen stehen am Ende: einmal drucken oder am Bildschirm lesen. Die Zeiten sind geschätzt.
bundle-sound-alike = Sagen Sie diese Wörter beim Bingo in einem Satz, denn sie klingen gleich: { $list }.
bundle-standards = Lehrplan: { $list }
bundle-notes = Hinweise
bundle-about-word-mat = Die Liste gemeinsam kennenlernen. Ein Blatt für je zwei Kinder, für die ganze Woche.
bundle-about-flashcards = Ein Satz zum Hochhalten und später für die Wand.
bundle-about-practice = Jedes Kind schreibt allein, in der Klasse oder zu Hause.
bundle-about-word-search = Zwei Stufen. Drucken Sie eine, oder beide für die Schnellen.
bundle-about-pairs = Ein Satz pro Vierertisch, mit seinem Buchstaben.
bundle-about-loop = Eine Karte pro Kind. Die Zeit stoppen und dann unterbieten.
bundle-about-match = Ein Satz pro Vierertisch. Wer sieht zuerst, was zwei Karten gemeinsam haben?
bundle-about-bingo = Für jedes Kind eine andere Karte. Die Listen zum Ansagen stehen bei den Lösungen.
bundle-about-counters = Ausschneiden und die Felder abdecken: So halten die Karten viele Spiele.
