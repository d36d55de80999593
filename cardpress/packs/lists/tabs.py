"""A workbook with a tab for each week, as one list. Twin: js/lists/tabs.js."""

from collections.abc import Callable
from dataclasses import replace

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import sentence
from cardpress.packs.lists.entries import Entry
from cardpress.packs.lists.formats.sheets import Sheet, Workbook
from cardpress.packs.lists.roles.weeks import is_week
from cardpress.packs.lists.rows import SourceRows
from cardpress.problems import FileReport, Report


def week_tabs(book: Workbook) -> list[Sheet]:
    """Empty unless there are several."""
    found = [sheet for sheet in book.filled_sheets if _names_weeks(sheet.name)]
    return found if len(found) > 1 else []


def _names_weeks(name: str) -> bool:
    return is_week(name) or any(pattern(one).match(name) for one in ("week_number", "term_name"))


def read_tabs(
    sheets: list[Sheet], read: Callable[[SourceRows, FileReport], list[Entry]], file: FileReport
) -> list[Entry]:
    """Each tab is a list of its own. What is wrong with several is said of the first."""
    entries, said = [], set()
    for sheet in sheets:
        own, label = FileReport(file.path, Report()), sheet.name
        with own.report.collecting():
            source = sheet.checked_rows(own)
            tops = [row.only_text for row in source.rows if is_week(row.only_text)]
            if tops == [source.rows[0].only_text] and _names_weeks(label):
                # The tab's title, which may say more than its name.
                label = tops[0] if tops[0].lower().startswith(label.lower()) else label
                source = replace(source, rows=source.rows[1:])
            entries += [_in_tab(entry, sheet.name, label) for entry in read(source, own)]
        for problem in own.report.problems:
            message = f"{sentence('list-in-tab', text=sheet.name)} {problem.message}"
            if problem.level == "error":
                raise file.refuse(problem.line, message, problem.rule)
            if problem.message not in said:
                file.report.add(replace(problem, message=message))
            said.add(problem.message)
    return entries


def _in_tab(entry: Entry, name: str, label: str) -> Entry:
    place = entry.place._replace(group=name, cells={"Tab": name} | entry.place.cells)
    if place.week:
        return replace(entry, place=place._replace(term=place.term or name))
    return replace(entry, place=place._replace(week=label * _names_weeks(name)))
