"""90-ball tickets, dealt in strips of six that hold 1 to 90 once."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, count
from math import comb

from cardpress.game.chance import Chance
from cardpress.game.ledger import SAME_CARD, DealtCards
from cardpress.game.patterns import Card
from cardpress.packs.model import Pack

# As item indexes, one below the numbers: 1-9, 10-19 ... 70-79, 80-90.
COLUMNS = [range(9), *(range(start, start + 10) for start in range(9, 79, 10)), range(79, 90)]
_TRIES = 40


def deal_tickets(pack: Pack, chance: Chance) -> Iterator[Card]:
    dealt = DealtCards(pack)
    while True:
        for attempt in count(1):
            strip = _strip(chance)
            faults = [dealt.faults(ticket) for ticket in strip]
            # After many tries, anything but a duplicate will do.
            if max(faults) < (SAME_CARD if attempt >= _TRIES else 1):
                break
        for ticket, fault in zip(strip, faults, strict=True):
            dealt.record(ticket, fault)
            yield ticket


def _strip(chance: Chance) -> list[Card]:
    while (counts := _column_counts(chance)) is None:
        pass
    undealt = [chance.shuffled(column) for column in COLUMNS]
    strip = []
    for ticket in counts:
        cells: list[int | None] = [None] * 27
        room = [5, 5, 5]
        for column in chance.shuffled(range(9)):
            # Filling the emptiest rows first always ends with five in each.
            rows = sorted(chance.shuffled(range(3)), key=lambda row: -room[row])[: ticket[column]]
            numbers = sorted(undealt[column].pop() for _ in rows)
            for row, number in zip(sorted(rows), numbers, strict=True):
                cells[row * 9 + column] = number
                room[row] -= 1
        strip.append(tuple(cells))
    return strip


def _column_counts(chance: Chance) -> list[list[int]] | None:
    """How many numbers each ticket takes from each column, or None at a dead end."""
    counts = [[1] * 9 for _ in range(6)]
    room = [6] * 6
    for column in chance.shuffled(range(9)):
        for _ in range(len(COLUMNS[column]) - 6):
            weighted_tickets = [
                t for t in range(6) if counts[t][column] < 3 for _ in range(room[t])
            ]
            if not weighted_tickets:
                return None
            ticket = weighted_tickets[chance.below(len(weighted_tickets))]
            counts[ticket][column] += 1
            room[ticket] -= 1
    return counts


@cache
def count_tickets() -> tuple[int, int]:
    """How many different tickets exist, and how many different sets of fifteen numbers."""
    layouts = Counter({(0, 0, 0): 1})
    item_sets = Counter({0: 1})
    for column in COLUMNS:
        by_rows: Counter[tuple[int, int, int]] = Counter()
        by_total: Counter[int] = Counter()
        for taken in (1, 2, 3):
            ways = comb(len(column), taken)
            for total, sets in item_sets.items():
                by_total[total + taken] += sets * ways
            for rows in combinations(range(3), taken):
                for (a, b, c), cards in layouts.items():
                    by_rows[a + (0 in rows), b + (1 in rows), c + (2 in rows)] += cards * ways
        layouts, item_sets = by_rows, by_total
    return layouts[5, 5, 5], item_sets[15]
