"""Entries with one answer and two questions, from the command to a site and the maker."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.conftest import Server, run_cardpress
from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf
from tests.site.conftest import Site
from tests.site.maker.test_files import open_files
from tests.site.maker.test_maker import code_shown, paste, save_pack
from tests.site.pack.test_decks import download, tile

FACTS = [(12, "2 × 6"), (12, "3 × 4"), *((n * 7, f"{n} × 7") for n in range(2, 14))]
ENTRIES = [f"{{text: {answer}, clue: {question}}}" for answer, question in FACTS]
PICTURED = "{text: 14, picture: two weeks.png}"
WARNING = '"12" is also the answer on line'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In place of the shared site."""
    project = tmp_path_factory.mktemp("repeated-answers")
    packs, keys = project / "content/packs", "downloads: main\ncredit: Ours\n"
    write_pack(packs / "facts.yaml", [*ENTRIES, PICTURED], f"{keys}cards: 4\ngames: 1")
    write_pack(packs / "drill.yaml", ENTRIES, f"{keys}as: flashcards")
    Image.new("RGB", (40, 40), "lime").save(packs / "two weeks.png")
    (project / "content/site.yaml").write_text("seed: 2027-spring\nurl: https://example.org/")
    said = run_cardpress("build", "--out", "public/bingo", cwd=project).stderr
    assert f"facts.yaml:8: warning: {WARNING} 7" in said and "drill.yaml" not in said
    server = Server(project / "public")
    yield Site(project, f"{server.url}bingo/")
    server.close()


def has_the_picture(pdf):
    pages = (pdf.image(number).convert("RGB") for number in range(len(pdf)))
    colors = (color for page in pages for _, color in page.getcolors(10**6))
    return any(green > 250 and red + blue < 10 for red, green, blue in colors)


def test_flashcards_keep_each_question_and_drop_only_a_true_repeat(cardpress, tmp_path):
    rows = [f"{question},{answer}" for answer, question in [*FACTS, FACTS[1]]]
    (tmp_path / "a.csv").write_text("\n".join(["Question,Answer", *rows]), encoding="utf-8")
    result = cardpress("deal", "a.csv", "--as", "flashcards")
    deck = json.loads(result.stdout)
    items = [deck["items"][card["item"]] for card in deck["cards"]]
    assert [(int(item["text"]), item["call"]) for item in items] == FACTS
    [warning] = [line for line in result.stderr.splitlines() if "warning" in line]
    assert 'a.csv:16: warning: "12" is already on line 3' in warning


@pytest.mark.parametrize("game", ["bingo", "pairs", "loop", "match"])
def test_other_games_deal_as_if_only_the_first_were_there(cardpress, tmp_path, game):
    def dealt(entries):
        write_pack(tmp_path / "a.yaml", entries, "as: flashcards\ngames: 1\ncards: 4")
        return cardpress("deal", "a.yaml", "--as", game)

    both, first = dealt(ENTRIES), dealt([ENTRIES[0], *ENTRIES[2:]])
    assert both.stdout == first.stdout
    assert f"a.yaml:7: warning: {WARNING} 6" in both.stderr and WARNING not in first.stderr


def test_a_photo_after_a_repeated_answer_gets_no_back_from_its_number(cardpress, tmp_path):
    Image.new("RGB", (40, 40), "lime").save(tmp_path / "IMG_7.png")
    write_pack(tmp_path / "a.yaml", [*ENTRIES[:2], "picture: IMG_7.png"], "as: flashcards")
    cardpress("print", "a.yaml")
    text = Pdf(tmp_path / "a-flashcards.pdf").text()
    assert "3 × 4" in text and "#2" not in text


def test_a_bingo_kit_carries_the_entries_that_only_flashcards_use(cardpress, site, tmp_path):
    cardpress("print", site.project / "content/packs/facts.yaml", "--seed", "2027-spring")
    carried = cardpress("deal", "facts-host.pdf", "--as", "flashcards")
    assert json.loads(carried.stdout) == site.deal("facts", "--as", "flashcards")


def test_a_bingo_packs_page_and_its_copy_in_the_maker_give_every_flashcard(visit, site):
    deck = site.deal("facts", "--as", "flashcards")
    assert (len(site.json("packs/facts/batch.json")["items"]), len(deck["cards"])) == (13, 15)
    page = visit("packs/facts/")
    on_the_page = download(page, "flashcards")
    page.locator("a[href*='make/'][href*='facts']").first.click()
    for pdf in (on_the_page, download(page, "flashcards")):
        assert "3 × 4" in pdf.text() and deck["code"] in pdf.text() and has_the_picture(pdf)


def test_a_flashcard_packs_page_has_every_entry_and_a_loop_without_them(visit, site):
    assert site.json("packs/drill/batch.json") == site.deal("drill")
    page = visit("packs/drill/")
    expect(page.locator(".entries li")).to_have_count(len(FACTS))
    text = download(page, "loop").text()
    assert site.deal("drill", "--as", "loop")["code"] in text
    assert "2 × 6" in text and "3 × 4" not in text


def test_the_maker_keeps_the_second_entry_wherever_the_list_goes(visit, site, tmp_path):
    lines = [f"{answer} | {question}" for answer, question in FACTS]
    page = visit("make/")
    paste(page, lines)
    expect(page.locator("#warnings")).to_contain_text(f"{WARNING} 1. Flashcards keep both")
    expect(page.locator("#count")).to_contain_text("13 ")
    saved = save_pack(page, tmp_path)
    assert site.deal(saved)["code"] == code_shown(page)
    deck = site.deal(saved, "--as", "flashcards")
    assert len(deck["cards"]) == len(FACTS)
    assert deck["code"] in download(page, "flashcards").text()
    link = page.locator("#open-caller").get_attribute("href").removeprefix("call.html")
    with page.expect_download() as started:
        page.locator("#pdf").click()
    started.value.save_as(tmp_path / "bingo.pdf")
    page.reload()
    from_pdf = visit("make/")
    open_files(from_pdf, tmp_path / "bingo.pdf")
    for one in (page, from_pdf, visit(f"make/{link}")):
        expect(one.get_by_label("Your words")).to_have_value("\n".join(lines))
        expect(tile(one, "flashcards")).to_contain_text(f"{len(FACTS)} cards")


def test_a_correction_after_a_repeated_answer_keeps_the_cards(visit, tmp_path):
    lines = ["oak | It has acorns.", "oak | It is hard.", "sycmaore", *TREES[:12]]
    page = visit("make/")
    paste(page, lines)
    code = code_shown(page)
    save_pack(page, tmp_path)
    paste(page, [line.replace("sycmaore", "sycamore") for line in lines])
    assert "text: sycamore\n    was: sycmaore" in save_pack(page, tmp_path).read_text()
    assert code_shown(page) == code
