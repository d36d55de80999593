"""People laminate cards. If one of these fails, a released batch has changed: do not update it.

A new built-in pack may be added to golden.json; an existing line is never edited.
"""

import hashlib
import json
from pathlib import Path

import pytest

from cardpress.game import deal, plan
from cardpress.game.chance import Chance
from cardpress.packs import load_pack
from tests.conftest import ROOT
from tests.packs_for_tests import ball75, tickets, words

GOLDEN = json.loads(Path(__file__).with_name("golden.json").read_text())
# These reach the retries and fallbacks that a roomy pack never needs.
STRAINED = {
    "75-ball past its lines": ball75(cards=1500, games=2),
    "26 words past their sets": words(26, cards=340),
    "3x3 from 12": words(12, 3, free=False, cards=60),
    "blackout from 30": words(30, pattern="blackout"),
    "4x6 two lines": words(36, 4, 6, False, "two-lines", length="natural"),
    "full house": tickets(pattern="blackout", cards=100),
}


def summary(pack):
    def digest(batch):
        games = [game.calls for game in plan(batch)]
        return hashlib.sha256(json.dumps([batch.cards, games]).encode()).hexdigest()[:12]

    batches = [deal(pack, "2026-autumn")]
    if pack.caller and not pack.tickets:
        batches.append(deal(pack, "2026-autumn", everyone_wins=True))
    return " ".join(f"{batch.code}:{digest(batch)}" for batch in batches)


def test_the_random_source_is_pinned():
    chance = Chance("cardpress ✓")
    assert [chance.next() for _ in range(3)] == [2947539049, 3536615869, 1812476001]
    assert chance.shuffled(range(8)) == [3, 6, 7, 2, 0, 4, 1, 5]


def test_the_first_classic_card_is_pinned():
    batch = deal(load_pack(ROOT / "content/packs/classic-75.yaml"), "2026-autumn")
    numbers = [0 if item is None else item + 1 for item in batch.cards[0]]
    assert (batch.code, " ".join(map(str, numbers))) == (
        "A7FDT",
        "3 24 43 47 71 8 22 40 46 74 2 30 0 53 70 10 27 38 56 63 13 23 32 58 65",
    )


@pytest.mark.parametrize("name", GOLDEN)
def test_released_batches_and_games_never_change(name):
    pack = STRAINED.get(name) or load_pack(ROOT / f"content/packs/{name}.yaml")
    assert summary(pack) == GOLDEN[name]
