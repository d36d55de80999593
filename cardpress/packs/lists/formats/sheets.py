"""A spreadsheet's sheets as rows, whichever program saved them.

Twin: js/lists/formats/sheets.js.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, size
from cardpress.packs.list_messages import refusal, warn
from cardpress.packs.lists.header import header_word, is_header
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    TOP_ROWS,
    Cell,
    Row,
    SourceRows,
    one_line,
    too_many_cells,
)
from cardpress.problems import FileReport

MOST_SHEETS = size("most_sheets")


class ShownCell(NamedTuple):
    # From 0.
    column: int
    text: str
    is_date: bool = False


@dataclass
class Sheet:
    name: str
    hidden_columns: list[range] = field(default_factory=list)
    # Addresses of formulas that were saved without a value.
    uncomputed: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    rows_left_out: list[int] = field(default_factory=list)
    column_left_out: int | None = None
    dates: list[tuple[int, str]] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.rows) > MOST_ROWS

    def checked_rows(self, file: FileReport) -> SourceRows:
        if self.is_full:
            raise too_many_cells(self.rows[limits.ITEMS].line, file)
        if self.uncomputed:
            raise refusal(file, None, "list-no-saved-value", cell=self.uncomputed[0])
        if self.rows_left_out:
            warn(file, self.rows_left_out[0], "list-hidden-rows", count=len(self.rows_left_out))
        if self.column_left_out:
            warn(file, None, "list-hidden-column", column=self.column_left_out)
        for line, text in self.dates[:1]:
            warn(file, line, "list-date", text=text, count=len(self.dates))
        return SourceRows(self.rows, sheet=True)


def _has_word_header(rows: list[Row]) -> bool:
    return any(is_header(row.cells) for row in rows[:TOP_ROWS]) or any(
        header_word(row.filled[0], sure=True).kind == "text" for row in rows[:3]
    )


class Workbook:
    """Counts over all sheets, because rows and cells that are left out still take time."""

    def __init__(self, file: FileReport, class_list: bool) -> None:
        self.file = file
        self.class_list = class_list
        self.sheets: list[Sheet] = []
        self.cells = 0
        self.characters = 0

    def add_sheet(self, name: str, hidden_columns: list[range]) -> Sheet:
        self.sheets.append(Sheet(name, hidden_columns[:100]))
        return self.sheets[-1]

    def add_row(self, line: int, shown: Iterable[ShownCell], hidden: bool) -> None:
        sheet = self.sheets[-1]
        cells: list[Cell] = []
        for column, raw, is_date in shown:
            # One stored string can fill any number of cells.
            self.characters += len(raw)
            if self.characters > limits.FILE_BYTES:
                megabytes = limits.FILE_BYTES // 10**6
                raise refusal(self.file, line, "list-too-much-text", megabytes=megabytes)
            if not (text := one_line(raw, self.class_list)):
                continue
            self.cells += 1
            if self.cells + column > limits.TABLE_CELLS:
                raise too_many_cells(line, self.file)
            if hidden:
                sheet.rows_left_out.append(line)
                return
            if any(column in span for span in sheet.hidden_columns):
                sheet.column_left_out = sheet.column_left_out or column + 1
                continue
            self.cells += column - len(cells)
            cells += [Cell()] * (column - len(cells)) + [Cell(text)]
            if is_date and not pattern("date").match(text):
                sheet.dates.append((line, text))
        if cells:
            sheet.rows.append(Row(line, cells, bool(sheet.rows) and sheet.rows[-1].line < line - 1))

    @property
    def filled_sheets(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.rows or sheet.uncomputed]

    def best_sheet(self, has_header: Callable[[list[Row]], bool] = _has_word_header) -> Sheet:
        """The first with a header, or else the longest."""
        longest = max(self.filled_sheets, key=lambda sheet: len(sheet.rows), default=Sheet(""))
        return next((sheet for sheet in self.filled_sheets if has_header(sheet.rows)), longest)

    def best_rows(self, has_header: Callable[[list[Row]], bool] = _has_word_header) -> SourceRows:
        sheet, count = self.best_sheet(has_header), len(self.filled_sheets)
        if count > 1:
            warn(self.file, None, "list-several-sheets", count=count, text=sheet.name)
        return sheet.checked_rows(self.file)
