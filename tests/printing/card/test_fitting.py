"""Every theme, measured in real PDFs with the smallest and the most awkward packs."""

from collections import Counter
from dataclasses import replace

import pytest
from PIL import ImageChops, ImageFilter

from cardpress.game import deal
from cardpress.packs import Item
from cardpress.printing.sheets import layout
from tests.conftest import slow_except
from tests.packs_for_tests import TREES, changed, tickets, words, write_pack
from tests.printing.pdfs import (
    THEMES,
    Pdf,
    cards_pdf,
    lines_in,
    misfits_of,
    parts_of,
    plain,
    with_press,
)
from tests.printing.test_sheets import built_in

AWKWARD = [
    *(
        "I",
        "WWWWW",
        "hippopotamus",
        "Ready, set, go",
        "photo\u00adsyn\u00adthe\u00adsis",
        "gjpqy",
        "ÅÉÎÕÜ",
    ),
    *("a big red fire truck", "3 + 4 = ?", "<b>&lt;", "{{ 7 * 7 }}", "well-to-do", "ağaç"),
    *("школа", "γάτα", "Việt Nam", "50%", "⅓", "Straße", "x²"),
]


def pack_of(texts, **keys):
    return replace(words(0, cards=1, **keys), items=tuple(Item(text, text) for text in texts))


async def printed(press, sheet, ink="color"):
    batch = deal(press.pack, "s")
    assert await misfits_of(press, sheet, ink) == []
    parts = await parts_of(press, sheet, ink)
    return press.pack, batch.cards[0], parts, await cards_pdf(press, batch, sheet, ink)


def check_card(pack, card, parts, data):
    glyphs = Pdf(data).glyphs()
    assert min(glyph.points for glyph in glyphs) >= 7
    assert len({(round(b[2] - b[0], 1), round(b[3] - b[1], 1)) for b in parts["square"]}) == 1
    for item, box in zip(card, parts["square"], strict=True):
        inside = [glyph for glyph in glyphs if glyph.centered_in(box)]
        assert [glyph for glyph in inside if not glyph.within(box, 2)] == [], box
        if item is not None and not pack.items[item].figure and not pack.items[item].emoji:
            check_breaks(pack.items[item].text, lines_in(glyphs, box))
    for name, texts in (("title", [pack.title]), ("letter", pack.bingo.header)):
        for text, box in zip(texts, parts.get(name, []), strict=True):
            check_breaks(text, lines_in(glyphs, box))
            assert [g for g in glyphs if g.centered_in(box) and not g.within(box, -1)] == [], box


def check_breaks(text, lines):
    """The lines are the text, broken only at spaces and soft hyphens."""
    rest = text
    for line in lines:
        assert rest, (text, lines)
        ends = [at for at, c in enumerate(rest + " ") if c in " \u00ad"]
        options = {
            rest[:at].replace(" ", "").replace("\u00ad", "")
            + "-" * rest.startswith("\u00ad", at): at
            for at in ends
        }
        assert line in options, (text, lines)
        rest = rest[options[line] + 1 :]
    assert rest == "", (text, lines)


# Every layout, with each number of cards to a page in both inks.
SHEETS = [
    *[("letter", 1, "color"), ("a4", 2, "saver"), ("a4", 4, "color"), ("letter", 6, "saver")],
    *[("a4", 1, "saver"), ("letter", 2, "color"), ("letter", 4, "saver"), ("a4", 6, "color")],
]


def hard_packs():
    """The most awkward pack, then the smallest, the largest and one of each other kind."""
    smallest = pack_of("123456789", rows=3, free=False)
    awkward = changed(
        pack_of([*AWKWARD, *TREES[:4]]),
        title="Mrs. Müller's Spring Spelling Party",
        header=("Who", "What", "When", "Where", "Why"),
        free="Lucky you!",
        name_line=True,
    )
    largest = pack_of(map(str, range(100, 148)), rows=7, header=tuple("JACKPOT"))
    kinds = [built_in(name, cards=1) for name in ("animals", "fractions-10", "telling-time")]
    return [awkward, smallest, largest, tickets(cards=1), *kinds]


def check_theme(theme, packs, sheets):
    # Large print has no narrow font, which the awkward pack needs on small cards.
    if THEMES.load(theme).large_print:
        sheets = [(paper, min(n, 2), ink) for paper, n, ink in sheets]

    async def work(press):
        return [
            await printed(press, layout(paper, n, press.pack.traits.wide), ink)
            for paper, n, ink in sheets
        ]

    for results in with_press([replace(pack, theme=theme) for pack in packs], work):
        for result in results:
            check_card(*result)


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES.names)
def test_every_theme_fits_every_hard_pack_in_every_layout(theme):
    check_theme(theme, hard_packs(), SHEETS)


@pytest.mark.parametrize("theme", THEMES.names[::3])
def test_some_themes_fit_the_most_awkward_pack_and_one_other(theme):
    """A quick sample of the test above. The themes take turns with the packs and the layouts."""
    turn = THEMES.names.index(theme)
    awkward, *others = hard_packs()
    check_theme(theme, [awkward, others[turn % len(others)]], [SHEETS[turn % len(SHEETS)]])


@pytest.mark.parametrize("theme", slow_except(THEMES.names, "classic", "classroom"))
def test_ink_saver_is_black_line_work(theme):
    pack = built_in("animals", theme=theme, cards=1)
    ((_, _, parts, data),) = with_press(
        [pack], lambda press: printed(press, layout("letter", 1), "saver")
    )
    page = Pdf(data).image()
    red, green, blue = page.split()
    assert max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue)) == 0
    # Letters may be bold. Anywhere else, no dark or gray patch is as wide as a pencil.
    for name in ("title", "letter", "free-text"):
        for box in parts[name]:
            red.paste(255, tuple(map(round, box)))
    assert red.filter(ImageFilter.MaxFilter(13)).getextrema()[0] > 240


def sizes_by_entry(texts, per_page=2):
    pack = pack_of(texts)
    ((_, card, parts, data),) = with_press(
        [pack], lambda press: printed(press, layout("letter", per_page))
    )
    glyphs = Pdf(data).glyphs()
    return {
        texts[item]: round(max(g.points for g in glyphs if g.centered_in(box)), 1)
        for item, box in zip(card, parts["square"], strict=True)
        if item is not None
    }


def test_one_long_word_does_not_shrink_the_card():
    (shared,) = set(sizes_by_entry(TREES[:24]).values())
    sizes = sizes_by_entry([*TREES[1:24], "extraordinarily"])
    assert Counter(sizes.values())[shared] == 23 and shared >= 14
    assert 7 <= sizes["extraordinarily"] < shared


def test_a_word_that_cannot_fit_is_refused_with_a_layout_that_would(cardpress, tmp_path):
    write_pack(tmp_path / "long.yaml", ["antidisestablishmentarian", *TREES])
    said = cardpress("print", "long.yaml", "--per-page", 6, status=1).stderr
    assert (
        'long.yaml:4: "antidisestablishmentarian" does not fit' in said and "--per-page 1" in said
    )
    assert not list(tmp_path.glob("*.pdf"))
    cardpress("print", "long.yaml", "--per-page", 1, "--no-host")


def test_a_character_that_no_font_has_is_named(cardpress, tmp_path):
    write_pack(tmp_path / "odd.yaml", ["oak\U000f0041", *TREES])
    said = cardpress("print", "odd.yaml", status=1).stderr
    assert "odd.yaml:4" in said and "U+F0041" in said and "Install" in said


def test_arabic_and_hebrew_run_right_to_left_and_sums_do_not():
    texts = ["שלום", "ببب", "ب ب ب", "7 − 2 = 5", "כמה 7 − 2", "٧ − ٢", "a", "b", "c"]
    pack = pack_of(texts, rows=3, free=False, language="ar")
    ((_, card, parts, data),) = with_press(
        [pack], lambda press: printed(press, layout("letter", 1))
    )
    glyphs = Pdf(data).glyphs()
    boxes = {texts[item]: box for item, box in zip(card, parts["square"], strict=True)}
    read = {text: lines_in(glyphs, box) for text, box in boxes.items()}
    assert read["שלום"] == ["םולש"]
    assert "".join(read["7 − 2 = 5"]) == "7−2=5" and read["٧ − ٢"] == ["٧−٢"]
    assert read["כמה 7 − 2"] in (["7−2המכ"], ["המכ", "7−2"])
    # Joined letters leave no blank column between them.
    left, top, right, bottom = boxes["ببب"]
    ink = (
        Pdf(data)
        .image()
        .crop((left + 9, top + 9, right - 9, bottom - 9))
        .convert("L")
        .point(lambda v: v < 128)
    )
    assert all(ink.crop(ink.getbbox()).getprojection()[0])
    assert b"IBMPlexSansArabic" in plain(data) and b"VarelaRound" in plain(data)
