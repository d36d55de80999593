"""The ordinary week: a short list and no option, played out by the referee."""

import json
from collections import Counter

import pytest

from cardpress.game import deal, plan
from cardpress.packs import load_pack
from scripts.golden import BUILT_IN_PACKS
from tests.game.referee import has_one_winner_for_every_class, play
from tests.game.test_prizes_golden import digest
from tests.packs_for_tests import TREES, staged, words


def listed(tmp_path, count, **overrides):
    path = tmp_path / "week.txt"
    path.write_text("\n".join([*TREES, *(f"{tree} tree" for tree in TREES)][:count]))
    return load_pack(path, overrides={name: str(value) for name, value in overrides.items()})


def played(pack, seed="2026-autumn"):
    """The batch's JSON, and for each game and stage, the call on which each card wins."""
    batch = deal(pack, seed)
    data = batch.to_json(plan(batch))
    return data, [
        [play(data, game | stage) for stage in game.get("stages", [game])] for game in data["games"]
    ]


def check_even(data, wins):
    cards = len(data["cards"])
    winners = [[stage.index(min(stage)) for stage in game] for game in wins]
    for takers in zip(*winners, strict=True):
        assert len(set(takers)) == 10
        assert max(Counter(card * 3 // cards for card in takers).values()) <= 5
    totals = Counter(card for game in winners for card in game)
    assert max(totals.values()) - min(totals[card] for card in range(cards)) <= 1
    for game, stages in zip(data["games"], wins, strict=True):
        fewest = game.get("fewest_cards", 1)
        assert game["can_tie"] == (fewest > 1)
        tied = [k for s in stages for k in range(1, cards + 1) if s[:k].count(min(s[:k])) > 1]
        assert max(tied, default=0) == fewest - 1 < cards


@pytest.mark.parametrize("count", range(10, 24))
def test_a_short_list_gives_a_class_good_games(tmp_path, count):
    data, wins = played(listed(tmp_path, count, cards=26), f"week {count}")
    check_even(data, wins)
    lengths = [min(stage) for (stage,) in wins]
    assert all(has_one_winner_for_every_class(stage) for (stage,) in wins)
    assert min(lengths) >= min(10, 0.6 * count)
    practice = Counter(
        item for game, n in zip(data["games"], lengths, strict=True) for item in game["calls"][:n]
    )
    assert len(practice) == count and max(practice.values()) - min(practice.values()) <= 3


@pytest.mark.parametrize(("count", "cards"), [(6, 12), (8, 26)])
def test_the_youngest_play_on_four_squares(tmp_path, count, cards):
    data, wins = played(listed(tmp_path, count, cards=cards))
    assert (data["rows"], data["columns"], data["games"][0]["pattern"]) == (2, 2, "blackout")
    assert all(stage.count(min(stage)) == 1 for (stage,) in wins)


@pytest.mark.parametrize(("count", "grid"), [(11, "3x3"), (12, "3x3"), (15, "3x3"), (16, "4x4")])
def test_a_chosen_grid_keeps_its_cards_and_gives_no_quick_game(tmp_path, count, grid):
    data, wins = played(listed(tmp_path, count, grid=grid))
    check_even(data, wins)
    assert min(min(stage) for (stage,) in wins) >= 6
    for_a_line = played(listed(tmp_path, count, grid=grid, pattern="line"))[0]
    assert for_a_line["cards"] == data["cards"] and for_a_line["games"][0]["pattern"] == "line"


@pytest.mark.parametrize(("count", "grid"), [(20, "4x4"), (25, "3x3"), (24, "5x5")])
def test_a_list_that_had_a_good_game_keeps_it(tmp_path, count, grid):
    assert played(listed(tmp_path, count, grid=grid)) == played(
        listed(tmp_path, count, grid=grid, pattern="line")
    )


def test_everyone_wins_cards_stay_as_they_were_dealt(tmp_path):
    packs = [listed(tmp_path, 15, grid="3x3", **keys) for keys in ({}, {"pattern": "line"})]
    chosen, named = (deal(pack, "x", everyone_wins=True) for pack in packs)
    assert json.dumps(chosen.to_json(plan(chosen))) == json.dumps(named.to_json(plan(named)))


@pytest.mark.parametrize("count", [8, 10, 12, 17, 19])
def test_everyone_can_win_on_a_short_list(tmp_path, count):
    batch = deal(listed(tmp_path, count, cards=26), "x", everyone_wins=True)
    data = batch.to_json(plan(batch))
    assert len(set(play(data, data["games"][0]))) == 1


@pytest.mark.parametrize("cards", [15, 20, 36])
def test_a_blackout_stage_goes_round_the_class(cards):
    data, wins = played(staged(words(30, cards=cards), "line blackout"))
    check_even(data, wins)
    assert all(min(line) < min(blackout) for line, blackout in wins)


@pytest.mark.slow
def test_no_built_in_pack_ends_in_under_six_calls():
    packs = map(load_pack, sorted(BUILT_IN_PACKS.glob("*.yaml")))
    games = {pack.id: plan(deal(pack, "2026-autumn")) for pack in packs if not pack.bingo.rounds}
    assert [name for name in games if any(min(game.wins) < 6 for game in games[name])] == []


def test_printed_lists_never_change(tmp_path):
    packs = [listed(tmp_path, count) for count in (8, 10, 12, 15, 17, 20)]
    packs += [listed(tmp_path, 12, grid="3x3"), staged(words(30), "line blackout")]
    assert " ".join(digest(played(pack)[0]["games"])[:8] for pack in packs) == (
        "8bed4c0d 7e67b0c8 b3a6cda6 e965c322 66f90ceb 6f8cd081 50f44a24 aeab82ef"
    )
