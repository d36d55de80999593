"""Whole games, played in the browser and judged by the referee."""

import re

import pytest
from playwright.sync_api import expect

from tests.game.referee import play, ways_to_win
from tests.site.caller.calling import call, check, fill, pick, press, refusal, start
from tests.site.conftest import check_accessible

PHONE = {"width": 320, "height": 640}


def test_planned_games_have_one_winner_and_another_each_time(visit, site):
    batch = site.deal("trees", "--cards", 18)
    numbers = [1, 2, 3, 4, 5, 9, 17, 18]
    page = visit("packs/trees/call.html")
    winners = set()
    for _ in numbers:
        start(page, "1-5, 9 and 17 to 18")
        wins = play(batch, {"pattern": "line", "calls": call(page, batch, 30)})
        in_play = [wins[number - 1] for number in numbers]
        assert in_play.count(min(in_play)) == 1
        winners.add(in_play.index(min(in_play)))
        press(page, "New game")
    assert len(winners) == len(numbers)


def test_a_kit_game_is_played_checked_and_survives_a_reload(visit, site):
    batch = site.json("packs/trees/batch.json")
    game = batch["games"][2]
    first = min(game["wins"])
    winner = game["wins"].index(first) + 1
    page = visit("packs/trees/call.html", viewport=PHONE)
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Game number", 3)
    start(page, answer="Yes, the same")
    assert call(page, batch, first) == game["calls"][:first]

    last = batch["items"][game["calls"][first - 1]]["text"]
    expect(page.locator("#answer")).to_be_empty()
    expect(page.locator("#board .called")).to_have_count(first - 1)
    page.keyboard.press("a")
    page.reload()
    expect(page.locator("#answer")).to_have_text(last)
    expect(page.locator("#board .called")).to_have_count(first)
    expect(page.locator("#recent li").first).to_have_text(
        batch["items"][game["calls"][first - 2]]["text"]
    )
    check_accessible(page)

    expect(check(page, winner)).to_contain_text(f"Bingo! Card {winner} won on call {first}.")
    cells = [item for row in batch["cards"][winner - 1]["cells"] for item in row]
    expect(page.locator(".mark.marked")).to_have_count(len(set(cells) & set(game["calls"][:first])))
    expect(page.locator(".mark.winning")).to_have_count(5)
    check_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("#winners")).to_have_text(f"One line: card {winner}")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#winners")).to_be_empty()
    expect(check(page, winner)).to_contain_text("still needs")
    page.keyboard.press("Escape")
    press(page, "New game")
    expect(page.get_by_label("Game number")).to_have_value("4")


def test_a_late_check_shows_the_line_that_won(visit, site):
    batch, page = site.json("packs/hall/batch.json"), visit("packs/hall/call.html")
    start(page, mode="Random draw")
    calls = call(page, batch, 75)
    wins = play(batch, {"pattern": "line", "calls": calls})
    for number in (1, 2, 3):
        outcome = "won" if number == 1 else "completed the pattern"
        expect(check(page, number)).to_contain_text(f"{outcome} on call {wins[number - 1]}.")
        shown = {int(text) - 1 for text in page.locator(".verdict-items li").all_text_contents()}
        assert shown in ways_to_win(batch["cards"][number - 1]["cells"], "line")
        assert shown <= set(calls[: wins[number - 1]])


def test_a_random_draw_comes_from_the_secure_source(visit, site):
    batch, page = site.json("packs/hall/batch.json"), visit("packs/hall/call.html")
    start(page, mode="Random draw")
    assert call(page, batch, 10) != list(range(10))
    page.evaluate("() => { crypto.getRandomValues = (array) => array }")
    press(page, "New game")
    start(page, answer="Start the new game")
    assert call(page, batch, 10) == list(range(10))


def test_a_length_in_minutes_counts_only_the_columns_that_are_called(visit, site):
    batch, page = site.json("packs/hall/batch.json"), visit("packs/hall/call.html")
    pick(page, "One line", "Four corners")
    fill(page, "Length", "Exact, in minutes")
    page.get_by_label("Skip the columns").check()
    fill(page, "How many", 60)
    expect(refusal(page)).to_contain_text(re.compile(r"can do [\d.]+ to [\d.]+ minutes"))
    fill(page, "How many", 2)
    length = int(re.search(r"call (\d+)", page.locator("#length-note").text_content())[1])
    start(page)
    calls = call(page, batch, length)
    expect(page.locator("#turn")).to_have_text(f"Call {length} of 30")
    assert {batch["items"][item]["call"][0] for item in calls} == {"B", "O"}
    rest = sorted(set(range(75)) - set(calls))
    wins = play(batch, {"pattern": "four-corners", "calls": calls + rest})
    assert min(wins) == length and wins.count(length) == 1

    # A pattern that needs the other columns brings them back, and keeps one winner.
    pick(page, "Change pattern", "Frame")
    expect(page.locator("#turn")).to_have_text(f"Call {length} of 75")
    calls += call(page, batch, 75 - length)
    wins = play(batch, {"pattern": "frame", "calls": calls})
    assert len(set(calls)) == 75 and wins.count(min(wins)) == 1
    expect(check(page, 1)).to_contain_text(f"won on call {wins[0]}.")


def test_a_drawn_pattern_is_judged_and_reaches_the_phones(visit, site):
    batch, page = site.json("packs/hall/batch.json"), visit("packs/hall/call.html")
    press(page, "One line")
    page.get_by_text("Draw your own").click()
    press(page, "Row 3, column 3")
    expect(page.get_by_role("button", name="Use this pattern")).to_be_disabled()
    press(page, "Row 1, column 2")
    press(page, "Row 5, column 4")
    check_accessible(page)
    press(page, "Use this pattern")
    start(page, mode="Random draw")
    calls, cells = call(page, batch, 75), batch["cards"][0]["cells"]
    wins_on = 1 + max(calls.index(cells[0][1]), calls.index(cells[4][3]))
    expect(check(page, 1)).to_contain_text(f"won on call {wins_on}.")
    page.keyboard.press("Escape")
    press(page, "Join on a phone")
    expect(page.locator("#late").get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    phone = visit(f"packs/hall/{page.locator('#late a').get_attribute('href')}&card=1")
    for square in ("row 1, column 2", "row 5, column 4"):
        phone.get_by_role("button", name=square).click()
    expect(phone.locator("#bingo")).to_have_text("Bingo! Card 1")


def test_timed_calls_are_spoken_and_resume_with_a_full_wait(visit):
    page = visit("packs/trees/call.html")
    page.clock.install()
    page.evaluate(
        "() => { window.said = []; speechSynthesis.speak = (u) => said.push([u.lang, u.text]) }"
    )
    start(page)
    page.keyboard.press("s")
    page.keyboard.press("t")
    page.clock.run_for(21_000)
    page.keyboard.press("t")
    page.clock.run_for(60_000)
    page.keyboard.press("t")
    expect(page.locator("#turn")).to_have_text("Call 3 of 30")
    page.clock.run_for(10_000)
    page.keyboard.press("t")
    said = page.evaluate("said")
    assert len(said) == 4 and said[3][0] == "en-GB"
    assert said[3][1].startswith(page.locator("#call .said").text_content())
    page.keyboard.press("f")
    expect(page.locator(":fullscreen")).to_be_visible()


def test_a_hidden_word_is_nowhere_on_the_screen_until_it_is_shown(visit):
    page = visit("packs/odd/call.html")
    page.evaluate("() => { window.said = []; speechSynthesis.speak = (u) => said.push(u.text) }")
    start(page)
    press(page, "Hide the word")
    page.keyboard.press("Space")
    [word] = page.evaluate("said")
    assert word not in page.locator("#game-view").inner_text().splitlines()
    press(page, "Show answer")
    expect(page.locator("#call .said")).to_have_text(word)


def test_slips_of_the_hand_lose_nothing(visit):
    page = visit("packs/hall/call.html", viewport={"width": 375, "height": 667}, has_touch=True)
    fill(page, "Cards in play", "some")
    expect(refusal(page)).to_contain_text("Give card numbers")
    start(page, "1-9")
    expect(page.get_by_text("Give card numbers")).to_be_hidden()
    turn = page.locator("#turn")
    page.locator("#next").dblclick()
    expect(turn).to_have_text("Call 1 of 75")
    page.keyboard.press("Space")
    press(page, "Undo")
    page.keyboard.press("Space")
    expect(turn).to_have_text("Call 2 of 75")

    press(page, "New game")
    page.get_by_label("Cards in play").first.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("End the game in progress?")
    page.keyboard.press("Enter")
    press(page, "Back to the game")
    expect(turn).to_have_text("Call 2 of 75")

    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator("#turn")).to_have_text("Call 2 of 75")
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    expect(second.locator("#turn")).to_have_text("Call 4 of 75")
    second.keyboard.press("Space")
    expect(turn).to_have_text("Call 5 of 75")


def test_the_screen_stays_awake_during_a_game_even_if_that_needs_a_tap(visit):
    page = visit("packs/hall/call.html")
    start(page)
    page.add_init_script("""
        window.held = 0;
        navigator.wakeLock.request = async () => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            return held++, { release: () => held-- };
        };""")
    page.reload()
    for name, held in (("Next call", 1), ("Next call", 1), ("New game", 0)):
        page.locator("#next").wait_for()
        press(page, name)
        assert page.evaluate("held") == held


@pytest.mark.parametrize("name", ["hall", "odd"])
def test_the_whole_game_fits_each_screen(visit, name):
    page = visit(f"packs/{name}/call.html")
    start(page)
    page.keyboard.press("Space")
    for width, height in ((375, 667), (667, 375), (1024, 768), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#board li:last-child", "#next", "#goal-pattern", "#turn", "#call > div"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
        counter, shown = (page.locator(part).bounding_box() for part in ("#turn", "#call > div"))
        assert counter["y"] + counter["height"] <= shown["y"] + 1
