"""What a batch has dealt so far, so that the next card can differ from it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb, perm, prod

from cardpress.game.patterns import Card, Shape, held, lines
from cardpress.packs.model import Pack

# Once this many cards have had to repeat a line or a set of items, that is no longer avoided.
_MOST_MISSES = 6
# What a card may share with an earlier one. Its faults are the sum, so the worst weighs most.
SAME_CARD, _SAME_LINE, _SAME_ITEMS = 8, 4, 2


@dataclass(frozen=True)
class Pool:
    """Items and the squares they may land on: the whole card, or one column."""

    items: range
    squares: Shape


def pools(pack: Pack) -> list[Pool]:
    bingo = pack.bingo
    squares = [s for s in range(bingo.rows * bingo.columns) if s != bingo.free_square]
    if not pack.by_column:
        return [Pool(range(len(pack.items)), tuple(squares))]
    each = len(pack.items) // bingo.columns
    return [
        Pool(range(c * each, (c + 1) * each), tuple(s for s in squares if s % bingo.columns == c))
        for c in range(bingo.columns)
    ]


def count_layouts(pack: Pack) -> int:
    return prod(perm(len(pool.items), len(pool.squares)) for pool in pools(pack))


def count_item_sets(pack: Pack) -> int:
    return prod(comb(len(pool.items), len(pool.squares)) for pool in pools(pack))


def unordered(items: list[int]) -> tuple[int, ...]:
    return tuple(sorted(items))


class DealtCards:
    def __init__(self, pack: Pack) -> None:
        self.lines = lines(pack)
        self.all_squares = tuple(range(pack.bingo.rows * pack.bingo.columns))
        self.uses = [0] * len(pack.items)
        self.cards: set[Card] = set()
        self.seen_lines: set[tuple[int, ...]] = set()
        self.seen_sets: set[tuple[int, ...]] = set()
        self.line_misses = 0
        self.set_misses = 0
        self.item_sets = count_item_sets(pack)

    def line_taken(self, items: list[int]) -> bool:
        return self.line_misses < _MOST_MISSES and unordered(items) in self.seen_lines

    def set_taken(self, items: list[int]) -> bool:
        return self.set_misses < _MOST_MISSES and unordered(items) in self.seen_sets

    def shared_line(self, card: Card) -> Shape | None:
        if self.line_misses >= _MOST_MISSES:
            return None
        return next((line for line in self.lines if self.line_taken(held(card, line))), None)

    def faults(self, card: Card) -> int:
        return (
            SAME_CARD * (card in self.cards)
            + _SAME_LINE * (self.shared_line(card) is not None)
            + _SAME_ITEMS * self.set_taken(held(card, self.all_squares))
        )

    def record(self, card: Card, faults: int) -> None:
        self.line_misses += bool(faults & _SAME_LINE)
        self.set_misses += bool(faults & _SAME_ITEMS)
        self.cards.add(card)
        items = held(card, self.all_squares)
        for item in items:
            self.uses[item] += 1
        if self.line_misses < _MOST_MISSES:
            self.seen_lines.update(unordered(held(card, line)) for line in self.lines)
        if self.set_misses < _MOST_MISSES:
            self.seen_sets.add(unordered(items))
        if len(self.seen_sets) == self.item_sets:
            self.set_misses = _MOST_MISSES

    def add_best(self, make: Callable[[int], Card | None], tries: int) -> Card:
        """Record the first faultless card, or else the best of `tries`; never a duplicate."""
        best: Card = ()
        fewest_faults = SAME_CARD
        attempt = 0
        while not best or (fewest_faults > 0 and attempt < tries):
            card = make(attempt)
            if card and (faults := self.faults(card)) < fewest_faults:
                best, fewest_faults = card, faults
            attempt += 1
        self.record(best, fewest_faults)
        return best
