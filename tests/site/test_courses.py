"""A course on a site: its pages, its cache, its checks, and its weeks' earlier editions."""

import json
import re

import openpyxl
import pikepdf
import pytest
from playwright.sync_api import expect

from cardpress.game import deal
from cardpress.packs import load_packs
from cardpress.project.history import EXPORTED, exported_history, read_history
from tests.conftest import Server
from tests.packs_for_tests import TREES, write_pack
from tests.site.caller.calling import check, start
from tests.site.conftest import check_accessible
from tests.site.pack.test_pack_page import downloaded
from tests.site.repository import commit, git

SEED = "2027-spring"
WEEKS = [TREES[:10], TREES[10:20], TREES[20:]]
EDITED = [WEEKS[0], [*WEEKS[1], "yew"], WEEKS[2]]


def write_course(folder, weeks=WEEKS, keys="", name="year.xlsx"):
    packs = folder / "content/packs"
    keys = f"title: Spelling\nwords: {name}\neach: Week\ncards: 4\ngames: 1\n{keys}"
    path = write_pack(packs / "spelling.yaml", (), keys)
    book = openpyxl.Workbook()
    book.active.append(["Week", "Word"])
    for number, words in enumerate(weeks, 1):
        for word in words:
            book.active.append([number, word])
    (packs / name).parent.mkdir(exist_ok=True)
    book.save(packs / name)
    (folder / "content/site.yaml").write_text(f"seed: {SEED}\nurl: https://example.org/")
    return path


def sizes(folder, id):
    """How many words each published version has, today's first."""
    data = json.loads((folder / f"output/packs/{id}/pack.json").read_bytes())
    return [len(one["pack"]["items"]) for one in (data, *data.get("earlier", ()))]


@pytest.fixture
def opened(go_to, tmp_path):
    server = Server(tmp_path / "output")
    yield lambda path: go_to(server.url + path)
    server.close()


def test_one_entry_leads_to_every_week(cardpress, tmp_path, opened):
    path = write_course(tmp_path)
    built = cardpress("build")
    assert "3 packs" in built.stdout and "0 PDFs" in built.stdout
    assert "year.xlsx" not in built.stderr
    expect(opened("packs/index.html").locator(".tile")).to_contain_text(["3 weeks"])
    page = opened("packs/index.html?query=willow")
    page.locator("#results .tile a").click()
    expect(page.locator(".weeks p")).to_have_text(list(map(", ".join, WEEKS)))
    check_accessible(page)
    page.get_by_role("link", name="Week 1").click()
    expect(page.get_by_role("link", name="Previous")).to_have_count(0)
    page.get_by_role("link", name="Next").click()
    expect(page.locator("h1")).to_have_text("Spelling: Week 2")
    check_accessible(page)
    code = deal(load_packs(path)[1], SEED).code
    assert code in downloaded(page, re.compile("^Download")).text(0)
    page.get_by_role("link", name="Spelling", exact=True).click()
    expect(page.locator("h1")).to_have_text("Spelling")


def test_an_edit_reprints_only_its_week_and_warnings_keep_their_rows(cardpress, tmp_path, opened):
    long = [*WEEKS[2], "W" * 24]
    write_course(tmp_path, [*WEEKS[:2], long], "downloads: main")
    assert "year.xlsx:32:" in cardpress("build").stderr
    with pikepdf.open(tmp_path / "output/packs/spelling-2/spelling-2-host-a4.pdf") as kit:
        link = str(kit.pages[0].Annots[0].A.URI)
    assert link.startswith(f"https://example.org/packs/spelling-2/call.html#seed={SEED}")
    write_course(tmp_path, [*EDITED[:2], long], "downloads: main")
    built = cardpress("build")
    assert "(1 made anew: spelling-2)" in built.stdout and "year.xlsx:33:" in built.stderr
    assert 'this edit to "Week 2" starts a new edition' in built.stderr
    assert [sizes(tmp_path, f"spelling-{week}") for week in (1, 2, 3)] == [[10], [11, 10], [11]]
    assert "yew" in (tmp_path / "output/packs/spelling/index.html").read_text()
    page = opened(link.removeprefix("https://example.org/"))
    start(page)
    expect(page.locator("#board li")).to_have_text(WEEKS[1])


def test_git_keeps_each_weeks_editions(cardpress, tmp_path, opened):
    packs = tmp_path / "content/packs"
    write_pack(packs / "spelling.yaml", TREES)
    commit(tmp_path)
    old = deal(load_packs(write_course(tmp_path))[1], SEED)
    commit(tmp_path)
    (packs / "year.xlsx").write_bytes(b"PK damaged")
    commit(tmp_path)
    write_course(tmp_path, EDITED)
    commit(tmp_path, "2027-03-02")
    git(tmp_path, "rm", "-q", "content/packs/year.xlsx")
    write_course(tmp_path, EDITED[:2], name="lists/term 1.xlsx")
    commit(tmp_path, "2027-04-01")
    cardpress("build", "--no-pdf")
    ids = ("spelling", "spelling-1", "spelling-2", "spelling-3")
    assert [sizes(tmp_path, id) for id in ids] == [[30], [10], [11, 10], [10]]
    pages = [(tmp_path / f"output/packs/{id}/index.html").read_text() for id in ids]
    assert "Print earlier cards again" in pages[0] and "Week 3" not in pages[0]
    assert "began on" not in pages[1] and "began on March 2, 2027" in pages[2]

    page = opened(f"packs/spelling-2/call.html#seed={SEED}&code={old.code}")
    expect(page.locator("#earlier-edition")).to_be_visible()
    start(page, "1-4")
    expect(check(page, 1)).to_contain_text(old.code)

    (tmp_path / EXPORTED).write_text(exported_history(tmp_path / "content"))
    assert read_history(tmp_path) == read_history(tmp_path / "content")
    forget = "forget_editions: {spelling: 2027-04-01}"
    (tmp_path / "content/site.yaml").write_text(f"seed: {SEED}\n{forget}")
    cardpress("build", "--no-pdf")
    assert sizes(tmp_path, "spelling-2") == [11]
    assert not (tmp_path / "output/packs/spelling-3").exists()


def test_check_takes_a_changed_list_for_its_pack(cardpress, tmp_path):
    write_course(tmp_path)
    write_pack(tmp_path / "content/packs/other.yaml")
    commit(tmp_path)
    write_course(tmp_path, [*EDITED[:2], [*WEEKS[2], "W" * 90]])
    result = cardpress("check", "--changed-since", "HEAD", "--previews", "previews", status=1)
    assert {path.name[:15] for path in tmp_path.glob("previews/*")} == {"pack-spelling-2"}
    assert "Checked 1 pack" in result.stdout and "year.xlsx:33:" in result.stderr
    assert re.findall('edit to "(.*?)"', result.stderr) == ["Week 2", "Week 3"]


def test_a_weeks_id_cannot_be_another_packs(cardpress, tmp_path):
    write_course(tmp_path)
    write_pack(tmp_path / "content/packs/Spelling-2.yaml")
    said = cardpress("build", "--no-pdf", status=1).stderr
    assert "spelling.yaml:2" in said and '"Week 2" has the id spelling-2' in said


def test_a_yaml_list_is_no_pack_and_a_course_can_replace_one(cardpress, tmp_path):
    packs = write_course(tmp_path).parent
    (packs / "names.yaml").write_text("".join(f"- {tree}\n" for tree in TREES))
    write_pack(packs / "trees.yaml", (), "words: names.yaml\nreplaced_by: spelling")
    cardpress("build", "--no-pdf")
    out = tmp_path / "output"
    assert not (out / "packs/names").exists() and sizes(tmp_path, "trees") == [30]
    assert "packs/spelling/index.html" in (out / "packs/trees/index.html").read_text()
    listed = json.loads((out / "catalog.json").read_bytes())["packs"]
    assert [(one["id"], one["course"]) for one in listed][1:] == [
        ("spelling-2", "spelling"),
        ("spelling-3", "spelling"),
    ]


def test_the_commands_kit_links_to_its_week(cardpress, tmp_path):
    write_course(tmp_path)
    cardpress("print", "spelling", "--where", "Week=2")
    with pikepdf.open(tmp_path / "spelling-2-host.pdf") as kit:
        assert "/packs/spelling-2/call.html#" in str(kit.pages[0].Annots[0].A.URI)
