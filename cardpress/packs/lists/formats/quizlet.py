"""Quizlet's exports, whose two separators are the user's choice.

Twin: js/lists/formats/quizlet.js.
"""

import re
from collections import Counter

from cardpress.packs.dialects import pattern, size
from cardpress.packs.lists.halves import (
    count_repeats,
    has_words,
    split_in_two,
    with_longer_clue,
)
from cardpress.packs.lists.rows import MOST_ROWS, Cell, Row, first_lines, mostly, too_many_cells
from cardpress.packs.text import clean
from cardpress.problems import FileReport


def read_quizlet_cards(text: str, file: FileReport, by_line: bool = False) -> list[Row]:
    """A row for each card, or none if the text is not cut by two separators that alternate.

    With `by_line`, the one between cards is a line break.
    """
    sample = text[: size("quizlet_sample_characters")].strip(" \n")
    counts = Counter(pattern("separator").findall(sample))
    marks = [
        mark for mark, count in counts.most_common(6) if count >= size("fewest_quizlet_cards") - 1
    ]
    card_separators = [mark for mark in marks if pattern("between_cards").match(mark)]
    if by_line:
        typed = mostly(map(pattern("has_columns").search, first_lines(sample)), 1 / 10)
        card_separators = [] if typed else ["\n"]
    for between_cards in [] if sample.startswith('"') else card_separators:
        for between_sides in marks:
            if (
                between_cards.strip(" ") not in between_sides
                and between_sides != ", "
                and _separators_alternate(sample, between_cards, between_sides)
            ):
                return _cards_of(text, between_cards, between_sides, file)
    return []


def _separator_pattern(mark: str) -> re.Pattern[str]:
    """Quizlet puts no space after its comma or semicolon, and a writer does."""
    return re.compile(re.escape(mark) + pattern("no_pause").pattern * (mark in ",;"))


def _separators_alternate(sample: str, between_cards: str, between_sides: str) -> bool:
    divider = _separator_pattern(between_sides)
    pieces = _separator_pattern(between_cards).split(sample)
    cards = [card for card in pieces if card.strip(" \n")]
    found = [split_in_two(card, divider) for card in cards]
    pairs = [pair for pair in found if pair]
    terms = [term for term, _ in pairs]
    if len(pairs) < size("fewest_quizlet_cards") or 3 * count_repeats(terms) > len(terms):
        return False
    if between_cards != "\n" and (not split_in_two(pieces[0], divider) or "\n" in "".join(terms)):
        return False
    if not mostly(not divider.search(definition) for _, definition in pairs):
        return False
    if pattern("between_sides").match(between_sides):
        # "1,000" and "9 - 4" are entries.
        are_words = mostly(has_words(term) or has_words(definition) for term, definition in pairs)
        are_numbers = between_sides in ",;" and mostly(
            definition[0] in "0123456789" for _, definition in pairs
        )
        return mostly(found, 0.6) and (
            between_sides == "\t" or (are_words and not (are_numbers and between_cards == "\n"))
        )
    return mostly(found, 0.9) and mostly(
        has_words(term)
        and term.count(" ") < 3
        and has_words(definition)
        and definition.count(" ") > 1
        for term, definition in pairs
    )


def _cards_of(text: str, between_cards: str, between_sides: str, file: FileReport) -> list[Row]:
    rows: list[Row] = []
    divider, line, gap = _separator_pattern(between_sides), 1, False
    for count, card in enumerate(_separator_pattern(between_cards).split(text, 4 * MOST_ROWS)):
        start = line + card.count("\n", 0, len(card) - len(card.lstrip(" \n")))
        line += card.count("\n") + (between_cards == "\n")
        if len(rows) >= MOST_ROWS or count == 4 * MOST_ROWS:
            raise too_many_cells(start, file)
        cells = [Cell(clean(side)) for side in divider.split(card, 1)]
        row = Row(start, cells, gap and bool(rows))
        if gap := not row.filled:
            continue
        if len(cells) > 1 or between_cards == "\n" or not rows:
            rows.append(row)
        else:
            # Without two sides, the separator was part of a definition.
            rows[-1] = with_longer_clue(rows[-1], between_cards + row.only_text)
    return rows
