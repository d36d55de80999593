"""Progress and problems go to standard error; results go to standard output."""

import errno
import os
import shutil
import sys
import time
from dataclasses import replace
from pathlib import Path

from cardpress.problems import Problem, Report, counted

_MOST_SHOWN = 200
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_FORBIDDEN = (errno.EACCES, errno.EPERM, errno.EROFS)


def explain(error: OSError) -> Problem:
    remedy = "Check the path and try again."
    if error.errno in _FULL:
        remedy = "Free some space on the disk and try again."
    elif error.errno in _FORBIDDEN:
        remedy = "Choose a folder that you may write to, and close the file if it is open."
    path = Path(error.filename) if error.filename else None
    return Problem(f"{(error.strerror or str(error)).lower()}. {remedy}", path)


class Console:
    def __init__(self, name_rules: bool = False) -> None:
        self.report = Report()
        self._name_rules = name_rules
        self._shown: set[Problem] = set()
        self._terminal = sys.stderr.isatty()
        self._last_progress = time.monotonic()
        self._folder_names: dict[Path, Path] = {}

    def show_folder_as(self, folder: Path, name: Path) -> None:
        """Problems in a temporary folder are shown under the name of the file it came from."""
        self._folder_names[folder] = name

    def _as_shown(self, problem: Problem) -> Problem:
        for folder, name in self._folder_names.items():
            if problem.path and problem.path.is_relative_to(folder):
                return replace(problem, path=name / problem.path.relative_to(folder))
        return problem

    def progress(self, message: str) -> None:
        """One changing line on a terminal; elsewhere a line a second at most."""
        if self._terminal:
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{message[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._last_progress >= 1:
            self._last_progress = time.monotonic()
            print(message, file=sys.stderr, flush=True)

    def show_problems(self) -> None:
        if self._terminal:
            self.progress("")
        new = [problem for problem in self.report.problems if problem not in self._shown]
        self._shown.update(new)
        new = sorted(map(self._as_shown, new), key=lambda problem: problem.level != "error")
        for problem in sorted(new[:_MOST_SHOWN], key=lambda p: (str(p.path or "~"), p.line or 0)):
            print(f"{problem}{f' [{problem.rule}]' * self._name_rules}", file=sys.stderr)
            if self._name_rules and os.environ.get("GITHUB_ACTIONS") == "true":
                print(_annotation(problem))
        if more := len(new[_MOST_SHOWN:]):
            print(f"cardpress: and {counted(more, 'more problem')}.", file=sys.stderr)

    def done(self, message: str, aside: bool = False) -> None:
        """The last line. `aside` keeps it out of output that a program will read."""
        self.show_problems()
        print(message, file=sys.stderr if aside else sys.stdout, flush=True)

    def fail(self, *problems: Problem) -> int:
        self.report.add(*problems)
        self.show_problems()
        return 1


def _annotation(problem: Problem) -> str:
    """The workflow command with which GitHub marks a line in a pull request."""

    def escape(text: str, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in special else c for c in text)

    path = problem.path and os.path.relpath(problem.path).replace(os.sep, "/")
    fields = {"file": path, "line": problem.line, "title": problem.rule}
    place = ",".join(k + "=" + escape(str(v), "%\r\n:,") for k, v in fields.items() if v)
    level = "notice" if problem.level == "note" else problem.level
    return f"::{level} {place}::" + escape(problem.message, "%\r\n")
