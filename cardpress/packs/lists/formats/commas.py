"""What commas mean in typed text: a list, columns, or nothing. Twin: js/lists/formats/commas.js."""

from cardpress.packs.dialects import pattern, separators, size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.header import is_header, split_names
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    TOP_ROWS,
    Cell,
    Row,
    SourceRows,
    mostly,
    split_rows,
    too_many_cells,
)
from cardpress.problems import FileReport

_COMMAS = separators("commas")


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


def wrapped_list_rows(rows: list[Row], comma: str) -> list[Row]:
    """The lines of a comma list that runs over several, without its title."""
    mark = comma.rstrip(" ")

    def lists_entries(row: Row) -> bool:
        text = row.only_text
        plain = ": " not in text and not pattern("grouped_number").match(text)
        return plain and (
            text.count(comma) >= size("fewest_commas_on_a_line") or text.endswith(mark)
        )

    body = rows if lists_entries(rows[0]) else rows[1:]
    parts = [part.strip(" ") for row in body for part in row.only_text.split(mark, 99)[:99]]
    short = mostly((part.count(" ") < 3 for part in parts), 0.8)
    all_listed = mostly(map(lists_entries, body[:-1]), 1) and body[-1].only_text
    return (
        body if all_listed and short and len(parts) >= size("fewest_entries_between_commas") else []
    )


def read_commas(
    text: str, rows: list[Row], options: ListOptions, file: FileReport
) -> SourceRows | None:
    """Rows cut at their commas, or None if the commas are text."""
    lines = [row.only_text for row in rows]
    comma = max(_COMMAS, key="".join(lines).count)
    if len(options.roles) < 2 and (
        body := wrapped_list_rows(rows, comma) or _single_line_list(rows)
    ):
        if len(body) == 1:
            comma = max(_COMMAS, key=body[0].only_text.count)
        elif mostly(pattern("tight_comma").search(row.only_text) for row in body):
            warn(file, body[0].line, "list-every-cell")
        return SourceRows(_one_entry_per_row(rows[: -len(body)], body, comma, file))
    if len(options.roles) == 1:
        return None
    asked = (options.roles or options.every_cell) and mostly(comma in line for line in lines)
    if asked or mostly(map(pattern("tight_comma").search, lines), 0.9):
        return SourceRows(list(split_rows(text, comma, file, sheet=True)), sheet=True)
    with_commas = [row for row in rows if pattern("comma_in_text").search(row.only_text)]
    if len(with_commas) > 1 and 3 * len(with_commas) >= 2 * len(rows):
        warn(file, with_commas[0].line, "list-commas")
    return None


def _single_line_list(rows: list[Row]) -> list[Row]:
    """The line that holds a whole list, perhaps under a title."""
    commas = max(map(rows[-1].only_text.count, _COMMAS))
    enough = commas >= (size("fewest_entries_between_commas") if len(rows) > 1 else 1)
    return rows[-1:] if len(rows) <= 2 and enough else []


def _one_entry_per_row(
    above: list[Row], body: list[Row], comma: str, file: FileReport
) -> list[Row]:
    """The rows above the list become its title."""
    listed = [Row(row.line, [Cell("# " + row.filled[0].text.removeprefix("# "))]) for row in above]
    for row in body:
        for part in split_rows(row.only_text, comma, file, line=row.line):
            listed += [Row(row.line, [cell]) for cell in part.filled[: MOST_ROWS + 1]]
        if len(listed) > MOST_ROWS:
            raise too_many_cells(row.line, file)
    return listed if len(listed) > len(above) else []
