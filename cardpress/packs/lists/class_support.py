"""Reads a class list's Support column. Twin: js/lists/class-support.js.

A cell may say anything about a child, so nothing leaves here but the names of the choices.
"""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from cardpress.packs import limits
from cardpress.packs.lists.rows import Row, mostly, texts_in


def _folded(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return re.sub("[-–—_ ]+", " ", bare).strip(" .:")


@cache
def support_words() -> dict[str, Any]:
    """support.toml, ready to look up. A filler is a phrase for no choice."""
    declared = tomllib.loads((Path(__file__).parents[1] / "support.toml").read_text("utf-8"))

    def listed(words: str) -> list[str]:
        return [_folded(word.strip()) for word in words.split(",")]

    meanings = declared["choices"] | {"": declared["fillers"]}
    phrases = [(one, choice) for choice, words in meanings.items() for one in listed(words)]
    return {name: listed(declared[name]) for name in ("headers", "nothing")} | {
        "choices": list(declared["choices"]),
        "between": f"[.,;/|+&()!、，]| (?:{'|'.join(listed(declared['joints']))}) ",
        "phrases": sorted(phrases, key=lambda pair: -len(pair[0])),
    }


def is_support_header(text: str) -> bool:
    """It may explain itself, as in "Support (large, pictures or notes)"."""
    return _folded(text[:100].partition("(")[0]) in support_words()["headers"]


def _choices_in(part: str) -> list[str]:
    """None unless every word is known, since "no pictures" asks for no pictures."""
    found, rest = [], f"{part} "
    while rest:
        for phrase, choice in support_words()["phrases"]:
            if rest.startswith(f"{phrase} "):
                found.append(choice)
                rest = rest[len(phrase) + 1 :]
                break
        else:
            return []
    return list(filter(None, found))


def read_support(cells: list[str]) -> tuple[str, bool]:
    """The choices between spaces, and whether any other text was dropped."""
    words = support_words()
    texts = [_folded(cell[: limits.ENTRY_CHARACTERS]) for cell in cells]
    parts = [
        part.strip()
        for text in texts
        if text not in words["nothing"]
        for part in re.split(words["between"], text)
    ]
    found = [_choices_in(part) for part in parts if part]
    chosen = [choice for choice in words["choices"] if any(choice in one for one in found)]
    return " ".join(chosen), not all(found)


def is_support(text: str) -> bool:
    return bool(read_support([text])[0])


def split_support(cell: str) -> tuple[str, str]:
    """A name, and any choices that follow it without a comma, as in "Dan large print"."""
    for gap in re.finditer(" ", cell):
        name, rest = cell[: gap.start()], cell[gap.end() :]
        may_be_surname = rest.isalpha() and rest[0].islower() == name[:1].islower()
        choices, dropped = read_support([rest])
        if choices and not dropped and not may_be_surname:
            return name, rest
    return cell, ""


def support_columns(header: Row | None, rows: list[Row], names: list[int]) -> list[int]:
    """Without a header, it is the column after the names, if that holds choices.

    A comma between two choices starts another cell, so the last column takes all that follow it.
    """
    if header:
        found = [at for at, cell in enumerate(header.cells) if is_support_header(cell.text)]
        last = len(header.cells) - 1
    else:
        last = max(names, default=0) + 1
        texts = texts_in(rows, last)
        # "Grande" may be a surname, which "grande" is not.
        is_sure = any(text[0].islower() and is_support(text) for text in texts)
        found = [last] if is_sure or mostly(map(is_support, texts), 1 / 2) else []
    more = range(last + 1, last + len(support_words()["choices"]))
    return [*found, *more] if last in found else found
