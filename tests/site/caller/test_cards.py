"""The caller judges only cards that people hold, and calls only the list that was printed."""

import re

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.conftest import run_cardpress
from tests.game.referee import play
from tests.printing.pdfs import Pdf
from tests.site.caller.calling import call, check, fill, pick, press, refusal, start


def test_a_foreign_code_stops_the_game(visit):
    page = visit("packs/hall/call.html#code=AAAAA")
    expect(page.locator("#expected")).to_contain_text("No cards marked AAAAA")
    expect(refusal(page)).to_contain_text("No cards marked AAAAA")
    expect(page.locator("#expected")).to_be_hidden()


def test_cards_in_play_may_be_written_as_the_page_shows_them(visit):
    page = visit("packs/hall/call.html")
    start(page, "Cards 1-20 and card 25")
    expect(page.locator("#status")).to_contain_text("cards 1-20, 25 ")


def test_one_number_counts_the_cards_and_only_a_prize_is_shown_as_won(visit, site):
    batch = site.deal("hall", "--cards=12")
    page = visit("packs/hall/call.html")
    start(page, "12")
    expect(page.locator("#status")).to_contain_text("cards 1-12 ")
    wins = play(batch, {"pattern": "line", "calls": call(page, batch, 75)})
    first, last = (wins.index(turn) + 1 for turn in (min(wins), max(wins)))
    expect(check(page, first).locator(".won")).to_be_visible()
    expect(check(page, last).locator(".verdict + .notice")).to_contain_text("won earlier")
    late = f"Too late. Card {last} completed the pattern on call {max(wins)}."
    expect(page.locator(".verdict")).to_have_text(late)
    expect(page.locator(".verdict.won")).to_have_count(0)
    check(page, 13)
    press(page, "Add card 13 and check it")
    expect(page.locator("#status")).to_contain_text("cards 1-13 ")


def test_a_seed_is_believed_only_if_it_is_known_or_has_its_code(visit, site):
    old, own = (site.deal("hall", "--seed", seed)["code"] for seed in ("2026-autumn", "room-4"))
    page = visit("packs/hall/call.html")
    expected = page.locator("#expected")
    for typed in ("2026-Autumn", "2026 autumn"):
        fill(page, "Seed on the cards", typed)
        expect(refusal(page)).to_contain_text("other cards than “2026-autumn”")
        press(page, "Use 2026-autumn")
        expect(expected).to_have_text(f"Your cards should say 2026-autumn · {old}.")
    fill(page, "Seed on the cards", "room-4")
    expect(refusal(page)).to_contain_text("Type the code from a card")
    for seed, code, found in (
        (f"Art: OpenMoji · room-4 · {own}", "", f"room-4 · {own}"),
        (f"2026 Autumn {old.lower()}", "", f"2026-autumn · {old}"),
        ("2027-spring", f"room-4 · {own} · page 1 of 9", f"room-4 · {own}"),
        ("Room 4", own.lower(), f"room-4 · {own}"),
        ("2027-spring", old, f"2026-autumn · {old}"),
    ):
        fill(page, "Seed on the cards", seed)
        fill(page, "Code on the cards", code)
        expect(expected).to_have_text(f"Your cards should say {found}.")


def test_only_one_card_of_this_game_gets_a_plain_verdict(visit, site):
    old = site.deal("hall", "--seed", "2026-autumn")
    page = visit("packs/hall/call.html")
    fill(page, "Code on the cards", old["code"])
    start(page, "1-10", "Random draw")
    calls = call(page, old, 75)
    wins = play(old, {"pattern": "line", "calls": calls})
    expect(check(page, 7)).to_contain_text(f"Card 7 won on call {wins[6]}.")
    foot = f"Art: Noto, Apache 2.0 · 2026-autumn · {old['code']}"
    for typed in (
        "Card 7",
        "#7",
        "carte 7",
        "Karte 7",
        "Nr. 7",
        f"Card 7 {foot}",
        f"{foot} Card 7",
    ):
        expect(check(page, typed)).to_contain_text(f"Card 7 won on call {wins[6]}.")
    for typed in ("1 2", "1-3", "0", "", "QKMY6", "card 1 card 2", "room 4 · QKMY6"):
        expect(check(page, typed)).to_have_text("Give one card’s number, such as 7.")
    expect(check(page, 11)).to_contain_text("Card 11 is not in this game")
    expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Add card 11 and check it")
    expect(page.locator("#verdict")).to_contain_text(
        f"Card 11 completed the pattern on call {wins[10]}."
    )
    expect(check(page, 7, code="AAAAA")).to_contain_text("No cards marked AAAAA")
    current = site.deal("hall")
    other = play(current, {"pattern": "line", "calls": calls})
    verdict = check(page, 7, code=current["code"])
    expect(verdict).to_contain_text(f"on call {other[6]}.")
    expect(verdict).to_contain_text("not from the set")


def test_everyone_wins_cards_are_found_by_their_code_and_never_swapped(visit, site):
    batch = site.deal("trees", "--everyone-wins", "--pattern", "x")
    page = visit("packs/trees/call.html")
    fill(page, "Code on the cards", batch["code"])
    expect(page.get_by_role("button", name="Letter X")).to_be_disabled()
    start(page)
    assert call(page, batch, 30) == batch["games"][0]["calls"]
    press(page, "New game")
    page.get_by_role("radio", name="Random draw").check()
    pick(page, "Letter X", "Frame")
    start(page)
    expect(page.locator("#status")).to_contain_text(batch["code"])
    wins = play(batch, {"pattern": "frame", "calls": call(page, batch, 30)})
    expect(check(page, 5)).to_contain_text(f"won on call {wins[4]}.")


@pytest.mark.parametrize("link", ["Call these cards", "Play them on a phone"])
def test_a_packs_page_links_to_its_everyone_wins_cards(visit, site, link):
    page = visit("packs/trees/index.html")
    page.get_by_text("A party where everyone wins").click()
    page.get_by_role("link", name=link).click()
    if "phone" in link:
        page.get_by_label("Your card number").fill("1")
        press(page, "Open my card")
    code = site.deal("trees", "--everyone-wins")["code"]
    expect(page.locator("#expected, .stamped:has-text('·')")).to_contain_text(code)


def test_a_kit_without_a_key_is_called_once_its_first_calls_agree(visit, site):
    batch = site.deal("hall", "--cards", 12, "--pattern", "frame")
    printed = [batch["items"][item]["call"] for item in batch["games"][0]["calls"][:5]]
    page = visit("packs/hall/call.html")
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Cards in play", "1-12")
    press(page, "Start calling")
    expect(page.locator(".first-calls li")).not_to_have_text(printed)
    press(page, "No")
    expect(page.locator("#setup-problem")).to_contain_text("another number of cards")
    fill(page, "Cards that the kit is for", 12)
    pick(page, "One line", "Frame")
    press(page, "Start calling")
    expect(page.locator(".first-calls li")).to_have_text(printed)
    press(page, "Yes, the same")
    expect(page.locator("#next")).to_be_visible()
    assert call(page, batch, 20) == batch["games"][0]["calls"][:20]


def test_a_link_without_a_key_brings_its_own_batch(visit, site):
    batch = site.deal("hall", "--seed=x", "--cards=12", "--pattern=frame", "--length=long")
    settings = f"seed=x&code={batch['code']}&cards=12&length=long&pattern=frame"
    page = visit(f"packs/hall/call.html#{settings}")
    start(page)
    assert call(page, batch, 20) == batch["games"][0]["calls"][:20]


@pytest.mark.parametrize("tool", ["call.html#round=2", "play.html#round=x"])
def test_a_link_to_a_round_that_does_not_exist_is_refused(visit, tool):
    expect(visit(f"packs/hall/{tool}").locator("#problem")).to_contain_text("link is damaged")


def printed_key(site, tmp_path, *arguments):
    """Prints a kit, and returns the key on its first page and the settings in its link."""
    run_cardpress("print", *arguments, "-o", tmp_path / "cards.pdf", cwd=site.project)
    with pikepdf.open(tmp_path / "cards-host.pdf") as document:
        link = str(document.pages[0].Annots[0].A.URI)
    key = re.search(r"Kit key (\d+-\w+)", Pdf(tmp_path / "cards-host.pdf").text(0))[1]
    return key, link.partition("#")[2]


def test_a_key_typed_before_its_code_brings_the_kits_cards_into_play(visit, site, tmp_path):
    rules = ["hall", "--cards=3", "--games=1", "--seed=room-4"]
    key, _ = printed_key(site, tmp_path, *rules)
    page = visit("packs/hall/call.html")
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Kit key", key)
    fill(page, "Code on the cards", f"room-4 · {site.deal(*rules)['code']}")
    expect(page.get_by_label("Cards in play").first).to_have_value("1-3")


def test_a_kits_key_settles_its_games_whether_typed_or_scanned(visit, site, tmp_path):
    rules = ["hall", "--cards=12", "--stages=four-corners,x", "--places=2", "--length=20"]
    rules += ["--games=2"]
    key, settings = printed_key(site, tmp_path, *rules)
    batch = site.deal(*rules)
    scanned, typed = visit(f"packs/hall/call.html#{settings}"), visit("packs/hall/call.html")
    typed.get_by_role("radio", name="From the host kit").check()
    fill(typed, "Kit key", key.replace("12-", "13-"))
    expect(refusal(typed)).to_contain_text("not the key of a kit")
    fill(typed, "Kit key", key.lower())
    for page in (scanned, typed):
        expect(page.get_by_role("button", name="Four corners", exact=True)).to_be_disabled()
        fill(page, "Game number", 2)
        start(page)
        assert call(page, batch, 75) == batch["games"][1]["calls"]
        expect(page.locator("#status")).to_contain_text("cards 1-12")
        expect(page.locator("#onward")).to_have_text("Next prize: Letter X")
