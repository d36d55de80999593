### The whole week: one PDF of several games, which opens with a page for the teacher.

## Why a list makes none, or why a game is left out.

bundle-not-a-lesson = This pack is for an event, or for finding things. A week needs a list to learn, with no rounds or prize.
bundle-too-long = A week takes { $most } entries at most. Use a part of the list.
bundle-nothing-chosen = Choose at least one activity.
# $why is a sentence, such as those that follow.
bundle-left-out = Left out: { $name }. { $why }
bundle-cannot-include = Leave out “{ $name }”. { $why }
bundle-homophones = “{ $one }” and “{ $other }” sound alike. Give each a sentence or a clue.
bundle-short-bingo = The list is too short to fill its cards.
bundle-short-match = With fewer than { $fewest } entries, it is over in a minute.

## The teacher's page.

bundle-for-teacher = For the teacher
bundle-for = Ready to print for a class of { $players }
# These five head columns, so keep them short.
bundle-day = Day
bundle-activity = Activity
bundle-pages = Pages
bundle-print = Print
bundle-time = Time
bundle-copies =
    { $copies ->
        [one] Once
       *[other] { $copies } copies
    }
bundle-one-sided = one-sided
bundle-two-sided = two-sided
bundle-minutes = { $minutes } min
# $pages is "12" or "12–14": those with the rules and the answers.
bundle-key-at = key: { $pages }
# A bookmark.
bundle-key-to = Key: { $name }
bundle-how = Print at actual size. Two-sided pages flip on the long edge. The rules and keys are at the end: print them once, or read them on screen. Times are a guess.
bundle-sound-alike = In bingo, use each of these in a sentence, since they sound alike: { $list }.
bundle-standards = Standards: { $list }
bundle-notes = Notes
bundle-about-word-mat = Meet the list together. One mat for every two children, to keep out all week.
bundle-about-flashcards = One set for you, to hold up and then pin to the wall.
bundle-about-practice = Each child writes alone, in class or at home.
bundle-about-word-search = Two levels. Print one of them, or both if some finish early.
bundle-about-pairs = A set for each table of four, marked with its letter.
bundle-about-loop = A card for each child. Time the chain, then try to beat it.
bundle-about-match = A set for each table of four. Be the first to spot what two cards share.
bundle-about-bingo = A different card for each child. The key has the lists to call.
bundle-about-counters = Cut them out to cover the squares, and the cards last for many games.
