"""Notes that an edit starts a new edition, and says how a correction could keep the cards."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from cardpress.game.batch import bingo_edition
from cardpress.packs import Item, Pack
from cardpress.packs.corrections import corrections
from cardpress.packs.keys import NO, YES
from cardpress.packs.load import earlier_pack
from cardpress.packs.text import clean
from cardpress.problems import Problem, Refusal, Report, quoted
from cardpress.project.history import file_at
from cardpress.project.past import Past

RULE = "cards-change"


def note_since_commit(packs: Sequence[Pack], commit: str, report: Report) -> None:
    for pack in packs:
        if pack.path and (data := file_at(pack.path, commit)):
            with suppress(Refusal):
                report.add(*_changes(pack, earlier_pack(data, pack.path), f"at {commit}"))


def note_since_published(pack: Pack, pasts: Sequence[Past], report: Report) -> None:
    """Compares with the last commit, or without one, with the last build."""
    past = next((one for one in pasts if one.versions and one.path == pack.path), None)
    if not past or past.versions[-1].source in (past.path.read_bytes(), pack.written):
        return
    earlier = [one for _, one in past.readable()]
    # Adding `was` brings back cards from further back.
    if earlier and bingo_edition(pack) not in map(bingo_edition, earlier):
        report.add(*_changes(pack, earlier[-1], "before"))


def _entries(pack: Pack) -> list[dict[str, object]]:
    """The entries that are written with keys."""
    written = cast(list[object], pack.written.get(pack.kind, []) if pack.traits.typed else [])
    return [entry for entry in written if isinstance(entry, dict)]


def _changes(pack: Pack, earlier: Pack, when: str) -> Iterator[Problem]:
    then, now = bingo_edition(earlier), bingo_edition(pack)
    # Another series asks for other cards.
    if now == then or pack.series != earlier.series:
        return
    new_edition = "starts a new edition, with other cards"
    found = corrections(then.keys, now.keys)
    with_old_header = bingo_edition(replace(pack, header_was=earlier.dealt_header))
    if with_old_header.setup != then.setup or found is None or (found and not pack.traits.typed):
        message = f"this edit {new_edition}. Those that were printed still check on the site."
        yield pack.problem(pack.kind, message, RULE, "note")
        return
    if now.setup != then.setup:
        header = earlier.dealt_header
        labels = f"[{', '.join(map(_scalar, header))}]" if header else "no"
        message = (
            f"the header is not as {when}, which {new_edition}. To keep the same cards, "
            f"add this line: header_was: {labels}"
        )
        yield pack.problem("header", message, RULE, "note")
    for place, was in found.items():
        item = pack.items[place]
        message = (
            f"{quoted(item.text or item.key)} was {quoted(was)} {when}, which {new_edition}. "
            f"To keep the same cards, {_remedy(pack, item, was)}"
        )
        yield pack.problem(item, message, RULE, "note")


def _remedy(pack: Pack, item: Item, was: str) -> str:
    text, line = item.marked.get("text", item.text), f"was: {_scalar(was)}"
    entry = next((one for one in _entries(pack) if clean(str(one.get("text", ""))) == text), None)
    if entry is None:
        return f"make this its line: - {{text: {_scalar(text)}, {line}}}"
    return f"{'change its key to' if 'was' in entry else 'add this key to its entry'}: {line}"


def _scalar(text: str) -> str:
    """As YAML reads it back, inside braces too."""
    plain = re.fullmatch(r"[^\W\d_][\w .'-]*", text) and text.lower() not in (*YES, *NO, "null")
    return text if plain else json.dumps(text, ensure_ascii=False)
