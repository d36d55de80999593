"""Problems in the input or the machine, collected so that all are told at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Level = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and (at the end of `message`) what to do about it."""

    message: str
    path: Path | None = None
    line: int | None = None
    rule: str = "invalid"
    level: Level = "error"

    def __str__(self) -> str:
        place = "cardpress" if self.path is None else str(self.path)
        if self.line is not None:
            place += f":{self.line}"
        level = "" if self.level == "error" else f"{self.level}: "
        return f"{place}: {level}{self.message}"


class Refusal(Exception):
    """Work that cannot go on, with every reason found."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(p) if isinstance(p, str) else p for p in problems]
        super().__init__("\n".join(map(str, self.problems)))


@dataclass
class Report:
    """The problems found so far, each once."""

    found: dict[Problem, None] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        return list(self.found)

    def add(self, *problems: Problem) -> None:
        self.found.update(dict.fromkeys(problems))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note a refusal in the block and carry on after it."""
        try:
            yield
        except Refusal as refusal:
            self.add(*refusal.problems)

    @contextmanager
    def collecting_from_files(self) -> Iterator[None]:
        """The same for problems in files. One with the machine would repeat, so it is raised."""
        try:
            yield
        except Refusal as refusal:
            if any(problem.path is None for problem in refusal.problems):
                raise
            self.add(*refusal.problems)

    def stop_on_errors(self, strict: bool = False) -> None:
        levels = ("error", "warning") if strict else ("error",)
        if failures := [p for p in self.found if p.level in levels]:
            raise Refusal(*failures)


class FileReport:
    """Reports on one file, and knows whether that file has an error."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self.report = report
        self.errors: list[Problem] = []

    def error(self, line: int | None, message: str, rule: str = "invalid") -> None:
        self.errors.append(Problem(message, self.path, line, rule))
        self.report.add(self.errors[-1])

    def warn(self, line: int | None, message: str, rule: str = "suspect") -> None:
        self.report.add(Problem(message, self.path, line, rule, "warning"))

    def note(self, line: int | None, message: str, rule: str) -> None:
        self.report.add(Problem(message, self.path, line, rule, "note"))

    def refuse(self, line: int | None, message: str, rule: str = "invalid") -> Refusal:
        """Record an error that ends the reading. The caller raises the result."""
        self.error(line, message, rule)
        return Refusal(*self.errors)

    def stop_on_errors(self) -> None:
        if self.errors:
            raise Refusal(*self.errors)


def quoted(text: str, most: int = 60) -> str:
    """Users' text for a message: in quotes, on one line and cut short."""
    text = "".join(c if c.isprintable() else " " for c in text[: most * 2].replace("\u00ad", ""))
    return f'"{text if len(text) <= most else text[: most - 1] + "…"}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
