"""The dates and times in a spreadsheet's format. The browser has the numfmt library for this."""

import re
from datetime import datetime, timedelta

from babel.dates import get_day_names, get_month_names

_CODE = re.compile(r"y+|m+|d+|h+|s+|e+|g+|a{3,}|\[(h+|m+|s+)\]|am/pm|a/p")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_YEAR_10000 = 2_958_466
_ONLY_IN_EXCEL = {0: (1900, 1, 0), 60: (1900, 2, 29)}


def is_date_code(token: str) -> bool:
    return bool(_CODE.fullmatch(token.lower()))


def with_date(tokens: list[str], days: float, language: str) -> list[str]:
    """The tokens, with each code replaced by what it shows. Days count from the end of 1899."""
    if not 0 <= days < _YEAR_10000 - 1 or "#" in tokens or ("0" in tokens and "." not in tokens):
        raise ValueError("no such date, or no format for one")
    codes = [token.lower() for token in tokens]
    decimals = [at for at, code in enumerate(codes) if code == "0"][:3]
    scale = 10 ** len(decimals)
    seconds, part = divmod(int(days * 86400 * scale + 0.5), scale)
    moment = datetime(1899, 12, 31 if days < 60 else 30) + timedelta(seconds=seconds)
    count = seconds // 86400
    year, month, day = _ONLY_IN_EXCEL.get(count, (moment.year, moment.month, moment.day))
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else moment.hour
    numbers = {"d": day, "m": month, "h": hour, "s": moment.second}
    places = [at for at, code in enumerate(codes) if is_date_code(code)]
    units = ["", *(codes[at].strip("[")[0] for at in places), ""]
    filled = list(tokens)
    for nth, at in enumerate(places):
        code, unit = codes[at], units[nth + 1]
        if "/" in code:
            filled[at] = code.upper().split("/")[moment.hour >= 12]
        elif code[0] == "[":
            filled[at] = str(seconds // _SECONDS[unit]).zfill(len(code) - 2)
        elif unit in "yeg":
            filled[at] = "" if unit == "g" else str(year)[2 * (code in ("y", "yy")) :]
        elif len(code) > 2 and unit in "mda":
            filled[at] = _name(code, month if unit == "m" else (count + 5) % 7, language)
        else:
            # "m" is the month, except after hours or beside seconds.
            is_minutes = unit == "m" and (units[nth] in ("h", "s") or units[nth + 2] == "s")
            filled[at] = str(moment.minute if is_minutes else numbers[unit]).zfill(len(code[:2]))
    for at, digit in zip(decimals, str(part).zfill(len(decimals)), strict=False):
        filled[at] = digit
    return filled


def _name(code: str, key: int, language: str) -> str:
    """Of a month from 1, or of a day of the week from 0 for Monday."""
    names = get_month_names if "m" in code else get_day_names
    name = names("abbreviated" if len(code) == 3 else "wide", "stand-alone", language)[key]
    return str(name[0] if code == "mmmmm" else name)
