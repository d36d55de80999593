### Model-translated. Corrections are welcome; en/cardset.ftl has the notes, and site.ftl the glossary.

cardset-no-pack = Dieser Link enthält keine Vorlage. Legen Sie unter „Erstellen“ eine an und öffnen Sie sie von dort.
cardset-seed = Serie auf den Karten
cardset-code = Code (optional)
cardset-round-label = Runde
cardset-round = Runde { $number } von { $rounds }
cardset-round-titled = Runde { $number } von { $rounds }: { $title }
cardset-code-length = Ein Code besteht aus fünf Buchstaben und Ziffern. Er steht ganz am Ende der Fußzeile einer Karte.
cardset-code-unknown = In dieser Vorlage gibt es keine Karten mit dem Code { $code }. Prüfen Sie den Code oder geben Sie die ganze Fußzeile einer Karte ein. Hilft das nicht, stammen die Karten aus einer anderen Vorlage oder aus einer im Editor geänderten Liste.
cardset-seed-meant = „{ $seed }“ ergäbe andere Karten als „{ $meant }“. Verwenden Sie diese Serie oder geben Sie den Code einer Karte ein.
cardset-seed-unknown = Die Serie „{ $seed }“ gab es auf dieser Website nicht. Geben Sie den Code einer Karte ein, damit es sicher die richtigen Karten sind.
cardset-and = und, sowie, plus
cardset-to = bis
cardset-ignored = karte, karten, die, von, nummer, nummern
