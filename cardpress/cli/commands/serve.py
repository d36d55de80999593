import contextlib
from argparse import Namespace
from pathlib import Path

import watchfiles

from cardpress.cli.commands import build
from cardpress.cli.console import Console, explain
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Problem, Refusal, quoted
from cardpress.project.folders import Project
from cardpress.site.pages.gallery import theme_folder
from cardpress.site.server import serving


def run(options: Namespace, console: Console) -> None:
    project = Project.find(options.content, options.themes)
    themes = {name: theme for name in options.packs if (theme := _theme_named(name, project))}
    options.packs = [
        name for name in options.packs if name not in themes or _is_pack(name, project)
    ]
    without_packs = bool(themes) and not options.packs
    with serving(options.out, options.port) as preview, contextlib.suppress(KeyboardInterrupt):
        site = f"http://127.0.0.1:{preview.port}/"
        pages = [site + theme_folder(theme) for theme in themes.values()]
        addresses = " and ".join(pages if without_packs else [site, *pages])
        console.done(f"Serving {addresses} until you press Ctrl-C")
        # The first timeout starts the first build, so that no edit during it is missed.
        folders = (*project.contents, *project.themes)
        for changes in watchfiles.watch(*folders, rust_timeout=200, yield_on_timeout=True):
            if changes or not preview.ready:
                preview.update(_rebuild(options, without_packs))
    console.done(f"Stopped. The site is in {options.out}")


def _theme_named(name: str, project: Project) -> str:
    """The theme that a name or a folder stands for, or nothing."""
    themes, path = Themes(project.themes), Path(name)
    if name in themes.names:
        return name
    if not (path / "theme.yaml").is_file():
        return ""
    found = next((key for key, folder in themes.folders.items() if folder.samefile(path)), "")
    if not found:
        message = 'this theme is outside the themes folder. Add "--themes" and the folder above it.'
        raise Refusal(Problem(message, path))
    return found


def _is_pack(name: str, project: Project) -> bool:
    """A pack and a theme may share a name, as halloween does."""
    with contextlib.suppress(Refusal):
        return project.source(name).is_file()
    return False


def _rebuild(options: Namespace, without_packs: bool = False) -> list[Problem]:
    console = Console()
    try:
        build.run(options, console, without_packs)
    except (Refusal, OSError) as failure:
        problems = failure.problems if isinstance(failure, Refusal) else [explain(failure)]
    except Exception as failure:
        # A fault in cardpress itself. The next edit may well get past it, so serving goes on.
        reason = f"{type(failure).__name__}: {quoted(str(failure), 200)}"
        message = (
            f"the build failed unexpectedly ({reason}). "
            'Undo your last edit; "cardpress build" shows the details for a bug report.'
        )
        problems = [Problem(message)]
    else:
        return []
    console.fail(*problems)
    return problems
