"""A year in one file, and translations, in both readers."""

import base64

import pytest

from cardpress.packs import load_pack, load_packs
from cardpress.problems import Refusal, Report
from tests.packs.lists.readers import MODULE, Case, as_bytes, check, open_all
from tests.packs.lists.test_exports import texts
from tests.packs.lists.years import (
    LAYOUTS,
    NAMED_ROWS,
    PAIRS,
    WEEK_COLUMN,
    YEAR,
    headed,
    table,
    xlsx,
)

_WITH_LIST = """async (m, [name, data, keys]) => {
  const file = new File([Uint8Array.fromBase64(data)], name);
  try {
    const {written, weeks, warnings} = await m.withListRead({words: name, ...keys}, [file]);
    const lists = weeks.length ? weeks.map(({entries}) => entries) : [written.words];
    const words = lists.map((entries) => entries.map(({text}) => text));
    return [words, weeks.map(({label}) => label), warnings.map(({message}) => message)];
  } catch (error) {
    if (!error.code) throw error;
    return error.message;
  }
}"""
_OFFERED = """async (m, [name, data]) => {
  const opened = await m.openList(new File([Uint8Array.fromBase64(data)], name));
  const weeks = opened.weeks.length ? opened.weeks : m.readList(opened.text).weeks;
  return weeks.map(({number, entries}) => [number, entries.map(({text}) => text)]);
}"""
REVIEW = [*YEAR[1], *YEAR[2][:-1], *YEAR[6]]
A, B, C, D = YEAR.values()


def encoded(content):
    return base64.b64encode(as_bytes(content)).decode()


@pytest.fixture
def read(js, tmp_path):
    """Each pack's words, each week's label and the warnings, or a refusal. Both must agree."""

    def read(name, content, **keys):
        (tmp_path / name).write_bytes(as_bytes(content))
        lines = [
            f'{key}: "{value}"' for key, value in {"title": "T", "words": name, **keys}.items()
        ]
        (tmp_path / "pack.yaml").write_text("\n".join(lines), encoding="utf-8")
        browser = js("packs/js/draft/list-file.js", _WITH_LIST, [name, encoded(content), keys])
        try:
            packs = load_packs(tmp_path / "pack.yaml", report := Report(), game="flashcards")
        except Refusal as refusal:
            assert refusal.problems[0].message[-40:] == browser[-40:]
            return str(refusal)
        words = [[item.text for item in pack.items] for pack in packs]
        labels = [pack.course.label for pack in packs if pack.course]
        assert [words, labels, [one.message for one in report.problems]] == browser
        return browser

    return read


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_its_weeks(read, js, tmp_path, name):
    content = LAYOUTS[name]
    assert read(name, content, where="Week=6") == [[YEAR[6]], [], []]
    assert read(name, content, where="Week=1-6") == [[REVIEW], [], []]
    words, labels, warnings = read(name, content, each="Week")
    assert (words, warnings) == (list(YEAR.values()), [])
    assert "6" in labels[2] and not labels[2].isdigit()
    refusal = read(name, content, where="Week=7")
    assert f'{name}: this list has no "7"' in refusal and "16" in refusal.rpartition(":")[2]
    assert js(MODULE, _OFFERED, [name, encoded(content)]) == [list(one) for one in YEAR.items()]

    load_pack(tmp_path / name, report := Report(), game="flashcards")
    about_weeks = [one.message for one in report.problems if "week" in one.message.lower()]
    assert len(about_weeks) == 1 and "holds 4 weeks" in about_weeks[0]
    assert "--where Week=" in about_weeks[0]


def column(name, labels):
    rows = [
        (label, word) for label, words in zip(labels, YEAR.values(), strict=True) for word in words
    ]
    return table([(name, "Word"), *rows])


TOPICS = ["Animals", "Home", '"Food, hot"', "Sea"]
TERMS = table(
    [("Term", "Week", "Word")]
    + [(["Fall", "Spring"][week > 2], 1 + (week in (2, 16)), word) for week, word in PAIRS]
)
TERM_HEADINGS = "\n".join(
    ["Term 1", "Week 1", *A, "Week 2", *B, "Term 2", "Week 1", *C, "Week 2", *D]
)
TOPIC_TABS = xlsx({"Animals": [[word] for word in A], "Sea": [[word] for word in D]})
BY_TOPIC = table([("Animals", "Sea"), *zip(A, D, strict=True)])


@pytest.mark.parametrize(
    ("content", "keys", "words", "labels"),
    [
        *((WEEK_COLUMN, {"where": f"week = {six}"}, [C], []) for six in ("Wk 6", "06", "3-15")),
        (WEEK_COLUMN, {"where": "Semana=16, 1"}, [A + D], []),
        (WEEK_COLUMN, {"where": "Week=2-6", "each": "Week"}, [B, C], ["Week 2", "Week 6"]),
        (column("Topic", TOPICS), {"where": "Topic=animals"}, [A], []),
        (
            column("Topic", TOPICS),
            {"where": "Topic=Food, hot"},
            [C],
            [],
        ),
        (column("Unit", "4321"), {"each": "Unit"}, [D, C, B, A], [f"Unit {n}" for n in "1234"]),
        (column("Week", ["1", "6a", "6b", "Review"]), {"where": "Week=6"}, [B + C], []),
        (column("Week", ["1", "6a", "6b", "Review"]), {"where": "Week=review"}, [D], []),
        (column("Week", ["Sep 5", "Sep 12", "Oct 5", "Oct 12"]), {"where": "Week=3"}, [C], []),
        (column("Week", ["6", "Week 6", "Wk 6: k", "16"]), {"where": "Week=16"}, [D], []),
        (TERMS, {"where": "Week=1; Term=Spring"}, [C], []),
        (
            TERMS,
            {"each": "Week"},
            [A, B, C, D],
            [f"{t}, Week {n}" for t in ("Fall", "Spring") for n in "12"],
        ),
        (TERM_HEADINGS, {"where": "Term=2; Week=2"}, [D], []),
        (TOPIC_TABS, {"where": "Topic=Sea"}, [D], []),
        (TOPIC_TABS, {"each": "Tab"}, [A, D], ["Animals", "Sea"]),
        (BY_TOPIC, {"columns": "header, words", "where": "Topic=Sea"}, [D], []),
        (headed("# Unit {}"), {"where": "Unit=6"}, [C], []),
        (table(PAIRS), {"where": "Week=6"}, [C], []),
    ],
)
def test_choosing(read, content, keys, words, labels):
    name = "a.xlsx" if isinstance(content, bytes) else "a.csv" if "," in content else "a.txt"
    assert read(name, content, **keys) == [words, labels, []]


@pytest.mark.parametrize(
    ("content", "where", "message"),
    [
        (WEEK_COLUMN, "Level=1", 'no column "Level". Use one of these: Week, Word.'),
        (WEEK_COLUMN, "Week=1,9", 'no "9". Use one of these: Week 1, Week 2, Week 6, Week 16.'),
        ("\n".join(A), "Week=1", "no tabs or headings"),
        (column("Topic", "abcd"), "Topic=e", "these: a, b, c, d."),
    ],
)
def test_what_matches_nothing_says_what_there_is(read, content, where, message):
    assert message in read("a.csv", content, where=where)


ELEMENTS = {
    "Group 1": "lithium, sodium, potassium, rubidium",
    "Group 2": "beryllium, magnesium, calcium, barium",
}
PRACTICE = table([("Word", "Day 1", "Day 2", "Day 3"), *((word, "x", "y", "z") for word in A)])
WITH_RULE = table(
    [("Week", "Rule", "Words"), (1, "a", "; ".join(A)), (2, "sh", "; ".join(D))], "\t"
)


@pytest.mark.parametrize(
    "case",
    [
        Case(table(ELEMENTS.items(), " | "), [{"text": a, "clue": b} for a, b in ELEMENTS.items()]),
        Case(PRACTICE, texts(A), "3 columns are left out", "list.csv"),
        Case(WITH_RULE, texts(A + D), '"Rule" is left out'),
        Case(
            "Week,Our list\n" + table((n // 3, w) for n, w in enumerate(A, 3)),
            texts(A),
            "column 2",
            "list.csv",
        ),
    ],
)
def test_what_is_no_week_or_no_word(js, tmp_path, case):
    check(case, open_all(js, [case])[0], tmp_path)


def test_a_typed_line_for_each_week(js):
    weeks = js(MODULE, _OFFERED, ["a.txt", encoded(table(NAMED_ROWS, ", "))])
    assert weeks == [list(one) for one in YEAR.items()]


def test_a_word_in_no_week_is_named(read):
    words, _, warnings = read("a.csv", WEEK_COLUMN + "\n,stray", where="Week=16")
    assert words == [D] and warnings == ['"stray" is in no week, so it is left out. Give it one.']


def test_a_mistake_names_its_tab(read, js):
    tabs = {"Week 1": [[word] for word in A], "Week 2": [["Word", "Clue"], ["a", "b"], [None, "c"]]}
    assert 'a.xlsx:3: in the tab "Week 2", "c" has no word' in read(
        "a.xlsx", xlsx(tabs), each="Week"
    )
    _, entries, said = open_all(
        js, [Case(xlsx({"Week 3": [["Word"], ["a"]], **tabs}), [], name="a.xlsx")]
    )[0]
    assert entries == texts("a") and 'in the tab "Week 2"' in said


def animals(header, **fields):
    cells = {"text": ["cat", "dog"], "d": ["it purrs", "it barks"], "t": ["gato", "perro"]}
    names, _, columns = header.partition(" = ")
    rows = zip(*(cells[one] for one in ["text", *columns]), strict=True)
    more = {name: fields.pop(name) for name in ("warning", "columns") if name in fields}
    entries = [
        {name: cells[one][at] for name, one in {"text": "text", **fields}.items()} for at in (0, 1)
    ]
    return Case(table([[names], *rows]), entries, name="list.csv", **more)


TRANSLATIONS = [
    animals("Word,Definition,Translation = dt", clue="d", translation="t"),
    animals("Word,Translation,Explanation = td", clue="d", translation="t"),
    animals(
        "Word,Spanish,Clue = td", clue="d", translation="t", warning='"Spanish" is read as a tr'
    ),
    animals("Word,Translation = t", clue="t", translation="t", warning="columns text,translation"),
    animals("Word,Spanish = t", translation="t", columns="text,translation"),
    animals("English,Spanish = t", clue="t"),
    animals("Word,Clue,Say = dt", clue="d", say="t"),
    # These names make no header by themselves.
    Case(
        "Say,Decir\nGo,Ir",
        [{"text": "Say", "clue": "Decir"}, {"text": "Go", "clue": "Ir"}],
        "no header",
        "list.csv",
    ),
]


@pytest.mark.parametrize("case", TRANSLATIONS)
def test_translations_and_what_to_say(js, tmp_path, case):
    check(case, open_all(js, [case])[0], tmp_path)
    again = "(m, entries) => m.readList(m.writeList(entries)).entries"
    written = js(MODULE, again, case.expected)
    fields = ("text", "clue", "say", "translation")
    assert [{name: one[name] for name in fields if one[name]} for one in written] == case.expected


def test_typed_lines_of_weeks_may_stand_under_terms(read):
    lines = "Autumn 1\nWeek 1: {}\nWeek 2: {}\nAutumn 2\nWeek 1: {}\nWeek 2: {}"
    typed = lines.format(*map(", ".join, YEAR.values()))
    assert read("a.txt", typed, where="Week=3") == [[C], [], []]
