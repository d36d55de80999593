"""People laminate cards. If one of these fails, a released batch has changed: do not update it.

`make golden` adds a new built-in pack to golden.json; an existing line is never edited.
"""

import json

import pytest

from cardpress.game import deal
from cardpress.game.chance import Chance
from cardpress.packs import load_pack
from scripts.golden import (
    BUILT_IN_PACKS,
    GOLDEN_FILE,
    pin_new_packs,
    pinned_pack,
    summary,
    unpinned,
)
from tests.conftest import ROOT
from tests.packs_for_tests import ball75, tickets, words, write_pack

GOLDEN = json.loads(GOLDEN_FILE.read_bytes())
# These reach the retries and fallbacks that a roomy pack never needs.
STRAINED = {
    "75-ball past its lines": ball75(cards=1500, games=2),
    "26 words past their sets": words(26, cards=340),
    "3x3 from 12": words(12, 3, free=False, cards=60),
    "blackout from 30": words(30, pattern="blackout"),
    "4x6 two lines": words(36, 4, 6, False, "two-lines", length="natural"),
    "full house": tickets(pattern="blackout", cards=100),
}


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
    pack = STRAINED.get(name) or pinned_pack(ROOT / f"content/packs/{name}.yaml")
    assert summary(pack) == GOLDEN[name]


def test_every_built_in_pack_is_pinned():
    missing = [path.name for path in unpinned(GOLDEN_FILE, BUILT_IN_PACKS)]
    assert missing == [], "Run `make golden` once the pack's list is final."


def test_pinning_adds_new_packs_and_changes_no_line(tmp_path):
    golden = tmp_path / "golden.json"
    golden.write_text('{\n "old": "not what it deals"\n}\n')
    write_pack(tmp_path / "old.yaml")
    new = summary(load_pack(write_pack(tmp_path / "new.yaml")))
    assert [pin_new_packs(golden, tmp_path) for _ in range(2)] == [["new"], []]
    assert golden.read_text() == f'{{\n "new": "{new}",\n "old": "not what it deals"\n}}\n'
