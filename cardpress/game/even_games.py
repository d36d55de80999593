"""Plans a whole kit to share prizes and calls out evenly. See docs/reference/fairness.md.

Sets of cards are those of card_sets.py. People print the results: never change them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardpress.game.backward_search import BackwardSearch, FoundGame, Goal, WaysToWin
from cardpress.game.card_sets import highest_index, set_of, thirds_of
from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards, long_length
from cardpress.game.patterns import Card
from cardpress.game.stages import stage_shapes
from cardpress.packs.auto_pattern import enough_calls, is_auto
from cardpress.packs.model import Pack

# Larger games are slow to search, and have so many plans that the other planners are even.
_MOST_ITEMS = 120
_MOST_WAYS = 12_000
# The calls that one search may try. A strict search, or one for a further game, gets a quarter.
_MOST_TRIES = 16_000
# The best of so many games is played.
_GAMES_COMPARED = 6


class _Rules(NamedTuple):
    # No prize is tied with this many cards in play, or more.
    fewest_cards: int
    # Whether an `auto` game must last its usual number of calls.
    full_length: bool
    # Whether a card may win again while another has not yet won as often.
    may_repeat: bool


def _rules_by_preference(pack: Pack, cards: int) -> list[_Rules]:
    """What is asked of a game. When none can be found, the next rules hold from there on."""
    if pack.bingo.places > 1:
        rules = [(1, True, False), (1, False, True), (8, False, True), (cards, False, True)]
    else:
        rules = [(fewest, True, False) for fewest in (1, 4, 8) if is_auto(pack)]
        rules += [(fewest, False, False) for fewest in (1, 4, 8, 16, 24, cards)]
        rules += [(1, False, True), (cards, False, True)]
    return list(dict.fromkeys(_Rules(min(fewest, cards), *rest) for fewest, *rest in rules))


def even_calls(pack: Pack, cards: Sequence[Card], chance: Chance) -> list[list[int]] | None:
    """The calls of `pack.bingo.games` games, or None if these cards cannot be planned this way."""
    if len(pack.items) > _MOST_ITEMS or len(cards) * len(stage_shapes(pack)[0]) > _MOST_WAYS:
        return None
    planner = _EvenPlanner(pack, cards, chance)
    rules = _rules_by_preference(pack, len(cards))
    games: list[list[int]] = []
    while rules and len(games) < pack.bingo.games:
        if calls := planner.next_game(rules[0]):
            games.append(calls)
        else:
            del rules[0]
    return games if rules else None


class _EvenPlanner:
    def __init__(self, pack: Pack, cards: Sequence[Card], chance: Chance) -> None:
        shapes, items = stage_shapes(pack), len(pack.items)
        self.pack = pack
        self.chance = chance
        self.cards = range(len(cards))
        self.stages = [WaysToWin(cards, some, items) for some in shapes]
        self.first_stage = MarkedCards(cards, shapes[0], items)
        self.times_called = [0] * items
        self.third_of = thirds_of(len(cards))
        self.parts = self.third_of[-1] + 1
        places = min(pack.bingo.places, len(cards))
        self.prizes = places * len(shapes)
        # For each stage and place, the cards (counted from 0) that have taken it.
        self.past_winners: list[list[list[int]]] = [[[] for _ in range(places)] for _ in shapes]
        self.prizes_won = [0] * len(cards)

    def next_game(self, rules: _Rules) -> list[int] | None:
        length = self.allowed_lengths(rules)
        found = self.best_game(rules, length, strict=True) or self.best_game(rules, length)
        if not found:
            return None
        for places, winners in zip(self.past_winners, found.winners, strict=True):
            for past_winners, winner in zip(places, winners, strict=True):
                past_winners.append(highest_index(winner))
                self.prizes_won[past_winners[-1]] += 1
        for item in found.opening:
            self.times_called[item] += 1
        *early, last = found.opening
        return [*self.chance.shuffled(early), last, *found.ending]

    def allowed_lengths(self, rules: _Rules) -> range:
        """The calls on which the first win may come."""
        pack, items = self.pack, len(self.times_called)
        if isinstance(pack.bingo.length, int):
            return range(pack.bingo.length, pack.bingo.length + 1)
        drawn = self.first_stage.random_length(self.chance)
        if pack.bingo.length == "natural":
            return range(drawn * 3 // 4, drawn + 1)
        shortest = enough_calls(items) if is_auto(pack) and rules.full_length else 0
        return range(shortest, long_length(drawn) + 1)

    def eligible(self, past_winners: list[int], may_repeat: bool, strict: bool, rank: int) -> int:
        """The cards that may take a prize, if `rank` others in this game are given out before it.

        `strict` asks for more than is promised: a card that has fallen behind the others, or else
        one in the third that has taken the prize least.
        """
        games, ranked = self.pack.bingo.games, sorted(self.prizes_won)
        # The lowest limit on earlier prizes that leaves enough cards for one game.
        most_prizes = ranked[min(self.prizes, len(ranked)) - 1] + may_repeat
        wins_by_third = [
            sum(self.third_of[card] == part for card in past_winners) for part in range(self.parts)
        ]
        third_limit = max(games // 2, -(-games // self.parts))
        if strict and ranked[rank % len(ranked)] < most_prizes - may_repeat:
            most_prizes = ranked[rank % len(ranked)]
        elif strict:
            third_limit = min(wins_by_third) + 1
        return set_of(
            card
            for card in self.cards
            if wins_by_third[self.third_of[card]] < third_limit
            and self.prizes_won[card] <= most_prizes
            and past_winners.count(card) <= len(past_winners) // len(self.cards) + may_repeat
        )

    def best_game(self, rules: _Rules, length: range, strict: bool = False) -> FoundGame | None:
        """Of a few games, the one that calls the least called items before its first win."""
        ranks = iter(self.chance.shuffled(range(self.prizes)))
        eligible = [
            [self.eligible(past, rules.may_repeat, strict, next(ranks)) for past in stage]
            for stage in self.past_winners
        ]
        goal = Goal(eligible, rules.fewest_cards, length, len(self.cards) < self.prizes)
        search = BackwardSearch(self.stages, self.times_called, goal, self.chance)
        games: list[FoundGame] = []
        while len(games) < _GAMES_COMPARED and (
            found := search.run(_MOST_TRIES // 4 if games or strict else _MOST_TRIES)
        ):
            games.append(found)
        # An item counts against a game if it is over half a game ahead of the average item.
        items, total = len(self.times_called), sum(self.times_called)
        costs = [(2 * times - 1) * items - 2 * total for times in self.times_called]
        return min(games, key=lambda game: sum(costs[item] for item in game.opening), default=None)
