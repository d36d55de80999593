"""Readers for the values of options. Each says what its option takes when it refuses one."""

import datetime
import re
from argparse import ArgumentTypeError
from collections.abc import Callable

from cardpress.packs import keys, limits
from cardpress.packs.declare.settings import SETTINGS
from cardpress.packs.document import Node
from cardpress.packs.languages import code_fault
from cardpress.packs.text import clean


def as_key(key: keys.Key) -> Callable[[str], str]:
    """Holds an option to the rule of the key that it stands for."""

    def read(text: str) -> str:
        try:
            if key.parse(Node(text)) == "":
                raise keys.Wrong("cannot be empty.")
        except keys.Wrong as wrong:
            raise ArgumentTypeError(str(wrong)) from None
        return clean(text)

    return read


def whole(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least or (most and int(text) > most):
            limit = f"to {most}" if most else "up"
            raise ArgumentTypeError(f"takes a whole number from {least} {limit}")
        return int(text)

    return read


def date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("takes a date such as 2027-01-15") from None


def language(text: str) -> str:
    code = as_key(SETTINGS["language"])(text)
    if fault := code_fault(code):
        raise ArgumentTypeError(fault)
    return code


def card_numbers(text: str) -> list[int]:
    numbers: set[int] = set()
    for part in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split() or [""]:
        found = re.fullmatch("([0-9]{1,7})(?:-([0-9]{1,7}))?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= limits.CARDS:
            message = f"takes card numbers from 1 to {limits.CARDS:,}, such as 7,21-40"
            raise ArgumentTypeError(message)
        numbers.update(range(first, last + 1))
    return sorted(numbers)
