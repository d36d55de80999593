"""Prints one pack: cards, host kit and pictures, through js/press.js."""

import json
import unicodedata
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from cardpress.game import Batch, Game
from cardpress.game.evening import PlannedRound
from cardpress.printing.assets import asset_files, templates
from cardpress.printing.browser import Browser, Files, Tab
from cardpress.printing.fonts.emoji import SEQUENCES_URL, sequences_font
from cardpress.printing.fonts.scripts import (
    installed_script_fonts,
    missing_extra,
    script_font_files,
)
from cardpress.printing.job import Job, cards_order, kit_json
from cardpress.printing.noto import noto_files
from cardpress.printing.pdf.imposition import Pieces, impose
from cardpress.printing.sheets import PAPERS, PER_PAGE, Layout, layout
from cardpress.problems import Problem, Refusal, quoted

T = TypeVar("T")
# Chromium slows down as a document grows, so long lists are printed in parts.
_PIECES_AT_ONCE = 250
_MOST_NAMED = 20


class Printed(NamedTuple):
    pdf: bytes
    pages: int


async def on_press(
    browser: Browser, job: Job, seed: str, work: Callable[["Press"], Awaitable[T]]
) -> T:
    """Load a job in the browser and do `work` with it. It may run twice, after a crash."""
    page = templates().get_template("press.html").render().encode()

    async def load(tab: Tab) -> T:
        press = Press(tab, job)
        await press.load(seed)
        return await work(press)

    made: Files = {**job.pictures, "index.html": page, SEQUENCES_URL: sequences_font}
    scripts = script_font_files(installed_script_fonts().values())
    assets = asset_files([job.theme])
    emoji = noto_files(item.emoji for item in job.pack.items)
    return await browser.use({**assets, **scripts, **emoji, **made}, load)


class Press:
    def __init__(self, tab: Tab, job: Job) -> None:
        self.tab = tab
        self.job = job
        self.pack = job.pack

    async def call(self, function: str, effort: float = 1, **arguments: object) -> Any:
        return json.loads(
            await self.tab.call(function, json.dumps(arguments, default=vars), effort)
        )

    async def load(self, seed: str) -> None:
        theme = self.job.theme.to_json()
        faults = await self.call("load", pack=self.job.pack_json, theme=theme, seed=seed)
        if faults:
            raise Refusal(*(self._undrawable(**fault) for fault in faults[:_MOST_NAMED]))

    def _problem(self, part: str | int, message: str, rule: str) -> Problem:
        return self.pack.problem(
            part if isinstance(part, str) else self.pack.items[part], message, rule
        )

    def _undrawable(self, part: str | int, text: str, what: str) -> Problem:
        if what == "font":
            return Problem(f"the font {text} did not load. Install cardpress again.")
        if what == "picture":
            message = (
                f"the picture for {quoted(text)} cannot be drawn. Use one emoji that OpenMoji "
                "has, or a PNG, JPEG or SVG file."
            )
            return self._problem(part, message, "missing-picture")
        name = unicodedata.name(text, "an unnamed character")
        eastern = unicodedata.east_asian_width(text) in "WF"
        package = "fonts-noto-cjk" if eastern else "fonts-noto-core"
        remedy = f"Install a font for it, such as Noto (on Debian, {package}), or remove it."
        if extra := missing_extra(text):
            remedy = f'Install one with: pip install "cardpress[{extra}]"'
        message = f"no font here can draw {quoted(text)} (U+{ord(text):04X}, {name}). {remedy}"
        return self._problem(part, message, "missing-glyph")

    async def misfits(self, sheet: Layout, ink: str) -> list[dict[str, Any]]:
        """What would have to be set below 7 pt."""
        misfits: list[dict[str, Any]] = await self.call("misfits", layout=sheet, ink=ink)
        return misfits

    async def explain_misfits(self, sheet: Layout, ink: str) -> list[Problem]:
        """The misfits as problems that name a layout that would do."""
        if not (misfits := await self.misfits(sheet, ink)):
            return []
        remedy = "Shorten it, give it a soft hyphen, or use a smaller grid: no layout fits."
        for per_page in sorted((n for n in PER_PAGE if n < sheet.per_page), reverse=True):
            if not await self.misfits(layout(sheet.paper, per_page, self.pack.traits.wide), ink):
                remedy = f"It fits with --per-page {per_page}; or shorten it."
                break
        where = f"at 7 pt or more with {sheet.per_page} to a page"
        return [
            self._problem(
                m["part"], f"{quoted(m['text'])} does not fit {where}. {remedy}", "text-fit"
            )
            for m in misfits[:_MOST_NAMED]
        ]

    async def print(
        self, name: str, orders: Sequence[Mapping[str, object]], ink: str, effort: float = 1
    ) -> list[Printed]:
        """A PDF for each order of one of js/press.js's PRINTABLES. They share their pieces."""
        made = await self.call("makePrintables", effort, name=name, orders=orders, ink=ink)
        pieces = Pieces(made["joining"], line_art=ink == "saver")
        keys = made["joining"] + made["others"]
        at_once = max(_PIECES_AT_ONCE, len(made["joining"]))
        for start in range(0, len(keys), at_once):
            some = keys[start : start + at_once]
            await self.call("setPieces", effort, keys=some)
            pieces.add(some, await self.tab.pdf(effort))
        return [Printed(impose(each, pieces), len(each["pages"])) for each in made["outlines"]]

    async def cards(self, batches: Sequence[Batch], sheet: Layout, ink: str) -> list[bytes]:
        """A PDF for each batch of this pack."""
        orders = [cards_order(batch, sheet) for batch in batches]
        return [printed.pdf for printed in await self.print("bingo", orders, ink)]

    async def host_kit(
        self, batch: Batch, games: Sequence[Game], paper: str, ink: str, site_url: str = ""
    ) -> Printed:
        order = {"kit": kit_json(batch, games, site_url), "page": PAPERS[paper]}
        return (await self.print("kit", [order], ink, self._kit_effort(batch, games)))[0]

    async def evening(
        self,
        rounds: Sequence[PlannedRound],
        sheet: Layout,
        ink: str,
        collate: str = "player",
        with_kit: bool = True,
        site_url: str = "",
        only: Sequence[int] | None = None,
    ) -> list[Printed]:
        """The books, the program and perhaps the host kit, for a pack with rounds."""
        first = replace(rounds[0].batch, pack=self.pack)
        # The kit's link opens the caller for the whole evening.
        kits = [kit_json(first, rounds[0].games, site_url)]
        kits += [kit_json(batch, games) for _, batch, games in rounds[1:]]
        order = {"layout": sheet, "paper": PAPERS[sheet.paper], "collate": collate}
        effort = sum(self._kit_effort(batch, games) for _, batch, games in rounds)
        orders = [{**order, "kits": kits, "only": only, "noKit": not with_kit}]
        return await self.print("evening", orders, ink, effort)

    def _kit_effort(self, batch: Batch, games: Sequence[Game]) -> float:
        return 1 + (len(games) + 2) * (len(batch.cards) + 4 * len(self.pack.items)) / 20_000

    async def picture(self, batch: Batch, sheet: Layout, ink: str, width: int) -> bytes:
        """The batch's first card as a PNG; for strips and books, the first sheet."""
        size = sheet.page if self.pack.traits.strip > 1 or self.pack.bingo.rounds else sheet.card
        scale = width / size[0]
        cards = batch.cards[: sheet.per_page]
        await self.call("setCard", layout=sheet, ink=ink, code=batch.code, cards=cards, scale=scale)
        return await self.tab.png(width, round(size[1] * scale))
