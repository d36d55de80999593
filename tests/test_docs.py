"""Holds the docs' links, pictures and source paths to what is in the repository."""

import re
import textwrap
from pathlib import Path

import pytest

from cardpress.packs import load_pack

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_FOLDERS = [ROOT, ROOT / "cardpress"]
SOURCE_PATH = re.compile(r"`([\w.-]+/(?:[\w./-]*(?:/|\.(?:py|js|ts|ftl|toml|json|yaml|css)))?)`")
# Files that a page tells its reader to make, and those of a built site.
EXAMPLES = re.compile(r"\bit\b|lagoon|letters|snap|output|^assets/")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """The file and the anchor of each relative link or picture."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_and_pictures_resolve(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


@each_page
def test_named_source_paths_exist(page):
    named = [path for path in SOURCE_PATH.findall(prose(page)) if not EXAMPLES.search(path)]
    assert [p for p in named if not any((folder / p).exists() for folder in SOURCE_FOLDERS)] == []


def test_the_index_lists_every_page_and_every_picture_is_shown():
    index = ROOT / "docs/README.md"
    assert set(ROOT.glob("docs/*/*.md")) <= {target for target, _ in links(index)}
    linked = {target for page in PAGES for target, _ in links(page)}
    assert set(ROOT.glob("docs/pictures/*")) <= linked


@pytest.mark.parametrize("guide", sorted(ROOT.glob("docs/guide/*.md")), ids=lambda page: page.name)
def test_a_guide_has_a_described_picture(guide):
    assert re.search(r"!\[.+\]\(", prose(guide))


def test_pages_that_the_source_names_exist():
    folders = ("cardpress", "scripts", "bench", "schemas", ".github")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.*") if path.is_file()]
    named = {name for path in files for name in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())}
    assert [name for name in named if not (ROOT / name.decode()).exists()] == []


def test_the_pack_in_the_guide_is_read(tmp_path):
    guide = (ROOT / "docs/guide/add-a-pack.md").read_text(encoding="utf-8")
    example = textwrap.dedent(guide.partition("```yaml")[2].partition("```")[0])
    (tmp_path / "pack.yaml").write_text(example, encoding="utf-8")
    assert load_pack(tmp_path / "pack.yaml").items
