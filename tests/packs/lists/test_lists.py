"""Text and CSV lists give the right entries, and say so wherever they guess."""

import pytest

from cardpress.packs import load_pack
from cardpress.problems import FileReport, Refusal, Report
from tests.packs.lists.readers import list_tree

WORDS = ["crêpe", "oak", "elm", "fir", "yew", "ash"]
LINES = "\n".join(WORDS)
CLUED = [{"text": word, "clue": f"Like {word}, roughly"} for word in WORDS]


@pytest.fixture
def read(tmp_path):
    """Gives the title, the words as plain data, and the messages."""

    def read(content, name="my_trees.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        report = Report()
        tree = list_tree(FileReport(path, report)).plain()
        said = "\n".join(f"{problem.line}: {problem.message}" for problem in report.problems)
        return tree["title"], tree["words"], said

    return read


def each(form):
    return "\n".join(form.format(w=w, n=n, a=chr(96 + n)) for n, w in enumerate(WORDS, 1))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_encodings_and_line_ends(read, encoding, end):
    assert read(end.join(WORDS).encode(encoding))[1] == WORDS


def test_a_guessed_encoding_shows_a_sample(read):
    said = read("oak\ncrème\nfête".encode("cp1252"))[2]
    assert '2: this file is not UTF-8, so it is read as cp1252: "crème"' in said


def test_mixed_encodings_are_reported(read):
    assert "looks like a letter garbled" in read("café\nthé\n".encode() + b"f\xeate")[2]


def test_garbled_letters_are_reported(read):
    assert '2: "Ã©"' in read("oak\ncafÃ©")[2]


@pytest.mark.parametrize(
    "text",
    [
        *map(each, ["{n}. {w}", "{n}) {w}", "({n}) {w}", "{n}.\t{w}", "{n}.{w}", "{n} - {w}"]),
        *map(each, ["- {w}", "* {w}", "•{w}", "\uf0b7\t{w}", "- [ ] {w}", "{a}. {w}", "\t{w} "]),
        *map(each, ["{w}\n", '"{w}"', "{w}\t\t", "\u200b{w}\xa0"]),
        *(comma.join(WORDS) for comma in [", ", ",", "; ", "\t", " | ", "\v"]),
        each("{n}. {w}") + "\n7.\n8.",
        "Word\n" + LINES,
        f"```text\n{LINES}\n```",
        LINES.replace("ê", "e\u0302").replace("\n", "\n\n", 1),
    ],
)
def test_layouts_of_one_list(read, text):
    assert read(text) == ("My trees", WORDS, "")


@pytest.mark.parametrize(
    "text",
    [
        f"# Tall trees\n{LINES}",
        f"Tall trees:\n{LINES}",
        f"Title: Tall trees\n{LINES}",
        f"Tall trees\n\n{LINES}",
        f"Tall trees\n=====\n{LINES}",
        f"Tall trees\nMs. Lee, room 4\n\n{LINES}",
        "Tall trees\n" + each("{n}. {w}"),
    ],
)
def test_titles(read, text):
    assert read(text)[:2] == ("Tall trees", WORDS)


def test_a_long_title_is_cut(read):
    assert len(read(f"# {'long ' * 40}\n{LINES}")[0]) == 120


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "entry",
    [
        *("-5", "1.5", "3 + 4 = ?", "1. FC Köln", "Ready, set, go", "#1 fan", "-ing", "1,000"),
        *("A. Lincoln", "Note: bring glue", '"Hi," she said', "f ♯", "🐮", "-", "007"),
    ],
)
def test_content_is_kept(read, entry, name):
    assert read(f"{entry}\n{LINES}", name)[1:] == ([entry, *WORDS], "")


@pytest.mark.parametrize(
    "entries",
    [
        ["9 - 4", "8 - 2", "7 - 1", "x - y"],
        ["1. Mai", "3. Oktober", "25. Dezember"],
        ["1 cat", "2 dogs", "3 hens"],
        ["1.5", "2.5", "3.5"],
        ["-ing", "-ed", "-ness"],
        ["|-5|", "|3|", "|x| = 2"],
        ["1:30", "2:30", "3:30"],
        ["+", "-", "*", "="],
    ],
)
def test_whole_lists_that_only_look_marked(read, entries):
    assert read("\n".join(entries))[1] == entries


def test_the_word_word(read):
    _, words, said = read(f"word\n{LINES}")
    assert words == ["word", *WORDS] and "could be a header" in said
    assert read(f'"word"\n{LINES}')[1:] == (["word", *WORDS], "")
    assert read(f"Word\nword\n{LINES}", "a.csv")[1] == ["word", *WORDS]
    _, words, said = read(f"word\n{LINES}", "a.csv")
    assert words == WORDS and "read as a header" in said


def test_header_names_further_down_are_entries(read):
    assert len(read("up | down\nquestion | answer\nin | out")[1]) == 3


def test_a_pasted_header_that_is_unknown(read):
    assert '1: no header is known here, so "State"' in read("State\tCapital\nOhio\tColumbus")[2]


def test_fields_and_pictures(read):
    text = '🐮 cow | It moos | A cow eats.\nhen 🐔\npig | | A pig digs.\n"🐱 cat" | "a | ""b"""'
    assert read(text)[1] == [
        {"text": "cow", "clue": "It moos", "sentence": "A cow eats.", "picture": "🐮"},
        {"text": "hen", "picture": "🐔"},
        {"text": "pig", "sentence": "A pig digs."},
        {"text": "🐱 cat", "clue": 'a | "b"'},
    ]


@pytest.mark.parametrize("emoji", ["👩🏽‍🚒", "🇫🇷", "❤️", "1️⃣", "⭐", "☝🏽"])
def test_an_emoji_may_be_many_characters(read, emoji):
    assert read(f"{emoji} it\nx")[1][0] == {"text": "it", "picture": emoji}


@pytest.mark.parametrize("divider", [" - ", " – ", ": ", " = ", "—"])
def test_definitions(read, divider):
    _, words, said = read(each("{n}. {w}" + divider + "Like {w}, roughly"))
    assert words == CLUED and "and its clue" in said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Word,Clue\n" + each('{w},"Like {w}, roughly"')),
        ("a.csv", "TERM;DEFINITION;;\n;;;\n" + each("{w};Like {w}, roughly;;")),
        ("a.csv", "sep=;\nquestions;answers\n" + each("Like {w}, roughly;{w}")),
        ("a.csv", ",#,Word,Clue\n" + each(',{n},{w}, "Like {w},\nroughly"')),
        ("a.csv", "Word,Clue\n" + each('{w},"Like {w}, roughly"\nWord,Clue')),
        ("a.CSV", "Word\tClue (optional)\n" + each("{w}\tLike {w}, roughly")),
        ("a.tsv", "Trees\n\nWord\tClue\n" + each("{w}\tLike {w}, roughly")),
        ("a.txt", "word;clue\n" + each("{w};Like {w}, roughly")),
        ("a.txt", each('{w}\t"Like {w},\nroughly"')),
        ("a.txt", each("{w}|Like {w}, roughly")),
        ("a.txt", "| Word | Clue |\n|---|---|\n" + each("| {w} | Like {w}, roughly |")),
    ],
)
def test_layouts_of_one_table(read, name, text):
    assert read(text, name)[1:] == (CLUED, "")


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        (each('{w},"Like {w}, roughly"'), CLUED, "1: no header"),
        (each('{n},{w},"Like {w}, roughly"'), CLUED, "only counts the rows"),
        ("Word,Week\n" + each("{w},3"), WORDS, '1: the column "Week"'),
        ("Word,Clue\noak,tall, old", [{"text": "oak", "clue": "tall"}], '2: "old" is left out'),
        ("Word\n1/3\n2-Mar\n3-Apr", ["1/3", "2-Mar", "3-Apr"], '3: "2-Mar" is a date'),
        ('oak\n"elm\nfir', ["oak", '"elm', "fir"], "2: a quote opens"),
        ("Word\n#NAME?\noak\nelm", ["#NAME?", "oak", "elm"], "spreadsheet's error"),
        ("oak\nelm,tall\nfir", ["oak", "elm,tall", "fir"], "one column"),
        (
            "Yes, sir\nOn, and on, and on\nno",
            ["Yes, sir", "On, and on, and on", "no"],
            "one column",
        ),
        (f"Trees\n{LINES}", ["Trees", *WORDS], '1: "Trees" could be a title'),
        (f"# Source: me\n# Day: 3\nWord\n{LINES}", WORDS, "left out"),
        (f"{LINES}\n\nTotal: 6", [*WORDS, "Total: 6"], "8: the last row"),
        ("1,5\n2,25\n3,5", ["1,5", "2,25", "3,5"], "one column"),
    ],
)
def test_guesses_are_reported(read, text, words, message):
    _, found, said = read(text, "a.csv")
    assert found == words and message in said


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", " \n", "no words"),
        ("a.csv", "Word,Clue\n", "no words"),
        ("a.csv", "Word,Clue\noak,x\n,tall", 'a.csv:3: "tall" has no word'),
        ("a.txt", "oak\tx\n\ttall", 'a.txt:2: "tall" has no word'),
        ("a.csv", each("{w},a,b,c,d"), "5 columns and no header"),
        ("a.xls", b"\xd0\xcf\x11\xe0", r"\.csv"),
        ("a.numbers", "x", r"\.xlsx or \.csv"),
        ("a.doc", "x", r"\.txt file"),
        ("a.txt", "%PDF-1.7", "a PDF"),
        ("a.txt", r"{\rtf1 oak}", "plain text"),
        ("a.txt", b"\x89PNG\0\0\0\r", "not a text file"),
    ],
)
def test_refusals(read, name, content, message):
    with pytest.raises(Refusal, match=message):
        read(content, name)


def test_a_list_is_checked_like_a_pack(tmp_path):
    path = tmp_path / "week-6.csv"
    path.write_text('Word,Clue\n\noak,"a\ntree"\noak,\n' + "".join(f"w{n},\n" for n in range(30)))
    report = Report()
    pack = load_pack(path, report)
    assert (pack.title, pack.items[0].call, pack.items[1].line) == ("Week 6", "a tree", 6)
    assert [(problem.line, problem.rule) for problem in report.problems] == [(5, "repeated-item")]
