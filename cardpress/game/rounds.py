"""Rounds: an evening of batches, each with cards and a code of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from cardpress.packs.auto_pattern import AUTO, with_auto_pattern
from cardpress.packs.declare.colors import ROUND_COLORS
from cardpress.packs.model import Pack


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
    named = [one.get("cards_of_round") for one in pack.rounds]
    dealt_as = cards_numbers(named, pack.removed_rounds) or [1]
    found = []
    for number, written in enumerate(pack.rounds or ({},), 1):
        own = {name: value for name, value in written.items() if value not in ("", ())}
        title = own.pop("title", "")
        own.pop("cards_of_round", None)
        if "stages" in own or "pattern" in own:
            own = {"stages": (), "auto_pattern": "", "pattern": own.get("stages", [None])[0]} | own
        if pack.rounds and not pack.color:
            own.setdefault("color", ROUND_COLORS[(number - 1) % len(ROUND_COLORS)])
        if dealt_as[number - 1] > 1:
            own["series"] = f"{pack.series}\tround {dealt_as[number - 1]}"
        if pack.rounds and (line := pack.lines.get(f"round {number}")):
            own["lines"] = {**pack.lines, "pattern": line, "length": line, "games": line}
        played = replace(pack, rounds=(), **own)
        found.append(
            Round(number, title, with_auto_pattern(played) if played.pattern == AUTO else played)
        )
    return found
