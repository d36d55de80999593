"""Correcting a word without changing the cards. Twin: js/kinds/corrections.js."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cardpress.packs.contents import SOFT_HYPHEN, Item


def with_old_text(item: Item, was: str) -> Item:
    """The item, dealing as it did when `was` was its text."""
    if not (was := was.replace(SOFT_HYPHEN, "")):
        return item
    return replace(item, identity=was + _text_and_rest(item.key)[1])


def corrections(before: Sequence[str], after: Sequence[str]) -> dict[int, str] | None:
    """The old text of each edited item, by its place. The lists hold what each item deals as.

    None unless `after` is the same list with words corrected in place: none added, removed or
    moved, and at most half of them changed in more than capitals, accents and punctuation.
    """
    if len(before) != len(after):
        return None
    known = set(before)
    found: dict[int, str] = {}
    reworded = 0
    for place, (old, new) in enumerate(zip(before, after, strict=True)):
        if old == new:
            continue
        (was, old_rest), (text, rest) = _text_and_rest(old), _text_and_rest(new)
        if new in known or rest != old_rest:
            return None
        found[place] = was
        reworded += _letters(was) != _letters(text)
    return None if reworded * 2 > len(before) else found


def _text_and_rest(key: str) -> tuple[str, str]:
    """Items that share a text are told apart by what follows a tab."""
    text, tab, rest = key.partition("\t")
    return text, tab + rest


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).lower()))
