"""Everyone wins: one call order, and cards built so that all finish on the same call.

Every card holds the winning item on a shape whose other items come earlier. Each shape
without the winning item holds a "late" item, one that is called only after the win.
"""

from collections.abc import Iterator

from cardpress.game.chance import Chance
from cardpress.game.ledger import DealtCards, pools
from cardpress.game.patterns import Card, shapes
from cardpress.packs.model import Pack
from cardpress.problems import Refusal

# The win comes after four fifths of the calls, but on this one at the latest.
_LATEST_WIN = 60
_TRIAL_CARDS = 40
_TRIES = 60
_MOST_TRIES = 2_000


class EveryoneWinsDealer:
    def __init__(self, pack: Pack, chance: Chance) -> None:
        self.pack = pack
        self.chance = chance
        self.dealt = DealtCards(pack)
        self.pools = pools(pack)
        self.pool_at = {s: index for index, pool in enumerate(self.pools) for s in pool.squares}
        self.shapes = [[s for s in shape if s in self.pool_at] for shape in shapes(pack)]

        usable_pools = sorted({self.pool_at[square] for shape in self.shapes for square in shape})
        self.winning_pool = usable_pools[chance.below(len(usable_pools))]
        undealt = [chance.shuffled(pool.items) for pool in self.pools]
        count = len(pack.items)
        # Taking from the pools in turn leaves each column its share of late items.
        self.winning_item, *rest = [
            undealt[(self.winning_pool + i) % len(undealt)].pop() for i in range(count)
        ]
        # Many shapes may need more late items to block them. One big shape may need fewer.
        usual_late = count - min((count * 4 + 4) // 5, _LATEST_WIN)
        spread = 2 * pack.squares
        more = range(usual_late + 1, min(count, usual_late + spread)) if self.shapes[1:] else ()
        fewer = range(usual_late - 1, max(usual_late - spread, -1), -1)
        if not any(self.try_late_count(rest, late) for late in (usual_late, *more, *fewer)):
            raise self.too_few_items()
        early = chance.shuffled(item for items in self.early for item in items)
        late = chance.shuffled(item for items in self.late for item in items)
        self.calls = [*early, self.winning_item, *late]

    def try_late_count(self, rest: list[int], late: int) -> bool:
        """Make so many items late. Returns whether one trial card in eight can be built."""
        self.late = [[item for item in rest[:late] if item in pool.items] for pool in self.pools]
        self.early = [[item for item in rest[late:] if item in pool.items] for pool in self.pools]
        return sum(self.try_card(0) is not None for _ in range(_TRIAL_CARDS)) >= _TRIAL_CARDS // 8

    def too_few_items(self) -> Refusal:
        return Refusal(
            self.pack.problem(
                "",
                "this list is too short for that many different cards to win on one call. "
                "Add items, ask for fewer cards, or use another pattern.",
                "too-few-items",
            )
        )

    def cards(self) -> Iterator[Card]:
        while True:
            yield self.dealt.add_best(self.try_card, _TRIES)

    def try_card(self, number: int) -> Card | None:
        """The first tries prefer the least used items."""
        if number == _MOST_TRIES:
            raise self.too_few_items()
        chance = self.chance
        shape = self.shapes[chance.below(len(self.shapes))]
        possible_squares = [square for square in shape if self.pool_at[square] == self.winning_pool]
        if not possible_squares:
            return None
        winning_square = possible_squares[chance.below(len(possible_squares))]
        late_squares = self.late_squares(shape, winning_square)
        if late_squares is None:
            return None
        cells: list[int | None] = [None] * len(self.dealt.all_squares)
        cells[winning_square] = self.winning_item
        for pool, early, late in zip(self.pools, self.early, self.late, strict=True):
            unused = chance.shuffled(early + late)
            if number < _TRIES // 4:
                unused.sort(key=lambda item: self.dealt.uses[item])
            for squares, allowed in ((shape, early), (late_squares, late), (pool.squares, unused)):
                empty = [s for s in squares if cells[s] is None and s in pool.squares]
                permitted = set(allowed)
                items = [item for item in unused if item in permitted][: len(empty)]
                if len(items) < len(empty):
                    return None
                for square, item in zip(empty, chance.shuffled(items), strict=True):
                    cells[square] = item
                unused[:] = [item for item in unused if item not in items]
        return tuple(cells)

    def late_squares(self, winning_shape: list[int], winning_square: int) -> list[int] | None:
        """Squares for late items, greedily chosen so that no shape finishes early."""
        unblocked = [shape for shape in self.shapes if winning_square not in shape]
        late_left = [len(items) for items in self.late]
        squares = self.chance.shuffled(s for s in sorted(self.pool_at) if s not in winning_shape)
        chosen = []
        while unblocked:
            shapes_through = [0] * len(self.dealt.all_squares)
            for shape in unblocked:
                for square in shape:
                    shapes_through[square] += 1
            usable = [s for s in squares if shapes_through[s] and late_left[self.pool_at[s]]]
            if not usable:
                return None
            best = max(usable, key=shapes_through.__getitem__)
            chosen.append(best)
            late_left[self.pool_at[best]] -= 1
            unblocked = [shape for shape in unblocked if best not in shape]
        return chosen
