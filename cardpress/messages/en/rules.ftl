### The maker's rules of a game, and its editor for an evening of rounds.

rules-more = Prize, places and length
# Under the pattern that the maker chose.
rules-chosen = Chosen so that this list makes a full game.
rules-choose = Choose what suits this list
rules-prize = Prize
rules-draw = Calls
rules-draw-planned = Planned, with no ties
rules-draw-random = Random draw
# The automatic choice, and what it comes to: a game with a prize is a random draw.
rules-draw-auto =
    { $draw ->
        [random] Random, for a prize
       *[planned] Automatic: planned
    }
rules-places = Places
rules-places-choice =
    { $places ->
       *[1] One winner
        [2] First and second
        [3] First, second, third
    }
# A choice of game length. A box for the call's number then appears.
rules-length-exact = An exact length
rules-length-call = First win on call
rules-everyone-wins = Everyone wins on one call, so places, stages and an exact length do not apply.

## An evening. Each round has cards of its own, and a book holds one player's card for each round.

rules-evening = An evening of rounds
rules-evening-about = Each round has its own cards, color and prize. One PDF holds a book for each player, a program and the host kit.
rules-start-rounds = Plan an evening
rules-add-round = Add a round
rules-round-title = Round’s name
rules-round-color = Round’s color
rules-round-color-auto = Automatic
rules-round-earlier = Move up
rules-round-later = Move down
rules-round-remove = Remove round
rules-round-removed = Removed round { $number }.
# $message is a whole sentence about that round.
rules-in-round = Round { $number }: { $message }
# $code is printed on the cards of the round in the preview.
rules-evening-facts = { $cards ->
        [one] { $cards } player
       *[other] { $cards } players
    } and { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } of cards. Round { $number } has code { $code }.

## Refusals, and the buttons beside them

rules-not-blank = Players cannot fill in tickets, rounds or everyone-wins cards themselves.
rules-everyone-wins-rounds = “Everyone wins” is one game, so it cannot go with rounds.
rules-fix-length = Win on call { $call }
rules-fix-pattern = Play for one line
