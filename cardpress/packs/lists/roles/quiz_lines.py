"""A quiz as lines: "Q:" and "A:", or Moodle's Aiken. Twin: js/lists/roles/quiz-lines.js."""

from dataclasses import dataclass, field

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles.headings import heading_text
from cardpress.packs.lists.roles.quiz_table import chosen_by
from cardpress.packs.lists.rows import Cell, Row, SourceRows, mostly, numbered_lines
from cardpress.packs.text import clean
from cardpress.problems import FileReport

# Longer texts are refused or cut later on.
_LONG = 4 * limits.ENTRY_CHARACTERS


@dataclass
class Question:
    """Any line that is no part of a question is one too, and never gets an answer."""

    line: int
    text: str
    is_labelled: bool = False
    choices: list[str] = field(default_factory=list)
    answer: str = ""


def read_quiz_lines(text: str, options: ListOptions, file: FileReport) -> SourceRows | None:
    text = rewrite("quiz_text", text)
    if not pattern("quiz_sign").search(text):
        return None
    found = _questions_in(text, file)
    answered = [one for one in found if one.answer]
    if len(answered) < 2 or not mostly((one.answer for one in found), 1 / 2):
        return None
    title = "" if found[0].answer or found[0].is_labelled else heading_text(found.pop(0).text)
    headings = {
        one.line: heading_text(one.text)
        for one in found
        if not one.answer and (one.text[0] == "#" or pattern("group_name").match(one.text))
    }
    rows = [
        Row(one.line, [Cell(one.text, literal=True), Cell(one.answer)])
        for one in found
        if one.line not in headings
    ]
    roles = ["text", "clue"] if pattern("quiz_front").search(text) else ["clue", "text"]
    if roles[0] == "clue" and not options.roles:
        warn(file, answered[0].line, "list-quiz", "text,clue")
    return SourceRows(rows, is_export=True, title=title, headings=headings, roles=roles)


def _questions_in(text: str, file: FileReport) -> list[Question]:
    found = [Question(0, "")]
    previous = 0
    for line, whole in numbered_lines(text, file):
        for part in rewrite("quiz_line", clean(whole[:_LONG])).split("\n"):
            if not part or pattern("quiz_aside").match(part):
                continue
            label = pattern("question_label").match(part)
            if label or not _adds_to(found[-1], part, line == previous + 1):
                start = label or pattern("question_number").match(part)
                found.append(Question(line, part[start.end() if start else 0 :], bool(label)))
            previous = line
    for one in found:
        if one.is_labelled and len(one.choices) == 1:
            # "A." under "Q." was no choice.
            one.answer = one.answer or one.choices[0]
    return [one for one in found if one.text]


def _adds_to(last: Question, text: str, is_next_line: bool) -> bool:
    """Adds the text to the question if it is a choice, the answer or a further line of either."""
    choice, answer = pattern("choice_line").match(text), pattern("answer_line").match(text)
    # Only where questions have a label can a bare line be told from the next question.
    is_more = last.is_labelled and not last.choices and not text.startswith("#")
    takes_choices = last.choices or not last.answer
    if answer and (last.is_labelled or not answer[1]) and not last.answer:
        marked = pattern("choice_line").match(answer[2])
        key = marked[2] if marked else answer[2]
        # A letter that no choice has is no answer.
        is_mark = last.choices and pattern("quiz_marks").match(key) and key not in last.choices
        last.answer = [*chosen_by(key, last.choices), "" if is_mark else answer[2]][0]
    elif (
        choice
        and choice[2].upper() in ("◦", chr(ord("A") + len(last.choices[:8])))
        and takes_choices
    ):
        last.choices.append(choice[3])
        last.answer = last.answer or (choice[3] if choice[1] else "")
    elif last.answer:
        if not (is_more and is_next_line) or pattern("group_name").match(text):
            return False
        last.answer = f"{last.answer} {text}"[:_LONG]
    elif is_more:
        last.text = clean(f"{last.text} {text}"[:_LONG])
    else:
        return False
    return True
