"""Where typed lines are cut, apart from tabs and bars. Twin: js/lists/roles/cuts.js."""

from dataclasses import replace

from cardpress.packs.dialects import pattern, rewrite, size
from cardpress.packs.lists.formats.quizlet import read_quizlet_cards
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles.commas import comma_of_header, read_commas
from cardpress.packs.lists.roles.definitions import with_continuations_joined
from cardpress.packs.lists.roles.header_row import header_of_two_names
from cardpress.packs.lists.roles.quiz_lines import read_quiz_lines
from cardpress.packs.lists.roles.quiz_table import find_quiz_header
from cardpress.packs.lists.rows import SourceRows, first_lines, mostly, split_rows
from cardpress.problems import FileReport


def with_lines_cut(source: SourceRows, options: ListOptions, file: FileReport) -> SourceRows:
    text, rows = source.text, source.rows
    one_column = not source.sheet and mostly((len(row.filled) == 1 for row in rows), 1)
    of_weeks = found[1] if (found := pattern("week_table").match(text)) else ""
    if one_column and (comma := of_weeks or comma_of_header(rows) or _comma_of_quiz(text, file)):
        return SourceRows(list(split_rows(text, comma, file, sheet=True)), sheet=True)
    if text and options.whole_lines and header_of_two_names(rows, source) is None:
        return SourceRows(list(split_rows(text, "", file, sheet=source.sheet)), source.sheet)
    if quiz := read_quiz_lines(text, options, file):
        return quiz
    if not text or source.sheet:
        return source
    if cards := read_quizlet_cards(text, file):
        source = SourceRows(cards)
    elif not source.has_bars and (lined_up := _gaps_as_tabs(text)):
        source = SourceRows(list(split_rows(lined_up, "\t", file)), is_guess=True)
    elif cards := read_quizlet_cards(text, file, by_line=True):
        source = SourceRows(cards, is_guess=True)
    elif one_column and (listed := read_commas(text, rows, options, file)):
        return listed
    if source.has_bars or options.every_cell:
        return source
    return replace(source, rows=with_continuations_joined(source.rows, file))


def _comma_of_quiz(text: str, file: FileReport) -> str:
    top = text[: size("quiz_header_characters")]
    fitting = (c for c in ",;" if find_quiz_header(list(split_rows(top, c, file, sheet=True))))
    return next(fitting, "")


def _gaps_as_tabs(text: str) -> str:
    """The text with tabs where spaces line up its columns, or "" if they do not."""
    if "  " not in text:
        return ""
    tidy = rewrite("spaces_in_text", text)
    lines, gap = first_lines(tidy), pattern("gap")
    wide = [line for line in lines if pattern("aligned").search(line) and "\t" not in line]
    if wide:
        is_lined_up = mostly(("\t" in line or gap.search(line) for line in lines), 1 / 2)
    else:
        # Two spaces may be a slip, or the way in which every space of a file was saved.
        is_lined_up = mostly(map(pattern("one_gap").match, lines))
    if not is_lined_up:
        return ""
    starts = {found.end() for line in lines if (found := gap.search(line))}
    start = min(starts) if len(starts) == 1 else 0

    def with_tabs(line: str) -> str:
        # In columns of a fixed width, the longest word has a single space after it.
        if (
            start
            and line[start - 1 : start] == " "
            and " " in line[start:]
            and not gap.search(line)
        ):
            return f"{line[:start]}\t{line[start:]}"
        return gap.sub("\t", line)

    return "\n".join(line if "\t" in line else with_tabs(line) for line in tidy.split("\n"))
