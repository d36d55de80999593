"""A class list as a table, and the names in it. Twin: js/lists/class-table.js.

A word list keeps a doubtful comma as text. Here it starts another column, since whatever follows a
name may be private.
"""

from dataclasses import dataclass

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, rewrite, separators, size
from cardpress.packs.lists.class_header import find_header, has_name_header, holds_ids, kind_of
from cardpress.packs.lists.class_support import (
    is_support,
    read_support,
    split_support,
    support_columns,
)
from cardpress.packs.lists.formats.sheets import Workbook
from cardpress.packs.lists.formats.sources import read_source, reader_for
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.rows import Row, first_lines, mostly, split_rows, used_columns
from cardpress.problems import FileReport


@dataclass(frozen=True)
class TakenNames:
    names: list[str]
    columns_left_out: int
    lines_left_out: list[int]
    # How many names shared their cell with something else, such as an address.
    shortened: int
    # For each name, its choices between spaces.
    support: list[str]
    # The lines on which the Support column has other text.
    support_dropped: list[int]


def class_rows(content: str | Workbook, suffix: str, file: FileReport) -> list[Row]:
    if isinstance(content, Workbook):
        rows = content.best_rows(has_name_header).rows
        if len(used_columns(rows)) != 1 or has_name_header(rows):
            return rows
        # A spreadsheet that expects another separator puts a CSV file's whole line in one cell.
        lines = {row.line: row.filled[0].text for row in rows}
        content = "\n".join(lines.get(line, "") for line in range(1, rows[-1].line + 1))
    elif reader_for(suffix) in ("brackets", "yaml"):
        source = read_source(content, suffix, ListOptions(), file)
        return [row for row in (source.header, *source.rows) if row and row.filled]
    return _split_class_list(pattern("excel_hint").sub("", rewrite("fences", content)), file)


def _split_class_list(text: str, file: FileReport) -> list[Row]:
    """At the header's separator, or at tabs if every line has one, or else at any separator."""

    def rows_at(marks: str) -> list[Row]:
        return list(split_rows(text, marks, file, sheet=True, class_list=True))

    for separator in separators("delimited"):
        rows = rows_at(separator)
        if (header := find_header(rows)) and len(header.filled) > 1:
            return rows
    text = rewrite("typed", text)
    if pattern("aligned").search(text) or mostly(
        "  " in line.strip() for line in first_lines(text)
    ):
        text = rewrite("aligned", text)
    if mostly(("\t" in line.strip() for line in first_lines(text)), 1):
        return rows_at("\t")
    rows = rows_at(separators("class_list"))
    if rows and all(_is_title(row) for row in rows[:-1]) and _lists_names(rows[-1], ", " in text):
        rows[-1:] = [Row(rows[-1].line, [cell]) for cell in rows[-1].filled]
    return rows


def _is_title(row: Row) -> bool:
    return any(pattern(name).search(row.only_text) for name in ("not_a_player", "class_title"))


def _lists_names(row: Row, spaced: bool) -> bool:
    """Whether a lone line is "Ana, Tom, Wen" and not one child's record."""
    texts = [cell.text for cell in row.filled]
    if all(map(pattern("mailbox").search, texts)):
        return True
    if any(map(is_support, texts[1:2])):
        return False
    are_alike = spaced and len(texts) > 2 and len({text.count(" ") for text in texts}) == 1
    return (are_alike or len(texts) >= size("fewest_names_on_a_line")) and not any(
        pattern("record_cell").search(text) or pattern("record_word").search(text) for text in texts
    )


def take_names(header: Row | None, rows: list[Row], columns: list[int]) -> TakenNames:
    """The names that these columns make. `rows` includes the header, and what is above it."""
    body = rows_below(header, rows)
    kinds = {at: kind_of(header.at(at).text) if header else "" for at in columns}
    before = [at for at in used_columns(body) if at < max(columns, default=0) and at not in columns]
    ids = [at for at in before if holds_ids(body, at)]

    def is_shifted(row: Row) -> bool:
        """With a cell too many or too few before the name, its column holds something else."""
        if header:
            return len(ids) < len(before) and used_columns([row])[-1] >= len(header.cells)
        return any(row.at(at).text and not holds_ids([row], at) for at in ids)

    found = []
    for row in _rows_with_names(body):
        cells = _name_cells(row, kinds)
        name = _joined_name([rewrite("beside_name", split_support(cell)[0]) for cell in cells])
        are_headers = all(kind_of(cell) not in ("", "unsure") for cell in cells)
        is_no_player = (
            are_headers or any(map(pattern("not_a_player").search, cells)) or is_shifted(row)
        )
        if 0 < len(name) <= limits.NAME_CHARACTERS and not is_no_player:
            found.append((row, name, _joined_name(cells)))
    is_title = pattern("class_title").search
    if not mostly(is_title(whole) for _, _, whole in found):
        found = [(row, name, whole) for row, name, whole in found if not is_title(whole)]
    used = {id(header), *(id(row) for row, _, _ in found)}
    beside = support_columns(header, body, columns)
    support = [
        (row.line, *read_support([split_support(whole)[1], *(row.at(at).text for at in beside)]))
        for row, _, whole in found
    ]
    return TakenNames(
        [name for _, name, _ in found],
        len(set(used_columns([header, *body] if header else body)) - {*columns, *beside}),
        [row.line for row in rows if id(row) not in used],
        sum(name != whole for _, name, whole in found),
        [choices for _, choices, _ in support],
        [line for line, _, dropped in support if dropped],
    )


def _rows_with_names(rows: list[Row]) -> list[Row]:
    """A table that was copied a cell to a line has each name just above an address or a date."""
    is_data = [bool(pattern("record_line").search(row.only_text)) for row in rows]
    starts = [row for at, row in enumerate(rows[:-1]) if is_data[at + 1] and not is_data[at]]
    return starts if len(starts) > 1 and mostly(is_data, 1 / 5) else rows


def rows_below(header: Row | None, rows: list[Row]) -> list[Row]:
    return rows[rows.index(header) + 1 :] if header else rows


def _name_cells(row: Row, kinds: dict[int, str]) -> list[str]:
    """A preferred name takes the place of the first name, or else of the whole name."""
    filled = {at: kind for at, kind in kinds.items() if row.at(at).text}
    replaced = ("first",) if "first" in kinds.values() else ("name", "full")
    return [
        rewrite("before_name", row.at(at).text[: limits.ENTRY_CHARACTERS])
        for at, kind in filled.items()
        if not (kind in replaced and "preferred" in filled.values())
    ]


def _joined_name(parts: list[str]) -> str:
    """Without a part that another repeats, as "Ana Reyes" does "Ana"."""
    return " ".join(
        part
        for part in parts
        if part and not any(o.startswith(f"{part} ") or o.endswith(f" {part}") for o in parts)
    )
