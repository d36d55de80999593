"""Searches for one game from its end.

It starts with everything called, and takes back one call at a time until no card has won. The
last card to lose its pattern is the winner. even_games.py says who that may be.

Sets of cards are those of card_sets.py. People print the results: never change them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardpress.game.card_sets import has_several, nth_lowest
from cardpress.game.chance import Chance
from cardpress.game.patterns import Card, Shape, held

# After trying this many calls for each item, the search starts afresh.
_TRIES_FOR_AN_ITEM = 40

# For each stage and each of its places, a set of cards.
ByPrize = list[list[int]]


class WaysToWin:
    """A way to win is one shape on one card.

    A set of ways is a set of cards for each shape, joined into one number.
    """

    def __init__(self, cards: Sequence[Card], shapes: Sequence[Shape], items: int) -> None:
        self.all = (1 << len(cards) * len(shapes)) - 1
        # For each item, the ways that need it.
        self.needing = [0] * items
        for index, shape in enumerate(shapes):
            holders = [0] * items
            for number, card in enumerate(cards):
                for item in held(card, shape):
                    holders[item] |= 1 << number
            for item, some in enumerate(holders):
                self.needing[item] |= some << index * len(cards)
        # Merging a set's two halves at each of these widths leaves one bit for each card.
        self.halvings = []
        count = len(shapes)
        while count > 1:
            count = (count + 1) // 2
            self.halvings.append((count * len(cards), (1 << count * len(cards)) - 1))

    def cards_with(self, ways: int) -> int:
        for width, low_half in self.halvings:
            ways = ways >> width | ways & low_half
        return ways


@dataclass(frozen=True)
class Goal:
    """What one game must be like."""

    # The cards that may take each prize.
    eligible: ByPrize
    # No prize is tied with this many cards in play, or more.
    fewest_cards: int
    # The first win comes on one of these calls.
    length: range
    # Whether one card may take several of its prizes.
    shares_winners: bool


@dataclass(frozen=True)
class FoundGame:
    # The calls up to the first win, and those after it.
    opening: list[int]
    ending: list[int]
    winners: ByPrize


class BackwardSearch:
    def __init__(
        self, stages: Sequence[WaysToWin], times_called: Sequence[int], goal: Goal, chance: Chance
    ) -> None:
        """`times_called` counts the games in which each item was called before the first win."""
        self.stages = stages
        self.times_called = times_called
        self.goal = goal
        self.chance = chance
        # Effort is counted in calls tried, not in time, so every machine plans alike.
        self.tried = 0
        self.restart_at = 0
        # Sets of calls that lead to no game, with a bit for each item.
        self.dead_ends: set[int] = set()
        self.all_items = (1 << len(times_called)) - 1

    def run(self, most_tries: int) -> FoundGame | None:
        """Another game, unless there is none or `tried` reaches `most_tries` first."""
        while self.tried < most_tries and self.all_items not in self.dead_ends:
            self.restart_at = self.tried + _TRIES_FOR_AN_ITEM * len(self.times_called)
            nobody = [[0] * len(places) for places in self.goal.eligible]
            if found := self.undo_calls(self.all_items, [one.all for one in self.stages], nobody):
                return found
        return None

    def undo_calls(self, called: int, ways: list[int], winners: ByPrize) -> FoundGame | None:
        """A game that starts with the `called` items, which complete these `ways`."""
        items = [item for item in range(len(self.times_called)) if called >> item & 1]
        if called in self.dead_ends or len(items) < self.goal.length.start:
            return None
        won = [stage.cards_with(some) for stage, some in zip(self.stages, ways, strict=True)]
        for item in self.in_order_to_undo(items, ways[0]):
            self.tried += 1
            ways_left = [
                some & ~stage.needing[item] for stage, some in zip(self.stages, ways, strict=True)
            ]
            if (with_call := self.winners_with_call(won, ways_left, winners)) is None:
                continue
            if not ways_left[0]:
                if len(items) in self.goal.length:
                    return FoundGame([*(one for one in items if one != item), item], [], with_call)
            elif found := self.undo_calls(called & ~(1 << item), ways_left, with_call):
                found.ending.append(item)
                return found
            elif self.tried >= self.restart_at:
                return None
        self.dead_ends.add(called)
        return None

    def in_order_to_undo(self, items: list[int], ways: int) -> list[int]:
        """Items that many cards need make a game short, and often called ones make it uneven."""
        least, needing = min(self.times_called), self.stages[0].needing
        scores = {
            item: (ways & needing[item]).bit_count()
            * (4 + self.chance.below(4) + 2 * (self.times_called[item] - least))
            for item in items
        }
        return sorted(self.chance.shuffled(items), key=lambda item: -scores[item])

    def winners_with_call(
        self, won: list[int], ways_left: list[int], winners: ByPrize
    ) -> ByPrize | None:
        """The winners from one call on, or None if that call breaks the goal.

        `won` has the cards that have won each stage with the call, `ways_left` the ways that are
        complete without it, and `winners` the winners on later calls.
        """
        goal = self.goal
        later_winners = 0 if goal.shares_winners else sum(map(sum, winners))
        for stage in reversed(range(len(won))):
            eligible = goal.eligible[stage]
            earlier = self.stages[stage].cards_with(ways_left[stage])
            new_winners = won[stage] & ~earlier
            if _ties(new_winners, earlier, len(eligible), goal.fewest_cards):
                return None
            places_taken = min(earlier.bit_count(), len(eligible))
            if new_winners and places_taken < len(eligible):
                may_win = eligible[places_taken] & ~later_winners
                if any(won[stage + 1 :]) or not new_winners & may_win:
                    return None
                winners = [places.copy() for places in winners]
                winners[stage][places_taken] = new_winners
            if not all(earlier & cards & ~later_winners for cards in eligible[:places_taken]):
                return None
        return winners


def _ties(new_winners: int, earlier: int, places: int, fewest_cards: int) -> bool:
    """Do two new winners tie for a place, with cards 1 to k in play for some k?"""
    # Once this card is in play, earlier winners hold every place. It is 0 if they never do.
    fills_last_place = nth_lowest(earlier, places)
    below_it = new_winners & (fills_last_place - 1)
    return has_several(below_it) and not 0 < fills_last_place < (1 << fewest_cards)
