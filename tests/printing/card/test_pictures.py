"""Pictures and drawn figures, measured on the printed page."""

import math
import random
import re
from dataclasses import replace
from fractions import Fraction

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from cardpress.printing.fonts.packages import shared_fonts
from cardpress.printing.sheets import layout
from tests.conftest import ROOT
from tests.packs_for_tests import TREES, write_pack
from tests.printing.card.test_fitting import printed
from tests.printing.pdfs import Pdf, lines_in, with_press
from tests.printing.test_sheets import built_in


def squares_of(pack):
    """Each item on the first card, with a picture of its square."""
    ((_, card, parts, data),) = with_press(
        [pack], lambda press: printed(press, layout("letter", 1))
    )
    page = Pdf(data).image(0, 2)
    crops = [
        page.crop([2 * side for side in (b[0] + 5, b[1] + 5, b[2] - 5, b[3] - 5)])
        for b in parts["square"]
    ]
    return [(pack.items[i], crop) for i, crop in zip(card, crops, strict=True) if i is not None]


def test_clock_hands_point_at_the_time():
    for item, square in squares_of(built_in("telling-time", cards=1, theme="large-print")):
        hour, minute = map(int, item.text.split(":"))
        gray, radius = square.convert("L"), min(square.size) / 2

        def hand_at(turn, reach, gray=gray, radius=radius):
            x, y = math.sin(turn * math.tau) * radius, -math.cos(turn * math.tau) * radius
            steps = [reach * step / 8 for step in range(3, 9)]
            return all(
                gray.getpixel((gray.width / 2 + x * s, gray.height / 2 + y * s)) < 128
                for s in steps
            )

        hands = ((hour + minute / 60) / 12 % 1, minute / 60)
        assert hand_at(hands[0], 0.34) and hand_at(hands[1], 0.54), item.text
        away = [
            t / 24 for t in range(24) if all(0.06 < (t / 24 - hand) % 1 < 0.94 for hand in hands)
        ]
        assert not any(hand_at(turn, 0.34) for turn in away), item.text


@pytest.mark.parametrize("figure", ["pie", "bar"])
def test_the_shaded_share_is_the_fraction(figure):
    pack = built_in("fraction-pictures", cards=1, theme="large-print")
    pack = replace(pack, items=tuple(replace(item, figure=figure) for item in pack.items))
    for item, square in squares_of(pack):
        gray = square.convert("L")
        x, y, radius = gray.width / 2, gray.height / 2, min(gray.size) * 0.35
        if figure == "pie":
            points = [
                (x + radius * math.sin(t / 60), y - radius * math.cos(t / 60)) for t in range(377)
            ]
        else:
            left, _, right, _ = gray.point(lambda level: level < 128).getbbox()
            points = [(across, y) for across in range(left, right)]
        levels = [level for level in map(gray.getpixel, points) if level in (0xA6, 0xFF)]
        assert levels.count(0xA6) / len(levels) == pytest.approx(Fraction(item.text), abs=0.03)


@pytest.mark.parametrize(
    ("show", "word", "picture"), [("both", 1, 1), ("picture", 0, 1), ("word", 1, 0)]
)
def test_a_square_shows_the_picture_the_word_or_both(show, word, picture):
    pack = built_in("everyday-pictures", cards=1, show=show)
    ((_, card, parts, data),) = with_press([pack], lambda press: printed(press, layout("a4", 2)))
    pdf = Pdf(data)
    read = "".join(lines_in(pdf.glyphs(), parts["square"][0]))
    assert (pack.items[card[0]].key.replace(" ", "") in read) == word
    colors = pdf.image().crop([round(side) for side in parts["square"][0]]).getcolors(10**6)
    colored = sum(count for count, color in colors if max(color) - min(color) > 20)
    assert (colored > 200, "Art: Noto" in pdf.text()) == (picture, picture)


def test_a_phone_photo_is_upright_small_and_stored_once(cardpress, tmp_path):
    # Stored sideways with red on the left, which is the top once the photo is turned.
    noise = Image.frombytes("L", (200, 150), random.Random(1).randbytes(30_000)).convert("RGB")
    photo = noise.resize((4000, 3000))
    photo.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=exif)
    Image.new("RGBA", (50, 50), (0, 0, 255, 128)).save(tmp_path / "tint.png")
    (tmp_path / "leaf.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        '<path d="M0 0h9v9H0z" fill="#0f0"/></svg>'
    )
    own = [
        f"{{text: {name[:-4]}, picture: {name}}}" for name in ("photo.jpg", "tint.png", "leaf.svg")
    ]
    write_pack(tmp_path / "own.yaml", [*own, *TREES[:6]], "grid: 3x3\nshow: picture")
    cardpress("print", "own.yaml", "--per-page", 1)
    for name in ("own.pdf", "own-host.pdf"):
        with pikepdf.open(tmp_path / name) as document:
            streams = [o for o in document.objects if isinstance(o, pikepdf.Stream)]
            (stored,) = [pikepdf.PdfImage(o) for o in streams if o.get("/Filter") == "/DCTDecode"]
            assert (stored.width, stored.height) == (480, 640)
            assert stored.as_pil_image().getpixel((240, 20)) == pytest.approx((255, 0, 0), abs=6)
    pdf = Pdf(tmp_path / "own.pdf")
    assert len(pdf.data) < 300_000
    assert {color: count for count, color in pdf.image().getcolors(10**6)}[0, 255, 0] > 10_000


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.png", "not a picture", "not a whole PNG"),
        ("a.svg", "<svg><script>alert(1)</script></svg>", "<script> is not allowed"),
        ("🐄🐄", None, "cannot be drawn"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused(cardpress, tmp_path, name, content, said):
    if content:
        (tmp_path / name).write_text(content)
    write_pack(tmp_path / "pack.yaml", [f"{{text: x, picture: {name}}}", *TREES])
    assert said in cardpress("print", "pack.yaml", status=1).stderr


def test_pictures_that_differ_only_in_color_are_warned_about(cardpress, tmp_path):
    pictures = {"red": "🍎", "green": "🍏", "cow": "🐄", "pig": "🐖", "love": "💙", "envy": "💚"}
    write_pack(
        tmp_path / "p.yaml",
        [*(f"{{text: {t}, picture: {p}}}" for t, p in pictures.items()), *TREES],
    )
    said = cardpress("print", "p.yaml", "--ink", "saver", "--no-host").stderr
    assert re.findall(r'"(\w+)" and "(\w+)".*look alike', said) == [
        ("green", "red"),
        ("envy", "love"),
    ]


def test_line_art_overrides_every_color_in_the_pinned_font_but_black():
    css = (ROOT / "cardpress/printing/css/sheets.css").read_text()
    overridden = set(map(int, re.findall(r"(\d+) #fff", css[: css.index("--grays")])))
    with TTFont(shared_fonts()["emoji"].path.with_suffix(".ttf")) as font:
        palette = [color.hex() for color in font["CPAL"].palettes[0]]
    assert {palette[i][:7] for i in range(len(palette)) if i not in overridden} == {
        "#000000",
        "#FFFFFF",
    }
    assert palette.index("#000000FF") not in overridden


@pytest.mark.parametrize("whose", ["noto", "openmoji"])
def test_joined_emoji_are_drawn_as_one_picture(whose):
    pack = built_in("everyday-pictures", cards=1, show="picture", pictures=whose)
    sequences = ["1️⃣", "2️⃣", "❤️‍🔥", "❤️", "👩‍⚕️", "👩", "🕵️‍♀️", "🕵️", "👨‍👩‍👧"]
    items = tuple(replace(item, emoji=e) for item, e in zip(pack.items, sequences, strict=False))
    pictures = [square for _, square in squares_of(replace(pack, items=items))]
    assert len({picture.reduce(8).tobytes() for picture in pictures}) == 9
