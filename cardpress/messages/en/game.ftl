### Winning patterns, and what dealing and planning have to say.

game-pattern =
    { $pattern ->
       *[line] One line
        [two-lines] Two lines
        [four-corners] Four corners
        [x] Letter X
        [t] Letter T
        [l] Letter L
        [frame] Frame
        [blackout] Blackout
        [full-house] Full house
        [postage-stamp] Postage stamp
        [double-stamp] Double stamp
        [four-stamps] Four stamps
        [block-of-four] Block of four
        [six-pack] Six pack
        [block-of-nine] Block of nine
        [plus] Plus
        [small-plus] Small plus
        [diamond] Diamond
        [full-diamond] Full diamond
        [small-frame] Small frame
        [kite] Kite
        [arrow] Arrow
        [bow-tie] Bow tie
        [hourglass] Hourglass
        [pyramid] Pyramid
        [heart] Heart
        [tree] Tree
        [checkerboard] Checkerboard
        [railroad-tracks] Railroad tracks
        [top-and-bottom] Top and bottom
        [crazy-t] Crazy T
        [crazy-l] Crazy L
        [c] Letter C
        [e] Letter E
        [h] Letter H
        [m] Letter M
        [n] Letter N
        [u] Letter U
        [y] Letter Y
        [z] Letter Z
    }
game-goal =
    { $pattern ->
       *[line] Cover any full line.
        [two-lines] Cover any two full lines.
        [four-corners] Cover the four corners.
        [x] Cover both diagonals.
        [t] Cover the top row and the middle.
        [l] Cover the first column and the bottom row.
        [frame] Cover the whole edge.
        [blackout] Cover every square.
        [full-house] Cover all fifteen numbers.
        [postage-stamp] Cover a block of four in any corner.
        [double-stamp] Cover a block of four in any two corners.
        [four-stamps] Cover a block of four in every corner.
        [block-of-four] Cover a block of two by two, anywhere.
        [six-pack] Cover a block of two by three, anywhere.
        [block-of-nine] Cover a block of three by three, anywhere.
        [plus] Cover the middle row and the middle column.
        [small-plus] Cover the center and the four squares beside it.
        [diamond] Cover the outline of a diamond.
        [full-diamond] Cover a diamond and all inside it.
        [small-frame] Cover the ring just inside the edge.
        [kite] Cover a block of four in any corner, and the diagonal from it.
        [arrow] Cover an arrow that points to any corner.
        [bow-tie] Cover a triangle on each side, meeting in the center.
        [hourglass] Cover a triangle above and one below, meeting in the center.
        [pyramid] Cover a triangle that stands on the bottom row.
        [heart] Cover the outline of a heart.
        [tree] Cover a triangle at the top, and its trunk.
        [checkerboard] Cover every other square, starting at the top left.
        [railroad-tracks] Cover the second and fourth columns.
        [top-and-bottom] Cover the top row and the bottom row.
        [crazy-t] Cover a letter T, any way up.
        [crazy-l] Cover a letter L, any way up.
        [c] Cover the top row, the first column and the bottom row.
        [e] Cover the squares that make an E.
        [h] Cover the first and last columns and the middle row.
        [m] Cover the first and last columns and the V between them.
        [n] Cover the first and last columns and the diagonal from the top left.
        [u] Cover the first and last columns and the bottom row.
        [y] Cover a V at the top, and the stem below it.
        [z] Cover the top and bottom rows and the diagonal from the top right.
    }
# For a pattern that the pack's author drew.
game-own-goal = Cover the squares shown.

## Why cards cannot be dealt

game-pattern-unsuited = This pattern does not suit the grid. Choose another.
game-too-few-layouts = Only { $layouts } different cards exist. Ask for fewer, or add items.
game-everyone-wins-impossible = Everyone cannot win at once with tickets or without a caller.
game-everyone-wins-too-few = This list is too short for that many different cards to win on one call. Add items, ask for fewer cards, or use another pattern.
# $earlier and $later are the names of patterns.
game-stages-order = A card that has won "{ $earlier }" has already won "{ $later }". Put the easier stage first, and each stage only once.
game-stages-limit = A game can have up to { $most } stages. Use fewer.
game-rounds-limit = An evening can have up to { $most } rounds. Use fewer.
game-length-impossible = No game was found whose first win comes on call { $asked }. These cards can do { $shortest } to { $longest }. Choose a length in that range, or change the pattern or the number of cards.

## Why a call list can tie. The English is also the "why" of batch JSON.

game-tie-too-many-cards = Games are planned for up to { $most } cards, and this batch has more.
game-tie-needs-all = Every card needs all { $items } items, so everyone finishes on the last call. Add items or use another pattern.
game-tie-not-found = No order with one winner was found: the cards share too many items for this pattern. Add items, deal fewer cards or use another pattern.
game-tie-later-prizes = The first prize has one winner, but no order was found that keeps every later prize free of ties. Add items, deal fewer cards, or play fewer places or stages.
game-tie-few-cards = So that the wins go round, these games are planned for { $fewest } or more cards in play. Fewer can tie.

## Planned games that favor some cards

game-lopsided-card = The games are lopsided: card { $card } wins { $wins } of { $games }. Add items, deal fewer cards or use another pattern.
# The cards are split by their numbers into three equal groups.
game-lopsided-thirds = The games are lopsided: of { $games } games, the first third of the cards wins { $low }, the middle third { $middle } and the last third { $high }. Add items, deal fewer cards or use another pattern.

## What a batch promises

game-promise-distinct-cards = No two cards are alike.
game-promise-distinct-lines = No two cards share a winning line.
game-promise-distinct-item-sets = No two cards hold the same items.
game-promise-even-use = Items are used evenly.

## Advice. The English is also the "advice" of odds JSON.

game-advice-pointless = This pattern is pointless with { $items } items: everyone finishes together, on call { $items }. Add items or play for a line.
game-advice-quick = A random draw is over in about { $calls } calls. Use a larger grid, more items or a harder pattern.
game-advice-short-list = The list is short: each card holds { $squares } of its { $items } items. Add items or use a smaller grid.
game-advice-too-many-cards =
    { $promise ->
       *[distinct_cards] The list is too short for { $cards } cards to keep the promise that no two cards are alike.
        [distinct_lines] The list is too short for { $cards } cards to keep the promise that no two cards share a winning line.
        [distinct_item_sets] The list is too short for { $cards } cards to keep the promise that no two cards hold the same items.
        [even_use] The list is too short for { $cards } cards to keep the promise that items are used evenly.
    }
game-advice-everyone-wins =
    { $promise ->
       *[distinct_cards] Everyone-wins cards are built around one call list, so they do not keep the promise that no two cards are alike.
        [distinct_lines] Everyone-wins cards are built around one call list, so they do not keep the promise that no two cards share a winning line.
        [distinct_item_sets] Everyone-wins cards are built around one call list, so they do not keep the promise that no two cards hold the same items.
        [even_use] Everyone-wins cards are built around one call list, so they do not keep the promise that items are used evenly.
    }
