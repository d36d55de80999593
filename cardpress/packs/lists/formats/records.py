"""Finds the list in a tree of JSON or YAML, and lays it out as rows.

Twin: js/lists/formats/records.js.
"""

from dataclasses import replace

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.formats.brackets import TreeNode
from cardpress.packs.lists.header import header_word, is_header
from cardpress.packs.lists.rows import MOST_ROWS, Cell, Row, SourceRows, mostly, too_many_cells
from cardpress.problems import FileReport


def read_tree(root: TreeNode, file: FileReport) -> SourceRows:
    while len(root.children) == 1 and root.children[0].key and not root.children[0].cell:
        root = root.children[0]
    texts = [child for child in root.children if child.cell]
    entries = [entry for entry in _entries_of(root, file) if entry.children or _text_of(entry).text]
    if len(entries) > MOST_ROWS:
        raise too_many_cells(entries[limits.ITEMS].line, file)
    if _is_table(root):
        rows = [Row(one.line, [_text_of(cell) for cell in one.children]) for one in root.children]
        rows = [row for row in rows if row.filled]
        names = [Cell(cell.text) for row in rows[:1] for cell in row.cells]
        if is_header(names):
            return SourceRows(rows[1:], is_export=True, header=Row(rows[0].line, names))
        return SourceRows(rows, is_export=True)
    if len(texts) == len(root.children) and mostly((one.key for one in texts), 1):
        # {"cow": "it moos"}
        if len(texts) > MOST_ROWS:
            raise too_many_cells(texts[limits.ITEMS].line, file)
        rows = [Row(one.line, [Cell(one.key, True), _text_of(one)]) for one in texts]
        return SourceRows(rows, is_export=True)
    title = next((_text_of(one).text for one in texts if pattern("title_key").match(one.key)), "")
    if all(entry.cell for entry in entries):
        rows = [Row(entry.line, [_text_of(entry)]) for entry in entries]
        return SourceRows(rows, is_export=True, title=title)
    records = [_record_of(entry) for entry in entries]
    keys = list(dict.fromkeys(key for record in records for key in record if key))
    keys = sorted(keys, key=lambda key: not header_word(Cell(key)).ranks)[
        : size("most_record_keys")
    ]
    # A bare text among objects goes under the key that holds their words.
    ranks = [header_word(Cell(key)).ranks.get("text", 9999) for key in keys]
    words = ranks.index(min(ranks)) if keys else 0
    rows = [
        Row(
            entry.line,
            [
                record.get("" if entry.cell and at == words else key, Cell())
                for at, key in enumerate(keys)
            ],
        )
        for entry, record in zip(entries, records, strict=True)
    ]
    header = Row(entries[0].line, [Cell(key) for key in keys])
    return SourceRows(
        [row for row in rows if row.filled], is_export=True, title=title, header=header
    )


def _is_table(root: TreeNode) -> bool:
    widths = {len(row.children) for row in root.children}
    flat = all(
        not row.key and all(one.cell and not one.key for one in row.children)
        for row in root.children
    )
    return flat and len(widths) == 1 and 2 <= min(widths) <= size("widest_json_row")


def _entries_of(node: TreeNode, file: FileReport) -> list[TreeNode]:
    """The texts and records under a node, however they are grouped."""
    lists = [child for child in node.children if child.key and child.children]
    if named := [child for child in lists if pattern("list_key").match(child.key)]:
        return _entries_of(named[0], file)
    found: list[TreeNode] = []
    for child in node.children:
        if child.cell:
            found += [] if child.key else [child]
        else:
            found += [child] if _is_record(child) else _entries_of(child, file)
    groups = [child for child in lists if not _is_record(child)]
    if len(groups) > 1:
        warn(file, None, "list-groups-joined")
    return found


def _is_record(node: TreeNode) -> bool:
    """An object, unless it is a group such as {"name": "Easy", "goals": […]}."""
    keyed = [child for child in node.children if child.key]
    if any(child.children and pattern("list_key").match(child.key) for child in keyed):
        return False
    return any(child.cell or header_word(Cell(child.key)).kind == "text" for child in keyed)


def _record_of(entry: TreeNode) -> dict[str, Cell]:
    if entry.cell:
        return {"": entry.cell}
    for child in entry.children:
        # Spotify keeps each song as {"added_at": …, "track": {"name": …}}.
        if header_word(Cell(child.key)).kind == "text" and _is_record(child):
            return _record_of(replace(child, key=""))
    own = {child.key: _text_of(child) for child in entry.children}
    return own | {"key": Cell(entry.key, True)} if entry.key else own


def _text_of(node: TreeNode) -> Cell:
    """A text as it is, a list's texts with commas between them, or an object's name."""
    if node.cell:
        return node.cell
    parts = [one for one in node.children if not one.key or pattern("title_key").match(one.key)]
    return Cell(", ".join(text for one in parts if (text := _text_of(one).text)), True)
