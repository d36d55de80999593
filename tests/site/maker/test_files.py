"""Pictures, pack files, zips and lists, into the maker and out of it."""

import io
import json
import random
import shlex
import zipfile

import pikepdf
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.packs_for_tests import TREES, write_pack
from tests.site.conftest import check_accessible
from tests.site.maker.test_maker import code_shown, paste, save_pack

LOGO = """<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns;" viewBox="0 0 20 10"><script>alert(1)</script>
<style>.a{fill:#00f}</style><rect class="a" width="20" height="10"/></svg>"""


def photo(path, seed=0):
    """Stored on its side. Upright, it is 120 by 60, red on the left and noise on the right."""
    picture = Image.frombytes("RGB", (120, 60), random.Random(seed).randbytes(120 * 60 * 3))
    picture.paste("red", (0, 0, 60, 60))
    tags = Image.Exif()
    tags.update({0x010F: "SecretCamera", 0x0112: 6})
    picture.rotate(90, expand=True).save(path, exif=tags)
    return path


def open_files(page, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(paths)


def same_cards(cardpress, pack):
    """The batch that the command on the file's first line deals."""
    command = shlex.split(pack.read_text(encoding="utf-8").splitlines()[0].split(": ", 1)[1])
    assert command[:3] == ["cardpress", "print", pack.name]
    return json.loads(cardpress("deal", pack, *command[3:]).stdout)


@pytest.mark.slow
def test_photos_go_round_through_a_zip_and_the_command_line(visit, cardpress, tmp_path):
    page = visit("make/", viewport={"width": 375, "height": 700})
    photos = [photo(tmp_path / f"IMG_{n}.jpg", n) for n in range(7)]
    Image.new("P", (30, 30), 3).save(tmp_path / "cat.gif")
    Image.new("RGB", (30, 30), "teal").save(tmp_path / "cup.webp")
    (tmp_path / "party.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(50))
    (tmp_path / "logo.svg").write_text(LOGO)
    open_files(page, *photos, *(tmp_path / name for name in ("party.heic", "cat.gif", "cup.webp")))
    expect(page.locator("#file-problem")).to_contain_text("“party.heic” is a HEIC photo")
    page.get_by_label("Grid").select_option("3x3")
    for name in ("cat", "cup"):
        page.get_by_role("button", name=f"Edit {name}").click()
        page.get_by_label("Word under the picture").fill("c")
        page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Edit IMG_0").click()
    box = page.locator("#crop").bounding_box()
    page.locator("#crop").hover()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"] / 2)
    page.mouse.up()
    check_accessible(page)
    page.keyboard.press("Escape")
    page.locator("#logo-file").set_input_files(tmp_path / "logo.svg")
    expect(page.locator("#logo-shown")).to_have_js_property("naturalWidth", 1200)
    page.reload()
    expect(page.locator("#count")).to_contain_text("9 pictures")
    code = code_shown(page)
    check_accessible(page)

    saved = save_pack(page, tmp_path)
    with zipfile.ZipFile(saved) as archive:
        archive.extractall(tmp_path / "out")
    assert b"SecretCamera" not in saved.read_bytes()
    with Image.open(tmp_path / "out/IMG_0.jpg") as upright:
        assert upright.size == (120, 60) and upright.getpixel((10, 30))[0] > 240
    pack = tmp_path / "out/our-bingo.yaml"
    assert same_cards(cardpress, pack)["code"] == code
    assert 'focus: "2' in pack.read_text() and "logo: logo.png" in pack.read_text()

    links = [page.locator(f"#open-{tool}").get_attribute("href") for tool in ("caller", "phone")]
    other = visit("make/" + links[0])
    expect(other.get_by_text("on the device that made it")).to_be_visible()
    other.goto(page.url)
    open_files(other, saved)
    expect(other.locator("#pdf")).to_be_enabled()
    assert code_shown(other) == code
    page.goto(page.url + links[1] + "&card=1")
    expect(page.locator(".scaled img[src^='data:image/jpeg']")).to_have_count(7)


@pytest.mark.parametrize("seed", ['-it\'s $5 "off"', "room 4"])
@pytest.mark.slow
def test_the_same_cards_line_is_true_and_is_read_back(visit, cardpress, tmp_path, seed):
    page = visit("make/")
    paste(page, ["no", "007", "null", *TREES])
    page.get_by_label("Everyone wins").check()
    page.get_by_text("More settings").click()
    page.get_by_label("Seed").fill(seed)
    pack = save_pack(page, tmp_path)
    batch = same_cards(cardpress, pack)
    assert (batch["code"], batch["everyone_wins"]) == (code_shown(page), True)
    page.get_by_role("button", name="New", exact=True).click()
    open_files(page, pack)
    expect(page.locator("#variety")).to_contain_text(batch["code"])


def test_a_half_made_list_is_saved_and_opened(visit, tmp_path):
    page = visit("make/")
    paste(page, ["🐄 cow | Moo", "hen"])
    other = visit("make/")
    open_files(other, save_pack(page, tmp_path))
    expect(other.get_by_label("Your words")).to_have_value("🐄 cow | Moo\nhen")


def test_a_pack_file_keeps_its_order_its_was_and_its_pictures(visit, site, tmp_path):
    entries = ["{text: separate, was: seperate}", "{picture: art/one.jpg, zoom: 150}", *TREES]
    pack = write_pack(tmp_path / "pack.yaml", entries, "Name Line: yes\ncolor: teal\ncredit: Us")
    (tmp_path / "art").mkdir()
    picture = photo(tmp_path / "art/one.jpg")
    page = visit("make/")
    open_files(page, pack)
    expect(page.locator("#problem")).to_contain_text("“one” is not on this device")
    open_files(page, picture)
    expect(page.locator("#pdf")).to_be_enabled()
    assert code_shown(page) == site.deal(pack)["code"]


def test_bad_files_are_refused_by_name_and_lose_nothing(visit, tmp_path):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("big.yaml", bytes(6_000_000))
    aliases = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
    )
    page = visit("make/")
    paste(page, ["mine"])
    for name, data, said in [
        ("a.yaml", b'title: A\nwords:\n  - x\n - "y', "Line 4 of “a.yaml”"),
        ("b.yaml", b"title: A\ncolour: red\nwords: [x]", "no setting “colour”"),
        ("c.yaml", aliases.encode(), "“c.yaml” has too many values"),
        ("d.zip", b"PK\x03\x04 cut short", "“d.zip” is not a whole zip"),
        ("e.zip", bomb.getvalue(), "“big.yaml” is over the limit"),
        ("f.png", b"not a picture", "“f.png” is not a whole PNG"),
        ("g.pdf", b"%PDF-1.4", "“g.pdf” is not a whole PDF"),
    ]:
        (tmp_path / name).write_bytes(data)
        open_files(page, tmp_path / name)
        expect(page.locator("#file-problem")).to_contain_text(said)
    expect(page.get_by_label("Your words")).to_have_value("mine")


def test_a_table_is_shown_and_its_columns_can_be_chosen(visit, site, tmp_path):
    path = tmp_path / "week-3.csv"
    path.write_text("".join(f"{a},{b}\n" for a, b in zip(TREES[::2], TREES[1::2], strict=True)))
    page = visit("make/")
    open_files(page, path)
    expect(page.locator("#reading summary")).to_have_text("Read as 15 words, 15 clues")
    page.get_by_label("Column 2").select_option("text")
    expect(page.get_by_label("Column 1")).to_have_value("clue")
    check_accessible(page)
    page.get_by_label("Every cell is a word").check()
    page.reload()
    expect(page.locator("#reading summary")).to_have_text("Read as 30 words")
    assert code_shown(page) == site.deal(path, "--columns", "words")["code"]
    expect(page.locator("#preview .title")).to_have_text("Week 3")


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_picture_is_dropped_or_pasted_in_any_browser(engine, site, tmp_path, way):
    engine.open(f"{site.url}make/")
    engine.wait_for("() => document.querySelector('#preview .scaled')")
    give = """([way, photo, logo]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(photo)], "image.jpg", { type: "image/jpeg" }));
        data.items.add(new File([logo], "logo.svg", { type: "image/svg+xml" }));
        const event = new Event(way, { bubbles: true, cancelable: true });
        Object.assign(event, { dataTransfer: data, clipboardData: data });
        document.body.dispatchEvent(event);
    }"""
    engine.run(give, [way, list(photo(tmp_path / "one.jpg").read_bytes()), LOGO])
    sizes = """() => "120x60,1200x600" === `${[...document.querySelectorAll("#picture-list img")]
        .map((image) => `${image.naturalWidth}x${image.naturalHeight}`)}`"""
    engine.wait_for(sizes)
    engine.open(f"{site.url}make/")
    engine.wait_for(sizes)
    if way == "drop":
        engine.fill("[name=words]", "\n".join(TREES[:22]))
        engine.fill("[name=cards]", "1")
        engine.click("[name=kit]")
        engine.wait_for(
            "() => document.querySelector('#variety').textContent.startsWith('1 card ')"
        )
        with pikepdf.open(io.BytesIO(engine.download("#pdf").data)) as document:
            images = [
                o for o in document.objects if isinstance(o, pikepdf.Stream) and "/Width" in o
            ]
            drawn = [pikepdf.PdfImage(one).as_pil_image().convert("RGB") for one in images]
        # The photo's left half is red, and the logo is blue.
        colors = [one.getpixel((one.width // 4, one.height // 2)) for one in drawn]
        assert any(red > 240 and green + blue < 30 for red, green, blue in colors)
        assert any(blue > 240 and red + green < 30 for red, green, blue in colors)
        with zipfile.ZipFile(io.BytesIO(engine.download("#download").data)) as archive:
            assert archive.namelist() == ["our-bingo.yaml", "image.jpg", "logo.png"]


def test_emoji_are_found_by_name(visit):
    page = visit("make/")
    paste(page, ["apple | A fruit"])
    page.get_by_role("button", name="Find emoji").click()
    for query, name in (("apple", "red apple"), ("cows", "cow")):
        page.get_by_label("Search emoji").fill(query)
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_label("Your words")).to_have_value("🍎 apple | A fruit\n🐄 cow\n")


@pytest.mark.parametrize(("encoding", "words"), [("cp1252", "2² 3²"), ("cp1250", "żółw źrebię")])
def test_a_file_in_an_unknown_encoding_is_opened_by_its_sample(visit, tmp_path, encoding, words):
    page = visit("make/", viewport={"width": 375, "height": 700})
    lines = words.replace(" ", "\n")
    (tmp_path / "list.txt").write_text(lines, encoding=encoding)
    open_files(page, tmp_path / "list.txt")
    choice = page.get_by_role("button", name=words, exact=True)
    expect(choice).to_be_visible()
    check_accessible(page)
    choice.click()
    expect(page.get_by_label("Your words")).to_have_value(lines)
    expect(page.locator("#file-problem")).to_be_hidden()
    page.get_by_role("button", name="My packs").click()
    expect(page.locator("#pack-list li")).to_have_count(1)


def test_a_pack_file_from_an_old_editor_opens_and_says_how_it_was_read(visit, tmp_path):
    text = 'title: Español\nwords:\n- text: el niño\n  clue: "la\ncanción"\n---\n'
    (tmp_path / "a.yaml").write_text(text, encoding="cp1252", newline="\r\n")
    page = visit("make/")
    open_files(page, tmp_path / "a.yaml")
    expect(page.get_by_label("Your words")).to_have_value("el niño | la canción")
    expect(page.locator("#file-problem")).to_contain_text("Español")


def test_a_pack_file_keeps_its_own_game(visit, tmp_path):
    page = visit("make/")
    open_files(page, write_pack(tmp_path / "deck.yaml", TREES[:3], "as: flashcards"))
    expect(page.locator("[data-deck=flashcards]")).to_contain_text("3 cards")
    page.reload()
    expect(page.locator("#carried")).to_contain_text("Its own game")
    assert "\nas: flashcards\n" in save_pack(page, tmp_path).read_text()


def test_the_warning_about_two_columns_has_its_remedy(visit):
    page = visit("make/")
    paste(page, [f"{one}\t{other}" for one, other in zip(TREES[:12], TREES[12:24], strict=True)])
    page.get_by_role("button", name="Every cell is a word").click()
    expect(page.locator("#reading summary")).to_have_text("Read as 24 words")
    expect(page.locator("#warnings")).to_be_hidden()


def test_a_phone_sees_that_an_edit_has_changed_the_downloaded_cards(visit, tmp_path):
    page = visit("make/", viewport={"width": 375, "height": 667})
    paste(page, TREES)
    code = code_shown(page)
    save_pack(page, tmp_path)
    paste(page, [*TREES, "baobab tree"])
    expect(page.get_by_text("These are new cards. The old ones")).to_be_in_viewport()
    page.locator("#notice-action").click()
    expect(page.locator("#variety")).to_contain_text(code)


def test_lines_can_be_kept_whole_for_one_list(visit):
    page = visit("make/")
    paste(page, [f"b{end}, c{end}, m{end}, p{end}" for end in ("at", "an", "ap", "ad", "ot")])
    expect(page.locator("#count")).to_contain_text("20 ")
    page.locator("#warnings").get_by_role("button", name="Keep each line whole").click()
    page.reload()
    expect(page.locator("#reading summary")).to_contain_text("5 ")
    expect(page.locator("#whole-lines")).to_be_checked()
