"""What the build learns about a pack. The pages show it, and the cache keeps it as JSON."""

from dataclasses import dataclass, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from cardpress.game.odds import Odds
from cardpress.problems import Problem


@dataclass(frozen=True)
class Download:
    """A PDF, with the fields that catalog.json gives it."""

    path: str
    kind: Literal["cards", "host", "program"]
    paper: str
    per_page: int | None
    ink: str
    pages: int


@dataclass(frozen=True)
class PackSummary:
    code: str
    # As many as were dealt, which for a deck is not the pack's number.
    cards: int
    # The main download's layout, which is roomier than the pack asks if that does not fit.
    per_page: int
    # These five are for bingo.
    odds: Odds | None = None
    typical_calls: int = 0
    can_tie: bool = False
    # Above 1 if its games have one winner only with so many cards in play, or more.
    fewest_cards: int = 1
    everyone_wins_call: int | None = None
    # The rest is empty in a build without PDFs.
    # The numbers of cards to a page at which every entry fits, prebuilt or not.
    layouts: tuple[int, ...] = ()
    picture: tuple[int, ...] = ()
    files: tuple[Download, ...] = ()
    everyone_wins_files: tuple[Download, ...] = ()
    # Without their path, since the pack's folder may move between builds.
    problems: tuple[Problem, ...] = ()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "PackSummary":
        """The reverse of `dataclasses.asdict`."""
        summary: PackSummary = _rebuilt(cls, data)
        return summary


def _rebuilt(hint: Any, data: Any) -> Any:
    if isinstance(hint, UnionType) and data is not None:
        hint = get_args(hint)[0]
    if isinstance(hint, type) and is_dataclass(hint):
        return hint(
            **{field.name: _rebuilt(field.type, data[field.name]) for field in fields(hint)}
        )
    if (sequence := get_origin(hint)) in (list, tuple):
        return sequence(_rebuilt(get_args(hint)[0], part) for part in data)
    return data
