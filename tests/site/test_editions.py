"""What a build keeps of a pack's past. test_editions_browser.py has what visitors do with it."""

import json
import shutil

import pytest

from cardpress.game import deal
from cardpress.game.rounds import rounds_of
from cardpress.packs import load_pack
from cardpress.packs.load import earlier_pack
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Report
from cardpress.project.folders import Project
from cardpress.project.history import EXPORTED, exported_history, read_history
from cardpress.project.kept_rounds import with_kept_rounds
from cardpress.project.past import Archive
from cardpress.site.build.building import Order, build_site
from cardpress.site.editions import Published
from tests.conftest import ROOT
from tests.packs_for_tests import TREES, write_pack
from tests.site.repository import commit, git

SMALL = "cards: 4\ngames: 1\n"


def sizes(out, id="trees"):
    """How many items each published version has, today's first."""
    data = json.loads((out / f"packs/{id}/pack.json").read_bytes())
    return [len(one["pack"]["items"]) for one in (data, *data.get("earlier", ()))]


def test_a_shallow_clone_fetches_its_history_or_refuses(cardpress, tmp_path):
    origin = tmp_path / "origin"
    write_pack(origin / "content/packs/old-name.yaml", TREES, SMALL)
    commit(origin)
    git(origin, "mv", "content/packs/old-name.yaml", "content/packs/trees.yaml")
    commit(origin)
    (origin / "content/packs/trees.yaml").write_text("title: [")
    commit(origin)
    write_pack(origin / "content/packs/trees.yaml", [*TREES, "yew"], SMALL)
    commit(origin, "2027-03-02")
    for name in ("one", "two"):
        git(tmp_path, "clone", "-q", "--depth", 1, origin.as_uri(), name)
    cardpress("build", "--no-pdf", cwd=tmp_path / "one")
    out = tmp_path / "one/output"
    assert sizes(out) == [31, 30] and sizes(out, "old-name") == [30]
    assert "began on March 2, 2027" in (out / "packs/trees/index.html").read_text()
    assert (out / "packs/old-name/call.html").exists()
    assert "old-name" not in (out / "packs/index.html").read_text()

    (tmp_path / "one/content/site.yaml").write_text("seed: a\nforget_editions: {all: 2027-03-02}")
    cardpress("build", "--no-pdf", cwd=tmp_path / "one")
    assert sizes(out) == [31] and not (out / "packs/old-name").exists()

    shutil.rmtree(origin)
    assert "fetch-depth: 0" in cardpress("build", "--no-pdf", cwd=tmp_path / "two", status=1).stderr
    assert not (tmp_path / "two/output").exists()


def test_without_git_editions_pass_from_build_to_build(cardpress, tmp_path):
    # What the second release published for a pack with a picture that has since been deleted.
    out = tmp_path / "output"
    shutil.copytree(ROOT / "tests/released/site-2-editions", out)
    write_pack(tmp_path / "content/packs/trees.yaml", TREES, SMALL)
    cardpress("build", "--no-pdf")
    write_pack(tmp_path / "content/packs/trees.yaml", TREES[2:], SMALL)
    project = Project.find(tmp_path / "content", ROOT / "themes")
    build_site(project, Order(out, pdf=False, preview=True), Report())
    write_pack(tmp_path / "content/packs/trees.yaml", TREES[1:], SMALL)
    cardpress("build", "--no-pdf")
    assert sizes(out) == [29, 30, 31]
    oldest = json.loads((out / "packs/trees/pack.json").read_bytes())["earlier"][-1]["pack"]
    assert ">leaf<" in (out / oldest["items"][0]["image"]).read_text()


def test_a_wheel_carries_the_history(tmp_path):
    for words in (TREES, [*TREES, "érable"]):
        write_pack(tmp_path / "content/packs/trees.yaml", words)
        commit(tmp_path)
    (tmp_path / EXPORTED).write_text(exported_history(tmp_path / "content"))
    assert read_history(tmp_path) == read_history(tmp_path / "content")
    assert len(read_history(tmp_path)["packs/trees"]) == 2


def test_the_librarys_drafts_are_no_editions():
    project = Project((ROOT / "content",), (ROOT / "themes",))
    archive, themes = Archive(project, Report(), ROOT / "no-output"), Themes(project.themes)
    for path in project.site_packs():
        began = Published(path.stem, archive.of(path), themes, load_pack(path)).began
        assert not began or began.isoformat() > "2026-12-25", path


def evening(*rounds):
    return f"title: Gala\nnumbers: {{to: 75}}\ncards: 2\nrounds: [{', '.join(rounds)}]\n"


ROUNDS = {
    "a": "{title: Warm-up}",
    "b": "{title: Corners, pattern: four-corners}",
    "B": "{title: Corners, pattern: x, prize: A mug}",
    "c": "{title: Final, pattern: blackout}",
    "d": "{title: Extra}",
    "l": "{pattern: line}",
    "x": "{pattern: x}",
    "2": "{title: Game 2, pattern: x}",
    "3": "{title: Game 3, pattern: frame}",
    "4": "{title: Game 2, pattern: frame}",
    "n": "{title: Final, pattern: blackout, cards_of_round: 2}",
}


@pytest.mark.parametrize(
    ("edits", "numbers"),
    [
        ("abc cab", [3, 1, 2]),
        ("abc ac", [1, 3]),
        ("abc Bca", [2, 3, 1]),
        ("abc adc", [1, 2, 3]),
        ("abc acd", [1, 3, 4]),
        ("abc ab abd", [1, 2, 4]),
        ("abc dabc", [4, 1, 2, 3]),
        ("abc ac abc", [1, 2, 3]),
        ("lxlx xlx", [2, 3, 4]),
        ("llx xlx", [1, 2, 3]),
        ("a23 a4", [1, 3]),
        ("abc an", [1, 2]),
    ],
)
def test_rounds_are_recognized_from_one_version_to_the_next(tmp_path, edits, numbers):
    texts = (evening(*(ROUNDS[letter] for letter in one)) for one in edits.split())
    *_, last = with_kept_rounds(earlier_pack(text.encode(), tmp_path) for text in texts)
    for pack in (last, earlier_pack(last.source.written, tmp_path)):
        assert [one.pack.series for one in rounds_of(pack)] == [
            f"\tround {number}" if number > 1 else "" for number in numbers
        ]


def test_the_site_and_deal_keep_the_other_rounds_cards(cardpress, tmp_path):
    path = tmp_path / "content/packs/gala.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(evening(*map(ROUNDS.get, "abc")))
    commit(tmp_path)
    first, _, third = (deal(one.pack, "s").code for one in rounds_of(load_pack(path)))
    path.write_text(evening(*map(ROUNDS.get, "ca")))
    commit(tmp_path)
    cardpress("build", "--no-pdf", "--seed", "s")
    built = json.loads((tmp_path / "output/packs/gala/batch.json").read_bytes())
    assert [one["code"] for one in built["rounds"]] == [third, first]
    shutil.rmtree(tmp_path / "output")
    assert json.loads(cardpress("deal", "gala", "--seed", "s").stdout) == built


def test_a_replaced_pack_keeps_its_address_and_leaves_the_catalog(cardpress, tmp_path):
    packs, out = tmp_path / "content/packs", tmp_path / "output"
    write_pack(packs / "older.yaml", TREES, f"{SMALL}replaced_by: newer")
    write_pack(packs / "never.yaml", TREES, SMALL)
    said = cardpress("build", "--no-pdf", status=1).stderr
    assert "older.yaml:4" in said and 'Did you mean "never"' in said
    write_pack(packs / "newer.yaml", [*TREES, "yew"], f"{SMALL}replaced_by: older")
    assert "circle: older, newer, older" in cardpress("build", "--no-pdf", status=1).stderr
    write_pack(packs / "newer.yaml", [*TREES, "yew"], SMALL)
    cardpress("build", "--no-pdf")
    assert "packs/newer/index.html" in (out / "packs/older/index.html").read_text()
    assert (out / "packs/older/batch.json").exists()
    for name in ("index.html", "packs/index.html", "search.json", "catalog.json", "sitemap.xml"):
        assert "newer" in (out / name).read_text() and "/older" not in (out / name).read_text()
    assert "older" not in (out / "catalog.json").read_text()
