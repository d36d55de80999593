"""Searches for one game from its end.

It starts with everything called, and takes back one call at a time until no card has won. The
last card to lose its pattern is the winner. even_games.py says who that may be.

In a set of cards, bit i stands for card i + 1. People print the results: never change them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardpress.game.chance import Chance
from cardpress.game.patterns import Card, Shape, held

# After trying this many calls for each item, the search starts afresh.
_PATIENCE = 40

# For each stage and each of its places, a set of cards.
ByPrize = list[list[int]]


class Ways:
    """A stage's ways to win. A set of them has a bit for each card, for one shape after another."""

    def __init__(self, cards: Sequence[Card], shapes: Sequence[Shape], items: int) -> None:
        self.all = (1 << len(cards) * len(shapes)) - 1
        self.needing = [0] * items
        for index, shape in enumerate(shapes):
            holders = [0] * items
            for number, card in enumerate(cards):
                for item in held(card, shape):
                    holders[item] |= 1 << number
            for item, some in enumerate(holders):
                self.needing[item] |= some << index * len(cards)
        # Folding a set in half at each of these leaves one bit for each card.
        self.folds = []
        count = len(shapes)
        while count > 1:
            count = (count + 1) // 2
            self.folds.append((count * len(cards), (1 << count * len(cards)) - 1))

    def cards_with(self, ways: int) -> int:
        for width, low_half in self.folds:
            ways = ways >> width | ways & low_half
        return ways


@dataclass(frozen=True)
class Wanted:
    """What one game must be like."""

    # The cards that may take each prize.
    due: ByPrize
    # No prize is tied with this many cards in play, or more.
    fewest_cards: int
    # The first win comes on one of these calls.
    length: range
    # Whether one card may take several of its prizes.
    shares_winners: bool


@dataclass(frozen=True)
class Found:
    # The calls up to the first win, and those after it.
    opening: list[int]
    ending: list[int]
    winners: ByPrize


class BackwardSearch:
    def __init__(
        self, stages: Sequence[Ways], practice: Sequence[int], wanted: Wanted, chance: Chance
    ) -> None:
        """`practice` counts the games in which each item was called before the first win."""
        self.stages = stages
        self.practice = practice
        self.wanted = wanted
        self.chance = chance
        # Effort is counted in calls tried, not in time, so every machine plans alike.
        self.tried = 0
        self.give_up_at = 0
        # Sets of calls that lead to no game, with a bit for each item.
        self.dead_ends: set[int] = set()
        self.all_items = (1 << len(practice)) - 1

    def run(self, most_tries: int) -> Found | None:
        """Another game, unless there is none or `tried` reaches `most_tries` first."""
        while self.tried < most_tries and self.all_items not in self.dead_ends:
            self.give_up_at = self.tried + _PATIENCE * len(self.practice)
            nobody = [[0] * len(places) for places in self.wanted.due]
            if found := self.take_back(self.all_items, [one.all for one in self.stages], nobody):
                return found
        return None

    def take_back(self, called: int, ways: list[int], winners: ByPrize) -> Found | None:
        """A game that starts with the `called` items, which complete these `ways`."""
        items = [item for item in range(len(self.practice)) if called >> item & 1]
        if called in self.dead_ends or len(items) < self.wanted.length.start:
            return None
        won = [stage.cards_with(some) for stage, some in zip(self.stages, ways, strict=True)]
        for item in self.best_first(items, ways[0]):
            self.tried += 1
            left = [
                some & ~stage.needing[item] for stage, some in zip(self.stages, ways, strict=True)
            ]
            if (with_call := self.judge(won, left, winners)) is None:
                continue
            if not left[0]:
                if len(items) in self.wanted.length:
                    return Found([*(one for one in items if one != item), item], [], with_call)
            elif found := self.take_back(called & ~(1 << item), left, with_call):
                found.ending.append(item)
                return found
            elif self.tried >= self.give_up_at:
                return None
        self.dead_ends.add(called)
        return None

    def best_first(self, items: list[int], ways: int) -> list[int]:
        """A long, even game leaves out items that many cards need and that have been practiced."""
        least, needing = min(self.practice), self.stages[0].needing
        scores = {
            item: (ways & needing[item]).bit_count()
            * (4 + self.chance.below(4) + 2 * (self.practice[item] - least))
            for item in items
        }
        return sorted(self.chance.shuffled(items), key=lambda item: -scores[item])

    def judge(self, won: list[int], left: list[int], winners: ByPrize) -> ByPrize | None:
        """The winners from one call on, or None if that call spoils the game.

        `won` has the cards that have won each stage with the call, `left` the ways that are
        complete without it, and `winners` the winners on later calls.
        """
        wanted = self.wanted
        taken = 0 if wanted.shares_winners else sum(map(sum, winners))
        for stage in reversed(range(len(won))):
            due = wanted.due[stage]
            earlier = self.stages[stage].cards_with(left[stage])
            new = won[stage] & ~earlier
            if _ties(new, earlier, len(due), wanted.fewest_cards):
                return None
            placed = min(earlier.bit_count(), len(due))
            if new and placed < len(due):
                if any(won[stage + 1 :]) or not new & due[placed] & ~taken:
                    return None
                winners = [places.copy() for places in winners]
                winners[stage][placed] = new
            if not all(earlier & cards & ~taken for cards in due[:placed]):
                return None
        return winners


def _ties(new: int, earlier: int, places: int, fewest_cards: int) -> bool:
    """Do two `new` winners tie for a place, with cards 1 to k in play for some k?"""
    for _ in range(places - 1):
        earlier &= earlier - 1
    # Once this card is in play, earlier winners hold every place. It is 0 if they never do.
    last_placed = earlier & -earlier
    contenders = new & last_placed - 1
    return bool(contenders & contenders - 1) and not 0 < last_placed < 1 << fewest_cards
