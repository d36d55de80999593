"""YAML is read as typed, and its traps get a message at the right line."""

import pytest

from cardpress.packs import load_pack
from cardpress.problems import Refusal, Report

FILLER = "".join(f"  - word {n}\n" for n in range(30))


@pytest.fixture
def load(tmp_path):
    def load(entries, top="title: Test\n", encoding="utf-8"):
        path = tmp_path / "a.yaml"
        path.write_bytes(f"{top}words:\n{entries}\n{FILLER}".encode(encoding))
        report = Report()
        return load_pack(path, report), "\n".join(map(str, report.problems))

    return load


def test_scalars_are_text(load):
    typed = ["No", "~", "null", "12:45", "0042", "2.50", "2031-05-06", "1e3", "<i>", "B", "b", "="]
    pack, said = load("\n".join(f"  - {text}" for text in typed))
    assert ([item.text for item in pack.items[: len(typed)]], said) == (typed, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_key_case(load, encoding):
    pack, _ = load("  - Text: señor\r\n    CLUE: sir", "TITLE: Test\r\n", encoding)
    assert (pack.items[0].text, pack.items[0].call) == ("señor", "sir")


def test_an_alias_is_allowed(load):
    pack, _ = load("  - {text: a, sentence: &s Same.}\n  - {text: b, sentence: *s}")
    assert pack.items[1].sentence == "Same."


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("  - 🐮 é\u2028x\n  - room #12", ':4: warning: YAML drops "#12"'),
        ("  - #1 fan", ':3: warning: YAML drops "#1 fan"'),
        ("  - né\n  - ' ne\u0301'", ':4: warning: "né" is already on line 3'),
        ("  - {text: a, clue: Hi}\n  - {text: b, clue: hi}", ":4: warning: the clue"),
    ],
)
def test_warnings(load, entries, message):
    assert message in load(entries)[1]


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("  - Tip: smile", ":3: .*quotes"),
        ("  - [sic]", ":3: .*quotes"),
        ("  - *wink*", ":3: .*quotes"),
        ("  - &co ltd", ":3: .*anchor"),
        ("  - !wow yes", ":3: .*tag"),
        ("  - é\n\t- b", ":4: .*tab"),
        ("  - a\n   - b", ":4: .*indented too far"),
        ("  - a\n  -b", ':4: .*"- "'),
        ("  - a\n\xa0\xa0- b", ":4: .*no-break space"),
        ('  - "open', ":3: .*not closed"),
        (r'  - "C:\dir"', ":3: .*backslash"),
        ("  - a\x07", ":3: .*control character"),
        ("  - a\nwords:", ":4: .*already set on line 2"),
        ("  - a\n---\nwords:", "second document"),
        ("  - {text: a, picture: ../a.png}", ":3: .*outside"),
        ("  - {text: a, picture: a.png}", ":3: .*no picture"),
    ],
)
def test_errors(load, entries, message):
    with pytest.raises(Refusal, match=message):
        load(entries)
