import asyncio
from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cardpress.cli.batches import read_source
from cardpress.cli.card_options import with_card_options
from cardpress.cli.console import Console
from cardpress.cli.decks import print_deck, sides_of, with_class
from cardpress.cli.game_options import dealing_of
from cardpress.cli.printed_set import EXTRA, PrintedSet, check_same_set
from cardpress.cli.seeds import new_seed_advice
from cardpress.game.batch import bingo_edition
from cardpress.game.evening import Evening, PlannedRound
from cardpress.game.game_types import deck_types
from cardpress.game.rounds import rounds_of
from cardpress.packs import Pack, load_pack
from cardpress.packs.model import PrintChoices
from cardpress.packs.pack_file import Dealing
from cardpress.printing.sheets import layout
from cardpress.problems import Refusal, Report, counted
from cardpress.project.config import SiteConfig
from cardpress.project.folders import Project
from cardpress.project.titles import caller_folder

if TYPE_CHECKING:
    from cardpress.printing.job import Job
    from cardpress.printing.press import Press, Printed

T = TypeVar("T")


def run(options: Namespace, console: Console) -> None:
    project = Project.find(themes=options.themes)
    pack, config = read_source(options, project, console)
    pack = replace(pack, host_language=pack.host_language or config.languages[0])
    options.paper = options.paper or config.paper or "letter"
    options.collate = options.collate or "player"
    if not pack.is_bingo:
        _run_deck(options, project, pack, console)
        return
    (pack, choices), only = with_card_options(pack, options, console.report), options.only
    files = PrintedSet(options, f"{pack.id}-extra" if only else pack.id, bool(pack.bingo.rounds))
    if pack.bingo.rounds and options.everyone_wins:
        message = "everyone-wins cards go with one list. Leave out --everyone-wins, or the rounds."
        raise Refusal(pack.problem("rounds", message))
    with_kit = not options.no_host and not only
    count = len(only) if only else pack.cards
    evening = Evening(pack, options.seed, options.everyone_wins, console.progress)
    if with_kit and not choices.blank:
        rounds = evening.rounds
        console.report.add(*evening.problems)
    else:
        dealt = zip(rounds_of(pack), evening.batches, strict=True)
        rounds = [PlannedRound(one, batch, []) for one, batch in dealt]
    _, batch, games = rounds[0]
    if only and not options.output:
        check_same_set(Path(f"{pack.id}-host.pdf"), batch.code, options.source)
    site_url = _site_url(project, config, pack) if with_kit else ""
    sheet, ink = layout(options.paper, pack.bingo.per_page, pack.traits.wide), options.ink

    async def work(press: "Press") -> list[bytes]:
        from cardpress.printing.job import cards_order

        if misfits := await press.explain_misfits(sheet, ink):
            raise Refusal(*misfits)
        if ink == "saver":
            from cardpress.printing.inspection import look_alikes

            console.report.add(*await look_alikes(press))
        console.progress(f"Printing {counted(count * len(rounds), 'card')}")
        if pack.bingo.rounds:
            made = await press.evening(
                rounds, sheet, ink, options.collate, with_kit, site_url, only
            )
            return [printed.pdf for printed in (made[:1] if only else made)]
        order = cards_order(batch, sheet) | {"only": only}
        pdfs = [printed.pdf for printed in await press.print("bingo", [order], ink)]
        if with_kit:
            console.progress("Printing the host kit")
            pdfs.append((await press.host_kit(batch, games, sheet.paper, ink, site_url)).pdf)
        return pdfs

    job, pdfs = asyncio.run(_on_press(project, pack, choices, batch.seed, work, console))
    dealing = dealing_of(options, pack)
    _save(options, files, pdfs, job, dealing, batch.code, console)
    pages = counted(sheet.pages(count) * len(rounds), "page")
    if not pack.bingo.rounds:
        what = f"{counted(count, 'card')} on {pages} (code {batch.code}) to {files.cards}"
    else:
        stacks = f"{counted(len(rounds), 'stack')} of {counted(count, 'card')}"
        books = f"{counted(count, 'book')} of {counted(len(rounds), 'round')}"
        what = stacks if options.collate == "round" else books
        what += f" on {pages} to {files.cards}"
        if not only:
            what += f"{',' if with_kit else ' and'} the program to {files.program}"
    what += f" and the host kit to {files.host}" if with_kit else ""
    console.done(f"{new_seed_advice(options)}Printed {what}")


def _run_deck(options: Namespace, project: Project, pack: Pack, console: Console) -> None:
    pack, choices = with_class(pack, options, console.report)
    dealing = dealing_of(options, pack)
    deck = deck_types()[pack.game].deal(pack, dealing)
    console.report.add(*deck.problems)
    files = PrintedSet(options, f"{deck.pack.id}-{deck.name}")

    async def work(press: "Press") -> tuple[str, list["Printed"]]:
        if options.ink == "saver":
            from cardpress.printing.inspection import look_alikes

            console.report.add(*await look_alikes(press))
        console.progress("Printing the cards")
        return await print_deck(press, deck, options)

    job, (cards, made) = asyncio.run(_on_press(project, pack, choices, deck.seed, work, console))
    _save(options, files, [one.pdf for one in made], job, dealing, deck.code, console)
    what = f"{cards} on {counted(made[0].pages, 'page')} (code {deck.code}) to {files.cards}"
    what += "" if options.no_host else f" and the rules to {files.host}"
    if sides_of(options, deck) == "duplex":
        what += ". Print the cards on both sides, flipping on the long edge."
    console.done(f"Printed {what}")


def _save(
    options: Namespace,
    files: PrintedSet,
    pdfs: list[bytes],
    job: "Job",
    dealing: Dealing,
    code: str,
    console: Console,
) -> None:
    from cardpress.printing.pdf.contents import labelled
    from cardpress.printing.pdf.host import kit_label, pack_zip

    label = kit_label(job.pack, dealing, tuple(job.pack_json["names"]), options.collate, code)
    if options.only:
        pdfs = [labelled(pdfs[0], EXTRA)]
    elif not options.no_host:
        pdfs = [*pdfs[:-1], labelled(pdfs[-1], label, pack_zip(job, dealing))]
    files.save(pdfs, label, console.report)


def _site_url(project: Project, config: SiteConfig, pack: Pack) -> str:
    """The site's address, if its caller can deal these very cards."""
    if not config.url or pack.source.path not in project.site_packs(config.built_in_packs):
        return ""
    with Report().collecting():
        published = load_pack(pack.source.path)
        if published.is_bingo and bingo_edition(published) == bingo_edition(pack):
            return config.url + caller_folder(pack, config)
    return ""


async def _on_press(
    project: Project,
    pack: Pack,
    choices: PrintChoices,
    seed: str,
    work: Callable[["Press"], Awaitable[T]],
    console: Console,
) -> tuple["Job", T]:
    from cardpress.printing.browser import open_browser

    async with open_browser() as browser:
        # Playwright takes half a second to start, which is time to load everything else.
        await browser.warm_up()
        from cardpress.printing.job import prepare
        from cardpress.printing.press import on_press
        from cardpress.printing.themes.theme import Themes

        job = prepare(pack, Themes(project.themes, console.report).for_pack(pack), choices)
        return job, await on_press(browser, job, seed, work)
