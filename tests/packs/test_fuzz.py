"""A good list is read exactly. Anything else gives a sound pack, or a refusal that says where."""

import csv
import io
import json
import re
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.utils.datetime import to_excel

from cardpress.packs import load_pack
from cardpress.packs.lists.formats.office.cell_formats import CellFormats
from cardpress.problems import Refusal

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)
PIECES = [
    *"\n\n\n\t ,;|\"'#&*![]{}:-\\é🐮\xa0\x00",
    *(
        "\n  - ",
        "\n    ",
        "text: ",
        "clue: ",
        "picture: ",
        "grid: ",
        "\nfree: ",
        "---",
        "&a ",
        "*a",
    ),
    *("Word", "Clue", "1. ", "2. ", "oak", " - ", "sep=", '=""'),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
# Punctuation that means something to one format or another, between two letters.
phrases = st.text(" ,;|\"'#&*![]{}:=-\\.1aé猫", max_size=8).map(
    lambda s: " ".join(f"a{s}z".split())
)
WORDS = [f"word{letter}{other}" for letter in "abcde" for other in "abcdef"]


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")

    def attempt(suffix, data):
        """The pack, or None if the file is refused."""
        path = folder / f"a.{suffix}"
        path.write_bytes(data)
        try:
            pack = load_pack(path)
        except Refusal as refusal:
            assert refusal.problems
            for problem in refusal.problems:
                assert problem.path == path and len(problem.message.split()) > 3, problem
                assert problem.line is None or 1 <= problem.line <= len(data) + 1, problem
            return None
        assert pack.title and all(item.key for item in pack.items)
        assert len({item.key for item in pack.items}) == len(pack.items) >= pack.squares
        return pack

    return attempt


def workbook(rows):
    book, stream = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


def written(suffix, rows):
    """Rows of a word and its clue, as the format's own rules have them written."""
    if suffix == "xlsx":
        return workbook([("Word", "Clue"), *rows])
    stream = io.StringIO()
    if suffix == "yaml":
        entries = [{"text": text, "clue": clue} for text, clue in rows]
        json.dump({"title": "T", "words": entries}, stream, ensure_ascii=False, indent=1)
    elif suffix == "txt":
        for row in rows:
            stream.write(" | ".join('"' + cell.replace('"', '""') + '"' for cell in row) + "\n")
    else:
        csv.writer(stream, delimiter=",\t"[suffix == "tsv"]).writerows([("Word", "Clue"), *rows])
    return stream.getvalue().encode()


@pytest.mark.parametrize("suffix", ["yaml", "txt", "csv", "tsv", "xlsx"])
@settings(seeded, max_examples=25)
@given(rows=st.lists(st.tuples(phrases, phrases), max_size=6, unique_by=lambda row: row[0]))
def test_a_good_list_is_read_exactly(attempt, suffix, rows):
    rows = [*rows, *((word, f"Not {word}") for word in WORDS)]
    pack = attempt(suffix, written(suffix, rows))
    assert [(item.text, item.call) for item in pack.items] == rows


@pytest.mark.parametrize("suffix", ["yaml", "txt", "csv"])
def test_damage_is_refused_or_costs_only_the_entries_that_it_touches(attempt, suffix):
    start, mark = ("title: T\nwords:\n", "  - ") if suffix == "yaml" else ("", "")
    whole = start + "".join(f"{mark}{word}\n" for word in WORDS)
    read = []

    @seeded
    @given(scrap=scraps, data=st.binary(max_size=40), at=st.integers(0, 40))
    def damage(scrap, data, at):
        attempt(suffix, data)
        attempt(suffix, scrap.encode())
        pack = attempt(suffix, (whole[:at] + scrap + whole[at:]).encode())
        read.append(bool(pack))
        if pack:
            assert [item.text for item in pack.items][-24:] == WORDS[-24:]

    damage()
    assert 10 <= sum(read) < len(read), "the examples must reach both outcomes"


@settings(seeded, max_examples=25)
@given(
    rows=st.lists(st.lists(st.sampled_from([None, "Word", "Clue", "=A1", 0.5, True, " ", "oak"]))),
    at=st.integers(0, 4000),
)
def test_a_damaged_workbook_is_refused_or_read_whole(attempt, rows, at):
    attempt("xlsx", workbook(rows))
    data = workbook([word] for word in WORDS)
    pack = attempt("xlsx", data[:at] + b"\xff" + data[at + 1 :])
    assert pack is None or [item.text for item in pack.items] == WORDS


def shown(value, number_format):
    return CellFormats([164], {164: number_format}).shown(0, value, 0).text


@settings(seeded, max_examples=500)
@given(
    value=st.floats(allow_nan=False, allow_infinity=False) | st.floats(0, 50_000),
    number_format=st.text('0#?,./ %;"\\[]<=$_*E+-8@hmsdy:', max_size=12),
)
def test_any_number_format_gives_a_line_of_text(value, number_format):
    assert shown(value, number_format).isprintable()


@seeded
@given(
    value=st.decimals(-(10**9), 10**9, places=4),
    places=st.integers(0, 5),
    grouped=st.booleans(),
    percent=st.booleans(),
)
def test_number_formats_round_and_group_as_a_spreadsheet_does(value, places, grouped, percent):
    number_format = "#,##" * grouped + "0" + ("." + "0" * places) * bool(places) + "%" * percent
    text = shown(float(value), number_format)
    whole = r"\d{1,3}(,\d{3})*" if grouped else r"\d+"
    decimals = rf"\.\d{{{places}}}" * bool(places)
    assert re.fullmatch(f"-?{whole}{decimals}{'%' * percent}", text)
    exact = value * (100 if percent else 1)
    rounded = exact.quantize(Decimal(10) ** -places, "ROUND_HALF_UP")
    assert Decimal(text.replace(",", "").removesuffix("%")) == rounded


@seeded
@given(value=st.fractions(0, 1000, max_denominator=99), mixed=st.booleans())
def test_fraction_formats_show_the_fraction_that_was_typed(value, mixed):
    parts = shown(float(value), "# " * mixed + "??/??").split()
    assert sum(map(Fraction, parts)) == value
    assert len(parts) == 1 + (mixed and value > 1 and value.denominator > 1)


@seeded
@given(moment=st.datetimes(datetime(1900, 3, 1), datetime(9999, 1, 1)))
def test_date_formats_agree_with_strftime(moment):
    moment = moment.replace(microsecond=0)
    for number_format, pattern in {
        "yyyy-mm-dd hh:mm:ss": "%Y-%m-%d %H:%M:%S",
        "dddd dd mmmm yy": "%A %d %B %y",
        "hh:mm AM/PM": "%I:%M %p",
        "mm:ss": "%M:%S",
    }.items():
        assert shown(to_excel(moment), number_format) == moment.strftime(pattern)
