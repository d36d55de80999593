"""LibreOffice's spreadsheets, which store each cell's text as it is shown.

Twin: js/lists/formats/office/ods.js.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from cardpress.packs import limits
from cardpress.packs.dialects import size
from cardpress.packs.lists.formats.office.package import value_at
from cardpress.packs.lists.formats.raised import Run, join_runs
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, ShownCell, Workbook
from cardpress.packs.lists.rows import too_many_cells
from cardpress.problems import FileReport

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_VALUES = ("string-value", "value", "date-value", "boolean-value")

Styles = dict[str | None, Element]


def read_ods(content: Element, book: Workbook) -> Workbook:
    styles = {style.get("name"): style for style in content.iterfind("automatic-styles/style")}
    for table in content.findall("body/spreadsheet/table")[:MOST_SHEETS]:
        if _style_value(table, styles, "table-properties", "display") == "false":
            continue
        columns = _spans(table.iter("table-column"), "columns")
        hidden = [span for column, span in columns if _is_hidden(column)]
        sheet = book.add_sheet(table.get("name", ""), hidden)
        for row, span in _spans(table.iter("table-row"), "rows"):
            cells = _cells(row, styles, span.start + 1, book.file)
            # An empty row may stand for a million.
            for at in span if cells else ():
                if sheet.is_full or at - span.start > limits.ITEMS:
                    raise too_many_cells(at + 1, book.file)
                book.add_row(at + 1, cells, _is_hidden(row))
    return book


def _spans(elements: Iterable[Element], unit: str) -> Iterator[tuple[Element, range]]:
    """Equal rows or columns are stored once, with a count."""
    at = 0
    for element in elements:
        count = max(1, int(element.get(f"number-{unit}-repeated") or 1))
        yield element, range(at, at + count)
        at += count


def _is_hidden(element: Element) -> bool:
    return element.get("visibility") in ("collapse", "filter")


def _style_value(element: Element, styles: Styles, path: str, name: str) -> str:
    style = styles.get(element.get("style-name", ""))
    return "" if style is None else value_at(style, path, name)


def _cells(row: Element, styles: Styles, line: int, file: FileReport) -> list[ShownCell]:
    cells = []
    for cell, span in _spans(row, "columns"):
        lines = [join_runs(_runs(paragraph, styles)) for paragraph in cell.iterfind("p")]
        # Some programs store only the value.
        lines = lines or [cell.attrib[name] for name in _VALUES if name in cell.attrib][:1]
        if text := "\n".join(lines).strip():
            if span.stop > size("last_sheet_column"):
                raise too_many_cells(line, file)
            cells += [ShownCell(column, text, cell.get("value-type") == "date") for column in span]
    return cells


def _runs(element: Element, styles: Styles, position: str = "") -> Iterator[Run]:
    # Such as "super 58%" or "-33% 58%", where the second part is the size.
    if height := _style_value(element, styles, "text-properties", "text-position"):
        lowered = height.startswith(("sub", "-"))
        position = "subscript" if lowered else "" if re.match("0+%", height) else "superscript"
    yield _SPACES.get(element.tag) or element.text or "", position
    for child in element:
        if child.tag not in ("ruby-text", "annotation"):
            yield from _runs(child, styles, position)
        yield child.tail or "", position
