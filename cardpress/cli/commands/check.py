import asyncio
import os
import re
from argparse import Namespace
from pathlib import Path

from cardpress.cli.console import Console
from cardpress.files import write_files
from cardpress.printing.browser import open_browser
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Problem, Refusal, Report, counted
from cardpress.project.config import load_config
from cardpress.project.folders import Project
from cardpress.site.checking.packs import Checker, Targets, changed_sources, find_targets
from cardpress.site.checking.theme_previews import theme_previews
from cardpress.site.checking.translations import all_catalogs, check_translations
from cardpress.site.pages.languages import load_languages
from cardpress.site.pages.prose import load_page


def run(options: Namespace, console: Console) -> None:
    report = console.report
    project = Project.find(themes=options.themes)
    seed = "check"
    with report.collecting():
        config = load_config(project.config_path, report)
        seed = config.seed
        if not options.paths:
            load_languages(project, config, report)
    for page in project.pages():
        with report.collecting():
            load_page(page, report)

    names = [
        *options.paths,
        *(changed_sources(options.changed_since, project) if options.changed_since else ()),
    ]
    if not options.paths:
        report.add(*project.strays())
    if names or options.changed_since:
        targets = find_targets(names, project, report)
    else:
        themes = sorted(path.parent for path in project.themes[0].glob("*/theme.yaml"))
        targets = Targets(project.site_packs(), themes, all_catalogs(project))
    check_translations(targets.catalogs, project, report)
    only_languages = targets.catalogs and not (targets.packs or targets.themes)

    async def check() -> dict[str, bytes]:
        async with open_browser() as browser:
            checker = Checker(project, seed, report, browser, bool(options.previews))
            await checker.check(targets, console.progress, options.changed_since)
            previews = checker.previews or {}
            for folder in map(Path.resolve, targets.themes if options.previews else ()):
                # The checker has already reported whatever is wrong with the theme.
                with Report().collecting_from_files():
                    theme = Themes([folder.parent, *project.themes]).load(folder.name)
                    previews |= await theme_previews(browser, theme)
            return previews

    previews = {} if only_languages else asyncio.run(check())
    if previews:
        options.previews.mkdir(parents=True, exist_ok=True)
        write_files({options.previews / name: data for name, data in previews.items()})

    errors, warnings = (
        sum(p.level == level for p in report.problems) for level in ("error", "warning")
    )
    checked = f"{counted(len(targets.packs), 'pack')} and {counted(len(targets.themes), 'theme')}"
    if only_languages:
        checked = counted(len(targets.catalogs), "language")
    outcome = f"Checked {checked}: {counted(errors, 'error')}, {counted(warnings, 'warning')}"
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as stream:
            stream.write(_summary(outcome, report.problems, list(previews)))
    console.done(outcome + (f". Previews are in {options.previews}" if previews else "."))
    if errors or (warnings and options.strict):
        raise Refusal()


def _summary(outcome: str, problems: list[Problem], previews: list[str]) -> str:
    """The job summary, in Markdown. What contributors wrote stays plain text."""

    def plain(text: object) -> str:
        return re.sub(r"[^\w ,.-]", lambda found: f"&#{ord(found[0])};", str(text))

    lines = [f"## {outcome}", "", *(f"- **{p.rule}** {plain(p)}" for p in problems[:200])]
    if previews:
        lines += ["", "### Previews", "", "These are in the **previews** artifact of this run:", ""]
        lines += [f"- {plain(name)}" for name in previews]
    return "\n".join(lines) + "\n"
