### The caller: the screen on which a host runs a game.

caller-description = Call the game on a screen, and check any card by its number.
caller-title = The caller
caller-setup = Start a game
caller-in-play = Cards in play
caller-mode = Kind of game
caller-planned = One winner
caller-kit = From the host kit
caller-kit-about = The same calls as a list that you printed.
caller-random = Random draw
caller-random-about = True chance, so it can end in a tie.
caller-game-number = Game number
caller-kit-cards = Cards that the kit is for
caller-are-everyone-wins = These are everyone-wins cards
caller-start = Start calling
caller-resume = Back to the game
caller-no-paper = No paper?
caller-qr = QR code that opens the phone cards
caller-keys-heading = Keys
caller-call = The call
caller-recent = Recent calls
caller-board = Master board
caller-next = Next call
caller-undo = Undo
caller-reveal = Show answer
caller-check-card = Check a card
caller-timer = Timer
caller-timer-seconds = Seconds between timed calls
caller-speech = Speech
caller-full-screen = Full screen
caller-new-game = New game
caller-card-number = Card number
caller-its-seed = Its seed
caller-check = Check
caller-close = Close
caller-page-title = Call { $title }
caller-page-title-own = Call your bingo
caller-phone = Give each player a card number. They open the { $link } and type it in.
caller-phone-link = phone cards
caller-space = Space
caller-seconds = { $count } s
caller-won = { $shout } Card { $card } won on call { $call }.
caller-completed-late = Too late. Card { $card } completed the pattern on call { $call }.
caller-not-yet = Not yet. Card { $card } still needs:
caller-expected = Your cards should say { $seed } · { $code }.
caller-no-plan = { $reason } A random draw still works.
caller-bad-game-number = Give a game number from 1 to { $most }.
caller-more-games = My kit has more than { $most } games
caller-kit-draws = This game is a random draw, so the kit has no list for it.
caller-kit-game = Game { $game } of the kit for { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
caller-can-tie = { $game } (can tie)
caller-turn = Call { $turn } of { $total }
# Follows an item, for screen readers.
caller-called = , called
caller-everyone-wins = Everyone wins
caller-ready = Ready
caller-eyes-down = Eyes down!
caller-not-needed = This pack has no caller: players mark what they find for themselves.

## Setting up

caller-planned-about = Planned for exactly the cards in play.
caller-keys = { $space } or { $next } next, { $undo } undo, { $answer } answer, { $check } check a card, { $timer } timer, { $speech } speech, { $repeat } say it again, { $hide } hide the word, { $pattern } pattern, { $phones } phone cards, { $screen } full screen.
caller-expected-everyone-wins = Your everyone-wins cards should say { $seed } · { $code }.
caller-use-seed = Use { $seed }
caller-more-choices = Prize, places and length
caller-other-set = Other cards
caller-prize = Prize to show
caller-places = Places
caller-place-count =
    { $count ->
        [1] First only
        [2] First and second
       *[3] First, second and third
    }
caller-length = Length
caller-length-natural = Usual
caller-length-long = Long
caller-length-calls = Exact, in calls
caller-length-minutes = Exact, in minutes
# How many calls or minutes.
caller-how-long = How many
caller-length-note = The first win comes on call { $calls }: { $minutes } min at { $seconds } seconds a call.
caller-bad-length = Say how many calls or minutes the game should take.
caller-minutes-impossible = These cards can do { $shortest } to { $longest } minutes. Choose a length in that range, or change the pattern or the cards in play.
caller-skip = Skip the columns that the pattern cannot use
caller-no-qr = This list is too long for a QR code. Send players the link.
caller-go-on = Go on with the game at call { $turn }
caller-replace = End the game in progress?
caller-replace-about = It is at call { $turn }. A new game takes its place.
caller-replace-yes = Start the new game
caller-replace-no = Keep it

## Games from a host kit

caller-key = Kit key, from its first page
caller-no-key = No key on your kit? Give its size and pattern, and you will be shown its first calls to compare.
caller-kit-length = How long its games are
caller-key-wrong = That is not the key of a kit for cards marked { $code }. Check it on the kit’s first page, and type the code from there too.
caller-key-of-round = That key is for round { $number }.
caller-bad-kit-cards = Give the number of cards from the kit’s first page. The caller takes kits for up to { $most }.
caller-beyond-kit = The kit stops at card { $cards }. No card in play can be above it.
caller-compare = Does game { $game } in your kit start like this?
caller-compare-yes = Yes, the same
caller-compare-no = No
caller-compare-differs = Then the kit is for another number of cards, pattern, length or code. Its first page gives the number, the pattern and the code; try the other length too.

## During a game

caller-status = { $seed } · { $code } · cards { $cards } · { $game }
caller-planned-game = Planned game
caller-later-can-tie = { $game } (later prizes can tie)
# Which of the prizes that are won in turn.
caller-stage = Prize { $number } of { $stages }
caller-winners =
    { $count ->
        [one] { $pattern }: card { $cards }
       *[other] { $pattern }: cards { $cards }
    }
caller-next-prize = Next prize: { $pattern }
caller-previous-prize = Back one prize
caller-next-round = Next round
caller-skip-to-round = Go to the next round
caller-play-again = Play again
caller-more = More
caller-change-pattern = Change pattern
caller-invite = Join on a phone
caller-spelling = Hide the word
# Shows the host what only the caller says. It is off on a screen that players see.
caller-prompt = Show what to say
caller-voice-private = Nothing was read aloud: this device has no voice of its own for { $language }. An online voice would send your list to the company that runs it.
caller-voice-online = Use an online voice
caller-repeat = Say it again
# Shown in place of a word that players are to spell.
caller-listen = Listen!

## Checking a card

caller-other-mark = If its code is different
caller-its-code = Its code
caller-one-number = Give one card’s number, such as 7.
caller-checked = { $pattern }, on the card marked { $seed } · { $code }.
caller-not-in-play = Card { $card } is not in this game, which has cards { $cards }. Check the number.
caller-add-card = Add card { $card } and check it
caller-other-cards = This card is not from the set that the game was started with.
caller-other-round = That card is for round { $number }, so it cannot win this one.
caller-place =
    { $place ->
        [1] First place
        [2] Second place
       *[3] Third place
    }
caller-too-late =
    { $places ->
        [1] The prize went to a card that won earlier.
       *[other] Every place went to a card that won earlier.
    }
caller-shared =
    { $count ->
        [one] It ties with card { $cards }.
       *[other] It ties with cards { $cards }.
    }
caller-unclaimed =
    { $count ->
        [one] Card { $cards } had it by that call too, and has not been checked.
       *[other] Cards { $cards } had it by that call too, and have not been checked.
    }
caller-completed = Card { $card } completed the pattern on call { $call }.
caller-prize-stays = That is earlier than card { $card }, which won on call { $call }. The winners stay as they are unless you change them.
caller-share = Share the prize with card { $card }
caller-give-next-place = Give card { $card } the next place
caller-give-instead =
    { $places ->
        [1] Give the prize to card { $card } instead
       *[other] Put card { $card } ahead of card { $other }
    }
caller-take-back = Take back this win
caller-taken-back = The win of card { $card } is taken back.
caller-check-for = Check it for: { $pattern }
caller-blank-cards = Players filled these cards in themselves. Have the winning squares read back, and find them on the board.
