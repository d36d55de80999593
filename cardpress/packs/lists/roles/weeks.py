"""Finds which week each word is for, however a year is laid out. Twin: js/lists/roles/weeks.js."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, size
from cardpress.packs.lists.header import header_word
from cardpress.packs.lists.options import LEFT_OUT, ListOptions
from cardpress.packs.lists.roles.headings import heading_text
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    TOP_ROWS,
    Cell,
    Row,
    SourceRows,
    Table,
    columns_of,
    mostly,
    texts_in,
    too_many_cells,
    used_columns,
)
from cardpress.problems import FileReport


class Place(NamedTuple):
    """Where in its list an entry stands."""

    week: str
    # What holds several weeks, whose numbers may start again in the next.
    term: str
    # A heading, tab or header that need not be a week's name.
    group: str
    # Its row's cells, by the names of their columns.
    cells: dict[str, str]


def is_week(text: str) -> bool:
    return bool(pattern("group_name").match(text) or pattern("week_name").search(text))


def are_weeks(texts: Iterable[str]) -> bool:
    """A few of them, such as "Review", may have other names."""
    distinct = set(texts) - {""}
    return sum(map(is_week, distinct)) > 1 and mostly(map(is_week, distinct), 1 / 2)


def week_columns(header: Row | None, rows: list[Row], unused: list[int]) -> list[int]:
    """Of the unused columns, the one with the weeks, and then any with their terms."""
    varied = [at for at in unused[: size("widest_header")] if len(set(texts_in(rows, at))) > 1]

    def named(name: str) -> list[int]:
        return [at for at in varied if header and pattern(name).match(header.at(at).text)]

    terms = named("term_header")
    by_cells = [at for at in varied if at not in terms and are_weeks(texts_in(rows, at))]
    week = [*named("week_header"), *named("unit_header"), *by_cells][:1]
    return week and week + terms[:1]


def places_in(table: Table) -> Callable[[int, int], Place]:
    """A function that gives a word's place from the indexes of its row and its column."""
    rows, header = table.rows, (table.header if table.named else None) or Row(0, [])
    used = used_columns(rows)[: size("widest_header")]
    unused = [at for at in used if table.roles[at : at + 1] in ([], [LEFT_OUT])]
    texts = {at: _filled_down([row.at(at).text for row in rows], at in unused) for at in used}
    cells = [
        {name: texts[at][index] for at in used if (name := header.at(at).text)}
        for index in range(len(rows))
    ]
    weeks, terms, *_ = [
        *(
            [_with_name(text, header.at(at).text) for text in texts[at]]
            for at in week_columns(header, rows, unused)
        ),
        *[[""] * len(rows)] * 2,
    ]
    unnamed = next((texts[at] for at in unused if not header.at(at).text), [""] * len(rows))
    starts, headings = list(table.headings), ["", *table.headings.values()]
    under = [bisect(starts, row.line) for row in rows]
    # A heading with no entries of its own stands above the headings that follow it.
    filled = set(under)
    outer = _filled_down(["" if at in filled else text for at, text in enumerate(headings)], True)
    words = columns_of("text", table.roles)
    tops = {at: header.at(at).text for at in words if len(words) > 1}
    by_top, by_heading = are_weeks(tops.values()), are_weeks(headings[at] for at in filled)

    def place(index: int, column: int) -> Place:
        heading, top = headings[under[index]], tops.get(column, "")
        week = weeks[index] or top * by_top or heading * by_heading
        term = terms[index] or (outer[under[index]] if week == heading else heading)
        return Place(week, term, top or heading or unnamed[index], cells[index])

    return place


def _filled_down(texts: list[str], may_be_merged: bool) -> list[str]:
    """A label that is written once, or in merged cells, holds until the next."""
    if not may_be_merged or any(one and one == other for one, other in pairwise(texts)):
        return texts
    above = ""
    return [above := text or above for text in texts]


def _with_name(text: str, name: str) -> str:
    """Under "Week no.", 6 is "Week 6"."""
    is_bare = name and pattern("bare_week").match(text)
    return f"{re.split('[ #.:]', name)[0]} {text}".strip() if is_bare else text


def read_week_rows(source: SourceRows, options: ListOptions, file: FileReport) -> SourceRows | None:
    """A table with a row for each week, as one with a row for each word."""
    wide = [row for row in source.rows if len(row.filled) > 1]
    is_told = options.every_cell or "text" in options.roles[:1] or options.roles.count("text") > 1
    if is_told or len(wide) < 2 or source.rows.index(wide[0]) >= TOP_ROWS:
        return None
    top = wide[0]
    names = (pattern("week_header"), pattern("unit_header"))
    named = [at for name in names for at, cell in enumerate(top.cells) if name.match(cell.text)]
    header, rows = (top, wide[1:]) if named else (Row(top.line, []), wide)
    used = used_columns(rows)
    week = (named or used)[0]
    labels = texts_in(rows, week)
    is_each_once = len(labels) == len(rows) and all(a != b for a, b in pairwise(labels))
    if len(rows) < 2 or not is_each_once or not (named or are_weeks(labels)):
        return None
    words = [at for at in used if at > week and _may_head_words(header.at(at))]
    # "Group 1 | lithium, sodium, potassium, rubidium" is an entry.
    may_cut = bool(named) or mostly(map(pattern("week_name").search, labels))
    cut = _cut_between_words(header, rows, words) if may_cut or len(words) > 1 else None
    others = [at for at in used if at not in words]
    if cut is None or len(options.roles) > len(others) + 1:
        return None
    long = [
        Row(row.line, [*map(row.at, others), Cell(word)])
        for row in rows
        for at in words
        for piece in re.split(cut, row.at(at).text)
        if (word := piece.strip(" "))
    ]
    if len(long) > MOST_ROWS:
        raise too_many_cells(long[limits.ITEMS].line, file)
    title = "" if source.rows[0] is top else heading_text(source.rows[0].only_text)
    heads = [header.at(at) if named else Cell("Week") for at in others]
    lone = [
        row for row in source.rows if row.only_text and pattern("term_name").match(row.only_text)
    ]
    return SourceRows(
        long,
        is_export=True,
        title=title,
        headings={row.line: row.only_text for row in lone},
        header=Row(top.line, [*heads, Cell("Word")]),
        roles=[*[LEFT_OUT] * len(others), "text"],
    )


def _may_head_words(name: Cell) -> bool:
    is_numbered = pattern("numbered_word").match(name.text)
    is_text = header_word(name).kind == "text" and not pattern("term_header").match(name.text)
    return not name.text or bool(is_numbered) or is_text


def _cut_between_words(header: Row, rows: list[Row], columns: list[int]) -> str | None:
    """A pattern for what parts the words in a cell. None unless a row holds a whole list."""
    if len(columns) >= size("fewest_words_in_a_week"):
        return "\n"
    texts = texts_in(rows, columns[0]) if len(columns) == 1 else []
    if mostly(len(re.split("[,;]", text)) >= size("fewest_words_in_a_week") for text in texts):
        return "[,;]"
    are_words = texts and pattern("words_header").search(header.at(columns[0]).text)
    return " " if are_words and mostly(map(pattern("words_on_a_line").match, texts)) else None


def counts_words(rows: list[Row], column: int) -> bool:
    return mostly(map(pattern("numbered_word").match, texts_in(rows, column)), 1)
