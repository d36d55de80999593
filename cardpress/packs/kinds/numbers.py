"""A run of whole numbers, anywhere on the card or in a range for each column."""

from cardpress.packs import keys, limits
from cardpress.packs.contents import Contents, Item, Traits
from cardpress.packs.document import Node
from cardpress.packs.spoken import Speech
from cardpress.problems import FileReport

KEYS = {
    "from": keys.whole("The first number.", -999_999, 999_999, default=1),
    "to": keys.whole("The last number.", -999_999, 999_999, required=True, start=75),
    "by_column": keys.yes_no(
        "Give each column an equal range of its own.", default=False, start=True
    ),
}
KEY = keys.group("A run of whole numbers.", KEYS)
TRAITS = Traits(noun="numbers", seconds_per_call=10)
DEFAULTS = {"theme": "classic", "length": "natural"}
ORDER = 2


def read(node: Node, file: FileReport, speech: Speech) -> Contents:
    values = keys.read_with_defaults(node, KEYS, file)
    numbers = range(values["from"], values["to"] + 1)
    if not numbers:
        raise file.refuse(node.line, '"from" is greater than "to". Swap them.')
    if len(numbers) > limits.ITEMS:
        raise file.refuse(
            node.line,
            f"{len(numbers):,} numbers is over the limit of {limits.ITEMS:,}. Narrow the range.",
            "limit",
        )
    return Contents(
        tuple(Item(str(number), str(number)) for number in numbers), by_column=values["by_column"]
    )
