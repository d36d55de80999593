"""Gives each column its role: a field, or none. Twin: js/lists/columns.js."""

from cardpress.packs.dialects import FIELDS, pattern
from cardpress.packs.list_messages import refusal, warn
from cardpress.packs.lists.emoji import is_emoji
from cardpress.packs.lists.header import header_word, is_capitalized
from cardpress.packs.lists.markers import counts_up
from cardpress.packs.lists.options import LEFT_OUT
from cardpress.packs.lists.rows import Row, SourceRows, mostly, texts_in, used_columns
from cardpress.problems import FileReport

# The order of columns that have no header.
UNNAMED_ROLES = ("text", "clue", "sentence", "picture")


def named_roles(header: Row, rows: list[Row], is_export: bool, file: FileReport) -> list[str]:
    words = [header_word(cell) for cell in header.cells]
    roles = [LEFT_OUT] * max(len(row.cells) for row in (header, *rows))
    is_link = pattern("not_a_picture").search
    for field in FIELDS:
        candidates = [
            at for at, word in enumerate(words) if field in word.ranks and roles[at] == LEFT_OUT
        ]
        if field == "picture":
            candidates = [at for at in candidates if not mostly(map(is_link, texts_in(rows, at)))]
        if candidates:
            roles[min((words[at].ranks[field], at) for at in candidates)[1]] = field
    used = used_columns(rows)
    if "text" not in roles:
        # The likeliest first: a column of no known kind.
        kinds = ["", "artist", "note", *["clue"] * is_export, "other", "number"]
        likely = [at for kind in kinds for at in used if header_word(header.at(at)).kind == kind]
        likely += [at for at in used if roles[at] == LEFT_OUT]
        if not likely:
            raise refusal(file, header.line, "list-no-word-column")
        roles[likely[0]] = "text"
        warn(file, header.line, "list-word-column-guessed", column=likely[0] + 1)
    # A playlist has dozens of columns that nobody expects on a card.
    if not any(word.kind == "artist" for word in words):
        _warn_of_unused([at for at in used if roles[at] == LEFT_OUT], header, rows, file)
    return roles


def _warn_of_unused(unused: list[int], header: Row, rows: list[Row], file: FileReport) -> None:
    cells = [header.at(at) for at in unused]
    if names := [cell.text for cell in cells if cell.text and header_word(cell).kind != "number"]:
        warn(file, header.line, "list-columns-left-out", text=", ".join(names), count=len(names))
    for at in [at for at in unused if not header.at(at).text][: len(FIELDS)]:
        if not is_numbering(rows, at):
            row = next(row for row in rows if row.at(at).text)
            warn(file, row.line, "list-cell-left-out", text=row.at(at).text)
            return


def unnamed_roles(rows: list[Row], source: SourceRows, file: FileReport) -> list[str]:
    """Text, clue, sentence and picture, in that order. Pictures are known anywhere."""
    used = used_columns(rows)
    if len(used) > 1 and is_numbering(rows, used[0]):
        if not rows[0].at(used[0]).text.isdigit():
            used = used[1:]
        elif not source.has_bars:
            used = used[1:]
            warn(file, rows[0].line, "list-row-numbers")
    if source.has_bars:
        # "cow | | A cow moos." skips the clue on purpose.
        used = list(range(used[0], used[-1] + 1))
    if len(used) > len(UNNAMED_ROLES):
        line = next(row.line for row in rows if row.at(used[-1]).text)
        raise refusal(file, line, "list-too-many-columns", count=len(used))
    pictures = [at for at in used if len(used) > 1 and _holds_emoji(rows, at)][-1:]
    others = [at for at in used if at not in pictures]
    fields = dict(zip(others, UNNAMED_ROLES, strict=False)) | dict.fromkeys(pictures, "picture")
    if len(others) > 1 and not source.has_bars:
        first = rows[0].at(others[0]).text
        clues = texts_in(rows, others[1])
        if source.sheet or _is_doubtful(rows[0]):
            warn(file, rows[0].line, "list-no-header", text=first)
        elif mostly(" " not in clue for clue in clues):
            warn(file, rows[0].line, "list-words-or-clues", text=first, clue=clues[0])
    return [fields.get(at, LEFT_OUT) for at in range(used[-1] + 1)]


def first_text_column(rows: list[Row]) -> int:
    """The first column that holds more than row numbers or pictures."""
    used = used_columns(rows)[: len(FIELDS)]
    return next(
        (at for at in used if not is_numbering(rows, at) and not _holds_emoji(rows, at)), used[0]
    )


def is_numbering(rows: list[Row], column: int) -> bool:
    cells = [row.at(column) for row in rows]
    found = [None if cell.literal else pattern("row_number").match(cell.text) for cell in cells]
    numbers = [int(number[1]) for number in found if number]
    return len(numbers) == len(rows) and numbers[0] <= 1 and counts_up(numbers)


def _is_doubtful(first: Row) -> bool:
    """Whether a pasted row may be an unknown header, or a numbered list in two columns."""
    return is_capitalized(first.filled[0].text) or bool(
        pattern("number").match(first.filled[-1].text)
    )


def _holds_emoji(rows: list[Row], column: int) -> bool:
    cells = [row.at(column) for row in rows if row.at(column).text]
    return mostly((not cell.literal and is_emoji(cell.text) for cell in cells), 1)
