"""Excel's workbooks. Twin: js/lists/formats/office/xlsx.js."""

import re
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from cardpress.packs.dialects import rewrite
from cardpress.packs.lists.formats.office.cell_formats import CellFormats
from cardpress.packs.lists.formats.office.package import Package, value_at
from cardpress.packs.lists.formats.raised import join_runs
from cardpress.packs.lists.formats.sheets import MOST_SHEETS, ShownCell, Workbook

_TRUE = ("1", "true")


def read_xlsx(package: Package, path: str, main: Element, book: Workbook) -> Workbook:
    related = package.related(path)
    styles = package.part(related.get("styles", "xl/styles.xml"))
    shared = package.part(related.get("sharedStrings", "xl/sharedStrings.xml"))
    strings = [_string(one) for one in shared.iterfind("si")]
    formats = CellFormats(
        [int(style.get("numFmtId") or 0) for style in styles.iterfind("cellXfs/xf")],
        {
            int(one.get("numFmtId") or 0): one.get("formatCode", "")
            for one in styles.iterfind("numFmts/numFmt")
        },
        value_at(main, "workbookPr", "date1904") in _TRUE,
    )
    visible = [one for one in main.iterfind("sheets/*") if one.get("state", "visible") == "visible"]
    for about in visible[:MOST_SHEETS]:
        page = package.part(related.get(about.get("id", ""), ""))
        _add_sheet(about.get("name", ""), page, strings, formats, book)
    return book


def _add_sheet(
    name: str, page: Element, strings: list[str], formats: CellFormats, book: Workbook
) -> None:
    hidden = [one for one in page.iterfind("cols/col") if one.get("hidden") in _TRUE]
    spans = [range(int(one.attrib["min"]) - 1, int(one.attrib["max"])) for one in hidden]
    sheet, line = book.add_sheet(name, spans), 0
    for row in page.iterfind("sheetData/row"):
        line, is_hidden = int(row.get("r") or line + 1), row.get("hidden") in _TRUE
        cells: list[ShownCell] = []
        column = -1
        for cell in row.iterfind("c"):
            column = (_column_number(cell.get("r", "")) or column + 2) - 1
            if (value := _value(cell, strings, formats.is_1904)) is not None:
                cells.append(formats.shown(column, value, int(cell.get("s") or 0)))
            elif cell.find("f") is not None and not is_hidden:
                sheet.uncomputed.append(cell.get("r", f"A{line}"))
        book.add_row(line, cells, is_hidden)
        if sheet.is_full:
            break


def _column_number(address: str) -> int:
    letters = found[0] if (found := re.match("[A-Z]{1,3}", address)) else ""
    return sum(26**place * (ord(letter) - 64) for place, letter in enumerate(reversed(letters)))


def _value(cell: Element, strings: list[str], is_1904: bool) -> str | float | None:
    kind, stored = cell.get("t") or "n", cell.findtext("v", "")
    if kind in ("str", "inlineStr"):
        inline = cell.find("is")
        return rewrite("cell_text", stored) if inline is None else _string(inline)
    if not stored.strip():
        return None
    if kind == "s":
        return strings[int(stored)]
    if kind == "b":
        return "TRUE" if stored in _TRUE else "FALSE"
    if kind == "d":
        return _days(stored, is_1904)
    return float(stored) if kind == "n" else stored


def _days(written: str, is_1904: bool) -> float:
    """Strict files write a date or a time in ISO's way, where others count days."""
    start = "1904-01-01" if is_1904 else "1899-12-30"
    whole = written if written[4:5] == "-" else f"{start}T{written.lstrip('T')}"
    moment = datetime.fromisoformat(whole).replace(tzinfo=None)
    return (moment - datetime.fromisoformat(start)) / timedelta(days=1)


def _string(holder: Element) -> str:
    """Without the pronunciation that Excel stores beside Japanese text."""
    runs = [holder, *holder.iterfind("r")]
    text = join_runs((run.findtext("t", ""), value_at(run, "rPr/vertAlign")) for run in runs)
    return rewrite("cell_text", text)
