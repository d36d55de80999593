"""A hurried host: prizes given and taken back, second tabs, other links, and private lists."""

from playwright.sync_api import expect

from tests.game.referee import play
from tests.site.caller.calling import call, check, double_tap, fill, pick, press, start
from tests.site.conftest import check_accessible


def start_kit_game(visit, site, **options):
    """The page and the batch of a game whose calls are the same each time."""
    batch = site.deal("hall", "--seed=x", "--cards=12")
    page = visit(f"packs/hall/call.html#seed=x&code={batch['code']}&cards=12", **options)
    start(page)
    return page, batch


def open_makers_caller(visit, name):
    page = visit(f"make/index.html#from={name}")
    expect(page.get_by_label("Title", exact=True)).not_to_have_value("")
    page.goto(page.locator("#open-caller[href*='pack=']").evaluate("(link) => link.href"))
    return page


def test_looking_at_a_card_takes_no_prize_and_every_prize_can_be_taken_back(visit, site):
    page, batch = start_kit_game(visit, site)
    wins = play(batch, {"pattern": "line", "calls": call(page, batch, 75)})
    asleep, declared = (wins.index(turn) + 1 for turn in (min(wins), max(wins)))
    winners = page.locator("#winners")
    expect(check(page, declared)).to_contain_text("Bingo!")
    expect(check(page, asleep)).to_contain_text(f"That is earlier than card {declared}")
    expect(winners).to_have_text(f"One line: card {declared}")
    check_accessible(page)
    press(page, f"Give the prize to card {asleep} instead")
    expect(winners).to_have_text(f"One line: card {asleep}")
    press(page, "Take back this win")
    expect(winners).to_have_text(f"One line: card {declared}")
    page.reload()
    page.locator("#next").wait_for()
    check(page, declared)
    press(page, "Take back this win")
    expect(winners).to_be_empty()


def test_places_stay_as_they_were_given(visit, site):
    batch, page = site.deal("hall", "--cards=12"), visit("packs/hall/call.html")
    fill(page, "Places", "First, second and third")
    start(page, "12")
    wins = play(batch, {"pattern": "line", "calls": call(page, batch, 75)})
    first, second, third = (wins.index(turn) + 1 for turn in sorted(wins)[:3])
    expect(check(page, second)).to_contain_text("First place")
    check(page, first)
    press(page, f"Give card {first} the next place")
    expect(page.locator("#verdict")).to_contain_text("Second place")
    expect(check(page, third)).to_contain_text("Third place")
    expect(page.locator("#winners li").first).to_have_text(f"First place: card {second}")


def test_a_claim_is_for_the_next_prize_if_the_host_forgot_to_move_on(visit, site):
    batch, page = site.deal("hall", "--cards=12"), visit("packs/hall/call.html")
    pick(page, "Then play on for…", "Two lines")
    start(page, "12")
    calls = call(page, batch, 75)
    one, two = (play(batch, {"pattern": name, "calls": calls}) for name in ("line", "two-lines"))
    first, second = one.index(min(one)) + 1, two.index(max(two)) + 1
    check(page, first)
    expect(page.locator("#winners")).to_have_text(f"One line: card {first}")
    expect(check(page, second)).to_contain_text(f"Bingo! Card {second} won on call {max(two)}.")
    expect(page.locator("#goal-pattern")).to_have_text("Two lines")
    expect(page.locator("#winners li")).to_have_count(2)
    press(page, "Check it for: One line")
    expect(page.locator("#verdict")).to_contain_text(f"on call {one[second - 1]}.")


def test_a_double_tap_does_not_press_what_comes_under_it(visit):
    page = visit("packs/hall/call.html", viewport={"width": 375, "height": 667}, has_touch=True)
    page.locator("#start").wait_for()
    page.evaluate("""() => {
        window.clicks = 0;
        document.addEventListener("click", () => clicks++);
    }""")
    for count, name in enumerate(("#start", "#next", "#more"), 1):
        page.locator(name).wait_for()
        # A click elsewhere, so that this is not a third tap of the last pair.
        page.mouse.click(1, 1)
        double_tap(page, page.locator(name))
        page.wait_for_function("(count) => clicks >= count", arg=2 * count)
    expect(page.locator("#turn")).to_have_text("Call 1 of 75")
    assert page.evaluate("clicks") == 6


def test_a_kits_game_is_found_from_the_packs_own_caller_which_can_stop_its_timer(visit, site):
    page, batch = start_kit_game(visit, site)
    call(page, batch, 3)
    page.get_by_label("Seconds between").select_option("60")
    press(page, "Timer")
    second = page.context.new_page()
    second.goto(f"{site.url}packs/hall/call.html")
    expect(second.locator("#turn")).to_have_text("Call 3 of 75")
    expect(page.locator("#timer")).to_have_attribute("aria-pressed", "true")
    press(second, "Check a card")
    expect(page.locator("#timer")).to_have_attribute("aria-pressed", "false")

    # A link for other cards starts its own game, and only offers this one.
    second.goto(f"{site.url}packs/hall/call.html#seed=2026-autumn")
    second.get_by_role("link", name="Go on with the game at call 3").click()
    expect(second.locator("#turn")).to_have_text("Call 3 of 75")
    assert call(second, batch, 2) == batch["games"][0]["calls"][3:5]
    expect(page.locator("#turn")).to_have_text("Call 5 of 75")


def test_a_game_from_a_makers_link_is_offered_by_the_same_pack_on_the_site(visit, site):
    page = open_makers_caller(visit, "hall")
    start(page)
    press(page, "Next call")
    page.goto(f"{site.url}packs/hall/call.html")
    page.get_by_role("link", name="Go on with the game at call 1").click()
    expect(page.locator("#turn")).to_have_text("Call 1 of 75")


def test_a_private_list_goes_to_an_online_voice_only_by_choice(visit):
    page = open_makers_caller(visit, "trees")
    start(page)
    page.evaluate("""() => {
        window.heard = [];
        window.SpeechSynthesisUtterance = class {};
        speechSynthesis.speak = ({ voice }) => heard.push(voice?.name ?? "default");
        window.install = (...names) => {
            const voice = (name) =>
                ({ name, lang: "en-GB", default: true, localService: name !== "Cloud" });
            speechSynthesis.getVoices = () => names.map(voice);
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        };
        install();
    }""")
    press(page, "Speech")
    press(page, "Next call")
    page.evaluate("install('Cloud')")
    expect(page.locator("#no-voice")).to_contain_text("would send your list")
    assert page.evaluate("heard") == []
    page.evaluate("install('Cloud', 'Bubbles', 'Daniel')")
    assert page.evaluate("heard") == ["Daniel"]
    page.evaluate("install('Cloud')")
    press(page, "Next call")
    press(page, "Use an online voice")
    assert page.evaluate("heard") == ["Daniel", "Cloud"]
