"""Deals cards one after another, so that card k never depends on how many follow."""

from collections.abc import Iterator

from cardpress.game.chance import Chance
from cardpress.game.ledger import DealtCards, Pool, pools
from cardpress.game.patterns import Card
from cardpress.packs.model import Pack

# Tries for one card. The choice widens from the least-used items to any items.
_EVEN_TRIES = 60
_TRIES = 90
_MOST_PICKS = 30
_MOST_SWAPS = 30
# Items are taken in tiers, the least used first. Each pair says how many uses more than the fewest
# the first and the second tier allow. The first pair is strict; the others keep counts within 2.
_TIER_LIMITS = ((0, 1), (1, 2), (0, 2))


def deal_cards(pack: Pack, chance: Chance) -> Iterator[Card]:
    """Cards without end. Take no more than `count_layouts`."""
    dealer = _GridDealer(pack, chance)
    while True:
        yield dealer.next_card()


class _GridDealer:
    def __init__(self, pack: Pack, chance: Chance) -> None:
        self.chance = chance
        self.dealt = DealtCards(pack)
        self.pools = pools(pack)
        self.pool_at = {square: pool for pool in self.pools for square in pool.squares}

    def next_card(self) -> Card:
        return self.dealt.add_best(lambda attempt: self.arrange(self.choose(attempt)), _TRIES)

    def choose(self, attempt: int) -> list[list[int]]:
        """Items for each pool. A column's items are a line, and a whole card's are a set."""
        taken = self.dealt.line_taken if len(self.pools) > 1 else self.dealt.set_taken
        chosen = []
        for pool in self.pools:
            for pick in range(_MOST_PICKS):
                if attempt >= _EVEN_TRIES:
                    items = self.chance.sample(pool.items, len(pool.squares))
                else:
                    tried = attempt + pick
                    items = self.pick_evenly(pool, _TIER_LIMITS[0 if tried < 3 else 1 + tried % 2])
                if not taken(items):
                    break
            chosen.append(items)
        return chosen

    def pick_evenly(self, pool: Pool, limits: tuple[int, int]) -> list[int]:
        uses, need = self.dealt.uses, len(pool.squares)
        least = min(uses[pool.items.start : pool.items.stop])
        low, high = least, least + limits[0]
        items: list[int] = []
        while len(items) < need:
            tier = [item for item in pool.items if low <= uses[item] <= high]
            items += self.chance.sample(tier, need - len(items))
            low, high = high + 1, max(high + 1, least + limits[1])
        return items

    def arrange(self, chosen: list[list[int]]) -> Card:
        """Place the items at random, then swap them out of lines that another card has."""
        cells: list[int | None] = [None] * len(self.dealt.all_squares)
        for pool, items in zip(self.pools, chosen, strict=True):
            for square, item in zip(pool.squares, self.chance.shuffled(items), strict=True):
                cells[square] = item
        for _ in range(_MOST_SWAPS):
            line = self.dealt.shared_line(tuple(cells))
            if line is None:
                break
            movable = [square for square in line if square in self.pool_at]
            here = movable[self.chance.below(len(movable))]
            others = self.pool_at[here].squares
            there = others[self.chance.below(len(others))]
            cells[here], cells[there] = cells[there], cells[here]
        return tuple(cells)
