"""Tells a title from the entries. Twin: js/lists/roles/titles.js."""

from dataclasses import replace

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.roles.capitals import is_capitalized, is_capitalized_alone
from cardpress.packs.lists.roles.headings import are_few, heading_text, typed_headings
from cardpress.packs.lists.roles.markers import is_marked
from cardpress.packs.lists.rows import Row, mostly
from cardpress.problems import FileReport

_HEADING, _LABEL, _RULE = pattern("heading"), pattern("title_label"), pattern("rule")


def without_decoration(rows: list[Row]) -> list[Row]:
    """Drop a worksheet's "Name: ____", and the dashes under a title or a table's header."""
    kept: list[Row] = []
    after_dashes = may_be_header = False
    for row in rows:
        if all(not cell.literal and _RULE.fullmatch(cell.text) for cell in row.filled):
            if may_be_header:
                kept[-1].is_underlined = True
            after_dashes, may_be_header = True, False
        elif not pattern("name_line").match(" ".join(cell.text for cell in row.filled)):
            starts_table = not kept or row.after_gap or bool(kept[-1].only_text)
            may_be_header = starts_table and len(row.filled) > 1
            kept.append(replace(row, after_gap=row.after_gap or after_dashes))
            after_dashes = False
    return kept


def title_of(above: list[Row], file: FileReport) -> str:
    """The title, from the rows above a list."""
    if not above:
        return ""
    if len(above) > 1:
        warn(file, above[1].line, "list-above-the-list", text=above[1].filled[0].text)
    text = " ".join(cell.text for cell in above[0].filled)
    return found[1] if (found := _LABEL.fullmatch(text)) else heading_text(text)


def count_title_rows(rows: list[Row], file: FileReport) -> int:
    """How many rows stand above a list that has no header."""
    if len(rows) < 2 or not rows[0].only_text:
        return 0
    first, below, text = rows[0], rows[1:], rows[0].only_text
    if _HEADING.fullmatch(text) and are_few(typed_headings(below), below):
        # An instruction may stand between it and a marked list.
        is_sentence = below[0].only_text.endswith((".", "!")) and not is_marked(below[0])
        return 2 if is_sentence and mostly(map(is_marked, below[1:]), 1) else 1
    with_colon = [row for row in below if ": " in row.only_text]
    if _LABEL.fullmatch(text) and (below[0].after_gap or are_few(with_colon, below)):
        return 1
    if len(below) < 3 or is_marked(first):
        return 0

    gaps = [index for index, row in enumerate(rows) if row.after_gap]
    marked = [index for index, row in enumerate(rows) if is_marked(row)]
    if is_capitalized(text) and 3 * len(marked) >= 2 * len(rows) and marked[0] <= 3:
        return marked[0]
    # A blank line alone marks no title: it may be a slip, or stand after every entry.
    if gaps and gaps[0] <= 3 and gaps[0] < len(rows) - 3 and 4 * len(gaps) <= len(rows):
        top, rest = rows[: gaps[0]], rows[gaps[0] :]
        if all(row.only_text and is_capitalized_alone(row, rest) for row in top):
            return _warn_of_guess(rows, len(top), file)
        if gaps == [1] and is_capitalized(text) and " " in text:
            return _warn_of_guess(rows, 1, file)
    has_title_words = " " in text and pattern("title_words").search(text.lower())
    others_are_wide = all(len(row.filled) > 1 for row in below)
    if (has_title_words or others_are_wide) and is_capitalized_alone(first, below):
        return _warn_of_guess(rows, 1, file)
    is_only_capital = pattern("unpunctuated").fullmatch(text) and is_capitalized_alone(first, below)
    if is_capitalized(text) and (
        has_title_words or others_are_wide or is_only_capital or gaps == [1]
    ):
        warn(file, first.line, "list-could-be-title", text=text)
    return 0


def _warn_of_guess(rows: list[Row], count: int, file: FileReport) -> int:
    warn(file, rows[0].line, "list-read-as-title", text=rows[0].only_text)
    return count
