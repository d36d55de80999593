"""Printed sheets, read back and compared with the batch."""

import io
from dataclasses import replace

import pikepdf
import pytest
from PIL import Image, ImageChops

from cardpress.game import deal
from cardpress.packs import load_pack
from cardpress.printing.sheets import all_layouts, layout
from tests.conftest import ROOT, slow_except
from tests.packs_for_tests import changed
from tests.printing.pdfs import (
    Pdf,
    cards_pdf,
    lines_in,
    order_of,
    parts_of,
    slots_of,
    with_press,
)

POINTS = {"letter": (612, 792), "a4": (595.28, 841.89)}


def built_in(name, **keys):
    return changed(load_pack(ROOT / f"content/packs/{name}.yaml"), **keys)


@pytest.mark.parametrize(
    "name",
    slow_except(
        ["valentine-heart", "vocabulary", "fractions-10", "classic-90"],
        "valentine-heart",
        "classic-90",
    ),
)
def test_every_layout_prints_exactly_the_batch(name):
    pack = built_in(name, cards=7)
    batch = deal(pack, "2026-autumn")

    async def work(press):
        printed = []
        for sheet in all_layouts(pack.traits.wide):
            slots = [await parts_of(press, sheet, "color", slot) for slot in range(sheet.per_page)]
            printed.append((sheet, slots, await cards_pdf(press, batch, sheet, "color")))
        return printed

    for sheet, slots, data in with_press([pack], work)[0]:
        pdf = Pdf(data)
        assert len(pdf) == -(-7 // sheet.per_page)
        sideways = sheet.per_page == 2 or (pack.traits.wide and sheet.per_page == 1)
        assert pdf.size() == pytest.approx(POINTS[sheet.paper][:: -1 if sideways else 1], abs=0.1)
        for index in range(len(pdf) * sheet.per_page):
            parts, glyphs = slots[index % sheet.per_page], pdf.glyphs(index // sheet.per_page)

            def read(box, glyphs=glyphs):
                return "".join(lines_in(glyphs, box))

            if index >= 7:
                assert read(parts["card"][0]) == ""
                continue
            texts = [
                pack.bingo.free or "" if i is None else pack.items[i].key
                for i in batch.cards[index]
            ]
            assert list(map(read, parts["square"])) == [text.replace("/", "") for text in texts]
            assert read(parts["title"][0]) == pack.title.replace(" ", "")
            assert tuple(map(read, parts.get("letter", []))) == pack.bingo.header
            assert read(parts["number"][0]) == f"Card{index + 1}"
            assert read(parts["stamp"][0]) == f"2026-autumn·{batch.code}"
            assert ("name" in parts) == pack.bingo.name_line

        page = pdf.image(0, 2)
        left, top, right, bottom = ImageChops.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 2 * 24
        assert (right - left) * (bottom - top) > 0.86 * page.width * page.height
        for side, starts in enumerate(zip(*slots_of(sheet), strict=True)):
            for middle in (start - sheet.gutter / 2 for start in sorted(set(starts))[1:]):
                box = [0, 0, page.width, page.height]
                box[side], box[side + 2] = 2 * middle - 2, 2 * middle + 2
                assert ImageChops.invert(page.crop(box)).getbbox(), "no cut mark"


def test_the_same_input_gives_the_same_bytes_with_embedded_fonts(cardpress, tmp_path):
    for name in ("one", "two"):
        cardpress("print", "animals", "-o", f"{name}.pdf", own_process=True)
    for ending in (".pdf", "-host.pdf"):
        data = (tmp_path / f"one{ending}").read_bytes()
        assert data == (tmp_path / f"two{ending}").read_bytes()
        with pikepdf.open(io.BytesIO(data)) as document:
            assert document.check_pdf_syntax() == []
            dictionaries = [o for o in document.objects if isinstance(o, pikepdf.Dictionary)]
            fonts = [o for o in dictionaries if o.get("/Subtype") == "/CIDFontType2"]
            assert fonts and all("/FontFile2" in font.FontDescriptor for font in fonts)
    assert (tmp_path / "one.pdf").stat().st_size <= 500_000


def test_a_thousand_cards_are_numbered_and_small(cardpress, tmp_path):
    said = cardpress("print", "classic-75", "--cards", 1001, "--no-host").stdout
    assert "1,001 cards on 501 pages" in said and said.strip().endswith("classic-75.pdf")
    assert [path.name for path in tmp_path.iterdir()] == ["classic-75.pdf"]
    pdf = Pdf(tmp_path / "classic-75.pdf")
    assert len(pdf) == 501 and len(pdf.data) < 1_000_000
    assert "Card 999 " in pdf.text(499) and "Card 1001 " in pdf.text(500)


def test_a_list_longer_than_one_printing_keeps_every_face():
    pack = built_in("valentine-heart", cards=25)
    pack = replace(pack, items=tuple(replace(pack.items[0], text=f"{n}") for n in range(600)))
    batch, sheet = deal(pack, "s"), layout("a4", 1)

    async def work(press):
        return await parts_of(press, sheet, "color"), await cards_pdf(press, batch, sheet, "color")

    ((parts, data),) = with_press([pack], work)
    pdf = Pdf(data)
    for page, card in enumerate(batch.cards):
        glyphs = pdf.glyphs(page)
        read = [lines_in(glyphs, box)[0] for box in parts["square"]]
        assert read == ["FREE" if item is None else str(item) for item in card]


def test_slimmed_emoji_look_like_the_browsers_own():
    pack = built_in("everyday-pictures", cards=1)
    batch, sheet = deal(pack, "s"), layout("letter", 1)

    async def work(press):
        return [
            (
                await press.picture(order_of(batch, "letter", 1, ink), sheet.card[0]),
                await cards_pdf(press, batch, sheet, ink),
            )
            for ink in ("color", "saver")
        ]

    for png, data in with_press([pack], work)[0]:
        screen = Image.open(io.BytesIO(png)).convert("RGB")
        paper = Pdf(data).image().crop((25, 25, 25 + screen.width, 25 + screen.height))
        difference = ImageChops.difference(screen.reduce(12), paper.reduce(12)).convert("L")
        assert difference.getextrema()[1] < 50
