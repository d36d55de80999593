"""An evening of rounds and a game of tickets, played to their ends against the referee."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import Server, run_cardpress
from tests.game.referee import ways_to_win
from tests.packs_for_tests import write_pack
from tests.printing.pdfs import Pdf
from tests.site.caller.calling import call, check, fill, press, start
from tests.site.conftest import Site, check_accessible

# Each round's stages, places and other keys.
ROUNDS = [
    (["line"], 1, "title: Warm-up, color: blue, prize: A mug"),
    (["four-corners"], 3, "color: green"),
    (["line", "two-lines", "blackout"], 1, "color: red"),
    (["x"], 1, "length: 30"),
    (["t"], 2, "prize: A hamper"),
    (["line", "frame"], 2, "prize: Two tickets, draw: planned"),
    (["l"], 1, "length: long"),
    (["two-lines"], 1, "title: After tea"),
    (["line"], 3, "length: 15"),
    (["line", "blackout"], 1, "title: The big one, prize: A bicycle"),
]
PLACES = ["First place", "Second place", "Third place"]


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hall")
    rounds = [f"  - {{stages: {stages}, places: {n}, {more}}}" for stages, n, more in ROUNDS]
    keys = "title: Fundraiser\nnumbers: {to: 75, by_column: yes}\ncards: 200\nrounds:\n"
    write_pack(folder / "content/packs/evening.yaml", (), keys + "\n".join(rounds))
    write_pack(folder / "content/packs/tickets.yaml", (), "title: Tickets\ntickets: 90")
    pictures = [f"{{picture: {emoji}}}" for emoji in "🍎🍌🍇🍓🍒🍑🍍🥝🍋🍉🥕🌽"]
    write_pack(folder / "content/packs/pictures.yaml", pictures, "title: Food\ngrid: 3x3\ncards: 4")
    run_cardpress("build", "--no-pdf", cwd=folder)
    server = Server(folder / "output")
    yield Site(folder, server.url)
    server.close()


def play_stage(page, batch, pattern, places, called):
    """Calls until the places are taken, and checks the winners. Returns them, call by call."""
    ways = {n: ways_to_win(card["cells"], pattern) for n, card in enumerate(batch["cards"], 1)}
    taken = []
    while (place := sum(map(len, taken))) < places:
        won = [n for n in ways if any(way <= set(called) for way in ways[n])]
        if not won:
            called += call(page, batch, 1)
            continue
        for number in won:
            turn = min(
                max(map(called.index, way)) for way in ways.pop(number) if way <= set(called)
            )
            verdict = check(page, number)
            if number != won[0]:
                press(page, f"Share the prize with card {number}")
            expect(verdict).to_contain_text(f"Bingo! Card {number} won on call {turn + 1}.")
            if places > 1:
                expect(verdict).to_contain_text(PLACES[place])
        if ways and not taken:
            expect(check(page, min(ways))).to_contain_text(f"Not yet. Card {min(ways)}")
        page.keyboard.press("Escape")
        taken.append(won)
    return taken


@pytest.mark.slow
def test_ten_rounds_for_200_players(visit, hall):
    batches = hall.deal("evening")["rounds"]
    page = visit("packs/evening/call.html", base=hall.url)
    for number, (batch, (stages, places, keys)) in enumerate(zip(batches, ROUNDS, strict=True), 1):
        is_random = "prize" in keys and "planned" not in keys
        expect(page.locator("#expected")).to_contain_text(batch["code"])
        expect(page.get_by_role("radio", name="Random draw")).to_be_checked(checked=is_random)
        start(page)
        expect(page.locator("#goal-round")).to_contain_text(f"Round {number} of 10")
        expect(page.locator("#goal-prize")).to_have_text(batch["prize"])
        called = []
        for stage in stages:
            taken = play_stage(page, batch, stage, places, called)
            if not is_random:
                assert [len(cards) for cards in taken] == [1] * places
            if "length: 30" in keys:
                assert len(called) == 30
            if number == 2:
                expect(check(page, 1, code=batches[0]["code"])).to_contain_text("is for round 1")
                page.reload()
            expect(page.locator("#winners li").last).to_contain_text(str(taken[-1][0]))
            if places > 1:
                expect(page.locator("#winners")).to_contain_text("First place: card")
            if (number, stage) == (10, "blackout"):
                expect(page.locator("#onward")).to_have_text("Play again")
                check_accessible(page)
            else:
                page.locator("#onward button").click()


@pytest.mark.slow
def test_one_key_calls_every_round_of_a_printed_evening(visit, hall, tmp_path):
    rules = ["evening", "--cards=3", "--seed=2026-autumn"]
    run_cardpress("print", *rules, "-o", tmp_path / "books.pdf", cwd=hall.project)
    key = re.search(r"Kit key (3-\w+)", Pdf(tmp_path / "books-host.pdf").text(0))[1]
    page = visit("packs/evening/call.html", base=hall.url)
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Kit key", key)
    for batch in hall.deal(*rules)["rounds"][:4]:
        start(page)
        called = call(page, batch, 75)
        assert sorted(called) == list(range(75))
        assert [game["calls"] for game in batch["games"]] == [called] * (not batch["prize"])
        press(page, "Go to the next round")


def test_a_code_finds_its_round(visit, hall):
    page = visit("packs/evening/call.html", base=hall.url)
    fill(page, "Code on the cards", hall.deal("evening")["rounds"][4]["code"])
    start(page)
    expect(page.locator("#goal")).to_contain_text("Round 5 of 10")
    expect(page.locator("#goal")).to_contain_text("A hamper")


def test_a_random_draw_that_the_host_chose_goes_on_into_the_next_round(visit, hall):
    page = visit("packs/evening/call.html#round=2", base=hall.url)
    start(page, mode="Random draw")
    press(page, "Go to the next round")
    start(page)
    expect(page.locator("#goal-round")).to_contain_text("Round 3 of 10")
    expect(page.locator("#status")).to_contain_text("Random draw")


def test_a_new_game_is_the_next_round_once_a_card_has_won_unchecked(visit, hall):
    batch = hall.deal("evening", "--cards=3")["rounds"][0]
    page = visit("packs/evening/call.html", base=hall.url)
    start(page, "1-3")
    for calls, offered in ((3, "1"), (72, "2")):
        call(page, batch, calls)
        press(page, "New game")
        expect(page.locator("[name=round]")).to_have_value(offered)
        press(page, "Back to the game")


def test_a_picture_without_text_is_called_by_showing_it(visit, hall):
    page = visit("packs/pictures/call.html", base=hall.url)
    start(page, mode="Random draw")
    page.keyboard.press("Space")
    expect(page.locator("#call .item-picture")).to_be_visible()
    expect(page.locator("#board .current .item-picture")).to_be_visible()
    expect(page.locator("#reveal")).to_be_hidden()


def test_phone_cards_follow_the_rounds_and_stages(visit, hall):
    batches = hall.deal("evening")["rounds"]
    page = visit("packs/evening/play.html#card=9&round=2", base=hall.url)
    expect(page.locator(".stamped:has-text('·')")).to_contain_text(batches[1]["code"])
    press(page, "Next round")
    expect(page.locator(".stamped:has-text('·')")).to_contain_text(batches[2]["code"])
    for row in (1, 2):
        expect(page.locator("#bingo")).to_be_empty()
        for item in batches[2]["cards"][8]["cells"][row - 1]:
            page.get_by_role("button", name=f"{item + 1}, row {row}").first.click()
        expect(page.locator("#bingo")).to_have_text("Bingo! Card 9")
        press(page, "Next prize")
    page.reload()
    expect(page.locator("#goal")).to_contain_text("Cover every square.")
    expect(page.get_by_role("button", pressed=True)).to_have_count(10)
    # The round's own code is scanned only now.
    page.goto(f"{hall.url}packs/evening/play.html#round=3&game=AAAAA")
    expect(page).to_have_url(re.compile("game=AAAAA.*card=9"))
    expect(page.locator("#goal")).to_contain_text("Cover every square.")
    expect(page.get_by_role("button", pressed=True)).to_have_count(10)


@pytest.mark.parametrize("mode", ["One winner", "From the host kit"])
def test_tickets_are_played_for_a_line_two_lines_and_a_full_house(visit, hall, mode):
    batch = hall.deal("tickets")
    page = visit("packs/tickets/call.html", base=hall.url)
    page.get_by_text("Other cards").click()
    expect(page.get_by_label("everyone-wins")).to_be_hidden()
    start(page, mode=mode, answer=mode != "One winner" and "Yes, the same")
    called = []
    for pattern in ("line", "two-lines", "full-house"):
        [winners] = play_stage(page, batch, pattern, 1, called)
        assert len(winners) == 1 or mode != "One winner"
        if pattern != "full-house":
            page.locator("#onward button").click()
    assert mode == "One winner" or called == batch["games"][0]["calls"][: len(called)]
    tops = page.locator("#board li").evaluate_all("(all) => all.map((li) => li.offsetTop)")
    assert tops.count(tops[0]) == 10
