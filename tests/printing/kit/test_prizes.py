"""The host kit for places, stages, long batches and large print, read back from the PDF."""

import re
from itertools import pairwise

import pytest
from PIL import ImageChops

from cardpress.packs.model import Pattern
from cardpress.printing.themes.theme import Themes
from tests.conftest import ROOT
from tests.printing.kit.test_kit import kit_for
from tests.printing.test_sheets import built_in


def test_the_kit_names_every_prizes_winner_for_any_number_of_cards():
    stages = (Pattern("postage-stamp"), Pattern("blackout"))
    pack = built_in("classic-75", cards=40, games=1, places=3, pattern=stages[0], stages=stages)
    _, (game,), pdf = kit_for(pack)
    assert "2. Blackout" in pdf.text(0) and "second and third place" in pdf.text(0)
    text = re.sub(r"\s", "", pdf.text())
    lists = text.split("Findhowmanycardsyouhandedout.")[1:]
    for stage, listed in zip(game.stages, lists, strict=True):
        said = {}
        for low, high, places in re.findall(
            r"(\d+)(?:–(\d+))?handedout(.*?)(?=\|)", with_row_ends(listed, stage.wins)
        ):
            for count in range(int(low), int(high or low) + 1):
                said[count] = places
        for count in range(1, 41):
            best = sorted(range(count), key=stage.wins.__getitem__)[:3]
            assert said[count] == "".join(
                f"{place}:card{card + 1},call{stage.wins[card]}"
                for place, card in zip(("1st", "2nd", "3rd"), best, strict=False)
            )


def with_row_ends(text, wins):
    """A row's last call runs into the next row's count. These calls all have two digits."""
    assert min(wins) >= 10
    return re.sub(r"(call\d\d)(?!2nd:|3rd:)", r"\1|", text)


def table_in(pdf):
    """Each card's number, and the number printed under it, in the order of the pages."""
    for page in range(len(pdf)):
        lines = []
        for glyph in sorted(pdf.glyphs(page), key=lambda glyph: glyph.baseline):
            if not lines or glyph.baseline - lines[-1][0].baseline > 1:
                lines.append([])
            lines[-1].append(glyph)
        rows = [sorted(line, key=lambda glyph: glyph.box[0]) for line in lines]
        for cards, calls in pairwise(rows):
            if "".join(glyph.text for glyph in calls).startswith("winsoncall"):
                for (card, x), (call, under) in zip(numbers(cards), numbers(calls), strict=True):
                    assert abs(x - under) < 2
                    yield card, call


def numbers(glyphs):
    """The numbers in a line, each with its middle."""
    runs = []
    for glyph in (glyph for glyph in glyphs if glyph.text.isdigit()):
        if not runs or glyph.box[0] - runs[-1][-1].box[2] > 4.5:
            runs.append([])
        runs[-1].append(glyph)
    return [(int("".join(g.text for g in r)), (r[0].box[0] + r[-1].box[2]) / 2) for r in runs]


def test_a_long_table_of_placed_pieces_has_each_call_under_its_card():
    _, games, pdf = kit_for(built_in("classic-75", cards=1303, games=4))
    assert list(table_in(pdf)) == [pair for game in games for pair in enumerate(game.wins, 1)]


@pytest.mark.parametrize("name", ["large-print-75", "telling-time", "vocabulary"])
def test_a_large_print_kit_is_14_points_or_more_and_stays_on_its_pages(name):
    pack = built_in(name, theme="large-print", games=1, places=3, prize="A mug", draw="planned")
    pdf = kit_for(pack, "a4", url="https://example.org/")[2]
    for page in range(len(pdf)):
        glyphs = pdf.glyphs(page)
        assert min(glyph.points for glyph in glyphs) >= 13.99
        image = pdf.image(page)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 24


def test_any_theme_can_ask_for_large_print_and_children_inherit_it(tmp_path):
    written = {
        "child": "parent: large-print",
        "asks": "parent: party\nlarge_print: yes",
        "declines": "parent: large-print\nlarge_print: no",
    }
    for name, text in written.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "theme.yaml").write_text(text)
    themes = Themes([tmp_path, ROOT / "themes"])
    large = [name for name in [*written, "party"] if themes.load(name).large_print]
    assert large == ["child", "asks"]


def test_a_random_draw_has_slips_and_boxes_for_its_calls_but_no_list():
    _, games, pdf = kit_for(built_in("classic-75", games=2, prize="A hamper"))
    text = pdf.text()
    assert games == [] and "Prize: A hamper" in text
    records = re.findall(r"Write each call in the next box\.([\d\s]+)", text)
    assert [record.split()[:75] for record in records] == [list(map(str, range(1, 76)))] * 2
    # The master board and the slips have the calls, both in the pack's order.
    assert re.findall(r"[BINGO] (\d+)", text) == list(map(str, range(1, 76))) * 2
    assert "One winner" not in text and not re.search(r"[Cc]ard \d+ wins", text)


def test_lopsided_games_are_pointed_out_with_the_figure():
    items = built_in("animals").items[:10]
    pack = built_in("animals", items=items, rows=3, columns=3, free="Free", header=(), cards=30)
    assert re.search(r"lopsided: card \d+ wins \d+ of 10", kit_for(pack)[2].text(0))
