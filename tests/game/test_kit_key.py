"""Kit keys are printed on paper, so they must read the same for good."""

import pytest

from cardpress.packs.declare.export import pack_data
from cardpress.packs.declare.pattern_rules import RULES
from tests.printing.test_sheets import built_in

KEYS = """(m, [pack, changes, version]) => changes.map((change) => {
    const key = m.kitKey({ ...pack, ...change }, "A7FDT", version);
    const read = m.readKitKey(key.toLowerCase().replace("-", ""), pack, "A7FDT");
    const letters = [..."23456789ACDEFGHJKMNPQRTVWXY"];
    const slips = [...key].flatMap((_, at) =>
        letters.map((letter) => key.slice(0, at) + letter + key.slice(at + 1)));
    return {
        key,
        read: Object.fromEntries(Object.keys(change).map((name) => [name, read[name]])),
        accepted: slips.filter((slip) => slip !== key && m.readKitKey(slip, pack, "A7FDT")),
        forOtherCards: m.readKitKey(key, pack, "A7FDV"),
    };
})"""
# A pattern's place in this order is in every key that names it.
PRINTED_ORDER = """
line two-lines four-corners x t l frame blackout postage-stamp double-stamp four-stamps
block-of-four six-pack block-of-nine plus small-plus diamond full-diamond small-frame kite arrow
bow-tie hourglass pyramid heart tree checkerboard railroad-tracks top-and-bottom crazy-t crazy-l c
e h m n u y z
"""


def named(name):
    return {"name": name, "shapes": []}


PRINTED = {
    2: "36-24TJG 10000-CRNFK 200-VDQG6WG 36-8HVJ69X6",
    3: "36-2RDFGQ 10000-C625C3A 200-VKAXP4QV6 36-8A8RYKF52 36-2GN8P38HP 36-25YPN3GF6 36-2NC3F6K",
}


@pytest.mark.parametrize("version", PRINTED)
def test_a_key_gives_back_its_settings_and_no_slip_is_accepted(js, version):
    stages = [named(name) for name in ("line", "two-lines", "blackout")]
    changes = [
        {},
        {"cards": 10_000, "length": "long", "pattern": named("kite")},
        {"cards": 200, "places": 3, "length": 25, "draw": "planned"},
        {"pattern": stages[0], "stages": stages, "draw": "random"},
    ]
    if version > 2:
        changes += [{"games": 0}, {"games": 100}, {"pattern": stages[2], "autoPattern": "blackout"}]
    pack = pack_data(built_in("classic-75"), {})
    keys = js("game/js/kit-key.js", KEYS, [pack, changes, version])
    assert [one["read"] for one in keys] == changes
    assert [one["accepted"] or one["forOtherCards"] for one in keys] == [None] * len(changes)
    assert " ".join(one["key"] for one in keys) == PRINTED[version]


def test_new_patterns_are_added_at_the_end():
    printed = PRINTED_ORDER.split()
    assert list(RULES)[: len(printed)] == printed
