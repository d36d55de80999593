"""A run of whole numbers, anywhere on the card or in a range for each column."""

from cardpress.packs import keys, limits
from cardpress.packs.document import Node
from cardpress.packs.model import Contents, Item
from cardpress.problems import FileReport

KEYS = {
    "from": keys.whole("The first number; 1 if left out.", -999_999, 999_999),
    "to": keys.whole("The last number.", -999_999, 999_999, required=True),
    "by_column": keys.yes_no("Give each column an equal range of its own."),
}
KEY = keys.section("A run of whole numbers.", keys.object_schema(KEYS))


def read(node: Node, file: FileReport) -> Contents:
    values = keys.read_keys(node, KEYS, file)
    file.stop_on_errors()
    numbers = range(values.get("from", 1), values["to"] + 1)
    if not numbers:
        raise file.refuse(node.line, '"from" is greater than "to". Swap them.')
    if len(numbers) > limits.ITEMS:
        raise file.refuse(
            node.line,
            f"{len(numbers):,} numbers is over the limit of {limits.ITEMS:,}. Narrow the range.",
            "limit",
        )
    return Contents(
        tuple(Item(str(number), str(number)) for number in numbers),
        by_column=values.get("by_column", False),
        noun="numbers",
        theme="classic",
        length="natural",
        options=values,
    )
