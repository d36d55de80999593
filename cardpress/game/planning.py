"""Call orders with exactly one first winner among cards 1 to k, for every k.

The winner is drawn first, so every card is as likely as any other. The opening is a set
of calls that completes that card alone. After it, each call may complete at most one
card numbered below every winner so far, until card 1 has won. Places and exact lengths
are planned by prizes.py instead, and stages and `auto` patterns by even_games.py.
"""

from collections.abc import Sequence
from dataclasses import replace

from cardpress.game.chance import Chance
from cardpress.game.even_games import even_calls
from cardpress.game.marking import MarkedCards, Marks, winning_calls
from cardpress.game.model import MOST_PLANNED, Batch, Game, Order, Stage
from cardpress.game.patterns import Card, Shape, held, pattern_name, shapes
from cardpress.game.prizes import has_prize_rules, prize_orders
from cardpress.game.stages import stage_packs
from cardpress.game.winners import FEW_CARDS, fewest_untied, is_uneven
from cardpress.packs.auto_pattern import is_auto
from cardpress.packs.model import Pack

_TRIES = 24
_LONG_TRIES = 6
# Effort is counted in looks at the cards, not in time, so every machine plans alike.
_LOOKS = 4_000


def plan(batch: Batch) -> list[Game]:
    """The batch's `pack.bingo.games` games, or one where everyone wins.

    There are none without a caller, and none for a random draw: an order that follows from the
    seed could be worked out by anyone who holds a card.
    """
    pack = batch.pack
    bingo = pack.bingo
    everyone_wins = batch.everyone_wins_calls
    if not pack.caller or not bingo.games or (bingo.random_draw and not everyone_wins):
        return []
    if everyone_wins:
        return [_game(pack.with_bingo(stages=(), places=1), batch.cards, Order(everyone_wins))]
    if len(bingo.stages) > 1 and bingo.places > 1:
        # For so many prizes, the planner of prizes.py more often suits every class size.
        games = usual_games(batch)
        return (_even_games(batch) or games) if is_uneven(games) else games
    even = _even_games(batch) if is_auto(pack) or len(bingo.stages) > 1 else []
    return even or usual_games(batch)


def _chance(batch: Batch, length: str | int) -> Chance:
    return Chance(f"games\n{batch.code}\n{batch.seed}\n{length}")


def _game(pack: Pack, cards: Sequence[Card], order: Order) -> Game:
    stages = tuple(
        Stage(pattern_name(stage), tuple(winning_calls(cards, shapes(stage), order.calls)))
        for stage in stage_packs(pack)
    )
    return Game(
        stages[0].pattern,
        tuple(order.calls),
        stages[0].wins,
        order.tie_reason,
        stages if pack.bingo.stages else (),
        pack.bingo.places,
        order.passed_over,
    )


def _even_games(batch: Batch) -> list[Game]:
    """Empty where even_games.py finds none."""
    games = []
    for calls in even_calls(batch.pack, batch.cards, _chance(batch, "even")) or []:
        game = _game(batch.pack, batch.cards, Order(calls))
        if (fewest := fewest_untied(game)) > 1:
            game = replace(game, tie_reason=FEW_CARDS, fewest_cards=fewest)
        games.append(game)
    return games


def usual_games(batch: Batch) -> list[Game]:
    """Planned one after another. Kits with a version 2 key have these lists for stages too."""
    pack, cards = batch.pack, batch.cards
    bingo = pack.bingo
    if has_prize_rules(pack) and len(cards) <= MOST_PLANNED:
        orders = prize_orders(pack, cards, lambda length: _chance(batch, length))
    else:
        chance, long = _chance(batch, bingo.length), bingo.length == "long"
        planner = _Planner(cards, shapes(pack), len(pack.items), long, chance)
        orders = [Order(*planner.next_game(), planner.passed_over) for _ in range(bingo.games)]
    return [_game(pack, cards, order) for order in orders]


class _Planner:
    def __init__(
        self, cards: Sequence[Card], winning: list[Shape], items: int, long: bool, chance: Chance
    ) -> None:
        self.cards = cards
        self.shapes = winning
        self.items = range(items)
        self.long = long
        self.chance = chance
        self.practice = [0] * items
        self.waiting: list[int] = []
        self.looks = 0
        self.planned = 0
        self.passed_over = 0
        self.obstacle = self.find_obstacle()
        if not self.obstacle:
            self.marked = MarkedCards(cards, winning, items)

    def find_obstacle(self) -> str:
        """Why no game can be planned, as the id of a message; or nothing."""
        if len(self.cards) > MOST_PLANNED:
            return "game-tie-too-many-cards"
        needed = [len(held(self.cards[0], shape)) for shape in self.shapes]
        if len(self.cards) > 1 and min(needed) == len(self.items):
            return "game-tie-needs-all"
        return ""

    def next_game(self) -> tuple[list[int], str]:
        calls = None if self.obstacle else self.search()
        if calls:
            self.planned += 1
            return calls, ""
        why = self.obstacle or "game-tie-not-found"
        if not self.planned:
            self.obstacle = why
        return self.chance.shuffled(self.items), why

    def search(self) -> list[int] | None:
        """Try the cards that have not won yet, in random order, and then any card."""
        self.looks = 0
        while self.looks < (_LOOKS + 30 * len(self.items)) * (1 if self.planned else 3):
            self.waiting = self.waiting or self.chance.shuffled(range(len(self.cards)))
            winner = self.waiting.pop()
            for attempt in range(_TRIES):
                tries = _LONG_TRIES if self.long and attempt < 2 else 1
                opening = max((self.opening(winner, attempt) for _ in range(tries)), key=len)
                if not opening:
                    break
                if (ending := self.ending(opening, winner)) is not None:
                    for item in opening:
                        self.practice[item] += 1
                    return opening + ending
            self.passed_over += 1
        return None

    def winners(self, marks: Marks, among: int = -1) -> int:
        self.looks += 1
        return self.marked.winners(marks, among)

    def opening(self, winner: int, attempt: int) -> list[int]:
        """Calls that complete `winner`, on the last of them, and no other card; or none."""
        marked, chance, bit = self.marked, self.chance, 1 << winner
        options = [held(self.cards[winner], shape) for shape in chance.shuffled(self.shapes)]
        if attempt == 0:
            options.sort(key=lambda items: min(self.practice[item] for item in items))
        for option in options:
            last, *calls = chance.shuffled(option)
            before = marked.after(marked.start, calls)
            if not self.winners(before) and self.winners(marked.after(before, [last])) == bit:
                break
        else:
            return []

        length = marked.random_length(chance)
        if self.long:
            length = max(length * 3 // 2, 30)
        spare = chance.shuffled(item for item in self.items if item not in option)
        if attempt < _TRIES // 4:
            spare.sort(key=self.practice.__getitem__)
        for item in spare:
            if len(calls) + 1 >= length:
                break
            marks = marked.after(before, [item])
            if self.winners(marked.after(marks, [last])) == bit and not self.winners(marks, bit):
                before = marks
                calls.append(item)
        # After many dead ends, a shorter opening leaves more room for the ending.
        keep = max(len(option) - 1, len(calls) - max(attempt - _TRIES // 2, 0))
        return [*chance.shuffled(calls[:keep]), last]

    def ending(self, opening: list[int], winner: int) -> list[int] | None:
        marks = self.marked.after(self.marked.start, opening)
        called = set(opening)
        rest = self.chance.shuffled(item for item in self.items if item not in called)
        calls = []
        lower = (1 << winner) - 1
        while lower:
            for item in rest:
                trial = self.marked.after(marks, [item])
                won = self.winners(trial, lower)
                if won & (won - 1) == 0:
                    break
            else:
                return None
            marks = trial
            rest.remove(item)
            calls.append(item)
            if won:
                lower = won - 1
        return calls + rest
