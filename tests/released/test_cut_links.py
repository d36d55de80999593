"""A version 1 link has its seed after the pack, where a cut does not fail the checksum."""

import pytest
from playwright.sync_api import expect

from cardpress.game import deal
from cardpress.packs import load_pack
from tests.released.conftest import MADE
from tests.released.test_browser import SAVED, expect_code

WORDS = SAVED["maker"]["words"]
PACK = WORDS["link"].partition("#")[2].partition("&")[0]


@pytest.mark.parametrize(
    ("tool", "ending"), [("", "&seed=room"), ("call.html", "&se"), ("play.html", "")]
)
def test_a_seed_that_may_be_cut_is_asked_for(visit, tool, ending):
    code = deal(load_pack(MADE / "pack-files/words.yaml"), "room-4").code
    page = visit(f"make/{tool}#{PACK}{ending}")
    seed = page.get_by_role("dialog").get_by_label("Seed, as printed")
    expect(seed).to_have_value(ending.partition("=")[2])
    seed.fill("room-4")
    with page.expect_event("load"):
        seed.press("Enter")
    if tool == "play.html":
        page.get_by_label("Your card number").fill("3")
        page.get_by_role("button", name="Open my card").click()
    expect_code(page, code)
    page.reload()
    expect_code(page, code)


def test_a_link_is_refused_if_its_seed_is_not_confirmed_or_its_party_was_cut(visit):
    page = visit(f"make/call.html#{PACK}&seed=room")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#problem")).to_contain_text("link is damaged")
    page = visit(f"make/play.html#{PACK}&seed=room-4&par")
    expect(page.locator("#problem")).to_contain_text("link is damaged")
