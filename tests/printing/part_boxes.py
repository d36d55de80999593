"""Measures the place and colors of a card's parts, in every shape and ink.

Run as a script under the release dc063a1, it writes released_themes/parts.json.
"""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

from cardpress.game.evening import Evening
from cardpress.printing.browser import open_browser
from cardpress.printing.job import prepare
from cardpress.printing.order import PrintOrder
from cardpress.printing.press import on_press
from cardpress.printing.themes.samples import TICKETS, WORDS
from cardpress.printing.themes.theme import Themes
from tests.packs_for_tests import changed

RELEASED = Path(__file__).parent / "released_themes"
LONG_LABELS = changed(WORDS, header=("Noun", "Verb", "Place", "Thing", "Other"))
# Each pack, with the cards to a page and the ink that it is measured in.
CASES = {
    "letters": (WORDS, [(1, "color"), (6, "color"), (4, "saver")]),
    "long labels": (LONG_LABELS, [(2, "color"), (6, "saver")]),
    "tickets": (TICKETS, [(6, "color")]),
}
PARTS = """.card .top .heading .left .title .header .label .label:nth-child(2) .badge .letter
.square .square.odd .free .free-art .free-text .name .number .bottom"""
MEASURE = """parts => {
  const slot = document.querySelector("#paper .slot");
  const origin = slot.getBoundingClientRect();
  return Object.fromEntries(parts.flatMap((part) => {
    const node = slot.querySelector(part);
    if (!node?.checkVisibility()) return [];
    const { x, y, width, height } = node.getBoundingClientRect();
    const style = getComputedStyle(node);
    const sizes = [x - origin.x, y - origin.y, width, height, parseFloat(style.fontSize)];
    const shapes = part.startsWith(".label") ? node.querySelectorAll("[fill^=var]") : [];
    const fills = new Set([...shapes].map((shape) => getComputedStyle(shape).fill));
    const paint = [style.color, style.backgroundColor, style.borderTop, ...fills];
    return [[part, [...sizes.map((n) => +n.toFixed(1)), paint.join(" ").replaceAll(", ", ",")]]];
  }));
}"""


async def measure_themes(themes, names):
    """{theme: {"pack, cards to a page, ink": {part: [x, y, width, height, font size, paint]}}}"""
    found = {name: {} for name in names}
    async with open_browser() as browser:
        for name in names:
            for label, (pack, settings) in CASES.items():

                async def measure(press, name=name, label=label, settings=settings):
                    dealt = Evening(replace(press.pack, cards=1), "seed")
                    for per_page, ink in settings:
                        await press.take(PrintOrder(dealt, per_page, ink=ink, parts=("cards",)))
                        await press.call("setPicture")
                        parts = await press.tab._page.evaluate(MEASURE, PARTS.split())
                        found[name][f"{label}, {per_page}, {ink}"] = parts

                await on_press(browser, prepare(pack, themes.load(name)), "seed", measure)
    return found


if __name__ == "__main__":
    import cardpress

    released = Themes([RELEASED, Path(cardpress.__file__).parents[1] / "themes"])
    measured = asyncio.run(measure_themes(released, Themes([RELEASED]).names))
    lines = json.dumps(measured, separators=(",", ":")).replace("]},", "]},\n")
    (RELEASED / "parts.json").write_text(lines + "\n")
