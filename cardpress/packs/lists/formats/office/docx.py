"""A Word document as lines of text. Twin: js/lists/formats/office/docx.js."""

from collections import Counter
from itertools import zip_longest
from xml.etree.ElementTree import Element

from cardpress.packs.dialects import size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.formats.office.package import Package
from cardpress.packs.lists.formats.office.word_styles import Styles
from cardpress.packs.lists.formats.office.word_text import (
    UNREADABLE,
    Block,
    Paragraph,
    Table,
    TextReader,
)
from cardpress.packs.lists.rows import one_line
from cardpress.problems import FileReport

_HEADING = "# "


def read_docx(
    package: Package, path: str, main: Element, file: FileReport, class_list: bool
) -> str:
    related = package.related(path)
    styles = Styles(*(package.part(related.get(kind, "")) for kind in ("styles", "numbering")))
    blocks = TextReader(styles).blocks(main)
    # The lines before each table, and those after the last.
    gaps: list[list[str]] = [[]]
    tables: list[list[str]] = []
    body_style = _body_style(blocks)
    for block in blocks:
        if isinstance(block, Paragraph):
            gaps[-1].append(_line(block, body_style))
        elif rows := [line for row in block for line in _row_lines(row, class_list)]:
            tables.append(rows)
            gaps.append([])
    lines = [line for gap in gaps for line in gap]
    if sum(map(len, tables)) > sum(not line.startswith(_HEADING) for line in lines if line):
        lines = _tables_with_headings(tables, gaps, file)
    elif tables:
        warn(file, None, "list-table-left-out")
    if unread := next((line for line in lines if UNREADABLE in line), ""):
        # A class list's lines may be private.
        text = "…" if class_list else unread.replace(UNREADABLE, "…")
        warn(file, None, "list-equation-left-out", text=text)
    return "\n".join(lines).replace(UNREADABLE, "")


def _body_style(blocks: list[Block]) -> str:
    """A heading's style that most lines have was chosen only for its large letters."""
    counts: Counter[str] = Counter()
    for block in blocks:
        if not isinstance(block, Paragraph):
            counts[""] += len(block)
        elif block.text:
            counts[block.heading_style] += 1
    return next((style for style, count in counts.items() if 2 * count > counts.total() + 2), "")


def _line(paragraph: Paragraph, body_style: str) -> str:
    if paragraph.text and paragraph.heading_style not in ("", body_style):
        return _HEADING + paragraph.text.replace("\n", " ").replace("\t", " ")
    return paragraph.text and paragraph.bullet + paragraph.text


def _tables_with_headings(
    tables: list[list[str]], gaps: list[list[str]], file: FileReport
) -> list[str]:
    gaps = [[line for line in gap if line] for gap in gaps]
    kept: list[list[str]] = []
    for gap in gaps[:-1]:
        headings = [line for line in gap if line.startswith(_HEADING)]
        # Many people make a heading with bold letters, and no style.
        short = [line for line in gap[-1:] if len(line) <= size("table_heading_characters")]
        kept.append(headings or (short if len(tables) > 1 else []))
    # The first line is the title, unless it heads a later table.
    first = next((gap[0] for gap in gaps if gap), "")
    if first and not any(first in headings for headings in kept):
        kept[0].insert(0, first)
    if sum(map(len, gaps)) > sum(map(len, kept)):
        warn(file, None, "list-only-table")
    return [
        line
        for headings, rows in zip(kept, tables, strict=True)
        for line in (*(_HEADING + one.removeprefix(_HEADING) for one in headings), *rows)
    ]


def _row_lines(row: list[list[Block]], class_list: bool) -> list[str]:
    """A row as one line, unless its cells are whole lists set side by side."""
    filled = [[text for raw in _texts(cell) if (text := one_line(raw, class_list))] for cell in row]
    if filled and min(map(len, filled)) > 2:
        if class_list:
            return ["\t".join(row) for row in zip_longest(*filled, fillvalue="")]
        return [text for cell in filled for text in cell]
    line = "\t".join(one_line("\n".join(cell), class_list) for cell in filled)
    return [line] if any(filled) else []


def _texts(blocks: list[Block]) -> list[str]:
    return [
        text
        for block in blocks
        for text in ([block.text] if isinstance(block, Paragraph) else _table_texts(block))
    ]


def _table_texts(table: Table) -> list[str]:
    return [text for row in table for cell in row for text in _texts(cell)]
