"""What commas mean in typed text: a list, columns, or nothing. Twin: js/lists/roles/commas.js."""

from cardpress.packs.dialects import pattern, rewrite, separators, size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.header import is_header, split_names
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles.capitals import is_capitalized
from cardpress.packs.lists.roles.headings import heading_text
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
        headers = [line for line in lines[:TOP_ROWS] if is_header(split_names(line, comma))]
        if headers and len(lines) > 1 and 2 * sum(comma in line for line in lines) > len(lines):
            # "word, clue, oak, elm" may start a list.
            is_listed = f"{comma} " in headers[0] and _wrapped_list(rows, f"{comma} ")
            return "" if is_listed else comma
    return ""


def read_commas(
    text: str, rows: list[Row], options: ListOptions, file: FileReport
) -> SourceRows | None:
    """Rows cut at their commas, or None if the commas are text."""
    lines = [row.only_text for row in rows]
    comma = max(_COMMAS, key="".join(lines).count)
    if len(options.roles) < 2 and (listed := _read_listed(rows, comma, options, file)) is not None:
        return SourceRows(listed)
    asked = (options.roles or options.every_cell) and mostly(comma in line for line in lines)
    if asked or mostly(map(pattern("tight_comma").search, lines), 0.9):
        return SourceRows(list(split_rows(text, comma, file, sheet=True)), sheet=True)
    with_commas = [row for row in rows if pattern("comma_in_text").search(row.only_text)]
    has_clues = mostly(": " in line or pattern("dash_divider").search(line) for line in lines)
    if len(with_commas) > 1 and 3 * len(with_commas) >= 2 * len(rows) and not has_clues:
        warn(file, with_commas[0].line, "list-commas")
    return None


def _read_listed(
    rows: list[Row], comma: str, options: ListOptions, file: FileReport
) -> list[Row] | None:
    """A row for each entry, if the lines list their entries between commas or spaces."""
    if _has_end_commas(rows, comma):
        return _one_entry_per_row(rows, rows, comma, file)
    labelled = [part for row in rows for part in _with_label_apart(row, comma)]
    if body := _wrapped_list(labelled, comma):
        ends = [row for row in body if not row.only_text.endswith(comma)]
        if len(body) > 1 and mostly(pattern("tight_comma").search(row.only_text) for row in body):
            warn(file, body[0].line, "list-every-cell")
        elif len(ends) > max(1, len(labelled) - len(body)) and not options.every_cell:
            warn(file, body[0].line, "list-comma-lines")
        return _one_entry_per_row(labelled, body, comma, file)
    if len(rows) > 2:
        return None
    # One line may hold a whole list, perhaps under a title.
    line, fewest = rows[-1].only_text, size("fewest_entries_between_commas")
    comma = max(_COMMAS, key=line.count)
    if line.count(comma) >= (fewest if len(rows) > 1 else 1):
        return _one_entry_per_row(rows, rows[-1:], comma, file)
    has_title = len(rows) == 1 or pattern("short_line").match(rows[0].only_text)
    if has_title and pattern("words_on_a_line").match(line):
        warn(file, rows[-1].line, "list-words-on-a-line")
        return _one_entry_per_row(rows, rows[-1:], " ", file)
    return None


def _has_end_commas(rows: list[Row], comma: str) -> bool:
    """Whether each line is one entry, and only some have lost the comma after it."""
    lines = [row.only_text for row in rows]
    # A title stands above lines that all have one.
    has_title = is_capitalized(lines[0]) and all(line.endswith(comma) for line in lines[1:-1])
    return (
        len(lines) >= size("fewest_lines_with_end_commas")
        and mostly((line.endswith(comma) for line in lines), 1 / 2)
        and all(line and comma not in line[:-1] for line in lines)
        and _are_short(lines)
        and not (has_title and not lines[0].endswith(comma))
    )


def _are_short(entries: list[str]) -> bool:
    return mostly((entry.strip(" ").count(" ") < 3 for entry in entries), 0.8)


def _with_label_apart(row: Row, comma: str) -> list[Row]:
    """A line such as "Week 1: oak, elm" is a heading and its entries."""
    label, _, rest = row.only_text.partition(": ")
    if comma in rest and pattern("group_name").match(label):
        return [Row(row.line, [Cell(f"# {label}")]), Row(row.line, [Cell(rest)])]
    return [row]


def _wrapped_list(rows: list[Row], comma: str) -> list[Row]:
    """The lines of a comma list that runs over several, without its title and headings."""
    mark = comma.rstrip(" ")

    def lists_entries(text: str) -> bool:
        plain = ": " not in text and not pattern("grouped_number").match(text)
        return plain and (
            text.count(comma) >= size("fewest_commas_on_a_line") or text.endswith(mark)
        )

    def is_heading(text: str) -> bool:
        is_bare = has_title and mark not in text and is_capitalized(text)
        is_named = pattern("heading").match(text) or pattern("group_name").match(text)
        return bool(is_bare or is_named) and not lists_entries(text)

    lines = [row.only_text for row in rows]
    has_title = not lists_entries(lines[0])
    body: list[Row] = []
    for at in range(has_title, len(rows)):
        text, is_last = lines[at], at == len(rows) - 1
        above = lines[at - 1] if at else ""
        # The last line of a group may be short.
        may_end = above.endswith(mark) or (mark in text and pattern("group_name").match(above))
        if lists_entries(text) or (text and (is_last or (may_end and is_heading(lines[at + 1])))):
            body.append(rows[at])
        elif is_last or not is_heading(text):
            return []
    parts = [part for row in body for part in row.only_text.split(mark, 99)[:99]]
    enough = len(parts) >= size("fewest_entries_between_commas")
    # Each list may have a heading, and each term another.
    counted = sum(not pattern("term_name").match(line) for line in lines)
    return body if enough and _are_short(parts) and counted <= 2 * len(body) + 1 else []


def _one_entry_per_row(
    rows: list[Row], body: list[Row], separator: str, file: FileReport
) -> list[Row]:
    """The rows that are not in `body` become its title and headings."""
    listed, in_body = [], set(map(id, body))
    for row in rows:
        if id(row) not in in_body:
            listed.append(Row(row.line, [Cell(f"# {heading_text(row.filled[0].text)}")]))
            continue
        text = rewrite("end_of_list", row.only_text) if row is body[-1] else row.only_text
        for part in split_rows(text, separator, file, line=row.line):
            listed += [Row(row.line, [cell]) for cell in part.filled[: MOST_ROWS + 1]]
        if len(listed) > MOST_ROWS:
            raise too_many_cells(row.line, file)
    return listed if len(listed) > len(rows) - len(body) else []
