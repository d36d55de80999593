"""People print these games. If one fails, a released plan has changed: do not update it."""

import hashlib
import json
from pathlib import Path

import pytest

from cardpress.game import deal, plan
from cardpress.game.patterns import shapes
from cardpress.game.planning import usual_games
from cardpress.game.rounds import rounds_of
from cardpress.packs.declare.hall_patterns import HALL_PATTERNS
from tests.packs_for_tests import ball75, staged, tickets, words

GOLDEN = json.loads(Path(__file__).with_name("golden_prizes.json").read_text())
PACKS = {
    "three places, long": words(30, places=3),
    "three places in a hall": ball75(cards=200, places=3),
    "two places for five cards": words(30, places=2, cards=5, length="natural"),
    "three stages of tickets": staged(tickets(cards=120), "line two-lines blackout"),
    "stages, places and length": staged(words(40, places=2, length=14, games=4), "line two-lines"),
    "a stage that must tie": staged(words(24, games=2), "line blackout"),
    "near the longest length": words(30, length=14, games=4),
    "few cards can win": words(12, 3, free=False, length=3, games=30),
    "a hall's pattern": ball75(pattern="kite", games=3),
    "rounds": ball75(games=1, rounds=({"prize": "A mug"}, {"places": 2}, {"length": 20})),
}


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def summary(pack):
    batches = [deal(one.pack, "2026-autumn") for one in rounds_of(pack)]
    games = [usual_games(batch) if pack.bingo.stages else plan(batch) for batch in batches]
    return " ".join(
        f"{batch.code}:{digest([game.calls for game in some])}"
        for batch, some in zip(batches, games, strict=True)
    )


def drawn(name):
    sides = sorted({len(rows) for rows in HALL_PATTERNS[name]})
    return digest([shapes(words(30, side, free=False, pattern=name)) for side in sides])


@pytest.mark.parametrize("name", PACKS)
def test_released_plans_never_change(name):
    assert summary(PACKS[name]) == GOLDEN["plans"][name]


def test_released_hall_patterns_never_change():
    assert {name: drawn(name) for name in HALL_PATTERNS} == GOLDEN["patterns"]
