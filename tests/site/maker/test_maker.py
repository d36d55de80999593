import base64
import json
import re
import zlib
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.packs_for_tests import TREES
from tests.printing.pdfs import Pdf
from tests.site.conftest import check_accessible

# A link as format 1 writes it. People keep these, so this one must open for good.
RELEASED_LINK = (
    "#pack=1.eJydkz9PAzEMxb_KKXMHoNvtZYEBITbUwSTuXWjqnBJHrXTqdyd2KJ3J5vfOP79c_qyGPQc042BecGGzGc"
    "zRkxN9jsllMVoxDp-rYbywfAPxbSgKSp2RGMn-6cVbLqnJ62a4k1_dpO0mXTeJ3eShm5y6ybmb9N3kdzd57CbDv8h9"
    "NeLCPpJc4rVOMlPyesW3l620HxJqLxSON_3xm_X8vtuJNyM4TNWhEoJEADMmkomG4KR88KQXJs-woL6YvaRZaO_n8U"
    "mia6-KhyoC0sSzopHauUMIGsOpoI6KZ302kfV0JepVYsbhACFLy4LpDSZxZD7P2BZjA-ScYjwJFoCm0poMkgYldJ7v"
    "G5i8LkuVw2yT1y27WQxT-6Fa1zmt9foDSkUwng&seed=kept"
)


def link_for(data):
    packed = zlib.compress(data if isinstance(data, bytes) else json.dumps(data).encode())
    return "#pack=1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def paste(page, lines):
    page.get_by_label("Your words").fill("\n".join(lines))


def code_shown(page):
    expect(page.locator("#variety")).to_contain_text("code")
    return re.search(r"code (\w{5})", page.locator("#variety").inner_text())[1]


def save_pack(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="pack file").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def print_it(page):
    page.evaluate("() => { window.print = () => document.body.setAttribute('data-printed', '') }")
    page.locator("#print").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "")
    return Pdf(page.pdf(prefer_css_page_size=True))


def test_it_counts_as_you_type_and_keeps_the_draft(visit):
    page = visit("make/")
    paste(page, TREES[:3])
    expect(page.locator("#count")).to_have_text("3 of 4 words: add 1")
    expect(page.locator("#print")).to_be_disabled()
    paste(page, TREES[:21])
    expect(page.locator("#count")).to_have_text("21 words: plenty for 4x4")
    expect(page.locator("[name=grid] :checked")).to_have_text("To fit the list: 4x4")
    paste(page, [*TREES, "oak"])
    page.get_by_label("Title", exact=True).fill("<b>Mine</b>")
    page.get_by_role("radio", name="Winter").check()
    expect(page.locator("#variety")).to_contain_text("593,775")
    expect(page.locator("#warnings")).to_contain_text('Line 31: "oak" is already on line 21')
    first = code_shown(page)
    page.get_by_role("button", name="Reshuffle").click()
    expect(page.locator("#variety")).not_to_contain_text(first)
    second = code_shown(page)
    page.reload()
    assert code_shown(page) == second
    expect(page.locator("#preview [data-theme=winter] .title")).to_have_text("<b>Mine</b>")
    check_accessible(page)


@pytest.mark.parametrize("party", [False, True])
def test_one_click_prints_what_the_command_line_prints(visit, site, cardpress, tmp_path, party):
    lines = [f"{n}. {tree} | Clue {n}" for n, tree in enumerate(TREES, 1)]
    page = visit("make/")
    paste(page, lines)
    page.get_by_label("Title", exact=True).fill("Trees")
    page.get_by_label("Number of cards").fill("5")
    page.get_by_label("Everyone wins").set_checked(party)
    ours = print_it(page)

    (tmp_path / "trees.txt").write_text("\n".join(lines))
    cardpress(
        "print", "trees.txt", "--cards", 5, "--seed", "2027-spring", *["--everyone-wins"] * party
    )
    cards, kit = Pdf(tmp_path / "trees.pdf"), Pdf(tmp_path / "trees-host.pdf")
    assert len(cards) == 3
    assert ours.size(2) == ours.size(3) == (612, 792)
    for number in range(3):
        assert sorted(ours.text(number).split()) == sorted(cards.text(number).split())
        assert [w for w in ours.text(number).split() if w in TREES] == [
            w for w in cards.text(number).split() if w in TREES
        ]
    # Only the maker's kit has a QR code, which moves the page breaks.
    extras = r"Rather use a screen.*? cards\. |Trees · host kit.*?page \d+ of \d+ ?"
    our_kit = " ".join(ours.text(number) for number in range(3, len(ours)))
    assert re.sub(extras, "", our_kit).split() == re.sub(extras, "", kit.text()).split()


@pytest.mark.parametrize("kind", ["Numbers", "Fractions", "Arithmetic", "Clocks", "90-ball"])
@pytest.mark.slow
def test_each_kind_downloads_as_a_pack_with_the_same_code(visit, site, tmp_path, kind):
    page = visit("make/")
    page.get_by_role("radio", name=kind).check()
    code = code_shown(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="pack file").click()
    download.value.save_as(tmp_path / "made.yaml")
    assert site.deal(tmp_path / "made.yaml")["code"] == code
    address = urlsplit(page.get_by_role("link", name="Contribute").get_attribute("href"))
    assert (address.netloc, address.path) == ("github.com", "/example/bingo/new/main")
    assert parse_qs(address.query) == {
        "filename": ["content/packs/our-bingo.yaml"],
        "value": [(tmp_path / "made.yaml").read_text(encoding="utf-8")],
    }


def test_a_word_too_long_for_the_layout_blocks_printing(visit):
    page = visit("make/")
    paste(page, ["antidisestablishment", *TREES])
    page.get_by_role("radio", name="6", exact=True).check()
    expect(page.locator("#problem")).to_contain_text(
        "“antidisestablishment” would be too small to read. Print 2"
    )
    expect(page.locator("#print")).to_be_disabled()


@pytest.mark.parametrize("name", ["trees", "odd", "hall"])
@pytest.mark.slow
def test_a_site_pack_is_edited_shuffled_and_reprinted(visit, site, name):
    page = visit(f"packs/{name}/")
    page.get_by_role("link", name="Edit this pack").click()
    current = site.deal(name)["code"]
    assert code_shown(page) == current
    page.get_by_text("More settings").click()
    page.get_by_label("Seed").fill("2026-autumn")
    expect(page.locator("#variety")).to_contain_text(
        site.deal(name, "--seed", "2026-autumn")["code"]
    )
    page.goto(f"{site.url}packs/{name}/")
    page.goto(f"{site.url}make/#from={name}&shuffle=1")
    assert code_shown(page) != current


def test_opening_another_pack_does_not_lose_the_draft(visit, site):
    page = visit("make/")
    paste(page, ["my own words"])
    page.goto(f"{site.url}make/#from=trees")
    page.get_by_role("button", name="Bring that back").click()
    expect(page.get_by_label("Your words")).to_have_value("my own words")


def test_a_share_link_opens_in_the_maker_the_caller_and_as_phone_cards(visit, site):
    page = visit("make/")
    requests = []
    page.on("request", lambda request: requests.append(f"{request.method} {request.url}"))
    paste(page, ["🐄 <img src=x onerror=alert(1)> | secret clue", *TREES[:23]])
    first = code_shown(page)
    page.get_by_role("button", name="Reshuffle").click()
    expect(page.locator("#variety")).not_to_contain_text(first)
    code = code_shown(page)
    page.get_by_role("button", name="share link").click()
    expect(page.locator("#share-link")).to_have_value(re.compile("&pack="))
    link = page.locator("#share-link").input_value().removeprefix(site.url)
    # Desktop Chromium fetches the tab's icon, at a moment of its own; the headless shell does not.
    site_files = (f"GET {site.url}assets/", f"GET {site.url}icon.svg")
    assert [request for request in requests if not request.startswith(site_files)] == []
    assert code_shown(visit(link)) == code

    caller = visit(
        "make/" + page.get_by_role("link", name="Open in the caller").get_attribute("href")
    )
    expect(caller.locator("#expected")).to_contain_text(code)
    phone = visit("make/" + caller.locator("#invitation a").get_attribute("href") + "&card=2")
    expect(phone.locator(".stamped:has-text('·')")).to_contain_text(code)
    expect(phone.get_by_role("button", name="<img src=x onerror=alert(1)>")).to_have_count(1)


def test_download_works_when_another_refresh_overtakes_it(visit):
    page = visit("make/")
    paste(page, TREES)
    page.get_by_label("Number of cards").fill("1")
    page.get_by_label("Print the host kit too").uncheck()
    code = code_shown(page)
    with page.expect_download() as download:
        page.evaluate(
            "document.querySelector('#pdf').click(); document.forms.maker.requestSubmit()"
        )
    assert code in Pdf(download.value.path()).text()


def test_a_released_link_still_opens(visit):
    page = visit(f"make/{RELEASED_LINK}")
    assert code_shown(page) == "75GG3"
    expect(page.get_by_label("Title", exact=True)).to_have_value("Kept")


@pytest.mark.parametrize(
    ("fragment", "said"),
    [
        (RELEASED_LINK[:60], "damaged"),
        ("#pack=%%%", "damaged"),
        (link_for([1]), "damaged"),
        (link_for({"theme": "../../x"}), "damaged"),
        (link_for({"cards": 10**9}), "damaged"),
        (link_for({"words": [{"text": 5}]}), "damaged"),
        (link_for(b" " * 20_000_000), "too big"),
        ("#pack=1." + "A" * 70_000, "too big"),
    ],
    ids=range(8),
)
def test_a_bad_link_gets_a_clear_message(visit, site, fragment, said):
    page = visit(f"make/{fragment}")
    expect(page.locator("#link-problem")).to_contain_text(said)
    for tool in ("call.html", "play.html"):
        page.goto(f"{site.url}make/{tool}{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(said)
