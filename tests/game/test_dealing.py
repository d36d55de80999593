from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardpress.game import deal
from cardpress.game.odds import promises_kept
from cardpress.packs import Item
from cardpress.problems import Refusal
from tests.game.referee import lines_of
from tests.packs_for_tests import ball75, changed, quick, tickets, words


def grids(pack, seed="seed"):
    return [card["cells"] for card in deal(pack, seed).to_json()["cards"]]


def items_on(rows):
    return [item for row in rows for item in row if item is not None]


@st.composite
def packs(draw):
    rows, columns = draw(st.integers(3, 7)), draw(st.integers(3, 7))
    free = rows * columns % 2 == 1 and draw(st.booleans())
    by_column = draw(st.booleans())
    spare = draw(st.integers(0, 12))
    count = (rows + spare) * columns if by_column else rows * columns - free + spare
    return words(count, rows, columns, free, by_column=by_column, cards=draw(st.integers(1, 30)))


@quick
@given(packs(), st.text(max_size=8))
def test_cards_are_full_distinct_and_independent_of_their_number(pack, seed):
    cards = grids(pack, seed)
    assert len({str(card) for card in cards}) == pack.cards
    for rows in cards:
        assert len(set(items_on(rows))) == pack.bingo.rows * pack.bingo.columns - bool(
            pack.bingo.free
        )
        assert (rows[pack.bingo.rows // 2][pack.bingo.columns // 2] is None) == bool(
            pack.bingo.free
        )
        if pack.by_column:
            each = len(pack.items) // pack.bingo.columns
            assert all(i is None or i // each == c for row in rows for c, i in enumerate(row))
    assert grids(replace(pack, cards=pack.cards + 3), seed)[: pack.cards] == cards


@pytest.mark.parametrize(
    "pack",
    [
        ball75(cards=1),
        ball75(cards=1200),
        words(30, cards=1000),
        words(25, cards=25),
        words(26, cards=300),
        words(20, 4, free=False, cards=200),
        words(44, cards=10_000),
    ],
    ids=lambda pack: f"{pack.cards} from {len(pack.items)}",
)
def test_all_four_promises_hold(pack):
    cards = grids(pack)
    lines = [frozenset(line) - {None} for rows in cards for line in lines_of(rows)]
    assert len(set(lines)) == len(lines)
    assert len({frozenset(items_on(rows)) for rows in cards}) == pack.cards
    uses = Counter(item for rows in cards for item in items_on(rows))
    step = 15 if pack.by_column else len(pack.items)
    for start in range(0, len(pack.items), step):
        counts = [uses[item] for item in range(start, start + step)]
        assert max(counts) - min(counts) <= 2


def test_no_item_favors_a_square():
    cards = deal(words(30, cards=3000), "seed").cards
    seen = Counter((s, item) for card in cards for s, item in enumerate(card) if item is not None)
    chi_squared = sum(
        (seen[s, i] - 100) ** 2 / 100 for s in range(25) if s != 12 for i in range(30)
    )
    # 23 x 29 degrees of freedom; this is four standard deviations above their mean.
    assert chi_squared < 815


def test_a_short_list_keeps_the_higher_promises_and_reports_the_rest():
    assert promises_kept(deal(words(24), "seed")) == {
        "distinct_cards": True,
        "distinct_lines": True,
        "distinct_item_sets": False,
        "even_use": True,
    }
    assert not promises_kept(deal(ball75(cards=1366), "seed"))["distinct_lines"]


def test_every_possible_card_can_be_dealt_and_one_more_is_refused():
    pack = words(9, 3, free=False, by_column=True, cards=6**3)
    assert len(set(deal(pack, "seed").cards)) == 216
    with pytest.raises(Refusal, match="only 216 different"):
        deal(replace(pack, cards=217), "seed")


def test_only_seed_grid_items_and_mode_decide_the_cards():
    pack = words(30, cards=3)
    batch = deal(pack, "a")
    reworded = tuple(Item(f"w\u00ad{item.text[1:]}", "a new clue") for item in pack.items)
    same = changed(pack, id="x", title="X", theme="party", per_page=6, items=reworded, games=1)
    assert (deal(same, "a").cards, deal(same, "a").code) == (batch.cards, batch.code)
    others = [
        deal(pack, "b"),
        deal(pack, "a", everyone_wins=True),
        deal(replace(pack, series="2"), "a"),
        deal(changed(pack, free=None), "a"),
        deal(replace(pack, items=(*pack.items[:-1], Item("new", "new"))), "a"),
    ]
    assert len({one.code for one in [batch, *others]}) == 6
    assert len({one.cards for one in [batch, *others]}) == 6


@quick
@given(st.text(max_size=8))
def test_tickets_follow_the_rules_of_90_ball(seed):
    cards = grids(tickets(cards=14), seed)
    assert len(cards) == 14
    for rows in cards:
        assert [len(items_on([row])) for row in rows] == [5, 5, 5]
        for column, cells in enumerate(zip(*rows, strict=True)):
            numbers = [item + 1 for item in cells if item is not None]
            assert numbers and numbers == sorted(numbers)
            assert {min(number // 10, 8) for number in numbers} == {column}
    for strip in (cards[:6], cards[6:12]):
        assert sorted(item for rows in strip for item in items_on(rows)) == list(range(90))
