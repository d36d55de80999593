"""Forms that an earlier release saved in the browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.packs_for_tests import TREES, write_pack
from tests.site.maker.test_maker import code_shown, save_pack
from tests.site.maker.test_my_packs import show_packs

SAVE = """async (form) => {
    const { remember } = await import("../assets/basics/js/storage.js");
    remember("draft", form);
}"""
# fmt: off
FORMAT_1 = {
    "format": 1,
    "opened": {
        "title": "", "kind": "words", "words": [], "options": {}, "grid": "5x5", "free": "auto",
        "freeText": "FREE", "header": None, "pattern": {"name": "line", "shapes": []}, "cards": 36,
        "games": 10, "length": "long", "caller": True, "show": "both", "nameLine": False,
        "perPage": 2, "theme": "classroom", "language": "en", "credit": "", "series": "B",
        "description": "", "tags": [], "ages": "",
    },
    "values": {
        "kind": "words", "words": "\n".join(TREES), "numbers.to": "60", "title": "Kept",
        "theme": "classroom", "grid": "4x4", "header": "", "free": "yes", "freeText": "",
        "nameLine": True, "cards": "12", "pattern": "frame", "perPage": "1", "seed": "kept",
    },
}
# fmt: on


def test_a_form_of_format_1_deals_the_same_cards(visit, site, tmp_path):
    page = visit("make/")
    page.evaluate(SAVE, FORMAT_1)
    page.reload()
    pack = write_pack(tmp_path / "pack.yaml", TREES, "grid: 4x4\nseries: B")
    assert code_shown(page) == site.deal(pack, "--seed", "kept")["code"]
    expect(page.locator("#variety")).to_contain_text("12 cards on 12 pages")
    expect(page.get_by_label("A line for the player’s name")).to_be_checked()
    expect(page.locator("#rule-stages")).to_contain_text("Frame")
    page.get_by_label("Free center").select_option("yes")
    expect(page.locator("#problem")).to_contain_text("A 4x4 grid has no center")


def test_a_form_of_format_3_opens_whole(visit, site, tmp_path):
    """The storage and the pack file are those that the maker wrote in that format."""
    saved = json.loads(Path(__file__).with_name("format-3.json").read_text(encoding="utf-8"))
    page = visit("404.html")
    page.evaluate("(storage) => { Object.assign(localStorage, storage) }", saved["storage"])
    page.goto(f"{site.url}make/")
    expect(page.locator("#class-list")).to_have_value("Ida\nOmar")
    expect(page.locator("[name=only]")).to_have_value("")
    assert save_pack(page, tmp_path).read_text(encoding="utf-8") == saved["file"]
    expect(show_packs(page)).to_contain_text(["Downloaded", "From a file"])
