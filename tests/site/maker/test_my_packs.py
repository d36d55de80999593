"""The maker keeps what people make, and says when it cannot."""

import pytest
from playwright.sync_api import expect

from tests.packs_for_tests import TREES
from tests.site.conftest import check_accessible
from tests.site.maker.test_maker import code_shown, paste, save_pack

MINE = ["my", "own", "half-made", "list"]


def expect_words(page, lines):
    expect(page.get_by_label("Your words")).to_have_value("\n".join(lines))


def show_packs(page):
    if page.locator("#packs").is_hidden():
        page.get_by_role("button", name="My packs").click()
    return page.locator("#pack-list li")


def test_library_packs_never_erase_a_list_and_are_not_kept_twice(visit, site):
    page = visit("make/")
    paste(page, MINE)
    for name in ("trees", "hall", "trees"):
        page.goto(f"{site.url}packs/{name}/")
        page.goto(f"{site.url}make/#from={name}")
        code_shown(page)
    expect(show_packs(page)).to_have_count(3)
    page.get_by_role("button", name="my, own, half-made").click()
    page.reload()
    expect_words(page, MINE)


def test_new_duplicate_delete_and_undo(visit):
    page = visit("make/", viewport={"width": 375, "height": 700})
    paste(page, MINE)
    packs = show_packs(page)
    page.get_by_label("This pack’s name").fill("Week 1")
    packs.get_by_role("button", name="Duplicate").click()
    paste(page, [*MINE, "more"])
    expect(packs.locator("strong")).to_have_text(["Week 1 (copy)", "Week 1"])
    packs.first.get_by_role("button", name="Delete").click()
    expect(packs).to_have_count(1)
    expect_words(page, [])
    check_accessible(page)
    page.get_by_role("button", name="Undo").click()
    expect_words(page, [*MINE, "more"])
    page.get_by_role("button", name="New", exact=True).click()
    page.reload()
    expect_words(page, [])
    show_packs(page).last.get_by_role("button", name="Delete").click()
    page.reload()
    show_packs(page)
    page.get_by_text("Deleted (1)").click()
    page.get_by_role("button", name="Restore").click()
    expect_words(page, MINE)


def test_a_list_typed_over_a_library_pack_starts_clean(visit, tmp_path):
    page = visit("make/#from=odd")
    expect(page.locator("#carried")).to_contain_text("Credit")
    paste(page, [tree.upper() for tree in TREES])
    expect(page.locator("#carried")).to_be_hidden()
    text = save_pack(page, tmp_path).read_text(encoding="utf-8")
    assert "ALDER" in text and not any(key in text for key in ("credit", "description", "ages"))
    page.get_by_role("button", name="Bring that back").click()
    expect(page.locator("#carried")).to_contain_text("Credit")


def test_two_tabs_follow_edits_and_keep_both_lists(visit):
    first = visit("make/")
    paste(first, MINE)
    second = first.context.new_page()
    second.goto(first.url)
    expect_words(second, MINE)
    paste(second, [*MINE, "more"])
    expect_words(first, [*MINE, "more"])
    paste(second, TREES)
    expect(show_packs(first)).to_have_count(2)
    paste(first, [*MINE, "again"])
    for page in (first, second):
        page.reload()
    expect_words(first, [*MINE, "again"])
    expect_words(second, TREES)


BREAK_STORAGE = {
    "is off": """for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new DOMException() } })""",
    "is full": """for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 } }""",
}


@pytest.mark.parametrize("said", BREAK_STORAGE)
def test_without_storage_it_says_so_and_still_works(visit, said):
    page = visit("make/")
    page.add_init_script(BREAK_STORAGE[said])
    page.reload()
    paste(page, TREES)
    expect(page.locator("#storage-problem")).to_contain_text(said)
    expect(page.locator("#pdf")).to_be_enabled()
    page.get_by_role("button", name="New", exact=True).click()
    show_packs(page).get_by_role("button", name="alder").click()
    expect_words(page, TREES)


@pytest.mark.parametrize("lines", [["cat", "dog"], ["cat; dog; hen; pig; cow"]])
def test_a_short_list_that_is_typed_over_is_kept_but_not_a_corrected_word(visit, lines):
    page = visit("make/")
    for typed in (["teh"], ["the"], ["c"], ["ca", "t"], ["cat"], lines):
        paste(page, typed)
        expect(page.locator("#notice")).to_be_hidden()
    paste(page, ["x"])
    page.get_by_role("button", name="Bring that back").click()
    expect_words(page, lines)


def test_a_new_pack_keeps_the_ink_and_the_notice_leaves(visit):
    page = visit("make/")
    paste(page, ["hen | It lays eggs.", "cow | It moos."])
    page.get_by_label("Ink saver").check()
    page.clock.install()
    page.get_by_role("button", name="New", exact=True).click()
    expect(page.get_by_label("Ink saver")).to_be_checked()
    expect(page.locator("#notice")).to_contain_text("“hen, cow” is safe")
    page.clock.fast_forward(20_000)
    expect(page.locator("#notice")).to_be_hidden()


def test_typing_while_a_library_pack_loads_leaves_the_last_pack_alone(visit, site):
    page = visit("make/")
    paste(page, MINE)
    page.goto(f"{site.url}packs/trees/")
    held = []
    page.route("**/trees/*.json", lambda route: held.append(route))
    with page.expect_request("**/trees/*.json"):
        page.goto(f"{site.url}make/#from=trees")
    page.locator("[name=words]").click(force=True)
    page.keyboard.type("stray")
    held[0].continue_()
    page.unroute("**/trees/*.json")
    code_shown(page)
    page.get_by_role("button", name="Bring that back").click()
    expect_words(page, MINE)
