"""Takes bullets and numbering off a list that has them. Twin: js/lists/roles/markers.js."""

import re
from itertools import pairwise

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.rows import Cell, Row
from cardpress.problems import FileReport

_DOT, _BULLET, _NUMBER = pattern("dot"), pattern("bullet"), pattern("number")
_BARE_NUMBER, _TIGHT_BULLET = pattern("bare_number"), pattern("tight_bullet")


def is_marked(row: Row) -> bool:
    cell = row.filled[0]
    return not cell.literal and any(mark.match(cell.text) for mark in (_DOT, _BULLET, _NUMBER))


def counts_up(numbers: list[int]) -> bool:
    """Whether most steps add one. Lists lose lines and start again under headings."""
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return steps > 0 and 2 * steps >= len(numbers) - 1


def is_numbering(rows: list[Row], column: int) -> bool:
    cells = [row.at(column) for row in rows]
    found = [None if cell.literal else pattern("row_number").match(cell.text) for cell in cells]
    numbers = [int(number[1]) for number in found if number]
    return len(numbers) == len(rows) and counts_up(numbers) and numbers[0] <= 1


def without_markers(rows: list[Row], column: int, whole_lines: bool, file: FileReport) -> list[Row]:
    """One marker in an unmarked list is content, as in "1. FC Köln"."""
    cells = [row.at(column) for row in rows]
    texts = ["" if cell.literal else cell.text for cell in cells]
    skipping = _first_skipping_number(texts)
    is_numbered = _is_counted(_NUMBER, texts) and not (whole_lines and skipping is not None)
    marks = [
        _DOT.match(text) or _BULLET.match(text) or (_NUMBER.match(text) if is_numbered else None)
        for text in texts
    ]
    if 3 * sum(map(bool, marks)) < 2 * len(cells):
        marks = [_DOT.match(text) for text in texts]
        if not whole_lines and (index := _first_doubtful_marker(texts)) is not None:
            warn(file, rows[index].line, "list-marker-kept", text=texts[index])
    elif is_numbered and skipping is not None:
        warn(file, rows[skipping].line, "list-number-skips", text=texts[skipping])
    # A bullet with nothing after it is an unused line, where the others have that bullet.
    unused = {mark[0].rstrip(" ") for mark in marks if mark}
    unmarked = [
        row.with_cells(column, Cell(text[mark.end() :] if mark else ""))
        if mark or text in unused
        else row
        for row, text, mark in zip(rows, texts, marks, strict=True)
    ]
    return [row for row in unmarked if row.filled]


def _first_skipping_number(texts: list[str]) -> int | None:
    """The index of a text whose number neither follows the last nor starts again, as dates do."""
    found = [
        (at, int(m[1])) for at, text in enumerate(texts) if (m := _NUMBER.match(text)) and m[1]
    ]
    return next((at for (_, last), (at, n) in pairwise(found) if n not in (1, last + 1)), None)


def _is_counted(marker: re.Pattern[str], texts: list[str]) -> bool:
    labels = [found[found.lastindex or 0] for text in texts if (found := marker.match(text))]
    return counts_up([int(label) if label.isdigit() else ord(label) for label in labels])


def _first_doubtful_marker(texts: list[str]) -> int | None:
    """The index of the first text that may have a marker, in a list that keeps its markers."""
    for marker in (_BULLET, _NUMBER, _BARE_NUMBER, _TIGHT_BULLET):
        found = [index for index, text in enumerate(texts) if marker.match(text)]
        is_usual = 3 * len(found) >= 2 * len(texts)
        if marker is _BARE_NUMBER:
            likely = is_usual and _is_counted(marker, texts)
        else:
            likely = (
                is_usual or marker is _BULLET or (marker is _NUMBER and _is_counted(marker, texts))
            )
        if likely and len(found) >= 3:
            return found[0]
    return None
