"""A class list's file: the players' names in order, and their support. Two may have one name.

No message here shows a cell that is left out, since messages end up in logs.
"""

from cardpress.messages import Catalog
from cardpress.packs.lists.class_header import find_header, name_columns
from cardpress.packs.lists.class_support import is_support_header
from cardpress.packs.lists.class_table import TakenNames, class_rows, rows_below, take_names
from cardpress.packs.lists.formats.content import read_content
from cardpress.packs.lists.rows import Row, used_columns
from cardpress.packs.model import PrintChoices
from cardpress.packs.text import clean
from cardpress.problems import FileReport, Report, quoted

_LISTED_LINES = 10
_CHOOSE = "with --name-columns, by header or number, as in --name-columns 2,1."


def read_names(file: FileReport, columns: str = "") -> PrintChoices:
    """Also says what was taken. `columns` is the value of --name-columns."""
    rows = _rows(file)
    header = find_header(rows)
    if wanted := [clean(part) for part in columns.split(",") if clean(part)]:
        header, chosen = _chosen_columns(wanted, header, rows, file)
    else:
        chosen = name_columns(header, rows_below(header, rows))
    taken = take_names(header, rows, chosen)
    if not taken.names:
        if header or len(used_columns(rows)) > 1:
            raise file.refuse(None, f"no names were found. Choose their columns {_CHOOSE}")
        raise file.refuse(None, "this file has no names. Add them, one to a line.")
    advice = f" Choose others {_CHOOSE}" if taken.columns_left_out and not wanted else ""
    file.note(None, _summary(taken) + advice, "names")
    if lines := taken.support_dropped:
        message = Catalog().text("names-support-dropped", count=len(lines), lines=_listed(lines))
        file.warn(lines[0], message, "support")
    return PrintChoices(tuple(taken.names), tuple(taken.support))


def _rows(file: FileReport) -> list[Row]:
    """The reader's warnings about dates and encodings quote cells, so they are not passed on."""
    held_back = FileReport(file.path, Report())
    rows = class_rows(read_content(held_back, class_list=True), file.path.suffix.lower(), held_back)
    for problem in held_back.report.problems:
        if problem.rule == "encoding":
            file.warn(None, Catalog().text("names-encoding"), "encoding")
        elif problem.rule != "date":
            file.report.add(problem)
    return rows


def _chosen_columns(
    wanted: list[str], header: Row | None, rows: list[Row], file: FileReport
) -> tuple[Row | None, list[int]]:
    """The header and the columns. A row that has a header that was asked for is the header."""

    def texts(row: Row | None) -> list[str]:
        return [cell.text.casefold() for cell in row.cells] if row else []

    if named := [one.casefold() for one in wanted if not one.isdecimal()]:
        header = next((row for row in (header, *rows) if named[0] in texts(row)), header)
    known = {str(at + 1): at for at in used_columns(rows)}
    known |= {text: texts(header).index(text) for text in named if text in texts(header)}
    for one in wanted:
        if one.casefold() not in known:
            message = f"--name-columns asks for {quoted(one)}, and this list has no such column."
            raise file.refuse(
                None, f"{message} Give a header as it is written, or a number from 1."
            )
        if header and is_support_header(header.at(known[one.casefold()]).text):
            message = "--name-columns asks for the Support column, which is never printed."
            raise file.refuse(header.line, f"{message} Leave it out.")
    return header, [known[one.casefold()] for one in wanted]


def _listed(lines: list[int]) -> str:
    return ", ".join(map(str, lines[:_LISTED_LINES])) + "…" * (len(lines) > _LISTED_LINES)


def _summary(taken: TakenNames) -> str:
    """Twin: `summary` in site/js/maker/names.js."""
    say, lines = Catalog().text, taken.lines_left_out
    name = quoted(taken.names[0])[1:-1]
    parts = [say("names-taken", count=len(taken.names), name=name, columns=taken.columns_left_out)]
    if lines:
        parts.append(say("names-lines-left-out", count=len(lines), lines=_listed(lines)))
    if taken.shortened:
        parts.append(say("names-shortened", count=taken.shortened))
    return " ".join(parts)
