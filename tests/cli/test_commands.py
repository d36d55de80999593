import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.conftest import ROOT
from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf


def test_deal_writes_only_json_and_needs_no_browser(cardpress):
    options = "--cards 3 --seed s --free no --pattern corners --games 2"
    result = cardpress(
        "deal", "classic-75", *options.split(), env={"CARDPRESS_CHROMIUM": "missing"}
    )
    batch = json.loads(result.stdout)
    assert (batch["format"], batch["pack"], batch["seed"], batch["rows"]) == (
        1,
        "classic-75",
        "s",
        5,
    )
    assert batch["items"][6] == {"text": "7", "call": "B 7"}
    assert [card["number"] for card in batch["cards"]] == [1, 2, 3]
    assert batch["cards"][0]["cells"][2][2] is not None
    assert [game["pattern"] for game in batch["games"]] == ["four-corners"] * 2
    assert result.stderr.startswith("Dealt 3 cards and 2 games")


def test_the_current_folders_content_comes_first(cardpress, tmp_path):
    write_pack(tmp_path / "content/packs/classic-75.yaml")
    (tmp_path / "content/site.yaml").write_text("seed: ours")
    batch = json.loads(cardpress("deal", "classic-75").stdout)
    assert (batch["seed"], batch["items"][0]["text"]) == ("ours", "alder")
    assert len(json.loads(cardpress("deal", "fractions-10").stdout)["items"]) == 33


def test_a_list_and_a_pack_of_the_same_words_deal_alike(cardpress, tmp_path):
    write_pack(tmp_path / "a.yaml")
    (tmp_path / "b.txt").write_text("\n".join(TREES))
    first, second = (json.loads(cardpress("deal", name).stdout) for name in ("a.yaml", "b.txt"))
    assert first | {"pack": "b"} == second


def test_odds_in_words_and_as_json(cardpress, tmp_path):
    write_pack(tmp_path / "short.yaml", TREES[:24])
    said = cardpress("odds", "short.yaml", "--pattern", "blackout").stdout
    assert (
        "100% of games end in a tie" in said
        and "pointless" in said
        and "NO   no two cards hold" in said
    )
    result = json.loads(cardpress("odds", "classic-75", "--cards", 30, "--json").stdout)
    assert result["layouts"] == 552_446_474_061_128_648_601_600_000
    assert result["first_win"].keys() == {"mean", "median", "p10", "p90"}


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("", 2, "COMMAND"),
        ("deal classic-75 --cards 0", 2, "--cards"),
        ("deal classic-75 --grid 9x9", 2, "2x2 to 7x7"),
        ("deal classic-75 --pattern zigzag", 2, "two-lines"),
        ("print classic-75 --per-page 3", 2, "--per-page"),
        ("term --date soon", 2, "2027-01-15"),
        ("deal classic-75 --cards 100001", 1, "100,000"),
        ("deal clasic-75", 1, 'Did you mean "classic-75"'),
        ("deal missing.txt", 1, "missing.txt: cannot read"),
        ("deal classic-90 --everyone-wins", 1, "everyone cannot win"),
        ("print classic-75 --theme valentin", 1, 'Did you mean "valentine"'),
        ("print classic-75 -o words.txt", 1, "ends in .pdf"),
        ("new pack ../outside", 1, "letters, digits and hyphens"),
    ],
)
def test_mistakes_have_their_exit_status(cardpress, command, status, said):
    result = cardpress(*command.split(), status=status)
    assert said in result.stderr and not result.stdout


@pytest.mark.slow
def test_starters_build_as_they_are_and_are_never_overwritten(cardpress, tmp_path):
    cardpress("new", "pack", "Farm Words")
    cardpress("new", "theme", "teal")
    assert "already exists" in cardpress("new", "pack", "farm-words", status=1).stderr
    assert "1 pack and 1 theme: 0 errors, 0 warnings" in cardpress("check", "--strict").stdout
    cardpress(
        "print",
        "farm-words",
        "--theme",
        "teal",
        "--title",
        "Week 6",
        "--name-line",
        "yes",
        "-o",
        "a/b.pdf",
    )
    assert "Week 6" in Pdf(tmp_path / "a/b.pdf").text(0) and "Name" in Pdf(
        tmp_path / "a/b.pdf"
    ).text(0)
    assert "Game 10" in Pdf(tmp_path / "a/b-host.pdf").text()
    subprocess.run(
        [sys.executable, ROOT / "build.py", "--no-pdf", "--strict"], cwd=tmp_path, check=True
    )
    assert (tmp_path / "output/packs/farm-words/index.html").is_file()


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(cardpress, tmp_path):
    command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert (tmp_path / "installed/cardpress/builtin/content/history.json").is_file()
    env = {"PYTHONPATH": str(tmp_path / "installed")}
    where = [
        sys.executable,
        "-c",
        "from cardpress.project.folders import BUILT_IN; print(BUILT_IN)",
    ]
    assert subprocess.check_output(where, cwd=tmp_path, env=os.environ | env, text=True).startswith(
        str(tmp_path)
    )
    cardpress("print", "valentine-heart", env=env)
    cardpress("build", "classic-90", env=env)
    assert len(Pdf(tmp_path / "valentine-heart.pdf")) == 9
    assert len(Pdf(tmp_path / "output/packs/classic-90/classic-90-6up-a4.pdf")) == 6
    assert (tmp_path / "output/how-to-play.html").is_file()
