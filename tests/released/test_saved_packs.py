"""The packs that the maker saved in format 2."""

from playwright.sync_api import expect

from tests.released.conftest import made
from tests.released.test_browser import come_back, expect_code
from tests.site.maker.test_my_packs import expect_words, show_packs
from tests.site.maker.test_versions import give_prize, seed_of

__all__ = ["come_back"]


def test_earlier_weeks_come_out_of_deleted_with_their_cards(come_back):
    """Week 1 was typed over, week 2 has been edited since its download, and one pack is deleted."""
    saved = made("packs-2.json")
    page = come_back("make/", saved["storage"])
    expect_words(page, saved["open"])
    seed = seed_of(page)
    give_prize(page)
    assert seed_of(page) == seed
    page.reload()
    expect(show_packs(page)).to_have_count(3)
    expect(page.locator("#deleted-list li")).to_have_count(1)
    for code, words in saved["downloaded"].items():
        show_packs(page).get_by_role("button", name=code).click()
        expect_words(page, words)
        expect_code(page, code)
