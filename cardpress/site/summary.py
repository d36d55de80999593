"""What the build learns about a pack. The pages show it, and the cache keeps it as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from cardpress.game.odds import Odds
from cardpress.packs import Pack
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
    # Those in its list file. Their lines count from its first entry, which other weeks may move.
    list_problems: tuple[Problem, ...] = ()

    def with_problems(self, pack: Pack, problems: Sequence[Problem]) -> "PackSummary":
        listed = [one for one in problems if one.line and one.path != pack.source.path]
        return replace(
            self,
            problems=tuple(replace(one, path=None) for one in problems if one not in listed),
            list_problems=tuple(_moved(one, None, -first_line(pack)) for one in listed),
        )

    def problems_in(self, pack: Pack) -> list[Problem]:
        """The reverse of `with_problems`."""
        return [
            *(replace(one, path=pack.source.path) for one in self.problems),
            *(_moved(one, pack.source.list_file, first_line(pack)) for one in self.list_problems),
        ]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "PackSummary":
        """The reverse of `dataclasses.asdict`."""
        summary: PackSummary = _rebuilt(cls, data)
        return summary


def first_line(pack: Pack) -> int:
    return pack.items[0].line or 0


def _moved(problem: Problem, path: Path | None, lines: int) -> Problem:
    return replace(problem, path=path, line=(problem.line or 0) + lines)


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
