### A pack's page.

page-no-caller = No caller needed
page-picture = The first card of this pack
page-picture-saver = The first card of this pack, in ink saver
page-download = Download
page-host-kit = Host kit
page-everyone-wins = A party where everyone wins
page-everyone-wins-caller = Call these cards
page-everyone-wins-phone = Play them on a phone
page-everyone-wins-kit = Their host kit
page-caller = Open the caller
page-caller-about = Call and check on a screen
page-phone = Play on a phone
page-phone-about = No printer needed
page-shuffle = Shuffle new cards
page-shuffle-about = A fresh PDF with its host kit
# $seed is a short code. $link is the words of page-shuffled-link.
page-shuffled = The new cards have the seed { $seed }. { $link }
page-shuffled-link = Open the caller for them
page-edit = Edit this pack
page-edit-about = Change the list or the look
page-list = The whole list
page-picked = This term has { $count } of the pack’s { $all } entries. Each term has others.
page-notes = For the teacher
# A curriculum's codes, such as CCSS 3.OA.C.7.
page-standards = Standards
# Links on the page of one week or unit of a course.
page-course = This course
page-course-previous = ‹ Previous
page-course-next = Next ›
page-length = How long a game takes
page-chart-players = players
page-variety = How the cards differ
page-qr-about = Players scan this and type the card number that you give them.
page-qr = QR code that opens this pack's phone cards
page-ages = Ages { $ages }
page-pdf = PDF, { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
page-grid = { $rows }×{ $columns } from { $count } { $noun ->
        [numbers] numbers
       *[other] items
    }
page-calls = About { $count ->
        [one] { $count } call
       *[other] { $count } calls
    } a game
page-download-cards = Download { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-print-cards = Print { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-everyone-wins-about = Different cards, with one call list. Nobody wins early, and on call { $call } every child shouts “{ $shout }” together.
page-marked = These cards are marked { $mark }. Also as a { $page } and as { $json }.
page-web-page = printable web page
page-json = JSON
page-chart = Calls to the first win on a random draw:
page-chart-bar = { $calls } with { $players } playing
page-chart-about = Average calls to the first win on a random draw. With { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } in play, most games take { $least } to { $most } calls and { $percent }% end in a tie.
page-can-tie = Some of the host kit’s lists can tie.
page-never-tie = { $count ->
        [one] The host kit’s game never ties.
       *[other] The host kit’s { $count } games never tie.
    }
page-planned-calls = A game takes about { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }.

## What to print, and how to hand it out. The sentences are shown one after another.

page-players = How many players?
page-players-wrong = Give a whole number of players, from 1 to { $most }.
page-size = Each card is { $inWide } × { $inHigh } in ({ $cmWide } × { $cmHigh } cm).
# Under a button that makes the file in the browser.
page-pdf-here = PDF
page-hand-out-any = Print a card for each player, and hand them out from card 1 upward.
page-hand-out-any-books = Print a book for each player, and hand them out from book 1 upward.
page-print-all = Print all the cards, and the host kit.
page-print-books = Print all the books, the program and the host kit.
page-hand-out-cards = Hand out { $count ->
        [one] card 1
       *[other] cards 1 to { $last }
    }.
page-hand-out-books = Hand out { $count ->
        [one] book 1
       *[other] books 1 to { $last }
    }.
page-hand-out-why = With no number skipped, each planned game has one winner. Cards picked at random can tie.
page-host-kit-about = The host kit is for whoever calls: how to play, the calls in order, and a sheet that shows which card has won.
page-host-kit-about-no-caller = The host kit is for whoever runs the game: how to play, and the whole list.

## A pack with a prize. Each event has a seed of its own: a short code that decides the cards.

page-event = Your event’s seed is { $seed } (since { $date }).
page-event-about = The downloads and links here all use it, so no other event’s card can win your prizes.
page-event-new = Start another event
page-event-which = Which event are these cards for?
page-event-same = The one from { $date }
page-event-earlier = Go back to an event
page-event-earlier-about = To print more for an event, or to call it, give the seed at the foot of its cards.
# $page is the words of page-web-page.
page-event-web-page = Also as a { $page }.
page-event-needs-script = Without JavaScript, everyone gets these same cards. Turn it on for cards that only your event has.

## A pack whose own game is not bingo.

page-entries = { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
page-rules = Rules
page-deck-options-about = Card size, backs and class size
