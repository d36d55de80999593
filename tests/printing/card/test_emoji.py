"""Emoji on the printed page: whose they are, how large, and what they add to a file."""

from dataclasses import replace

import pytest
from PIL import ImageChops, ImageStat

from cardpress.game import deal, plan
from cardpress.printing.sheets import INKS, layout
from tests.conftest import slow_except
from tests.printing.pdfs import (
    THEMES,
    Pdf,
    cards_pdf,
    host_kit,
    misfits_of,
    parts_of,
    plain,
    with_press,
)
from tests.printing.test_sheets import built_in

NOTO, OPENMOJI = "Noto, Apache 2.0", "OpenMoji, CC BY-SA 4.0"


async def drawings(press, ink):
    """Each picture's item and square, and what it adds to the empty card above its word."""
    sheet, batch = layout("letter", 2), deal(press.pack, "s")
    squares = (await parts_of(press, sheet, ink))["square"]
    empty = replace(batch, cards=((None,) * len(squares),))
    full, bare = [Pdf(await cards_pdf(press, one, sheet, ink)) for one in (batch, empty)]
    added = ImageChops.difference(full.image(0, 3), bare.image(0, 3)).convert("L")
    letters = [glyph for glyph in full.glyphs() if glyph.text.isascii() and glyph.text.isalpha()]
    found = []
    for index, box in zip(batch.cards[0], squares, strict=True):
        if index is not None:
            foot = min([box[3], *(g.box[1] - 0.5 for g in letters if g.centered_in(box))])
            part = added.crop([3 * side for side in (*box[:3], foot)])
            found.append((press.pack.items[index], box, part))
    return found


@pytest.mark.parametrize(("show", "share"), [("both", 0.55), ("picture", 0.8)])
@pytest.mark.parametrize("theme", slow_except(THEMES.names, "meadow"))
def test_pictures_fill_their_squares(theme, show, share):
    async def work(press):
        return [(ink, *one) for ink in INKS for one in await drawings(press, ink)]

    (found,) = with_press([built_in("animals", cards=1, theme=theme, show=show)], work)
    assert len(found) == 48
    for ink, item, box, part in found:
        left, top, right, bottom = part.point(lambda level: 255 * (level > 6)).getbbox()
        assert min(left, top, part.width - right) >= 3, (ink, item.text)
        high, wide = (bottom - top) / 3 / (box[3] - box[1]), (right - left) / part.width
        # A drawing that is wider than its square's shape fills the width first.
        # Large print keeps clear of the rules.
        scale = 0.9 if THEMES.load(theme).large_print else 1
        assert high >= share * scale or wide >= 0.8 * scale, (ink, item.text, high, wide)


def with_emoji(emoji, **keys):
    pack = built_in("everyday-pictures", cards=1, show="picture", **keys)
    items = [replace(item, emoji=one) for item, one in zip(pack.items, emoji, strict=False)]
    return replace(pack, items=tuple(items))


@pytest.mark.parametrize(
    ("last", "pictures", "ink", "credit"),
    [
        ("👩🏿‍⚕️", "noto", "color", NOTO),
        ("🇫🇷", "noto", "color", f"Noto; {OPENMOJI}"),
        ("🍐", "noto", "saver", OPENMOJI),
        ("🍐", "openmoji", "color", OPENMOJI),
    ],
)
@pytest.mark.slow
def test_cards_and_kits_credit_whoever_drew_their_pictures(last, pictures, ink, credit):
    async def work(press):
        batch = deal(press.pack, "s")
        assert await misfits_of(press, layout("a4", 4), ink) == []
        cards = await cards_pdf(press, batch, layout("a4", 1), ink)
        return cards, (await host_kit(press, batch, [], "a4", ink)).pdf

    pack = with_emoji([*"🍎🍌🍇🍓🍒🍍", "☀️", "1️⃣", last], pictures=pictures, theme="spring")
    ((cards, kit),) = with_press([pack], work)
    assert f"Art: {credit}" in Pdf(cards).text()
    assert f"Pictures: {credit}" in Pdf(kit).text()
    assert (b"/Type3" in plain(cards)) == (credit != NOTO)


def test_flags_keep_their_stripes_in_ink_saver():
    flags = ["🇫🇷", "🇩🇪", "🇯🇵", "🇸🇪", "🇧🇷", "🇬🇷", "🇨🇭", "🇳🇬", "🇺🇦"]
    (found,) = with_press([with_emoji(flags)], lambda press: drawings(press, "saver"))
    france = next(part for item, _, part in found if item.emoji == "🇫🇷")
    blue, white, red = (
        ImageStat.Stat(france.resize((9, 9)).crop((x, 4, x + 1, 5))).mean[0] for x in (2, 4, 6)
    )
    assert blue > red + 40 > white + 140


def test_a_class_set_and_its_kit_hold_each_drawing_once():
    async def work(press):
        batch = deal(press.pack, "s")
        cards = await cards_pdf(press, batch, layout("letter", 2), "color")
        return cards, (await host_kit(press, batch, plan(batch), "letter", "color")).pdf

    (files,) = with_press([built_in("animals")], work)
    for data in files:
        assert len(data) < 400_000 and b"/Subtype /Image" not in plain(data)
