"""The host kit, read back and compared with the games."""

import io
import re

import pikepdf
import pytest
import zxingcpp
from PIL import ImageChops

from cardpress.game import deal, plan
from tests.printing.pdfs import Pdf, host_kit, with_press
from tests.printing.test_sheets import POINTS, built_in


def kit_for(pack, paper="letter", party=False, url=""):
    batch = deal(pack, "2026-autumn", party)
    games = plan(batch)
    ((data, pages),) = with_press(
        [pack], lambda press: host_kit(press, batch, games, paper, "color", url)
    )
    pdf = Pdf(data)
    assert len(pdf) == pages
    return batch, games, pdf


def squeezed(text):
    return re.sub(r"[\s\u00ad\ufffe-]", "", text)


@pytest.mark.parametrize(
    ("name", "paper", "most_pages"),
    [
        ("classic-75", "letter", 5),
        ("vocabulary", "a4", 8),
        ("sight-words-primer", "letter", 9),
        ("animals", "letter", 9),
    ],
)
def test_the_kit_holds_every_game_on_few_legible_pages(name, paper, most_pages):
    pack = built_in(name)
    batch, games, pdf = kit_for(pack, paper)
    assert len(pdf) <= most_pages and pdf.size() == pytest.approx(POINTS[paper], abs=0.1)
    for page in range(len(pdf)):
        assert batch.code in pdf.text(page)
        assert min(glyph.points for glyph in pdf.glyphs(page)) >= 7
        image = pdf.image(page)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 24
    first = pdf.text(0)
    for words in (
        "Hand out cards in number order",
        "tie",
        "random draw",
        "To win: One line",
        "calls",
    ):
        assert words in first
    assert "Master board" in pdf.text() and "Calling cards" in pdf.text(len(pdf) - 1)

    text = squeezed(pdf.text())
    at = 0
    for game in games:
        for turn, index in enumerate(game.calls, 1):
            item = pack.items[index]
            answer = item.text if item.call != item.text and pack.kind == "words" else ""
            at = text.index(squeezed(f"{turn}.{item.call}{answer}{item.sentence}"), at)
        assert "".join(f"{card}{win}" for card, win in enumerate(game.wins, 1)) in text


def test_the_qr_code_opens_the_caller_for_this_batch():
    batch, _, pdf = kit_for(built_in("classic-75", games=1), url="https://example.org/bingo/")
    key = re.search(r"Kit key (36-\w+)", pdf.text(0))[1]
    link = (
        "https://example.org/bingo/packs/classic-75/call.html"
        f"#seed=2026-autumn&cards=36&games=1&code={batch.code}&kit={key}"
    )
    with pikepdf.open(io.BytesIO(pdf.data)) as document:
        assert link == document.pages[0].Annots[0].A.URI
    assert [code.text for code in zxingcpp.read_barcodes(pdf.image(0, 3))] == [link]


def test_a_list_that_can_tie_is_marked():
    pack = built_in("numbers-to-20", games=1)
    pack = built_in(
        "numbers-to-20", games=1, items=pack.items[:16], pattern=built_in("speed-30").bingo.pattern
    )
    text = kit_for(pack)[2].text()
    assert "This list can tie" in text and "needs all 16 items" in text and "One winner" not in text


def test_the_everyone_wins_kit_names_the_call():
    _, (game,), pdf = kit_for(built_in("halloween"), party=True)
    assert f"Every card wins on call {game.wins[0]}." in pdf.text() and "Game 2" not in pdf.text()


def test_a_pack_with_no_caller_has_no_call_list():
    pdf = kit_for(built_in("road-trip"))[2]
    assert len(pdf) == 1 and "There is no caller" in pdf.text() and "Game 1" not in pdf.text()


def test_a_big_batch_flows_over_pages_and_loses_no_card():
    _, (game,), pdf = kit_for(built_in("classic-75", cards=1500, games=1))
    text = squeezed(pdf.text())
    assert all(f"{card}{win}" in text for card, win in enumerate(game.wins, 1))
    assert "continued" in text
