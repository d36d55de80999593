import asyncio
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from cardpress.cli.batches import deal_batch, plan_games, read_source
from cardpress.cli.console import Console
from cardpress.files import write_files
from cardpress.game import Batch
from cardpress.game.batch import fingerprint
from cardpress.packs import Pack, load_pack
from cardpress.printing.sheets import layout
from cardpress.problems import Problem, Refusal, Report, counted
from cardpress.site.config import SiteConfig
from cardpress.site.project import Project

if TYPE_CHECKING:
    from cardpress.printing.press import Press


def run(options: Namespace, console: Console) -> None:
    project = Project.find(themes=options.themes)
    pack, config = read_source(options, project, console)
    output = _output(options.output, pack)
    asyncio.run(_print(options, project, pack, config, output, console))


def _output(given: Path | None, pack: Pack) -> Path:
    output = given or Path(f"{pack.id}.pdf")
    if output.is_dir():
        output /= f"{pack.id}.pdf"
    if not output.suffix:
        output = output.with_suffix(".pdf")
    if output.suffix.lower() != ".pdf":
        raise Refusal(Problem("the cards are a PDF. Give -o a name that ends in .pdf.", output))
    return output


def _site_url(project: Project, config: SiteConfig, batch: Batch) -> str:
    """The site's address, if its caller can deal these very cards."""
    if not config.url or batch.pack.path not in project.site_packs():
        return ""
    with Report().collecting():
        published = load_pack(batch.pack.path)
        return config.url if fingerprint(published, "") == fingerprint(batch.pack, "") else ""
    return ""


async def _print(
    options: Namespace,
    project: Project,
    pack: Pack,
    config: SiteConfig,
    output: Path,
    console: Console,
) -> None:
    from cardpress.printing.browser import open_browser

    async with open_browser() as browser:
        # The browser takes half a second to start, which is time to load the rest and deal.
        await browser.warm_up()
        from cardpress.printing.job import prepare
        from cardpress.printing.press import on_press
        from cardpress.printing.themes import Themes

        job = prepare(pack, Themes(project.themes, console.report).for_pack(pack))
        batch = deal_batch(options, pack, config, console)
        games = [] if options.no_host else plan_games(batch, console)
        sheet = layout(options.paper, pack.per_page, pack.tickets)
        host = output.with_name(f"{output.stem}-host{output.suffix}")

        async def work(press: "Press") -> dict[Path, bytes]:
            if misfits := await press.explain_misfits(sheet, options.ink):
                raise Refusal(*misfits)
            if options.ink == "saver":
                from cardpress.printing.inspection import look_alikes

                console.report.add(*await look_alikes(press))
            console.progress(f"Printing {counted(pack.cards, 'card')}")
            files = {output: (await press.cards([batch], sheet, options.ink))[0]}
            if not options.no_host:
                console.progress("Printing the host kit")
                url = _site_url(project, config, batch)
                files[host], _ = await press.host_kit(batch, games, options.paper, options.ink, url)
            return files

        files = await on_press(browser, job, batch.seed, work)
    output.parent.mkdir(parents=True, exist_ok=True)
    write_files(files)
    console.done(
        f"Printed {counted(pack.cards, 'card')} on {counted(sheet.pages(pack.cards), 'page')} "
        f"(code {batch.code}) to {output}"
        + ("" if options.no_host else f" and the host kit to {host}")
    )
