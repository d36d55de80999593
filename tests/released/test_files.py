"""Released packs, themes, settings, JSON and addresses."""

import json
import shutil

import pytest

from cardpress.game import deal, plan
from cardpress.packs import load_pack
from tests.released.conftest import MADE, PROJECT, made

PACKS = made("packs.json")


def pack_facts(pack):
    """What the released version read from a pack, as packs.json holds it."""
    facts = vars(pack) | vars(pack.bingo) | {"tickets": pack.kind == "tickets"}
    facts = {name: list(v) if isinstance(v, tuple) else v for name, v in facts.items()}
    facts["pattern"] = [pack.bingo.pattern.name, *map(" ".join, pack.bingo.pattern.shapes)]
    facts["items"] = [
        "|".join([i.text, i.call, i.sentence, i.emoji, i.figure, i.call_figure])
        + (i.image.name if i.image else "")
        for i in pack.items
    ]
    return {name: facts[name] for name in PACKS["farm"]}


def as_released(today, released):
    """Today's JSON without the fields that were added since."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: as_released(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(as_released, today, released))
    return today


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_means_the_same_and_gives_the_same_batch(site, name):
    # The farm's line was won in under six calls, so now it is played for one only if that is named.
    overrides = {"pattern": "line"} if name == "farm" else {}
    pack = load_pack(PROJECT / f"content/packs/{name}.yaml", overrides=overrides)
    assert pack_facts(pack) == PACKS[name]
    released, batch = made(f"batches/{name}.json"), deal(pack, "2027-spring")
    from_python = json.loads(json.dumps(batch.to_json(plan(batch))))
    assert as_released(from_python, released) == released
    if overrides:
        del released["games"]
    assert as_released(site.json(f"packs/{name}/batch.json"), released) == released


@pytest.mark.slow
def test_the_site_keeps_its_addresses_and_its_catalog(cardpress, tmp_path):
    cardpress("build", "farm", "--out", tmp_path / "site", cwd=PROJECT)
    addresses = (MADE / "addresses.txt").read_text().split()
    assert [address for address in addresses if not (tmp_path / "site" / address).is_file()] == []

    released, today = (
        made("catalog.json"),
        json.loads((tmp_path / "site/catalog.json").read_bytes()),
    )
    for key in ("files", "everyone_wins_files"):
        files = {file["path"]: file for file in today["packs"][0].pop(key)}
        for file in released["packs"][0].pop(key):
            if file["kind"] == "host":
                # A kit's length follows its design.
                del file["pages"]
            assert as_released(files[file["path"]], file) == file
    assert as_released(today, released) == released


def test_site_yaml_names_the_site_and_moves_to_the_next_term(site, cardpress, tmp_path):
    assert "Oak School" in (site.folder / "index.html").read_text(encoding="utf-8")
    assert "https://example.org/bingo/packs/farm/" in (site.folder / "sitemap.xml").read_text()
    shutil.copytree(PROJECT / "content", tmp_path / "content")
    assert "from 2027-spring to 2027-autumn" in cardpress("term", "--date", "2027-08-15").stdout
    assert json.loads(cardpress("deal", "hall").stdout)["seed"] == "2027-autumn"
