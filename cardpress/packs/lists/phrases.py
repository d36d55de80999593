"""Finds a clue or a picture inside an entry's text. Twin: js/list-phrases.js."""

import re

from cardpress.packs.lists.rows import Cell

# Symbols that are drawn as text by default, such as ♯ and ♠, count only with a selector.
_PICTOGRAPH = (
    "(?:[\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff"
    "\U0001fa70-\U0001faff\U0001f191-\U0001f19a\u231a\u231b\u23f0-\u23f3\u2600-\u2604\u2614\u2615"
    "\u2648-\u2653\u267f\u2693\u26a1\u26aa\u26ab\u26bd\u26be\u26c4\u26c5\u26d4\u26ea\u26f2-\u26fd"
    "\u2702\u2705\u2708-\u270f\u2728\u2744\u274c\u2753\u2757\u2764\u2b1b\u2b1c\u2b50\u2b55]"
    "|[\u00a9\u00ae\u203c-\u3299\U0001f000-\U0001f2ff](?=[\ufe0f\U0001f3fb-\U0001f3ff]))"
)
_EMOJI = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\ufe0f?\u20e3|"
    f"{_PICTOGRAPH}(?:[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^ ]){{0,12}}"
)
_DIVIDERS = (re.compile(" (?:--?|–|—|=) |—"), re.compile(": "))


def is_emoji(text: str) -> bool:
    return bool(_EMOJI.fullmatch(text))


def split_picture(text: str) -> tuple[str, str]:
    """The text and its picture: one emoji at either end, set off by a space."""
    first, _, after = text.partition(" ")
    before, _, last = text.rpartition(" ")
    if not after or is_emoji(first) == is_emoji(last):
        return text, ""
    return (after, first) if is_emoji(first) else (before, last)


def split_definitions(cells: list[Cell]) -> list[tuple[str, str] | None]:
    """Each cell as a word and its definition, by the divider that most of them have."""
    ways = [[_divide(cell, divider) for cell in cells] for divider in _DIVIDERS]
    # Where both fit, as in "cow: a farm animal - it moos", the shorter words are the right ones.
    return min(
        ways,
        key=lambda pairs: (pairs.count(None), sum(pair[0].count(" ") for pair in pairs if pair)),
    )


def _divide(cell: Cell, divider: re.Pattern[str]) -> tuple[str, str] | None:
    found = None if cell.literal else divider.search(cell.text)
    if not found:
        return None
    word, clue = cell.text[: found.start()].strip(" "), cell.text[found.end() :].strip(" ")
    return (word, clue) if _is_wording(word) and _is_wording(clue) else None


def _is_wording(text: str) -> bool:
    """Sums such as "9 - 4" and "x - y" have no two letters in a row."""
    return any(text[index : index + 2].isalpha() for index in range(min(len(text), 300) - 1))
