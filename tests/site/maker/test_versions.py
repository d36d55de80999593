"""The maker keeps what was downloaded, and a code never stands for two sets of words."""

import io
import zipfile

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.packs_for_tests import write_pack
from tests.printing.pdfs import Pdf
from tests.site.caller.test_evening import hall
from tests.site.conftest import check_accessible
from tests.site.maker.test_files import open_files, photo
from tests.site.maker.test_maker import code_shown, paste, save_pack
from tests.site.maker.test_my_packs import expect_words, show_packs
from tests.site.pack.test_decks import tile

__all__ = ["hall"]

WEEK_1 = "cat their ship rain tree fish seperate recieve elefant milk sock moon".split()  # noqa: SIM905
WEEK_2 = [*"hat there shop ruin free dish".split(), *WEEK_1[6:]]  # noqa: SIM905


def start(visit, words=WEEK_1):
    page = visit("make/", viewport={"width": 375, "height": 700})
    paste(page, words)
    page.get_by_label("Grid").select_option("3x3")
    page.get_by_label("Number of cards").fill("2")
    return page


def code_now(page):
    """Enter brings the page up to date, and the share link is the last thing that it makes."""
    page.evaluate("""() => {
        document.querySelector("#open-phone").removeAttribute("href");
        document.querySelector("#maker").requestSubmit();
    }""")
    page.wait_for_selector("#open-phone[href]")
    return code_shown(page)


def save_pdf(page, button, path):
    with page.expect_download() as download:
        button.click()
    download.value.save_as(path)
    return path


def carried_files(path):
    with pikepdf.open(path) as pdf:
        attached = {name: one.get_file().read_bytes() for name, one in pdf.attachments.items()}
    if not attached:
        return {}
    assert list(attached) == ["cardpress-pack.zip"]
    with zipfile.ZipFile(io.BytesIO(attached["cardpress-pack.zip"])) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_what_counts_as_a_correction(js):
    corrected = """seperate>separate recieve>receive freind>friend tomorow>tomorrow monday>Monday
        manana>mañana icecream>ice_cream a_seperate_room>a_separate_room"""
    other_words = """cat>hat their>there house>horse desert>dessert hoping>hopping quiet>quite
        were>we're si>sí a>A brighten>frighten elephant>elephants hermanito>hermanita
        the_big_red_cat>the_big_red_hat 12345678>12355678 1.5>15 🐄>🐖
        おばあさんのいえです>おじいさんのいえです"""
    check = """(m, pairs) => pairs.filter(([old, text]) =>
        m.corrections({ keys: [old], texts: [old] }, [{ text }])).map((pair) => pair.join(">"))"""
    pairs = [one.replace("_", " ").split(">") for one in f"{corrected} {other_words}".split()]
    found = js("site/js/maker/state/spelling.js", check, pairs)
    assert [one.replace(" ", "_") for one in found] == corrected.split()


def test_each_week_has_its_own_code_and_stays_in_my_packs(visit, tmp_path):
    page = start(visit)
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    page.get_by_label("Title", exact=True).fill("Spelling")
    codes = []
    for words in (WEEK_1, WEEK_2, [word[::-1] for word in WEEK_1]):
        paste(page, words)
        codes.append(code_now(page))
        save_pack(page, tmp_path)
    assert len(set(codes)) == 3 and page.evaluate("window.asked")
    page.get_by_label("Ink saver").check()
    save_pack(page, tmp_path)
    page.reload()
    packs = show_packs(page)
    expect(packs).to_contain_text(codes[::-1])
    expect(packs.filter(has_text="Downloaded")).to_have_count(3)
    expect(page.locator("#deleted")).to_be_hidden()
    check_accessible(page)
    packs.get_by_role("button", name=codes[0]).click()
    expect_words(page, WEEK_1)
    assert code_now(page) == codes[0]


def test_corrections_in_a_row_do_not_add_up(visit, tmp_path):
    page = start(visit, ["stopping", "thinking", "standing", *WEEK_1[3:]])
    code = code_now(page)
    for start_of_list, kept in [
        (["stepping", "thinking", "standing"], True),
        (["steeping", "thinking", "standing"], False),
        (["stepping", "thanking", "standing"], True),
        (["stepping", "thanking", "stanzing"], False),
    ]:
        save_pack(page, tmp_path)
        show_packs(page).get_by_role("button", name=code).first.click()
        paste(page, [*start_of_list, *WEEK_1[3:]])
        assert (code_now(page) == code) == kept


def test_a_pack_from_a_file_is_kept_and_can_be_corrected(visit, site, tmp_path):
    pack = write_pack(tmp_path / "week.yaml", WEEK_1, "grid: 3x3")
    page = visit("make/")
    open_files(page, pack)
    code = site.deal(pack)["code"]
    expect(page.locator("#variety")).to_contain_text(code)
    paste(page, [word.replace("seperate", "separate") for word in WEEK_1])
    expect(page.locator("#advice")).to_contain_text("“seperate” is now “separate”")
    assert code_shown(page) == code
    paste(page, ["hat", *WEEK_1[1:]])
    expect(page.locator("#advice")).to_contain_text("These are new cards")
    show_packs(page).get_by_role("button", name="From a file").click()
    expect_words(page, WEEK_1)


def test_erasing_asks_first(visit):
    page = start(visit)
    show_packs(page).get_by_role("button", name="Delete").click()
    page.get_by_text("Deleted (1)").click()
    for answer, left in (("Keep", 1), ("Erase", 0)):
        page.get_by_role("button", name="Erase these for good").click()
        expect(page.get_by_role("dialog")).to_contain_text("cat, their, ship")
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(page.locator("#deleted-list li")).to_have_count(left)


def test_only_the_hosts_pdf_carries_the_pack(visit, tmp_path):
    page = start(visit)
    page.get_by_text("Names, blank cards").click()
    page.get_by_label("A name on each card").fill("Ida Brandt\nOmar")
    page.get_by_label("Blank squares").check()
    code = code_now(page)
    host = save_pdf(page, page.locator("#pdf"), tmp_path / "host.pdf")
    [text] = carried_files(host).values()
    assert text.splitlines()[0].endswith(b"--seed 2027-spring --blank") and b"Ida" not in text
    page.get_by_label("Print the host kit too").uncheck()
    cards = save_pdf(page, page.locator("#pdf"), tmp_path / "cards.pdf")
    assert carried_files(cards) == {}

    other = visit("make/")
    open_files(other, cards)
    expect(other.locator("#file-problem")).to_contain_text("the PDF with the host’s pages")
    open_files(other, host)
    expect(other.locator("#variety")).to_contain_text(code)
    expect(other.get_by_label("Blank squares")).to_be_checked()


def test_a_deck_is_kept_and_its_pdf_gives_the_same_deck(visit, tmp_path):
    """The list is too short for the chosen grid, so it has no bingo cards."""
    page = visit("make/")
    page.get_by_label("Grid").select_option("5x5")
    paste(page, [f"{word} | Clue {n}" for n, word in enumerate(WEEK_1)])
    tile(page, "loop").scroll_into_view_if_needed()
    expect(tile(page, "loop")).to_contain_text("12 cards")
    page.get_by_label("Class size").fill("9")
    expect(tile(page, "loop")).to_contain_text("9 cards")
    button = ".actions button"
    first = save_pdf(page, tile(page, "loop").locator(button), tmp_path / "first.pdf")
    [text] = carried_files(first).values()
    assert text.splitlines()[0].endswith(b"--as loop --cards 9")
    paste(page, WEEK_2)
    label = show_packs(page).filter(has_text="Downloaded").locator(".meta").inner_text()

    other = visit("make/")
    open_files(other, first)
    expect(tile(other, "loop")).to_contain_text("9 cards")
    other.get_by_label("Your words").fill(
        other.get_by_label("Your words").input_value().replace("recieve", "receive")
    )
    expect(other.locator("#advice")).to_contain_text("“recieve” is now “receive”")
    save_pdf(other, tile(other, "loop").locator(button), tmp_path / "second.pdf")
    expect(show_packs(other).first.locator(".meta")).to_contain_text(label[-5:])


def test_print_takes_the_makers_pdf(visit, cardpress, tmp_path):
    page = start(visit)
    open_files(page, photo(tmp_path / "barn.jpg"))
    expect(page.get_by_role("button", name="Edit barn")).to_be_visible()
    page.get_by_role("button", name="Reshuffle").click()
    code = code_now(page)
    host = save_pdf(page, page.locator("#pdf"), tmp_path / "maker.pdf")
    cardpress("print", host, "-o", tmp_path / "again.pdf")
    assert code in Pdf(tmp_path / "again.pdf").text(0)
    assert "barn.jpg" in carried_files(tmp_path / "again-host.pdf")


def test_the_maker_takes_prints_pdf(visit, cardpress, tmp_path):
    photo(tmp_path / "barn.jpg")
    pack = write_pack(tmp_path / "farm.yaml", [*WEEK_1, "{picture: barn.jpg}"], "grid: 3x3")
    options = ("--seed", "room 4", "--cards", 3, "--everyone-wins")
    cardpress("print", pack, *options, "-o", tmp_path / "cards.pdf")
    page = visit("make/")
    open_files(page, tmp_path / "cards-host.pdf")
    expect(page.locator("#picture-list img")).to_have_js_property("naturalWidth", 120)
    expect(page.locator("#variety")).to_contain_text("3 cards")
    assert code_now(page) in Pdf(tmp_path / "cards.pdf").text(0)


def seed_of(page):
    return page.locator("[name=seed]").input_value()


def give_prize(page):
    page.locator("#more-rules").evaluate("(details) => (details.open = true)")
    page.get_by_label("Prize", exact=True).fill("A ham")


def test_a_prize_brings_a_seed_of_its_own(visit):
    page = visit("make/#from=hall")
    code_shown(page)
    seeds = [seed_of(page)]
    give_prize(page)
    seeds.append(seed_of(page))
    page.reload()
    page.get_by_label("Prize", exact=True).fill("A goose")
    assert seed_of(page) == seeds[1]
    show_packs(page).get_by_role("button", name="Duplicate").click()
    seeds.append(seed_of(page))
    assert len(set(seeds)) == 3


@pytest.mark.parametrize("why", ["linked", "typed", "downloaded"])
def test_a_prize_leaves_a_seed_that_is_in_use(visit, tmp_path, why):
    page = visit("make/#from=hall" + "&seed=2027-spring" * (why == "linked"))
    code = code_shown(page)
    if why == "typed":
        page.get_by_text("More settings").click()
        page.get_by_label("Seed").fill("2027-spring")
    if why == "downloaded":
        save_pack(page, tmp_path)
    give_prize(page)
    assert code_now(page) == code


@pytest.mark.slow
def test_a_library_pack_with_a_prize_on_a_round_opens_with_a_seed_of_its_own(visit, hall):
    pages = [visit("make/#from=evening", base=hall.url) for _ in range(2)]
    assert code_shown(pages[0]) != code_shown(pages[1])
