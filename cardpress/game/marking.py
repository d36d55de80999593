"""Marks every card at once. Its sets of cards are those of card_sets.py."""

from collections.abc import Iterable, Sequence

from cardpress.game.chance import Chance
from cardpress.game.patterns import Card, Shape

# For each square, the cards on which it is covered.
Marks = list[int]


class MarkedCards:
    def __init__(self, cards: Sequence[Card], shapes: Sequence[Shape], items: int) -> None:
        self.shapes = shapes
        # Free and blank squares are covered before any call.
        self.start: Marks = [0] * len(cards[0])
        # For each item and each square, the cards that have it there.
        self.holders: list[dict[int, int]] = [{} for _ in range(items)]
        for index, card in enumerate(cards):
            bit = 1 << index
            for square, item in enumerate(card):
                if item is None:
                    self.start[square] |= bit
                else:
                    self.holders[item][square] = self.holders[item].get(square, 0) | bit

    def after(self, marks: Marks, items: Iterable[int]) -> Marks:
        marks = marks.copy()
        for item in items:
            for square, cards in self.holders[item].items():
                marks[square] |= cards
        return marks

    def winners(self, marks: Marks, among: int = -1) -> int:
        """The cards with a whole shape covered. -1 is the set of all cards."""
        won = 0
        for shape in self.shapes:
            cards = among
            for square in shape:
                cards &= marks[square]
                if not cards:
                    break
            won |= cards
        return won

    def random_length(self, chance: Chance) -> int:
        """How many calls one random draw takes to find a winner."""
        marks = self.start
        for length, item in enumerate(chance.shuffled(range(len(self.holders))), 1):
            marks = self.after(marks, [item])
            if self.winners(marks):
                return length
        return len(self.holders)


def long_length(random_length: int) -> int:
    """How many calls a long game aims for, where a random draw took so many."""
    return max(random_length * 3 // 2, 30)


def winning_calls(
    cards: Sequence[Card], shapes: Sequence[Shape], calls: Sequence[int]
) -> list[int]:
    """For each card, the call (counted from 1) that completes a shape."""
    call_number: dict[int | None, int] = {item: number for number, item in enumerate(calls, 1)}
    call_number[None] = 0
    wins = []
    for card in cards:
        call_at = [call_number[item] for item in card].__getitem__
        wins.append(min([max(map(call_at, shape)) for shape in shapes]))
    return wins
