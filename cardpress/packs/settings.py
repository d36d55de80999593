"""The keys that every kind of pack shares."""

import re

from cardpress.packs import keys, limits
from cardpress.packs.document import Node
from cardpress.packs.keys import Key, Schema, Wrong
from cardpress.packs.kinds import all_kinds
from cardpress.packs.model import Pattern
from cardpress.problems import quoted

PATTERNS = ("line", "two-lines", "four-corners", "x", "t", "l", "frame", "blackout")
PATTERN_ALIASES = {"one-line": "line", "corners": "four-corners", "full-house": "blackout"}
_MOST_SHAPES = 120
_MOST_DESCRIPTION = 20_000


def _grid(node: Node) -> tuple[int, int] | str:
    value = keys.scalar(node).lower()
    if size := re.fullmatch(r"([3-7]) ?[x×] ?([3-7])", value):
        return int(size[1]), int(size[2])
    if value != "auto":
        raise Wrong(f"cannot be {quoted(value)}. Use rows x columns from 3x3 to 7x7, or auto.")
    return value


def _free(node: Node) -> str | bool:
    value = keys.scalar(node, 40)
    return value.lower() in keys.YES if value.lower() in keys.YES + keys.NO else value


def _header(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, list):
        return tuple(keys.scalar(label, 40) for label in node.value)
    value = keys.scalar(node)
    if value.lower() in (*keys.NO, "none"):
        return ()
    return tuple(
        re.split(", ?" if "," in value else " ", value) if re.search("[ ,]", value) else value
    )


def _ages(node: Node) -> str:
    value = re.sub(r" ?(–|-|to) ?", "-", keys.scalar(node))
    found = re.fullmatch(r"([0-9]{1,3})(?:\+|-([0-9]{1,3}))?", value)
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise Wrong(f"cannot be {quoted(value)}. Write it like 5-7 or 18+.")
    return value


def _description(node: Node) -> str:
    keys.scalar(node, _MOST_DESCRIPTION)
    return str(node.value).strip()


def _pattern(node: Node) -> Pattern:
    if not isinstance(node.value, dict):
        name = re.sub("[ _]", "-", keys.scalar(node).lower())
        name = PATTERN_ALIASES.get(name, name)
        if name not in PATTERNS:
            raise Wrong(f"cannot be {quoted(name)}. Use {keys.either(PATTERNS)}.")
        return Pattern(name)
    shapes = node.value.get("shapes", Node("")).value
    if node.value.keys() != {"name", "shapes"} or not isinstance(shapes, list):
        raise Wrong('of your own has two keys. Give it a "name" and a list of "shapes".')
    drawn = tuple(tuple(keys.scalar(shape).lower().split()) for shape in shapes)
    if not 0 < len(drawn) <= _MOST_SHAPES or any(set("".join(rows)) - set("x.") for rows in drawn):
        raise Wrong(
            f'takes 1 to {_MOST_SHAPES} shapes. Draw each as rows of "x" and ".", '
            'such as "x.x .x. x.x".'
        )
    return Pattern(keys.scalar(node.value["name"], 40) or "own", drawn)


_OWN_PATTERN: Schema = keys.object_schema(
    {
        "name": keys.text("What the pattern is called.", 40, required=True),
        "shapes": Key(
            'Any one of these wins: rows of "x" and ".", such as "x.x .x. x.x".',
            _pattern,
            {"type": "array", "items": {"type": "string", "pattern": r"^[xX.\s]+$"}},
            required=True,
        ),
    }
)

SETTINGS = {
    "title": keys.text("The name printed on every card.", 120, required=True),
    "description": Key("Markdown for the pack's page.", _description, {"type": "string"}),
    "tags": keys.list_of("Subject, season and search words.", keys.text("", 40)),
    "ages": Key(
        "Such as 5-7 or 18+.",
        _ages,
        {"type": ["string", "integer"], "pattern": r"^[0-9]{1,3}(\+|-[0-9]{1,3})?$"},
    ),
    "language": keys.matching(
        "A language code. It sets the writing direction and the caller's voice.",
        r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*",
        "en or pt-BR",
    ),
    "credit": keys.text("Where the list or the pictures come from."),
    "theme": keys.text("How the cards look.", 60),
    "grid": Key(
        "Rows x columns, from 3x3 to 7x7, or auto.",
        _grid,
        {"type": "string", "pattern": "^([3-7]x[3-7]|auto)$"},
    ),
    "free": Key("yes, no, or the text of the free center square.", _free, keys.ANY_SCALAR),
    "header": Key(
        "One letter or label for each column, or no.",
        _header,
        {"anyOf": [keys.ANY_SCALAR, {"type": "array", "items": keys.ANY_SCALAR}]},
    ),
    "cards": keys.whole("How many cards to deal.", 1, limits.CARDS),
    "per_page": keys.choice("Cards on a page in the pack's main download.", 1, 2, 4, 6),
    "name_line": keys.yes_no("Print a line for the player's name."),
    "show": keys.choice("What a square with a picture shows.", "both", "picture", "word"),
    "caller": keys.yes_no("no: players find things themselves, and squares have room to write."),
    "pattern": Key(
        "What wins: a built-in pattern, or a name and shapes of your own.",
        _pattern,
        {"anyOf": [{"enum": [*PATTERNS, *PATTERN_ALIASES]}, _OWN_PATTERN]},
    ),
    "games": keys.whole("How many games to plan.", 0, limits.GAMES),
    "length": keys.choice("long delays the win, so that more is called.", "natural", "long"),
    "series": keys.text("Any text. It gives other cards from the same items and seed.", 60),
}


def pack_keys() -> dict[str, Key]:
    return SETTINGS | {name: kind.KEY for name, kind in all_kinds().items()}


def pack_schema() -> Schema:
    """The JSON Schema that gives editors completion."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardpress pack",
        **keys.object_schema(pack_keys()),
        "oneOf": [{"required": [name]} for name in all_kinds()],
    }
