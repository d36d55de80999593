import re
from urllib.parse import unquote, urlsplit

import lxml.etree
import lxml.html
import pytest
from playwright.sync_api import expect

from tests.conftest import Server
from tests.printing.pdfs import Pdf
from tests.site.conftest import check_accessible


def test_the_catalog_lists_real_files_and_the_batch_is_the_commands(site):
    catalog = site.json("catalog.json")
    assert (catalog["format"], catalog["seed"]) == (1, "2027-spring")
    assert [pack["id"] for pack in catalog["packs"]] == ["hall", "odd", "trees"]
    for pack in catalog["packs"]:
        batch = site.json(f"packs/{pack['id']}/batch.json")
        assert batch == site.deal(pack["id"])
        for file in pack["files"]:
            pdf = Pdf(site.folder / file["path"])
            assert len(pdf) == file["pages"] and batch["code"] in pdf.text(0)
            if file["kind"] == "cards":
                assert len(pdf) == -(-pack["cards"] // file["per_page"])
    hall, odd, trees = catalog["packs"]
    assert len(hall["files"]) == 20 and not hall["everyone_wins_files"]
    assert {file["per_page"] for file in odd["files"]} == {1, 2, None}, (
        "a long word rules out 4 and 6"
    )
    party = site.deal("trees", "--everyone-wins")["code"]
    assert [
        party in Pdf(site.folder / f["path"]).text(0) for f in trees["everyone_wins_files"]
    ] == [True] * 4


def test_every_link_is_relative_and_leads_somewhere(site):
    for path in site.folder.rglob("*.html"):
        page = lxml.html.parse(path).getroot()
        assert page.findtext(".//title")
        for _, _, link, _ in page.iterlinks():
            if not link.startswith(("https://", "data:", "#")):
                target = (path.parent / unquote(urlsplit(link).path)).resolve()
                assert target.is_file() and target.is_relative_to(site.folder.resolve()), (
                    path,
                    link,
                )


def test_search_engines_and_social_previews_get_full_addresses(site):
    addresses = [loc.text for loc in lxml.etree.parse(site.folder / "sitemap.xml").iter("{*}loc")]
    assert {"", "make/", "packs/trees/", "credits.html"} <= {
        a.removeprefix("https://example.org/bingo/") for a in addresses
    }
    page = lxml.html.parse(site.folder / "packs/odd/index.html")
    assert page.xpath("//meta[@property='og:image']/@content") == [
        "https://example.org/bingo/packs/odd/social.jpg"
    ]
    assert page.xpath("//meta[@name='description']/@content")[0].startswith("Trees, with Markdown.")
    assert "CC BY-SA" in (site.folder / "credits.html").read_text(encoding="utf-8")
    assert "Open Font License" in (site.folder / "assets/licenses/Pacifico.txt").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.slow
def test_pages_are_accessible_at_any_width(visit, site, width):
    page = visit("", viewport={"width": width, "height": 700})
    paths = ["", "404.html", "credits.html", "printing-tips.html", "how-to-play.html", "make/"]
    paths += ["?query=trees", "subjects/reading.html", "grades/1.html", "themes/", "themes/party/"]
    paths += [
        f"packs/{p}/{name}"
        for p in ("trees", "odd")
        for name in ("", "cards.html", "call.html", "play.html")
    ]
    for path in paths:
        page.goto(site.url + path, wait_until="networkidle")
        check_accessible(page)


def test_downloading_needs_no_javascript(visit):
    page = visit("", java_script_enabled=False)
    expect(page.get_by_role("search")).to_be_hidden()
    expect(page.locator(".tile img").last).to_be_visible()
    page.get_by_role("link", name="Trees").first.click()
    button = page.get_by_role("link", name="Download 36 cards")
    expect(button).to_contain_text("18 pages")
    for choice in ("A4", "6", "Ink saver"):
        page.get_by_role("radio", name=choice).check()
    expect(button).to_contain_text("6 pages")
    expect(page.get_by_role("link", name="Host kit")).to_have_attribute(
        "href", re.compile("host-a4-saver")
    )
    with page.expect_download() as download:
        button.click()
    assert Pdf(download.value.path()).size() == pytest.approx((595.3, 841.9), abs=0.1)
    page.get_by_role("link", name="printable web page").click()
    expect(page.get_by_role("table")).to_have_count(36)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en-US", "letter"), ("fr-CA", "letter"), ("en-GB", "a4"), ("de", "a4")]
)
def test_paper_follows_the_locale(visit, locale, paper):
    button = visit("packs/trees/", locale=locale).get_by_role("link", name="Download")
    expect(button).to_have_attribute("href", re.compile(f"2up-{paper}.pdf"))


def test_contributed_text_stays_text(visit, site):
    page = visit("packs/odd/")
    expect(page.locator("h1")).to_have_text("<i>Odd</i> & co")
    expect(page.locator(".entries")).to_contain_text("<b>bold</b> </script> {{ 7 * 7 }} R&B")
    expect(page.locator(".prose em")).to_have_text("Markdown")
    expect(page.locator(".prose")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator(".prose :is(script, img, a[href])")).to_have_count(0)
    assert "<b>bold</b>" in Pdf(site.folder / "packs/odd/odd-1up-a4.pdf").text()


def test_the_printable_page_prints_the_batch(visit, site):
    page = visit("packs/hall/cards.html")
    page.get_by_role("radio", name="A4").check()
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.locator("#paper .sheet")).to_have_count(9)
    pdf = Pdf(page.pdf(prefer_css_page_size=True))
    assert len(pdf) == 9 and pdf.size() == pytest.approx((595.3, 841.9), abs=1.5)
    built = Pdf(site.folder / "packs/hall/hall-4up-a4.pdf").glyphs(8)
    assert len(pdf.glyphs(8)) == len(built)
    for glyph in pdf.glyphs(8):
        assert any(o.text == glyph.text and o.box == pytest.approx(glyph.box, abs=2) for o in built)


def test_a_site_built_without_a_browser_draws_its_own_previews(cardpress, tmp_path, visit):
    cardpress("build", "classic-90", "--no-pdf", env={"CARDPRESS_CHROMIUM": "missing"})
    assert not list(tmp_path.rglob("*.pdf"))
    server = Server(tmp_path / "output")
    page = visit("packs/classic-90/", base=server.url)
    expect(page.locator(".pack-preview .card")).to_have_count(6)
    server.close()
