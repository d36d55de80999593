### Model-translated. Corrections are welcome; en/rules.ftl has the notes, and site.ftl the glossary.

rules-more = Preis, Plätze und Dauer
rules-chosen = So gewählt, dass diese Liste ein richtiges Spiel ergibt.
rules-choose = Wählen, was zu dieser Liste passt
rules-prize = Preis
rules-draw = Ansagen
rules-draw-planned = Geplant, ohne Gleichstand
rules-draw-random = Zufallsziehung
rules-draw-auto =
    { $draw ->
        [random] Zufall, da mit Preis
       *[planned] Automatisch: geplant
    }
rules-places = Plätze
rules-places-choice =
    { $places ->
       *[1] Ein Gewinner
        [2] Platz 1 und 2
        [3] Platz 1 bis 3
    }
rules-length-exact = Genaue Dauer
rules-length-call = Erstes Bingo bei Ansage
rules-everyone-wins = Alle gewinnen bei derselben Ansage. Plätze, Stufen und eine genaue Dauer entfallen daher.

## An evening

rules-evening = Ein Abend mit Runden
rules-evening-about = Jede Runde hat eigene Karten, eine Farbe und einen Preis. Ein PDF enthält einen Block pro Person, das Programm und das Begleitheft.
rules-start-rounds = Abend planen
rules-add-round = Runde hinzufügen
rules-round-title = Name der Runde
rules-round-color = Farbe der Runde
rules-round-color-auto = Automatisch
rules-round-earlier = Nach oben
rules-round-later = Nach unten
rules-round-remove = Runde entfernen
rules-round-removed = Runde { $number } entfernt.
rules-in-round = Runde { $number }: { $message }
rules-evening-facts = { $cards ->
        [one] { $cards } Person
       *[other] { $cards } Personen
    } und { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    } mit Karten. Runde { $number } hat den Code { $code }.

## Refusals, and the buttons beside them

rules-not-blank = Scheine, Runden und Alle-gewinnen-Karten lassen sich nicht selbst ausfüllen.
rules-everyone-wins-rounds = „Alle gewinnen“ ist ein einzelnes Spiel und geht nicht mit Runden.
rules-fix-length = Bingo bei Ansage { $call }
rules-fix-pattern = Um eine Reihe spielen
