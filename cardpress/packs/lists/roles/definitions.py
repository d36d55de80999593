"""Lines that hold two things: "word - definition" or "Artist - Song".

Twin: js/lists/roles/definitions.js.
"""

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.halves import (
    Pair,
    count_repeats,
    has_words,
    split_in_two,
    with_longer_clue,
)
from cardpress.packs.lists.header import is_header
from cardpress.packs.lists.roles.header_row import names_groups
from cardpress.packs.lists.roles.headings import guessed_headings
from cardpress.packs.lists.rows import Cell, Row, mostly
from cardpress.problems import FileReport


def split_words_by_guess(
    rows: list[Row], roles: list[str], title: str, file: FileReport
) -> tuple[list[Row], list[str]]:
    """Cut the words' column in two, where that is the form of the list and not of one phrase."""
    column = roles.index("text")
    pairs = _best_pairs(rows, column, words_only=True)
    found = [(row, pair) for row, pair in zip(rows, pairs, strict=True) if pair]
    if len(found) < 2 or not mostly(pairs, 1 / 4):
        return rows, roles
    first, (word, clue) = found[0]
    if not mostly(pairs):
        warn(file, first.line, "list-few-clues", text=first.at(column).text)
        return rows, roles
    songs = _pairs_of(rows, column, "song_divider", words_only=False)
    roles_if_songs = _song_roles([pair for pair in songs if pair], title) if mostly(songs) else []
    roles = [*roles[:column], *(roles_if_songs or ["text", "clue"]), *roles[column + 1 :]]
    if roles_if_songs:
        song, artist = (word, clue) if roles_if_songs[0] == "text" else (clue, word)
        warn(file, first.line, "list-songs", text=song, artist=artist)
        return _pairs_as_cells(rows, column, songs, roles), roles
    warn(file, first.line, "list-divided", text=word)
    return with_continuations_joined(_pairs_as_cells(rows, column, pairs, roles), file), roles


def split_column_as_asked(
    rows: list[Row], column: int, roles: list[str], file: FileReport
) -> list[Row]:
    """Cut a column in two because the user has named one more column than there is."""
    pairs = _best_pairs(rows, column, words_only=False)
    if not mostly(pairs, 1 / 4):
        pairs = _pairs_of(rows, column, "any_divider", words_only=False)
    divided = _pairs_as_cells(rows, column, pairs, roles) if any(pairs) else rows
    return with_continuations_joined(divided, file) if roles == ["text", "clue"] else divided


def with_continuations_joined(rows: list[Row], file: FileReport) -> list[Row]:
    """Join a definition's further lines to it. A line that is like the words stays an entry."""
    cards = [row for row in rows if len(row.filled) > 1]
    if len(cards) < 3 or is_header(cards[0].cells) or any(len(row.cells) > 2 for row in cards):
        return rows
    if names_groups(cards[0]):
        return rows
    most_spaces = max(card.cells[0].text.count(" ") for card in cards)
    gaps_between = mostly(card.after_gap for card in cards[1:])
    headings = {row.line for row in guessed_headings(rows)}
    singles = [
        row
        for row in rows
        if row.line > cards[0].line
        and row.line not in headings
        and row.only_text
        and row.cells[0].text
        and not pattern("remark").search(row.only_text)
    ]

    def continues(row: Row) -> bool:
        extra_words = row.only_text.count(" ") - most_spaces
        looks_continued = extra_words >= 0 and pattern("continuation").search(row.only_text)
        return not row.after_gap and bool(gaps_between or extra_words > 1 or looks_continued)

    continuations = {row.line: row for row in singles if continues(row)}
    if len(cards) < 2 * len(singles) and (
        len(continuations) < len(singles) or 4 * len(cards) < len(singles)
    ):
        return rows
    kept: list[Row] = []
    for row in rows:
        if continuations.get(row.line) is row and len(kept[-1].filled) > 1:
            kept[-1] = with_longer_clue(kept[-1], f" {row.only_text}")
        else:
            kept.append(row)
    lines = {row.line for row in kept}
    for code, stayed in (("list-continued", False), ("list-no-clue", True)):
        if some := [row for row in singles if (row.line in lines) == stayed]:
            warn(file, some[0].line, code, text=some[0].only_text, count=len(some))
    return kept


def _pairs_of(rows: list[Row], column: int, divider: str, words_only: bool) -> list[Pair | None]:
    cells = [row.at(column) for row in rows]
    pairs = [None if cell.literal else split_in_two(cell.text, pattern(divider)) for cell in cells]
    return [
        pair if pair and (not words_only or all(map(has_words, pair))) else None for pair in pairs
    ]


def _best_pairs(rows: list[Row], column: int, words_only: bool) -> list[Pair | None]:
    # Where both fit, as in "cow: a farm animal - it moos", the shorter words are the right ones.
    return min(
        (_pairs_of(rows, column, name, words_only) for name in ("dash_divider", "colon_divider")),
        key=lambda pairs: (pairs.count(None), sum(pair[0].count(" ") for pair in pairs if pair)),
    )


def _pairs_as_cells(
    rows: list[Row], column: int, pairs: list[Pair | None], roles: list[str]
) -> list[Row]:
    """A line that has no divider goes under the words."""
    second = roles[column + 1 : column + 2] == ["text"]
    divided = []
    for row, pair in zip(rows, pairs, strict=True):
        whole = [Cell(), row.at(column)] if second else [row.at(column), Cell()]
        divided.append(row.with_cells(column, *(map(Cell, pair) if pair else whole)))
    return divided


def _song_roles(pairs: list[Pair], title: str) -> list[str]:
    """The halves' roles if these are songs, which show in repeated artists or their words."""
    left, right = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    names = mostly(
        not text[0].islower() and not pattern("lowercase_word").search(text) for text in right
    ) and mostly(not text[0].islower() for text in left)
    titles = pattern("music_title").search(title) or (
        mostly((" " in text for text in right), 1 / 2)
        and mostly((pattern("song_words").search(" ".join(pair)) for pair in pairs), 1 / 5)
    )
    if count_repeats(left) > count_repeats(right) and (
        names or 5 * count_repeats(left) >= len(left)
    ):
        return ["note", "text"]
    if names and titles:
        return ["text", "note"] if count_repeats(right) > count_repeats(left) else ["note", "text"]
    return []
