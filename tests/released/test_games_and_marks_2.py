"""A game and a phone's marks as the second release, 639bc28, saved them for project/."""

from playwright.sync_api import expect

from tests.released.conftest import made
from tests.released.test_browser import come_back
from tests.site.caller.calling import check, press

__all__ = ["come_back"]

SAVED = made("games-and-marks-2.json")


def test_an_unfinished_kit_game_is_found_from_the_packs_own_caller(come_back):
    game = made("browser.json")["games"]["host kit"]
    page = come_back("packs/farm/call.html", game["storage"])
    page.get_by_role("link", name=f"at call {game['turn']}").click()
    expect(page.locator("#call .said")).to_have_text(game["calls"][game["turn"] - 1])


def test_a_game_keeps_its_winner_whose_win_can_be_taken_back(come_back):
    game = SAVED["game"]
    page = come_back(game["link"], game["storage"])
    expect(page.locator("#winners")).to_have_text(game["winners"])
    check(page, game["winner"])
    press(page, "Take back this win")
    expect(page.locator("#winners")).to_have_text(f"One line: card {game['displaced']}")


def test_marks_stay_with_their_game_and_stage(come_back, site):
    saved = SAVED["marks"]
    page = come_back(saved["link"].replace("AAAAA", "CCCCC"), saved["storage"])
    expect(page.get_by_role("button", name="Bring them back")).to_be_visible()
    page.goto(site.url + saved["link"])
    expect(page.get_by_role("button", pressed=True)).to_have_text(saved["marked"])
    expect(page.locator("#goal")).to_contain_text("Cover every square.")
