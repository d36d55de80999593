"""Excel workbooks, read as the person who saved them saw them."""

import io
import warnings
from datetime import date
from typing import Any

from lxml import etree
from openpyxl import load_workbook

from cardpress.packs.lists.formats.number_formats import shown
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, ShownCell, Workbook
from cardpress.packs.lists.rows import too_many_cells
from cardpress.problems import FileReport

_LAST_ROW = 1_048_576


def read(data: bytes, file: FileReport, class_list: bool) -> Workbook:
    with warnings.catch_warnings():
        # These are about features that saving would lose, and nothing is saved.
        warnings.simplefilter("ignore")
        # Read-only mode streams, so a huge merged range or stated size costs nothing.
        source = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        try:
            visible = [page for page in source.worksheets if page.sheet_state == "visible"]
            return _workbook(visible[:MOST_SHEETS], file, class_list)
        finally:
            source.close()


def _workbook(pages: list[Any], file: FileReport, class_list: bool) -> Workbook:
    book, steps = Workbook(file, class_list), 0
    for page in pages:
        hidden_rows, hidden_columns, uncomputed = _hidden_and_uncomputed(page)
        sheet = book.add_sheet(page.title, hidden_columns)
        sheet.uncomputed = uncomputed
        # The stated size is often wrong, in either direction.
        page.reset_dimensions()
        for line, row in enumerate(page.iter_rows(), 1):
            steps += 1 + len(row) // 8
            if steps > 2 * _LAST_ROW:
                raise too_many_cells(line, file)
            if row:
                cells = (_shown(cell) for cell in row if cell.value is not None)
                book.add_row(line, cells, line in hidden_rows)
                if sheet.is_full:
                    break
    return book


def _shown(cell: Any) -> ShownCell:
    text = shown(cell.value, cell.number_format or "General")
    return ShownCell(cell.column - 1, text, isinstance(cell.value, date))


def _hidden_and_uncomputed(source: Any) -> tuple[set[int], list[range], list[str]]:
    """Hidden rows, hidden columns and formulas with no value, which read-only mode passes over."""
    rows: set[int] = set()
    columns: list[range] = []
    uncomputed: list[str] = []
    line = 0
    with source._get_source() as stream:
        for _, element in etree.iterparse(stream, tag=("{*}row", "{*}col")):
            hidden = element.get("hidden") in ("1", "true")
            if element.tag.endswith("col"):
                if hidden:
                    columns.append(range(int(element.get("min")) - 1, int(element.get("max"))))
                continue
            line = int(element.get("r", line + 1))
            if hidden:
                rows.add(line)
            for formula in () if hidden else element.iter("{*}f"):
                cell = formula.getparent()
                if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr"):
                    uncomputed.append(cell.get("r", f"A{line}"))
            element.clear()
    return rows, columns, uncomputed
