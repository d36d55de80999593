"""A small real site, served under a sub-path."""

import json
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock
from PIL import Image

from cardpress.problems import Report
from cardpress.project.config import load_config
from cardpress.project.folders import Project
from tests.conftest import ROOT, Server, run_cardpress
from tests.packs_for_tests import TREES, write_pack

SITE_YAML = """title: Oak & <Elm> School
url: https://example.org/bingo
repository: https://github.com/example/bingo
seed: 2027-spring
earlier_seeds: [2026-autumn]
terms: {spring: 01-01, autumn: 08-15}
"""
MARKUP = ["<b>bold</b>", "</script>", '"{{ 7 * 7 }}"', "R&B", '"<img src=x onerror=alert(1)>"']
DESCRIPTION = """description: |
  Trees, with *Markdown*. <script>alert(1)</script> <img src=x onerror=alert(1)>

  [A trap](javascript:alert(1)) [Out](../../../../x) ![Pixel](https://example.org/p.png)
"""


def write_content(folder):
    packs = folder / "content/packs"
    clued = [
        f"{{text: {tree}, clue: Clue number {n}, sentence: A tall {tree}.}}"
        for n, tree in enumerate(TREES)
    ]
    write_pack(packs / "trees.yaml", clued, "tags: [reading, autumn]\nages: 5-7\nlanguage: en-GB")
    keys = f'title: "<i>Odd</i> & co"\nages: 18+\ncards: 8\ntheme: elegant\n{DESCRIPTION}'
    own = "{text: leaf, picture: leaf.png}"
    write_pack(
        packs / "odd.yaml", [*MARKUP, "antidisestablishment", own, *TREES], keys + "credit: Ours"
    )
    Image.new("RGB", (40, 40), "green").save(packs / "leaf.png")
    write_pack(
        packs / "hall.yaml",
        (),
        "title: Hall\ntags: [halls]\nages: 18+\nnumbers: {to: 75, by_column: yes}",
    )
    (folder / "content/site.yaml").write_text(SITE_YAML)


@dataclass
class Site:
    project: Path
    url: str

    @property
    def folder(self):
        return self.project / "public/bingo"

    def json(self, path):
        return json.loads((self.folder / path).read_text(encoding="utf-8"))

    def deal(self, *arguments):
        """With the site's seed unless another is given, even for a pack with a prize."""
        seed = load_config(
            Project((self.project / "content", ROOT / "content"), ()).config_path, Report()
        ).seed
        result = run_cardpress("deal", "--seed", seed, *arguments, cwd=self.project)
        return json.loads(result.stdout)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    shared = tmp_path_factory.getbasetemp()
    project = (shared if worker_id == "master" else shared.parent) / "project"
    with FileLock(f"{project}.lock"):
        if not project.exists():
            write_content(project)
            run_cardpress("build", "--out", "public/bingo", cwd=project, own_process=True)
    server = Server(project / "public", lasting=True)
    yield Site(project, f"{server.url}bingo/")
    server.close()


@pytest.fixture
def visit(visitors, site):
    """Opens pages as a new visitor. Script errors, dialogs and stray requests fail the test.

    The site's files may be in the browser's cache, unless there is an option besides `viewport`.
    """
    tabs, mishaps = ExitStack(), []

    def visit(path, base=site.url, **options):
        def note_stray(request):
            if not request.url.startswith((base, "blob:")):
                mishaps.append(request.url)

        usual = base == site.url and set(options) <= {"viewport"}
        tab = visitors.warm_tab(base, **options) if usual else visitors.cold_tab(**options)
        context, page = tabs.enter_context(tab)
        context.set_default_timeout(20_000)
        context.on("request", note_stray)
        tabs.callback(context.remove_listener, "request", note_stray)
        page.on("pageerror", lambda error: mishaps.append(error.message))
        page.on("dialog", lambda dialog: mishaps.append(dialog.message))
        page.goto(base + path)
        return page

    with tabs:
        yield visit
    assert mishaps == []


@pytest.fixture
def go_to(browser):
    """Opens addresses in one tab, for a test that builds a site of its own."""
    with browser.new_context(service_workers="block", locale="en-US") as context:
        page = context.new_page()
        yield lambda address: page.goto(address) and page


def check_accessible(page):
    """No axe violations, and nothing wider than the window."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    # Describing all that passes would take longer than the checks.
    run = "async () => (await axe.run({ resultTypes: ['violations'] })).violations"
    violations = page.evaluate(run)
    assert [(v["id"], v["nodes"][0]["html"][:200]) for v in violations] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
