"""Rows of cells, which is what every list format is read into. Twin: js/lists/rows.js."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, size
from cardpress.packs.list_messages import refusal
from cardpress.packs.text import clean
from cardpress.problems import FileReport, Refusal

TOP_ROWS = size("top_rows")
MOST_ROWS = limits.ITEMS + TOP_ROWS


class Cell(NamedTuple):
    text: str = ""
    # Typed in quotes, so it is never taken for a header, a title, a marker or a picture.
    literal: bool = False


@dataclass
class Row:
    line: int
    cells: list[Cell]
    after_gap: bool = False
    is_indented: bool = False
    # With dashes, as the header of a Markdown table is.
    is_underlined: bool = False

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]

    @property
    def only_text(self) -> str:
        """The row's text, if it is a single cell that is open to interpretation."""
        first, *others = self.filled
        return "" if others or first.literal else first.text

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    def with_cells(self, column: int, *cells: Cell) -> "Row":
        """The row with these cells in the place of one."""
        before = [self.at(index) for index in range(column)]
        return Row(self.line, [*before, *cells, *self.cells[column + 1 :]], self.after_gap)


@dataclass(frozen=True)
class SourceRows:
    """The rows of a file, and what its format says about them."""

    rows: list[Row]
    # From a spreadsheet, where a header row is usual and quotes are no escape.
    sheet: bool = False
    # Typed with "|", so every column is meant.
    has_bars: bool = False
    # From a format that keeps its title, header and roles apart, so that every row is an entry.
    is_export: bool = False
    # The lines of a text file, which may have to be cut in another way than its format did.
    text: str = ""
    # Cut into columns at something that might be text.
    is_guess: bool = False
    title: str = ""
    headings: dict[int, str] = field(default_factory=dict)
    header: Row | None = None
    roles: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Table:
    """The rows of a list's entries, with its title, headings and header set apart."""

    rows: list[Row]
    title: str
    # By their lines, in order.
    headings: dict[int, str]
    header: Row | None
    # Whether the header names each column, rather than standing alone above the words.
    named: bool
    is_export: bool
    # The field that each column fills.
    roles: list[str] = field(default_factory=list)


def columns_of(role: str, roles: list[str]) -> list[int]:
    return [column for column, one in enumerate(roles) if one == role]


def as_option(roles: list[str], rows: list[Row]) -> str:
    """The value of --columns that gives these roles."""
    used = used_columns(rows)
    return ",".join(roles[used[0] : used[-1] + 1])


def one_line(raw: str, class_list: bool) -> str:
    """A cell's text. A class list keeps a bar between its lines, as a note may follow a name."""
    return clean(raw.strip().replace("\n", " | ") if class_list else raw)


def mostly(found: Iterable[object], share: float = 2 / 3) -> bool:
    """Whether at least this share of the values are true."""
    values = [bool(value) for value in found]
    return bool(values) and sum(values) / len(values) >= share


def used_columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell.text})


def texts_in(rows: list[Row], column: int) -> list[str]:
    """Those that are not empty."""
    return [text for row in rows if (text := row.at(column).text)]


def too_many_cells(line: int, file: FileReport) -> Refusal:
    return refusal(file, line, "list-too-many-cells", items=limits.ITEMS, cells=limits.TABLE_CELLS)


def numbered_lines(text: str, file: FileReport) -> Iterator[tuple[int, str]]:
    """Lines that are not empty, for formats that spend several lines on an entry."""
    line, at = 1, 0
    for count, found in enumerate(re.finditer(".+", text)):
        line, at = line + text.count("\n", at, found.start()), found.start()
        if count > limits.YAML_VALUES:
            raise too_many_cells(line, file)
        yield line, found[0].rstrip(" \t")


def first_lines(text: str, limit: int = MOST_ROWS) -> list[str]:
    """Lines that are not blank, without their indents."""
    return [found[0] for found in islice(re.finditer(r"[^ \t\n][^\n]*", text), limit)]


def split_rows(
    text: str,
    separators: str,
    file: FileReport,
    *,
    sheet: bool = False,
    spaced: bool = False,
    class_list: bool = False,
    line: int = 1,
) -> Iterator[Row]:
    """The rows that are not empty, cut at any one of `separators`.

    With `spaced`, a bar separates only between spaces. The csv module will not do: it takes one
    separator, does not say which cells had quotes, and drops those of `"Hi," she said`.
    """
    cuts = [
        pattern("spaced_bar").pattern if spaced and c == "|" else re.escape(c) for c in separators
    ]
    end = "|".join([*cuts, r"\n", r"\Z"])
    # Only spreadsheets put line breaks in a cell. Elsewhere a stray quote must not join lines.
    inside = '[^"]*+' if sheet else r'[^"\t]*+' if "\t" in separators else r'[^"\n]*+'
    pad = " *+" if "\t" in separators else r"[ \t]*+"
    in_quotes = re.compile(f'{pad}"({inside}(?:""{inside}){{0,1000}})"{pad}({end})')
    cell_end = re.compile(end)
    blank = re.compile(rf"[ \t\n{re.escape(separators)}]*+")
    row_end = re.compile(rf"[ \t{re.escape(separators)}]*+(?:\n|\Z)")

    at, rows, cells, gap = 0, 0, 0, False
    while (skipped := blank.match(text, at)) and skipped.end() < len(text):
        if breaks := text.count("\n", at, skipped.end()):
            at, line, gap = text.rindex("\n", at, skipped.end()) + 1, line + breaks, True
        row, start = Row(line, [], gap and rows > 0, not sheet and text[at] in " \t"), at
        while True:
            if found := in_quotes.match(text, at):
                cell = Cell(one_line(found[1].replace('""', '"'), class_list), not sheet)
                cut = found[2]
            else:
                found = cell_end.search(text, at)
                assert found
                cell, cut = Cell(clean(text[at : found.start()])), found[0]
            row.cells.append(cell)
            at, cells = found.end(), cells + 1
            if cells > limits.TABLE_CELLS or rows >= MOST_ROWS:
                raise too_many_cells(line, file)
            if cut in ("\n", ""):
                break
            if cell.text and (rest := row_end.match(text, at)):
                at = rest.end()
                break
        line += text.count("\n", start, at)
        gap = not row.filled
        if not gap:
            rows += 1
            yield row
