"""Places, stages, lengths and rounds from pack files and options."""

import json
import re

import pytest

from cardpress.packs import load_pack
from cardpress.problems import Refusal
from tests.game.referee import has_one_card_in_each_place, play
from tests.packs_for_tests import TREES, write_pack

EVENING = """title: Fundraiser
numbers: {to: 75, by_column: yes}
cards: 200
places: 2
rounds:
  - {title: Warm-up, pattern: four corners, color: blue, prize: A mug}
  - {stages: [line, blackout], places: 1, color: "#0a5"}
  - {prize: A hamper, draw: planned, length: 15}
"""


def dealt(cardpress, *arguments):
    result = cardpress("deal", *arguments)
    assert "warning" not in result.stderr
    return json.loads(result.stdout)


def test_options_plan_stages_places_and_a_length_in_place_of_the_packs_pattern(cardpress, tmp_path):
    write_pack(tmp_path / "hall.yaml", [], "tickets: 90\npattern: two-lines\ngames: 2")
    options = ["--stages", "line,two-lines,full-house", "--places", 2, "--length", 22]
    batch = dealt(cardpress, "hall.yaml", *options)
    for game in batch["games"]:
        assert [stage["pattern"] for stage in game["stages"]] == ["line", "two-lines", "full-house"]
        assert min(game["wins"]) == 22 and game["places"] == 2
        assert all(has_one_card_in_each_place(play(batch, game | s), 2) for s in game["stages"])
    odds = json.loads(cardpress("odds", "hall.yaml", *options, "--json").stdout)
    calls = [prize["mean"] for prize in odds["prizes"]]
    assert len(calls) == 6 and calls == sorted(calls)
    assert calls[0] == pytest.approx(odds["first_win"]["mean"], abs=1)
    assert odds["prizes"][0]["tie_chance"] == pytest.approx(odds["tie_chance"], abs=0.03)


def test_each_round_has_its_own_cards_and_a_prize_makes_a_random_draw(cardpress, tmp_path):
    write_pack(tmp_path / "night.yaml", [], EVENING)
    evening = dealt(cardpress, "night.yaml", "--seed=s")
    first, second, third = rounds = evening.pop("rounds")
    assert evening == first and len({one["code"] for one in rounds}) == 3
    assert len({str(card["cells"]) for one in rounds for card in one["cards"]}) == 600
    assert [(one["title"], one["color"], one["prize"], one["draw"]) for one in rounds] == [
        ("Warm-up", "blue", "A mug", "random"),
        ("", "#0a5", "", "planned"),
        ("", "green", "A hamper", "planned"),
    ]
    assert first["games"] == []
    assert [stage["pattern"] for stage in second["games"][0]["stages"]] == ["line", "blackout"]
    wins = play(third, third["games"][0])
    assert min(wins) == 15 and has_one_card_in_each_place(wins, 2)

    write_pack(tmp_path / "night.yaml", [], EVENING.replace("A hamper", "A cake") + "  - {}\n")
    longer = dealt(cardpress, "night.yaml", "--cards", 5, "--seed=s")["rounds"]
    assert [one["cards"] for one in longer[:3]] == [one["cards"][:5] for one in rounds]


@pytest.mark.parametrize("command", ["deal", "odds", "print", "check"])
def test_lopsided_games_are_warned_of_with_the_figure(cardpress, tmp_path, command):
    write_pack(tmp_path / "ten.yaml", TREES[:10], "grid: 3x3\nfree: yes\npattern: line")
    said = cardpress(command, "ten.yaml").stderr
    assert re.search(r"ten.yaml:\d+: warning: .* card \d+ wins \d+ of 10. Add items", said)


def test_a_round_that_cannot_be_played_is_refused_at_its_line(cardpress, tmp_path):
    for keys, said in (("length: 2", "can do 4 to"), ("pattern: heart", "drawn for 5x5")):
        rounds = f"grid: 4x4\ncards: 2\nrounds:\n  - {{}}\n  - {{{keys}}}"
        write_pack(tmp_path / "night.yaml", TREES, rounds)
        result = cardpress("deal", "night.yaml", status=1)
        assert re.search(f"night.yaml:6: .*{said}", result.stderr) and not result.stdout


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("places: 4", "from 1 to 3"),
        ("length: soon", "natural, long, or a number of calls"),
        ("stages: [line, blackuot]", 'Did you mean "blackout"'),
        ("stages: [c, e, h, m, n, u]", "limit of 5"),
        ("color: #1a5fb4", "in quotes"),
        ("color: bleu", "blue"),
        ("rounds: 10", "key: value"),
        ("rounds: [{prise: A mug}]", 'Did you mean "prize"'),
        ("rounds: [{pattern: x, stages: [line, x]}]", "both set"),
        (f"rounds: [{'{}, ' * 51}]", "limit of 50"),
    ],
)
def test_a_wrong_key_is_refused_at_its_line(tmp_path, keys, said):
    with pytest.raises(Refusal) as refusal:
        load_pack(write_pack(tmp_path / "pack.yaml", TREES, keys))
    [problem] = refusal.value.problems
    assert problem.line == 2 and said in problem.message
