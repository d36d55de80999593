import random
from math import comb
from statistics import mean

import pytest

from cardpress.game import deal
from cardpress.game.odds import odds
from tests.game.referee import play
from tests.packs_for_tests import ball75, tickets, words


def odds_of(pack):
    return odds(deal(pack, "seed")).to_json()


def test_75_ball_matches_the_reference_figures():
    result = odds_of(ball75(cards=30))
    assert result["layouts"] == 552_446_474_061_128_648_601_600_000
    assert result["duplicate_chance"] == pytest.approx(7.87e-25, rel=0.01, abs=0)
    assert result["first_win"]["mean"] == pytest.approx(20.5, abs=0.3)
    assert (result["first_win"]["p10"], result["first_win"]["p90"]) == (14, 26)
    assert result["tie_chance"] == pytest.approx(0.11, abs=0.015)
    assert all(result["promises"].values()) and not result["advice"]


def test_30_words_match_the_reference_figures():
    result = odds_of(words(30, cards=30))
    assert result["item_sets"] == 593_775
    assert result["first_win"]["mean"] == pytest.approx(9.2, abs=0.2)
    assert result["tie_chance"] == pytest.approx(0.23, abs=0.025)


def test_blackout_with_24_words_is_called_pointless():
    result = odds_of(words(24, pattern="blackout"))
    assert (result["item_sets"], result["tie_chance"], result["first_win"]["p10"]) == (1, 1, 24)
    advice = " ".join(result["advice"])
    assert "pointless" in advice and "too short" in advice


def test_the_simulation_agrees_with_games_played_one_by_one():
    pack = words(20, 4, free=False, cards=5)
    batch, shuffler = deal(pack, "seed").to_json(), random.Random(1)
    orders = [shuffler.sample(range(20), 20) for _ in range(1500)]
    games = [play(batch, {"pattern": "line", "calls": calls}) for calls in orders]
    for outcome in odds_of(pack)["by_players"]:
        classes = [wins[: outcome["players"]] for wins in games]
        assert outcome["mean"] == pytest.approx(mean(map(min, classes)), abs=0.2)
        ties = mean(wins.count(min(wins)) > 1 for wins in classes)
        assert outcome["tie_chance"] == pytest.approx(ties, abs=0.035)


def test_ticket_counts_are_exact():
    # The number of valid tickets as sets of numbers, by a second route: a polynomial's term.
    terms = [1]
    for size in (9, 10, 10, 10, 10, 10, 10, 10, 11):
        grown = [0] * (len(terms) + 3)
        for power, ways in enumerate(terms):
            for taken in (1, 2, 3):
                grown[power + taken] += ways * comb(size, taken)
        terms = grown
    result = odds_of(tickets(cards=6))
    assert result["item_sets"] == terms[15] < result["layouts"]
