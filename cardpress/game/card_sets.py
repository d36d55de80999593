"""Sets of cards as whole numbers, so that the planners can check every card at once.

Bit i stands for the card at index i, which is printed as card i + 1. Twin: js/card-sets.js.
"""

from collections.abc import Iterable

# Fewer cards than this are not split into thirds, which could differ too much in size.
FEWEST_FOR_THIRDS = 12


def set_of(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


def highest_index(cards: int) -> int:
    return cards.bit_length() - 1


def has_several(cards: int) -> bool:
    return cards & (cards - 1) != 0


def nth_lowest(cards: int, n: int) -> int:
    """The set of only that card, counted from 1. Empty if there are fewer."""
    for _ in range(n - 1):
        cards &= cards - 1
    return cards & -cards


def thirds_of(cards: int) -> list[int]:
    """For each of so many cards, 0, 1 or 2: whether its number is low, middle or high."""
    parts = 3 if cards >= FEWEST_FOR_THIRDS else 1
    return [card * parts // cards for card in range(cards)]
