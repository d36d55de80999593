"""The parents' tuning variables work as documented, and themes from before them look the same."""

import asyncio
import json
import re

import pytest

from cardpress.printing.themes.theme import PARENTS, Themes
from tests.conftest import ROOT
from tests.printing.part_boxes import RELEASED, measure_themes
from tests.shared_browser import in_thread, lending_the_browser

RECORDED = json.loads((RELEASED / "parts.json").read_text())
QUICK = {"on-base", "on-classic"}
# Worked out by the parents for their own use.
INTERNAL = {"--fitted-header", "--band", "--art", "--wide", "--high", "--free-words"}


def measure(folder, name):
    themes = Themes([folder, ROOT / "themes"])
    with lending_the_browser():
        return in_thread(asyncio.run, measure_themes(themes, [name]))[name]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in QUICK else pytest.mark.slow)
        for name in Themes([RELEASED]).names
    ],
)
def test_a_theme_written_for_the_first_release_looks_the_same(name):
    measured = measure(RELEASED, name)
    for case, parts in RECORDED[name].items():
        assert measured[case].keys() == parts.keys(), case
        for part, recorded in parts.items():
            assert measured[case][part] == pytest.approx(recorded, abs=0.5), (case, part)


@pytest.mark.parametrize(
    "parent",
    [pytest.param(name, marks=() if name == "badged" else pytest.mark.slow) for name in PARENTS],
)
def test_a_size_stated_once_suits_every_shape(parent, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/theme.yaml").write_text(f"parent: {parent}")
    (tmp_path / "mine/style.css").write_text(".card { --heading-u: 40; --header-u: 20 }")
    cases = measure(tmp_path, "mine")

    def share_of_height(case, part):
        return cases[case][part][3] / cases[case][".card"][3]

    tall, compact, strip = "letters, 1, color", "letters, 6, color", "tickets, 6, color"
    unit = cases[tall][".card"][2] / 112
    assert cases[tall][".heading"][3] == pytest.approx(40 * unit, abs=unit)
    assert cases[tall][".header"][3] == pytest.approx(20 * unit, abs=unit)
    assert share_of_height(compact, ".heading") + share_of_height(compact, ".header") < 0.25
    assert cases[strip][".heading"][2] < cases[strip][".card"][2] / 4
    assert share_of_height(strip, ".square") > 0.28


def style_of(parent):
    return re.sub(r"/\*.*?\*/", "", (PARENTS[parent] / "style.css").read_text(), flags=re.DOTALL)


MANUAL = (ROOT / "docs/reference/themes.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("parent", sorted(PARENTS))
def test_the_docs_give_each_tuning_variable_with_its_default(parent):
    first_rule = style_of(parent).partition("}")[0]
    section = MANUAL.partition(f"### `{parent}`\n")[2].partition("\n#")[0]
    documented = re.findall(r"`(--[\w-]+): (.+?)`", section.replace("\n", " "))
    assert dict(documented) == dict(re.findall(r"(--[\w-]+): (.+);", first_rule))


def test_the_docs_name_exactly_the_variables_that_the_parents_use():
    def variables(text):
        return {re.sub(r"-\d$", "-N", name) for name in re.findall(r"--[a-z][\w-]*", text)}

    used = variables(" ".join(map(style_of, PARENTS)))
    listed = variables(MANUAL.partition("## style.css")[2])
    from_theme_yaml = {f"--{name}" for name in Themes([ROOT / "themes"]).load("classic").colors}
    assert listed - from_theme_yaml == used - INTERNAL - from_theme_yaml
