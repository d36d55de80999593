"""The pack in a host's PDF, the first line of a pack file, and the seed of an event with prizes."""

import io
import json
import re
import zipfile

import pikepdf
import pytest
from PIL import Image

from cardpress.packs import load_pack
from cardpress.packs.pack_file import Dealing, pack_file, read_dealing
from cardpress.packs.pack_zip import write_zip
from cardpress.project.folders import built_in_packs
from tests.packs_for_tests import TREES, write_pack


def dealt(cardpress, *arguments):
    return json.loads(cardpress("deal", *arguments).stdout)


def carried(path):
    with pikepdf.open(path) as document:
        assert list(document.attachments) == ["cardpress-pack.zip"]
        return document.attachments["cardpress-pack.zip"].get_file().read_bytes()


def test_a_kit_gives_the_same_cards_and_holds_nothing_private(cardpress, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "SECRET camera"
    Image.linear_gradient("L").resize((3000, 2000)).save(tmp_path / "leaf.jpg", exif=exif)
    rows = [f"leaf,SECRET,{tmp_path / 'leaf.jpg'}", *(f"{tree},SECRET," for tree in TREES)]
    (tmp_path / "my trees.csv").write_text("\n".join(rows))
    (tmp_path / "class.txt").write_text("Ida Brandt\nTom Li\nAna Reyes\n")
    source = ("my trees.csv", "--columns=text,-,picture", "--grid=4x4", "--games=1", "--seed=a 'b")
    cardpress("print", *source, "--names=class.txt")
    with pikepdf.open(tmp_path / "my trees.pdf") as cards:
        assert not cards.attachments
    kit = (tmp_path / "my trees-host.pdf").rename(tmp_path / "my-trees-host.pdf")
    data = carried(kit)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert list(files) == ["my-trees.yaml", "leaf.jpg"]
    assert max(Image.open(io.BytesIO(files["leaf.jpg"])).size) == 640
    assert not re.search(b"SECRET|Brandt|" + tmp_path.name.encode(), b"".join(files.values()))

    (tmp_path / "pack.zip").write_bytes(data)
    expected = dealt(cardpress, *source, "--cards=3") | {"pack": "my-trees"}
    (tmp_path / "leaf.jpg").unlink()
    assert dealt(cardpress, kit) == dealt(cardpress, "pack.zip") == expected
    assert dealt(cardpress, kit, "--seed=other", "--cards=1")["seed"] == "other"
    assert expected["code"] in cardpress("odds", kit).stdout
    assert (
        "my-trees-host.pdf/my-trees.yaml:" in cardpress("deal", kit, "--grid=7x7", status=1).stderr
    )
    assert "carries no pack" in cardpress("deal", "my trees.pdf", status=1).stderr

    before = kit.read_bytes()
    assert f"{expected['code']}) to my-trees-again.pdf" in cardpress("print", kit).stdout
    assert "printed from" in cardpress("print", kit, "-o", "my-trees.pdf", status=1).stderr
    assert kit.read_bytes() == before


def test_a_decks_rules_carry_its_options_and_others_override_them(cardpress, tmp_path):
    deck = ("animals", "--as=loop", "--cards=5", "--ask=picture")
    cardpress("print", *deck)
    assert dealt(cardpress, "animals-loop-host.pdf") == dealt(cardpress, *deck)
    assert len(dealt(cardpress, "animals-loop-host.pdf", "--cards=6")["cards"]) == 6
    assert "games" in dealt(cardpress, "animals-loop-host.pdf", "--as=bingo")


def test_every_pack_is_written_so_that_it_reads_back(tmp_path):
    odd = ['"no"', '"007"', '"a: b # c"', '"- x"', '"null"', "Bä\u00adren", "🐱", *TREES]
    own = write_pack(tmp_path / "own.yaml", odd, "header: LEAFY\nfree: Nut\nstages: [line, x]")
    packs = [load_pack(own), load_pack(own, overrides={"grid": "4x4", "pattern": "blackout"})]
    for number, pack in enumerate([*packs, *map(load_pack, built_in_packs().values())]):
        file = pack_file(pack, Dealing("s"))
        if not file.pictures:
            (path := tmp_path / f"{number}" / file.name).parent.mkdir()
            path.write_text(file.text, "utf-8")
            assert load_pack(path) == pack


@pytest.mark.parametrize("seed", ["a", "-a b", "it's $5", 'x" --blank', "été", "a --as loop"])
def test_a_first_line_reads_back(seed):
    dealing = Dealing(seed, everyone_wins=True)
    assert read_dealing(f"# The same cards: cardpress print a.yaml {dealing}") == dealing


def test_a_first_line_gives_the_seed_of_a_file_and_not_of_a_sites_pack(cardpress, tmp_path):
    path = write_pack(tmp_path / "content/packs/trees.yaml", keys="cards: 2\ngames: 1")
    line = "# The same cards: cardpress print trees.yaml --seed room-4 --everyone-wins\n"
    path.write_text(line + path.read_text())
    batches = [dealt(cardpress, *source) for source in ([path], [path, "--seed=b"], ["trees"])]
    assert [(batch["seed"], batch["everyone_wins"]) for batch in batches] == [
        ("room-4", True),
        ("b", False),
        ("2026-autumn", False),
    ]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.yaml": b"", "../escaped.png": b""}, "leads out of the zip"),
        ({"a.yaml": b"#" * 5_000_001}, "over the limits"),
        ({"a.txt": b""}, "no pack file"),
        ({"a.yaml": b"# The same cards: cardpress print a.yaml --seed s --as x"}, "a.yaml:1: "),
        (None, "cannot be unpacked"),
    ],
)
def test_a_bad_zip_is_refused(cardpress, tmp_path, files, said):
    (tmp_path / "pack.zip").write_bytes(write_zip(files) if files else b"PK")
    assert said in cardpress("deal", "pack.zip", status=1).stderr


def test_a_prize_gets_a_new_seed_unless_one_was_chosen(cardpress, tmp_path):
    write_pack(tmp_path / "gala.yaml", keys="cards: 2\nrounds: [{}, {prize: A mug}]")
    assert "foot of a card" in cardpress("print", "gala.yaml", "--only=2", status=1).stderr
    seeds = [
        re.search(r"--seed (\w{5})\n", cardpress("print", "gala.yaml").stdout)[1] for _ in "ab"
    ]
    kits = ("gala-host-for-earlier-cards.pdf", "gala-host.pdf")
    assert [dealt(cardpress, kit)["seed"] for kit in kits] == seeds and seeds[0] != seeds[1]

    (tmp_path / "content").mkdir()
    for seed, is_kept in (("gala-night", True), ("2027-spring", False)):
        (tmp_path / "content/site.yaml").write_text(f"seed: {seed}\n")
        assert (dealt(cardpress, "gala.yaml")["seed"] == seed) == is_kept
