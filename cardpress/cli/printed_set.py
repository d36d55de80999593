"""The files of one `print`: their names, which may be replaced, and saving them together."""

import itertools
import os
from argparse import Namespace
from collections.abc import Container
from pathlib import Path

from cardpress.files import write_files
from cardpress.printing.order import Part
from cardpress.problems import Problem, Refusal, Report

# The label of a PDF from --only.
EXTRA = "extra"


class PrintedSet:
    """The cards, and the program and host kit that go by their name."""

    def __init__(self, options: Namespace, stem: str, parts: tuple[Part, ...]) -> None:
        self._options = options
        self._name(stem)
        if not options.output or options.output.is_dir():
            while any(map(self._is_source, (self.cards, self.program, self.host))):
                self._name(stem := f"{stem}-again")
        named = {"cards": self.cards, "program": self.program, "kit": self.host}
        self.paths = {part: named[part] for part in parts}
        self._check()

    def keep_only(self, parts: Container[Part]) -> None:
        """Forgets the other parts, such as the key of a sheet that turned out to need none."""
        self.paths = {part: path for part, path in self.paths.items() if part in parts}

    def _name(self, stem: str) -> None:
        cards = self._options.output or Path(f"{stem}.pdf")
        if cards.is_dir() and self._options.output:
            cards /= f"{stem}.pdf"
        if not cards.suffix:
            cards = cards.with_suffix(".pdf")
        if cards.suffix.lower() != ".pdf":
            raise Refusal(Problem("the cards are a PDF. Give -o a name that ends in .pdf.", cards))
        self.cards = cards
        self.program = cards.with_stem(f"{cards.stem}-program")
        self.host = cards.with_stem(f"{cards.stem}-host")

    def _is_source(self, path: Path) -> bool:
        source = Path(self._options.source)
        return source.exists() and path.exists() and path.samefile(source)

    def _check(self) -> None:
        reasons = {
            path: self._why_kept(path) for path in self.paths.values() if os.path.lexists(path)
        }
        if self._options.only and self._is_full_set():
            reasons[self.cards] = "this name is that of a full set, and --only prints a few cards"
        if self._options.no_host and not self._options.only and self._is_others_kit():
            reasons[self.host] = "this kit may not fit the new cards, and would be left beside them"
        remedy = "Nothing was changed. Give -o another name, or move the old one away."
        if problems := [Problem(f"{why}. {remedy}", at) for at, why in reasons.items() if why]:
            raise Refusal(*problems)

    def _why_kept(self, path: Path) -> str:
        if path.is_dir():
            return "this is a folder, where a PDF would go"
        if path.exists() and not path.stat().st_mode & 0o222:
            return "this file is read-only"
        if path == self._options.output:
            return ""
        if self._is_source(path):
            return "this is the PDF that is being printed from"
        if _label(path) is None:
            return '"cardpress print" did not make this file, or it has been edited since'
        return ""

    def _is_others_kit(self) -> bool:
        """One from the maker, or one that was edited, is not this command's to set aside."""
        if not self.host.is_file() or _label(self.host) is not None:
            return False
        from cardpress.printing.pdf.contents import is_from_cardpress

        return is_from_cardpress(self.host)

    def _is_full_set(self) -> bool:
        label = _label(self.cards)
        # Earlier releases gave no labels, so their extra cards are known by the usual name.
        is_extra = label == EXTRA or (label == "" and self.cards.stem.endswith("-extra"))
        return _label(self.host) is not None or not (label is None or is_extra)

    def save(self, pdfs: dict[Part, bytes], kit_label: str, report: Report) -> None:
        """Writes each part to its path. An older kit with this label fits the new cards."""
        # Again, since printing took a while.
        self._check()
        renames = {
            path: _unused_name(path)
            for path in (self.program, self.host)
            if self._must_move(path, kit_label)
        }
        self.cards.parent.mkdir(parents=True, exist_ok=True)
        write_files({path: pdfs[part] for part, path in self.paths.items()}, renames)
        for old, new in renames.items():
            message = f"this was for earlier cards, and not the new ones. It is now {new}"
            report.add(Problem(message, old, None, "set-aside", "note"))

    def _must_move(self, path: Path, kit_label: str) -> bool:
        if self._options.only:
            return False
        if path in self.paths.values():
            # The same command gave other cards last time, and they may be on paper by now.
            return path == self.host and self._options.seed_is_new and path.exists()
        return _label(path) not in (None, kit_label)


def check_same_set(host: Path, code: str, source: str) -> None:
    """Refuses extra cards that would go beside the kit of other cards."""
    label = (_label(host) or "").split()
    if Path(source).suffix.lower() != ".pdf" and len(label) > 2 and label[1] != code:
        message = (
            f"this kit is for cards with the code {label[1]}, and these would have {code}. For its "
            "own cards, give this PDF in place of the pack. For others, name a file with -o."
        )
        raise Refusal(Problem(message, host))


def _label(path: Path) -> str | None:
    if not path.exists():
        return None
    # Imported late: pikepdf otherwise loads while the browser starts.
    from cardpress.printing.pdf.contents import own_label

    return own_label(path)


def _unused_name(path: Path) -> Path:
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (path.with_stem(f"{path.stem}-for-earlier-cards{ending}") for ending in endings)
    return next(name for name in names if not os.path.lexists(name))
