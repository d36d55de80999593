"""Rounds: an evening of batches, each with cards and a code of its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from cardpress.packs.auto_pattern import AUTO, with_auto_pattern
from cardpress.packs.declare.colors import ROUND_COLORS
from cardpress.packs.model import BINGO_FIELDS, Pack


@dataclass(frozen=True)
class Round:
    number: int
    # Empty if the round has only its number. `pack.title` is still the evening's.
    title: str
    # An ordinary pack to deal and plan, with the round's pattern, color, prize and so on.
    pack: Pack


def cards_numbers(named: Sequence[int | None], removed: Iterable[int]) -> list[int]:
    """Which round's cards each round has. `named` holds each one's `cards_of_round`, if any.

    A round that names none has those of its own number, or of the next that no round has had.
    """
    taken = {*filter(None, named), *removed}
    numbers = []
    for number, given in enumerate(named, 1):
        numbers.append(given or next(free for free in count(number) if free not in taken))
        taken.add(numbers[-1])
    return numbers


def rounds_of(pack: Pack) -> list[Round]:
    """The pack's rounds. A pack without any is its own round 1.

    The cards of round 1 are those that the pack would have alone, and each later round's are
    another series. So they depend on a number, and not on the round's pattern or prize.
    """
    rounds = pack.bingo.rounds
    if not rounds:
        return [Round(1, "", pack)]
    named = [one.get("cards_of_round") for one in rounds]
    dealt_as = cards_numbers(named, pack.bingo.removed_rounds)
    return [
        Round(number, keys.get("title", ""), _round_pack(pack, number, keys, cards_of))
        for number, (keys, cards_of) in enumerate(zip(rounds, dealt_as, strict=True), 1)
    ]


def _round_pack(pack: Pack, number: int, keys: Mapping[str, Any], cards_of: int) -> Pack:
    """The pack with one round's keys in place of its own, and the cards of round `cards_of`."""
    own = {name: value for name, value in keys.items() if name in BINGO_FIELDS and value}
    if "stages" in own or "pattern" in own:
        own = {"stages": (), "auto_pattern": "", "pattern": own.get("stages", [None])[0]} | own
    played = replace(
        pack.with_bingo(rounds=(), **own),
        color=keys.get("color") or pack.color or ROUND_COLORS[(number - 1) % len(ROUND_COLORS)],
        series=f"{pack.series}\tround {cards_of}" if cards_of > 1 else pack.series,
    )
    if line := pack.source.lines.get(f"round {number}"):
        at_round = dict.fromkeys(("pattern", "length", "games"), line)
        played = played.with_source(lines={**pack.source.lines, **at_round})
    return with_auto_pattern(played) if played.bingo.pattern == AUTO else played
