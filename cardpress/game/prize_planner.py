"""Finds call orders with places, stages or an exact length. See docs/reference/fairness.md.

The first winner is drawn beforehand. The opening is a set of calls that completes that card
alone, and each call of the ending is the next one that ties no prize. While an order has
faults, two calls are swapped at random, and the swap is kept unless it makes things worse.

Bit i of an integer here stands for card i + 1. People print the results: never change them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards, Marks
from cardpress.game.patterns import Card, Shape, held
from cardpress.game.standings import FIRST_STAGE_TIE, TIE, Standings

# Effort is counted in looks at the cards, not in time, so every machine plans alike.
_LOOKS = 80_000
_LOOKS_FOR_AN_ITEM = 400
# The first game decides whether there is a plan at all, so it gets this many times the effort.
_FIRST_GAME = 2
# Swaps that may pass without gain: before a card is passed over, before an order with only
# small faults is taken, and before a game of no set length is made a call shorter.
_GIVE_UP = 150
_SETTLE = 50
_SHORTEN = 12
# Fewer cards than this are not split into thirds, which could differ too much in size.
_FOR_THIRDS = 12
# The cost of each call that an opening lacks, which is more than any one call can cost.
_MISSING_CALL = 2 * 10**12


@dataclass(frozen=True)
class Prizes:
    """What a game is played for."""

    # For each stage, the shapes that win it and its number of places.
    stages: Sequence[Sequence[Shape]]
    places: Sequence[int]
    # "natural", "long", or the call on which the first win comes.
    length: str | int
    # Must an order suit cards 1 to k for every k, or only all the cards together?
    any_count: bool = True


@dataclass(frozen=True)
class _Aim:
    """Who is meant to win a game. Standings explains `thirds` and `lucky`."""

    card: int
    # The items of its winning shape. The last of them is the winning call.
    items: list[int]
    thirds: list[list[int]]
    lucky: int


@dataclass(frozen=True)
class _Order:
    opening: list[int]
    ending: list[int]
    winners: list[list[int]]
    cost: int
    # The calls to blame for the worst kind of fault that it has.
    faulty: list[int]


def _bits(chosen: Iterable[bool]) -> int:
    return sum(1 << card for card, is_chosen in enumerate(chosen) if is_chosen)


class PrizePlanner:
    def __init__(
        self,
        cards: Sequence[Card],
        items: int,
        prizes: Prizes,
        chance: Chance,
        earlier_winners: Sequence[int] = (),
    ) -> None:
        self.cards = cards
        self.items = range(items)
        self.prizes = prizes
        self.chance = chance
        self.stages = [MarkedCards(cards, shapes, items) for shapes in prizes.stages]
        self.everyone = (1 << len(cards)) - 1
        self.practice = [0] * items
        self.first_prizes = [earlier_winners.count(card) for card in range(len(cards))]
        self.all_prizes = self.first_prizes.copy()
        # Each card's third, each third's cards, and how often it has taken each stage's places.
        parts = 3 if len(cards) >= _FOR_THIRDS else 1
        self.third_of = [card * parts // len(cards) for card in range(len(cards))]
        self.thirds = [_bits(third == part for third in self.third_of) for part in range(parts)]
        self.taken = [[[0] * parts for _ in range(places)] for places in prizes.places]
        # For each card that has won first, the latest order on which it did.
        self.orders: dict[int, _Order] = {}
        self.passed_over: set[int] = set()
        self.looks = 0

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
                self.taken[stage][place][self.third_of[card]] += 1
        for item in order.opening:
            self.practice[item] += 1
        *early, last = order.opening
        return [*self.chance.shuffled(early), last, *order.ending]

    def search(self) -> _Order | None:
        """Try the cards that have won least. When effort runs out, an earlier winner wins."""
        passes = 1 if self.orders else _FIRST_GAME
        self.looks = (_LOOKS + _LOOKS_FOR_AN_ITEM * len(self.items)) * passes
        queue = self.chance.shuffled(range(len(self.cards)))
        by_third = [self.taken[0][0][third] for third in self.third_of]
        queue.sort(key=lambda c: (self.first_prizes[c], by_third[c], self.all_prizes[c]))
        usual = sorted(self.all_prizes)[len(self.cards) // 4]
        lucky = _bits(won > usual for won in self.all_prizes)
        for card in queue * passes:
            if card in self.orders:
                return self.order_for(card, lucky) or self.orders[card]
            if self.looks > 0 and not (self.orders and card in self.passed_over):
                if order := self.order_for(card, lucky):
                    return order
                self.passed_over.add(card)
        return None

    def order_for(self, card: int, lucky: int) -> _Order | None:
        """An order without ties on which `card` wins first, if one is found."""
        first, chance, asked = self.stages[0], self.chance, self.prizes.length
        exact = isinstance(asked, int)
        length = asked if isinstance(asked, int) else first.random_length(chance)
        if asked == "long":
            length = max(length * 3 // 2, 30)
        for shape in chance.shuffled(first.shapes):
            items = chance.shuffled(held(self.cards[card], shape))
            marks = first.after(first.start, items[:-1])
            if (len(items) <= length or not exact) and self.wins_alone(card, marks, items[-1]):
                break
        else:
            return None
        thirds = [[self.third_due(taken) for taken in places] for places in self.taken]
        thirds[0][0] = self.everyone
        aim = _Aim(card, items, thirds, lucky & ~(1 << card))
        others = chance.shuffled(item for item in self.items if item not in items)
        if asked == "long":
            others.sort(key=self.practice.__getitem__)
        return self.improve(aim, others, max(length, len(items)), exact)

    def improve(self, aim: _Aim, others: list[int], length: int, exact: bool) -> _Order | None:
        chance, shortest = self.chance, len(aim.items)
        best = self.play(aim, others, length)
        idle = 0
        while best.cost and others and idle < (_SETTLE if best.cost < TIE else _GIVE_UP):
            shorten = not exact and idle >= _SHORTEN and best.cost >= FIRST_STAGE_TIE
            if shorten := shorten and length > shortest:
                length = min(length - 1, len(best.opening))
            elif self.looks <= 0:
                break
            others = best.opening[:-shortest] + best.ending
            here, there = chance.below(len(others)), chance.below(len(others))
            if best.faulty and chance.below(4):
                here = others.index(best.faulty[chance.below(len(best.faulty))])
            others[here], others[there] = others[there], others[here]
            order = self.play(aim, others, length)
            idle = 0 if shorten or order.cost < best.cost else idle + 1
            if shorten or order.cost <= best.cost:
                best = order
        return best if best.cost < TIE else None

    def third_due(self, taken: list[int]) -> int:
        """The cards of a third that has taken a place least often."""
        return self.thirds[min(self.chance.shuffled(range(len(taken))), key=taken.__getitem__)]

    def wins_alone(self, card: int, marks: Marks, last: int) -> bool:
        """Does this card, and no other, win on the call `last`, and is that the first win?"""
        first, bit = self.stages[0], 1 << card
        self.looks -= 2
        final = first.after(marks, [last])
        if first.winners(final) != bit or first.winners(marks, bit):
            return False
        return not any(stage.winners(final) for stage in self.stages[1:])

    def play(self, aim: _Aim, others: list[int], length: int) -> _Order:
        """Call `others` in order, but put each one off for as long as it would be a fault."""
        first, (*needed, last) = self.stages[0], aim.items
        marks = first.after(first.start, needed)
        spare: list[int] = []
        waiting = []
        for item in others:
            room = len(spare) + len(aim.items) < length
            if room and self.wins_alone(aim.card, trial := first.after(marks, [item]), last):
                marks = trial
                spare.append(item)
            else:
                waiting.append(item)
        opening = spare + aim.items
        if len(opening) < length:
            return _Order(opening, waiting, [], (length - len(opening)) * _MISSING_CALL, spare)

        standings = Standings(
            self.stages, aim.thirds, self.everyone, aim.lucky, self.prizes.any_count
        )
        marks = first.after(marks, [last])
        total, new = standings.judge(marks)
        standings.record(new)
        ending: list[int] = []
        tied: list[int] = []
        unfair: list[int] = []
        while standings.is_open():
            cost = _MISSING_CALL
            for item in waiting:
                price, cards = standings.judge(first.after(marks, [item]))
                if price < cost:
                    cost, new, call = price, cards, item
                if not cost:
                    break
            marks = first.after(marks, [call])
            standings.record(new)
            total += cost
            waiting.remove(call)
            ending.append(call)
            if cost:
                (tied if cost >= TIE else unfair).append(call)
        self.looks -= standings.looks
        return _Order(opening, ending + waiting, standings.winners, total, tied or unfair)
