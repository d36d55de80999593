"""A value as a spreadsheet's format shows it. The browser has the numfmt library for this."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardpress.packs.dialects import pattern
from cardpress.packs.lists.formats.office.date_formats import is_date_code, with_date

_PLACES = {"0": "0", "#": "", "?": " "}
_CONDITION = re.compile(r"\[([<>=]+) *([-+0-9.]+)\]")
_TESTS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}
_WIDE = Context(prec=2000, rounding=ROUND_HALF_UP)


def formatted(value: str | float, code: str, language: str = "en") -> str:
    """Raises a ValueError if the code cannot show the value."""
    sections: list[list[str]] = [[]]
    for token in pattern("format_token").findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    for_text = sections.pop() if len(sections) > 3 or "@" in sections[-1] else ["@"]
    if isinstance(value, str):
        return "".join(value if t.lower() in ("@", "general") else _literal(t) for t in for_text)
    tokens, shows_minus = _section_for(value, sections)
    if any(map(is_date_code, tokens)):
        return "".join(map(_literal, with_date(tokens, value, language)))
    # A workbook keeps 15 digits, so that 0.285 is 28.5% and not 28.4999%.
    size = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%"))
    fill = _with_fraction if re.search("[0#?]/[0-9#?]", _outline(tokens)) else _with_number
    filled, is_zero = fill(tokens, size)
    return "-" * (shows_minus and not is_zero) + "".join(map(_literal, filled))


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The section whose condition holds, and whether a minus sign is to be added to it."""
    usual = {2: [(">=", "0")], 3: [(">", "0"), ("<", "0")]}.get(len(sections), [])
    for at, tokens in enumerate(sections):
        own = [found.groups() for token in tokens if (found := _CONDITION.fullmatch(token))]
        signs, bound = (own or usual[at:] or [("", "0")])[0]
        if not signs or any(_TESTS[sign](value, float(bound)) for sign in signs):
            is_usual_second = not signs and at == 1 and not _CONDITION.search("".join(sections[0]))
            only_negative = signs in ("<", "<=", "=") and float(bound) <= 0
            return tokens, value < 0 and not (only_negative or is_usual_second)
    raise ValueError("no section fits")


def _literal(token: str) -> str:
    if token[:1] == '"':
        return token[1:].removesuffix('"')
    return {"\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[:1], token)


def _outline(tokens: list[str]) -> str:
    """A character for each token, so that a pattern's match gives the tokens' indexes."""
    return "".join("E" if token.upper() in ("E+", "E-") else token[0] for token in tokens)


def _with_number(tokens: list[str], size: Decimal) -> tuple[list[str], bool]:
    """The tokens with digits in their places, and whether all those digits are zeros."""
    outline = _outline(tokens)
    end = len(re.split("(?<=[0#?.])E", outline)[0])
    point = len(outline[:end].partition(".")[0])
    commas = [at for run in re.finditer("(?<=[0#?.]),+", outline) for at in range(*run.span())]
    thousands = sum(not re.match(",+[0#?]", outline[at:]) for at in commas)
    tokens = ["" if at in commas else token for at, token in enumerate(tokens)]
    whole, decimals = tokens[:point], tokens[point:end]
    places = [at for at, token in enumerate(decimals) if token in _PLACES]
    size, step, power = size.scaleb(-3 * thousands), Decimal(1).scaleb(-len(places)), []
    if end < len(tokens):
        width = sum(token in _PLACES for token in whole) or 1
        exponent = (
            Context(len(places) + width).plus(size).adjusted() // width * width if size else 0
        )
        size = size.scaleb(-exponent)
        sign = "-" if exponent < 0 else tokens[end][1].strip("-")
        power = ["E" + sign, *_with_digits(tokens[end + 1 :], str(abs(exponent)))]
    rounded = _WIDE.quantize(size, step)
    before, _, after = format(rounded, "f").partition(".")
    for nth, at in enumerate(places):
        decimals[at] = after.rstrip("0")[nth : nth + 1] or _PLACES[decimals[at]]
    if places and not any(token in _PLACES for token in whole):
        whole.append("#")
    whole = _with_digits(whole, before.lstrip("0"), len(commas) > thousands)
    return [*whole, *decimals, *power], not rounded


def _with_digits(tokens: list[str], digits: str, grouped: bool = False) -> list[str]:
    """Digits fill a pattern such as 000-0000 from the right, and the first place takes the rest."""
    filled, count = list(tokens), 0
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    for at in reversed(places):
        taken, digits = (digits, "") if at == places[0] else (digits[-1:], digits[:-1])
        filled[at] = ""
        for digit in reversed(taken or _PLACES[tokens[at]]):
            comma = "," * (grouped and count > 0 and count % 3 == 0 and digit != " ")
            filled[at], count = digit + comma + filled[at], count + 1
    return filled


def _with_fraction(tokens: list[str], size: Decimal) -> tuple[list[str], bool]:
    found = re.search("([0#?]+)/([0-9#?]+)", _outline(tokens))
    assert found
    before, below = tokens[: found.start()], found[2]
    is_mixed = any(token in _PLACES for token in before)
    whole, rest = divmod(Fraction(size), 1) if is_mixed else (0, Fraction(size))
    if below[0] in _PLACES:
        top, bottom = _nearest(float(size) - float(whole), 10 ** len(below))
    else:
        top, bottom = int(rest * int(below) + Fraction(1, 2)), int(below)
    if is_mixed and top == bottom:
        whole, top = whole + 1, 0
    filled = _with_number(before, Decimal(whole))[0] if whole or top else _with_digits(before, "0")
    if top or not is_mixed:
        filled += [*_with_digits(list(found[1]), str(top)), f"/{bottom}"]
    return [*filled, *tokens[found.end() :]], not size


def _nearest(size: float, limit: int) -> tuple[int, int]:
    """The last step of the continued fraction with a denominator below the limit, as in Excel."""
    older, bottom, rest = 0, 1, size % 1
    while rest and abs(size - round(size * bottom) / bottom) >= 1e-13:
        term, rest = divmod(1 / rest, 1)
        if int(term) * bottom + older >= limit:
            break
        older, bottom = bottom, int(term) * bottom + older
    return int(size * bottom + 0.5), bottom
