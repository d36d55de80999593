"""A pack's page: what to print for the players, and the files that it makes on the device."""

import json

from playwright.sync_api import expect

from tests.conftest import Server
from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf
from tests.site.caller.calling import start


def downloaded(page, name):
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("button", name=name).click()
    return Pdf(download.value.path())


def test_the_page_says_what_to_print_and_hand_out(visit):
    page = visit("packs/trees/", viewport={"width": 375, "height": 700})
    advice, players = page.locator(".advice"), page.get_by_label("How many players?")
    expect(advice).to_contain_text("from card 1 upward")
    expect(page.locator(".to-win")).to_contain_text("Cover any full line.")
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.locator(".sizes :visible")).to_have_text(
        "Each card is 3.9 × 5.1 in (9.9 × 13.1 cm)."
    )
    link = page.get_by_role("link", name="Download 36 cards")
    assert (
        link.bounding_box()["y"] > page.get_by_role("radio", name="Ink saver").bounding_box()["y"]
    )
    players.fill("0")
    expect(advice).to_contain_text("from 1 to 10,000")
    players.press("Enter")
    expect(link).to_be_visible()


def test_the_number_of_players_is_given_once(visit, site):
    page = visit("packs/trees/")
    page.get_by_label("How many players?").fill("23")
    expect(page.locator(".advice")).to_contain_text("Hand out cards 1 to 23")
    cards = downloaded(page, "Download 23 cards").text()
    assert "Card 23" in cards and "Card 24" not in cards
    page.get_by_role("link", name="Open the caller").click()
    expect(page.locator("[name=inPlay]")).to_have_value("1-23")
    page.goto(f"{site.url}packs/hall/call.html")
    expect(page.locator("[name=inPlay]")).to_have_value("1-23")

    page.goto(f"{site.url}packs/trees/")
    expect(page.get_by_label("How many players?")).to_have_value("23")
    page.get_by_label("How many players?").fill("40")
    page.get_by_text("A party where everyone wins").click()
    page.locator("[href^='call.html#party']").click()
    start(page)
    expect(page.locator("#status")).to_contain_text("cards 1-40")


def test_a_page_has_no_advice_for_its_author(cardpress, tmp_path):
    write_pack(tmp_path / "content/packs/ten.yaml", TREES[:10], "grid: 3x3\npattern: blackout")
    cardpress("build", "--no-pdf")
    page = (tmp_path / "output/packs/ten/index.html").read_text(encoding="utf-8")
    assert "lists can tie" in page and "Add items" not in page and "too short" not in page


def test_back_keeps_the_latest_paper_and_ink(visit, site):
    page = visit("packs/trees/")
    for name in ("A4", "Letter", "Ink saver", "Color"):
        page.get_by_role("radio", name=name).check()
    page.goto(f"{site.url}packs/hall/")
    for name in ("A4", "Ink saver"):
        page.get_by_role("radio", name=name).check()
    page.go_back()
    expect(page.get_by_role("link", name="Download 36")).to_have_attribute(
        "href", "../../packs/trees/trees-2up-a4-saver.pdf"
    )


def test_what_was_not_built_is_made_on_the_device_with_the_same_seed(cardpress, tmp_path, visit):
    keys = "downloads: main\ncards: 4\ngames: 1\nages: 5-7"
    write_pack(tmp_path / "content/packs/trees.yaml", TREES, keys)
    cardpress("build")
    server = Server(tmp_path / "output")
    page = visit("packs/trees/", base=server.url)
    expect(page.get_by_role("link", name="Download 4 cards")).to_be_visible()

    def code(*options):
        return json.loads(cardpress("deal", "trees", *options).stdout)["code"]

    for name in ("4", "Ink saver"):
        page.get_by_role("radio", name=name, exact=True).check()
    cards = downloaded(page, "Download 4 cards")
    assert len(cards) == 1 and code() in cards.text()
    page.get_by_text("A party where everyone wins").click()
    assert code("--everyone-wins") in downloaded(page, "Everyone-wins cards").text()

    page.get_by_label("How many players?").fill("9")
    cards = downloaded(page, "Download 9 cards")
    assert len(cards) == 3 and "Card 9" in cards.text(2) and code() in cards.text(2)
    with page.expect_download(timeout=90_000) as kit:
        page.locator("button[data-kind=host]:not([data-everyone-wins])").click()
    assert "9 cards" in Pdf(kit.value.path()).text()
    expect(page.get_by_role("link", name="Open the caller")).to_have_attribute(
        "href", "call.html#cards=9"
    )
    server.close()
