"""A site's pack with rounds."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from cardpress.printing.sheets import layout
from tests.commands import run_cardpress
from tests.printing.evening.test_evening import BALLS, cards_by_slot
from tests.printing.pdfs import Pdf
from tests.site.conftest import Server, Site, check_accessible
from tests.site.pack.test_pack_page import downloaded


@pytest.fixture(scope="module")
def gala(tmp_path_factory):
    """A site with one pack of three rounds."""
    project = tmp_path_factory.mktemp("gala")
    (project / "gala.yaml").write_text(f"cards: 4\ndownloads: main\n{BALLS}", encoding="utf-8")
    run_cardpress("build", "gala.yaml", "--out", "public/bingo", cwd=project, own_process=True)
    server = Server(project / "public")
    yield Site(project, f"{server.url}bingo/")
    server.close()


def test_a_pack_with_rounds_offers_books_a_program_and_a_kit(gala):
    out = gala.folder
    (pack,) = gala.json("catalog.json")["packs"]
    page = (out / "packs/gala/index.html").read_text(encoding="utf-8")
    files = [file for file in pack["files"] if file["paper"] == "a4"]
    assert [file["kind"] for file in files] == ["cards", "program", "host"]
    for file in files:
        pdf = Pdf(out / file["path"])
        assert file["path"] in page and len(pdf) == file["pages"] and "big hamper" in pdf.text()
    assert files[0]["pages"] == 6
    for words in ("Download 4 books", "&lt;b&gt;round", "Prize: A mug", "Two lines", "Round 3"):
        assert words in page
    assert (out / "packs/gala/cards.html").read_text(encoding="utf-8").count("<table>") == 12


def test_the_device_makes_stacks_with_the_program_and_the_kit(engine, gala):
    engine.open(f"{gala.url}packs/gala/cards.html")
    engine.wait_for("() => document.querySelector('#paper .kit')")
    for choice in ("[name=paper][value=letter]", "[name=collate][value=round]"):
        engine.click(choice)
    pdf = Pdf(engine.download("#pdf").data)
    seed = engine.run("() => document.querySelector('#event code').textContent")
    rounds = gala.deal("gala.yaml", "--seed", seed)["rounds"]
    left, right = cards_by_slot(pdf, layout("letter", 2), rounds, 6)
    assert left == [(card, number) for number in (1, 2, 3) for card in (1, 2)]
    assert right == [(card + 2, number) for card, number in left]
    assert "big hamper" in pdf.text(6) and "Make a stack for each round" in pdf.text(7)


def test_shuffling_gives_a_whole_new_evening(visit, gala):
    page = visit("packs/gala/", gala.url)
    with page.expect_download() as saving:
        page.click("#shuffle")
    pdf = Pdf(saving.value.path())
    seed = page.locator(".pdf-status code").inner_text()
    rounds = gala.deal("gala.yaml", "--seed", seed)["rounds"]
    assert all(one["code"] in pdf.text(index) for index, one in enumerate(rounds))
    assert "Make the books" in pdf.text(7)
    expect(page.locator("#event code")).to_have_text(seed)


def test_each_event_with_prizes_has_cards_of_its_own(visit, gala):
    page = visit("packs/gala/", gala.url)
    shown = page.locator("#event code")
    seed = shown.inner_text()
    assert visit("packs/gala/", gala.url).locator("#event code").inner_text() != seed
    expect(page.locator("a[download]")).to_have_count(0)
    first = gala.deal("gala.yaml", "--seed", seed)["rounds"][0]
    for name in ("Download 4 books", "Host kit PDF"):
        page.reload()
        assert first["code"] in downloaded(page, name).text()
    check_accessible(page)
    for name, tool in (("Open the caller", "call"), ("Play on a phone", "play")):
        link = page.get_by_role("link", name=name)
        expect(link).to_have_attribute("href", f"{tool}.html#seed={seed}")

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator("#event code")).to_have_text(seed)
    other_tab.get_by_role("button", name="Start another event").click()
    expect(other_tab.locator("#event code")).not_to_have_text(seed)
    other_tab.get_by_role("button", name="Go back to an event").click()
    expect(other_tab.get_by_label("Seed, as printed")).to_have_value(seed)

    page.get_by_role("link", name="make the PDF here").click()
    table = page.locator("table").first
    expect(table.locator("caption")).to_contain_text(f"Card 1 · {seed} · {first['code']}")
    top_row = [first["items"][index]["text"] for index in first["cards"][0]["cells"][0]]
    assert table.locator("td").all_text_contents()[:5] == top_row


def test_a_later_day_asks_which_event_the_cards_are_for(visit, gala):
    page = visit("packs/gala/", gala.url)
    seed = page.locator("#event code").inner_text()
    page.clock.set_fixed_time(datetime.now() + timedelta(days=7))
    page.reload()
    page.get_by_role("button", name="Download 4 books").click()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("dialog").get_by_role("button", name="Start another event").click()
    new = page.locator("#event code").inner_text()
    text = Pdf(download.value.path()).text()
    assert new in text and seed not in text
