"""What is known of the names of columns. Twin: js/lists/header.js."""

from cardpress.packs.dialects import HeaderWord, header_words, pattern, rewrite
from cardpress.packs.lists.rows import Cell

_UNKNOWN = HeaderWord()


def header_word(cell: Cell, sure: bool = False) -> HeaderWord:
    """What is known of a column with this name. With `sure`, only sure names are known."""
    if cell.literal or not 0 < len(cell.text) <= 40:
        return _UNKNOWN
    name = rewrite("header_name", cell.text.lower())
    word = header_words().get(name) or header_words().get(name.removesuffix("s"), _UNKNOWN)
    return word if word.sure or not sure else _UNKNOWN


def is_language(word: HeaderWord) -> bool:
    """Only a language's column can hold either the words or their clues."""
    return {"text", "clue"} <= word.ranks.keys()


def is_header(cells: list[Cell], sure: bool = False) -> bool:
    """Whether the cells name two different kinds of column, which entries rarely do."""
    return len({header_word(cell, sure).kind for cell in cells} - {""}) > 1


def split_names(line: str, separator: str) -> list[Cell]:
    return [Cell(name.strip("\"' ")) for name in line[:2000].split(separator)]


def same_name(one: str, other: str) -> bool:
    names = {rewrite("header_name", name.lower()).removesuffix("s") for name in (one, other)}
    return len(names) == 1 or all(map(pattern("week_header").match, (one, other)))
