### Model-translated. Corrections are welcome; en/worksheet.ftl has the notes, and site.ftl the glossary.

worksheet-plain-numbers = Zu bloßen Zahlen gibt es nichts zu lernen. Nehmen Sie Rechenaufgaben, Brüche, Uhren oder Wörter.
worksheet-no-words = Zu diesen Bildern gibt es keine Wörter zum Schreiben. Geben Sie jedem sein Wort.
worksheet-too-few-words = Ein Suchsel braucht { $fewest } Wörter mit 2 bis { $longest } Buchstaben, in einer Schrift mit Großbuchstaben. Fügen Sie welche hinzu.
worksheet-no-grid = Diese Wörter sind sich zu ähnlich, um jedes nur einmal zu verstecken. Fügen Sie längere hinzu.
worksheet-no-key = Dieses Blatt braucht keine Lösung.
worksheet-words-left-out = In einem Suchsel fehlen: { $list }. Ein Wort braucht 2 bis { $longest } Buchstaben ohne Ziffer. Es muss sich von den anderen nicht nur durch Akzente oder Großschreibung unterscheiden und darf nicht in zweien stecken.
worksheet-not-practiced = Nicht auf dem Übungsblatt: { $list }. Geben Sie jedem einen Hinweis, wie den anderen.
worksheet-name = Name
worksheet-date = Datum
worksheet-fact-mat = Merkblatt
worksheet-easy = Stufe 1
worksheet-hard = Stufe 2
worksheet-key = Lösung
worksheet-key-to = Lösung: { $level }
worksheet-find-easy = Finde jedes Wort und kreise es ein. Die Wörter stehen waagerecht und senkrecht.
worksheet-find-hard = Finde jedes Wort und kreise es ein. Die Wörter stehen in allen Richtungen, auch rückwärts.
worksheet-respelled = Leerzeichen fehlen, und ß wird zu SS.
worksheet-nested = Ein Wort kann in einem anderen stecken.
worksheet-look-cover = Lesen, abdecken, schreiben, prüfen
worksheet-look-cover-task = Lies das Wort und sprich es. Decke es ab und schreibe es. Ist es richtig, hake es ab.
worksheet-look = Lies und sprich
worksheet-write = Abdecken, schreiben
worksheet-again = Noch einmal
worksheet-answer-task = Schreibe jede Antwort auf.
worksheet-gap-task = Schreibe das Wort auf, das im Satz fehlt.
