"""The built-in packs, and the whole site made from them."""

import re

import pytest
from playwright.sync_api import expect

from cardpress.packs import load_pack
from cardpress.site.pages.catalog import SUBJECTS
from tests.conftest import ROOT, Server
from tests.printing.pdfs import THEMES

PACKS = [load_pack(path) for path in sorted(ROOT.glob("content/packs/*.yaml"))]


def test_the_library_is_broad_and_described():
    assert len(PACKS) >= 110 and len({pack.theme for pack in PACKS}) >= 20
    assert [
        p.id for p in PACKS if not (p.description and p.ages and set(p.tags) & set(SUBJECTS))
    ] == []


def test_no_clue_gives_its_answer_away():
    clued = [
        (pack.id, item)
        for pack in PACKS
        if pack.kind == "words"
        for item in pack.items
        if item.call != item.text
    ]
    assert [
        (name, i.text)
        for name, i in clued
        if len(i.key) > 1 and re.search(rf"\b{re.escape(i.key)}\b", i.call, re.I)
    ] == []


def test_picture_files_are_credited():
    assert [p.id for p in PACKS if not p.credit and any(item.image for item in p.items)] == []


@pytest.mark.slow
def test_a_strict_check_of_the_themes_and_translations_passes(cardpress):
    """The strict build, below, puts every pack through what `check` would, but for its credit."""
    said = cardpress("check", "--strict", "animals", ROOT / "themes", ROOT / "cardpress/messages")
    assert f"1 pack and {len(THEMES.names)} themes: 0 errors, 0 warnings" in said.stdout


@pytest.mark.slow
def test_the_whole_site_is_small_and_its_first_screen_light(cardpress, tmp_path, visit):
    cardpress("build", "--strict")
    assert sum(p.stat().st_size for p in tmp_path.glob("output/**/*") if p.is_file()) <= 250e6
    server = Server(tmp_path / "output")
    for width, height in ((375, 740), (412, 915)):
        page = visit("", base=server.url, viewport={"width": width, "height": height})
        page.wait_for_load_state("networkidle")
        loaded = page.evaluate(
            "performance.getEntries().map((e) => [e.name, e.encodedBodySize ?? 0])"
        )
        assert sum(size for _, size in loaded) <= 600_000, (width, loaded)
        page.locator(".tile:visible").last.scroll_into_view_if_needed()
        expect(page.locator(".tile:visible img").last).to_have_js_property("naturalWidth", 360)
    server.close()
