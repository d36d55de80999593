"""What a batch has dealt so far, so that the next card can differ from it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb, perm, prod

from cardpress.game.patterns import Card, Shape, held, lines
from cardpress.packs.model import Pack

# After this many cards that break a promise, the list counts as too short for it.
PATIENCE = 6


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
        Pool(
            range(c * each, (c + 1) * each),
            tuple(s for s in squares if s % bingo.columns == c),
        )
        for c in range(bingo.columns)
    ]


def count_layouts(pack: Pack) -> int:
    return prod(perm(len(pool.items), len(pool.squares)) for pool in pools(pack))


def count_item_sets(pack: Pack) -> int:
    return prod(comb(len(pool.items), len(pool.squares)) for pool in pools(pack))


def group(items: list[int]) -> tuple[int, ...]:
    """Items without their order."""
    return tuple(sorted(items))


class Ledger:
    def __init__(self, pack: Pack) -> None:
        self.lines = lines(pack)
        self.everywhere = tuple(range(pack.bingo.rows * pack.bingo.columns))
        self.uses = [0] * len(pack.items)
        self.cards: set[Card] = set()
        self.seen_lines: set[tuple[int, ...]] = set()
        self.seen_sets: set[tuple[int, ...]] = set()
        self.line_misses = 0
        self.set_misses = 0
        self.item_sets = count_item_sets(pack)

    def line_taken(self, items: list[int]) -> bool:
        return self.line_misses < PATIENCE and group(items) in self.seen_lines

    def set_taken(self, items: list[int]) -> bool:
        return self.set_misses < PATIENCE and group(items) in self.seen_sets

    def shared_line(self, card: Card) -> Shape | None:
        if self.line_misses >= PATIENCE:
            return None
        return next((line for line in self.lines if self.line_taken(held(card, line))), None)

    def faults(self, card: Card) -> int:
        """Which promises the card would break. The more important weigh more."""
        return (
            8 * (card in self.cards)
            + 4 * (self.shared_line(card) is not None)
            + 2 * self.set_taken(held(card, self.everywhere))
        )

    def record(self, card: Card, faults: int) -> None:
        self.line_misses += bool(faults & 4)
        self.set_misses += bool(faults & 2)
        self.cards.add(card)
        items = held(card, self.everywhere)
        for item in items:
            self.uses[item] += 1
        if self.line_misses < PATIENCE:
            self.seen_lines.update(group(held(card, line)) for line in self.lines)
        if self.set_misses < PATIENCE:
            self.seen_sets.add(group(items))
        if len(self.seen_sets) == self.item_sets:
            self.set_misses = PATIENCE

    def take_best(self, make: Callable[[int], Card | None], tries: int) -> Card:
        """Record the first faultless card, or else the best of `tries`; never a duplicate."""
        best: Card = ()
        least = 8
        attempt = 0
        while not best or (least > 0 and attempt < tries):
            card = make(attempt)
            if card and (faults := self.faults(card)) < least:
                best, least = card, faults
            attempt += 1
        self.record(best, least)
        return best
