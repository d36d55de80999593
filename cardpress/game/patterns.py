"""Winning patterns. A shape is a tuple of squares, numbered row by row from 0."""

from itertools import combinations

from cardpress.packs.declare.pattern_rules import RULES
from cardpress.packs.keys import either
from cardpress.packs.model import Pack
from cardpress.problems import Refusal, quoted

Shape = tuple[int, ...]
# Item indexes row by row; None is a free or blank square.
Card = tuple[int | None, ...]


def pattern_name(pack: Pack) -> str:
    return pack.traits.patterns.get(pack.bingo.pattern.name, pack.bingo.pattern.name)


def lines(pack: Pack) -> list[Shape]:
    """Rows, then columns where they win, then the diagonals of a square grid."""
    bingo = pack.bingo
    width, size = bingo.columns, bingo.rows * bingo.columns
    found = [tuple(range(start, start + width)) for start in range(0, size, width)]
    if pack.traits.columns_win:
        found += [tuple(range(start, size, width)) for start in range(width)]
    if bingo.rows == width:
        found += [tuple(range(0, size, width + 1)), tuple(range(width - 1, size - 1, width - 1))]
    return found


def shapes(pack: Pack) -> list[Shape]:
    """Every set of squares that wins."""
    bingo = pack.bingo
    name = bingo.pattern.name
    if (only := pack.traits.patterns) and (bingo.pattern.shapes or name not in only):
        raise _refuse(pack, f"{pack.kind} are played for lines. Use {either(only.values())}.")
    if bingo.pattern.shapes:
        return [_drawn(pack, rows) for rows in bingo.pattern.shapes]
    if name == "x" and bingo.rows != bingo.columns:
        raise _refuse(pack, "an X needs diagonals. Use a square grid or another pattern.")
    rule = RULES[name]
    if rule.drawings:
        grids = [f"{len(rows)}x{len(rows[0])}" for rows in rule.drawings]
        if (grid := f"{bingo.rows}x{bingo.columns}") not in grids:
            suits = either(sorted(set(grids)))
            raise _refuse(pack, f"{name} is drawn for {suits}. Use that grid or another pattern.")
        drawings = zip(rule.drawings, grids, strict=True)
        return [_drawn(pack, rows) for rows, size in drawings if size == grid]
    if rule.lines:
        return [tuple(sorted(set().union(*some))) for some in combinations(lines(pack), rule.lines)]
    return [
        tuple(
            square
            for square in range(bingo.rows * bingo.columns)
            if any(_on_stroke(pack, square)[stroke] for stroke in rule.strokes)
        )
    ]


def _on_stroke(pack: Pack, square: int) -> dict[str, bool]:
    bingo = pack.bingo
    row, column = divmod(square, bingo.columns)
    last_row, last_column = bingo.rows - 1, bingo.columns - 1
    return {
        "all": True,
        "top": row == 0,
        "bottom": row == last_row,
        "left": column == 0,
        "right": column == last_column,
        "middle": abs(2 * column - last_column) <= 1,
        "falling": row == column,
        "rising": row + column == last_column,
        "corners": row in (0, last_row) and column in (0, last_column),
    }


def _drawn(pack: Pack, rows: tuple[str, ...]) -> Shape:
    bingo = pack.bingo
    shape = tuple(square for square, mark in enumerate("".join(rows)) if mark == "x")
    fits = len(rows) == bingo.rows and all(len(row) == bingo.columns for row in rows)
    if not fits or not set(shape) - {bingo.free_square}:
        raise _refuse(
            pack,
            f"the shape {quoted(' '.join(rows))} does not suit the grid. Draw {bingo.rows} rows of "
            f'{bingo.columns}, with an "x" on a square that is not free.',
        )
    return shape


def _refuse(pack: Pack, message: str) -> Refusal:
    return Refusal(pack.problem("pattern", message))


def held(card: Card, shape: Shape) -> list[int]:
    """The items that a card has on these squares."""
    return [item for square in shape if (item := card[square]) is not None]
