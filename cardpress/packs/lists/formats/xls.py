"""Workbooks of Excel 2003 and before, read as the person who saved them saw them."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from cardpress.packs import limits
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.formats.number_formats import shown
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, ShownCell, Workbook
from cardpress.packs.lists.rows import too_many_cells
from cardpress.problems import FileReport

# Empty cells that have a style are stored too.
_MOST_STORED_CELLS = 10 * limits.TABLE_CELLS


def read(data: bytes, file: FileReport, class_list: bool) -> Workbook:
    try:
        source = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError:
        raise refusal(file, None, "list-old-office") from None
    book, stored = Workbook(file, class_list), 0
    for index in range(min(source.nsheets, MOST_SHEETS)):
        page = source.sheet_by_index(index)
        stored += sum(map(page.row_len, range(page.nrows))) + page.nrows
        if stored > _MOST_STORED_CELLS:
            raise too_many_cells(page.nrows, file)
        if not page.visibility:
            hidden = [range(at, at + 1) for at, about in page.colinfo_map.items() if about.hidden]
            sheet = book.add_sheet(page.name, hidden)
            for at in range(page.nrows):
                about = page.rowinfo_map.get(at)
                book.add_row(at + 1, _cells(page.row(at), source), bool(about and about.hidden))
                if sheet.is_full:
                    break
        source.unload_sheet(index)
    return book


def _cells(row: list[Any], source: Any) -> Iterator[ShownCell]:
    for column, cell in enumerate(row):
        value, is_date = cell.value, cell.ctype == xlrd.XL_CELL_DATE
        if value == "":
            continue
        if is_date:
            moment = xlrd.xldate_as_datetime(value, source.datemode)
            value, is_date = (moment, True) if value >= 1 else (moment.time(), False)
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        known = source.format_map.get(source.xf_list[cell.xf_index].format_key)
        yield ShownCell(column, shown(value, (known and known.format_str) or "General"), is_date)
