"""Python and the browser read the cases of corpus.yaml alike, and follow one declaration."""

import json
from dataclasses import fields
from pathlib import Path

import pytest
import yaml

from cardpress.game import deal
from cardpress.messages import Catalog
from cardpress.packs import Pack, keys, load_pack
from cardpress.packs.declare.export import as_data, declaration, pack_data
from cardpress.packs.declare.settings import GRID_KEYS, SETTINGS
from cardpress.packs.document import parse_yaml
from cardpress.packs.model import BingoSettings
from cardpress.problems import FileReport, Refusal, Report

HERE = Path(__file__).parent
CASES = yaml.safe_load((HERE / "corpus.yaml").read_text(encoding="utf-8"))
RELEASED = json.loads((HERE / "released_drafts.json").read_text(encoding="utf-8"))
SETTLE = """async (m, [draft, released]) => {
    const { deal } = await import("/game/js/batch.js");
    const { fromFormat1 } = await import("/packs/js/draft/version-1.js");
    const { packFile } = await import("/packs/js/draft/pack-file.js");
    try {
        if (released) draft = fromFormat1(draft);
        const { pack } = m.settle(draft);
        const { code, cards } = deal({ ...pack, cards: Math.min(pack.cards, 300) }, "s");
        return { pack, code, card: cards[0], file: packFile(draft, pack, "s") };
    } catch (error) {
        if (!error.code) throw error;
        return [error.rule, error.key, error.code];
    }
}"""


def written(case):
    pack = {"title": "pack"} | case["pack"]
    if isinstance(pack.get("words"), int):
        pack["words"] = [f"w{number}" for number in range(pack["words"])]
    return pack


def read(text, tmp_path):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return load_pack(tmp_path / "pack.yaml")


def line_of(key, text):
    """The line of a key such as "numbers.to", or of the key that should hold it."""
    node = parse_yaml(text, FileReport(Path(), Report()))
    for name in key.split("."):
        node = node.value[0] if isinstance(node.value, list) else node.value.get(name, node)
    return node.line


def those_with(field):
    cases = [case for case in CASES if field in case]
    return pytest.mark.parametrize("case", cases, ids=lambda case: str(case["pack"])[:60])


@those_with("gives")
def test_both_read_the_same_pack(js, tmp_path, case):
    pack = read(yaml.safe_dump(written(case), sort_keys=False), tmp_path)
    ours = pack_data(pack, {})
    assert {name: (ours | {"items": len(pack.items)})[name] for name in case["gives"]} == case[
        "gives"
    ]
    for draft in (written(case), pack.source.written):
        theirs = js("packs/js/draft/settle.js", SETTLE, [draft, False])
        assert theirs["pack"] == ours
        assert read(theirs["file"], tmp_path) == pack
    assert theirs["card"] == list(deal(pack, "s").cards[0])


@those_with("refused")
def test_both_refuse_by_the_same_rule_at_the_same_key(js, tmp_path, case):
    rule, key, said, id = case["refused"]
    text = yaml.safe_dump(written(case), sort_keys=False)
    with pytest.raises(Refusal) as refusal:
        deal(read(text, tmp_path), "s")
    [problem] = refusal.value.problems
    assert (problem.rule, problem.line) == (rule, line_of(key, text))
    assert said in problem.message
    assert js("packs/js/draft/settle.js", SETTLE, [written(case), False]) == [rule, key, id]


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["name"])
def test_a_released_draft_deals_the_cards_that_it_did(js, tmp_path, case):
    made = js("packs/js/draft/settle.js", SETTLE, [case["draft"], True])
    assert (made["code"], made["card"], made["pack"]["free"]) == (
        case["code"],
        case["card"],
        case["free"],
    )
    assert deal(read(made["file"], tmp_path), "s").code == case["code"]


def test_types_of_key_nest_alike_on_both_sides(js):
    length = keys.any_of("", keys.choice("", "long"), keys.whole("", 1, 99))
    stages = keys.list_of("", SETTINGS["pattern"])
    declared = {"rounds": keys.list_of("", keys.group("", {"length": length, "stages": stages}))}
    given = {"rounds": [{"length": "Long"}, {"length": 12, "stages": "line, full-house"}]}
    stages_read = [{"name": name, "shapes": []} for name in ("line", "blackout")]
    expected = {"rounds": [{"length": "long"}, {"length": 12, "stages": stages_read}]}
    file = FileReport(Path(), Report())
    assert as_data(keys.read_keys(parse_yaml(json.dumps(given), file), declared, file)) == expected
    script = "(m, [given, keys]) => m.readKeys(given, keys)"
    assert js("packs/js/draft/keys.js", script, [given, as_data(declared)]) == expected


def test_a_pack_made_in_python_has_the_declared_defaults():
    declared = {
        name: value for name, value in keys.defaults(SETTINGS).items() if name not in GRID_KEYS
    }
    both = (*fields(Pack), *fields(BingoSettings))
    assert declared.items() <= {field.name: field.default for field in both}.items()


def test_every_choice_in_the_maker_has_a_label_of_its_own():
    declared = declaration()
    shown = {
        name: key for name, key in declared["settings"].items() if key.get("form", "own") != "own"
    }
    for kind, entry in declared["kinds"].items():
        shown |= {f"{kind}-{name}": key for name, key in entry["key"].get("keys", {}).items()}
    choices = {name: key["choices"] for name, key in shown.items() if "choices" in key}
    assert choices
    for name, values in choices.items():
        assert len({Catalog().text(f"key-{name}-choice", choice=v) for v in values}) == len(values)
