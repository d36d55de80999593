### Model-translated. Corrections are welcome; en/game.ftl has the notes, and site.ftl the glossary.

game-pattern =
    { $pattern ->
       *[line] Eine Reihe
        [two-lines] Zwei Reihen
        [four-corners] Vier Ecken
        [x] Buchstabe X
        [t] Buchstabe T
        [l] Buchstabe L
        [frame] Rahmen
        [blackout] Volle Karte
        [full-house] Volles Haus
        [postage-stamp] Briefmarke
        [double-stamp] Zwei Briefmarken
        [four-stamps] Vier Briefmarken
        [block-of-four] Viererblock
        [six-pack] Sechserblock
        [block-of-nine] Neunerblock
        [plus] Plus
        [small-plus] Kleines Plus
        [diamond] Raute
        [full-diamond] Volle Raute
        [small-frame] Kleiner Rahmen
        [kite] Drachen
        [arrow] Pfeil
        [bow-tie] Fliege
        [hourglass] Sanduhr
        [pyramid] Pyramide
        [heart] Herz
        [tree] Baum
        [checkerboard] Schachbrett
        [railroad-tracks] Schienen
        [top-and-bottom] Oben und unten
        [crazy-t] Verrücktes T
        [crazy-l] Verrücktes L
        [c] Buchstabe C
        [e] Buchstabe E
        [h] Buchstabe H
        [m] Buchstabe M
        [n] Buchstabe N
        [u] Buchstabe U
        [y] Buchstabe Y
        [z] Buchstabe Z
    }
game-goal =
    { $pattern ->
       *[line] Eine ganze Reihe abdecken.
        [two-lines] Zwei ganze Reihen abdecken.
        [four-corners] Die vier Ecken abdecken.
        [x] Beide Diagonalen abdecken.
        [t] Die oberste Zeile und die Mitte abdecken.
        [l] Die erste Spalte und die unterste Zeile abdecken.
        [frame] Den ganzen Rand abdecken.
        [blackout] Alle Felder abdecken.
        [full-house] Alle fünfzehn Zahlen abdecken.
        [postage-stamp] Einen Viererblock in einer Ecke abdecken.
        [double-stamp] In zwei Ecken je einen Viererblock abdecken.
        [four-stamps] In jeder Ecke einen Viererblock abdecken.
        [block-of-four] Irgendwo zwei mal zwei Felder abdecken.
        [six-pack] Irgendwo zwei mal drei Felder abdecken.
        [block-of-nine] Irgendwo drei mal drei Felder abdecken.
        [plus] Die mittlere Zeile und die mittlere Spalte abdecken.
        [small-plus] Die Mitte und ihre vier Nachbarfelder abdecken.
        [diamond] Den Umriss einer Raute abdecken.
        [full-diamond] Eine Raute ganz abdecken.
        [small-frame] Den Ring gleich innerhalb des Rands abdecken.
        [kite] Einen Viererblock in einer Ecke und seine Diagonale abdecken.
        [arrow] Einen Pfeil abdecken, der in eine Ecke zeigt.
        [bow-tie] Links und rechts ein Dreieck bis zur Mitte abdecken.
        [hourglass] Oben und unten ein Dreieck bis zur Mitte abdecken.
        [pyramid] Ein Dreieck abdecken, das auf der untersten Zeile steht.
        [heart] Den Umriss eines Herzens abdecken.
        [tree] Oben ein Dreieck und darunter den Stamm abdecken.
        [checkerboard] Jedes zweite Feld abdecken, von oben links an.
        [railroad-tracks] Die zweite und die vierte Spalte abdecken.
        [top-and-bottom] Die oberste und die unterste Zeile abdecken.
        [crazy-t] Ein T abdecken, beliebig gedreht.
        [crazy-l] Ein L abdecken, beliebig gedreht.
        [c] Die oberste und unterste Zeile und die erste Spalte abdecken.
        [e] Die Felder abdecken, die ein E bilden.
        [h] Die erste und letzte Spalte und die mittlere Zeile abdecken.
        [m] Die erste und letzte Spalte und das V dazwischen abdecken.
        [n] Die erste und letzte Spalte und die Diagonale von oben links abdecken.
        [u] Die erste und letzte Spalte und die unterste Zeile abdecken.
        [y] Oben ein V und darunter den Stiel abdecken.
        [z] Die oberste und unterste Zeile und die Diagonale von oben rechts abdecken.
    }
game-own-goal = Die gezeigten Felder abdecken.

## Why cards cannot be dealt

game-pattern-unsuited = Dieses Muster passt nicht zum Raster. Wählen Sie ein anderes.
game-too-few-layouts = Es gibt nur { $layouts } verschiedene Karten. Wählen Sie weniger oder ergänzen Sie Einträge.
game-everyone-wins-impossible = Mit Scheinen oder ohne Ansagen können nicht alle zugleich gewinnen.
game-everyone-wins-too-few = Die Liste ist zu kurz, als dass so viele verschiedene Karten bei derselben Ansage gewinnen könnten. Ergänzen Sie Einträge oder wählen Sie weniger Karten oder ein anderes Muster.
game-stages-order = Wer „{ $earlier }“ hat, hat auch schon „{ $later }“. Setzen Sie die leichtere Stufe nach vorn und verwenden Sie jede nur einmal.
game-stages-limit = Ein Spiel kann höchstens { $most } Stufen haben. Nehmen Sie weniger.
game-rounds-limit = Ein Abend kann höchstens { $most } Runden haben. Nehmen Sie weniger.
game-length-impossible = Es wurde kein Spiel gefunden, dessen erstes Bingo bei Ansage { $asked } fällt. Mit diesen Karten sind { $shortest } bis { $longest } möglich. Wählen Sie eine Dauer in diesem Bereich oder ändern Sie das Muster oder die Kartenzahl.

## Why a call list can tie

game-tie-too-many-cards = Spiele werden für höchstens { $most } Karten geplant, und dieser Satz hat mehr.
game-tie-needs-all = Jede Karte braucht alle { $items } Einträge, also werden alle bei der letzten Ansage fertig. Ergänzen Sie Einträge oder wählen Sie ein anderes Muster.
game-tie-not-found = Es wurde keine Reihenfolge mit nur einem Gewinner gefunden: Für dieses Muster sind sich die Karten zu ähnlich. Ergänzen Sie Einträge oder wählen Sie weniger Karten oder ein anderes Muster.
game-tie-later-prizes = Der erste Preis hat genau einen Gewinner, aber bei späteren Preisen ließ sich ein Gleichstand nicht ausschließen. Ergänzen Sie Einträge oder wählen Sie weniger Karten, Plätze oder Stufen.
game-tie-few-cards = Damit reihum gewonnen wird, sind diese Spiele für { $fewest } oder mehr Karten geplant. Mit weniger ist Gleichstand möglich.

## Planned games that favor some cards

game-lopsided-card = Die Spiele sind unausgewogen: Karte { $card } gewinnt { $wins } von { $games }. Ergänzen Sie Einträge oder wählen Sie weniger Karten oder ein anderes Muster.
game-lopsided-thirds = Die Spiele sind unausgewogen: Von { $games } Spielen gewinnt das erste Drittel der Karten { $low }, das mittlere { $middle } und das letzte { $high }. Ergänzen Sie Einträge oder wählen Sie weniger Karten oder ein anderes Muster.

## What a batch promises

game-promise-distinct-cards = Keine Karte gleicht einer anderen.
game-promise-distinct-lines = Keine Gewinnreihe kommt auf zwei Karten vor.
game-promise-distinct-item-sets = Keine zwei Karten haben dieselben Einträge.
game-promise-even-use = Die Einträge sind gleichmäßig verteilt.

## Advice

game-advice-pointless = Mit { $items } Einträgen ist dieses Muster sinnlos: Alle werden zugleich fertig, bei Ansage { $items }. Ergänzen Sie Einträge oder spielen Sie um eine Reihe.
game-advice-quick = Eine Zufallsziehung ist nach etwa { $calls } Ansagen vorbei. Nehmen Sie ein größeres Raster, mehr Einträge oder ein schwereres Muster.
game-advice-short-list = Die Liste ist kurz: Jede Karte enthält { $squares } der { $items } Einträge. Ergänzen Sie Einträge oder wählen Sie ein kleineres Raster.
game-advice-too-many-cards =
    { $promise ->
       *[distinct_cards] Die Liste ist zu kurz für { $cards } Karten, die alle verschieden sind.
        [distinct_lines] Die Liste ist zu kurz für { $cards } Karten, auf denen sich keine Gewinnreihe wiederholt.
        [distinct_item_sets] Die Liste ist zu kurz für { $cards } Karten, von denen keine zwei dieselben Einträge haben.
        [even_use] Die Liste ist zu kurz, um die Einträge gleichmäßig auf { $cards } Karten zu verteilen.
    }
game-advice-everyone-wins =
    { $promise ->
       *[distinct_cards] Alle-gewinnen-Karten richten sich nach einer einzigen Ansageliste. Deshalb können zwei Karten gleich sein.
        [distinct_lines] Alle-gewinnen-Karten richten sich nach einer einzigen Ansageliste. Deshalb können zwei Karten dieselbe Gewinnreihe haben.
        [distinct_item_sets] Alle-gewinnen-Karten richten sich nach einer einzigen Ansageliste. Deshalb können zwei Karten dieselben Einträge haben.
        [even_use] Alle-gewinnen-Karten richten sich nach einer einzigen Ansageliste. Deshalb sind die Einträge nicht gleichmäßig verteilt.
    }
