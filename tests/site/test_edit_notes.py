"""`was`, and the notes that lead to it."""

import json

import pytest

from cardpress.packs import load_pack
from cardpress.packs.corrections import corrections
from cardpress.problems import Report
from cardpress.site.edit_notes import note_since_commit
from tests.packs_for_tests import TREES, write_pack
from tests.site.repository import commit

MORE = [f"word {number}" for number in range(10)]
HALL = "numbers: {to: 75, by_column: yes}\n"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "content/packs/mine.yaml"


@pytest.fixture
def dealt(cardpress, path):
    def dealt(*options):
        options = options or ("--games", 2)
        batch = json.loads(cardpress("deal", path, "--seed", "s", *options).stdout)
        return batch["code"], batch["cards"], batch["games"]

    return dealt


def since_commit(path):
    report = Report()
    note_since_commit([load_pack(path)], "HEAD", report)
    return report.problems


@pytest.mark.parametrize(
    ("old", "new"), [("seperate", "separate"), ('"no"', "none"), ('"a, {b}: \\"c"', '"1, 2"')]
)
def test_the_line_that_the_note_gives_keeps_the_cards(path, dealt, tmp_path, old, new):
    write_pack(path, [*TREES, old])
    commit(tmp_path)
    before = dealt(), dealt("--everyone-wins")
    write_pack(path, [*TREES, new])
    assert dealt() != before[0]
    [note] = since_commit(path)
    assert (note.line, note.rule) == (34, "cards-change")
    write_pack(path, [*TREES, note.message.partition("its line: - ")[2]])
    assert (dealt(), dealt("--everyone-wins")) == before
    assert load_pack(path).items[-1].text == new.strip('"')
    assert since_commit(path) == []


@pytest.mark.parametrize(("old", "new"), [("", "header: LOTTO"), ("header: no", "")])
def test_a_header_has_the_same_means(path, dealt, tmp_path, old, new):
    write_pack(path, (), HALL + old)
    commit(tmp_path)
    before = dealt()
    write_pack(path, (), HALL + new)
    [note] = since_commit(path)
    write_pack(path, (), f"{HALL}{new}\n{note.message.partition('this line: ')[2]}")
    assert dealt() == before and since_commit(path) == []


def test_the_commands_give_a_note_once_and_none_about_the_remedy(cardpress, path, tmp_path):
    write_pack(path, ["{text: seperate, clue: Apart}", *TREES, *MORE], "cards: 2\ngames: 1")
    cardpress("build", "mine", "--no-pdf")
    write_pack(path, ["{text: separate, clue: Apart}", *TREES, *MORE], "cards: 2\ngames: 1")
    said = cardpress("build", "mine", "--no-pdf", "--strict").stderr
    assert "add this key to its entry: was: seperate" in said
    write_pack(path, ["{text: separate, was: seperate}", *TREES, *MORE], "cards: 2\ngames: 1")
    assert "edition" not in cardpress("build", "mine", "--no-pdf").stderr
    commit(tmp_path)
    write_pack(path, ["separate", *TREES, *MORE, "one more"], "cards: 2\ngames: 1")
    said = cardpress("check", "--changed-since", "HEAD", "--strict").stderr
    assert "note: this edit starts a new edition" in said and "was:" not in said


@pytest.mark.parametrize(
    ("after", "found"),
    [
        ("a b c d", {}),
        ("a x c d", {1: "b"}),
        ("Á B C! D", {0: "a", 1: "b", 2: "c", 3: "d"}),
        ("x y z d", None),
        ("b a c d", None),
        ("b c d e", None),
        ("a b c", None),
    ],
)
def test_what_counts_as_a_correction(after, found):
    assert corrections("a b c d".split(), after.split()) == found  # noqa: SIM905
