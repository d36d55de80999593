"""A word search is solved here as a child would solve it: from the letters on the page."""

import random
from itertools import product

import pytest

from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf

FORWARD = [(1, 0), (0, 1)]
EVERY_WAY = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
HIDE = """async (m, { lists, easy }) => {
  const { Chance } = await import("/game/js/chance.js");
  const { fillerFor, rudeWords } = await import("/printing/js/worksheets/letters.js");
  const form = { directions: m.DIRECTIONS.slice(0, easy ? 2 : 8), fullness: easy ? 0.66 : 0.42 };
  return lists.map((words, seed) => {
    const rules = { ...form, filler: fillerFor(words), rude: rudeWords("en") };
    const { side, letters, places } = m.hideWords(words, rules, new Chance(`${seed}`));
    return { side, letters, places: Object.fromEntries(places) };
  });
}"""


def found(rows, word, steps=EVERY_WAY):
    """Each set of cells that spells the word."""
    cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    runs = (
        [(x + n * across, y + n * down) for n in range(len(word))]
        for (x, y), letter in cells.items()
        if letter == word[0]
        for across, down in steps
    )
    return {frozenset(run) for run in runs if "".join(cells.get(c, "") for c in run) == word}


def grid_on(pdf, page):
    """The square of evenly spaced letters, which are the commonest size on the page."""
    glyphs = pdf.glyphs(page)
    lines = {}
    for glyph in glyphs:
        lines.setdefault((round(glyph.points, 1), round(glyph.baseline)), []).append(glyph)
    shapes = [(points, len(line)) for (points, _), line in lines.items()]
    shape = next(one for one in shapes if one[1] >= 8 and shapes.count(one) == one[1])
    rows = [line for (points, _), line in sorted(lines.items()) if (points, len(line)) == shape]
    return ["".join(g.text for g in sorted(row, key=lambda g: g.box[0])) for row in rows]


def hidden(js, lists, easy):
    for grid in js("printing/js/worksheets/letter-grid.js", HIDE, {"lists": lists, "easy": easy}):
        side, letters = grid["side"], "".join(grid["letters"])
        yield [letters[at : at + side] for at in range(0, side * side, side)], grid["places"]


@pytest.mark.parametrize("easy", [True, False])
def test_each_word_is_there_once_where_the_key_says_and_nothing_rude_is(js, easy):
    # Short words of a few letters, so that an unguarded grid would repeat them and swear.
    pool = "sat sit its tea eat sea see set tie test site east seat state taste assist at is"
    lists = [random.Random(seed).sample(pool.upper().split(), 9) for seed in range(25)]
    for words, (rows, places) in zip(lists, hidden(js, lists, easy), strict=True):
        for word in words:
            runs = found(rows, word, FORWARD if easy else EVERY_WAY)
            if word in places:
                assert runs == {frozenset(divmod(cell, len(rows))[::-1] for cell in places[word])}
            else:
                assert len(runs) > 1
        own = [{divmod(cell, len(rows))[::-1] for cell in cells} for cells in places.values()]
        for rude in ("ASS", "TIT", "SEX", "DIE"):
            assert all(any(run <= word for word in own) for run in found(rows, rude)), rows


def test_a_word_inside_one_other_is_found_there_and_one_inside_two_is_left_out(js):
    [(_, places)] = hidden(js, [["THERE", "HERE", "THEY", "THE", "WAS", "SAW"]], easy=False)
    assert places["HERE"] == places["THERE"][1:]
    assert places["SAW"] == places["WAS"][::-1]
    assert "THE" not in places


@pytest.mark.parametrize(
    ("language", "text", "letters"),
    [
        ("en", "ice-cream café", "ICECREAMCAFÉ"),
        ("es", "el niño pingüino cantó", "ELNIÑOPINGUINOCANTO"),
        ("fr", "l’œuf du garçon élève", "LOEUFDUGARCONELEVE"),
        ("de-CH", "süße Bären", "SÜSSEBÄREN"),
        ("pl", "żółw", "ŻÓŁW"),
        ("tr", "inci", "İNCİ"),
        ("en", "H2O", ""),
        ("zh", "苹果", ""),
    ],
)
def test_accents_go_by_the_language(js, language, text, letters):
    call = "(m, given) => m.gridLetters(...given)"
    assert js("printing/js/worksheets/letters.js", call, [text, language]) == letters


def test_the_printed_puzzles_can_be_solved_and_the_key_has_the_same_grids(cardpress, tmp_path):
    words = ["niño", "árbol", "cigüeña", "sol", "mesa", "año", "camión", "lápiz", "B52"]
    write_pack(tmp_path / "p.yaml", words, "language: es")
    said = cardpress("print", "p.yaml", "--as", "word-search").stderr
    assert "Missing from a word search: B52." in said
    puzzles, key = (Pdf(tmp_path / f"p-word-search{end}.pdf") for end in ("", "-host"))
    easy, hard = (grid_on(puzzles, page) for page in range(len(puzzles)))
    plain = ["niño", "arbol", "cigueña", "sol", "mesa", "año", "camion", "lapiz"]
    for word in plain:
        assert len(found(easy, word)) == len(found(easy, word, FORWARD)) == 1
        assert len(found(hard, word.upper())) == 1
    assert sum(bool(found(hard, word.upper(), FORWARD)) for word in plain) <= 3
    assert "No hay espacios ni tildes." in puzzles.text(0) and "dentro" not in puzzles.text()
    assert "cigüeña" in puzzles.text(0) and "Sopa de letras" in puzzles.text(0)
    assert [grid_on(key, 0), grid_on(key, 1)] == [easy, hard]
    assert key.image(0).crop((60, 240, 750, 700)) != puzzles.image(0).crop((60, 240, 750, 700))


def test_a_long_list_makes_several_puzzles_that_have_every_word(cardpress, tmp_path):
    cardpress("print", write_pack(tmp_path / "p.yaml"), "--as", "word-search", "--no-host")
    pdf = Pdf(tmp_path / "p-word-search.pdf")
    assert len(pdf) == 4
    easy = [grid_on(pdf, page) for page in (0, 2)]
    assert all(any(found(rows, tree, FORWARD) for rows in easy) for tree in TREES)
