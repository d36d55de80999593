"""cards.html, printed from real Firefox and WebKit and compared with Chromium's print."""

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.conftest import Server, run_cardpress
from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import THEMES, Pdf

pytestmark = pytest.mark.slow

# Of 255, in any one color. Sound prints differ by up to 25, and misplaced art by over 100.
MOST_DIFFERENCE = 45


@pytest.fixture(scope="module")
def packs_url(tmp_path_factory):
    """A site with a pack of four cards in each theme, named after it."""
    project = tmp_path_factory.mktemp("themes")
    for theme in THEMES.names:
        # One has a short list, whose cards show what wins.
        words = TREES[:12] if theme == "ocean" else TREES
        write_pack(project / f"content/packs/{theme}.yaml", words, f"theme: {theme}\ncards: 4")
    run_cardpress("build", "--no-pdf", cwd=project)
    server = Server(project / "output", lasting=True)
    yield f"{server.url}packs/"
    server.close()


def print_cards(engine, url):
    """A PDF for each number of cards to a page."""
    engine.open(url)
    engine.wait_for("() => document.querySelector('#paper .sheet')")
    printed = {}
    for per_page in (1, 2, 4):
        engine.click(f"[name=perPage][value='{per_page}']")
        engine.wait_for(
            "(n) => document.querySelectorAll('#paper .sheet').length === n", 4 // per_page
        )
        engine.run("async () => { await document.fonts.ready }")
        printed[per_page] = Pdf(engine.print_pdf())
        assert len(printed[per_page]) == 4 // per_page, engine.name
    return printed


def outline(pdf):
    """The first page's ink at a common size, without the detail in which engines may differ."""
    page = pdf.image()
    ink = page.crop(ImageChops.invert(page).getbbox())
    return ink.resize((120, 120), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1.5))


@pytest.mark.parametrize("theme", THEMES.names)
def test_a_theme_prints_as_it_does_from_chromium(chromium, firefox, webkit, packs_url, theme):
    url = f"{packs_url}{theme}/cards.html"
    expected = {per_page: outline(pdf) for per_page, pdf in print_cards(chromium, url).items()}
    for engine in (firefox, webkit):
        for per_page, pdf in print_cards(engine, url).items():
            difference = ImageChops.difference(outline(pdf), expected[per_page])
            most = max(most for _, most in difference.getextrema())
            assert most < MOST_DIFFERENCE, (engine.name, per_page)
