from collections import Counter
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardpress.game import deal, plan
from cardpress.game.patterns import shapes
from cardpress.packs.declare.settings import PATTERNS
from cardpress.packs.model import Pattern
from cardpress.problems import Refusal
from tests.game.referee import has_one_winner_for_every_class, play
from tests.packs_for_tests import ball75, quick, tickets, words


def planned(pack, seed="seed", everyone_wins=False):
    batch = deal(pack, seed, everyone_wins)
    return batch.to_json(plan(batch))


def winner(game):
    return game["wins"].index(min(game["wins"]))


def check_one_winner(pack, seed="seed"):
    batch = planned(pack, seed)
    assert len(batch["games"]) == pack.bingo.games
    for game in batch["games"]:
        assert sorted(game["calls"]) == list(range(len(pack.items)))
        assert game["wins"] == play(batch, game)
        assert has_one_winner_for_every_class(game["wins"]) and not game["can_tie"]
    assert len({winner(game) for game in batch["games"]}) == min(pack.bingo.games, pack.cards)


@quick
@given(
    st.sampled_from(PATTERNS),
    st.integers(3, 6),
    st.integers(10, 30),
    st.integers(1, 30),
    st.sampled_from(["natural", "long"]),
    st.text(max_size=5),
)
def test_every_class_size_has_exactly_one_winner(pattern, side, spare, cards, length, seed):
    pack = words(
        side**2 + spare, side, None, side == 5, pattern, cards=cards, length=length, games=4
    )
    check_one_winner(pack, seed)


@pytest.mark.parametrize(
    "pack",
    [
        words(30, cards=100),
        words(30, cards=1000, games=3),
        words(30, pattern="blackout"),
        words(24),
        ball75(cards=100),
        *(tickets(pattern=name) for name in ("line", "two-lines", "blackout")),
    ],
    ids=lambda pack: f"{pack.bingo.pattern.name} {pack.cards} from {len(pack.items)}",
)
def test_hard_batches_are_planned(pack):
    check_one_winner(pack)


def test_long_games_are_long_fair_and_practice_every_item():
    thirds = Counter()
    for seed in range(30):
        games = planned(words(30), str(seed))["games"]
        assert mean(min(game["wins"]) for game in games) >= 12.5
        assert {i for game in games for i in game["calls"][: min(game["wins"])]} == set(range(30))
        thirds.update(winner(game) // 12 for game in games)
    assert all(75 <= thirds[third] <= 125 for third in range(3))


def test_natural_games_last_as_long_as_random_ones():
    games = planned(words(30, length="natural", games=100))["games"]
    assert 8.3 < mean(min(game["wins"]) for game in games) < 9.6


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        (words(24, pattern="blackout"), "needs all 24 items"),
        (words(8, 3, cards=500, games=2), "No order with one winner"),
        (words(60, cards=10_001, games=1), "up to 10,000 cards"),
    ],
)
def test_an_impossible_plan_says_why_and_is_marked(pack, why):
    games = planned(pack)["games"]
    assert len(games) == pack.bingo.games
    assert all(game["can_tie"] and why in game["why"] for game in games)


def test_a_pack_with_no_caller_has_no_games():
    assert planned(words(30, caller=False))["games"] == []


def test_a_packs_own_pattern_is_played():
    pack = words(20, 3, free=False, pattern=Pattern("Gem", ((".x.", "x.x", ".x."),)))
    batch = planned(pack)
    for game in batch["games"]:
        spots = ((0, 1), (1, 0), (1, 2), (2, 1))
        turns = [
            [game["calls"].index(c["cells"][y][x]) + 1 for y, x in spots] for c in batch["cards"]
        ]
        assert game["pattern"] == "Gem" and game["wins"] == list(map(max, turns))
        assert has_one_winner_for_every_class(game["wins"])


@pytest.mark.parametrize(
    "pack",
    [
        words(30, 4, 5, False, "x"),
        tickets(pattern="frame"),
        words(30, pattern=Pattern("Small", (("x.", ".x"),))),
        words(20, 3, pattern=Pattern("Free", (("...", ".x.", "..."),))),
    ],
)
def test_a_pattern_that_does_not_suit_the_grid_is_refused(pack):
    with pytest.raises(Refusal):
        shapes(pack)


def check_everyone_wins(pack, seed="seed"):
    batch = planned(pack, seed, everyone_wins=True)
    (game,) = batch["games"]
    assert sorted(game["calls"]) == list(range(len(pack.items)))
    assert len({str(card["cells"]) for card in batch["cards"]}) == pack.cards
    for card in batch["cards"]:
        assert len({item for row in card["cells"] for item in row} - {None}) == pack.squares
    (call,) = set(play(batch, game))
    return call


@quick
@given(st.sampled_from(PATTERNS), st.booleans(), st.text(max_size=5))
def test_everyone_wins_together_and_late(pattern, by_column, seed):
    pack = ball75(pattern=pattern, cards=12) if by_column else words(30, pattern=pattern, cards=12)
    assert check_everyone_wins(pack, seed) >= 24


@pytest.mark.parametrize(
    "pack", [words(24), words(30, cards=300), words(16, 4, free=False), words(12, 3, free=False)]
)
def test_everyone_wins_on_tight_lists(pack):
    assert check_everyone_wins(pack) > len(pack.items) * 0.7


def test_everyone_wins_cards_do_not_depend_on_their_number():
    assert deal(words(30), "s", True).cards[:5] == deal(words(30, cards=5), "s", True).cards


@pytest.mark.parametrize("pack", [tickets(), words(30, caller=False)])
def test_everyone_wins_is_refused_where_it_cannot_be(pack):
    with pytest.raises(Refusal, match="everyone cannot win"):
        deal(pack, "seed", everyone_wins=True)
