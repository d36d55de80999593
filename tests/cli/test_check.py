import re
import subprocess

import pytest
from PIL import Image

from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf


def write_theme(folder, css, keys="credit: Ours"):
    folder.mkdir(parents=True)
    (folder / "theme.yaml").write_text(keys)
    (folder / "style.css").write_text(css)


@pytest.mark.slow
def test_each_rule_finds_its_problem_and_annotates_its_line(cardpress, tmp_path):
    packs = {
        "too-few-items": TREES[:3],
        "short-list": TREES[:25],
        "repeated-item": [*TREES, "oak"],
        "ambiguous-clue": ["{text: a, clue: Same}", "{text: b, clue: same}", *TREES],
        "text-fit": ["W" * 40, *TREES],
        "missing-glyph": ["\U000f0041", *TREES],
        "missing-picture": ["{text: a, picture: gone.png}", *TREES],
        "missing-credit": ["{text: a, picture: leaf.png}", *TREES],
        "look-alike": ["{text: a, picture: 🍎}", "{text: b, picture: 🍏}", *TREES],
    }
    for rule, entries in packs.items():
        write_pack(tmp_path / f"content/packs/{rule}.yaml", entries, f"series: {rule}")
    Image.new("RGB", (9, 9), "green").save(tmp_path / "content/packs/leaf.png")
    write_theme(tmp_path / "themes/low-contrast", ".square { background: #333 }")
    write_theme(
        tmp_path / "themes/too-much-ink",
        ".card.saver { outline: 30px solid; outline-offset: -30px }",
    )
    write_theme(tmp_path / "themes/outside-card", ".title { left: 200px }")
    write_theme(tmp_path / "themes/missing-credit", "", "title: No credit")
    (tmp_path / "themes/missing-credit/left.svg").write_text('<svg viewBox="0 0 1 1"/>')

    result = cardpress("check", status=1, env={"GITHUB_ACTIONS": "true"})
    found = set(
        re.findall(r"^::\w+ file=(\S+),line=\d+,title=([\w-]+)::", result.stdout, re.MULTILINE)
    )
    themes = ("low-contrast", "too-much-ink", "outside-card", "missing-credit")
    expected = {(f"content/packs/{rule}.yaml", rule) for rule in packs}
    expected |= {(f"themes/{rule}/theme.yaml", rule) for rule in themes}
    assert expected <= found
    assert {file for file, _ in found - expected} <= {"themes/too-much-ink/theme.yaml"}
    assert "::warning file=content/packs/repeated-item.yaml,line=34," in result.stdout
    assert re.search(
        r"repeated-item.yaml:34: warning: .* \[repeated-item\]$", result.stderr, re.MULTILINE
    )


def test_warnings_fail_only_when_strict(cardpress, tmp_path):
    write_pack(tmp_path / "short.yaml", TREES[:25])
    assert "0 errors, 1 warning" in cardpress("check", "short.yaml").stdout
    cardpress("check", "short.yaml", "--strict", status=1)


@pytest.mark.slow
def test_a_pull_request_gets_previews_of_what_it_touches(cardpress, tmp_path):
    def commit():
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for command in (["init", "-q"], ["add", "-A"], [*identity, "commit", "-qm", "A change"]):
            subprocess.run(["git", *command], cwd=tmp_path, check=True)

    for name in ("kept", "edited", "deleted"):
        write_pack(tmp_path / f"content/packs/{name}.yaml", [name, *TREES])
    commit()
    write_pack(tmp_path / "content/packs/edited.yaml", [*TREES, "<b>", "<b>"])
    (tmp_path / "content/packs/deleted.yaml").unlink()
    write_theme(tmp_path / "themes/plain", ".card { border-radius: 0 }")
    commit()

    options = ["--changed-since", "HEAD^1", "--previews", "previews"]
    said = cardpress("check", *options, env={"GITHUB_STEP_SUMMARY": "summary.md"}).stdout
    assert "1 pack and 1 theme" in said
    names = {path.stem for path in tmp_path.glob("previews/*.png")}
    assert {
        "pack-edited",
        "pack-edited-saver",
        "theme-plain-words",
    } <= names and "pack-kept" not in names
    assert "willow" in Pdf(tmp_path / "previews/pack-edited.pdf").text()
    with Image.open(tmp_path / "previews/pack-edited.png") as picture:
        assert picture.width == 720 and len(picture.getcolors(10**6)) > 100
    summary = (tmp_path / "summary.md").read_text()
    assert "pack-edited.pdf" in summary and "repeated-item" in summary and "<b>" not in summary
