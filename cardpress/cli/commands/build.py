from argparse import Namespace
from dataclasses import replace

from cardpress.cli.console import Console
from cardpress.problems import counted
from cardpress.project.folders import Project
from cardpress.site.build.building import Order, build_site


def run(options: Namespace, console: Console, without_packs: bool = False) -> None:
    order = Order(
        options.out,
        options.packs,
        options.seed,
        options.base_url,
        not (options.no_pdf or without_packs),
        options.jobs,
        options.strict,
        preview=options.command == "serve",
    )
    project = Project.find(options.content, options.themes)
    project = replace(project, without_packs=without_packs)
    built = build_site(project, order, console.report, console.progress)
    names = f": {', '.join(built.remade)}" if 0 < len(built.remade) < min(built.packs, 4) else ""
    console.done(
        f"Built {counted(built.packs, 'pack')} ({len(built.remade)} made anew{names}), "
        f"{counted(built.pdfs, 'PDF')}, {built.size / 1e6:.1f} MB, in {options.out}"
    )
