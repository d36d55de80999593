"""The cache, and what a build does to its output folder."""

import json
import os
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from cardpress.packs import load_pack
from cardpress.printing.job import prepare
from cardpress.printing.themes.theme import Themes
from cardpress.site import cache
from tests.conftest import ROOT
from tests.packs_for_tests import TREES, write_pack
from tests.site.conftest import write_content


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def differences(one, other):
    one, other = contents(one), contents(other)
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def test_an_unchanged_site_is_rebuilt_without_a_browser(cardpress, tmp_path, site):
    write_content(tmp_path)
    shutil.copytree(site.folder, tmp_path / "output")
    # With Playwright's own program unusable, starting a browser would fail the build.
    said = cardpress("build", env={"PLAYWRIGHT_NODEJS_PATH": "missing"})
    assert "(0 made anew)" in said.stdout and "leaves that layout out" in said.stderr
    assert differences(site.folder, tmp_path / "output") == []


@pytest.mark.slow
def test_only_changed_and_damaged_packs_are_made_anew_and_as_a_cold_build_would(
    cardpress, tmp_path, site
):
    write_content(tmp_path)
    shutil.copytree(site.folder, tmp_path / "output")
    hall = tmp_path / "content/packs/hall.yaml"
    hall.write_text(hall.read_text() + "cards: 5\n")
    (tmp_path / "output/packs/odd/odd-1up-a4.pdf").write_bytes(b"damaged")
    said = cardpress("build").stdout
    assert "2 made anew" in said and "trees" not in said
    cardpress("build", "--out", "cold", "--jobs", 1, own_process=True)
    assert differences(tmp_path / "cold", tmp_path / "output") == []


def test_the_key_covers_all_that_changes_the_output(tmp_path, monkeypatch):
    write_content(tmp_path)
    shutil.copytree(ROOT / "themes/elegant", tmp_path / "themes/elegant")
    shutil.copytree(ROOT / "cardpress", tmp_path / "code", ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setattr(cache, "PACKAGE", tmp_path / "code")
    (tmp_path / "browser").touch(0o755)
    monkeypatch.setenv("CARDPRESS_CHROMIUM", str(tmp_path / "browser"))

    def key(seed="a", url="", font=None):
        pack = load_pack(tmp_path / "content/packs/odd.yaml")
        job = prepare(pack, Themes([tmp_path / "themes"]).for_pack(pack))
        if font:
            job.theme.fonts["text"] = replace(job.theme.fonts["text"], path=font)
        return cache.Keys(with_browser=True).pack(job, seed, url, True)

    text_font = Themes([tmp_path / "themes"]).load("elegant").fonts["text"].path
    (tmp_path / text_font.name).write_bytes(text_font.read_bytes() + b" ")
    keys = [
        key(),
        key(seed="b"),
        key(url="https://example.org/"),
        key(font=tmp_path / text_font.name),
    ]
    for name in (
        "site/css/site.css",
        "site/js/catalog/catalog.js",
        "site/pages/writing.py",
        "messages/en/home.ftl",
    ):
        with (tmp_path / "code" / name).open("a") as file:
            file.write("\n")
    assert key() == keys[0]
    for name, addition in {
        "content/packs/odd.yaml": "  - yew\n",
        "themes/elegant/style.css": ".title { color: red }",
        "code/printing/js/card/fitting.js": "\n",
        "code/printing/templates/kit.html": "\n",
        "code/messages/en/kit.ftl": "\n",
        "code/site/build/previews.py": "\n",
        "code/game/dealing.py": "\n",
        "browser": "newer",
    }.items():
        with (tmp_path / name).open("a") as file:
            file.write(addition)
        keys.append(key())
    Image.new("RGB", (40, 40), "blue").save(tmp_path / "content/packs/leaf.png")
    keys.append(key())
    assert len(set(keys)) == len(keys)


def test_printing_uses_no_message_that_the_key_leaves_out():
    starts = [f"{quote}{name}-" for name in cache.PAGE_MESSAGES for quote in '"`']
    for path in cache.PACKAGE.rglob("*"):
        is_code = path.suffix in (".py", ".js", ".html") and "libraries" not in path.parts
        if is_code and cache.affects_printing(path):
            code = path.read_text(encoding="utf-8")
            assert [start for start in starts if start in code] == [], path


def test_a_browser_that_playwright_downloads_again_keeps_the_cache(tmp_path, monkeypatch):
    def key(folder, time):
        program = tmp_path / folder / "shell"
        program.parent.mkdir(exist_ok=True)
        program.touch(0o755)
        os.utime(program, (time, time))
        monkeypatch.setenv("CARDPRESS_CHROMIUM", str(program))
        return cache.Keys(with_browser=True).browser

    assert key("chromium-1200", 1) == key("chromium-1200", 2) != key("chromium-1201", 2)
    assert key("bin", 1) != key("bin", 2)


def test_downloads_main_prebuilds_one_layout_and_its_kits(cardpress, tmp_path):
    keys = "downloads: main\nper_page: 4\nages: 5-7\ncards: 4\ngames: 1"
    write_pack(tmp_path / "content/packs/one.yaml", TREES, keys)
    cardpress("build")
    assert sorted(path.name for path in tmp_path.glob("output/packs/one/*.pdf")) == [
        f"one-{what}-{paper}.pdf" for what in ("4up", "host") for paper in ("a4", "letter")
    ]


@pytest.fixture
def built(cardpress, tmp_path):
    for name in ("one", "two"):
        write_pack(tmp_path / f"content/packs/{name}.yaml", [name, *TREES], "cards: 4")
    cardpress("build", "--no-pdf")
    return tmp_path / "output"


def test_a_deleted_packs_files_go_and_other_peoples_stay(cardpress, tmp_path, built):
    (built / "CNAME").write_text("bingo.example.org")
    (built / "packs/two/notes.txt").write_text("mine")
    (built / "empty").mkdir()
    (built / "link").symlink_to(tmp_path / "content")
    (tmp_path / "content/packs/two.yaml").unlink()
    cardpress("build", "--no-pdf")
    assert os.listdir(built / "packs/two") == ["notes.txt"]
    assert (built / "CNAME").read_text() == "bingo.example.org"
    assert (built / "empty").is_dir() and (built / "link").is_symlink()
    assert [pack["id"] for pack in json.loads((built / "catalog.json").read_text())["packs"]] == [
        "one"
    ]
    assert sorted(os.listdir(tmp_path)) == ["content", "output"]


def test_someone_elses_site_is_not_replaced(cardpress, tmp_path):
    (tmp_path / "www").mkdir()
    (tmp_path / "www/index.html").write_text("mine")
    assert (
        "did not make this file" in cardpress("build", "--no-pdf", "--out", "www", status=1).stderr
    )
    assert contents(tmp_path / "www") == {"index.html": b"mine"}


@pytest.mark.parametrize("out", [".", "..", "content", "content/packs/site", "alias/site"])
def test_an_output_folder_that_overlaps_the_sources_is_refused(cardpress, tmp_path, out):
    write_pack(tmp_path / "content/packs/one.yaml")
    (tmp_path / "alias").symlink_to("content")
    assert "overlaps the sources" in cardpress("build", "--no-pdf", "--out", out, status=1).stderr
    assert list(contents(tmp_path / "content")) == ["packs/one.yaml"]


def test_a_failed_build_tells_every_problem_and_leaves_the_site(cardpress, tmp_path, built):
    before = contents(built)
    write_pack(tmp_path / "content/packs/one.yaml", TREES[:5])
    write_pack(tmp_path / "content/packs/two.yaml", TREES, "theme: medow")
    (tmp_path / "private.yaml").write_text("title: Private")
    (tmp_path / "content/packs/link.yaml").symlink_to(tmp_path / "private.yaml")
    said = cardpress("build", "--no-pdf", status=1).stderr
    assert (
        "one.yaml:3: " in said
        and "two.yaml:2: " in said
        and '"meadow"' in said
        and "link leads out" in said
    )
    assert contents(built) == before


def test_strict_fails_on_a_warning(cardpress, tmp_path):
    write_pack(tmp_path / "content/packs/short.yaml", TREES[:25])
    assert "nearly the same" in cardpress("build", "--no-pdf", "--strict", status=1).stderr
    assert not (tmp_path / "output").exists()
    cardpress("build", "--no-pdf")


def test_a_build_that_died_between_its_renames_is_recovered(cardpress, tmp_path, built):
    (built / "CNAME").write_text("kept")
    (tmp_path / ".output.cardpress/new").mkdir(parents=True)
    built.rename(tmp_path / ".output.cardpress/old")
    assert "(0 made anew)" in cardpress("build", "--no-pdf").stdout
    assert (built / "CNAME").read_text() == "kept"


def test_a_pack_saved_under_the_wrong_name_is_pointed_out(cardpress, tmp_path, built):
    write_pack(tmp_path / "content/packs/three.yaml.txt")
    assert "three.yaml.txt:1: warning" in cardpress("build", "--no-pdf").stderr
