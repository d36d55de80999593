"""The maker's rules of a game, and its evenings."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.packs_for_tests import TREES
from tests.site.conftest import check_accessible
from tests.site.maker.test_maker import code_shown, paste, save_pack
from tests.site.test_pdf import download


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, opener, pattern):
    page.locator("#rule-stages").get_by_role("button", name=opener).click()
    page.get_by_role("dialog").get_by_role("button", name=pattern, exact=True).click()


@pytest.mark.slow
def test_an_evening_has_the_cards_that_the_command_line_deals(visit, site, tmp_path):
    page = visit("make/", viewport={"width": 375, "height": 700})
    paste(page, TREES)
    page.get_by_label("Number of cards").fill("2")
    pick(page, "One line", "Four corners")
    page.get_by_text("An evening of rounds").click()
    press(page, "Plan an evening")
    page.get_by_role("button", name="Round 2").click()
    page.get_by_label("Round’s name").fill("Finale")
    pick(page, "Then play on", "Two lines")
    page.get_by_label("Prize", exact=True).fill("A <b>mug</b>")
    page.get_by_label("Round’s color").select_option("teal")
    press(page, "Add a round")
    page.get_by_role("button", name="One line", exact=True).click()
    page.get_by_text("Draw your own").click()
    for column in (1, 2, 3):
        press(page, f"Row 1, column {column}")
    press(page, "Use this pattern")
    page.get_by_label("Places").select_option("2")
    press(page, "Move up")
    press(page, "Remove round")
    expect(page.locator("#rounds > li")).to_have_count(2)
    press(page, "Undo")
    page.reload()
    page.get_by_role("button", name="Finale").click()
    expect(page.locator("#preview")).to_contain_text("A <b>mug</b>")
    check_accessible(page)

    saved = save_pack(page, tmp_path)
    drawn = {"name": "Own pattern", "shapes": ["xxx.. ..... ..... ..... ....."]}
    assert yaml.safe_load(saved.read_text())["rounds"] == [
        {"pattern": "four-corners"},
        {"pattern": drawn, "places": 2, "cards_of_round": 3},
        {
            "title": "Finale",
            "stages": ["line", "two-lines"],
            "prize": "A <b>mug</b>",
            "color": "teal",
            "cards_of_round": 2,
        },
    ]
    rounds = site.deal(saved, "--seed", page.locator("[name=seed]").input_value())["rounds"]
    assert code_shown(page) == rounds[2]["code"]
    page.get_by_role("radio", name="1", exact=True).check()
    books = [(one, card) for card in range(2) for one in rounds]
    stacks = [(one, card) for one in rounds for card in range(2)]
    for order, cards in (("A book for each player", books), ("A stack for each round", stacks)):
        page.get_by_role("radio", name=order).check()
        pdf = download(page, "#pdf")
        for sheet, (one, card) in enumerate(cards):
            cells = [cell for row in one["cards"][card]["cells"] for cell in row]
            words = [word for word in pdf.text(sheet).split() if word in TREES]
            assert words == [TREES[cell] for cell in cells if cell is not None]
            assert one["code"] in pdf.text(sheet)
        assert "Finale" in pdf.text(6) and len(pdf) > 7

    page.get_by_role("link", name="Open in the caller").click()
    expect(page.locator("[name=round] option")).to_have_count(3)


def test_rounds_keep_their_cards_and_a_new_one_gets_none_of_a_removed_one(visit, site, tmp_path):
    page = visit("make/#from=trees")
    page.get_by_text("An evening of rounds").click()
    for name in ("Plan an evening", "Add a round", "Add a round"):
        press(page, name)
    before = [one["code"] for one in site.deal(save_pack(page, tmp_path))["rounds"]]
    for name in ("Remove round", "Move up", "Move up", "Add a round"):
        press(page, name)
    *kept, added = (one["code"] for one in site.deal(save_pack(page, tmp_path))["rounds"])
    assert kept == [before[2], before[0], before[1]] and added not in before
    assert code_shown(page) == added


def test_the_library_s_evening_opens_whole_and_can_be_played_with_words(visit, tmp_path):
    draft = yaml.safe_load((ROOT / "content/packs/fundraiser-evening.yaml").read_text())
    page = visit("make/")
    page.locator("#any-files").set_input_files(ROOT / "content/packs/fundraiser-evening.yaml")
    expect(page.locator("#rounds > li")).to_have_count(len(draft["rounds"]))
    expect(page.locator("#pdf")).to_be_enabled()
    page.get_by_role("radio", name="Words").check()
    paste(page, TREES)
    expect(page.locator("#variety")).to_contain_text("8 rounds")
    assert yaml.safe_load(save_pack(page, tmp_path).read_text())["rounds"] == draft["rounds"]
    page.get_by_label("Grid").select_option("4x5")
    expect(page.locator("#problem")).to_contain_text("Round 3: This pattern does not")
    press(page, "Play for one line")
    expect(page.locator("#rounds > li").nth(2)).to_contain_text("One line")


def test_rules_that_cannot_be_played_are_mended_before_printing(visit, site, tmp_path):
    page = visit("make/#from=trees")
    page.get_by_text("Prize, places and length").click()
    page.get_by_label("Game length").select_option("exact")
    page.get_by_label("First win on call").fill("2")
    expect(page.locator("#pdf")).to_be_disabled()
    press(page, "Win on call 4")
    expect(page.locator("#pdf")).to_be_enabled()
    assert {min(game["wins"]) for game in site.deal(save_pack(page, tmp_path))["games"]} == {4}

    page.get_by_text("Names, blank cards").click()
    page.get_by_label("Everyone wins").check()
    page.get_by_label("Blank squares").check()
    press(page, "Fill the squares")
    page.get_by_text("An evening of rounds").click()
    press(page, "Plan an evening")
    press(page, "Turn “everyone wins” off")
    page.get_by_label("Blank squares").check()
    press(page, "Fill the squares")
    page.get_by_label("Only these cards").fill("40")
    expect(page.locator("#advice")).to_contain_text("covers cards 1 to 36")
    assert len(download(page, "#pdf")) == 2


def test_lopsided_games_are_named_before_printing(visit):
    page = visit("make/")
    paste(page, TREES[:10])
    page.get_by_label("Grid").select_option("3x3")
    page.get_by_label("Free center").select_option("yes")
    expect(page.locator("#advice")).to_contain_text("or more cards in play")
    page.locator("#rule-stages button").first.click()
    page.get_by_role("dialog").get_by_role("button", name="One line", exact=True).click()
    expect(page.locator("#advice")).to_contain_text(
        re.compile(r"lopsided: card \d+ wins \d+ of 10")
    )
