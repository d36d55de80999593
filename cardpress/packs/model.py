"""A pack once it has been read: every default filled in and every rule checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardpress.packs.contents import Item, Traits
from cardpress.packs.kinds import all_kinds
from cardpress.problems import Level, Problem


@dataclass(frozen=True)
class Pattern:
    """A built-in pattern by name, or a pack's own with its shapes as rows of "x" and "."."""

    name: str = "line"
    shapes: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    kind: str
    items: tuple[Item, ...]
    rows: int = 5
    columns: int = 5
    free: str | None = None
    header: tuple[str, ...] = ()
    variant: str = ""
    series: str = ""
    by_column: bool = False
    # Released for other programs to pass and read. Code here asks `traits`.
    tickets: bool = False
    pattern: Pattern = Pattern()
    cards: int = 36
    games: int = 10
    length: str | int = "long"
    caller: bool = True
    show: str = "both"
    name_line: bool = False
    per_page: int = 2
    theme: str = "classroom"
    language: str = "en"
    description: str = ""
    tags: tuple[str, ...] = ()
    ages: str = ""
    credit: str = ""
    path: Path | None = field(default=None, compare=False)
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    options: Mapping[str, object] = field(default_factory=dict, compare=False)
    # The keys as the file and the command line gave them: text, lists and dicts.
    written: Mapping[str, object] = field(default_factory=dict, compare=False)
    places: int = 1
    # Where there are stages, `pattern` is the first of them.
    stages: tuple[Pattern, ...] = ()
    color: str = ""
    prize: str = ""
    draw: str = "auto"
    # Each round's own keys. game/rounds.py makes a pack of each.
    rounds: tuple[Mapping[str, Any], ...] = field(default=(), hash=False)
    subtitle: str = ""
    grades: str = ""
    downloads: str = "all"
    photos: str = "auto"
    logo: Path | None = None
    markup: bool = False
    sayings: tuple[str, ...] = ()
    # Empty for the language of the site or the page that prints it.
    host_language: str = ""
    # Chosen when printing, and not keys: a name for each card, and empty squares with a word bank.
    names: tuple[str, ...] = ()
    blank: bool = False
    header_was: tuple[str, ...] | None = None
    pictures: str = "noto"
    removed_rounds: tuple[int, ...] = ()
    replaced_by: str = ""
    # The name of the pattern that `auto` chose, if it did. See auto_pattern.py.
    auto_pattern: str = ""

    @property
    def dealt_header(self) -> tuple[str, ...]:
        """The header that a by-column pack deals by."""
        return self.header if self.header_was is None else self.header_was

    @property
    def random_draw(self) -> bool:
        """Are the calls left to chance, and not planned?"""
        return bool(self.prize) if self.draw == "auto" else self.draw == "random"

    @property
    def traits(self) -> Traits:
        kind = all_kinds().get("tickets" if self.tickets else self.kind)
        return kind.TRAITS if kind else Traits()

    @property
    def free_square(self) -> int | None:
        return None if self.free is None else self.rows * self.columns // 2

    @property
    def squares(self) -> int:
        """How many items a card holds."""
        return self.traits.filled_squares or self.rows * self.columns - (self.free is not None)

    @property
    def age_range(self) -> tuple[int, int] | None:
        if not self.ages:
            return None
        low, _, high = self.ages.rstrip("+").partition("-")
        return int(low), 120 if self.ages.endswith("+") else int(high or low)

    @property
    def grade_range(self) -> tuple[int, int] | None:
        """US school grades, with kindergarten as 0."""
        grades = [
            int(grade) for grade in re.findall("[0-9]+", self.grades.upper().replace("K", "0"))
        ]
        return (min(grades), max(grades)) if grades else None

    def problem(
        self, at: str | Item, message: str, rule: str = "invalid", level: Level = "error"
    ) -> Problem:
        """A problem at the line of a key or an item."""
        line = self.lines.get(at) if isinstance(at, str) else at.line
        return Problem(message, self.path, line or self.lines.get(self.kind), rule, level)
