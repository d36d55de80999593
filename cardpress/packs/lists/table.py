"""From rows to a title and entries, whatever held the rows. Twin: js/lists/table.js."""

from dataclasses import dataclass

from cardpress.packs import limits
from cardpress.packs.dialects import FIELDS, size
from cardpress.packs.list_messages import refusal, warn
from cardpress.packs.lists.columns import (
    UNNAMED_ROLES,
    first_text_column,
    named_roles,
    unnamed_roles,
)
from cardpress.packs.lists.definitions import split_column_as_asked, split_words_by_guess
from cardpress.packs.lists.emoji import split_picture
from cardpress.packs.lists.header import header_of_one_name, header_of_two_names, is_header
from cardpress.packs.lists.markers import without_markers
from cardpress.packs.lists.options import LEFT_OUT, ListOptions
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    Cell,
    Row,
    SourceRows,
    too_many_cells,
    used_columns,
)
from cardpress.packs.lists.titles import (
    count_title_rows,
    title_of,
    without_dashed_lines,
    without_headings,
)
from cardpress.problems import FileReport


@dataclass(frozen=True)
class Layout:
    """A list with its title and header set apart from the rows of its entries."""

    title: str
    header: Row | None
    rows: list[Row]
    # Whether the header names each column, rather than standing alone above the words.
    named: bool


@dataclass
class Entry:
    line: int
    fields: dict[str, Cell]

    @property
    def text(self) -> Cell:
        return self.fields["text"]


def find_layout(source: SourceRows, options: ListOptions, file: FileReport) -> Layout:
    if source.is_export:
        return Layout(source.title, source.header, source.rows, bool(source.header))
    rows = _one_row_as_column(without_dashed_lines(source.rows), file)
    index = header_of_two_names(rows, source)
    if index is None and options.header and rows:
        index = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    if index is None and not (options.every_cell and len(used_columns(rows)) > 1):
        index = header_of_one_name(rows, source.sheet, file)
    header = None if index is None else rows[index]
    above = count_title_rows(rows, file) if index is None else index
    title = title_of(rows[:above], file)
    rows = rows[above + bool(header) :]
    if not source.sheet:
        rows = without_headings(rows, file)
    if header and len(header.filled) > 1:
        # Lists that were joined, or printed on several pages, repeat their header.
        names = header.filled
        return Layout(title, header, [row for row in rows if row.filled != names], True)
    if rows and not source.has_bars and not source.sheet:
        rows = _without_empty_cells(rows)
    return Layout(title, header, rows, False)


def assign_roles(
    layout: Layout, source: SourceRows, options: ListOptions, file: FileReport
) -> tuple[list[Row], list[str]]:
    """The rows without their markers, perhaps with a column cut in two, and each column's role."""
    rows, header = layout.rows, layout.header
    used = used_columns([header, *rows] if header and layout.named else rows)
    if options.every_cell:
        filled = set(used)
        roles = ["text" if at in filled else LEFT_OUT for at in range(used[-1] + 1)]
    elif options.roles:
        roles = [LEFT_OUT] * used[0] + list(options.roles)
        if len(roles) > used[-1] + 1 and not layout.named and not source.has_bars and len(used) < 3:
            column = first_text_column(rows)
            return split_column_as_asked(
                without_markers(rows, column, file), column, roles, file
            ), roles
    elif header and layout.named:
        roles = named_roles(header, rows, source.is_export, file)
    else:
        roles = source.roles or unnamed_roles(rows, source, file)
    if len(rows) * roles.count("text") > limits.TABLE_CELLS or roles.count("text") > size(
        "most_word_columns"
    ):
        raise too_many_cells(rows[0].line, file)
    for column in _columns_of("text", roles):
        rows = without_markers(rows, column, file)
    if header or source.roles or options.roles or options.every_cell or "clue" in roles:
        return rows, roles
    return split_words_by_guess(rows, roles, layout.title, file)


def entries_of(rows: list[Row], roles: list[str], is_export: bool, file: FileReport) -> list[Entry]:
    """Row by row. Each column of words makes an entry: the second with the second clue."""
    columns = {field: _columns_of(field, roles) for field in FIELDS}
    shown = columns["text"] + columns["picture"]
    if rows and not any(row.at(column).text for row in rows for column in shown):
        raise refusal(file, rows[0].line, "list-no-such-column")
    entries, without_word = [], []
    for row in rows:
        for index in range(len(columns["text"])):
            fields = {
                field: row.at(found[index]) if index < len(found) else Cell()
                for field, found in columns.items()
            }
            if fields["text"].text or fields["picture"].text:
                entries.append(Entry(row.line, _with_picture(fields)))
            elif other := next((cell.text for cell in fields.values() if cell.text), ""):
                without_word.append((row.line, other))
    for line, other in without_word[:1]:
        # An export cannot easily be mended, so what can be used of it is.
        if not is_export:
            raise refusal(file, line, "list-no-word", text=other)
        warn(file, line, "list-no-word-left-out", text=other, count=len(without_word))
    _shorten(entries, ("note",), limits.NOTE_CHARACTERS, file)
    if is_export:
        _shorten(entries, ("clue", "sentence"), limits.ENTRY_CHARACTERS, file)
    return entries


def _columns_of(field: str, roles: list[str]) -> list[int]:
    return [column for column, role in enumerate(roles) if role == field]


def _with_picture(fields: dict[str, Cell]) -> dict[str, Cell]:
    if fields["text"].literal or fields["picture"].text:
        return fields
    text, picture = split_picture(fields["text"].text)
    return fields | {"text": Cell(text), "picture": Cell(picture)}


def _shorten(entries: list[Entry], fields: tuple[str, ...], limit: int, file: FileReport) -> None:
    long = [
        (entry, field)
        for entry in entries
        for field in fields
        if len(entry.fields[field].text) > limit
    ]
    for entry, field in long:
        entry.fields[field] = Cell(entry.fields[field].text[: limit - 1] + "…")
    for entry, field in long[:1]:
        text = entry.fields[field].text
        warn(file, entry.line, "list-shortened", text=text, most=limit, count=len(long))


def _one_row_as_column(rows: list[Row], file: FileReport) -> list[Row]:
    """A list that runs along one row, as one entry a row."""
    if len(rows) != 1 or len(rows[0].filled) <= len(UNNAMED_ROLES):
        return rows
    if len(rows[0].filled) > MOST_ROWS:
        raise too_many_cells(rows[0].line, file)
    if is_header(rows[0].cells[: len(UNNAMED_ROLES)], sure=True):
        return rows
    return [Row(rows[0].line, [cell]) for cell in rows[0].filled]


def _without_empty_cells(rows: list[Row]) -> list[Row]:
    """Tabs that indent a word or line up its clue start no columns."""
    widest = max(len(row.filled) for row in rows)
    # In two true columns, a clue that stands alone has lost its word.
    if widest > 2 or widest == len(used_columns(rows)):
        return rows
    return [Row(row.line, row.filled, row.after_gap) for row in rows]
