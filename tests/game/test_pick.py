"""`pick`, in both languages. If a pinned result fails, printed cards have changed: keep it."""

import json

import pytest

from cardpress.game import deal
from cardpress.game.evening import Evening
from cardpress.game.pick import picked
from cardpress.packs import load_pack
from cardpress.packs.declare.export import pack_data
from tests.game.test_twin import DEAL, in_python, job_for
from tests.packs_for_tests import TREES, deal_deck, words, write_pack
from tests.printing.pdfs import Pdf

PINNED = {
    "2026-autumn": ("AGQAA", "alder beech birch cedar elder elm hazel olive poplar willow"),
    "2027-spring": ("3K97W", "alder aspen beech cedar oak olive plum rowan spruce willow"),
}


def texts(pack):
    return [item.text for item in pack.items]


@pytest.fixture
def trees(tmp_path):
    return load_pack(write_pack(tmp_path / "trees.yaml", TREES, "pick: 10\ncards: 12"))


@pytest.mark.parametrize("seed", PINNED)
def test_released_picks_never_change(trees, seed):
    batch = deal(trees, seed)
    assert (batch.code, " ".join(texts(batch.pack))) == PINNED[seed]


def test_every_game_is_that_of_a_list_of_the_picked_entries(trees, tmp_path):
    plain = load_pack(write_pack(tmp_path / "few.yaml", texts(picked(trees, "a")), "cards: 12"))
    assert trees.bingo == plain.bingo
    assert deal(trees, "a").cards == deal(plain, "a").cards
    ours, theirs = (deal_deck(pack, "pairs", "a") for pack in (trees, plain))
    assert (ours.code, ours.cards, ours.left_out) == (theirs.code, theirs.cards, ())
    rounds = Evening(trees.with_bingo(rounds=({}, {})), "a").batches
    assert [texts(one.pack) for one in rounds] == [texts(plain)] * 2


@pytest.mark.parametrize("everyone_wins", [False, True])
def test_the_browser_deals_alike(js, everyone_wins):
    pack = words(200, pick=40, cards=9, games=2)
    found = js("game/js/batch.js", DEAL, [job_for(pack).pack_json, "é", everyone_wins])
    assert found == in_python(pack, "é", everyone_wins) != "Refusal"


@pytest.mark.parametrize("kept", [False, True])
def test_an_entry_brings_those_that_repeat_its_answer(js, tmp_path, kept):
    entries = [f"{{text: {tree}, clue: Clue {n}}}" for n, tree in enumerate(TREES * 2)]
    pack = load_pack(write_pack(tmp_path / "trees.yaml", entries, "pick: 5"))
    pack = pack.with_repeated_answers(kept)
    fewer = picked(pack, "a")
    five = texts(fewer.with_repeated_answers(False))
    assert len(fewer.items) == 5 + 5 * kept and texts(fewer.with_repeated_answers()) == five * 2
    found = js("game/js/pick.js", "(m, pack) => m.picked(pack, 'a')", pack_data(pack, {}))
    assert found == pack_data(fewer, {})


def test_the_command_prints_them_and_its_kit_carries_the_whole_list(cardpress, tmp_path):
    (tmp_path / "trees.txt").write_text("\n".join(TREES))
    options = ("trees.txt", "--seed", "2026-autumn", "--pick")
    code, chosen = PINNED["2026-autumn"]
    cardpress("print", *options, 10)
    kit = Pdf((tmp_path / "trees-host.pdf").read_bytes()).text()
    assert code in kit and set(kit.split()) & set(TREES) == set(chosen.split())
    again = json.loads(cardpress("deal", "trees-host.pdf", "--seed", "2027-spring").stdout)
    assert again["code"] == PINNED["2027-spring"][0]
    everything = cardpress("deal", *options, 30)
    assert "all of them are used" in everything.stderr
    assert everything.stdout == cardpress("deal", *options[:-1]).stdout
