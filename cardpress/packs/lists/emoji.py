"""Finds a picture inside an entry's text. Twin: js/lists/emoji.js."""

from cardpress.packs.dialects import pattern


def is_emoji(text: str) -> bool:
    return bool(pattern("emoji").fullmatch(text))


def split_picture(text: str) -> tuple[str, str]:
    """The text and its picture: one emoji at either end, set off by a space."""
    first, _, after = text.partition(" ")
    before, _, last = text.rpartition(" ")
    if not after or is_emoji(first) == is_emoji(last):
        return text, ""
    return (after, first) if is_emoji(first) else (before, last)
