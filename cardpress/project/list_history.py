"""The past of a pack whose words are in a list file, as that of the packs which it made."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardpress.packs import Pack
from cardpress.packs.load import earlier_list_file, earlier_packs
from cardpress.problems import Refusal
from cardpress.project.history import History, Version, WithLists


def written_out(history: History, content: Path) -> tuple[History, dict[str, str]]:
    """With a past for each week, in keys as a built site records them; and each week's course."""
    result: History = {}
    courses = {}
    for name, versions in history.items():
        if not any(isinstance(one.source, WithLists) for one in versions):
            result.setdefault(name, []).extend(versions)
            continue
        for pack, version in _changes(versions, content / f"{name}.yaml"):
            result.setdefault(f"packs/{pack.id}", []).append(version)
            if pack.course:
                courses[pack.id] = pack.course.id
    # A week may have taken the address of a pack that had a file of its own.
    for id in courses:
        result[f"packs/{id}"].sort(key=lambda one: one.until or "now")
    return result, courses


def _changes(versions: Sequence[Version], path: Path) -> Iterator[tuple[Pack, Version]]:
    """A week has a new version only when its own keys change, whatever else is edited."""
    standing: dict[str, Pack] = {}
    until = ""
    for version in versions:
        try:
            packs = {pack.id: pack for pack in _packs(version, path)}
        except Refusal:
            # It was never built, so what came before it stayed.
            packs = standing
        for id, pack in standing.items():
            if id not in packs or packs[id].source.written != pack.source.written:
                yield pack, Version(dict(pack.source.written), until)
        standing, until = packs, version.until
    for pack in standing.values():
        yield pack, Version(dict(pack.source.written), until)


def _packs(version: Version, path: Path) -> list[Pack]:
    if not isinstance(version.source, WithLists):
        return earlier_packs(version.source, path)
    data, lists = version.source
    named = earlier_list_file(data, path)
    name = named.relative_to(path.parent).as_posix() if named else ""
    return earlier_packs(data, path, lists.get(name, b""))
