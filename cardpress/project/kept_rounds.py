"""Recognizes each round from one version of a pack to the next, so that it keeps its cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, cast

from cardpress.game.rounds import cards_numbers
from cardpress.packs import Pack

KEY = "cards_of_round"
# A round's keys and their values, apart from `KEY`.
_RoundKeys = frozenset[tuple[str, Any]]


def with_kept_rounds(versions: Iterable[Pack]) -> Iterator[Pack]:
    """Each version, oldest first, with the keys that the maker would have written for its edit."""
    before: dict[int, _RoundKeys] = {}
    removed: dict[int, _RoundKeys] = {}
    for pack in versions:
        if not pack.is_bingo:
            yield pack
            continue
        rounds = [frozenset(one.items() - {(KEY, one.get(KEY))}) for one in pack.bingo.rounds]
        named: list[int | None] = [one.get(KEY) for one in pack.bingo.rounds]
        claimed = {*named, *pack.bingo.removed_rounds}
        free = [number for number in before if number not in claimed]
        unnamed = [index for index, number in enumerate(named) if not number]
        pairs = _pairs([before[number] for number in free], [rounds[index] for index in unnamed])
        for new, old in pairs.items():
            named[unnamed[new]] = free[old]
        # Undoing a removal brings back the same round, and so its cards.
        for number, keys in removed.items():
            if _title(keys) and keys in rounds and number not in {*named, *claimed}:
                named[rounds.index(keys)] = named[rounds.index(keys)] or number
        removed = dict.fromkeys(pack.bingo.removed_rounds, frozenset()) | removed | before
        numbers = cards_numbers(named, removed)
        before = dict(zip(numbers, rounds, strict=True))
        # A pack without rounds has the cards of round 1.
        removed = {n: keys for n, keys in removed.items() if n not in (numbers or [1])}
        yield _with_keys(pack, numbers, sorted(removed)) if pack.bingo.rounds else pack


def _title(keys: _RoundKeys) -> object:
    return dict(keys).get("title")


def _untitled(keys: _RoundKeys) -> object:
    return keys - {("title", _title(keys))}


def _pairs(old: Sequence[_RoundKeys], new: Sequence[_RoundKeys]) -> dict[int, int]:
    """For the index of each new round, that of the old one which it is. The surest come first."""
    same_count = len(old) == len(new)
    if same_count:
        found = {index: index for index, keys in enumerate(new) if keys == old[index]}
    else:
        blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        found = {to + step: start + step for start, to, size in blocks for step in range(size)}

    def pair_by(feature: Callable[[_RoundKeys], object]) -> None:
        for index, keys in enumerate(new):
            left = (at for at in range(len(old)) if at not in found.values())
            same = [at for at in left if feature(old[at]) == feature(keys)]
            if index not in found and feature(keys) and same:
                found[index] = same[0]

    pair_by(lambda keys: keys)
    # Removing a round may renumber titles such as "Game 3", so then the rules say more.
    for feature in (_title,) if same_count else (_untitled, _title):
        pair_by(feature)
    # What is left was edited in place, if an old round is left in the same gap.
    for index, keys in enumerate(new):
        gap, at = [], found.get(index - 1, -1) + 1
        while at < len(old) and at not in found.values():
            gap.append(at)
            at += 1
        if index not in found and (index == 0 or index - 1 in found) and gap:
            found[index] = gap[0] if same_count else max(gap, key=lambda at: len(old[at] & keys))
    return found


def _with_keys(pack: Pack, numbers: Sequence[int], removed: Sequence[int]) -> Pack:
    def keyed(rounds: Iterable[Mapping[str, Any]], convert: type) -> list[Mapping[str, Any]]:
        return [
            one if number == place else {**one, KEY: convert(number)}
            for place, (one, number) in enumerate(zip(rounds, numbers, strict=True), 1)
        ]

    written = {
        **pack.source.written,
        "rounds": keyed(cast(list[Any], pack.source.written["rounds"]), str),
    }
    written.pop("removed_rounds", None)
    if removed:
        written["removed_rounds"] = list(map(str, removed))
    rounds = tuple(keyed(pack.bingo.rounds, int))
    return pack.with_bingo(rounds=rounds, removed_rounds=tuple(removed)).with_source(
        written=written
    )
