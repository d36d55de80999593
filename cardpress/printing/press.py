"""Prints one pack's orders and pictures, through js/press.js."""

import json
import unicodedata
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from cardpress.game.game_types import game_of
from cardpress.game.pick import picked
from cardpress.printing.assets import asset_files, templates
from cardpress.printing.browser import Browser, Files, Tab
from cardpress.printing.fonts.emoji import SEQUENCES_URL, sequences_font
from cardpress.printing.fonts.scripts import (
    installed_script_fonts,
    missing_extra,
    script_font_files,
)
from cardpress.printing.job import Job
from cardpress.printing.noto import noto_files
from cardpress.printing.order import Part, PrintOrder
from cardpress.printing.pdf.imposition import Pieces, impose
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
    emoji = noto_files(item.emoji for item in job.pack.items + job.pack.repeated_answers)
    return await browser.use({**assets, **scripts, **emoji, **made}, load)


class Press:
    def __init__(self, tab: Tab, job: Job) -> None:
        self.tab = tab
        self.job = job
        self.pack = job.pack
        # The order that the browser has, what it found in it, and how slow its steps may be.
        self._order: PrintOrder | None = None
        self._contents: dict[str, Any] = {}
        self._effort = 1.0

    async def call(self, function: str, effort: float = 1, **arguments: object) -> Any:
        return json.loads(
            await self.tab.call(function, json.dumps(arguments, default=vars), effort)
        )

    async def load(self, seed: str) -> None:
        self.pack = picked(self.job.pack, seed)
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

    async def take(self, order: PrintOrder) -> dict[str, Any]:
        """Gives the browser an order, unless it has it. Returns its `Contents` (js/order.js)."""
        if order is not self._order:
            sent = order.to_json(blank=self.job.pack_json["blank"])
            self._effort = _effort(sent, len(self.pack.items))
            self._order = None
            self._contents = await self.call("takeOrder", self._effort, **sent)
            if why := self._contents.get("refusal"):
                raise Refusal(self._problem("", why, "no-deck"))
            self._order = order
        return self._contents

    async def misfits(self, order: PrintOrder) -> list[Problem]:
        """What would have to be set below 7 pt, each with a layout that would do."""
        await self.take(order)
        found = await self.call("misfits", self._effort)
        if roomier := found.get("roomier"):
            remedy = f"It fits with --per-page {roomier}; or shorten it."
        elif "grid" in game_of(self.pack).options:
            remedy = "Shorten it, give it a soft hyphen, or use a smaller grid: no layout fits."
        else:
            remedy = "Shorten it."
        where = f"at 7 pt or more with {order.per_page} to a page"
        distinct = dict.fromkeys((one["part"], one["text"]) for one in found["misfits"])
        return [
            self._problem(part, f"{quoted(text)} does not fit {where}. {remedy}", "text-fit")
            for part, text in list(distinct)[:_MOST_NAMED]
        ]

    async def print(self, order: PrintOrder) -> dict[Part, Printed]:
        """A PDF for each of the order's parts that its game has."""
        await self.take(order)
        printed = {}
        for part in order.parts:
            if drawn := await self.call("drawPart", self._effort, part=part):
                printed[part] = await self._imposed(drawn, order.ink)
        return printed

    async def _imposed(self, drawn: dict[str, Any], ink: str) -> Printed:
        """Chromium prints each piece once, and the pages place them by reference."""
        pieces = Pieces(drawn["joining"], line_art=ink == "saver")
        keys = drawn["joining"] + drawn["others"]
        at_once = max(_PIECES_AT_ONCE, len(drawn["joining"]))
        for start in range(0, len(keys), at_once):
            some = keys[start : start + at_once]
            await self.call("setPieces", self._effort, keys=some)
            pieces.add(some, await self.tab.pdf(self._effort))
        return Printed(impose(drawn["outline"], pieces), len(drawn["outline"]["pages"]))

    async def picture(self, order: PrintOrder, width: int) -> bytes:
        """A PNG of the first card or the first sheet, as the game chooses."""
        await self.take(order)
        return await self.tab.png(width, await self.call("setPicture", self._effort, width=width))


def _effort(order: dict[str, Any], items: int) -> float:
    """How many times the usual time a step of this order may take."""
    if not isinstance(dealt := order["dealt"], list):
        return 1 + max(items, len((dealt or {}).get("cards", ()))) / 100
    return sum(
        1 + (len(batch["games"]) + 2) * (len(batch["cards"]) + 4 * items) / 20_000
        for batch in dealt
    )
