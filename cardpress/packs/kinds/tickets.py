"""90-ball tickets."""

from cardpress.packs import keys
from cardpress.packs.document import Node
from cardpress.packs.model import Contents, Item
from cardpress.problems import FileReport

KEY = keys.section("90-ball tickets, in strips of six.", {"enum": [90]})


def read(node: Node, file: FileReport) -> Contents:
    if node.value != "90":
        raise file.refuse(
            node.line, 'tickets have 90 numbers. Write "tickets: 90", or use "numbers" and a grid.'
        )
    items = tuple(Item(str(number), str(number)) for number in range(1, 91))
    return Contents(items, tickets=True, noun="numbers", theme="classic", length="natural")
