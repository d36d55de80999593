"""Sets a list's title, headings and header apart. Twin: js/lists/roles/layout.js."""

from itertools import pairwise

from cardpress.packs.list_messages import warn
from cardpress.packs.lists.header import is_header
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles.capitals import is_capitalized
from cardpress.packs.lists.roles.columns import UNNAMED_ROLES
from cardpress.packs.lists.roles.header_row import (
    header_of_one_name,
    header_of_two_names,
    underlined_header,
)
from cardpress.packs.lists.roles.headings import (
    are_few,
    guessed_headings,
    heading_text,
    typed_headings,
)
from cardpress.packs.lists.roles.markers import is_numbering
from cardpress.packs.lists.roles.tables import joined_tables, without_empty_cells
from cardpress.packs.lists.roles.titles import count_title_rows, title_of, without_decoration
from cardpress.packs.lists.roles.weeks import are_weeks
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    Row,
    SourceRows,
    Table,
    too_many_cells,
    used_columns,
)
from cardpress.problems import FileReport


def find_layout(source: SourceRows, options: ListOptions, file: FileReport) -> Table:
    if source.is_export:
        header = source.header
        return Table(source.rows, source.title, source.headings, header, bool(header), True)
    rows = _one_row_as_column(without_decoration(source.rows), file)
    index = _header_index(rows, source, options, file)
    header = None if index is None else rows.pop(index)
    guessed = [] if options.whole_lines else guessed_headings(rows, source.sheet)
    above = _count_rows_above(rows, guessed, file) if index is None else index
    typed = [] if source.sheet else typed_headings(rows[above:])
    headings = [*guessed, *(typed if are_few(typed, rows[above:]) else [])]
    if headings:
        first = min(headings, key=lambda row: row.line)
        if not options.asked and not are_weeks(heading_text(row.only_text) for row in headings):
            warn(file, first.line, "list-headings", text=heading_text(first.only_text))
        headings += typed_headings(rows[1:above])
    left_out = set(map(id, headings))
    title = title_of([row for row in rows[:above] if id(row) not in left_out], file)
    # A title that is typed as the headings are is also that of the first group.
    headings += typed_headings(rows[: min(above, 1)]) if headings else []
    groups = dict(sorted((row.line, heading_text(row.only_text)) for row in headings))
    rows = _after_headings(rows[above:], left_out)
    named = bool(header and len(header.filled) > 1)
    if rows and not source.has_bars and not source.sheet:
        if header and named:
            header, *rows = without_empty_cells([header, *rows])
        else:
            rows = without_empty_cells(rows)
    if header:
        header, rows = joined_tables(header, rows)
    return Table(rows, title, groups, header, named, is_export=False)


def _header_index(
    rows: list[Row], source: SourceRows, options: ListOptions, file: FileReport
) -> int | None:
    # Programs leave the corner above their row numbers empty.
    if rows and not rows[0].cells[0].text and is_numbering(rows[1:], 0):
        return 0
    index = header_of_two_names(rows, source)
    if index is None and options.header and rows:
        index = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    if index is None and not (options.every_cell and len(used_columns(rows)) > 1):
        index = header_of_one_name(rows, source.sheet, file)
        return underlined_header(rows, file) if index is None else index
    return index


def _count_rows_above(rows: list[Row], headings: list[Row], file: FileReport) -> int:
    if headings and headings[0] is rows[0]:
        return 0
    if headings and headings[0] is rows[1] and is_capitalized(rows[0].only_text):
        return 1
    return count_title_rows(rows, file)


def _after_headings(rows: list[Row], headings: set[int]) -> list[Row]:
    """The other rows. Each heading leaves a gap."""
    for above, row in pairwise(rows):
        row.after_gap |= id(above) in headings
    return [row for row in rows if id(row) not in headings]


def _one_row_as_column(rows: list[Row], file: FileReport) -> list[Row]:
    """A list that runs along one row, as one entry a row."""
    if len(rows) != 1 or len(rows[0].filled) <= len(UNNAMED_ROLES):
        return rows
    if len(rows[0].filled) > MOST_ROWS:
        raise too_many_cells(rows[0].line, file)
    if is_header(rows[0].cells[: len(UNNAMED_ROLES)], sure=True):
        return rows
    return [Row(rows[0].line, [cell]) for cell in rows[0].filled]
