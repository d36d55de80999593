"""Moves site.yaml's seed to a new term, and keeps the rest of the file as it was written."""

import datetime
import io
import re
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import ScalarString
from ruamel.yaml.util import load_yaml_guess_indent

from cardpress.files import write_files
from cardpress.packs import keys
from cardpress.packs.document import parse_yaml
from cardpress.packs.text import read_text
from cardpress.problems import FileReport, Problem, Refusal, Report
from cardpress.project.config import KEYS, SiteConfig, load_config, term_of

# ruamel.yaml drops a "---" or "..." line and the comments next to it, so those are set aside.
_DOCUMENT = re.compile(r"((?:#.*\n|\n)*---.*\n)?((?s:.*?))(^\.\.\.\n)?", re.MULTILINE)


def seed_for(config: SiteConfig, day: datetime.date) -> str:
    """The year in which the current term began, and its name."""
    starts = [
        (datetime.date(year, *start), f"{year}-{name}")
        for year in (day.year - 1, day.year)
        for name, start in config.terms.items()
    ]
    return max(start for start in starts if start[0] <= day)[1]


def _start_of(seed: str, config: SiteConfig) -> tuple[int, tuple[int, int]] | None:
    """The year, month and day on which a seed's term begins. None if it is no term's."""
    found = term_of(seed)
    starts = {name.lower(): start for name, start in config.terms.items()}
    start = found and starts.get(found[1].lower())
    return (found[0], start) if found and start else None


def _why_it_stays(config: SiteConfig, seed: str, if_due: bool) -> str:
    """Empty if the site's seed may become `seed`."""
    start, due = _start_of(config.seed, config), _start_of(seed, config)
    if seed == config.seed or start == due:
        return f"The seed is already {config.seed}"
    if start and due and start > due:
        return f"The seed {config.seed} is of a later term than {seed}"
    if seed in config.earlier_seeds:
        return f"The seed is {config.seed}, and {seed} has been used before"
    if if_due and not start:
        return f"The seed {config.seed} is not a term's"
    return ""


def move_term(path: Path, day: datetime.date, report: Report, if_due: bool = False) -> str:
    """Says what it did. With `if_due`, only an earlier term's seed is replaced."""
    config = load_config(path, report)
    if not config.terms and if_due:
        return f'There are no "terms", so nothing changed in {path}'
    if not config.terms:
        raise Refusal(Problem('there are no "terms". Add them, like "autumn: 08-15".', path, 1))
    seed = seed_for(config, day)
    if reason := _why_it_stays(config, seed, if_due):
        return f"{reason}, so nothing changed in {path}"
    earlier = list(dict.fromkeys([config.seed, *config.earlier_seeds]))
    before = read_text(FileReport(path, report))
    text = _rewrite(before, seed, earlier)
    if not _reads_back(path, before, text, seed, earlier):
        message = (
            "this file is written in a way that cannot be changed safely, so nothing changed. "
            f'Write "seed: {seed}" yourself, and add "{config.seed}" to "earlier_seeds".'
        )
        raise Refusal(Problem(message, path, 1))
    if b"\r\n" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    write_files({path.resolve() if path.is_symlink() else path: text.encode()})
    return f"Moved the seed from {config.seed} to {seed} in {path}"


def _reads_back(path: Path, before: str, after: str, seed: str, earlier: list[str]) -> bool:
    """Whether the new text has the new seed, every earlier one, and no other change."""
    if after.count("#") < before.count("#"):
        return False
    file = FileReport(path, Report())
    try:
        old, new = (keys.read_keys(parse_yaml(text, file), KEYS, file) for text in (before, after))
    except Refusal:
        return False
    old.pop("earlier_seeds", None)
    kept = set(new.pop("earlier_seeds", ()))
    return not file.errors and kept == set(earlier) and new == old | {"seed": seed}


class _TextResolver(VersionedResolver):
    """Every value is text, as cardpress reads it. Otherwise "True" would come back as "true"."""

    @property
    def versioned_resolver(self) -> Any:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def _rewrite(text: str, seed: str, earlier: list[str]) -> str:
    """The text with these seeds, or unchanged if ruamel.yaml cannot read it."""
    parts = _DOCUMENT.fullmatch(text)
    assert parts
    opening, body, closing = parts.groups("")
    yaml = YAML()
    yaml.Resolver = _TextResolver
    yaml.preserve_quotes = True
    yaml.width = sys.maxsize
    try:
        settings, indent, dash = load_yaml_guess_indent(body, yaml=yaml)
    except YAMLError:
        return text
    yaml.indent(mapping=dash or indent, sequence=indent, offset=dash)
    _set_seeds(settings, seed, earlier)
    written = io.StringIO()
    yaml.dump(settings, written)
    return opening + written.getvalue() + closing


def _set_seeds(settings: CommentedMap, seed: str, earlier: list[str]) -> None:
    as_typed = {re.sub("[ -]", "_", key.strip().lower()): key for key in settings}
    # An anchor that nothing uses is an error, so any alias of the old seed is written out.
    if isinstance(old := settings[as_typed["seed"]], ScalarString):
        old.yaml_set_anchor(None)
    settings[as_typed["seed"]] = seed
    key = as_typed.get("earlier_seeds", "earlier_seeds")
    listed = settings.get(key)
    if not (listed and isinstance(listed, CommentedSeq)):
        settings[key] = CommentedSeq(earlier)
        settings[key].fa.set_flow_style()
    elif earlier[0] not in listed:
        listed.insert(0, earlier[0])
        # Between brackets, the entries would lose their comments.
        if listed.ca.items:
            listed.fa.set_block_style()
