"""Text as it is typed or pasted, cut into rows. Twin: js/lists/formats/plain.js."""

import re

from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.definitions import with_continuations_joined
from cardpress.packs.lists.formats.commas import comma_of_header, read_commas, wrapped_list_rows
from cardpress.packs.lists.formats.quizlet import read_quizlet_cards
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.rows import SourceRows, first_lines, mostly, split_rows
from cardpress.problems import FileReport


def read_plain(text: str, options: ListOptions, file: FileReport) -> SourceRows:
    text = _without_markdown(rewrite("typed", text))
    lines = first_lines(text)
    tabs = any(re.search(r"\t *[^\t ]", line) for line in lines)
    with_bars = [line for line in lines if "|" in line and not (tabs and "\t" in line)]
    unspaced = [
        line for line in with_bars if line[0] != "|" and not pattern("spaced_bar").search(line)
    ]
    has_bars = bool(with_bars)
    separators = "\t" * tabs + "|" * has_bars
    rows = list(split_rows(text, separators, file, spaced=2 * len(unspaced) <= len(lines)))
    one_column = mostly((len(row.filled) == 1 for row in rows), 1)
    if one_column and (comma := comma_of_header(rows)) and not wrapped_list_rows(rows, f"{comma} "):
        return SourceRows(list(split_rows(text, comma, file, sheet=True)), sheet=True)
    cards = read_quizlet_cards(text, file)
    # One role means that a line is not to be cut into columns.
    if not cards and len(options.roles) != 1:
        cards = read_quizlet_cards(text, file, by_line=True)
        first = next((card for card in cards if len(card.cells) > 1), None)
        if first and not options.roles and not options.every_cell:
            warn(file, first.line, "list-divided", text=first.cells[0].text)
    if cards:
        rows, has_bars = cards, False
    elif one_column and (source := read_commas(text, rows, options, file)):
        return source
    if not has_bars and not options.every_cell:
        rows = with_continuations_joined(rows, file)
    return SourceRows(rows, has_bars=has_bars)


def _without_markdown(text: str) -> str:
    """Stars are markup only in a list whose terms are bold, or around the headings of a list."""
    lines = first_lines(text)
    if mostly(map(pattern("list_line").match, lines)):
        text = rewrite("bold_headings", text)
    return (
        rewrite("markdown", text) if mostly(map(pattern("bold_term").match, lines), 1 / 2) else text
    )
