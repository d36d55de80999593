"""Phone cards."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.game.referee import ways_to_win
from tests.site.caller.calling import double_tap, fill, pick, press
from tests.site.conftest import check_accessible


def mark_top_row(page):
    for column in range(1, 6):
        page.get_by_role("button", name=f"row 1, column {column}").click()
    expect(page.locator("#bingo")).to_contain_text("Bingo!")


def expect_marks(page, count):
    expect(page.locator("button.mark")).not_to_have_count(0)
    expect(page.get_by_role("button", pressed=True)).to_have_count(count)


def test_a_bingo_is_noticed_and_marks_are_kept(visit, site):
    batch = site.json("packs/trees/batch.json")
    page = visit("packs/trees/play.html", viewport={"width": 320, "height": 640})
    fill(page, "Your card number", "7, 9")
    press(page, "Open my card")
    clear = page.get_by_role("button", name="Clear my marks")
    expect(clear).to_be_in_viewport(ratio=1)
    card = page.get_by_role("group", name="Card 9")
    for item in sorted(ways_to_win(batch["cards"][8]["cells"], "line")[-1]):
        expect(page.locator("#bingo")).to_be_empty()
        card.get_by_role("button", name=f"{batch['items'][item]['text']}, row").last.click()
    expect(page.locator("#bingo")).to_have_text("Bingo! Card 9")
    expect(page.locator(".confetti")).to_have_count(1)
    page.reload()
    expect_marks(page, 4)
    expect(page.locator("#bingo")).to_have_text("Bingo! Card 9")
    page.emulate_media(reduced_motion="reduce")
    check_accessible(page)
    clear.click()
    expect_marks(page, 0)
    press(page, "Bring them back")
    expect_marks(page, 4)
    pick(page, "One line", "Blackout")
    expect(page.locator("#bingo")).to_be_empty()
    expect(page.locator("#goal")).to_contain_text("Cover every square.")


def test_each_game_keeps_its_own_marks_whatever_is_reopened(visit, site):
    def scan(game):
        tab = page.context.new_page()
        tab.goto(f"{site.url}packs/hall/play.html#stages=line,blackout&game={game}")
        return tab

    page = visit("packs/hall/play.html#game=AAAAA")
    fill(page, "Your card number", "Nr. 5")
    press(page, "Open my card")
    mark_top_row(page)
    expect(scan("AAAAA").locator("#bingo")).to_have_text("Bingo! Card 5")

    second = scan("CCCCC")
    expect_marks(second, 0)
    second.get_by_role("button", name="row 2, column 1").click()
    press(second, "Next prize")
    page.reload()
    expect_marks(page, 5)
    page.get_by_role("button", name="row 4, column 4").click()
    again = scan("CCCCC")
    expect_marks(again, 1)
    expect(again.locator("#goal")).to_contain_text("Cover every square.")

    # Marks that were cleared by mistake can be had back even after the next tap.
    press(page, "Clear my marks")
    page.get_by_role("button", name="row 5, column 5").click()
    page.get_by_text("Marks from earlier games").click()
    page.get_by_role("button", name=": 6 marks").click()
    expect_marks(page, 6)
    expect_marks(second, 1)


def test_a_double_tap_acts_once_and_no_button_moves(visit):
    link = "packs/hall/play.html#card=1&stages=line,two-lines,blackout"
    page = visit(link, viewport={"width": 375, "height": 812}, has_touch=True)
    double_tap(page, page.get_by_role("button", name="row 2, column 2"))
    expect_marks(page, 1)
    places = [page.locator(name).bounding_box() for name in ("#clear", "#next-prize")]
    mark_top_row(page)
    double_tap(page, page.locator("#next-prize"))
    expect(page.locator("#goal [aria-current=true]")).to_have_text("Two lines")
    assert [page.locator(name).bounding_box() for name in ("#clear", "#next-prize")] == places
    page.locator("#next-prize").dblclick()
    assert page.locator("#clear").bounding_box() == places[0]
    expect_marks(page, 6)


def test_marks_outlive_full_storage_and_only_long_unused_ones_are_dropped(visit):
    page = visit("packs/hall/play.html#card=1")
    mark_top_row(page)
    for days, count in ((370, 5), (800, 0)):
        page.clock.set_fixed_time(datetime.now() + timedelta(days=days))
        page.reload()
        expect_marks(page, count)
    page.evaluate("""() => {
        for (let size = 2 ** 23, n = 0; size >= 1; n++)
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
    }""")
    mark_top_row(page)
    page.reload()
    expect_marks(page, 5)


def test_the_callers_link_follows_the_cards_and_changes_for_each_game(visit):
    page = visit("packs/trees/call.html")
    link, code = page.locator("#invitation a"), page.locator("#invitation path")
    before = code.get_attribute("d")
    fill(page, "Seed on the cards", "2026-autumn")
    first = link.get_attribute("href")
    assert first.startswith("play.html#seed=2026-autumn&stages=line&game=")
    assert code.get_attribute("d") != before
    page.reload()
    fill(page, "Seed on the cards", "2026-autumn")
    press(page, "Start calling")
    page.locator("#next").wait_for()
    press(page, "Join on a phone")
    expect(page.locator("#late a")).to_have_attribute("href", first)
    press(page, "Close")
    press(page, "New game")
    expect(link).to_have_attribute("href", first)
    press(page, "Back to the game")
    press(page, "Next call")
    press(page, "New game")
    expect(link).not_to_have_attribute("href", first)
