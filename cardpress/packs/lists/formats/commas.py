"""What commas mean in typed text: a list, columns, or nothing. Twin: js/lists/formats/commas.js."""

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.header import is_header, split_names
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    TOP_ROWS,
    Cell,
    Row,
    SourceRows,
    most,
    split_rows,
    too_long,
)
from cardpress.problems import FileReport

_COMMAS = ";,、，،"
# On one line under a title, or on several lines, fewer are more likely phrases than a list.
_COMMAS_IN_A_LIST = 8
# "go, went, gone" is one entry, and a line with more commas is part of a list.
_COMMAS_ON_A_LINE = 3


def comma_of_header(rows: list[Row]) -> str:
    """The comma or semicolon of a pasted CSV file that has a header, or ""."""
    lines = [row.only_text for row in rows]
    for comma in ";,":
        if (
            len(lines) > 1
            and 2 * sum(comma in line for line in lines) > len(lines)
            and any(is_header(split_names(line, comma)) for line in lines[:TOP_ROWS])
        ):
            return comma
    return ""


def wrapped_list(rows: list[Row], comma: str) -> list[Row]:
    """The lines of a comma list that runs over several, without its title."""
    mark = comma.rstrip(" ")

    def is_listing(row: Row) -> bool:
        text = row.only_text
        plain = ": " not in text and not pattern("grouped_number").match(text)
        return plain and (text.count(comma) >= _COMMAS_ON_A_LINE or text.endswith(mark))

    body = rows if is_listing(rows[0]) else rows[1:]
    parts = [part.strip(" ") for row in body for part in row.only_text.split(mark, 99)[:99]]
    short = most((part.count(" ") < 3 for part in parts), 0.8)
    listing = most(map(is_listing, body[:-1]), 1) and body[-1].only_text
    return body if listing and short and len(parts) >= _COMMAS_IN_A_LIST else []


def read_commas(
    text: str, rows: list[Row], options: ListOptions, file: FileReport
) -> SourceRows | None:
    """Rows cut at their commas, or None if the commas are text."""
    lines = [row.only_text for row in rows]
    comma = max(_COMMAS, key="".join(lines).count)
    if len(options.roles) < 2 and (body := wrapped_list(rows, comma) or _one_line(rows)):
        if len(body) == 1:
            comma = max(_COMMAS, key=body[0].only_text.count)
        elif most(pattern("tight_comma").search(row.only_text) for row in body):
            warn(file, body[0].line, "list-every-cell")
        return SourceRows(_listed(rows[: -len(body)], body, comma, file))
    if len(options.roles) == 1:
        return None
    asked = (options.roles or options.every_cell) and most(comma in line for line in lines)
    if asked or most(map(pattern("tight_comma").search, lines), 0.9):
        return SourceRows(list(split_rows(text, comma, file, sheet=True)), sheet=True)
    listing = [row for row in rows if pattern("comma_in_text").search(row.only_text)]
    if len(listing) > 1 and 3 * len(listing) >= 2 * len(rows):
        warn(file, listing[0].line, "list-commas")
    return None


def _one_line(rows: list[Row]) -> list[Row]:
    """The line that holds a whole list, perhaps under a title."""
    commas = max(map(rows[-1].only_text.count, _COMMAS))
    enough = commas >= (_COMMAS_IN_A_LIST if len(rows) > 1 else 1)
    return rows[-1:] if len(rows) <= 2 and enough else []


def _listed(above: list[Row], body: list[Row], comma: str, file: FileReport) -> list[Row]:
    """One entry a row."""
    listed = [Row(row.line, [Cell("# " + row.filled[0].text.removeprefix("# "))]) for row in above]
    for row in body:
        for part in split_rows(row.only_text, comma, file, line=row.line):
            listed += [Row(row.line, [cell]) for cell in part.filled[: MOST_ROWS + 1]]
        if len(listed) > MOST_ROWS:
            raise too_long(row.line, file)
    return listed if len(listed) > len(above) else []
