"""One game for a mixed class, large print and the word bank, read back from real PDFs."""

import io
import re
import zipfile

import pikepdf
import pytest
from PIL import ImageChops

from cardpress.printing.sheets import layout
from tests.conftest import slow_except
from tests.packs_for_tests import TREES, write_pack
from tests.printing.card.test_fitting import pack_of, printed
from tests.printing.pdfs import THEMES, Pdf, plain, with_press

FARM = {"cow": "🐄", "horse": "🐎", "sheep": "🐑", "pig": "🐖", "duck": "🦆", "hen": "🐔"}
FARM |= {"goat": "🐐", "egg": "🥚", "carrot": "🥕", "tractor": "🚜", "dog": "🐕", "cat": "🐈"}
NAMES = ["Ana", "Tom", "Wen", "Ida", "Zoe"]
LISTS = {
    "short words": ["a", "is", "the", "we", "go", "said", "I", "me", "you"],
    "long words": ["photosynthesis", "cell", "chlorophyll", "mitochondria", *TREES[:5]],
    "phrases": ["a big red fire truck", "Ready, set, go", "once in a blue moon", *TREES[:6]],
    "numbers": ["1", "7", "11", "48", "60", "99", "100", "144", "1,000"],
}


@pytest.fixture
def print_class(cardpress, tmp_path):
    def run(support, *options, entries=TREES[:12], keys=""):
        """The cards of NAMES, with `support` by name, and what was said."""
        rows = "".join(f"{name},{support.get(name, '')}\n" for name in NAMES)
        (tmp_path / "class.csv").write_text(f"Name,Support\n{rows}", "utf-8")
        write_pack(tmp_path / "p.yaml", entries, keys)
        said = cardpress("print", "p.yaml", "--names", "class.csv", "-o", "c.pdf", *options).stderr
        return Pdf(tmp_path / "c.pdf"), said

    return run


def names_by_page(pdf):
    return [[name for name in NAMES if name in pdf.text(page)] for page in range(len(pdf))]


def sizes_of(pdf, page, words):
    """The size in points of each of these words on a page."""
    glyphs = pdf.glyphs(page)
    text = "".join(glyph.text for glyph in glyphs)
    found = {word: text.find(word.replace(" ", "")) for word in words}
    return {word: round(glyphs[at].points, 1) for word, at in found.items() if at >= 0}


def farm(field):
    return [
        f"{{text: {word}, picture: {one}, {field}: X{word[::-1]}}}" for word, one in FARM.items()
    ]


def test_large_print_takes_a_page_and_changes_no_other_card(print_class):
    usual, _ = print_class({}, "--no-host")
    mixed, said = print_class({"Tom": "Large print"}, "--no-host")
    assert "1 card in large print." in said
    assert names_by_page(mixed) == [["Ana", "Wen"], ["Tom"], ["Ida", "Zoe"]]
    ana = (0, 0, 520, 816)
    change = ImageChops.difference(mixed.image(0).crop(ana), usual.image(0).crop(ana))
    assert change.convert("L").getextrema()[1] < 8
    assert sorted(mixed.text().split()) == sorted(usual.text().split())
    assert mixed.text(1).split()[-8:] == usual.text(0).split()[-8:]
    assert "Card 2" in mixed.text(1)


@pytest.mark.parametrize("name", slow_except(list(LISTS), "long words"))
@pytest.mark.parametrize("theme", ["classroom", "classic"])
def test_large_print_is_even_and_clearly_larger(print_class, name, theme):
    words = [word for word in LISTS[name] if len(word) > 2]
    entries, keys = [f'"{word}"' for word in LISTS[name]], f"theme: {theme}\ngrid: 3x3\nfree: no"
    pdf, _ = print_class({"Ana": "large"}, "--no-host", entries=entries, keys=keys)
    large, usual = (sizes_of(pdf, page, words) for page in (0, 1))
    assert len(large) == len(words) and len(set(large.values())) == 1
    assert min(large.values()) >= max(18, 1.3 * min(usual.values()))
    # On the other cards, short words among very long ones are set larger than those.
    assert name == "long words" or min(large.values()) >= 1.2 * max(usual.values())


def test_large_print_leaves_a_condensed_font(print_class, tmp_path):
    pdf, _ = print_class({"Ana": "large"}, "--only", "1", keys="theme: classic")
    assert b"FiraSans" in plain(pdf.data) and b"Condensed" not in plain(pdf.data)


@pytest.mark.parametrize("name", LISTS)
def test_the_large_print_theme_is_even_and_clear_of_the_lines(name):
    pack = pack_of(LISTS[name], rows=3, free=False, theme="large-print")
    ((_, _, parts, data),) = with_press([pack], lambda press: printed(press, layout("letter", 1)))
    inside = [(g, box) for g in Pdf(data).glyphs() for box in parts["square"] if g.centered_in(box)]
    (size,) = {round(glyph.points, 1) for glyph, _ in inside}
    assert size >= 20 and b"Condensed" not in plain(data)
    assert all(glyph.within(box, 14) for glyph, box in inside)


def test_pictures_and_translations_are_only_on_the_cards_that_ask(print_class):
    support = {"Tom": "pictures", "Wen": "translation"}
    options = ("--per-page", "1", "--no-host")
    pdf, said = print_class(support, *options, entries=farm("translation"), keys="show: word")
    assert "1 card with pictures. 1 card with translations." in said
    assert ["Art: Noto" in pdf.text(page) for page in range(3)] == [False, True, False]
    assert [pdf.text(page).count(" X") >= 8 for page in range(3)] == [False, False, True]
    middle = (60, 350, 756, 800)
    ana, tom = (len(pdf.image(page).crop(middle).getcolors(10**6)) for page in (0, 1))
    assert tom > 2 * ana


def test_a_translation_too_long_for_a_small_card_gets_a_page(print_class):
    entries = ["{text: oak, translation: Donaudampfschifffahrtsgesellschaft}", *TREES[:8]]
    options = ("--per-page", "6", "--no-host")
    pdf, _ = print_class({"Ana": "notes"}, *options, entries=entries, keys="grid: 3x3\nfree: no")
    assert names_by_page(pdf) == [["Ana"], NAMES[1:]] and "Donaudampf" in pdf.text(0)


def test_rounds_keep_whole_pages_out_of_the_stack_that_is_cut(print_class, tmp_path):
    keys = "rounds: [{color: red}, {color: blue}]"
    pdf, _ = print_class({"Tom": "large"}, keys=keys)
    sheets = [["Ana", "Ida"], ["Wen", "Zoe"], ["Tom"]]
    assert names_by_page(pdf) == [sheet for sheet in sheets for _ in range(2)]
    assert min(sizes_of(pdf, 5, TREES).values()) > 1.3 * max(sizes_of(pdf, 0, TREES).values())


def test_only_draws_and_counts_the_cards_that_it_prints(print_class):
    pdf, said = print_class({"Tom": "large", "Zoe": "large"}, "--only", "1-3")
    assert names_by_page(pdf) == [["Ana", "Wen"], ["Tom"]] and "1 card in large print" in said


def test_the_column_is_printed_and_carried_nowhere(print_class, tmp_path):
    _, said = print_class({"Tom": "enlarged; albinism"})
    assert "class.csv:3" in said and "albinism" not in said
    for path in tmp_path.glob("*.pdf"):
        with pikepdf.open(path) as document:
            text = f"{Pdf(path).text()} {document.docinfo} {document.open_metadata()}"
            for attached in document.attachments.values():
                carried = zipfile.ZipFile(io.BytesIO(attached.get_file().read_bytes()))
                text += "".join(carried.read(name).decode() for name in carried.namelist())
        assert "Tom" in text and not re.search("(?i)large|support|albinism", text)


def test_a_translation_that_the_whole_class_would_hear_is_named(cardpress, tmp_path):
    rows = (f"{tree},{tree[::-1]}" for tree in TREES[:12])
    (tmp_path / "list.csv").write_text("\n".join(["Word,Translation", *rows]))
    (tmp_path / "class.txt").write_text("Ana, translation\nTom\n")
    printing = ("print", "list.csv", "--names", "class.txt", "--no-host")
    assert "called for the whole class" in cardpress(*printing).stderr
    assert "whole class" not in cardpress(*printing, "--columns", "text,translation").stderr


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), "asks for pictures, but no entry has one"),
        (("--as", "loop"), "Support changes only bingo cards"),
        (("--as", "pairs"), "Support changes only bingo cards"),
    ],
)
def test_support_that_cannot_act_is_said_once(print_class, options, expected):
    _, said = print_class({"Ana": "pictures", "Tom": "pictures"}, "--no-host", *options)
    assert said.count(expected) == 1 and "cards with pictures" not in said


@pytest.mark.parametrize("theme", slow_except(THEMES.names, "classroom"))
def test_the_word_bank_shows_notes_and_pictures(print_class, theme):
    options = ("--blank", "--no-host", "--per-page", "1")
    entries, keys = farm("note"), f"theme: {theme}\nshow: word"
    pdf, _ = print_class({"Tom": "pictures"}, *options, entries=entries, keys=keys)
    for page in (0, 1):
        assert all(f"{word} X{word[::-1]}" in pdf.text(page) for word in FARM)
        assert min(glyph.points for glyph in pdf.glyphs(page)) >= 7
    ana, tom = (len(pdf.image(page).getcolors(10**6)) for page in (0, 1))
    assert tom > ana + 1000


def test_a_long_word_bank_with_pictures_leaves_room_to_write(cardpress, tmp_path):
    cardpress("print", "animals", "--blank", "--cards", "1", "--no-host", "-o", "c.pdf")
    glyphs = Pdf(tmp_path / "c.pdf").glyphs()
    text = "".join(glyph.text for glyph in glyphs)
    header, bank = (glyphs[text.index(start)].baseline for start in ("BINGO", "elephant"))
    assert bank - header > 5 * 40


def test_a_name_is_dark_on_the_pale_strip_of_a_dark_theme(print_class):
    pdf, _ = print_class({}, "--per-page", "6", "--no-host", keys="theme: space")
    glyphs = pdf.glyphs()
    first = glyphs["".join(glyph.text for glyph in glyphs).index("Ana")]
    darkest, _ = pdf.image(scale=4).crop([4 * side for side in first.box]).convert("L").getextrema()
    assert darkest < 100
