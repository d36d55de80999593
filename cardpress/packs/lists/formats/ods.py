"""LibreOffice's spreadsheets, which store each cell's text as it is shown."""

import io
from collections.abc import Iterator

from odfdo import Document, Element

from cardpress.packs import limits
from cardpress.packs.dialects import size
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, ShownCell, Workbook
from cardpress.packs.lists.rows import too_many_cells
from cardpress.problems import FileReport

_HIDDEN_STYLES = "//style:style[style:table-properties/@table:display='false']"


def read(data: bytes, file: FileReport, class_list: bool) -> Workbook:
    body, book = Document(io.BytesIO(data)).body, Workbook(file, class_list)
    hidden = {style.get_attribute("style:name") for style in body.get_elements(_HIDDEN_STYLES)}
    # A run of spaces is stored as a count, which could be of any size.
    for spaces in body.get_elements("//text:s[@text:c]"):
        spaces.del_attribute("text:c")
    for table in body.get_elements("table:table")[:MOST_SHEETS]:
        if table.get_attribute("table:style-name") in hidden:
            continue
        columns = _spans(table, ".//table:table-column", "columns")
        name = table.get_attribute_string("table:name") or ""
        sheet = book.add_sheet(name, [span for column, span in columns if _is_hidden(column)])
        for row, span in _spans(table, ".//table:table-row", "rows"):
            cells = _cells(row, span.start + 1, file)
            # An empty row may stand for a million.
            for at in span if cells else ():
                if sheet.is_full or at - span.start > limits.ITEMS:
                    raise too_many_cells(at + 1, file)
                book.add_row(at + 1, cells, _is_hidden(row))
    return book


def _spans(parent: Element, path: str, unit: str) -> Iterator[tuple[Element, range]]:
    """Equal rows or columns are stored once, with a count."""
    at = 0
    for element in parent.get_elements(path):
        count = max(1, int(element.get_attribute_string(f"table:number-{unit}-repeated") or 1))
        yield element, range(at, at + count)
        at += count


def _is_hidden(element: Element) -> bool:
    return element.get_attribute("table:visibility") in ("collapse", "filter")


def _cells(row: Element, line: int, file: FileReport) -> list[ShownCell]:
    cells = []
    for cell, span in _spans(row, "table:table-cell|table:covered-table-cell", "columns"):
        if text := "\n".join(part.inner_text for part in cell.get_elements("text:p")).strip():
            if span.stop > size("last_sheet_column"):
                raise too_many_cells(line, file)
            is_date = cell.get_attribute("office:value-type") == "date"
            cells += [ShownCell(column, text, is_date) for column in span]
    return cells
