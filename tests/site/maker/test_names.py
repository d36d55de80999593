"""The maker prints and keeps a class list's names, and nothing else of it."""

import json
import re

from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.site.conftest import check_accessible
from tests.site.maker.test_advice import download
from tests.site.maker.test_maker import code_shown

ROSTER = "Email\tLast name\tFirst name\tNotes\nana@x.org\tReyes\tAna\tADHD\ntom@x.org\tLi\tTom\t"
WATCH_STORAGE = """() => {
  const { setItem } = Storage.prototype;
  window.written = [];
  Storage.prototype.setItem = function (key, value) {
    written.push(value);
    setItem.call(this, key, value);
  };
}"""


def names_box(page):
    code_shown(page)
    page.locator("#handout summary").click()
    return page.get_by_label("A name on each card")


def test_a_roster_that_is_pasted_or_typed_leaves_only_names(visit):
    page = visit(
        "make/#from=trees",
        viewport={"width": 375, "height": 700},
        permissions=["clipboard-read", "clipboard-write"],
    )
    box = names_box(page)
    page.evaluate(WATCH_STORAGE)
    page.evaluate("(text) => navigator.clipboard.writeText(text)", ROSTER)
    box.press("ControlOrMeta+v")
    expect(box).to_have_value("Ana Reyes\nTom Li")
    expect(page.locator("#names-taken")).to_have_text(
        "2 names, such as Ana Reyes; 2 columns left out."
    )
    check_accessible(page)
    text = download(page, "#pdf").text()
    assert "Tom Li" in text and not re.search("ADHD|x.org", text)
    box.fill("")
    box.press_sequentially("Wen, Ito, ADHD\nIda secret@x.org")
    box.blur()
    written = page.evaluate("written.join()")
    assert "Ana Reyes" in written and not re.search("ADHD|Ito|secret|x.org", written)
    page.reload()
    expect(names_box(page)).to_have_value("Wen\nIda")
    page.get_by_role("button", name="New", exact=True).click()
    expect(box).to_have_value("Wen\nIda")


def test_the_table_changes_the_columns_of_a_file(visit, tmp_path):
    page = visit("make/#from=trees")
    box = names_box(page)
    (tmp_path / "class.csv").write_text("Reyes,Ana,ADHD\nLi,Tom,\n")
    page.locator("#class-list-file").set_input_files(tmp_path / "class.csv")
    expect(box).to_have_value("Reyes\nLi")
    page.locator("#name-columns").get_by_label("Column 2").check()
    page.get_by_role("button", name="Swap their order").click()
    expect(page.locator("#variety")).to_contain_text("2 cards")
    page.reload()
    expect(names_box(page)).to_have_value("Ana Reyes\nTom Li")
    expect(page.locator("#name-columns")).to_be_hidden()


def test_a_file_dropped_on_the_box_is_no_word_list(visit):
    page = visit("make/#from=trees")
    box = names_box(page)
    box.scroll_into_view_if_needed()
    drop = """(box, text) => {
      const [dataTransfer, { x, y }] = [new DataTransfer(), box.getBoundingClientRect()];
      dataTransfer.items.add(new File([text], "class.tsv"));
      const at = { dataTransfer, clientX: x + 20, clientY: y + 20, bubbles: true };
      for (const type of ["dragover", "drop"])
        document.elementFromPoint(x + 20, y + 20).dispatchEvent(new DragEvent(type, at));
    }"""
    box.evaluate(drop, ROSTER)
    expect(box).to_have_value("Ana Reyes\nTom Li")
    assert "ADHD" not in page.evaluate("JSON.stringify(localStorage)")


def test_rosters_that_the_second_release_saved_become_names(visit):
    """One pack was downloaded and then deleted, and the other is open."""
    saved = json.loads((ROOT / "tests/released/made/rosters-2.json").read_text(encoding="utf-8"))
    page = visit("make/")
    store = """async (saved) => {
      const { remember } = await import("../assets/basics/js/storage.js");
      for (const [key, value] of Object.entries(saved)) remember(key, value);
      history.replaceState(null, "");
    }"""
    page.evaluate(store, saved)
    page.reload()
    expect(names_box(page)).to_have_value("Wen\nIda")
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert "Ana Reyes" in stored and not re.search("ADHD|asthma|x.org", stored)


def test_support_is_kept_as_its_choices_and_draws_the_cards(visit):
    page = visit("make/#from=trees", permissions=["clipboard-read", "clipboard-write"])
    box = names_box(page)
    page.evaluate(WATCH_STORAGE)
    roster = "Name\tSupport\nAna\tBIG FONT (albinism)\nTom\tvisuals\nWen\t"
    page.evaluate("(text) => navigator.clipboard.writeText(text)", roster)
    box.press("ControlOrMeta+v")
    kept = "Name, Support\nAna, large print\nTom, pictures\nWen"
    expect(box).to_have_value(kept)
    expect(page.locator("#names-taken")).to_contain_text("Other text under Support on line 2")
    expect(page.locator("#names-support")).to_contain_text("1 card in large print.")
    expect(page.locator("#advice")).to_contain_text("asks for pictures, but no entry has one")
    box.fill(kept.replace("Wen", "Wen, large"))
    expect(page.locator("#variety")).to_contain_text("3 cards on 3 pages")
    box.fill(kept)
    assert not re.search("albinism|BIG", page.locator("body").inner_text())
    check_accessible(page)
    pdf = download(page, "#pdf")
    assert "Ana" in pdf.text(0) and "Tom" not in pdf.text(0)
    assert "Tom" in pdf.text(1) and "Wen" in pdf.text(1)
    assert not re.search("(?i)large|support|albinism", pdf.text() + page.url)
    assert not re.search("albinism|BIG|visuals", page.evaluate("written.join()"))
    page.reload()
    expect(names_box(page)).to_have_value(kept)
    page.get_by_role("button", name="New", exact=True).click()
    expect(box).to_have_value(kept)
    expect(page.locator("[name=cards]")).to_have_value("3")
