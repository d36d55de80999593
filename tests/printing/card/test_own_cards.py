"""Photos, logos, colors, notes and markup, read back from real PDFs."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from cardpress.game import deal, plan
from cardpress.packs import load_pack
from cardpress.printing.inspection import inspect_theme
from cardpress.printing.pictures import prepare_pictures
from cardpress.printing.sheets import layout
from tests.conftest import slow_except
from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import (
    THEMES,
    Pdf,
    cards_pdf,
    host_kit,
    lines_in,
    misfits_of,
    parts_of,
    with_press,
)

RED, BLUE, MAGENTA = (220, 0, 0), (0, 0, 220), (255, 0, 255)


def printed(pack, per_page=2):
    """The first card's PDF, where its parts are, and each item's square."""
    sheet, batch = layout("letter", per_page, False), deal(replace(pack, cards=1), "s")

    async def work(press):
        assert await misfits_of(press, sheet, "color") == []
        return await cards_pdf(press, batch, sheet, "color"), await parts_of(press, sheet, "color")

    ((data, parts),) = with_press([pack], work)
    return Pdf(data), parts, dict(zip(batch.cards[0], parts["square"], strict=True))


def is_near(pixel, color):
    return max(abs(a - b) for a, b in zip(pixel, color, strict=True)) < 30


def photo_pack(folder, first="", keys="", suffix="jpg"):
    """Nine photos, red on the left and blue on the right."""
    photo = Image.new("RGB", (1800, 600), RED)
    photo.paste(BLUE, (900, 0, 1800, 600))
    for tree in TREES[:9]:
        photo.save(folder / f"{tree}.{suffix}")
    entries = [
        f"{{picture: {tree}.{suffix}, {'' if n else first}}}" for n, tree in enumerate(TREES[:9])
    ]
    return load_pack(write_pack(folder / "p.yaml", entries, f"grid: 3x3\ntheme: elegant\n{keys}"))


def test_photos_fill_their_squares_and_follow_their_crop(tmp_path):
    pdf, _, squares = printed(photo_pack(tmp_path, "focus: 100 50"))
    image = pdf.image()
    for item, (left, top, right, bottom) in squares.items():
        assert is_near(image.getpixel((left + 2, top + 2)), RED if item else BLUE)
        assert is_near(image.getpixel((right - 3, bottom - 3)), BLUE)


def test_photos_that_fit_stay_whole(tmp_path):
    pdf, _, squares = printed(photo_pack(tmp_path, keys="photos: fit"))
    left, top, _, bottom = squares[0]
    assert min(pdf.image().getpixel((left + 15, top + 15))) > 230
    assert is_near(pdf.image().getpixel((left + 15, (top + bottom) / 2)), RED)


def test_pictures_with_text_fit_unless_asked_and_then_get_more_dots(tmp_path):
    pack = photo_pack(tmp_path)
    captioned = replace(pack, items=tuple(replace(i, text=i.call) for i in pack.items))
    sizes = [
        Image.open(io.BytesIO(*prepare_pictures(one)[1].values())).size
        for one in (captioned, replace(captioned, photos="fill"))
    ]
    assert sizes == [(640, 213), (1800, 600)]


def test_a_photo_without_text_deals_and_is_called_by_its_name(tmp_path):
    batch = deal(photo_pack(tmp_path), "s")
    assert deal(photo_pack(tmp_path, "zoom: 200", suffix="png"), "s").code == batch.code
    assert deal(replace(batch.pack, items=batch.pack.items[::-1]), "s").code != batch.code
    assert batch.to_json()["items"][0] == {"text": "", "call": "alder", "picture": "alder.jpg"}


def test_the_browser_deals_picture_files_as_python_does(js, tmp_path):
    (tmp_path / "IMG_2041.jpg").touch()
    pack = photo_pack(tmp_path)
    entries = [*pack.source.written["words"], {"picture": "IMG_2041.jpg"}]
    entries += [{"text": "c", "picture": f"{tree}.jpg"} for tree in TREES[:2]]
    pack = load_pack(write_pack(tmp_path / "p.yaml", entries, "grid: 3x3"))
    script = """async (m, draft) => {
        const { deal } = await import("/game/js/batch.js");
        const { pack } = m.settle(draft);
        return [deal(pack, "s").code, pack.items.map((item) => item.call)];
    }"""
    calls = [*TREES[:9], "#10", "c (alder)", "c (apple)"]
    assert [item.call for item in pack.items] == calls
    assert js("packs/js/draft/settle.js", script, pack.source.written) == [
        deal(pack, "s").code,
        calls,
    ]


@pytest.mark.parametrize("theme", slow_except(THEMES.names, "large-print"))
@pytest.mark.parametrize("size", [(200, 200), (800, 200)])
def test_a_logo_is_above_the_squares_and_on_the_kit(tmp_path, theme, size):
    Image.new("RGB", size, MAGENTA).save(tmp_path / "logo.png")
    pack = load_pack(write_pack(tmp_path / "p.yaml", keys=f"logo: logo.png\ntheme: {theme}"))
    pdf, parts, _ = printed(pack)
    batch = deal(pack, "s")
    ((kit, _),) = with_press([pack], lambda press: host_kit(press, batch, [], "letter", "color"))
    for image, bottom in ((pdf.image(), parts["square"][0][1]), (Pdf(kit).image(), 150)):
        colors = image.crop((0, 0, image.width, bottom)).getcolors(10**6)
        assert sum(count for count, color in colors if is_near(color, MAGENTA)) > 1000


@pytest.mark.parametrize("theme", slow_except(THEMES.names, "elegant"))
@pytest.mark.parametrize("color", ["yellow", "#fff", "red"])
def test_any_color_is_legible(tmp_path, theme, color):
    pack = load_pack(write_pack(tmp_path / "p.yaml", keys=f'color: "{color}"\ntheme: {theme}'))
    assert with_press([pack], inspect_theme) == [[]]


def test_the_color_itself_is_on_the_frame_and_the_header(tmp_path):
    pack = load_pack(write_pack(tmp_path / "p.yaml", keys='color: "#ff00ff"\ntheme: elegant'))
    pdf, parts, _ = printed(pack)
    left, top, _, bottom = parts["letter"][0]
    for point in ((left + 3, (top + bottom) / 2), (parts["card"][0][0] + 2, 400)):
        assert is_near(pdf.image().getpixel(point), MAGENTA)


def test_markup_and_notes_are_drawn_at_7_points_or_more(tmp_path):
    entries = ['"**sh**ip"', "x^2", "1 1/2", "{text: Waltz, note: Pip}", '"a^2 and b^2 make c^2"']
    pack = load_pack(write_pack(tmp_path / "p.yaml", entries + TREES[:20], "markup: yes\nfree: no"))
    assert [item.text for item in pack.items[:3]] == ["ship", "x²", "1 1/2"]
    assert (
        deal(pack, "s").code == deal(load_pack(pack.source.path, None, {"markup": "no"}), "s").code
    )
    pdf, _, squares = printed(pack, 4)
    glyphs = pdf.glyphs()
    lines = [lines_in(glyphs, squares[item]) for item in range(4)]
    assert lines == [["ship"], ["2", "x"], ["1", "1", "2"], ["Waltz", "Pip"]]
    assert min(glyph.points for glyph in glyphs) >= 7
    for square in squares.values():
        assert all(glyph.within(square) for glyph in glyphs if glyph.centered_in(square))
    points = {g.text: g.points for g in glyphs if g.centered_in(squares[3])}
    assert points["P"] < points["W"]


def test_a_quantity_stays_on_one_line_without_markup(tmp_path):
    entries = ["11 11/12", "2500 cm²", '"**a**"', *"bcdefg"]
    pdf, _, squares = printed(load_pack(write_pack(tmp_path / "p.yaml", entries, "grid: 3x3")))
    lines = [lines_in(pdf.glyphs(), squares[item]) for item in range(3)]
    assert lines == [["1111/12"], ["2500cm²"], ["**a**"]]


def test_one_times_table_is_listed_with_equals_signs(tmp_path):
    keys = "arithmetic: {operation: multiply, tables: 7, to: 12}"
    pack = load_pack(write_pack(tmp_path / "p.yaml", [], keys))
    batch = deal(pack, "s")
    games = plan(batch)
    ((kit, _),) = with_press([pack], lambda press: host_kit(press, batch, games, "letter", "color"))
    assert len(pack.items) == 12
    text = Pdf(kit).text()
    assert all(f"{n} × 7 = {n * 7}" in text for n in range(1, 13))
