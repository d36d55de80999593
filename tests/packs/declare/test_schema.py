"""Holds the JSON Schemas and the docs to what the readers accept."""

import json
import re

import jsonschema
import pytest
import yaml

from cardpress.cli.arguments import parser
from cardpress.packs import load_pack
from cardpress.packs.declare.settings import pack_schema
from cardpress.packs.declare.typescript import pack_types
from cardpress.printing.themes.theme import theme_schema
from cardpress.problems import Refusal
from cardpress.project import config
from tests.conftest import ROOT
from tests.packs_for_tests import TREES, write_pack

SCHEMAS = {"pack": pack_schema(), "theme": theme_schema()}


def doc(name):
    return (ROOT / "docs/reference" / name).read_text(encoding="utf-8")


def keys_in(schema):
    if isinstance(schema, list):
        return {key for part in schema for key in keys_in(part)}
    if not isinstance(schema, dict):
        return set()
    return set(schema.get("properties", ())) | keys_in(list(schema.values()))


def is_valid(name, path):
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    return jsonschema.Draft7Validator(SCHEMAS[name]).is_valid(data)


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_committed_schema_is_current(name):
    jsonschema.Draft7Validator.check_schema(SCHEMAS[name])
    assert json.loads((ROOT / f"schemas/{name}.json").read_text()) == SCHEMAS[name], (
        "make generated"
    )


def test_the_committed_types_are_current():
    assert (ROOT / "schemas/pack.d.ts").read_text() == pack_types(), "make generated"


@pytest.mark.parametrize(("name", "page"), [("pack", "packs.md"), ("theme", "themes.md")])
def test_the_docs_list_exactly_the_keys(name, page):
    tables = re.findall(r"^\| Key \|.*\n(?:\|.*\n)+", doc(page), re.MULTILINE)
    listed = {key for table in tables for key in re.findall(r"^\| `(\w+)`", table, re.MULTILINE)}
    assert listed == keys_in(SCHEMAS[name])


def test_the_docs_cover_every_site_key_and_option():
    assert all(f"`{key}`" in doc("site.md") for key in config.KEYS)
    commands = parser()._subparsers._group_actions[0].choices
    options = {o for c in commands.values() for a in c._actions for o in a.option_strings}
    assert {o for o in options - {"-h"} if o not in doc("commands.md")} == set()


def test_built_in_files_and_starters_match_their_schemas():
    packs = [*ROOT.glob("content/packs/*.yaml"), ROOT / "cardpress/cli/starters/pack.yaml"]
    themes = [*ROOT.glob("themes/*/theme.yaml"), ROOT / "cardpress/cli/starters/theme/theme.yaml"]
    assert [path.name for path in packs if not is_valid("pack", path)] == []
    assert [path for path in themes if not is_valid("theme", path)] == []


@pytest.mark.parametrize(
    "keys",
    [
        *(
            "grid: 4x4",
            "grid: 2x2",
            "cards: 0",
            "cards: 12",
            "per_page: 3",
            "per_page: 6",
            "ages: 18+",
        ),
        *("ages: old", "free: Moo", "show: picture", "show: all", "length: short", "caller: maybe"),
        *("pattern: frame", "pattern: zigzag", "pattern: {name: A}", "tags: [a, b]", "theem: x"),
        *(
            "language: pt-BR",
            "language: English",
            "header: [a, b, c, d, e]",
            "tickets: 90",
            "games: 101",
        ),
    ],
)
def test_the_schema_and_the_reader_agree(tmp_path, keys):
    path = write_pack(tmp_path / "pack.yaml", TREES, keys)
    try:
        accepted = bool(load_pack(path))
    except Refusal:
        accepted = False
    assert is_valid("pack", path) == accepted


def test_the_packs_in_the_docs_are_read(tmp_path):
    examples = re.findall(r"```yaml\n(title:.*?)```", doc("packs.md"), re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "pack.yaml").write_text(example, encoding="utf-8")
        assert load_pack(tmp_path / "pack.yaml").items
