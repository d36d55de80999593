"""Fractions from 0/1 to 1/1 in lowest terms. Every call is exact."""

from fractions import Fraction

from cardpress.packs import keys, limits, spoken
from cardpress.packs.document import Node
from cardpress.packs.model import Contents, Item
from cardpress.problems import FileReport

_MOST_PARTS = 24
_MOST_DIGITS = 9

KEYS = {
    "max_denominator": keys.whole("Use every denominator up to this one.", 1, 127),
    "denominators": keys.list_of("Use only these denominators.", keys.whole("", 1, 1000)),
    "show": keys.choice("How a square shows the value.", "symbol", "pie", "bar"),
    "call": keys.choice(
        "How the value is called.", "words", "equivalent", "picture", "decimal", "percent"
    ),
}
KEY = keys.section("Fractions from 0 to 1.", keys.object_schema(KEYS))


def read(node: Node, file: FileReport) -> Contents:
    values = keys.read_keys(node, KEYS, file)
    file.stop_on_errors()
    if "max_denominator" in values and "denominators" in values:
        raise file.refuse(node.line, '"max_denominator" and "denominators" are both set. Keep one.')
    bottoms = set(values.get("denominators") or range(1, values.get("max_denominator", 10) + 1))
    show, call = values.get("show", "symbol"), values.get("call", "words")
    if (show != "symbol" or call == "picture") and max(bottoms) > _MOST_PARTS:
        raise file.refuse(
            node.line,
            f"a picture in {max(bottoms)} parts cannot be counted. "
            f"Use denominators up to {_MOST_PARTS}.",
        )
    pool: set[Fraction] = set()
    for bottom in bottoms:
        pool.update(Fraction(top, bottom) for top in range(bottom + 1))
        if len(pool) > limits.ITEMS:
            raise file.refuse(
                node.line,
                f"these fractions are over the limit of {limits.ITEMS:,}. Use fewer denominators.",
                "limit",
            )
    figure = "fraction" if show == "symbol" else show
    call_figure = "" if call != "picture" else "bar" if show == "pie" else "pie"
    try:
        items = tuple(
            Item(
                f"{top}/{bottom}", _CALLS[call](top, bottom), figure=figure, call_figure=call_figure
            )
            for top, bottom in (value.as_integer_ratio() for value in sorted(pool))
        )
    except keys.Wrong as wrong:
        raise file.refuse(node.line, str(wrong)) from None
    return Contents(
        items,
        f"{show} {call}",
        noun="fractions",
        auto_grid=True,
        free=False,
        theme="math",
        options=values,
    )


def _equivalent(top: int, bottom: int) -> str:
    factor = 3 if 3 <= bottom <= 6 and (top + bottom) % 2 else 4 if bottom == 1 else 2
    return spoken.fraction(top * factor, bottom * factor)


def _picture(top: int, bottom: int) -> str:
    if bottom == 1:
        return "the whole shaded" if top else "nothing shaded"
    return f"{top} of {bottom} parts shaded"


def _decimal(top: int, bottom: int) -> str:
    if bottom == 1:
        return str(top)
    digits, remainders, rest = "", [], top
    while rest and rest not in remainders:
        if len(digits) == _MOST_DIGITS:
            raise keys.Wrong(
                f"{top}/{bottom} is too long to call as an exact decimal. "
                "Use denominators such as [2, 4, 5, 8, 10], or call: percent."
            )
        remainders.append(rest)
        digits += str(rest * 10 // bottom)
        rest = rest * 10 % bottom
    if not rest:
        return f"0.{digits}"
    period = digits[remainders.index(rest) :]
    return f"0.{digits}{period * 2 if len(period) == 1 else ''}… ({period} repeating)"


def _percent(top: int, bottom: int) -> str:
    whole, part = divmod(Fraction(100 * top, bottom), 1)
    if not part:
        return f"{whole}%"
    if 1000 % part.denominator == 0:
        return f"{whole}{_decimal(*part.as_integer_ratio())[1:]}%"
    return f"{whole} {part}%" if whole else f"{part}%"


_CALLS = {
    "words": spoken.fraction,
    "equivalent": _equivalent,
    "picture": _picture,
    "decimal": _decimal,
    "percent": _percent,
}
