"""The browser's prizes, rounds and patterns against Python's; its claims against the referee."""

from collections import Counter
from dataclasses import replace

import pytest

from cardpress.game import deal, plan
from cardpress.game.chance import Chance
from cardpress.game.patterns import shapes
from cardpress.game.rounds import rounds_of
from cardpress.game.winners import lopsided
from cardpress.messages import Catalog
from cardpress.packs.auto_pattern import AUTO, with_auto_pattern
from cardpress.packs.declare.export import pack_data
from cardpress.packs.declare.pattern_rules import RULES
from cardpress.packs.model import Pattern
from cardpress.problems import Refusal
from tests.game.referee import play, ways_to_win
from tests.game.test_prizes_golden import PACKS
from tests.packs_for_tests import ball75, changed, staged, tickets, words

PLAN = """async (m, pack) => {
    const { deal } = await import("/game/js/batch.js");
    const { roundsOf } = await import("/game/js/rounds.js");
    const { lopsided } = await import("/game/js/winners.js");
    try {
        return roundsOf(pack).map((round) => {
            const batch = deal(round.pack, "é 🎲");
            const games = m.plan(batch);
            const played = games.map((g) => [g.calls, g.wins, g.stages, g.tieReason]);
            return [round.pack, batch.code, played, lopsided(games)];
        });
    } catch (error) { return error.message; }
}"""
CASES = PACKS | {
    "one card wins all": words(10, 3),
    "thirds differ": words(12, 3, free=False, games=20),
    "no plan": words(8, 3, places=2, cards=200, games=2),
    "too short a game": words(20, 4, free=False, cards=10, length=3),
    "auto for a class": with_auto_pattern(words(12, 3, cards=26)),
    "auto for two lines": with_auto_pattern(words(20, 4, free=False, cards=26, games=4)),
    "auto from some size up": with_auto_pattern(words(11, 3, free=False, cards=26)),
    "auto with no plan": with_auto_pattern(words(6, 2, free=False)),
    "auto with places": with_auto_pattern(words(15, 3, free=False, places=2, games=3)),
    "a blackout stage": staged(words(30, cards=20), "line blackout"),
    "stages that lean": staged(words(30, places=2, games=3, cards=15), "line blackout"),
    "a round that asks for auto": words(15, 3, free=False, games=1, rounds=({"pattern": AUTO},)),
    "rounds with stages": staged(
        ball75(games=1, rounds=({"pattern": Pattern("x")}, {"stages": (Pattern("plus"),)}, {})),
        "line frame",
    ),
}


def in_python(pack):
    batch = deal(pack, "é 🎲")
    games = plan(batch)
    played = [
        [list(g.calls), list(g.wins), g.to_json().get("stages", []), g.tie_reason] for g in games
    ]
    warning = lopsided(games)
    return [pack_data(pack, {}), batch.code, played, warning and vars(warning)]


@pytest.mark.parametrize("name", CASES)
def test_plans_warnings_and_refusals_are_the_same(js, name):
    pack = CASES[name]
    try:
        ours = [in_python(one.pack) for one in rounds_of(pack)]
    except Refusal as refusal:
        ours = refusal.problems[0].message
    assert js("game/js/planning.js", PLAN, pack_data(pack, {})) == ours


def test_every_grid_is_offered_the_patterns_that_python_plays(js):
    script = """(m, pack) => Object.fromEntries(m.patternsFor(pack).map(
        (name) => [name, m.shapes({ ...pack, pattern: { name, shapes: [] } })]))"""
    for pack in (*(words(50, side) for side in (3, 5, 7)), words(30, 4, 4, False), tickets()):
        ours = {}
        for name in RULES:
            try:
                ours[name] = list(map(list, shapes(changed(pack, pattern=Pattern(name)))))
            except Refusal:
                continue
        assert js("game/js/patterns.js", script, pack_data(pack, {})) == ours
        assert len({str(sorted(found)) for found in ours.values()}) == len(ours)
        assert pack.bingo.rows != 5 or len(ours) == len(RULES)


@pytest.mark.parametrize("id", ["game-pattern", "game-goal"])
def test_every_pattern_has_words_of_its_own(id):
    assert len({Catalog().text(id, pattern=name) for name in RULES}) == len(RULES)


@pytest.mark.parametrize(
    ("stages", "columns"),
    [("four-corners", [1, 2, 3]), ("x", [2]), ("postage-stamp", [2]), ("x blackout", [])],
)
def test_columns_that_no_stage_uses_can_be_skipped(js, stages, columns):
    script = "(m, packs) => [m.unusedColumns(packs[0]), ...packs.map(m.skippableItems)]"
    packs = [pack_data(staged(pack, stages), {}) for pack in (ball75(), words(75))]
    items = [item for item in range(75) if item // 15 in columns]
    assert js("game/js/stages.js", script, packs) == [columns, items, []]


def test_fresh_plans_go_round_the_cards_in_play(js):
    batch = deal(words(40, places=2, length=10), "seed")
    numbers = [2, 3, 9, 12, 13, 30]
    script = """(m, [pack, cards]) => {
        const won = [];
        return Array.from({ length: 12 }, () => {
            const game = m.freshPlan(pack, new Map(cards), won);
            won.push(cards[game.wins.indexOf(10)][0]);
            return game;
        });
    }"""
    in_play = [[number, batch.cards[number - 1]] for number in numbers]
    games = js("game/js/planning.js", script, [pack_data(batch.pack, {}), in_play])
    winners = Counter()
    for game in games:
        wins = [play(batch.to_json(), game)[number - 1] for number in numbers]
        first, second, third = sorted(wins)[:3]
        assert wins == game["wins"] and 10 == first < second < third
        winners[wins.index(first)] += 1
    assert list(winners.values()) == [2] * 6 and len({str(g["calls"]) for g in games}) == 12


@pytest.mark.parametrize(
    "pack", [words(30), tickets(pattern="two-lines")], ids=["words", "tickets"]
)
def test_claims_are_judged_as_the_referee_does_at_every_call(js, pack):
    batch = deal(replace(pack, cards=12), "seed")
    calls = Chance("calls").shuffled(range(len(pack.items)))
    data = batch.to_json() | {"games": [{"pattern": pack.bingo.pattern.name, "calls": calls}]}
    wins = play(data, data["games"][0])
    script = """(m, [cards, shapes, calls]) => calls.map((_, turn) => {
        const called = calls.slice(0, turn + 1);
        const inPlay = new Map(cards.map((card, index) => [index + 1, card]));
        const verdicts = cards.map((card) => m.judgeCard(card, shapes, called));
        return [verdicts, m.placesSoFar(inPlay, shapes, called, 3)];
    })"""
    judged = js("game/js/claims.js", script, [batch.cards, shapes(pack), calls])
    for turn, (verdicts, places) in enumerate(judged, 1):
        for index, (win, verdict) in enumerate(zip(wins, verdicts, strict=True)):
            ways = ways_to_win(data["cards"][index]["cells"], pack.bingo.pattern.name)
            called = set(calls[: min(turn, win)])
            lacking = {batch.cards[index][square] for square in verdict["shape"]} - called - {None}
            assert verdict["call"] == (win if win <= turn else 0)
            assert set(verdict["missing"]) == lacking
            assert len(lacking) == min(len(way - called) for way in ways)
        ahead = {n: sum(other < win for other in wins) for n, win in enumerate(wins, 1)}
        placed = {n: count + 1 for n, count in ahead.items() if count < 3 and wins[n - 1] <= turn}
        assert {n: one["place"] for one in places for n in one["cards"]} == placed
