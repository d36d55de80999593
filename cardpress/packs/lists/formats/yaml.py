"""A YAML list of texts or of flat records, as a tree. Twin: js/lists/formats/yaml.js.

Pasted text is only perhaps YAML, and the browser must read it alike, so this goes line by line and
keeps as typed what a full parser would refuse.
"""

from cardpress.packs.dialects import pattern, size
from cardpress.packs.lists.formats.brackets import TreeNode, parse_brackets, unescaped
from cardpress.packs.lists.header import header_word
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    Cell,
    first_lines,
    mostly,
    numbered_lines,
    too_many_cells,
)
from cardpress.packs.text import clean
from cardpress.problems import FileReport


def is_yaml(text: str) -> bool:
    quoted = (pattern("yaml_quoted_line").match(line) for line in first_lines(text))
    return bool(pattern("yaml_sign").search(text[: size("sample_characters")])) or mostly(quoted, 1)


def parse_yaml_list(text: str, file: FileReport) -> TreeNode | int:
    """The tree, or the first line that such a list cannot have."""
    lines = [
        (line, found)
        for line, content in numbered_lines(text, file)
        if not pattern("yaml_skipped").match(content)
        and (found := pattern("yaml_line").match(content))
    ]
    root = entries = last = TreeNode(1)
    record: TreeNode | None = None
    # How far the current entry's dash, and the current text's key or dash, are indented.
    entry_indent = last_indent = -1
    for index, (line, found) in enumerate(lines):
        indent, dash, whole, key, value = len(found[1]), found[2], found[3], found[4], found[5]
        if dash and record and indent > entry_indent:
            continue
        if dash:
            after = lines[index + 1][1] if index + 1 < len(lines) else None
            more_keys = after and len(after[1]) > indent and after[4] and not after[2]
            is_record = (key or not whole) and (
                more_keys or header_word(Cell(key or "")).kind == "text"
            )
            record = TreeNode(line) if is_record else None
            last = (
                _value_of(line, key or "", value, file)
                if record
                else _value_of(line, "", whole, file)
            )
            if record and key:
                record.children.append(last)
            entries.children.append(record or last)
            entry_indent, last_indent = indent, indent + len(dash) * bool(record)
            if len(entries.children) > MOST_ROWS:
                raise too_many_cells(line, file)
        elif last.cell and indent > last_indent:
            last.cell = Cell(clean(f"{last.cell.text[:2000]} {whole}"), last.cell.literal)
        elif key and (record or not indent):
            last, last_indent = _value_of(line, key, value, file), indent
            if record and indent > entry_indent:
                record.children.append(last)
                continue
            root.children.append(last)
            if not value:
                last.cell, entries, record = None, last, None
        else:
            return line
    return root


def _value_of(line: int, key: str, text: str, file: FileReport) -> TreeNode:
    if found := pattern("yaml_scalar").match(text):
        inside = unescaped(found[1]) if found[1] else (found[2] or "").replace("''", "'")
        return TreeNode(line, Cell(clean(inside), True), key)
    if text[:1] + text[-1:] in ("[]", "{}") and ("," in text or ": " in text) and len(text) < 2000:
        tree = parse_brackets(text, file, line)
        if isinstance(tree, TreeNode):
            return TreeNode(line, None, key, tree.children)
    return TreeNode(line, Cell(clean(pattern("yaml_dropped").sub("", text))), key)
