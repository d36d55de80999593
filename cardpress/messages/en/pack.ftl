### Why a pack cannot be used, and how well its items fill the grid.

# For a pack without a description.
pack-blurb =
    { $cards ->
        [one] { $cards } bingo card to print, free.
       *[other] { $cards } bingo cards to print, free.
    }

## One setting is wrong. $label is its label, from key.ftl.

pack-wrong-value = “{ $label }” cannot be used as it is. Change it.
pack-wrong-number = “{ $label }” takes a whole number from { $low } to { $high }. Change it.
pack-too-long = “{ $label }” is over the limit of { $most } characters. Shorten it.
pack-missing = “{ $label }” is empty. Fill it in.
pack-unknown-key = A pack has no setting “{ $label }”. Remove it.
pack-both-set = “{ $label }” and “{ $other }” are both set. Keep one.
pack-no-kind = This is not a pack.
pack-two-kinds = A pack has one kind, and this one has two. Keep one.
pack-free-text = In a pack file, “{ $text }” would switch the free square on or off. Try “{ $text }!”.

## The items cannot be made

pack-no-text = An entry has neither text nor a picture. Give it one, or remove it.
pack-no-picture = “{ $name }” is not an emoji or a picture file. Use one emoji, or add the picture.
pack-too-many = That is over the limit of { $most } items. Use fewer.
pack-backwards = The first number is greater than the last. Swap them.
pack-too-many-parts = So many parts cannot be counted. Use denominators up to { $most }.
pack-long-decimal = { $fraction } is too long to call as an exact decimal. Use denominators such as 2, 4, 5, 8, 10.

## The grid. $grid and $smaller are sizes such as 4x4.

pack-fixed-grid = These cards are always { $grid }, with no free square or header. Remove that setting.
pack-no-center = A { $grid } grid has no center for a free square. Turn the free center off, or use an odd grid.
pack-header-length =
    { $labels ->
        [one] The header has { $labels } label but the grid has { $columns } columns. Give one letter or label for each column, or clear it.
       *[other] The header has { $labels } labels but the grid has { $columns } columns. Give one letter or label for each column, or clear it.
    }
pack-uneven-columns = { $count } numbers do not split into { $columns } equal columns. Change the range or the grid.
pack-pick-columns = These cards need every number of each column, so none can be left out.
pack-pick-too-few = A { $grid } card needs { $squares } entries, and only { $count } are picked. Pick more, or use a smaller grid.
# What the items are, always after a number of 8 or more. A language whose sentences change with
# the noun can choose by $noun in each message below instead.
pack-noun =
    { $noun ->
        [words] words
        [pictures] pictures
        [numbers] numbers
        [fractions] fractions
        [answers] answers
        [times] times
       *[items] items
    }
pack-too-few = { $count } of { $squares } { pack-noun }: add { $more }
pack-too-few-or-smaller = { $count } of { $squares } { pack-noun }: add { $more } or use { $smaller }
pack-crowded = { $count } { pack-noun }: enough for { $grid }, but the cards will hold nearly the same { pack-noun }. Add { $more } or more
pack-plenty = { $count } { pack-noun }: plenty for { $grid }
pack-sayings-count = The number of sayings ({ $sayings }) is not the number of items ({ $items }). Give one for each, or remove them.
