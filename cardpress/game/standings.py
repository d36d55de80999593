"""Who has won what so far in a game that is being planned, and what a call would cost.

Sets of cards are those of card_sets.py. People print the results: never change them.
"""

from collections.abc import Sequence

from cardpress.game.card_sets import highest_index, nth_lowest
from cardpress.game.marking import MarkedCards, Marks

# Faults that cost less than a tie break no promise, and are only avoided if that is easy.
FIRST_STAGE_TIE_COST = 10**8
TIE_COST = 10**4
_STAGE_ORDER_COST = 8
_WRONG_THIRD_COST = 2
_REPEAT_WINNER_COST = 1


class Standings:
    def __init__(
        self,
        stages: Sequence[MarkedCards],
        thirds: Sequence[Sequence[int]],
        everyone: int,
        had_their_share: int,
    ) -> None:
        """`thirds` has the cards that should take each place of each stage."""
        self.stages = stages
        self.thirds = thirds
        self.had_their_share = had_their_share
        # For each stage: the cards that have won, and those for which a place is still open.
        self.won = [0] * len(stages)
        self.in_contention = [everyone] * len(stages)
        # For each stage, the cards (counted from 0) that take its places when all are in play.
        self.winners: list[list[int]] = [[] for _ in stages]
        self.checks = 0

    def is_open(self) -> bool:
        return any(cards & ~won for cards, won in zip(self.in_contention, self.won, strict=True))

    def cost_of_call(self, marks: Marks) -> tuple[int, list[int]]:
        """The cost of the call that gives these marks, and its new winners in each stage."""
        cost = in_earlier_stage = 0
        new_winners = []
        for index, stage in enumerate(self.stages):
            could_win = self.in_contention[index] & ~self.won[index]
            self.checks += bool(could_win)
            cards = could_win and stage.winners(marks, could_win)
            if cards:
                cost += (cards.bit_count() - 1) * (TIE_COST if index else FIRST_STAGE_TIE_COST)
                cost += _STAGE_ORDER_COST if cards & in_earlier_stage else 0
                cost += self.unfairness(index, cards, could_win)
            in_earlier_stage = self.in_contention[index] if could_win else 0
            new_winners.append(cards)
        return cost, new_winners

    def unfairness(self, stage: int, cards: int, could_win: int) -> int:
        """The cost of giving a prize to `cards`, where others that `could_win` are owed one."""
        place = self.won[stage].bit_count()
        if place >= len(self.thirds[stage]):
            return 0
        third = could_win & self.thirds[stage][place] or could_win
        if cards & ~third:
            return _WRONG_THIRD_COST
        preferred = third & ~self.had_their_share or third
        return _REPEAT_WINNER_COST if cards & ~preferred else 0

    def record(self, new_winners: list[int]) -> None:
        for stage, cards in enumerate(new_winners):
            if not cards:
                continue
            places = len(self.thirds[stage])
            if self.won[stage].bit_count() < places:
                self.winners[stage].append(highest_index(cards))
                self.had_their_share |= cards
            self.won[stage] |= cards
            if last_placed := nth_lowest(self.won[stage], places):
                # Only a lower number can still take a place, in a class too small for this card.
                self.in_contention[stage] = last_placed - 1
