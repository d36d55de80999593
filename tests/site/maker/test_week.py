"""The ordinary week in the maker: a short list, a class, and no option."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.conftest import slow_except
from tests.game.referee import play
from tests.packs_for_tests import TREES
from tests.site.caller.calling import call, check, fill, press, refusal, start
from tests.site.pack.test_pack_page import downloaded


def make(visit, count):
    page = visit("make/")
    page.locator("[name=words]").fill("\n".join(TREES[:count]))
    page.locator("[name=cards]").fill("26")
    expect(page.locator("#variety")).to_contain_text("26 cards")
    return page


def dealt(cardpress, tmp_path, count, *options):
    (tmp_path / "week.txt").write_text("\n".join(TREES[:count]))
    return json.loads(
        cardpress("deal", "week.txt", "--cards", 26, "--seed", "2027-spring", *options).stdout
    )


@pytest.mark.parametrize("count", slow_except([8, 10, 12, 15, 20], 12))
def test_a_short_list_plays_as_on_the_command_line(visit, cardpress, tmp_path, count):
    page, batch = make(visit, count), dealt(cardpress, tmp_path, count)
    goal = "Cover two lines:" if count == 20 else "Cover every square."
    expect(page.locator("#preview")).to_contain_text(goal)
    expect(page.locator("#advice")).to_be_empty()
    pdf = downloaded(page, re.compile("Download PDF"))
    assert goal in pdf.text(0) and batch["code"] in pdf.text(0)
    key = re.search(r"Kit key (26-\w+)", pdf.text())[1]

    page.goto(page.locator("#open-caller").evaluate("(link) => link.href"))
    expect(page.locator("[name=inPlay]")).to_have_value("1-26")
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Kit key", key.replace("-", " "))
    fill(page, "Game", 11)
    expect(refusal(page)).to_have_text("Give a game number from 1 to 10.")
    fill(page, "Game", 7)
    start(page)
    game = batch["games"][6]
    wins = play(batch, game)
    assert call(page, batch, min(wins)) == game["calls"][: min(wins)]
    expect(page.locator("#goal")).to_contain_text("two full lines" if count == 20 else goal)
    expect(check(page, wins.index(min(wins)) + 1)).to_contain_text("Bingo!")


def test_the_callers_own_game_is_long_and_has_one_winner(visit, cardpress, tmp_path):
    page, batch = make(visit, 20), dealt(cardpress, tmp_path, 20)
    page.goto(page.locator("#open-caller").evaluate("(link) => link.href"))
    start(page)
    wins = play(batch, {"pattern": "two-lines", "calls": call(page, batch, 20)})
    assert min(wins) >= 10 and wins.count(min(wins)) == 1


def test_a_line_can_be_chosen_and_the_class_size_is_kept(visit, site):
    page = make(visit, 12)
    page.locator("#rule-stages button").first.click()
    page.get_by_role("dialog").get_by_role("button", name="One line", exact=True).click()
    for _ in range(2):
        expect(page.locator("#rule-choose")).to_be_visible()
        expect(page.locator("#preview")).not_to_contain_text("Cover")
        page.reload()
    press(page, "Choose what suits this list")
    expect(page.locator("#preview")).to_contain_text("Cover every square.")

    page.goto(f"{site.url}packs/trees/")
    expect(page.get_by_label("How many players?")).to_have_value("26")
    page.get_by_role("link", name="Edit this pack").click()
    expect(page.locator("[name=cards]")).to_have_value("26")


def test_a_double_tap_deletes_one_pack(visit):
    page = make(visit, 12)
    page.locator("[name=words]").fill("\n".join(TREES[12:24]))
    press(page, "My packs")
    packs = page.locator("#pack-list li")
    expect(packs).to_have_count(2)
    packs.first.get_by_role("button", name="Delete").dblclick()
    expect(packs).to_have_count(1)
