"""Places, stages and exact lengths, replayed by the referee."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardpress.game import deal, plan
from cardpress.game.winners import lopsided
from cardpress.packs.model import Pattern
from cardpress.problems import Refusal
from tests.game.referee import has_one_card_in_each_place, play
from tests.game.test_planning import planned
from tests.packs_for_tests import ball75, changed, quick, staged, tickets, words

THREE = "line two-lines blackout"


def ranked(wins):
    return sorted(range(len(wins)), key=wins.__getitem__)


def check_promises(pack, seed="seed"):
    batch = planned(pack, seed)
    assert len(batch["games"]) == pack.bingo.games
    for game in batch["games"]:
        assert sorted(game["calls"]) == list(range(len(pack.items))) and not game["can_tie"]
        stages = game.get("stages", [game])
        assert len(stages) == max(len(pack.bingo.stages), 1)
        assert (game["pattern"], game["wins"]) == (stages[0]["pattern"], stages[0]["wins"])
        for stage in stages:
            assert stage["wins"] == play(batch, game | stage)
            assert has_one_card_in_each_place(stage["wins"], pack.bingo.places)
        assert all(min(a["wins"]) < min(b["wins"]) for a, b in pairwise(stages))
        assert pack.bingo.length in ("natural", "long", min(game["wins"]))
    return batch["games"]


def test_the_referee_sees_a_tie_that_only_a_small_class_has():
    assert has_one_card_in_each_place([9, 8, 7, 9], 2)
    assert not has_one_card_in_each_place([9, 8, 7, 9], 3)
    assert not has_one_card_in_each_place([9, 8, 9, 2, 1], 2)


@settings(quick, max_examples=25)
@given(
    st.sampled_from(["line", "line two-lines", "four-corners frame", "x"]),
    st.integers(1, 3),
    st.sampled_from(["natural", "long", 16]),
    st.integers(1, 24),
    st.text(max_size=5),
)
def test_every_class_size_has_one_card_in_each_place(stages, places, length, cards, seed):
    pack = words(60, places=places, length=length, cards=cards, games=2)
    check_promises(staged(pack, stages), seed)


@pytest.mark.parametrize(
    "pack",
    [
        words(30, places=3),
        words(30, places=3, length=12),
        ball75(cards=200, places=3),
        ball75(cards=1000, places=3, games=2),
        ball75(cards=200, places=3, pattern="blackout", games=3),
        staged(ball75(cards=200, games=3), THREE),
        staged(tickets(cards=120), THREE),
        staged(changed(tickets(cards=60, places=2, games=3), length=25), THREE),
    ],
    ids=lambda p: f"{p.cards} from {len(p.items)}, {len(p.bingo.stages)}x{p.bingo.places} prizes",
)
def test_halls_and_classes_are_planned_with_a_new_winner_each_game(pack):
    games = check_promises(pack)
    assert len({ranked(game["wins"])[0] for game in games}) == pack.bingo.games


@pytest.mark.parametrize(
    "pack", [words(30, places=3), staged(tickets(cards=120), THREE)], ids=["places", "stages"]
)
def test_each_third_of_the_cards_takes_its_share_of_each_prize(pack):
    taken = Counter()
    for seed in range(6):
        for game in plan(deal(pack, str(seed))):
            for number, stage in enumerate(game.stages or [game]):
                for place, card in enumerate(ranked(stage.wins)[: pack.bingo.places]):
                    taken[number, place, card * 3 // pack.cards] += 1
    assert len(taken) == 9 and all(14 <= count <= 26 for count in taken.values()), taken


def test_an_impossible_length_names_a_range_that_all_works():
    pack = words(20, 4, free=False, cards=10, games=2)
    with pytest.raises(Refusal) as refusal:
        plan(deal(changed(pack, length=400), "seed"))
    shortest, longest = map(int, re.search(r"do (\d+) to (\d+)", str(refusal.value)).groups())
    assert shortest == 4 and longest >= 10
    for length in range(shortest, longest + 1):
        check_promises(changed(pack, length=length))
    with pytest.raises(Refusal, match=f"on call 3. These cards can do 4 to {longest}"):
        plan(deal(changed(pack, length=3), "seed"))


def test_a_stage_that_must_tie_says_so_and_leaves_the_others_planned():
    for game in plan(deal(staged(words(24, games=2, cards=12), THREE), "seed")):
        assert game.tie_reason == "game-tie-later-prizes"
        assert [has_one_card_in_each_place(s.wins, 1) for s in game.stages] == [True, True, False]


@pytest.mark.parametrize("stages", ["blackout line", "line line", "x four-corners", "x t line"])
def test_a_stage_that_is_already_won_is_refused(stages):
    with pytest.raises(Refusal, match="has already won"):
        deal(staged(words(30), stages), "seed")


def test_one_place_and_one_stage_plan_as_released():
    plain = plan(deal(words(30), "seed"))
    same = plan(deal(words(30, places=1, stages=(Pattern("line"),)), "seed"))
    assert [game.calls for game in same] == [game.calls for game in plain]


def test_lopsided_games_are_named_with_their_figure():
    for pack, code in ((words(10, 3), "card"), (words(12, 3, free=False, games=20), "thirds")):
        found = [(games, lopsided(games)) for s in "abcdef" if (games := plan(deal(pack, s)))]
        games, warning = next(pair for pair in found if pair[1] and pair[1].code.endswith(code))
        winners = [ranked(game.wins)[0] for game in games if not game.tie_reason]
        if code == "card":
            card, wins = Counter(winners).most_common(1)[0]
            assert f"card {card + 1} wins {wins} of {len(winners)}. Add items" in warning.english
        else:
            assert (
                f"first third of the cards wins {sum(w < 12 for w in winners)}," in warning.english
            )


@pytest.mark.parametrize("pack", [words(30), words(30, cards=3), words(30, prize="A mug")])
def test_chance_alone_is_not_lopsided(pack):
    assert not any(lopsided(plan(deal(pack, str(seed)))) for seed in range(15))
