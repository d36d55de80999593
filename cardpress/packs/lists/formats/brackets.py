"""JSON, and the looser lists of JavaScript and Python, as a tree.

Twin: js/lists/formats/brackets.js.

The json module gives no line numbers, and refuses the single quotes, bare keys, comments and
missing brackets of lines that were copied from code.
"""

from dataclasses import dataclass, field

from cardpress.packs import limits
from cardpress.packs.dialects import dialects, pattern
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.rows import Cell, first_lines, mostly, too_many_cells
from cardpress.packs.text import clean
from cardpress.problems import FileReport

_SKIPPED, _OPEN, _CLOSE, _COLON, _QUOTED, _BARE = range(1, 7)


@dataclass
class TreeNode:
    """A text, or else a list or an object of further nodes. Those of an object have keys."""

    line: int
    cell: Cell | None = None
    key: str = ""
    children: list["TreeNode"] = field(default_factory=list)


def has_brackets(text: str) -> bool:
    lines = (pattern("code_line").match(line[:500]) for line in first_lines(text))
    return bool(pattern("brackets_start").match(text)) or mostly(lines)


def unescaped(text: str) -> str:
    escapes = dialects()["escapes"]
    text = pattern("escape").sub(
        lambda found: chr(int(found[1], 16)) if found[1] else escapes.get(found[2], found[2]), text
    )
    # JSON spells an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def parse_brackets(text: str, file: FileReport, line: int = 1) -> TreeNode | int:
    """The tree, or the line at which the text stops making sense."""
    stack = [TreeNode(line)]
    at, key, tokens, after_text = 0, "", 0.0, False
    while at < len(text):
        if not (token := pattern("token").match(text, at)):
            return line
        kind, siblings = token.lastindex, stack[-1].children
        tokens += 1 if kind in (_OPEN, _QUOTED, _BARE) else 0.1
        if tokens > limits.TABLE_CELLS:
            raise too_many_cells(line, file)
        if kind == _COLON:
            if not after_text or siblings[-1].key:
                return line
            key = (siblings.pop().cell or Cell()).text
        elif kind == _CLOSE:
            if len(stack) == 1:
                # Copied lines often end with the bracket that closed their list.
                return line if text[token.end() :].strip(" \t\n,;") else _top_node(stack[0])
            stack.pop()
        elif kind != _SKIPPED:
            siblings.append(
                TreeNode(line, None if kind == _OPEN else _cell_of_token(token[0]), key)
            )
            key = ""
            if kind == _OPEN:
                stack.append(siblings[-1])
                if len(stack) > limits.YAML_DEPTH:
                    raise refusal(file, line, "list-too-deep", most=limits.YAML_DEPTH)
        after_text = kind in (_QUOTED, _BARE) or (after_text and kind == _SKIPPED)
        at, line = token.end(), line + token[0].count("\n")
    return _top_node(stack[0]) if len(stack) == 1 else stack[-1].line


def _top_node(root: TreeNode) -> TreeNode:
    """The root stands for the brackets that copied lines lack, and whole JSON has its own."""
    only = root.children[0] if len(root.children) == 1 else root
    return root if only.cell or only.key else only


def _cell_of_token(token: str) -> Cell:
    if token[0] in "\"'":
        return Cell(clean(unescaped(token[1:-1]) if "\\" in token else token[1:-1]), True)
    return Cell("" if clean(token) in ("null", "None") else clean(token), True)
