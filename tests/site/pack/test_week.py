"""The whole week and its worksheets, on a pack's page and in the maker."""

from playwright.sync_api import expect

from tests.commands import run_cardpress
from tests.packs_for_tests import TREES
from tests.printing.bundle.test_bundle import WEEK, sections, text_of
from tests.printing.pdfs import Pdf
from tests.printing.worksheets.test_word_search import grid_on
from tests.site.pack.test_decks import download, tile


def test_the_maker_gives_the_week_that_was_ticked_and_opens_it_again(visit, tmp_path):
    page = visit("make/")
    page.get_by_label("Your words").fill("\n".join(TREES[:12]))
    week = tile(page, "bundle")
    page.get_by_label("Class size").fill("26")
    expect(week).to_contain_text("For a class of 26")
    week.get_by_text("Change how it prints").click()
    expect(week.get_by_label("Find the match")).not_to_be_checked()
    week.get_by_label("Memory pairs").uncheck()
    expect(week.locator(".deck-groups")).not_to_contain_text("Memory pairs")
    pdf = download(page, "bundle")
    assert len(pdf.data) < 3e6
    parts = sections(pdf)
    assert list(parts)[1:8] == [name for name in WEEK if name != "Memory pairs"]
    assert "Card 26" in text_of(pdf, parts["Bingo"]) and "26 copies" in pdf.text(0)

    (tmp_path / "week.pdf").write_bytes(pdf.data)
    page = visit("make/")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(tmp_path / "week.pdf")
    expect(page.get_by_label("Your words")).to_have_value("\n".join(TREES[:12]))


def test_a_pack_for_adults_is_offered_no_schoolwork(visit):
    tiles = visit("packs/odd/").locator("[data-deck]").all()
    offered = {one.get_attribute("data-deck") for one in tiles}
    assert "word-search" in offered and not offered & {"bundle", "practice", "word-mat"}


def test_every_engine_makes_the_week_with_the_commands_puzzles(engine, site, tmp_path):
    options = ("--as", "word-search", "--no-host", "-o", tmp_path / "own.pdf")
    run_cardpress("print", "trees", *options, cwd=site.project)
    engine.open(f"{site.url}packs/trees/index.html")
    engine.run("() => document.querySelector('#decks').scrollIntoView()")
    engine.wait_for("() => document.querySelector('[data-deck=bundle] button:enabled small')")
    pdf = Pdf(engine.download("[data-deck=bundle] .actions button").data)
    parts, own = sections(pdf), Pdf(tmp_path / "own.pdf")
    assert set(WEEK) <= parts.keys()
    puzzles = [grid_on(pdf, page) for page in parts["Word search"]]
    assert puzzles == [grid_on(own, page) for page in range(len(own))]
