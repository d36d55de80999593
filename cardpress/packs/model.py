"""A pack once it has been read: every default filled in and every rule checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardpress.problems import Level, Problem

SOFT_HYPHEN = "\u00ad"


@dataclass(frozen=True)
class Item:
    """What one square shows and how it is called."""

    text: str
    call: str
    sentence: str = ""
    emoji: str = ""
    image: Path | None = None
    # How `text` is drawn on a square and in a call: "", "fraction", "pie", "bar" or "clock".
    figure: str = ""
    call_figure: str = ""
    line: int | None = field(default=None, compare=False)

    @property
    def key(self) -> str:
        """The item's identity. A soft hyphen is layout, so adding one keeps the cards."""
        return self.text.replace(SOFT_HYPHEN, "")


@dataclass(frozen=True)
class Contents:
    """What a kind of pack makes of its key: the items, and the defaults that suit them."""

    items: tuple[Item, ...]
    # Tells packs with equal item texts apart. It decides the cards, so it never changes.
    variant: str = ""
    by_column: bool = False
    tickets: bool = False
    noun: str = "items"
    auto_grid: bool = False
    free: bool = True
    theme: str = "classroom"
    length: str = "long"
    # The kind's own keys as they were read, for the maker to edit.
    options: Mapping[str, object] = field(default_factory=dict)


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
    tickets: bool = False
    pattern: Pattern = Pattern()
    cards: int = 36
    games: int = 10
    length: str = "long"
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

    @property
    def free_square(self) -> int | None:
        return None if self.free is None else self.rows * self.columns // 2

    @property
    def squares(self) -> int:
        """How many items a card holds."""
        return 15 if self.tickets else self.rows * self.columns - (self.free is not None)

    @property
    def age_range(self) -> tuple[int, int] | None:
        if not self.ages:
            return None
        low, _, high = self.ages.rstrip("+").partition("-")
        return int(low), 120 if self.ages.endswith("+") else int(high or low)

    def problem(
        self, at: str | Item, message: str, rule: str = "invalid", level: Level = "error"
    ) -> Problem:
        """A problem at the line of a key or an item."""
        line = self.lines.get(at) if isinstance(at, str) else at.line
        return Problem(message, self.path, line or self.lines.get(self.kind), rule, level)
