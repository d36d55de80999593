import pytest

from tests.conftest import slow_except
from tests.packs_for_tests import write_pack
from tests.printing.pdfs import THEMES, Pdf

LONG = "Cover a line to win, and bring your card to the front. With thanks to Łucja's <b>Bakery</b>"


@pytest.mark.parametrize("theme", slow_except(THEMES.names, "classic"))
@pytest.mark.parametrize(("source", "per_page"), [("trees.yaml", 6), ("classic-90", 6)])
def test_a_subtitle_is_on_every_card_and_changes_none(cardpress, tmp_path, theme, source, per_page):
    write_pack(tmp_path / "trees.yaml")
    options = (source, "--theme", theme, "--cards", 6, "--per-page", per_page, "--no-host")
    said = cardpress("print", *options, "--subtitle", LONG, "-o", "cards.pdf").stdout
    pdf = Pdf(tmp_path / "cards.pdf")
    assert pdf.text().count(LONG) == 6
    assert min(glyph.points for glyph in pdf.glyphs()) >= 7
    assert said.partition("code ")[2][:5] in cardpress("deal", source).stdout
