"""The whole week, printed by following its own first page."""

import json
import re

import pytest

from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf

WEEK = ["Word mat", "Flashcards", "Practice sheet", "Memory pairs", "Word search"]
WEEK += ["I have, who has?", "Bingo", "Counters"]
HOMOPHONES = ["here", "hear", *TREES[:10]]


def bundle(cardpress, folder, entries, keys="", *options):
    write_pack(folder / "p.yaml", entries, keys)
    said = cardpress("print", "p.yaml", "--as", "bundle", *options).stderr
    return Pdf(folder / "p-bundle.pdf"), said


def sections(pdf):
    """The pages under each bookmark."""
    marks = [(one.get_title(), one.get_dest().get_index()) for one in pdf.document.get_toc()]
    ends = [page for _, page in marks[1:]] + [len(pdf)]
    return {title: range(page, end) for (title, page), end in zip(marks, ends, strict=True)}


def text_of(pdf, pages):
    return " ".join(map(pdf.text, pages))


def as_printed(pages):
    return "–".join(str(page + 1) for page in sorted({pages[0], pages[-1]}))


def test_the_first_page_says_what_to_print_for_the_class(cardpress, tmp_path):
    pdf, _ = bundle(cardpress, tmp_path, TREES[:12], "", "--players", "26")
    assert [path.name for path in tmp_path.glob("*.pdf")] == ["p-bundle.pdf"]
    assert len(pdf.data) < 3e6
    parts, teacher = sections(pdf), pdf.text(0)
    keys = [f"Key: {WEEK[at]}" for at in (1, 3, 4, 5, 6)]
    assert list(parts) == ["For the teacher", *WEEK, *keys]
    how = {"Word mat": "13 copies", "Practice sheet": "26 copies", "Word search": "26 copies"}
    # Eight squares on each of 26 cards.
    how["Counters"] = "4 copies"
    for name in WEEK:
        key = f" key: {as_printed(parts[f'Key: {name}'])}" if f"Key: {name}" in parts else ""
        sides = "two" if name == "Memory pairs" else "one"
        row = f" {as_printed(parts[name])}{key} {how.get(name, 'Once')} {sides}-sided"
        assert re.search(f"{re.escape(name)} [^0-9]+{row}", teacher), name

    dealt = json.loads(cardpress("deal", "p.yaml", "--cards", "26").stdout)
    assert text_of(pdf, parts["Bingo"]).count(dealt["code"]) == 26
    assert f"26 cards marked {dealt['code']}" in text_of(pdf, parts["Key: Bingo"])
    assert text_of(pdf, parts["I have, who has?"]).count("Who has") == 26
    assert len(parts["Memory pairs"]) == 2 * 7
    assert "Here are 7 sets" in text_of(pdf, parts["Key: Memory pairs"])


def test_it_carries_its_pack_but_no_name_and_prints_itself_again(cardpress, tmp_path):
    (tmp_path / "class.txt").write_text("Quentin\nUrsula\nXavier\n")
    options = ("--names", "class.txt", "--include", "bingo,word-mat")
    pdf, _ = bundle(cardpress, tmp_path, TREES[:12], "", *options)
    parts = sections(pdf)
    assert list(parts) == ["For the teacher", "Word mat", "Bingo", "Key: Bingo"]
    assert "Ursula" in text_of(pdf, parts["Bingo"])
    cardpress("print", "p-bundle.pdf", "--include", "bingo", "-o", "again.pdf")
    again = Pdf(tmp_path / "again.pdf")
    assert "for a class of 3" in again.text(0) and "Ursula" not in again.text()
    assert again.text(len(again) - 1) == pdf.text(len(pdf) - 1)


def test_its_bingo_has_the_picked_words_and_each_childs_support(cardpress, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Support\nQuentin,large\nUrsula,\nXavier,\n")
    options = ("--names", "class.csv", "--include", "bingo,word-mat")
    pdf, said = bundle(cardpress, tmp_path, TREES, "pick: 12", *options)
    assert "1 card in large print" in said and "only bingo" not in said
    dealt = json.loads(cardpress("deal", "p.yaml", "--cards", "3").stdout)
    parts = sections(pdf)
    assert {*text_of(pdf, parts["Word mat"]).split()} & {*TREES} == {
        item["text"] for item in dealt["items"]
    }
    assert text_of(pdf, parts["Bingo"]).count(dealt["code"]) == 3
    assert "Ursula" not in pdf.text(parts["Bingo"][0])


def test_a_loop_of_homophones_needs_their_sentences(cardpress, tmp_path):
    pdf, said = bundle(cardpress, tmp_path, HOMOPHONES, "cards: 4")
    assert "I have, who has?" not in sections(pdf)
    assert "“here” and “hear” sound alike" in said
    assert "in a sentence, since they sound alike: here, hear." in pdf.text(0)

    told = ["{text: here, sentence: Come here.}", "{text: hear, sentence: I hear a bell.}"]
    pdf, _ = bundle(cardpress, tmp_path, told + HOMOPHONES[2:], "cards: 12")
    assert "sound alike" not in pdf.text(0)
    loop = text_of(pdf, sections(pdf)["I have, who has?"])
    assert "Come ______." in loop and "I ______ a bell." in loop
    assert [loop.split().count(word) for word in ("here", "hear", "alder")] == [1, 1, 2]


@pytest.mark.parametrize(
    ("language", "alike", "unlike"),
    [
        ("en-GB", "two too their they’re", "cat cot cut are or"),
        ("es", "hola ola vaca baca", "casa cara chola cola"),
        ("fr", "vert verre pain pin", "chat chien lapin poule"),
        ("de", "mehr Meer Rad Rat", "Hund Hand Katze Maus"),
    ],
)
def test_homophones_are_known_in_each_language(js, language, alike, unlike):
    pack = {"language": language, "items": [{"text": t} for t in f"{alike} {unlike}".split()]}
    call = "(m, pack) => [...m.homophonesIn(pack).keys()].map(({ text }) => text)"
    assert js("game/js/sentences.js", call, pack) == alike.split()


def test_sums_get_no_word_search_and_a_list_too_short_for_bingo_no_counters(cardpress, tmp_path):
    cardpress("print", "times-table-7", "--as", "bundle", "--players", "4", "-o", "sums.pdf")
    parts = sections(Pdf(tmp_path / "sums.pdf"))
    assert {"Fact mat", "Key: Practice sheet"} <= parts.keys() and "Word search" not in parts
    pdf, _ = bundle(cardpress, tmp_path, TREES[:3], "cards: 4")
    assert "Flashcards" in sections(pdf) and not {"Bingo", "Counters"} & sections(pdf).keys()


def test_notes_and_standards_are_on_the_teachers_pages_as_text(cardpress, tmp_path):
    tips = "".join(f"  - Tip number {n}.\n" for n in range(60))
    keys = f"standards: [CCSS L.2.2]\nnotes: |\n  **Aim:** <img src=x> & so\n\n{tips}"
    pdf, _ = bundle(cardpress, tmp_path, TREES[:12], keys, "--include", "word-mat")
    parts = sections(pdf)
    teacher = text_of(pdf, parts["For the teacher"])
    assert "Standards: CCSS L.2.2" in teacher and "Aim: <img src=x> & so" in teacher
    assert re.findall(r"Tip number (\d+)", teacher) == list(map(str, range(60)))
    assert parts["Word mat"] == range(2, 3) and "week. 3 18 copies" in teacher


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("classic-75", 1, "plain numbers"),
        ("icebreaker", 1, "things to find"),
        ("times-table-7 --include bingo,word-search", 1, "Leave out “Word search”"),
        ("times-table-7 --include bingo,snap", 2, '"snap" is not one of'),
    ],
)
def test_what_makes_no_week_gets_a_reason(cardpress, tmp_path, arguments, status, said):
    assert said in cardpress("print", *arguments.split(), "--as", "bundle", status=status).stderr
    assert list(tmp_path.glob("*.pdf")) == []
