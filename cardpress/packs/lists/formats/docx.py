"""Word documents, as the text that copying from them would give."""

import io
from itertools import zip_longest
from typing import Any

from docx import Document
from docx.oxml.ns import qn

from cardpress.packs.list_messages import warn
from cardpress.packs.lists.rows import one_line
from cardpress.problems import FileReport


def read(data: bytes, file: FileReport, class_list: bool) -> str:
    lines: list[str] = []
    rows: list[str] = []
    # The library's own rows repeat a merged cell as often as the file says, without a limit.
    for block in Document(io.BytesIO(data)).element.body.xpath(
        "(.//w:p|.//w:tr)[not(ancestor::w:tr or ancestor::w:p)]"
    ):
        if block.tag == qn("w:p"):
            lines.append(_line(block))
        else:
            cells = [[_text(part) for part in cell.iter(qn("w:p"))] for cell in block.tc_lst]
            rows += _table_lines(cells, class_list)
    lines_with_text = [line for line in lines if line]
    if len(rows) <= len(lines_with_text):
        if rows:
            warn(file, None, "list-table-left-out")
        return "\n".join(lines)
    if len(lines_with_text) > 1:
        warn(file, None, "list-only-table")
    return "\n".join([*("# " + line.removeprefix("# ") for line in lines_with_text[:1]), *rows])


def _text(paragraph: Any) -> str:
    """With the runs of links and tracked insertions."""
    return "".join(run.text for run in paragraph.xpath("w:r|*[not(self::w:del)]/w:r"))


def _line(paragraph: Any) -> str:
    text, style = _text(paragraph).strip(), (paragraph.style or "").lower()
    if text and style.startswith(("title", "heading")):
        return f"# {text}"
    return (
        f"• {text}"
        if text and (style.startswith("list") or paragraph.xpath("w:pPr/w:numPr"))
        else text
    )


def _table_lines(cells: list[list[str]], class_list: bool) -> list[str]:
    """A row as one line, unless its cells are whole lists set side by side."""
    filled = [[text for part in cell if (text := one_line(part, class_list))] for cell in cells]
    if filled and min(map(len, filled)) > 2:
        if class_list:
            return ["\t".join(row) for row in zip_longest(*filled, fillvalue="")]
        return [text for cell in filled for text in cell]
    line = "\t".join(one_line("\n".join(cell), class_list) for cell in filled)
    return [line] if any(filled) else []
