"""Clock faces, called in words."""

from cardpress.packs import keys
from cardpress.packs.contents import Contents, Item, Traits
from cardpress.packs.document import Node
from cardpress.packs.spoken import Speech
from cardpress.problems import FileReport

KEYS = {
    "step": keys.choice(
        "Minutes from one clock to the next.",
        *(step for step in range(1, 61) if 60 % step == 0),
        default=15,
    )
}
KEY = keys.group("Clock faces, called in words.", KEYS)
TRAITS = Traits(noun="times")
DEFAULTS = {"theme": "math", "grid": "auto"}
ORDER = 5


def read(node: Node, file: FileReport, speech: Speech) -> Contents:
    values = keys.read_with_defaults(node, KEYS, file)
    items = tuple(
        Item(f"{hour}:{minute:02}", speech.time(hour, minute), figure="clock")
        for hour in range(1, 13)
        for minute in range(0, 60, values["step"])
    )
    return Contents(items)
