"""Chooses a pack's grid, free square and header, and checks that the items fill them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardpress.packs.contents import Contents, Traits
from cardpress.packs.declare.settings import GRID_KEYS
from cardpress.problems import FileReport

# Above this share of the list on every card, the cards are nearly alike.
CROWDED = 0.85
FREE_TEXT = "FREE"
# A grid with as many columns as this has letters gets it, unless the pack says otherwise.
HEADER = "BINGO"
# The square grids that "auto" tries, in order.
AUTO_SIDES = (5, 4, 3)
# For a list that cannot fill 5x5: from how many items on, rows, columns, and a free center or not.
# Each card lacks about four items, which leaves every child a way to win alone.
SHORT_GRIDS = (
    (19, 4, 4, False),
    (17, 4, 3, False),
    (13, 3, 3, False),
    (12, 3, 3, True),
    (9, 2, 3, False),
    (0, 2, 2, False),
)


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    free: str | None = None
    header: tuple[str, ...] = ()

    @property
    def squares(self) -> int:
        return self.rows * self.columns - (self.free is not None)

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


def choose_grid(
    contents: Contents, traits: Traits, values: Mapping[str, Any], given: Collection[str]
) -> Grid:
    """`values` has the defaults filled in, and `given` names the keys that were set."""
    if traits.fixed_grid:
        return Grid(*traits.fixed_grid)
    free, size = values.get("free"), values["grid"]
    if is_short(contents, values, given):
        sizes = [
            _sized(rows, columns, has_center if free is None else free)
            for fewest, rows, columns, has_center in SHORT_GRIDS
            if fewest <= len(contents.items)
        ]
    else:
        sizes = _square_grids(free) if size == "auto" else [_sized(size[0], size[1], free)]
    filled = [grid for grid in sizes if fills(grid, contents)]
    grid = ([grid for grid in filled if grid.free or not free] or filled or sizes[-1:])[0]
    header = values.get("header")
    if header is None or len(header) not in (0, grid.columns):
        header = tuple(HEADER) if grid.columns == len(HEADER) else ()
    return replace(grid, header=header)


def settle_pick(
    contents: Contents, traits: Traits, values: dict[str, Any], line: int | None, file: FileReport
) -> Contents:
    """As many items as are played with. A `pick` that takes them all is set to zero in `values`."""
    pick, count = values.get("pick", 0), len(contents.items)
    if pick and (contents.by_column or traits.fixed_grid):
        raise file.refuse(line, 'these cards need every number of each column. Remove "pick".')
    if pick >= count:
        message = f'"pick" asks for {pick:,} of {count:,} {traits.noun}, so all of them are used.'
        file.note(line, message, "pick-all")
        values["pick"] = 0
    return replace(contents, items=contents.items[: pick or None])


def check_grid(
    grid: Grid,
    contents: Contents,
    traits: Traits,
    values: Mapping[str, Any],
    given: Collection[str],
    lines: Mapping[str, int],
    file: FileReport,
) -> None:
    """Reports what the chosen grid sets aside, and a list that does not fill it.

    `lines` holds the keys that came from the file, and "items" for the kind's key.
    """
    if traits.fixed_grid:
        for key in GRID_KEYS:
            if key in given and values[key]:
                file.error(
                    lines.get(key), f'these cards are always {grid} and take no "{key}". Remove it.'
                )
        return

    count, free = len(contents.items), values.get("free")
    line = lines.get("pick" if values.get("pick") else "items")
    fitting = [other for other in _square_grids(free) if fills(other, contents)]
    short = is_short(contents, values, given)
    if (short or values["grid"] == "auto") and grid.rows < 5 and fills(grid, contents):
        how = "are played on" if short else "do not fill 5x5, so the grid is"
        message = f"{count} {traits.noun} {how} {grid}."
        file.note(line, message, "small-grid")

    # A grid from the command line sets aside what the file chose for its own grid.
    overridden = "grid" in given and "grid" not in lines
    if free and grid.free is None and short:
        message = f"a {grid} grid has no center, so the free square is left out."
        file.note(lines.get("free"), message, "small-grid")
    elif free and grid.free is None and not (overridden and "free" in lines):
        file.error(
            lines.get("free"),
            f'a {grid} grid has no center for a free square. Use "free: no" or an odd grid.',
        )
    header = values.get("header")
    if header and len(header) != grid.columns:
        if short:
            message = f"the header does not fit the {grid.columns} columns, so it is left out."
            file.note(lines.get("header"), message, "small-grid")
        elif not overridden:
            file.error(
                lines.get("header"),
                f"the header has {len(header)} labels but the grid has {grid.columns} columns. "
                "Give one letter or label for each column.",
            )

    if count < grid.squares and values.get("pick"):
        message = (
            f'a {grid} card needs {grid.squares} {traits.noun}, and "pick" takes {count}. '
            "Pick more, or use a smaller grid."
        )
        file.error(lines.get("pick"), message, "too-few-items")
    elif count < grid.squares:
        center = "with a free center" if grid.free else "without a free center"
        other = f", or use grid {fitting[0]}" if fitting else ""
        file.error(
            line,
            f"a {grid} card {center} needs {grid.squares} {traits.noun}, and this pack has "
            f"{count}. Add {grid.squares - count} more{other}.",
            "too-few-items",
        )
    elif not fills(grid, contents):
        file.error(
            line,
            f"{count} numbers do not split into {grid.columns} equal columns of {grid.rows} or "
            f"more. Use {max(-(-count // grid.columns), grid.rows) * grid.columns} numbers, "
            'another grid, or "by_column: no".',
        )
    elif grid.squares > CROWDED * count:
        roomy = [other for other in fitting if other.squares <= CROWDED * count]
        file.warn(
            line,
            f"with {grid.squares} of only {count} {traits.noun} on each card, the cards hold "
            f"nearly the same {traits.noun}. Add {int(grid.squares / CROWDED) + 1 - count} or "
            f"more{f', or use grid {roomy[0]}' if roomy else ''}.",
            "short-list",
        )


def is_short(contents: Contents, values: Mapping[str, Any], given: Collection[str]) -> bool:
    """Is the list too short for the usual grids, with no other one named?"""
    if values["grid"] != "auto" and "grid" in given:
        return False
    side = AUTO_SIDES[-1 if values["grid"] == "auto" else 0]
    return len(contents.items) < _sized(side, side, values.get("free")).squares


def _square_grids(free: str | bool | None) -> list[Grid]:
    return [_sized(side, side, free) for side in AUTO_SIDES]


def _sized(rows: int, columns: int, free: str | bool | None) -> Grid:
    if free is None:
        free = min(rows, columns) >= 5
    if not free or rows * columns % 2 == 0:
        return Grid(rows, columns)
    return Grid(rows, columns, FREE_TEXT if free is True else free)


def fills(grid: Grid, contents: Contents) -> bool:
    count = len(contents.items)
    if contents.by_column:
        return count % grid.columns == 0 and count // grid.columns >= grid.rows
    return count >= grid.squares
