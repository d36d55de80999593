"""Whatever a file holds, the outcome is a pack or a refusal."""

import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardpress.packs import load_pack
from cardpress.packs.lists.formats import shown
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


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")

    def attempt(suffix, data):
        path = folder / f"a.{suffix}"
        path.write_bytes(data)
        with suppress(Refusal):
            pack = load_pack(path)
            assert pack.title and all(item.key for item in pack.items)
            assert len({item.key for item in pack.items}) == len(pack.items) >= pack.squares

    return attempt


@pytest.mark.parametrize("suffix", ["yaml", "txt", "csv"])
@seeded
@given(scrap=scraps, data=st.binary(max_size=40), at=st.integers(0, 40))
def test_text(attempt, suffix, scrap, data, at):
    whole = "title: T\nwords:\n" * (suffix == "yaml") + "".join(f"  - w{n}\n" for n in range(30))
    attempt(suffix, data)
    attempt(suffix, scrap.encode())
    attempt(suffix, (whole[:at] + scrap + whole[at:]).encode())


@settings(seeded, max_examples=25)
@given(
    rows=st.lists(st.lists(st.sampled_from([None, "Word", "Clue", "=A1", 0.5, True, " ", "oak"]))),
    at=st.integers(0, 4000),
)
def test_workbooks(attempt, rows, at):
    book, stream = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    data = stream.getvalue()
    attempt("xlsx", data)
    attempt("xlsx", data[:at] + b"\xff" + data[at + 1 :])


@seeded
@given(
    value=st.floats(allow_nan=False, allow_infinity=False) | st.datetimes() | st.times(),
    number_format=st.text('0#?,./ %;"\\[]$_*E+-8hmdy:', max_size=12),
)
def test_number_formats(value, number_format):
    assert isinstance(shown(value, number_format), str)
