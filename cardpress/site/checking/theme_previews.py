"""A theme on every card shape, kind and deck, as files for `cardpress check --previews`."""

import io
from collections.abc import Sequence
from functools import partial

from PIL import Image

from cardpress.game.game_types import game_types
from cardpress.packs.pack_file import Dealing
from cardpress.printing.browser import Browser
from cardpress.printing.job import prepare
from cardpress.printing.order import PrintOrder
from cardpress.printing.press import Press, on_press
from cardpress.printing.sheets import INKS
from cardpress.printing.themes.theme import Theme
from cardpress.site.pages.theme_views import SAMPLE_SEED, View, samples, views

_CARD_WIDTH = 400
_GAP = 20
_ACROSS = 4


async def theme_previews(browser: Browser, theme: Theme) -> dict[str, bytes]:
    """One picture of every card, and a PDF of each deck, by file name."""
    pictures: dict[View, list[bytes]] = {}
    files: dict[str, bytes] = {}

    async def draw(sample: str, press: Press) -> None:
        for view in views():
            if view.sample != sample or view.backs:
                continue
            dealt = game_types()[view.deck or press.pack.game].deal(
                press.pack, Dealing(SAMPLE_SEED)
            )
            for ink, ending in zip(INKS, ("", "-saver"), strict=True):
                order = PrintOrder(dealt, view.per_page, ink=ink, parts=("cards",))
                if view.deck:
                    files[f"{view.deck}{ending}.pdf"] = (await press.print(order))["cards"].pdf
                else:
                    pictures.setdefault(view, []).append(await press.picture(order, _CARD_WIDTH))

    for name, pack in samples().items():
        job = prepare(pack.with_source(path=theme.path, lines={}), theme)
        await on_press(browser, job, SAMPLE_SEED, partial(draw, name))
    files["all.png"] = _contact_sheet([png for view in views() for png in pictures.get(view, ())])
    return {f"theme-{theme.name}-{name}": data for name, data in files.items()}


def _contact_sheet(pngs: Sequence[bytes]) -> bytes:
    """The pictures in rows, as one PNG."""
    pictures = [Image.open(io.BytesIO(png)) for png in pngs]
    rows = [pictures[start : start + _ACROSS] for start in range(0, len(pictures), _ACROSS)]
    heights = [max(picture.height for picture in row) + _GAP for row in rows]
    step = _CARD_WIDTH + _GAP
    sheet = Image.new("RGB", (_ACROSS * step + _GAP, sum(heights) + _GAP), "#ddd")
    for number, row in enumerate(rows):
        for column, picture in enumerate(row):
            sheet.paste(picture, (_GAP + column * step, _GAP + sum(heights[:number])))
    out = io.BytesIO()
    sheet.save(out, "PNG")
    return out.getvalue()
