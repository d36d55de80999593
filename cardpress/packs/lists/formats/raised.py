"""Raised and lowered text as plain text of the same meaning. Twin: js/lists/formats/raised.js."""

from collections.abc import Iterable
from itertools import groupby

from cardpress.packs.dialects import dialects, pattern

# A text and its position: "superscript", "subscript", or anything else for text on the line.
Run = tuple[str, str]

_MARKS = {"superscript": "^", "subscript": "_"}


def join_runs(runs: Iterable[Run]) -> str:
    """Ten cubed is "10³", two to the x is "2^x", and fourth is still "4th"."""
    groups = groupby((run for run in runs if run[0]), key=lambda run: run[1])
    merged = [("".join(text for text, _ in group), position) for position, group in groups]
    parts: list[str] = []
    for at, (text, position) in enumerate(merged):
        if position in _MARKS and (inner := text.strip()):
            before = parts[-1][-12:] if parts else ""
            gap, _, after = text.partition(inner)
            following = after or (merged[at + 1][0] if at + 1 < len(merged) else "")
            if not pattern("same_on_the_line").search(before + gap + _MARKS[position] + inner[:40]):
                text = gap + off_the_line(inner, position, following) + after
        parts.append(text)
    return "".join(parts)


def off_the_line(text: str, position: str, following: str = "") -> str:
    """In Unicode's own forms if it has them all, or else after ^ or _."""
    forms = dialects()["small_forms"]
    if all(character in forms["plain"] for character in text):
        return text.translate(str.maketrans(forms["plain"], forms[position]))
    is_clear = len(text) == 1 and not (following[:1].isascii() and following[:1].isalnum())
    return _MARKS[position] + (text if is_clear else f"({text})")
