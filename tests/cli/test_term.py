import datetime

import pytest

from cardpress.problems import Refusal, Report
from cardpress.project.config import load_config
from cardpress.site import terms
from tests.conftest import ROOT

TERMS = "terms:\n  spring: 01-10 # after the break\n  autumn: 08-15\n"


def site_yaml(folder, text):
    path = folder / "content/site.yaml"
    path.parent.mkdir(parents=True)
    path.write_bytes(text.encode())
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("earlier", "kept"),
    [
        ("", ()),
        ("earlier_seeds: [] # none yet\n", ()),
        ("earlier_seeds: # none yet\n", ()),
        ("earlier_seeds: [old, 'a: b'] # two\n", ("old", "a: b")),
        ("earlier_seeds:\n  # laminated\n  - old # room 4\n", ("old",)),
    ],
)
def test_the_seed_moves_once_and_comments_stay(cardpress, tmp_path, earlier, kept, line_end):
    text = f'# Our école\nseed: "2026-autumn"  # moves each term\n{earlier}{TERMS}'.replace(
        "\n", line_end
    )
    path = site_yaml(tmp_path, text)
    assert "from 2026-autumn to 2027-spring" in cardpress("term", "--date", "2027-01-10").stdout
    config, moved = load_config(path, Report()), path.read_bytes()
    assert (config.seed, config.earlier_seeds) == ("2027-spring", ("2026-autumn", *kept))
    assert all(
        f"#{line.partition('#')[2]}".encode() in moved for line in text.split("\n") if "#" in line
    )
    assert "nothing changed" in cardpress("term", "--date", "2027-08-14").stdout
    assert path.read_bytes() == moved


SEEDS = [
    "seed: >-\n  first\n  term\n",
    "seed: > # folded\n  first term\n\n",
    "seed: |+\n  first term\n\n\n",
    "seed:\n  first\n  term # plain\n",
    "seed: 'first\n  term'\n",
    '"seed": "first\\x20term"\n',
    "? seed\n: first term\n",
    "seed: &now first term\ntitle: *now\n",
    "seed: &now >-\n  first term\ntitle: *now\n",
    'seed: &unused "first term"\n',
    "title: &name first term\nseed: *name # alias\n",
]
EARLIER = [
    ("", ()),
    ("earlier_seeds: a, b\n", ("a", "b")),
    ("earlier_seeds: >\n  a,\n  b\n", ("a", "b")),
    ("earlier_seeds: &list\n-\n  a\n- >-\n  b\n", ("a", "b")),
    ('earlier_seeds: [\n  &x "a", # old\n  b]\n', ("a", "b")),
]


def move(path):
    terms.move_term(path, datetime.date(2027, 2, 1), Report())
    return load_config(path, Report())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed_moves_however_it_is_written(tmp_path, seed):
    path = site_yaml(tmp_path, "")
    for earlier, kept in EARLIER:
        for text in (seed + earlier + TERMS, f"---\n{earlier}{TERMS}{seed}...\n"):
            path.write_text(text)
            before, after = load_config(path, Report()), move(path)
            assert (after.seed, after.earlier_seeds) == ("2027-spring", ("first term", *kept)), text
            assert (after.title, after.terms) == (before.title, before.terms)
            assert path.read_text().count("#") == text.count("#")


@pytest.mark.parametrize(
    "text",
    [
        "{seed: old, terms: {spring: 01-10}}",
        "  terms: {spring: 01-10}\n  seed: old",
        "seed: &s old\nearlier_seeds: [*s]\nterms: {spring: 01-10}",
    ],
)
def test_the_seed_moves_in_any_shape_of_file(tmp_path, text):
    config = move(site_yaml(tmp_path, text))
    assert (config.seed, config.earlier_seeds) == ("2027-spring", ("old",))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "rest",
    [
        (ROOT / "content/site.yaml").read_text(encoding="utf-8").replace("seed: 2", "# seed: 2"),
        f"title: True\nurl:\ntagline: 'École' # a\nearlier_seeds: []\nlanguages:\n  - en\n{TERMS}",
    ],
    ids=["built in", "quotes and lists"],
)
def test_a_terms_commit_changes_two_lines(tmp_path, rest, line_end):
    text = f'# Ours\n---\nseed: "old"\n{rest}'.replace("\n", line_end)
    path = site_yaml(tmp_path, text)
    move(path)
    lines = zip(text.split(line_end), path.read_bytes().decode().split(line_end), strict=True)
    seed, earlier = (new for old, new in lines if new != old)
    assert seed == 'seed: "2027-spring"' and earlier.startswith("earlier_seeds: [old")


@pytest.mark.parametrize("wrong", ["seed: [", f"seed: 2027-spring\n{TERMS}"])
def test_an_edit_that_does_not_read_back_is_not_saved(tmp_path, monkeypatch, wrong):
    path = site_yaml(tmp_path, f"seed: old\n{TERMS}")
    monkeypatch.setattr(terms, "_rewrite", lambda *_: wrong)
    with pytest.raises(Refusal, match="nothing changed"):
        move(path)
    assert path.read_text() == f"seed: old\n{TERMS}"


def test_a_term_runs_over_the_new_year(cardpress, tmp_path):
    site_yaml(tmp_path, f"seed: first\n{TERMS}")
    assert "to 2026-autumn" in cardpress("term", "--date", "2027-01-09").stdout


@pytest.mark.parametrize(
    ("text", "said"), [("seed: a\n", 'no "terms"'), ("seed: a\nterms: {x: 02-30}", ":2: ")]
)
def test_bad_terms_are_refused(cardpress, tmp_path, text, said):
    path = site_yaml(tmp_path, text)
    assert said in cardpress("term", status=1).stderr and path.read_text() == text


@pytest.mark.parametrize(
    ("seeds", "options", "said"),
    [
        ("seed: 2027-autumn", (), "of a later term"),
        ("seed: 2027-autumn", ("--if-due",), "of a later term"),
        ("seed: gala-night\nearlier_seeds: [2027-spring]", (), "has been used before"),
        ("seed: gala-night", ("--if-due",), "is not a term's"),
        ("seed: 2026-gala", ("--if-due",), "is not a term's"),
        ("seed: 2026-autumn", ("--if-due",), "Moved the seed"),
    ],
)
def test_a_seed_never_moves_back_and_one_set_on_purpose_is_not_due(
    cardpress, tmp_path, seeds, options, said
):
    path = site_yaml(tmp_path, f"{seeds}\n{TERMS}")
    assert said in cardpress("term", "--date", "2027-02-01", *options).stdout
    assert (path.read_text() == f"{seeds}\n{TERMS}") == ("Moved" not in said)
