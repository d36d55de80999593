"""Word lists as people bring them: typed text, spreadsheets, documents and programs' exports.

    1. formats/    a file gives rows of cells
    2. roles/      the rows get a title, headings and a role for each column; all guessing is here
    3. entries.py  the roles give entries

What each format looks like is declared in packs/dialects.toml.
"""

from cardpress.packs.dialects import size
from cardpress.packs.document import Node
from cardpress.packs.lists.entries import Entry, entries_of
from cardpress.packs.lists.formats.content import read_content
from cardpress.packs.lists.formats.sources import read_source
from cardpress.packs.lists.mistakes import warn_of_mistakes
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.roles import find_roles
from cardpress.packs.text import clean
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


def _name_as_title(stem: str) -> str:
    # Hyphens stand for spaces only in a name that has none.
    words = clean((stem if " " in stem else stem.replace("-", " ")).replace("_", " "))
    return words[:1].upper() + words[1:] or "Bingo"


def _node(entry: Entry) -> Node:
    fields = {name: Node(cell.text, entry.line) for name, cell in entry.fields.items() if cell.text}
    return Node(fields, entry.line) if list(fields) != ["text"] else fields["text"]
