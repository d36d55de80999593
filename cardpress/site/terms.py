"""Moves site.yaml's seed to a new term, editing the text so that comments stay."""

import datetime
import itertools
import json
import re
from pathlib import Path
from typing import Any

import yaml

from cardpress.files import write_files
from cardpress.packs import keys
from cardpress.packs.document import parse_yaml
from cardpress.packs.text import read_text
from cardpress.problems import FileReport, Problem, Refusal, Report
from cardpress.project.config import KEYS, SiteConfig, load_config

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Where a change starts and ends in the text, and what goes there.
_Edit = tuple[int, int, str]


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
    found = re.fullmatch(r"([0-9]{4})-(.+)", seed)
    starts = {name.lower(): start for name, start in config.terms.items()}
    start = found and starts.get(found[2].lower())
    return (int(found[1]), start) if found and start else None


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
            "the seed is written in a way that cannot be changed safely, so nothing changed. "
            f'Write "seed: {_scalar(seed)}" and "earlier_seeds: {_list(earlier)}" yourself.'
        )
        raise Refusal(Problem(message, path, 1))
    if b"\r\n" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    write_files({path.resolve() if path.is_symlink() else path: text.encode()})
    return f"Moved the seed from {config.seed} to {seed} in {path}"


def _reads_back(path: Path, before: str, after: str, seed: str, earlier: list[str]) -> bool:
    """Whether the new text has the new seed, every earlier one, and no other change."""
    file = FileReport(path, Report())
    try:
        old, new = (keys.read_keys(parse_yaml(text, file), KEYS, file) for text in (before, after))
    except Refusal:
        return False
    old.pop("earlier_seeds", None)
    kept = set(new.pop("earlier_seeds", ()))
    return not file.errors and kept == set(earlier) and new == old | {"seed": seed}


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.-]*", text) else json.dumps(text, ensure_ascii=False)


def _list(seeds: list[str]) -> str:
    return f"[{', '.join(map(_scalar, seeds))}]"


def _for_parser(text: str) -> str:
    """Without the rare line breaks that read_yaml takes for spaces."""
    return re.sub("[\x85\u2028\u2029]", " ", text)


def _tokens(text: str) -> list[Any]:
    return list(yaml.scan(_for_parser(text), _Loader))


def _apply(text: str, edits: list[_Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _without_aliases(text: str) -> str:
    """Each alias of a text written out, so that changing the seed changes nothing else."""
    texts: dict[str, str] = {}
    edits = []
    tokens = _tokens(text)
    for token, following in itertools.pairwise(tokens):
        start, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.AnchorToken):
            texts.pop(token.value, None)
            if isinstance(following, yaml.ScalarToken):
                texts[token.value] = following.value
                edits.append((start, end + (text[end] == " "), ""))
        elif isinstance(token, yaml.AliasToken) and token.value in texts:
            edits.append((start, end, _scalar(texts[token.value])))
    return _apply(text, edits)


def _replace(text: str, node: Any, new: str) -> _Edit:
    """A block scalar's comment stays, and so do the line breaks after it."""
    start = node.start_mark.index
    old = text[start : node.end_mark.index].rstrip()
    comment = re.match(r"[|>]\S*([ \t]+#.*)", old)
    return start, start + len(old), " " * (not old) + new + (comment[1] if comment else "")


def _rewrite(text: str, seed: str, earlier: list[str]) -> str:
    text = _without_aliases(text)
    root: Any = next(yaml.compose_all(_for_parser(text), _Loader))
    nodes = {re.sub("[ -]", "_", key.value.strip().lower()): value for key, value in root.value}
    edits = [_replace(text, nodes["seed"], _scalar(seed))]
    after_seed = edits[0][1]
    old = nodes.get("earlier_seeds")
    if old is None and root.flow_style:
        edits.append((after_seed, after_seed, f", earlier_seeds: {_list(earlier)}"))
    elif old is None:
        end = f"{text}\n".index("\n", after_seed)
        first = next(t for t in _tokens(text) if isinstance(t, yaml.BlockMappingStartToken))
        indent = " " * first.start_mark.column
        edits.append((end, end, f"\n{indent}earlier_seeds: {_list(earlier)}"))
    elif not (isinstance(old, yaml.SequenceNode) and old.value):
        edits.append(_replace(text, old, _list(earlier)))
    elif earlier[0] not in (entry.value for entry in old.value):
        # Add to a list and leave its entries be: they may carry comments of their own.
        if old.flow_style:
            mark, entry = old.value[0].start_mark, f"{_scalar(earlier[0])}, "
        else:
            dashes = (t.start_mark for t in _tokens(text) if isinstance(t, yaml.BlockEntryToken))
            mark = next(dash for dash in dashes if dash.index >= old.start_mark.index)
            entry = f"- {_scalar(earlier[0])}\n{' ' * mark.column}"
        edits.append((mark.index, mark.index, entry))
    return _apply(text, edits)
