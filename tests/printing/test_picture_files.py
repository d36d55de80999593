"""Picture files as people have them, and as nobody should."""

import base64
import io
import re
import struct
import textwrap
import zlib
from pathlib import Path

import pytest
from PIL import Image

from cardpress.packs import load_pack
from cardpress.printing.bitmaps import UnusablePicture, read_bitmap
from cardpress.printing.pictures import prepare_pictures
from cardpress.printing.svg.cleaning import clean_svg
from cardpress.problems import Refusal
from tests.packs_for_tests import TREES, write_pack

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(picture, kind, **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def png_claiming(width, height):
    """A PNG whose header gives this size. What is refused is never unpacked."""
    small = saved(Image.new("RGBA", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


HUGE_PNG = base64.b64encode(png_claiming(11_000, 10_800)).decode()


def svg(inside, attributes='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'


def cleaned(text):
    return clean_svg(text.encode(), Path("a.svg"))


@pytest.fixture(scope="module")
def drawn(browser):
    """A cleaned SVG as the browser shows it in a square of 100 pixels."""
    page = browser.new_page(viewport={"width": 100, "height": 100})

    def draw(text):
        source = f"data:image/svg+xml;base64,{base64.b64encode(cleaned(text).encode()).decode()}"
        page.set_content(f'<body style="margin:0"><img width=100 height=100 src="{source}">')
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    yield draw
    page.close()


@pytest.mark.parametrize(
    ("size", "inside"),
    [
        ('width="100mm" height="10cm"', '<circle cx="189" cy="189" r="189"/>'),
        ('width="1in" height="72pt"', '<circle cx="48" cy="48" r="48"/>'),
        ('width="1e3" height=" 1000px"', '<circle cx="500" cy="500" r="500"/>'),
        ('width="100%" height="100%"', '<circle cx="250" cy="250" r="120"/>'),
        ('width="100%" height="100%"', '<circle cx="50%" cy="50%" r="50%"/>'),
        ('width="300"', '<circle r="4" transform="translate(900 -70) rotate(90) scale(3)"/>'),
        ('viewBox="0 0 0 0"', '<path d="M400 500a100 100 0 0 0 200 0a100 100 0 0 0-200 0"/>'),
        ("", '<defs><circle id="c" r="300"/></defs><use href="#c" x="700"/>'),
        ("", '<a href="#top"><circle cx="700" r="300"/></a>'),
        ("", '<circle r="300"/><rect width="900" height="9" style="DISPLAY:none!important"/>'),
        ('width="1e999%"', '<circle cx="700" r="300"/>'),
    ],
)
def test_a_disc_fills_its_square_however_its_size_is_given(drawn, size, inside):
    picture = drawn(svg(inside, f'{size} fill="red"'))
    assert {picture.getpixel(at) for at in [(3, 50), (96, 50), (50, 3), (50, 96)]} == {RED}
    assert {picture.getpixel(at) for at in [(9, 9), (90, 9), (9, 90), (90, 90)]} == {WHITE}


ILLUSTRATOR = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_xlink "http://www.w3.org/1999/xlink">
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY st1 "stroke:none;">
]>
<svg version="1.1" xmlns="&ns_svg;" xmlns:xlink="&ns_xlink;" xmlns:i="&ns_ai;" x="0px" y="0px"
  viewBox="0 0 10 10" style="enable-background:new 0 0 10 10;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#FF0000;clip-path:url(#SVGID_2_);} ]]></style>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
    <i:pgfRef xlink:href="#adobe_illustrator_pgf"/>
  </foreignObject>
  <g i:extraneous="self" data-name="a\\b">
    <defs><rect id="SVGID_1_" width="5" height="10"/></defs>
    <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_"/></clipPath>
    <image x="5" width="5" height="10" xlink:href="data:image/png;base64,BITMAP"/>
    <rect class="st0" style="&st1;" width="10" height="10"/>
  </g>
</switch>
<i:pgf id="adobe_illustrator_pgf">private</i:pgf>
</svg>"""
INKSCAPE = """<svg width="10mm" height="10mm" viewBox="0 0 10 10" xmlns="http://www.w3.org/2000/svg"
  xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
  inkscape:export-filename="C:\\private\\logo.png">
<sodipodi:namedview inkscape:zoom="1"/><metadata>private</metadata>
<g inkscape:label="Layer 1"><flowRoot><flowRegion><rect/></flowRegion><flowPara/></flowRoot>
<a xlink:href="private.html"><rect style="fill:#ff0000" width="5" height="10"/></a>
<image x="5" width="5" height="10" sodipodi:absref="/private"
  xlink:href="data:image/png;base64,BITMAP"/></g></svg>"""


@pytest.mark.parametrize(
    ("text", "line_end"), [(ILLUSTRATOR, "\n"), (INKSCAPE, "&#10;")], ids=["ai", "inkscape"]
)
def test_svg_as_editors_save_it_is_drawn_without_their_notes(drawn, text, line_end):
    encoded = base64.b64encode(saved(Image.new("RGB", (50, 100), BLUE), "PNG")).decode()
    text = text.replace("BITMAP", line_end.join(textwrap.wrap(encoded, 76)))
    picture = drawn(text)
    assert (picture.getpixel((25, 50)), picture.getpixel((75, 50))) == (RED, BLUE)
    assert "private" not in cleaned(text)


@pytest.mark.parametrize(
    "inside",
    [
        '<style>@im<g/>port "other.css";</style>',
        '<style><g/>@import "other.css";</style>',
        '<style>@im<!-- -->p<![CDATA[or]]>&#116; "other.css";</style>',
        "<style>a{fill:u<title/>r<?x?>l(other.svg)}</style>",
        '<style>@\\69mport "other.css";</style>',
        '<rect fill="url(\u00a0#a)"/>',
        '<image href="data:image/svg+xml;base64,AAAA"/>',
        "<foreignObject/>",
    ],
)
def test_svg_is_judged_on_the_text_that_a_browser_will_see(inside):
    with pytest.raises(Refusal, match="not allowed"):
        cleaned(svg(inside))


def nested(level, last):
    """Eight levels, each of which draws the one below it ten times."""
    levels = (level.replace("THIS", f"a{n + 1}").replace("BELOW", f"a{n}") for n in range(8))
    return svg(f'<defs><rect id="a0" width="1" height="1"/>{"".join(levels)}</defs>{last}')


@pytest.mark.parametrize(
    "level",
    [
        '<g id="THIS">' + '<use href="#BELOW"/>' * 10 + "</g>",
        '<pattern id="THIS">' + '<rect fill="url(#BELOW)"/>' * 10 + "</pattern>",
        '<pattern id="THIS" style="fill:URL( \'#BELOW\')">' + "<rect/>" * 10 + "</pattern>",
        '<mask id="THIS">' + '<rect mask="url(#BELOW)"/>' * 10 + "</mask>",
        '<mask id="THIS"><g mask="url(#BELOW)">' + '<rect mask="inherit"/>' * 10 + "</g></mask>",
        '<clipPath id="THIS">' + '<rect clip-path="url(#BELOW)"/>' * 10 + "</clipPath>",
        '<marker id="THIS"><path marker-mid="url(#BELOW)" d="M0 0' + " 1 1" * 11 + '"/></marker>',
        '<style>.THIS{mask:url(#BELOW)}</style><mask id="THIS">'
        + '<rect class="THIS"/>' * 10
        + "</mask>",
    ],
    ids=lambda level: level[:30],
)
def test_a_drawing_that_multiplies_itself_is_refused(level):
    with pytest.raises(Refusal, match=r"a\.svg:1: .*over the limit of 100,000 shapes"):
        cleaned(nested(level, ""))


def test_many_plain_copies_and_clipped_shapes_are_accepted():
    rules = "".join(f".st{n}{{clip-path:url(#c{n})}}" for n in range(500))
    shapes = "".join(
        f'<clipPath id="c{n}"><use href="#dot"/></clipPath><use class="st{n}" href="#dot"/>'
        for n in range(500)
    )
    assert cleaned(svg(f'<style>{rules}</style><circle id="dot"/>{shapes}')).count("<use") == 1000


@pytest.mark.parametrize(
    "text",
    [
        svg("<g>" * 1500 + "</g>" * 1500),
        svg("".join(f'<use id="a{n}" href="#a{n + 1}"/>' for n in range(3000))),
        svg("<style>a{b:" + "(" * 3000 + "url(#a)}</style>"),
        svg("<style>a{b:" + "9" * 5000 + "}</style>"),
        '<!DOCTYPE svg [<!ENTITY a0 "aaaaaaaaaa">'
        + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
        + "]>"
        + svg('<g id="&a9;"/>'),
        svg(f'<image href="data:image/png;base64,{HUGE_PNG}"/>'),
    ],
    ids=["groups", "chain", "brackets", "number", "entities", "bitmap"],
)
def test_svg_too_deep_or_large_is_refused(text):
    with pytest.raises(Refusal, match=r"a\.svg:1: "):
        cleaned(text)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_each_kind_of_bitmap_is_read_and_made_small(kind):
    source = Image.new("RGB", (2601, 301), RED)
    source.paste(BLUE, (1300, 0, 2601, 301))
    picture = read_bitmap(saved(source, kind), 100)
    assert picture.size == (100, 12)
    for x, color in ((0, RED), (45, RED), (55, BLUE), (99, BLUE)):
        assert picture.getpixel((x, 11)) == pytest.approx((*color, 255), abs=8)


def test_a_gif_keeps_its_transparency_and_shows_its_first_frame():
    first, second = Image.new("RGBA", (9, 9)), Image.new("RGBA", (9, 9), BLUE)
    first.putpixel((4, 4), RED)
    picture = read_bitmap(saved(first, "GIF", save_all=True, append_images=[second]), 100)
    assert picture.getpixel((4, 4)) == (*RED, 255) and picture.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (png_claiming(11_000, 10_800), "limit of 64 megapixels"),
        (png_claiming(90_000, 90_000), "megapixels"),
        (b"\0\0\0\x18ftypheic" + bytes(20), "HEIC"),
        (saved(Image.new("RGB", (99, 99)), "WEBP")[:40], "not a whole"),
    ],
    ids=["memory", "pixels", "heic", "cut"],
)
def test_a_bitmap_that_cannot_be_used_says_why(data, said):
    with pytest.raises(UnusablePicture, match=re.escape(said)):
        read_bitmap(data, 640)


def test_a_pack_takes_gif_and_webp_and_names_heic(tmp_path):
    def pack_with(*names):
        words = [f"{{text: {name}, picture: {name}}}" for name in names]
        write_pack(tmp_path / "p.yaml", [*words, *TREES])
        return load_pack(tmp_path / "p.yaml")

    Image.new("RGB", (9, 9), RED).save(tmp_path / "a.gif")
    Image.new("RGB", (9, 9), BLUE).save(tmp_path / "b.webp", lossless=True)
    _, files = prepare_pictures(pack_with("a.gif", "b.webp"))
    colors = [Image.open(io.BytesIO(data)).getpixel((4, 4))[:3] for data in files.values()]
    assert colors == [RED, BLUE]
    (tmp_path / "c.HEIC").write_bytes(b"photo")
    with pytest.raises(Refusal, match="is a HEIC photo"):
        pack_with("c.HEIC")
