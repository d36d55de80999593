"""A quiz as a table: Kahoot, Blooket, Quizizz, Gimkit. Twin: js/lists/roles/quiz-table.js."""

from typing import NamedTuple

from cardpress.packs.dialects import pattern, rewrite, size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.options import LEFT_OUT, ListOptions
from cardpress.packs.lists.rows import Cell, Row, SourceRows, as_option
from cardpress.problems import FileReport


class QuizHeader(NamedTuple):
    """Its row, and the columns that it names."""

    row: Row
    question: int
    key: int
    choices: list[int]


def find_quiz_header(rows: list[Row]) -> QuizHeader | None:
    for row in rows[: size("quiz_header_rows")]:
        names = [rewrite("quiz_header", cell.text[:200].lower()) for cell in row.cells]
        question, key, choices, wrong = (
            [at for at, name in enumerate(names) if pattern(f"quiz_{kind}").match(name)]
            for kind in ("question", "key", "choice", "wrong")
        )
        if question and key and (wrong or len(choices) > 1):
            return QuizHeader(
                row, question[0], key[0], sorted(choices, key=lambda at: names[at][-1])
            )
        if row is rows[0] and names == ["q", "a"]:
            return QuizHeader(row, 0, 1, [])
    return None


def read_quiz_table(rows: list[Row], options: ListOptions, file: FileReport) -> SourceRows | None:
    """The rows under a quiz's header, with each right answer written out in its column."""
    if not (found := find_quiz_header(rows)):
        return None
    header, question, key, choices = found
    body = _with_answers(rows[rows.index(header) + 1 :], key, choices, file)
    roles, swapped = (
        [{question: one, key: other}.get(at, LEFT_OUT) for at in range(len(header.cells))]
        for one, other in (("clue", "text"), ("text", "clue"))
    )
    if not options.roles:
        warn(file, header.line, "list-quiz", as_option(swapped, [header, *body]))
    title = "" if pattern("quiz_template").search(rows[0].only_text) else rows[0].only_text
    return SourceRows(body, is_export=True, title=title, header=header, roles=roles)


def chosen_by(key: str, choices: list[str]) -> list[str]:
    """The choices that a key such as "2", "B" or "1, 3" stands for."""
    if not pattern("quiz_marks").match(key):
        return []
    marks = [mark for mark in key.upper() if mark.isalnum() and mark != "0"]
    places = [int(mark) - 1 if mark.isdigit() else ord(mark) - ord("A") for mark in marks]
    chosen = [choices[at] if at < len(choices) else "" for at in places]
    return chosen if all(chosen) else []


def _with_answers(rows: list[Row], key: int, choices: list[int], file: FileReport) -> list[Row]:
    quiz = [(row, row.at(key).text, [row.at(at).text for at in choices]) for row in rows]
    # In a quiz of sums, "4" may be the fourth choice or the answer itself.
    as_marks = sum(bool(chosen_by(mark, texts)) for _, mark, texts in quiz)
    has_marks = as_marks > 0 and as_marks >= sum(mark in texts for _, mark, texts in quiz if mark)
    answered, several = [], []
    for row, mark, texts in quiz:
        chosen = chosen_by(mark, texts) if has_marks else [mark]
        if not any(chosen):
            is_typed = any(pattern("quiz_typed").match(cell.text) for cell in row.cells)
            chosen = [text for text in texts if text and (text == mark or is_typed)][:1] or [""]
        if len(chosen) > 1:
            several.append((row.line, chosen[0]))
        answered.append(row.with_cells(key, Cell(chosen[0], literal=True)))
    for line, text in several[:1]:
        warn(file, line, "list-several-answers", text=text)
    return [row for row in answered if row.filled]
