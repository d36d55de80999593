"""Plans a whole kit to share prizes and practice out evenly. See docs/reference/fairness.md.

In a set of cards, bit i stands for card i + 1. People print the results: never change them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardpress.game.backward_search import BackwardSearch, Found, Wanted, Ways
from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards
from cardpress.game.patterns import Card
from cardpress.game.stages import stage_shapes
from cardpress.packs.auto_pattern import enough_calls, is_auto
from cardpress.packs.model import Pack

# Larger games are slow to search, and have so many plans that the other planners are even.
_MOST_ITEMS = 120
_MOST_WAYS = 12_000
# The calls that one search may try. A quarter of that is spent on wishes that are no promise.
_TRIES = 16_000
# The best of so many games is played.
_CHOICES = 6
# Fewer cards than this are not split into thirds, which could differ too much in size.
_FOR_THIRDS = 12


class _Terms(NamedTuple):
    # No prize is tied with this many cards in play, or more.
    fewest_cards: int
    # Whether an `auto` game must last its usual number of calls.
    full_length: bool
    # Whether a card may be one prize ahead of its turn.
    repeats: bool


def _terms_in_turn(pack: Pack, cards: int) -> list[_Terms]:
    """What is asked of a game. When none can be found, the next terms hold from there on."""
    if pack.bingo.places > 1:
        terms = [(1, True, False), (1, False, True), (8, False, True), (cards, False, True)]
    else:
        terms = [(fewest, True, False) for fewest in (1, 4, 8) if is_auto(pack)]
        terms += [(fewest, False, False) for fewest in (1, 4, 8, 16, 24, cards)]
        terms += [(1, False, True), (cards, False, True)]
    return list(dict.fromkeys(_Terms(min(fewest, cards), *rest) for fewest, *rest in terms))


def even_calls(pack: Pack, cards: Sequence[Card], chance: Chance) -> list[list[int]] | None:
    """The calls of `pack.bingo.games` games, or None if these cards cannot be planned this way."""
    if len(pack.items) > _MOST_ITEMS or len(cards) * len(stage_shapes(pack)[0]) > _MOST_WAYS:
        return None
    planner = _EvenPlanner(pack, cards, chance)
    terms = _terms_in_turn(pack, len(cards))
    games: list[list[int]] = []
    while terms and len(games) < pack.bingo.games:
        if calls := planner.next_game(terms[0]):
            games.append(calls)
        else:
            del terms[0]
    return games if terms else None


class _EvenPlanner:
    def __init__(self, pack: Pack, cards: Sequence[Card], chance: Chance) -> None:
        shapes, items = stage_shapes(pack), len(pack.items)
        self.pack = pack
        self.chance = chance
        self.cards = range(len(cards))
        self.stages = [Ways(cards, some, items) for some in shapes]
        self.first_stage = MarkedCards(cards, shapes[0], items)
        self.practice = [0] * items
        self.parts = 3 if len(cards) >= _FOR_THIRDS else 1
        self.third_of = [card * self.parts // len(cards) for card in self.cards]
        places = min(pack.bingo.places, len(cards))
        self.prizes = places * len(shapes)
        # For each stage and place, the cards (counted from 0) that have taken it.
        self.takers: list[list[list[int]]] = [[[] for _ in range(places)] for _ in shapes]
        self.totals = [0] * len(cards)

    def next_game(self, terms: _Terms) -> list[int] | None:
        length = self.length(terms)
        found = self.best(terms, length, True) or self.best(terms, length, False)
        if not found:
            return None
        for places, winners in zip(self.takers, found.winners, strict=True):
            for takers, winner in zip(places, winners, strict=True):
                takers.append(winner.bit_length() - 1)
                self.totals[takers[-1]] += 1
        for item in found.opening:
            self.practice[item] += 1
        *early, last = found.opening
        return [*self.chance.shuffled(early), last, *found.ending]

    def length(self, terms: _Terms) -> range:
        """The calls on which the first win may come."""
        pack, items = self.pack, len(self.practice)
        if isinstance(pack.bingo.length, int):
            return range(pack.bingo.length, pack.bingo.length + 1)
        drawn = self.first_stage.random_length(self.chance)
        if pack.bingo.length == "natural":
            return range(drawn * 3 // 4, drawn + 1)
        shortest = enough_calls(items) if is_auto(pack) and terms.full_length else 0
        return range(shortest, max(drawn * 3 // 2, 30) + 1)

    def due(self, takers: list[int], repeats: bool, in_turn: bool, rank: int) -> int:
        """The cards that may take a prize, if `rank` others in this game are given out before it.

        `in_turn` asks for more than is promised: a card that has fallen behind the others, or else
        one in the third that has taken the prize least.
        """
        games, totals = self.pack.bingo.games, sorted(self.totals)
        # So many prizes may a card have had, for enough cards to be left for one game.
        level = totals[min(self.prizes, len(totals)) - 1] + repeats
        taken = [sum(self.third_of[card] == part for card in takers) for part in range(self.parts)]
        most = max(games // 2, -(-games // self.parts))
        if in_turn and totals[rank % len(totals)] < level - repeats:
            level = totals[rank % len(totals)]
        elif in_turn:
            most = min(taken) + 1
        return sum(
            1 << card
            for card in self.cards
            if taken[self.third_of[card]] < most
            and self.totals[card] <= level
            and takers.count(card) <= len(takers) // len(self.cards) + repeats
        )

    def best(self, terms: _Terms, length: range, in_turn: bool) -> Found | None:
        """Of a few games, the one that calls the least practiced items before its first win."""
        ranks = iter(self.chance.shuffled(range(self.prizes)))
        due = [
            [self.due(takers, terms.repeats, in_turn, next(ranks)) for takers in stage]
            for stage in self.takers
        ]
        wanted = Wanted(due, terms.fewest_cards, length, len(self.cards) < self.prizes)
        search = BackwardSearch(self.stages, self.practice, wanted, self.chance)
        games: list[Found] = []
        while len(games) < _CHOICES and (
            found := search.run(_TRIES // 4 if games or in_turn else _TRIES)
        ):
            games.append(found)
        # An item counts against a game if it is over half a game ahead of the average item.
        items, total = len(self.practice), sum(self.practice)
        costs = [(2 * times - 1) * items - 2 * total for times in self.practice]
        return min(games, key=lambda game: sum(costs[item] for item in game.opening), default=None)
