"""Number facts: the squares hold the answers and the caller reads the sums."""

from cardpress.packs import keys
from cardpress.packs.document import Node
from cardpress.packs.model import Contents, Item
from cardpress.problems import FileReport

KEYS = {
    "operation": keys.choice(
        "add, subtract, multiply or divide.", "add", "subtract", "multiply", "divide", required=True
    ),
    "from": keys.whole("The smallest number in a fact; 1 if left out.", 0, 100),
    "to": keys.whole("The largest number in a fact; 10 if left out.", 0, 100),
}
KEY = keys.section("Number facts, with the answers on the squares.", keys.object_schema(KEYS))


def read(node: Node, file: FileReport) -> Contents:
    values = keys.read_keys(node, KEYS, file)
    file.stop_on_errors()
    operation = values["operation"]
    numbers = range(values.get("from", 1), values.get("to", 10) + 1)
    if not numbers:
        raise file.refuse(node.line, '"from" is greater than "to". Swap them.')
    easy: dict[int, list[str]] = {}
    worthwhile: dict[int, list[str]] = {}
    for a in numbers:
        for b in numbers:
            if operation != "divide" or b:
                answer, call = _fact(operation, a, b)
                (worthwhile if min(a, b) > 1 else easy).setdefault(answer, []).append(call)
    # Stepping by seven spreads the chosen facts over the whole table.
    items = tuple(
        Item(str(answer), calls[(answer * 7 + answer // 7) % len(calls)])
        for answer, calls in sorted((easy | worthwhile).items())
    )
    return Contents(items, operation, noun="answers", theme="math", options=values)


def _fact(operation: str, a: int, b: int) -> tuple[int, str]:
    """Subtraction and division undo the matching fact, so answers stay whole and in range."""
    if operation == "add":
        return a + b, f"{a} + {b}"
    if operation == "subtract":
        return a, f"{a + b} − {b}"
    if operation == "multiply":
        return a * b, f"{a} × {b}"
    return a, f"{a * b} ÷ {b}"
