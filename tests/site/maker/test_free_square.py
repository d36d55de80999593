"""The free square's box in the maker."""

from playwright.sync_api import expect


def test_its_hint_is_what_the_cards_will_say(visit):
    page = visit("make/#from=trees")
    box = page.locator("[name=freeText]")
    expect(page.locator("#preview")).to_contain_text("FREE")
    expect(box).to_have_attribute("placeholder", "FREE")
    page.locator("details:has([name=language]) summary").click()
    page.locator("[name=language]").select_option("es")
    expect(page.locator("#preview")).to_contain_text("LIBRE")
    expect(box).to_have_attribute("placeholder", "LIBRE")
