"""What the maker says before printing: fixes, ties, corrections and reprints."""

import re

import pytest
from playwright.sync_api import expect

from tests.packs_for_tests import TREES
from tests.site.maker.test_maker import code_shown, paste, save_pack
from tests.site.test_pdf import download


def set_controls(page, values):
    script = """(values) => {
        for (const [name, value] of Object.entries(values)) {
            const controls = [...document.querySelectorAll(`#maker [name="${name}"]`)];
            const control = controls.find((one) => one.type !== "radio" || one.value === value);
            control[value === true ? "checked" : "value"] = value;
            control.dispatchEvent(new Event("input", { bubbles: true }));
        }
    }"""
    page.evaluate(script, values)


def test_one_tap_beside_the_button_mends_each_refusal(visit):
    page = visit("make/", viewport={"width": 375, "height": 700})
    words = "\n".join(TREES)
    for values, fix in [
        (
            {"words": "\n".join(TREES[:17]), "grid": "5x7", "header": "SPINNEY", "free": "yes"},
            "Use 4x4",
        ),
        ({"words": words, "grid": "4x4", "free": "yes"}, "Go without a free center"),
        ({"words": words, "header": "AB"}, "Clear the header"),
        ({"words": words, "cards": "0"}, "Use “1”"),
        ({"words": words, "games": "0", "everyoneWins": True}, "Plan the game"),
        ({"kind": "numbers", "numbers.from": "60", "numbers.to": "1"}, "Swap them"),
        ({"kind": "tickets", "everyoneWins": True}, "everyone wins"),
    ]:
        page.get_by_role("button", name="New", exact=True).click()
        set_controls(page, values)
        button = page.locator("#problem").get_by_role("button", name=fix)
        expect(button).to_be_in_viewport()
        expect(page.locator("#pdf")).to_be_in_viewport()
        expect(page.locator("#pdf")).to_be_disabled()
        if fix != "Use 4x4":
            expect(page.locator("#preview")).to_have_class(re.compile("stale"))
        button.click()
        expect(page.locator("#pdf")).to_be_enabled()


def test_ties_and_every_warning_show_before_printing(visit):
    page = visit("make/")
    paste(page, TREES[:24])
    expect(page.locator("#pdf")).to_be_enabled()
    page.get_by_role("button", name="One line").click()
    page.get_by_role("button", name="Blackout").click()
    expect(page.locator("#advice")).to_contain_text("everyone finishes on the last call")
    clued = [f"{tree} | Clue {n // 2 if n < 6 else n}" for n, tree in enumerate(TREES)]
    paste(page, [*clued, *clued[10:13]])
    page.get_by_role("button", name="Show 1 more").click()
    expect(page.locator("#warnings li")).to_have_count(6)


def test_the_free_center_says_what_automatic_comes_to(visit):
    page = visit("make/")
    for grid, said in (("5x5", "yes"), ("6x6", "none")):
        page.get_by_label("Grid").select_option(grid)
        expect(page.locator("[name=free] option").first).to_have_text(f"Automatic: {said}")


def test_a_link_that_is_cut_anywhere_is_refused(visit, site):
    page = visit("make/")
    paste(page, TREES)
    page.get_by_label("Everyone wins").check()
    page.get_by_role("button", name="share link").click()
    link = page.locator("#share-link").input_value()
    for end in (link.index("seed=") + 8, link.index("&party"), -2):
        page.goto(f"{site.url}404.html")
        page.goto(link[:end])
        expect(page.locator("#link-problem")).to_contain_text("cut short")


def test_a_correction_after_a_download_keeps_the_cards(visit, site, tmp_path):
    page = visit("make/")
    paste(page, ["seperate", *TREES])
    page.get_by_label("Number of cards").fill("2")
    download(page, "#pdf")
    code = code_shown(page)
    paste(page, ["separate", *TREES])
    page.reload()
    expect(page.locator("#advice")).to_contain_text("“seperate” is now “separate”")
    batch = site.deal(save_pack(page, tmp_path))
    assert (code_shown(page), batch["code"], batch["items"][0]["text"]) == (code, code, "separate")
    paste(page, ["Separate", *TREES])
    expect(page.locator("#advice")).to_contain_text("“separate” is now “Separate”")
    assert code_shown(page) == code
    paste(page, ["Separate", *TREES, "yew"])
    expect(page.locator("#advice")).to_contain_text("new cards, with a new code")
    page.locator("#advice").get_by_role("button", name="Go back to those cards").click()
    expect(page.locator("#variety")).to_contain_text(code)


def test_a_corrected_header_keeps_the_cards(visit, site, tmp_path):
    page = visit("make/#from=hall")
    code = code_shown(page)
    save_pack(page, tmp_path)
    page.get_by_label("Header", exact=True).fill("LOTTO")
    expect(page.locator("#advice")).to_contain_text("still the cards")
    assert site.deal(save_pack(page, tmp_path))["code"] == code


@pytest.mark.parametrize("blank", [False, True])
def test_names_and_only_some_cards(visit, site, blank):
    page = visit("make/#from=trees")
    code_shown(page)
    page.get_by_text("Names, blank cards").click()
    page.get_by_label("A name on each card").fill("1. Ada\n2. Ben\n3. Ben")
    expect(page.locator("#variety")).to_contain_text("3 cards")
    page.get_by_label("Blank squares").set_checked(blank)
    page.get_by_label("Only these cards").fill("5, 2")
    pdf = download(page, "#pdf")
    text = pdf.text(0)
    assert len(pdf) == 1 and re.findall(r"Card (\d+)", text) == ["2", "5"] and "Ben" in text
    batch = site.deal("trees")
    fifth = [cell for row in batch["cards"][4]["cells"] for cell in row if cell is not None]
    assert (" ".join(TREES[cell] for cell in fifth[:10]) in text) != blank
    assert ("covers cards 1 to 3" in page.locator("#advice").inner_text()) != blank


def test_the_share_link_is_copied_before_the_click_ends(visit):
    """WebKit refuses the clipboard once anything has been awaited."""
    page = visit("make/#from=trees", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#open-phone")).to_have_attribute("href", re.compile("pack="))
    page.evaluate("""() => {
        addEventListener("click", () => (window.inClick = true), true);
        addEventListener("copy", () => (window.copiedInClick = window.inClick));
        addEventListener("click", () => (window.inClick = false));
    }""")
    page.get_by_role("button", name="share link").click()
    assert page.evaluate("window.copiedInClick")
    link = page.locator("#share-link").input_value()
    assert "&pack=2." in link and page.evaluate("navigator.clipboard.readText()") == link
