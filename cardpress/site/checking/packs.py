"""`cardpress check`: the build's own loader and renderer, with previews."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardpress.game.game_type import Dealt
from cardpress.game.game_types import game_of, repeating_games
from cardpress.packs import Pack, load_packs
from cardpress.packs.languages import missing_catalogs
from cardpress.packs.load import PACK_TYPES
from cardpress.packs.pack_file import Dealing
from cardpress.packs.picture_files import PICTURE_TYPES
from cardpress.printing.browser import Browser
from cardpress.printing.inspection import inspect_theme
from cardpress.printing.job import Job, prepare
from cardpress.printing.order import PrintOrder, usual_per_page
from cardpress.printing.press import Press, on_press
from cardpress.printing.sheets import PER_PAGE
from cardpress.printing.themes import samples
from cardpress.printing.themes.art import art_files
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Problem, Refusal, Report
from cardpress.project.folders import Project, list_files, without_lists
from cardpress.project.history import changed_since
from cardpress.project.past import Archive
from cardpress.site.build.pack_files import check_fit
from cardpress.site.checking.translations import catalog_folder
from cardpress.site.edit_notes import note_since_commit
from cardpress.site.sources import check_together, load_site_packs, successors

_PREVIEW_CARDS = 6
_PREVIEW_GAMES = 2


@dataclass
class Targets:
    packs: list[Path] = field(default_factory=list)
    themes: list[Path] = field(default_factory=list)
    catalogs: list[Path] = field(default_factory=list)


def changed_sources(commit: str, project: Project) -> list[str]:
    """What differs from a commit, and still bears on a pack, a theme or a translation."""
    lists = list_files(project.site_packs())
    return [
        str(path)
        for path in changed_since(commit, "content", "themes", "cardpress/messages")
        if (path.parent / "theme.yaml").exists()
        or path.suffix.lower() in PICTURE_TYPES
        or path.resolve() in lists
        or (path.suffix.lower() in (*PACK_TYPES, ".ftl") and path.exists())
    ]


def find_targets(names: Iterable[str], project: Project, report: Report) -> Targets:
    """The packs, themes and catalogs that some ids, files and folders belong to."""
    packs: list[Path] = []
    themes: list[Path] = []
    catalogs: list[Path] = []
    lists = list_files(project.site_packs())
    for name in names:
        path = Path(name)
        folder = path if path.is_dir() else path.parent
        if (folder / "theme.yaml").is_file() and (path.exists() or folder.name):
            themes.append(folder)
        elif catalog := catalog_folder(path):
            catalogs.append(catalog)
        elif path.resolve() in lists:
            packs += lists[path.resolve()]
        elif path.is_dir():
            catalogs += filter(None, map(catalog_folder, sorted(path.glob("*/*.ftl"))))
            themes += [found.parent for found in sorted(path.rglob("theme.yaml"))]
            files = (f for f in sorted(path.rglob("*")) if f.suffix.lower() in PACK_TYPES)
            packs += without_lists(
                [f for f in files if f.stem not in ("theme", "site") and ".github" not in f.parts]
            )
        elif path.suffix.lower() in PICTURE_TYPES:
            packs += [p for p in project.site_packs() if path.name.encode() in p.read_bytes()]
            # A workbook is compressed, so any list in or above its folder may name it.
            above = path.resolve().parents
            packs += [p for one in lists if one.parent in above for p in lists[one]]
        elif path.name != "site.yaml" and path.suffix != ".md":
            with report.collecting():
                try:
                    packs.append(project.source(name))
                except Refusal:
                    if (theme := Themes(project.themes).folders.get(name)) is None:
                        raise
                    themes.append(theme)
    return Targets(*(list(dict.fromkeys(paths)) for paths in (packs, themes, catalogs)))


class Checker:
    def __init__(
        self, project: Project, seed: str, report: Report, browser: Browser, previews: bool
    ) -> None:
        self.project = project
        self.seed = seed
        self.report = report
        self.browser = browser
        self.previews: dict[str, bytes] | None = {} if previews else None
        # Weeks that an edit to their list left alone. They are checked, but get no previews.
        self._same_weeks: set[str] = set()

    async def check(
        self, targets: Targets, progress: Callable[[str], None], since: str | None = None
    ) -> None:
        """`since` is a commit whose cards the packs should still deal."""
        themes = Themes(self.project.themes, self.report)
        archive = Archive(self.project, self.report)
        jobs: list[Job] = []
        for path in targets.packs:
            with self.report.collecting():
                if path.parent.name == "packs":
                    jobs += load_site_packs(path, themes, archive, self.report)
                    successors(jobs[-1].pack, self.project)
                else:
                    for pack in load_packs(path, self.report, repeating_games=repeating_games()):
                        game_of(pack).check(pack)
                        jobs.append(prepare(pack, themes.for_pack(pack)))
        check_together([job.pack for job in jobs], self.report)
        if since:
            same = note_since_commit([job.pack for job in jobs], since, self.report)
            self._same_weeks = {pack.id for pack in same if pack.course}
        for job in jobs:
            progress(f"Checking {job.pack.id}")
            await self._on_press(self._pack, job)
            if job.pack.pick:
                await self._on_press(self._fit, prepare(replace(job.pack, pick=0), job.theme))
        for folder in targets.themes:
            progress(f"Checking the theme {folder.name}")
            with self.report.collecting():
                await self._theme_folder(folder)

    async def _theme_folder(self, folder: Path) -> None:
        folder = folder.resolve() if folder.name in ("", "..") else folder
        theme = Themes([folder.parent, *self.project.themes], self.report).load(folder.name)
        if not theme.credit and art_files(folder, theme.art):
            message = 'this theme has art but no "credit". Say who drew it, and its license.'
            self.report.add(Problem(message, theme.path, 1, "missing-credit", "warning"))
        for pack in (samples.WORDS, samples.TICKETS):
            await self._on_press(self._theme, prepare(pack.with_source(path=theme.path), theme))

    async def _on_press(self, work: Callable[[Press], Awaitable[None]], job: Job) -> None:
        with self.report.collecting_from_files():
            await on_press(self.browser, job, self.seed, work)

    async def _pack(self, press: Press) -> None:
        pack = press.pack
        self.report.add(*missing_catalogs(pack))
        if not pack.credit and (
            item := next((i for i in pack.items + pack.repeated_answers if i.image), None)
        ):
            message = 'these picture files have no "credit". Say who made them, and their license.'
            self.report.add(pack.problem(item, message, "missing-credit", "warning"))
        found = await check_fit(press, self._deal(pack))
        self.report.add(*found.problems)
        if pack.id not in self._same_weeks:
            await self._preview(press, f"pack-{pack.id}", found.per_page)

    async def _fit(self, press: Press) -> None:
        """For a whole list, since a later term may pick any of it."""
        found = await check_fit(press, self._deal(press.pack))
        self.report.add(*(one for one in found.problems if one.rule == "text-fit"))

    async def _theme(self, press: Press) -> None:
        self.report.add(*await inspect_theme(press))
        pack = press.pack
        smallest = PrintOrder(self._deal(pack), max(PER_PAGE), parts=("cards",))
        self.report.add(*await press.misfits(smallest))
        await self._preview(press, f"theme-{press.job.theme.name}-{pack.id}", usual_per_page(pack))

    def _deal(self, pack: Pack) -> Dealt:
        return game_of(pack).deal(pack, Dealing(self.seed))

    async def _preview(self, press: Press, name: str, per_page: int) -> None:
        """A few cards in each ink, as a picture and a PDF, and the other parts in color."""
        if self.previews is None:
            return
        pack = replace(press.pack, cards=min(press.pack.cards, _PREVIEW_CARDS))
        if pack.is_bingo:
            pack = pack.with_bingo(games=min(pack.bingo.games, _PREVIEW_GAMES))
        color = PrintOrder(self._deal(pack), per_page)
        saver = replace(color, ink="saver", parts=("cards",))
        endings = {"cards": "", "program": "-program", "kit": "-host"}
        for stem, order in ((name, color), (f"{name}-saver", saver)):
            self.previews[f"{stem}.png"] = await press.picture(order, 720)
            for part, printed in (await press.print(order)).items():
                self.previews[f"{stem}{endings[part]}.pdf"] = printed.pdf
