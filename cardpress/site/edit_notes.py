"""Notes that an edit starts a new edition, and says how a correction could keep the cards."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from cardpress.game.edition import Edition
from cardpress.game.game_types import game_of
from cardpress.packs import Item, Pack
from cardpress.packs.corrections import corrections
from cardpress.packs.keys import NO, YES
from cardpress.packs.load import earlier_list_file, earlier_packs
from cardpress.packs.text import clean
from cardpress.problems import Problem, Refusal, Report, quoted
from cardpress.project.history import file_at
from cardpress.project.past import Past

RULE = "cards-change"


def note_since_commit(packs: Sequence[Pack], commit: str, report: Report) -> list[Pack]:
    """Returns the packs whose keys are as they were."""
    paths = {pack.source.path for pack in packs if pack.source.path}
    then = {(one.source.path, one.id): one for path in paths for one in _packs_at(path, commit)}
    same = []
    for pack in packs:
        if earlier := then.get((pack.source.path, pack.id)):
            report.add(*_changes(pack, earlier, f"at {commit}"))
            if earlier.source.written == pack.source.written:
                same.append(pack)
    return same


def _packs_at(path: Path, commit: str) -> list[Pack]:
    if data := file_at(path, commit):
        with suppress(Refusal):
            listed = earlier_list_file(data, path)
            return earlier_packs(data, path, (file_at(listed, commit) or b"") if listed else None)
    return []


def note_since_published(pack: Pack, pasts: Sequence[Past], report: Report) -> None:
    """Compares with the last commit, or without one, with the last build."""
    past = next((one for one in pasts if one.versions and one.path == pack.source.path), None)
    if not past or past.versions[-1].source in (past.path.read_bytes(), pack.source.written):
        return
    earlier = [one for _, one in past.readable()]
    # Adding `was` brings back cards from further back.
    if earlier and _edition(pack) not in map(_edition, earlier):
        report.add(*_changes(pack, earlier[-1], "before"))


def _edition(pack: Pack) -> Edition | None:
    """None for a version that its own game refuses, which was never published."""
    with suppress(Refusal):
        return game_of(pack).edition(pack)
    return None


def _entries(pack: Pack) -> list[dict[str, object]]:
    """The entries that are written with keys."""
    written = cast(
        list[object], pack.source.written.get(pack.kind, []) if pack.traits.typed else []
    )
    return [entry for entry in written if isinstance(entry, dict)]


def _changes(pack: Pack, earlier: Pack, when: str) -> Iterator[Problem]:
    then, now = _edition(earlier), _edition(pack)
    # Another series asks for other cards.
    if not (then and now) or now == then or pack.series != earlier.series:
        return
    if earlier.is_bingo and not pack.is_bingo:
        message = (
            "this pack was bingo, and its printed cards lose their caller and phone cards. To "
            f"keep those, put the {pack.game} in a pack of its own."
        )
        yield pack.problem("as", message, RULE, "note")
        return
    new_edition = "starts a new edition, with other cards"
    found = corrections(then.keys, now.keys)
    with_old_header = pack
    if pack.is_bingo and earlier.is_bingo:
        with_old_header = pack.with_bingo(header_was=earlier.bingo.dealt_header)
    setup = game_of(pack).edition(with_old_header).setup
    takes_was = pack.traits.typed and not pack.source.list_file
    if setup != then.setup or found is None or (found and not takes_was):
        edit = f"this edit to {quoted(pack.course.label)}" if pack.course else "this edit"
        message = f"{edit} {new_edition}. Those that were printed still check on the site."
        yield pack.problem(pack.kind, message, RULE, "note")
        return
    if now.setup != then.setup:
        header = earlier.bingo.dealt_header
        labels = f"[{', '.join(map(_scalar, header))}]" if header else "no"
        message = (
            f"the header is not as {when}, which {new_edition}. To keep the same cards, "
            f"add this line: header_was: {labels}"
        )
        yield pack.problem("header", message, RULE, "note")
    by_key = {item.key: item for item in pack.items if not item.place}
    for place, was in found.items():
        item = by_key[now.keys[place]]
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
