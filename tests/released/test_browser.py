"""Released links and saved things, judged by what a visitor sees and downloads."""

import re

import pytest
from playwright.sync_api import expect

from cardpress.packs import load_pack
from tests.conftest import slow_except
from tests.released.conftest import MADE, made
from tests.released.test_files import pack_facts

SAVED = made("browser.json")


@pytest.fixture
def come_back(visit, site):
    """Opens a page as the visitor whose browser holds `storage`."""

    def come_back(path, storage):
        items = [{"name": name, "value": value} for name, value in storage.items()]
        origin = {"origin": site.url.removesuffix("/bingo/"), "localStorage": items}
        return visit(path, storage_state={"cookies": [], "origins": [origin]})

    return come_back


def expect_code(page, code):
    expect(page.get_by_text(code).locator("visible=true").first).to_be_visible(timeout=20_000)


def download_pack(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="pack file").click()
    download.value.save_as(folder / "made.yaml")
    return load_pack(folder / "made.yaml")


@pytest.mark.parametrize("way", ["link", "draft"])
@pytest.mark.parametrize("name", slow_except(SAVED["maker"], "words", "fractions"))
def test_the_maker_opens_the_same_pack(come_back, tmp_path, name, way):
    saved = SAVED["maker"][name]
    page = come_back(saved["link"], {}) if way == "link" else come_back("make/", saved["storage"])
    expect_code(page, saved["code"])
    released = load_pack(MADE / f"pack-files/{name}.yaml")
    assert pack_facts(download_pack(page, tmp_path)) == pack_facts(released)
    if (name, way) == ("words", "draft"):
        expect(page.get_by_role("radio", name="Ink saver", include_hidden=True)).to_be_checked()


def expect_unfinished_draft(page):
    expect(page.get_by_label("Your words")).to_have_value(SAVED["unfinished"]["typed"])
    expect(page.get_by_label("Title", exact=True)).to_have_value("Unfinished")


def test_an_unfinished_draft_opens_as_it_was_typed(come_back):
    expect_unfinished_draft(come_back("make/", SAVED["unfinished"]["storage"]))


def test_a_replaced_draft_can_be_brought_back(come_back):
    page = come_back("make/", SAVED["replaced"]["storage"])
    expect_code(page, made("batches/times.json")["code"])
    # The offer shows only until a reload, but the draft behind it is kept.
    page.get_by_role("button", name="Bring that back", include_hidden=True).dispatch_event("click")
    expect_unfinished_draft(page)


def expect_calls(page, calls):
    for call in calls:
        page.get_by_role("button", name="Next call").click()
        expect(page.locator("#call .said")).to_have_text(call)


@pytest.mark.parametrize("name", slow_except(SAVED["games"], "site pack", "shared pack"))
def test_a_game_goes_on_from_where_it_stopped(come_back, name):
    game = SAVED["games"][name]
    page, turn = come_back(game["link"], game["storage"]), game["turn"]
    expect_code(page, game["code"])
    expect(page.get_by_text(f"Call {turn} of")).to_be_visible()
    expect(page.locator("#call .said")).to_have_text(game["calls"][turn - 1])
    expect_calls(page, game["calls"][turn:])


@pytest.mark.parametrize("name", ["host kit", "shared pack"])
def test_a_caller_link_gives_the_printed_calls(visit, name):
    game = SAVED["games"][name]
    page = visit(game["link"])
    expect_code(page, game["code"])
    page.get_by_role("radio", name="From the host kit").check()
    page.get_by_role("button", name="Start calling").click()
    expect_calls(page, game["calls"])


@pytest.mark.parametrize("name", SAVED["marks"])
def test_a_phone_link_opens_the_same_card_with_its_marks(come_back, name):
    card = SAVED["marks"][name]
    page = come_back(card["link"], card["storage"])
    expect_code(page, card["code"])
    group = page.get_by_role("group", name="Card 3")
    for squares, texts in (
        (group.get_by_role("button"), card["squares"]),
        (group.get_by_role("button", pressed=True), card["marked"]),
    ):
        expect(squares).to_have_text([re.compile(f"^{re.escape(text)},") for text in texts])


def test_the_paper_and_the_callers_settings_are_remembered(come_back, site):
    page = come_back("packs/hall/call.html", SAVED["settings"]["storage"])
    expect(page.get_by_label("Seconds between")).to_have_value("20")
    expect(page.get_by_role("button", name="Speech", pressed=True)).to_be_visible()
    for path in ("make/", "packs/hall/cards.html"):
        page.goto(site.url + path)
        expect(page.get_by_role("radio", name="A4", include_hidden=True)).to_be_checked()
