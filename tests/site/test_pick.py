"""A pack with `pick`, on a site that has moved to a new term."""

import pytest
from playwright.sync_api import expect

from cardpress.game import deal, plan
from cardpress.packs import load_pack
from tests.conftest import Server, run_cardpress
from tests.packs_for_tests import TREES, write_pack
from tests.site.caller.calling import call, check, fill, start

OLD, NEW = "2026-autumn", "2027-spring"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    path = write_pack(folder / "content/packs/trees.yaml", TREES, "pick: 14\ncards: 8")
    (folder / "content/site.yaml").write_text(f"seed: {NEW}\nearlier_seeds: [{OLD}]")
    run_cardpress("build", "--no-pdf", cwd=folder)
    server = Server(folder / "output")
    yield {seed: deal(load_pack(path), seed) for seed in (OLD, NEW)}, server.url
    server.close()


@pytest.fixture
def opened(go_to, school):
    return lambda path: go_to(school[1] + path)


def texts(batch, indexes=None):
    items = batch.pack.items
    return [item.text for item in items] if indexes is None else [items[n].text for n in indexes]


def test_the_pages_have_this_terms_entries(school, opened):
    batch = school[0][NEW]
    page = opened("packs/trees/index.html")
    expect(page.locator(".entries li")).to_have_text(texts(batch))
    expect(page.locator(".pack-preview")).to_contain_text(batch.code)
    page = opened("packs/trees/cards.html")
    expect(page.locator("table").first.locator("td")).to_have_text(texts(batch, batch.cards[0]))
    page = opened("make/index.html#from=trees")
    expect(page.locator("#preview")).to_contain_text(batch.code)
    expect(page.locator("[name=pick]")).to_have_value("14")
    shown = page.locator("#preview").inner_text().split()
    assert set(shown) & set(TREES) == set(texts(batch, batch.cards[0]))


def test_last_terms_cards_are_called_and_checked_with_their_own_entries(school, opened):
    old = school[0][OLD]
    game = plan(old)[0]
    page = opened("packs/trees/call.html")
    fill(page, "Seed", OLD)
    fill(page, "Code", old.code)
    page.get_by_role("radio", name="From the host kit").check()
    page.get_by_role("button", name="Start calling").click()
    expect(page.locator(".first-calls li")).to_have_text(texts(old, game.calls[:5]))
    page.get_by_role("dialog").get_by_role("button", name="Yes").click()
    expect(page.locator("#board li")).to_have_text(texts(old))
    first = min(game.wins)
    assert call(page, old.to_json(), first) == list(game.calls[:first])
    page.reload()
    expect(page.locator("#call .said")).to_have_text(texts(old, game.calls)[first - 1])
    winner = game.wins.index(first) + 1
    expect(check(page, winner)).to_contain_text(f"Card {winner} won on call {first}")


def test_last_terms_card_in_this_terms_game_is_marked_by_its_words(school, opened):
    old, new = school[0][OLD], school[0][NEW]
    page = opened("packs/trees/call.html")
    start(page, "1-8")
    call(page, new.to_json(), 14)
    check(page, 1, seed=OLD, code=old.code)
    shared = set(texts(old, old.cards[0])) & set(texts(new))
    expect(page.locator("#claim-card .marked")).to_have_count(len(shared))
    assert 0 < len(shared) < 9


def test_a_phone_opens_last_terms_card(school, opened):
    old = school[0][OLD]
    page = opened(f"packs/trees/play.html#card=3&seed={OLD}")
    expect(page.locator("#cards")).to_contain_text(old.code)
    shown = page.locator("#cards").inner_text().split()
    assert set(shown) & set(TREES) == set(texts(old, old.cards[2]))
