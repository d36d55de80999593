"""Next week's visit: what a new list leaves behind, and what stays."""

import pytest
from playwright.sync_api import expect

from tests.packs_for_tests import TREES
from tests.site.maker.test_files import open_files, photo
from tests.site.maker.test_maker import code_shown, paste
from tests.site.maker.test_my_packs import expect_words, show_packs
from tests.site.maker.test_versions import code_now, give_prize
from tests.site.test_pdf import download

WEEK_1, WEEK_2 = TREES[:12], TREES[12:24]


def title(page):
    return page.get_by_label("Title", exact=True)


@pytest.mark.parametrize("way", ["pasted", "typed", "opened"])
def test_next_weeks_pdf_has_the_class_and_nothing_of_last_week(visit, tmp_path, way):
    page = visit("make/", viewport={"width": 375, "height": 700})
    paste(page, WEEK_1)
    title(page).fill("Harvest")
    page.get_by_label("Subtitle").fill("Monday")
    give_prize(page)
    open_files(page, photo(tmp_path / "barn.jpg"))
    expect(page.locator("#picture-list li")).to_have_count(1)
    page.get_by_role("radio", name="A4").check()
    page.locator("#handout summary").click()
    page.get_by_label("A name on each card").fill("Ida\nOmar\nWen")
    page.get_by_label("Only these cards").fill("2")
    download(page, "#pdf")
    code = code_shown(page)

    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("#variety")).to_contain_text("3 cards")
    tab.get_by_label("Subtitle").fill("Friday")
    if way == "pasted":
        tab.reload()
    if way == "opened":
        (tmp_path / "trees.txt").write_text("\n".join(WEEK_2))
        open_files(tab, tmp_path / "trees.txt")
    elif way == "typed":
        tab.get_by_label("Your words").clear()
        tab.keyboard.type("\n".join(WEEK_2))
    else:
        paste(tab, WEEK_2)
    expect_words(tab, WEEK_2)
    expect(tab.locator("#picture-list li")).to_have_count(0)
    back = tab.get_by_role("button", name="Bring that back", include_hidden=True)
    back.dispatch_event("click")
    expect_words(tab, WEEK_1)
    expect(tab.get_by_label("Subtitle")).to_have_value("Monday")
    assert code_now(tab) == code

    expect(show_packs(tab)).to_have_count(2)
    show_packs(tab).get_by_role("button", name=WEEK_2[0]).click()
    tab.reload()
    pdf = download(tab, "#pdf")
    assert all(text in pdf.text() for text in ("Friday", "Ida", "Wen", "Card 3", "host kit"))
    assert not any(text in pdf.text() for text in ("Harvest", "Monday", "A ham", "barn"))
    assert sorted(pdf.size()) == pytest.approx([595, 842], abs=1)
    expect(title(page)).to_have_value("Harvest")


def test_a_list_that_repeats_half_of_last_weeks_starts_clean(visit, tmp_path):
    page = visit("make/")
    (tmp_path / "a.txt").write_text("\n".join([*WEEK_1[:11], "chêne"]), encoding="cp1252")
    open_files(page, tmp_path / "a.txt")
    expect(page.locator("#file-problem")).to_contain_text("not UTF-8")
    title(page).fill("Harvest")
    download(page, "#pdf")
    paste(page, WEEK_1[:6] + WEEK_2[:6])
    expect(title(page)).to_have_value("")
    expect(page.locator("#file-problem")).to_be_hidden()


def test_a_pack_that_was_never_downloaded_gets_its_title_back(visit, site):
    page = visit("make/")
    paste(page, WEEK_1)
    title(page).fill("Week 1")
    page.reload()
    title(page).fill("Week 2")
    paste(page, WEEK_2)
    page.goto(f"{site.url}packs/trees/")
    page.go_back()
    expect_words(page, WEEK_2)
    expect(show_packs(page).locator("strong")).to_have_text(["Week 2", "Week 1"])


def test_a_list_that_is_cut_and_pasted_back_is_the_same_pack(visit):
    page = visit("make/#from=trees")
    code = code_shown(page)
    words = page.get_by_label("Your words").input_value()
    for text in ("", words):
        page.get_by_label("Your words").fill(text)
    expect(title(page)).to_have_value("Trees")
    expect(show_packs(page)).to_have_count(1)
    assert code_now(page) == code
