"""A workbook's values as their number formats show them."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]|General|[#0?][#0?,./ 1-9]*(?:E[+-]0+)?|.', re.I)
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/([#0?]+|[1-9][0-9]*)")
_CLOCK = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|AM/PM|y+|m+|d+|h+|s+|.', re.I)
_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str) -> str:
    number_format = number_format[:255]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, date | time | timedelta):
        return _moment(value, number_format.split(";")[0])
    # A workbook spells control characters, such as a carriage return, as _x000D_.
    return re.sub("_x00[01][0-9A-F]_", " ", str(value))


def _number(value: float, number_format: str) -> str:
    sections = number_format.replace("\\ ", " ").split(";")
    index = 1 if value < 0 else 2 if value == 0 else 0
    own = index < len(sections) and not re.search(r"\[[<>=]", number_format)
    tokens = _TOKEN.findall(sections[index if own else 0])
    places = [at for at, token in enumerate(tokens) if token[0] in "#0?" or token == "General"]
    if not places:
        return _general(value)
    # A workbook keeps 15 digits, so that 0.285 is 28.5% and not 28.4999%.
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in tokens else 1)
    parts = [_literal(token) for token in tokens]
    if len(places) == 1:
        pattern = tokens[places[0]]
        parts[places[0]] = _digits(size, pattern.rstrip()) + " " * pattern.endswith(" ")
    else:
        # Digits fill a pattern such as 000-0000 from the right.
        digits = _digits(size, "0")
        for at in reversed(places):
            width = len(tokens[at].rstrip())
            part, digits = (digits, "") if at == places[0] else (digits[-width:], digits[:-width])
            parts[at] = part.zfill(tokens[at].count("0")) + tokens[at][width:]
    return "-" * (value < 0 and not own) + "".join(parts)


def _general(value: float) -> str:
    if value == int(value) and abs(value) < 1e15:
        return str(int(value))
    return format(Decimal(f"{value:.10g}"), "f")


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": ""}.get(token[0], token)


def _digits(size: Decimal, pattern: str) -> str:
    if pattern == "General":
        return _general(float(size))
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(Fraction(size), bool(fraction[1]), fraction[2])
    pattern, scientific, _ = pattern.upper().partition("E")
    whole, _, decimals = pattern.rstrip(",").partition(".")
    if scientific:
        return f"{float(size):.{len(decimals)}E}"
    size = size.scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))
    rounded = _WIDE.quantize(size, Decimal(1).scaleb(-len(decimals)))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    before = before.lstrip("0").zfill(whole.count("0"))
    return f"{before}.{after}" if after else before or "0"


def _fraction(size: Fraction, mixed: bool, below: str) -> str:
    if below[0] in "#0?":
        top, bottom = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = int(size * int(below) + Fraction(1, 2)), int(below)
    whole, rest = divmod(top, bottom) if mixed else (0, top)
    return f"{whole or ''} {rest}/{bottom}".strip() if rest else str(whole)


def _moment(value: date | time | timedelta, number_format: str) -> str:
    hours = None
    if isinstance(value, timedelta):
        hours, seconds = divmod(round(abs(value.total_seconds())), 3600)
        value = time(hours % 24, *divmod(seconds, 60))
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())
    # Excel shows its standard date in the reader's own style, and stores this name for it.
    tokens = _CLOCK.findall("m/d/yyyy" if number_format == "mm-dd-yy" else number_format)
    codes = [token.lower() for token in tokens]
    hour = (value.hour % 12 or 12) if "am/pm" in codes else value.hour
    numbers = {"d": value.day, "m": value.month, "h": hour, "s": value.second}
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    parts = []
    for at, code in enumerate(codes):
        if code in names:
            parts.append(value.strftime(names[code]))
        elif code == "am/pm":
            parts.append("AM" if value.hour < 12 else "PM")
        elif code in ("[h]", "[hh]"):
            parts.append(str(hour if hours is None else hours).zfill(len(code) - 2))
        elif code[0] in numbers:
            # "m" is the month, except beside a colon.
            minutes = code[0] == "m" and ":" in codes[max(at - 1, 0) : at + 2]
            parts.append(str(value.minute if minutes else numbers[code[0]]).zfill(len(code)))
        else:
            parts.append(_literal(tokens[at]))
    return "".join(parts)
