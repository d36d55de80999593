### The maker's page. The labels of a pack's keys are in key.ftl.

maker-title = Make your own bingo cards
maker-description = Paste a word list and print handsome bingo cards with a host kit and one-winner games. Your words never leave your device.
maker-heading = Make your own
maker-private = Your words and photos stay on this device.
maker-step-squares = What goes on the squares
maker-preview = Preview
maker-reshuffle = Reshuffle
maker-step-look = How it looks
maker-step-game = The game and the paper
maker-more = More settings
maker-ways-out = Play, share and keep
maker-open-caller = Open in the caller
maker-open-phone = Open as phone cards
maker-share = Copy a share link
maker-download = Download the pack file
maker-contribute = Contribute this pack
maker-share-link = Share link
maker-everyone-wins = Everyone wins on the same call
maker-with-kit = Print the host kit too
maker-seed = Seed, to reprint earlier cards
maker-kind = Kind of bingo
maker-words = Your words, one on each line
maker-week = Which week?
# The first week of a game that reviews several.
maker-review = Review from
# Three lines of a list, shown in the empty box: a word, one with a picture, and one with a clue.
maker-words-hint =
    barn
    🐄 cow
    hen | It lays eggs.
# $bar is the character "|", and $example is maker-words-example.
maker-words-help = Add a clue after a { $bar } and an emoji in front: { $example } You can paste from a spreadsheet too.
maker-words-example = 🐄 cow | It gives us milk.
maker-try-example = Try an example
maker-drop = Drop photos, a list, a pack file or a host’s PDF
maker-close = Close
maker-stale = Out of date
maker-reading = How the list was read
maker-whole-lines = Keep each line whole
maker-every-cell = Every cell is a word
maker-first-row-header = The first row only names the columns
maker-carried = It came with these. Tap one to remove it.
maker-own-look = Color and logo
maker-color = Color
maker-color-theme = The theme’s own
maker-color-own = Any other color
maker-color-name =
    { $color ->
       *[red] Red
        [orange] Orange
        [yellow] Yellow
        [green] Green
        [teal] Teal
        [blue] Blue
        [navy] Navy
        [purple] Purple
        [pink] Pink
        [brown] Brown
        [gray] Gray
        [black] Black
    }
maker-handout = Names, blank cards and reprints
maker-names = A name on each card: paste your class list
maker-blank = Blank squares and a word bank, for players to fill in
maker-only = Only these cards: a lost one, or more of the same set
maker-only-hint = 7, 37-40
