"""`pattern: auto`: the easiest pattern that gives a class a game of a good length.

The choice is estimated from the grid and the length of the list. It does not depend on the seed,
since cards show their pattern and are used for years. See docs/reference/fairness.md.
"""

from collections.abc import Collection
from math import prod

from cardpress.packs.model import Pack, Pattern

AUTO = Pattern("auto")
RULES = {
    # A game is long enough with so many calls, or this share of the list.
    "enough_calls": 10,
    "enough_percent": 60,
    # A line that is won sooner than this is no game.
    "fewest_calls": 6,
    # Every class gets the pattern that suits this many cards.
    "class_size": 36,
    # A hall's quick lines are no fault of its list, so no more cards than this are counted.
    "most_cards": 1000,
}
# By the items in a line: how many such lines a `long` game can step around.
AVOIDABLE = {2: 7.0, 3: 4.6, 4: 2.7, 5: 1.5, 6: 1.0, 7: 1.0}


def enough_calls(items: int) -> int:
    return min(RULES["enough_calls"], -(-items * RULES["enough_percent"] // 100))


def is_auto(pack: Pack) -> bool:
    """Is the pack played for the pattern that `auto` chose?"""
    bingo = pack.bingo
    return bingo.auto_pattern == bingo.pattern.name and not bingo.stages


def settle_pattern(pack: Pack, given: Collection[str], short_list: bool) -> Pack:
    """The pack with `auto` chosen, where it asks for that or a line would be no game."""
    named = "pattern" in given or bool(pack.bingo.stages)
    is_called = pack.caller and not pack.traits.patterns
    needs_auto = not named and is_called and (short_list or _too_quick(pack))
    if pack.bingo.pattern != AUTO and not needs_auto:
        return pack
    chosen = with_auto_pattern(pack)
    return chosen if "length" in given else chosen.with_bingo(length="long")


def with_auto_pattern(pack: Pack) -> Pack:
    name = _choose(pack)
    return pack.with_bingo(pattern=Pattern(name), stages=(), auto_pattern=name)


def for_everyone_wins(pack: Pack) -> Pack:
    """Everyone-wins games are long whatever the pattern, so `auto` is a line if there is room."""
    has_room = min(pack.bingo.rows, pack.bingo.columns) >= 3
    return pack.with_bingo(pattern=Pattern()) if is_auto(pack) and has_room else pack


def _too_quick(pack: Pack) -> bool:
    """Would a game for one line be over in under six calls?"""
    bingo = pack.bingo
    if isinstance(bingo.length, int):
        return False
    is_long = bingo.length == "long" and not bingo.random_draw
    complete = sum(
        _chance_called(size, RULES["fewest_calls"], pack) / (AVOIDABLE[size] if is_long else 1)
        for size in _line_sizes(pack)
    )
    return complete * min(pack.cards, RULES["most_cards"]) > 1


def _choose(pack: Pack) -> str:
    items = pack.pick or len(pack.items)
    if pack.traits.patterns or not pack.caller:
        return "line"
    cards = min(max(pack.cards, RULES["class_size"]), RULES["most_cards"])
    # The lines that a random draw would complete, over all cards, by the end of a good game.
    lines = cards * sum(
        _chance_called(size, enough_calls(items), pack) for size in _line_sizes(pack)
    )
    if lines <= items / 4:
        return "line"
    # Cards that lack one item at most would finish a blackout together.
    return "two-lines" if lines <= items * 1.1 or 8 <= items - 1 <= pack.squares else "blackout"


def _line_sizes(pack: Pack) -> list[int]:
    """The number of items in each row, column and diagonal."""
    bingo = pack.bingo
    rows, columns, free = bingo.rows, bingo.columns, bingo.free is not None
    across = [columns - free] + [columns] * (rows - 1)
    down = [rows - free] + [rows] * (columns - 1)
    return across + down + [rows - free] * (2 if rows == columns else 0)


def _chance_called(size: int, calls: int, pack: Pack) -> float:
    """That `size` particular items all come within so many calls."""
    items = pack.pick or len(pack.items)
    return prod((max(calls - index, 0) / max(items - index, 1) for index in range(size)), start=1.0)
