"""Workbooks of Excel 2003 and before. Twin: js/lists/formats/office/xls.js."""

import io
from collections import defaultdict
from itertools import pairwise
from typing import Any

import olefile
import xlrd

from cardpress.packs import limits
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.formats.office.cell_formats import CellFormats
from cardpress.packs.lists.formats.office.package import too_large_unpacked
from cardpress.packs.lists.formats.raised import join_runs
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, Workbook
from cardpress.packs.lists.rows import too_many_cells
from cardpress.problems import FileReport

_POSITIONS = {1: "superscript", 2: "subscript"}


class _Page(xlrd.sheet.Sheet):  # type: ignore[misc]
    """Keeps only cells with a value. The library's own sheet keeps millions of formatted ones."""

    def __init__(self, source: Any, index: int, book: Workbook) -> None:
        source._position = source._sh_abs_posn[index]
        source.getbof(xlrd.biffh.XL_WORKSHEET)
        super().__init__(source, source._position, source.sheet_names()[index], index)
        self.filled: dict[int, dict[int, tuple[Any, int]]] = defaultdict(dict)
        self.file, self.room = book.file, limits.TABLE_CELLS - book.cells
        self.positions = {
            one.font_index: _POSITIONS.get(one.escapement) for one in source.font_list
        }
        self.read(source)

    def put_cell_ragged(self, row: int, column: int, kind: int, value: Any, style: int) -> None:
        if value == "":
            return
        self.room -= 1
        if self.room < 0:
            raise too_many_cells(row + 1, self.file)
        if kind == xlrd.XL_CELL_BOOLEAN:
            value = "TRUE" if value else "FALSE"
        elif kind == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        self.filled[row][column] = value, style


def read_xls(data: bytes, book: Workbook) -> Workbook:
    source = _open(data, book.file)
    formats = CellFormats(
        [style.format_key for style in source.xf_list],
        {key: one.format_str for key, one in source.format_map.items() if _is_stored(key, one)},
        bool(source.datemode),
    )
    visible = [at for at in range(source.nsheets) if not source._sheet_visibility[at]]
    # Sheets that all start at one place in the file would each take the time of the whole.
    for index in list({source._sh_abs_posn[at]: at for at in visible}.values())[:MOST_SHEETS]:
        page = _Page(source, index, book)
        hidden = [range(at, at + 1) for at, about in page.colinfo_map.items() if about.hidden]
        sheet = book.add_sheet(page.name, hidden)
        for at, row in sorted(page.filled.items()):
            cells = (
                formats.shown(column, _with_runs(value, page, (at, column)), style)
                for column, (value, style) in sorted(row.items())
            )
            book.add_row(at + 1, cells, at in page.rowinfo_map and page.rowinfo_map[at].hidden)
            if sheet.is_full:
                break
    return book


def _workbook_stream(data: bytes, file: FileReport) -> bytes:
    """xlrd never returns from some damaged containers, so olefile opens them."""
    # olefile believes any size that a file states. This one counts the sectors of its table.
    if int.from_bytes(data[44:48], "little") * 512 > len(data):
        raise ValueError("the table is larger than the file")
    container = olefile.OleFileIO(io.BytesIO(data))
    # A locked .xlsx or .docx is in the old kind of file too. Excel 95 has a book.
    if container.exists("EncryptedPackage"):
        raise refusal(file, None, "list-password")
    if not (name := next(filter(container.exists, ("Workbook", "Book")), "")):
        raise refusal(file, None, "list-old-office")
    sizes = container.get_size(name), container.root.size, container.num_mini_fat_sectors * 512
    if max(sizes) > len(data):
        raise ValueError("a stream is larger than the file")
    return bytes(container.openstream(name).read())


def _open(data: bytes, file: FileReport) -> Any:
    stream = _workbook_stream(data, file)
    if stream.startswith(data[:4]):
        raise ValueError("xlrd would open this as another container")
    if len(stream) > limits.WORKBOOK_BYTES:
        raise too_large_unpacked(limits.WORKBOOK_BYTES, file)
    try:
        return xlrd.open_workbook(
            file_contents=stream,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:
        code = "list-password" if "encrypted" in str(error) else "list-damaged"
        raise refusal(file, None, code) from None


def _is_stored(key: int, known: Any) -> bool:
    """The library adds its own versions of the built-in formats."""
    return bool(known.format_str != xlrd.formatting.std_format_strings.get(key))


def _with_runs(value: str | float, page: _Page, place: tuple[int, int]) -> str | float:
    if not isinstance(value, str) or place not in page.rich_text_runlist_map:
        return value
    starts = [(0, -1), *sorted(page.rich_text_runlist_map[place]), (2 * len(value), -1)]
    # Runs start at a count of UTF-16 units.
    units = value.encode("utf-16-le")
    return join_runs(
        (units[2 * start : 2 * stop].decode("utf-16-le", "ignore"), page.positions.get(font) or "")
        for (start, font), (stop, _) in pairwise(starts)
    )
