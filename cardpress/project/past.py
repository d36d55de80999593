"""The versions that a site's packs have had: in git, and in the site that was built last."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cardpress.packs import Pack
from cardpress.packs.load import earlier_pack
from cardpress.problems import Refusal, Report
from cardpress.project.config import built_in_packs_of, load_config
from cardpress.project.folders import OUTPUT, Project
from cardpress.project.history import History, Version, WithLists, read_history
from cardpress.project.kept_rounds import with_kept_rounds
from cardpress.project.list_history import written_out
from cardpress.project.record import Record, read_record


@dataclass(frozen=True)
class Past:
    """One file's versions, oldest first. None is parsed until it is needed."""

    path: Path
    versions: Sequence[Version]
    # A version that was replaced on or before this day is no longer published.
    forgotten: str = ""
    # A week's is not its file's name.
    id: str = ""

    def is_kept(self, version: Version) -> bool:
        return not version.until or version.until[:10] > self.forgotten

    def readable(self) -> list[tuple[Version, Pack]]:
        """A version that cannot be read was never built, so the one before it stayed longer."""
        found: list[tuple[Version, Pack]] = []
        for version in self.versions:
            try:
                assert not isinstance(version.source, WithLists)
                pack = earlier_pack(version.source, self.path)
                found.append((version, replace(pack, id=self.id or pack.id)))
            except Refusal:
                found[-1:] = [(one._replace(until=version.until), pack) for one, pack in found[-1:]]
        return found


class Archive:
    """Finds each pack's past. Without `whole`, a history that cannot be read is only a warning."""

    def __init__(
        self, project: Project, report: Report, out: Path = OUTPUT, whole: bool = False
    ) -> None:
        self.project = project
        self.report = report
        self.whole = whole
        self.out = out
        self._folders: dict[Path, tuple[History, dict[str, str]]] = {}
        # The course of each week that git knows.
        self._courses: dict[str, str] = {}

    @cached_property
    def record(self) -> Record:
        return read_record(self.out)

    def _folder(self, content: Path) -> tuple[History, dict[str, str]]:
        """Its history, and what its site.yaml says to forget."""
        if content not in self._folders:
            history: History = {}
            forget = {}
            try:
                history, courses = written_out(read_history(content), content)
                self._courses |= courses
            except Refusal as refusal:
                if self.whole:
                    raise
                (problem,) = refusal.problems
                self.report.add(replace(problem, level="warning"))
            if (content / "site.yaml").exists():
                with Report().collecting():
                    forget = load_config(content / "site.yaml", Report()).forget_editions
            self._folders[content] = history, forget
        return self._folders[content]

    def _content_of(self, path: Path) -> Path | None:
        """None for a file that is no pack of the site or of the library."""
        above = path.parent.resolve()
        return next(
            (one for one in self.project.contents if (one / "packs").resolve() == above), None
        )

    def _forgotten(self, id: str, content: Path, path: Path) -> str:
        rules = [self._folder(one)[1] for one in (self.project.contents[0], content)]
        names = (id, self._courses.get(id, path.stem), "all")
        return max(
            forget.get(name.lower().replace("_", "-"), "") for forget in rules for name in names
        )

    def _in_git(self, id: str, content: Path, path: Path) -> Past:
        versions = self._folder(content)[0].get(f"packs/{id}", [])
        return Past(path, versions, self._forgotten(id, content, path), id)

    def of(self, path: Path, id: str = "") -> list[Past]:
        """Those of a pack that is on the site. The first that has versions decides its rounds."""
        own, id = self.project.contents[0], id or path.stem
        content = self._content_of(path)
        pasts = [self._in_git(id, content, path)] if content else []
        pasts.append(
            Past(path, self.record.get(id, []), self._forgotten(id, content or own, path), id)
        )
        return pasts + [
            one for one in self.at_address(id) if content and one.path.parent.parent != content
        ]

    def at_address(self, id: str) -> list[Past]:
        """What git has under an id: a pack of the site's own, and a built-in one that it listed."""
        own, built_in = self.project.contents[0], self.project.contents[-1]
        folders = [own, built_in] if own != built_in and id in self._ever_listed else [own]
        return [self._in_git(id, one, one / f"packs/{id}.yaml") for one in folders]

    @cached_property
    def _ever_listed(self) -> set[str]:
        versions = self._folder(self.project.contents[0])[0].get("site", [])
        return {
            id
            for one in versions
            if isinstance(one.source, bytes)
            for id in built_in_packs_of(one.source)
        }

    def retired(self, ids: Iterable[str]) -> dict[str, list[Past]]:
        """The packs that the site once had, besides these."""
        own = self._folder(self.project.contents[0])[0]
        known = {name.removeprefix("packs/") for name in own if name != "site"} | self._ever_listed
        taken = {id.casefold() for id in ids}
        return {id: self.at_address(id) for id in sorted(known) if id.casefold() not in taken}

    def with_kept_rounds(self, pack: Pack) -> Pack:
        """A pack of the site, in which moving or removing a round has changed no other's cards."""
        path = pack.source.path
        if not (pack.is_bingo and pack.bingo.rounds and path and self._content_of(path)):
            return pack
        past = next((one for one in self.of(path, pack.id) if one.versions), None)
        earlier = [one for _, one in past.readable()] if past else []
        return [*with_kept_rounds([*earlier, pack])][-1]
