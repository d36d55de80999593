"""Finds the headings between groups of entries. Twin: js/lists/roles/headings.js."""

from itertools import pairwise

from cardpress.packs.dialects import pattern
from cardpress.packs.lists.roles.capitals import is_capitalized
from cardpress.packs.lists.roles.markers import is_marked
from cardpress.packs.lists.rows import Row, mostly

_HEADING = pattern("heading")


def are_few(some: list[Row], rows: list[Row]) -> bool:
    return 3 * len(some) <= len(rows)


def heading_text(text: str) -> str:
    found = _HEADING.fullmatch(text) or pattern("framed").match(text)
    return found[found.lastindex or 0] if found else text


def typed_headings(rows: list[Row]) -> list[Row]:
    """Those that say what they are, as "# Verbs" and "Verbs:" do."""
    return [row for row in rows if _HEADING.fullmatch(row.only_text) and not is_marked(row)]


def guessed_headings(rows: list[Row], sheet: bool = False) -> list[Row]:
    """Bare lines such as "Week 2". In a sheet, "Verbs:" is a guess too."""
    lone = [at for at, row in enumerate(rows[:-1]) if row.only_text and not is_marked(row)]
    named = [
        at
        for at in lone
        if pattern("group_name").match(rows[at].only_text)
        or pattern("framed").match(rows[at].only_text)
        or (sheet and _HEADING.fullmatch(rows[at].only_text))
    ]
    # "1. Woche" starts as an entry of a numbered list does.
    counted = [
        at
        for at, row in enumerate(rows[:-1])
        if is_marked(row) and pattern("group_name").match(row.only_text)
    ]
    named = sorted(named + counted) if len(counted) > 1 else named
    if len(named) == 1 and not rows[named[0]].after_gap:
        named = []
    short = [at for at in lone if pattern("short_line").match(rows[at].only_text)]
    restarts = [at for at in lone if pattern("first_number").match(rows[at + 1].filled[0].text)]
    # Above the first number stands a title.
    if not any(is_marked(row) for row in rows[: max(restarts, default=0)]):
        restarts = []
    if typed_headings(rows[:1]):
        named = [at for at in named if at]  # The first is the title.
    found = [rows[at] for at in sorted({*named, *restarts, *_standing_out(rows, short)})]
    weeks = [at for at in named if pattern("group_name").match(rows[at].only_text)]
    are_weeks = len(weeks) == len(found) and all(b - a > 1 for a, b in pairwise(weeks))
    return found if are_few(found, rows) or are_weeks else []


def _standing_out(rows: list[Row], candidates: list[int]) -> list[int]:
    """Those that differ from the entries in two ways, if every group starts with one."""

    def has_form(row: Row) -> bool:
        is_cut = len(row.filled) > 1 or bool(divider.search(row.only_text))
        return is_cut or is_marked(row) or row.is_indented

    divider, shouted = pattern("dash_divider"), pattern("all_capitals").match
    firsts = [row.filled[0].text for row in rows]
    entries_have_form = mostly(map(has_form, rows), 1 / 2)
    capitals = [case for case in (is_capitalized, shouted) if not mostly(map(case, firsts), 2 / 5)]

    def differences(at: int) -> int:
        starts_group = at <= 1 or rows[at].after_gap
        has_capitals = any(case(firsts[at]) and not case(firsts[at + 1]) for case in capitals)
        return starts_group + has_capitals + (entries_have_form and not has_form(rows[at]))

    found = [at for at in candidates if differences(at) > 1 and is_capitalized(firsts[at])]
    if found[:2] == [0, 1]:
        found = found[1:]  # The first is the title.
    if len(found) < 2 or found[0] > 1 or any(b - a < 3 for a, b in pairwise([*found, len(rows)])):
        return []
    # Any other gap, or line without the entries' form, shows that these are entries too.
    headings, after = set(found), range(found[0] + 1, len(rows))
    is_regular = all(
        (has_form(rows[at]) or not entries_have_form)
        and (at - 1 in headings or not rows[at].after_gap)
        for at in after
        if at not in headings
    )
    return found if is_regular else []
