"""Word lists as people bring them: typed text, spreadsheets, documents and programs' exports.

    1. formats/    a file gives rows of cells
    2. roles/      the rows get a title, headings and a role for each column; all guessing is here
    3. entries.py  the roles give entries, of which parts.py takes a week's

What each format looks like is declared in packs/dialects.toml.
"""

from cardpress.packs.dialects import pattern, size
from cardpress.packs.document import Node
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.entries import Entry, entries_of
from cardpress.packs.lists.formats.content import read_content
from cardpress.packs.lists.formats.sheets import Sheet, Workbook
from cardpress.packs.lists.formats.sources import read_source
from cardpress.packs.lists.mistakes import warn_of_mistakes
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.parts import labels_under, weeks_of
from cardpress.packs.lists.roles import find_roles
from cardpress.packs.lists.roles.weeks import is_week
from cardpress.packs.lists.rows import SourceRows
from cardpress.packs.lists.tabs import read_tabs, week_tabs
from cardpress.packs.text import clean
from cardpress.problems import FileReport, Report


def read_list(
    file: FileReport, options: ListOptions, language: str = ""
) -> tuple[str, list[Entry]]:
    """A list's title, which may be its file's name, and at least one entry."""
    title, entries = read_entries(file, options, language)
    if not entries:
        raise file.refuse(None, "this file has no words. Add them, one to a line.")
    return shortened_title(title or _name_as_title(file.path.stem)), entries


def read_entries(
    file: FileReport, options: ListOptions, language: str = ""
) -> tuple[str, list[Entry]]:
    """A list's own title, if it has one, and its entries."""
    content = read_content(file, options.encoding, language)
    if isinstance(content, str):
        source, tabs = read_source(content, file.path.suffix.lower(), options, file), []
    elif tabs := _tabs_asked_for(content, options, file):
        return "", read_tabs(tabs, lambda rows, own: _read_rows(rows, options, own)[1], file)
    elif tabs := week_tabs(content):
        sheet = content.best_sheet()
        warn(file, None, "list-week-tabs", count=len(tabs), text=sheet.name)
        source = sheet.checked_rows(file)
    else:
        source = content.best_rows()
    title, entries = _read_rows(source, options, file)
    if options.asked:
        # The first week's heading may have been read as the title.
        return "" if title in {entry.place.week for entry in entries} else title, entries
    if not tabs and (weeks := weeks_of(entries)):
        first, last = weeks[0].name, weeks[-1].name
        kind = "weeks" if pattern("week_name").search(first) or not is_week(first) else "parts"
        warn(file, None, "list-weeks", count=len(weeks), first=first, last=last, kind=kind)
    return title, entries


def _read_rows(
    source: SourceRows, options: ListOptions, file: FileReport
) -> tuple[str, list[Entry]]:
    table = find_roles(source, options, file)
    entries = entries_of(table, file)
    warn_of_mistakes(entries, options.whole_lines, file)
    return table.title, entries


def _tabs_asked_for(book: Workbook, options: ListOptions, file: FileReport) -> list[Sheet]:
    """None are, if the sheet that is read by itself has all that `where` and `each` name."""
    if not options.asked or len(book.filled_sheets) < 2:
        return []
    if any(map(pattern("tab_header").match, options.asked)):
        return week_tabs(book) or book.filled_sheets
    if tabs := week_tabs(book):
        return tabs
    trial = FileReport(file.path, Report())
    entries: list[Entry] = []
    with trial.report.collecting():
        _, entries = _read_rows(book.best_sheet().checked_rows(trial), options, trial)
    has_all = trial.errors or all(any(labels_under(name, entries)) for name in options.asked)
    return [] if has_all else book.filled_sheets


def shortened_title(title: str) -> str:
    most = size("title_characters")
    return title if len(title) <= most else title[: most - 1] + "…"


def _name_as_title(stem: str) -> str:
    # Hyphens stand for spaces only in a name that has none.
    words = clean((stem if " " in stem else stem.replace("-", " ")).replace("_", " "))
    return words[:1].upper() + words[1:] or "Bingo"


def words_node(entries: list[Entry]) -> Node:
    """The entries as a pack file's `words`."""
    return Node([_node(entry) for entry in entries], entries[0].line)


def _node(entry: Entry) -> Node:
    fields = {name: Node(cell.text, entry.line) for name, cell in entry.fields.items() if cell.text}
    return Node(fields, entry.line) if list(fields) != ["text"] else fields["text"]
