"""Quizlet's exports, whose two separators are the user's choice.

Twin: js/lists/formats/quizlet.js.
"""

import re
from collections import Counter

from cardpress.packs.dialects import pattern
from cardpress.packs.lists.definitions import halves, is_wording, repeats
from cardpress.packs.lists.rows import MOST_ROWS, Cell, Row, first_lines, most, too_long
from cardpress.packs.text import clean
from cardpress.problems import FileReport

_SAMPLE_CHARACTERS = 20_000
_FEWEST_CARDS = 4


def read_cards(text: str, file: FileReport, by_line: bool = False) -> list[Row]:
    """A row for each card, or none if no two separators take turns through the text.

    With `by_line`, the one between cards is a line break.
    """
    sample = text[:_SAMPLE_CHARACTERS].strip(" \n")
    counts = Counter(pattern("separator").findall(sample))
    marks = [mark for mark, count in counts.most_common(6) if count >= _FEWEST_CARDS - 1]
    ends = [mark for mark in marks if pattern("between_cards").match(mark)]
    if by_line:
        typed = most(map(pattern("has_columns").search, first_lines(sample)), 1 / 10)
        ends = [] if typed else ["\n"]
    for end in [] if sample.startswith('"') else ends:
        for middle in marks:
            if end.strip(" ") not in middle and middle != ", " and _take_turns(sample, end, middle):
                return _cards(text, end, middle, file)
    return []


def _finder(mark: str) -> re.Pattern[str]:
    """Quizlet puts no space after its comma or semicolon, and a writer does."""
    return re.compile(re.escape(mark) + "(?! {1,9}[^ \n])" * (mark in ",;"))


def _take_turns(sample: str, end: str, middle: str) -> bool:
    divider = _finder(middle)
    pieces = _finder(end).split(sample)
    cards = [card for card in pieces if card.strip(" \n")]
    found = [halves(card, divider) for card in cards]
    pairs = [pair for pair in found if pair]
    terms = [term for term, _ in pairs]
    if len(pairs) < _FEWEST_CARDS or 3 * repeats(terms) > len(terms):
        return False
    if end != "\n" and (not halves(pieces[0], divider) or "\n" in "".join(terms)):
        return False
    if not most(not divider.search(definition) for _, definition in pairs):
        return False
    if pattern("between_sides").match(middle):
        # "1,000" and "9 - 4" are entries.
        worded = most(is_wording(term) or is_wording(definition) for term, definition in pairs)
        numbers = middle in ",;" and most(definition[0] in "0123456789" for _, definition in pairs)
        return most(found, 0.6) and (middle == "\t" or (worded and not (numbers and end == "\n")))
    return most(found, 0.9) and most(
        is_wording(term)
        and term.count(" ") < 3
        and is_wording(definition)
        and definition.count(" ") > 1
        for term, definition in pairs
    )


def _cards(text: str, end: str, middle: str, file: FileReport) -> list[Row]:
    rows: list[Row] = []
    divider, line, gap = _finder(middle), 1, False
    for count, card in enumerate(_finder(end).split(text, 4 * MOST_ROWS)):
        start = line + card.count("\n", 0, len(card) - len(card.lstrip(" \n")))
        line += card.count("\n") + (end == "\n")
        if len(rows) >= MOST_ROWS or count == 4 * MOST_ROWS:
            raise too_long(start, file)
        cells = [Cell(clean(side)) for side in divider.split(card, 1)]
        row = Row(start, cells, gap and bool(rows))
        if gap := not row.filled:
            continue
        if len(cells) > 1 or end == "\n" or not rows:
            rows.append(row)
        else:
            # Without two sides, the separator was part of a definition.
            rows[-1] = rows[-1].with_cells(1, Cell(rows[-1].at(1).text + end + row.only_text))
    return rows
