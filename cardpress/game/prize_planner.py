"""Finds call orders with places, stages or an exact length. See docs/reference/fairness.md.

The first winner is drawn beforehand. The opening is a set of calls that completes that card
alone, and each call of the ending is the next one that ties no prize. While an order has
faults, two calls are swapped at random, and the swap is kept unless it makes things worse.

Sets of cards are those of card_sets.py. People print the results: never change them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardpress.game.card_sets import set_of, thirds_of
from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards, Marks, long_length
from cardpress.game.patterns import Card, Shape, held
from cardpress.game.standings import FIRST_STAGE_TIE_COST, TIE_COST, Standings

# Effort is counted in checks for a winner, not in time, so every machine plans alike.
_MOST_CHECKS = 80_000
_CHECKS_FOR_AN_ITEM = 400
# The first game decides whether there is a plan at all, so it gets this many times the effort.
_FIRST_GAME_EFFORT = 2
# Swaps that may pass without gain: before a card is passed over, before an order with only
# small faults is taken, and before a game of no set length is made a call shorter.
_SWAPS_TO_GIVE_UP = 150
_SWAPS_TO_ACCEPT = 50
_SWAPS_TO_SHORTEN = 12
# The cost of each call that an opening lacks, which is more than any one call can cost.
_MISSING_CALL_COST = 2 * 10**12


@dataclass(frozen=True)
class Prizes:
    """What a game is played for."""

    # For each stage, the shapes that win it and its number of places.
    stages: Sequence[Sequence[Shape]]
    places: Sequence[int]
    # "natural", "long", or the call on which the first win comes.
    length: str | int


@dataclass(frozen=True)
class _Target:
    """Who is meant to win a game. Standings explains `thirds` and `had_their_share`."""

    card: int
    # The items of its winning shape. The last of them is the winning call.
    items: list[int]
    thirds: list[list[int]]
    had_their_share: int


@dataclass(frozen=True)
class _Candidate:
    opening: list[int]
    ending: list[int]
    winners: list[list[int]]
    cost: int
    # The calls to blame for the worst kind of fault that it has.
    calls_at_fault: list[int]


class PrizePlanner:
    def __init__(self, cards: Sequence[Card], items: int, prizes: Prizes, chance: Chance) -> None:
        self.cards = cards
        self.items = range(items)
        self.prizes = prizes
        self.chance = chance
        self.stages = [MarkedCards(cards, shapes, items) for shapes in prizes.stages]
        self.everyone = (1 << len(cards)) - 1
        self.times_called = [0] * items
        self.first_prizes = [0] * len(cards)
        self.all_prizes = [0] * len(cards)
        # Each card's third, each third's cards, and how often it has taken each stage's places.
        self.third_of = thirds_of(len(cards))
        parts = self.third_of[-1] + 1
        self.thirds = [
            set_of(card for card, third in enumerate(self.third_of) if third == part)
            for part in range(parts)
        ]
        self.wins_by_third = [[[0] * parts for _ in range(places)] for places in prizes.places]
        # For each card that has won first, the latest order on which it did.
        self.orders: dict[int, _Candidate] = {}
        self.passed_over: set[int] = set()
        self.checks_left = 0

    def next_game(self) -> list[int] | None:
        """An order of all the items. Once there has been one, there always is."""
        order = self.search()
        if order is None:
            return None
        self.orders[order.winners[0][0]] = order
        self.first_prizes[order.winners[0][0]] += 1
        for stage, cards in enumerate(order.winners):
            for place, card in enumerate(cards):
                self.all_prizes[card] += 1
                self.wins_by_third[stage][place][self.third_of[card]] += 1
        for item in order.opening:
            self.times_called[item] += 1
        *early, last = order.opening
        return [*self.chance.shuffled(early), last, *order.ending]

    def search(self) -> _Candidate | None:
        """Try the cards that have won least. When effort runs out, an earlier winner wins."""
        passes = 1 if self.orders else _FIRST_GAME_EFFORT
        self.checks_left = (_MOST_CHECKS + _CHECKS_FOR_AN_ITEM * len(self.items)) * passes
        queue = self.chance.shuffled(range(len(self.cards)))
        by_third = [self.wins_by_third[0][0][third] for third in self.third_of]
        queue.sort(key=lambda c: (self.first_prizes[c], by_third[c], self.all_prizes[c]))
        usual_prizes = sorted(self.all_prizes)[len(self.cards) // 4]
        had_their_share = set_of(card for card in queue if self.all_prizes[card] > usual_prizes)
        for card in queue * passes:
            if card in self.orders:
                return self.order_for(card, had_their_share) or self.orders[card]
            if self.checks_left > 0 and not (self.orders and card in self.passed_over):
                if order := self.order_for(card, had_their_share):
                    return order
                self.passed_over.add(card)
        return None

    def order_for(self, card: int, had_their_share: int) -> _Candidate | None:
        """An order without ties on which `card` wins first, if one is found."""
        first, chance, asked = self.stages[0], self.chance, self.prizes.length
        exact = isinstance(asked, int)
        length = asked if isinstance(asked, int) else first.random_length(chance)
        if asked == "long":
            length = long_length(length)
        for shape in chance.shuffled(first.shapes):
            items = chance.shuffled(held(self.cards[card], shape))
            marks = first.after(first.start, items[:-1])
            if (len(items) <= length or not exact) and self.wins_alone(card, marks, items[-1]):
                break
        else:
            return None
        thirds = [list(map(self.third_with_fewest, places)) for places in self.wins_by_third]
        thirds[0][0] = self.everyone
        target = _Target(card, items, thirds, had_their_share & ~(1 << card))
        others = chance.shuffled(item for item in self.items if item not in items)
        if asked == "long":
            others.sort(key=self.times_called.__getitem__)
        return self.improve(target, others, max(length, len(items)), exact)

    def improve(
        self, target: _Target, others: list[int], length: int, exact: bool
    ) -> _Candidate | None:
        """Swap two calls at a time, one of them usually at fault. None if a tie remains."""
        chance, shortest = self.chance, len(target.items)
        best = self.build_order(target, others, length)
        failed_swaps = 0
        while best.cost and others:
            if failed_swaps >= (_SWAPS_TO_ACCEPT if best.cost < TIE_COST else _SWAPS_TO_GIVE_UP):
                break
            stuck = failed_swaps >= _SWAPS_TO_SHORTEN and best.cost >= FIRST_STAGE_TIE_COST
            shorten = stuck and not exact and length > shortest
            if shorten:
                length = min(length - 1, len(best.opening))
            elif self.checks_left <= 0:
                break
            others = best.opening[:-shortest] + best.ending
            here, there = chance.below(len(others)), chance.below(len(others))
            if best.calls_at_fault and chance.below(4):
                here = others.index(best.calls_at_fault[chance.below(len(best.calls_at_fault))])
            others[here], others[there] = others[there], others[here]
            order = self.build_order(target, others, length)
            failed_swaps = 0 if shorten or order.cost < best.cost else failed_swaps + 1
            if shorten or order.cost <= best.cost:
                best = order
        return best if best.cost < TIE_COST else None

    def third_with_fewest(self, wins: list[int]) -> int:
        """The cards of a third that has taken a place least often."""
        return self.thirds[min(self.chance.shuffled(range(len(wins))), key=wins.__getitem__)]

    def wins_alone(self, card: int, marks: Marks, last: int) -> bool:
        """Does this card, and no other, win on the call `last`, and is that the first win?"""
        first, alone = self.stages[0], 1 << card
        self.checks_left -= 2
        final = first.after(marks, [last])
        if first.winners(final) != alone or first.winners(marks, alone):
            return False
        return not any(stage.winners(final) for stage in self.stages[1:])

    def build_order(self, target: _Target, others: list[int], length: int) -> _Candidate:
        """Call `others` in order, but put each one off for as long as it would be a fault."""
        first, (*needed, last) = self.stages[0], target.items
        marks = first.after(first.start, needed)
        extra_items: list[int] = []
        postponed = []
        for item in others:
            room = len(extra_items) + len(target.items) < length
            if room and self.wins_alone(target.card, trial := first.after(marks, [item]), last):
                marks = trial
                extra_items.append(item)
            else:
                postponed.append(item)
        opening = extra_items + target.items
        if len(opening) < length:
            cost = (length - len(opening)) * _MISSING_CALL_COST
            return _Candidate(opening, postponed, [], cost, extra_items)

        standings = Standings(self.stages, target.thirds, self.everyone, target.had_their_share)
        marks = first.after(marks, [last])
        total, new_winners = standings.cost_of_call(marks)
        standings.record(new_winners)
        ending: list[int] = []
        tied: list[int] = []
        unfair: list[int] = []
        while standings.is_open():
            cost = _MISSING_CALL_COST
            for item in postponed:
                call_cost, cards = standings.cost_of_call(first.after(marks, [item]))
                if call_cost < cost:
                    cost, new_winners, call = call_cost, cards, item
                if not cost:
                    break
            marks = first.after(marks, [call])
            standings.record(new_winners)
            total += cost
            postponed.remove(call)
            ending.append(call)
            if cost:
                (tied if cost >= TIE_COST else unfair).append(call)
        self.checks_left -= standings.checks
        return _Candidate(opening, ending + postponed, standings.winners, total, tied or unfair)
