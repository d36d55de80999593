### Class lists. The command line shows the English ones too.

# As in "26 names, such as Ida Brandt; 3 columns left out."
names-taken =
    { $count ->
        [one] 1 name, { $name }
       *[other] { $count } names, such as { $name }
    }{ $columns ->
        [0] { "." }
        [one] ; 1 column left out.
       *[other] ; { $columns } columns left out.
    }
# $lines is such as "1, 2, 29".
names-lines-left-out =
    { $count ->
        [one] No name was taken from line { $lines }.
       *[other] No name was taken from lines { $lines }.
    }
names-shortened =
    { $count ->
        [one] Other text beside 1 name is left out.
       *[other] Other text beside { $count } names is left out.
    }
# Follows a file's name and a colon.
names-encoding = this file may not be UTF-8, so check the accents in the names. If they are wrong, save it again as UTF-8.
names-none = No names found yet.
names-choose = Tick the columns that make a name.
names-column = Column { $number }
names-swap = Swap their order
names-open = Open a class list
names-private = Only names are printed. They and these choices are saved on this device alone.

## Support. The reader must know the header and the three words: see packs/support.toml.

names-support-hint = For a child who needs it, add a comma and “large print”, “pictures” or “translation”.
# Two headers, with a comma between them.
names-header = Name, Support
names-word-large = large print
names-word-pictures = pictures
names-word-notes = translation
names-support-dropped =
    { $count ->
        [one] Other text under Support on line { $lines } is left out.
       *[other] Other text under Support on lines { $lines } is left out.
    } Write “large print”, “pictures” or “translation”.
names-cards-large =
    { $count ->
        [one] 1 card in large print.
       *[other] { $count } cards in large print.
    }
names-cards-pictures =
    { $count ->
        [one] 1 card with pictures.
       *[other] { $count } cards with pictures.
    }
names-cards-notes =
    { $count ->
        [one] 1 card with translations.
       *[other] { $count } cards with translations.
    }
names-no-pictures = Support asks for pictures, but no entry has one. Add pictures to the list.
names-all-pictures = Support asks for pictures, which every card has already.
names-no-notes = Support asks for translations, but no entry has one. Add a column headed Translation to the list.
names-all-notes = Support asks for translations, but the list has only notes, which every card shows already.
names-notes-called = The translations are also the clues, so they are called for the whole class. To call the words, mark that column as Translation in the maker’s table, or give --columns text,translation.
names-only-bingo = Support changes only bingo cards: decks are the same for everyone.
