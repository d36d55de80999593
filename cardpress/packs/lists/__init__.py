"""Word lists as people bring them: typed text, spreadsheets, documents and programs' exports.

    1. formats/    a file gives rows of cells
    2. roles/      the rows get a title, headings and a role for each column; all guessing is here
    3. entries.py  the roles give entries

What each format looks like is declared in packs/dialects.toml.
"""

from cardpress.packs.dialects import dialects, size
from cardpress.packs.document import Node
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.entries import Entry, entries_of
from cardpress.packs.lists.formats.sheets import Workbook
from cardpress.packs.lists.formats.sources import read_source, reader_for
from cardpress.packs.lists.mistakes import warn_of_mistakes
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles import find_roles
from cardpress.packs.text import clean, decode, read_bytes
from cardpress.problems import FileReport


def read_list(file: FileReport, columns: str = "", encoding: str = "", language: str = "") -> Node:
    """The tree that a YAML pack with the same words would give.

    `columns`, `encoding` and `language` are the values of the options with those names.
    """
    title, entries = read_entries(file, ListOptions.parse(columns, encoding), language)
    if not entries:
        raise file.refuse(None, "this file has no words. Add them, one to a line.")
    title = title or _name_as_title(file.path.stem)
    if len(title) > size("title_characters"):
        title = title[: size("title_characters") - 1] + "…"
    words = Node([_node(entry) for entry in entries], entries[0].line)
    return Node({"title": Node(title, 1), "words": words}, 1)


def read_entries(
    file: FileReport, options: ListOptions, language: str = ""
) -> tuple[str, list[Entry]]:
    """A list's own title, if it has one, and its entries."""
    content = read_content(file, options.encoding, language)
    if isinstance(content, str):
        source = read_source(content, file.path.suffix.lower(), options, file)
    else:
        source = content.best_rows()
    table = find_roles(source, options, file)
    entries = entries_of(table, file)
    warn_of_mistakes(entries, options.whole_lines, file)
    return table.title, entries


def read_content(
    file: FileReport, encoding: str | None = None, language: str = "", class_list: bool = False
) -> str | Workbook:
    """A file's text, or a spreadsheet's sheets. Twin: js/lists/files.js."""
    suffix = file.path.suffix.lower()
    for code, suffixes in dialects()["unreadable"].items():
        if suffix in suffixes:
            raise refusal(file, None, code, suffix=suffix)
    data = read_bytes(file)
    for code, signature in dialects()["signatures"].items():
        if data.startswith(signature.encode()):
            raise refusal(file, None, code)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from cardpress.packs.lists.formats.office import read_office

        return read_office(data, file, class_list)
    if reader_for(suffix) == "zipped":
        raise refusal(file, None, "list-not-office", suffix=suffix)
    return decode(data, file, encoding, language)


def _name_as_title(stem: str) -> str:
    # Hyphens stand for spaces only in a name that has none.
    words = clean((stem if " " in stem else stem.replace("-", " ")).replace("_", " "))
    return words[:1].upper() + words[1:] or "Bingo"


def _node(entry: Entry) -> Node:
    fields = {name: Node(cell.text, entry.line) for name, cell in entry.fields.items() if cell.text}
    return Node(fields, entry.line) if list(fields) != ["text"] else fields["text"]
