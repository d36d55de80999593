"""Call orders with exactly one first winner among cards 1 to k, for every k.

The winner is drawn first, so every card is as likely as any other. The opening is a set
of calls that completes that card alone. After it, each call may complete at most one
card numbered below every winner so far, until card 1 has won. Places and exact lengths
are planned by prizes.py instead, and stages and `auto` patterns by even_games.py.
"""

from collections.abc import Sequence
from dataclasses import replace

from cardpress.game.card_sets import has_several
from cardpress.game.chance import Chance
from cardpress.game.even_games import even_calls
from cardpress.game.marking import MarkedCards, Marks, long_length, winning_calls
from cardpress.game.model import MOST_PLANNED, Batch, Game, Order, Stage
from cardpress.game.patterns import Card, Shape, held, pattern_name, shapes
from cardpress.game.prizes import has_prize_rules, prize_orders
from cardpress.game.stages import stage_packs
from cardpress.game.winners import FEW_CARDS, fewest_untied, is_uneven
from cardpress.packs.auto_pattern import is_auto
from cardpress.packs.model import Pack

# Tries with one winner, before another card is drawn.
_TRIES = 24
# A long game takes the longest of so many openings.
_OPENINGS_COMPARED = 6
# Effort is counted in checks for a winner, not in time, so every machine plans alike.
_MOST_CHECKS = 4_000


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
        # For each item, the games in which it was called before the first win.
        self.times_called = [0] * items
        self.yet_to_win: list[int] = []
        self.checks = 0
        self.games_planned = 0
        self.passed_over = 0
        # The id of a message, once it is known that no game can be planned.
        self.why_unplannable = ""
        if len(cards) > MOST_PLANNED:
            self.why_unplannable = "game-tie-too-many-cards"
        elif len(cards) > 1 and all(len(held(cards[0], shape)) == items for shape in winning):
            self.why_unplannable = "game-tie-needs-all"
        else:
            self.marked = MarkedCards(cards, winning, items)

    def next_game(self) -> tuple[list[int], str]:
        calls = None if self.why_unplannable else self.search()
        if calls:
            self.games_planned += 1
            return calls, ""
        why = self.why_unplannable or "game-tie-not-found"
        if not self.games_planned:
            self.why_unplannable = why
        return self.chance.shuffled(self.items), why

    def search(self) -> list[int] | None:
        """Try the cards that have not won yet, in random order, and then any card."""
        self.checks = 0
        # The first game decides whether there is a plan at all, so it gets more effort.
        most_checks = (_MOST_CHECKS + 30 * len(self.items)) * (1 if self.games_planned else 3)
        while self.checks < most_checks:
            self.yet_to_win = self.yet_to_win or self.chance.shuffled(range(len(self.cards)))
            winner = self.yet_to_win.pop()
            for attempt in range(_TRIES):
                tries = _OPENINGS_COMPARED if self.long and attempt < 2 else 1
                opening = max((self.opening(winner, attempt) for _ in range(tries)), key=len)
                if not opening:
                    break
                if (ending := self.ending(opening, winner)) is not None:
                    for item in opening:
                        self.times_called[item] += 1
                    return opening + ending
            self.passed_over += 1
        return None

    def winners(self, marks: Marks, among: int = -1) -> int:
        self.checks += 1
        return self.marked.winners(marks, among)

    def opening(self, winner: int, attempt: int) -> list[int]:
        """Calls that complete `winner`, on the last of them, and no other card; or none."""
        marked, chance, alone = self.marked, self.chance, 1 << winner
        items_by_shape = [held(self.cards[winner], shape) for shape in chance.shuffled(self.shapes)]
        if attempt == 0:
            items_by_shape.sort(key=lambda items: min(self.times_called[item] for item in items))
        for needed in items_by_shape:
            last, *calls = chance.shuffled(needed)
            before = marked.after(marked.start, calls)
            if not self.winners(before) and self.winners(marked.after(before, [last])) == alone:
                break
        else:
            return []

        length = marked.random_length(chance)
        if self.long:
            length = long_length(length)
        extra_items = chance.shuffled(item for item in self.items if item not in needed)
        if attempt < _TRIES // 4:
            extra_items.sort(key=self.times_called.__getitem__)
        for item in extra_items:
            if len(calls) + 1 >= length:
                break
            marks = marked.after(before, [item])
            if self.winners(marked.after(marks, [last])) == alone and not self.winners(
                marks, alone
            ):
                before = marks
                calls.append(item)
        # After many failures, a shorter opening leaves more calls for the ending to choose from.
        keep = max(len(needed) - 1, len(calls) - max(attempt - _TRIES // 2, 0))
        return [*chance.shuffled(calls[:keep]), last]

    def ending(self, opening: list[int], winner: int) -> list[int] | None:
        """The calls after the opening, with no tie for any number of cards in play; or None."""
        marks = self.marked.after(self.marked.start, opening)
        called = set(opening)
        rest = self.chance.shuffled(item for item in self.items if item not in called)
        calls = []
        lower_cards = (1 << winner) - 1
        while lower_cards:
            for item in rest:
                trial = self.marked.after(marks, [item])
                won = self.winners(trial, lower_cards)
                if not has_several(won):
                    break
            else:
                return None
            marks = trial
            rest.remove(item)
            calls.append(item)
            if won:
                lower_cards = won - 1
        return calls + rest
