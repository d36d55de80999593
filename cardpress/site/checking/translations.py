"""Checks a language's three parts: its catalog, its titles and its help pages."""

from collections.abc import Iterable
from pathlib import Path

from cardpress import messages
from cardpress.packs import Pack, load_packs
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Problem, Report
from cardpress.project.folders import Project
from cardpress.project.titles import check_titles, in_every_language
from cardpress.site.pages.prose import load_page


def catalog_folder(path: Path) -> Path | None:
    """The catalog of the language that a file or folder is a translation into, if it is one."""
    if path.suffix == ".ftl" and path.is_file():
        return messages.FOLDER / path.stem if path.parent.name == "titles" else path.parent
    if path.parent.name == "pages" and path.is_dir():
        return messages.FOLDER / path.name
    return path if path.name != "titles" and any(path.glob("*.ftl")) else None


def all_catalogs(project: Project) -> list[Path]:
    """Those that a whole check covers: every one in cardpress itself, and a site's own titles."""
    codes = {path.stem for path in project.contents[0].glob("titles/*.ftl")}
    if len(project.contents) == 1:
        codes.update(messages.languages())
    return [messages.FOLDER / code for code in sorted(codes)]


def check_translations(folders: Iterable[Path], project: Project, report: Report) -> None:
    """`folders` are catalogs, each named for its language."""
    from cardpress.messages.checking import check_catalog

    content = project.contents[0]
    themes = {f"theme-{name}" for name in Themes(project.themes).names}
    known = themes | {f"pack-{p.stem}" for c in project.contents for p in c.glob("packs/*")}
    packs: list[Pack] | None = None
    for folder in folders:
        language = folder.resolve().name
        if folder.is_dir():
            check_catalog(folder, report)
        if language == "en":
            continue
        for page in project.pages():
            path = page.parent / language / page.name
            if page.parent.parent == content and not path.exists():
                message = f"this page is missing, so it is not translated. Translate {page}."
                report.add(Problem(message, path, 1, "catalog-missing", "warning"))
        for page in sorted(content.glob(f"pages/{language}/*.md")):
            with report.collecting():
                load_page(page, report)
        if (path := content / f"titles/{language}.ftl").exists():
            packs = _number_packs(project) if packs is None else packs
            wanted = {f"pack-{pack.id}" for pack in packs if pack.language != language}
            wanted |= {f"theme-{p.parent.name}" for p in project.themes[0].glob("*/theme.yaml")}
            with report.collecting():
                check_titles(
                    path, wanted if len(project.contents) == 1 else (), known, report, packs
                )


def _number_packs(project: Project) -> list[Pack]:
    packs = []
    # A pack's own problems are told when that pack is checked.
    for path in project.site_packs():
        with Report().collecting():
            packs += load_packs(path, Report())
    return list(filter(in_every_language, packs))
