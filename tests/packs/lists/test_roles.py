"""Quizzes, headings, worksheets and text that was lined up by hand, in both languages."""

import json
import re

import pytest

from cardpress.cli import main
from cardpress.packs.lists import read_entries
from cardpress.packs.lists.options import ListOptions
from cardpress.problems import FileReport, Report
from tests.packs.lists.readers import MODULE, Case, check, open_all
from tests.packs.lists.test_exports import BIRDS, CLUED, TAB, TREES, WORDS, each, texts

NAMES, CLUES = list(BIRDS), list(BIRDS.values())
ASKED = [{"text": clue, "clue": bird} for bird, clue in BIRDS.items()]
SPANISH = dict(zip(NAMES, ["chochín", "garza", "lechuza", "vencejo", "ave", "rojo"], strict=True))
TRANSLATED = [{"text": a, "clue": b} for a, b in SPANISH.items()]
QUIZ, HEADINGS, WEEKS = "read as a quiz", "headings such as", "this list holds"


def quiz(form, joint="\n"):
    """{q} is a question, {c} its choices, and the right one is {a}, number {k} or letter {K}."""
    lines = []
    for n, (bird, clue) in enumerate(BIRDS.items(), 1):
        choices = ["crow", "dove", "gull"]
        choices.insert(n % 4, bird)
        lines.append(form.format(q=clue, a=bird, c=choices, n=n, k=n % 4 + 1, K="ABCD"[n % 4]))
    return joint.join(lines)


def groups(heading, line, joint="\n", names=("Week 1", "Week 2")):
    """The birds in two groups of three."""
    halves = [dict(list(BIRDS.items())[at : at + 3]) for at in (0, 3)]
    return joint.join(
        heading.format(name) + "\n" + each(line, source=half)
        for name, half in zip(names, halves, strict=True)
    )


def heading_warning(text):
    return WEEKS if re.search("(Week|Day|Unit|Semana) 1", text) else HEADINGS


def also_translated(entries):
    return [entry | {"translation": entry["clue"]} for entry in entries]


def whole(lines, **more):
    return Case("\n".join(lines), texts(lines), **more)


CHOICES = "{c[0]},{c[1]},{c[2]},{c[3]}"
AIKEN = "{q}\nA. {c[0]}\nB. {c[1]}\nC. {c[2]}\nD. {c[3]}\nANSWER: {K}"
QUIZ_TABLES = [
    # Kahoot
    "Quiz template\nAdd questions, and at least two answers\n\n,Question - max 120 characters,"
    + "".join(f"Answer {n} - max 75 characters," for n in range(1, 5))
    + '"Time limit (sec) – 5, 10, 20",Correct answer(s) - choose at least one\n'
    + quiz("{n},{q}," + CHOICES + ",20,{k}")
    + "\n7,,,,,,,\n8,,,,,,,",
    # Blooket
    '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n'
    + '(Optional)","Answer 4\n(Optional)",Time Limit (sec),"Correct Answer(s)\n(Only #)"\n'
    + quiz("{n},{q}," + CHOICES + ",20,{k}"),
    # Quizizz
    "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer,Time\n"
    + "The text (required),Its type,A choice,A choice,A choice,A choice,The right one (1-5),Time\n"
    + quiz("{q},Multiple Choice," + CHOICES + ",{k},30")
    + "\nDid you like it?,Poll,Yes,No,,,,30",
    "Question Text,Question Type,Option 1,Option 2,Correct Answer\n"
    + quiz("{q},Fill-in-the-Blank,{a},a {a},"),
    # Gimkit
    "Gimkit Spreadsheet Import Template,,,\n"
    + "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
    + quiz("{q},{a},crow,dove"),
    "Question,Option 4,Option 3,Option 2,Option 1,Key\n"
    + quiz("{q},{c[3]},{c[2]},{c[1]},{c[0]},{k}.0"),
    "Question,A,B,C,D,Answer\n" + quiz("{q}," + CHOICES + ",{K}"),
    "question,option_1,option_2,option_3,option_4,correct\n" + quiz("{q}," + CHOICES + ",{a}"),
    "Pregunta,Respuesta 1,Respuesta 2,Respuesta 3,Respuesta 4,Respuesta correcta\n"
    + quiz("{q}," + CHOICES + ",{k}"),
    "Frage,Antwort A,Antwort B,Antwort C,Antwort D,Lösung\n" + quiz("{q}," + CHOICES + ",{K}"),
]
GROUPED = [
    *(
        groups("{}", line, joint)
        for line in ("{a}", "{n}. {a}", "- {a}")
        for joint in ("\n", "\n\n")
    ),
    *(groups(frame, "{a}") for frame in ("--- {} ---", "**{}**", "[{}]")),
    groups("{}", "   {a}", names=("Small birds", "Other birds")),
    "\n".join(f"Day {n}\n{bird}" for n, bird in enumerate(BIRDS, 1)),
    groups("{}", "{n}) {a}", names=("songbirds", "others")),
    groups("{}", "• {a}", names=("Small birds", "Other birds")),
    groups("{}", "{a}", "\n\n", names=("Small birds", "Other birds")),
    groups("{}", "{a}", names=("Semana 1", "Semana 2: aves")),
]
CASES = [
    # Quizzes
    *(Case(text, CLUED, QUIZ, name) for text in QUIZ_TABLES for name in ("list.csv", "list.txt")),
    *(Case(text.replace(",", "\t"), CLUED, QUIZ) for text in QUIZ_TABLES[1:]),
    Case(
        "Question,Answer 1,Answer 2,Answer 3,Correct\n2+1,4,3,2,2\n1+1,2,1,3,1\n3+1,2,3,4,3",
        [{"text": a, "clue": b} for a, b in (("3", "2+1"), ("2", "1+1"), ("4", "3+1"))],
        QUIZ,
    ),
    Case(
        "Question,Answer 1,Answer 2,Correct\n1+1,2,3,2\n3+4,6,7,7\n4+4,8,9,8",
        [{"text": a, "clue": b} for a, b in (("2", "1+1"), ("7", "3+4"), ("8", "4+4"))],
        QUIZ,
    ),
    Case(
        'Question,Answer 1,Answer 2,Answer 3,Correct\nA bird?,cow,hen,owl,"2,3"',
        [{"text": "hen", "clue": "A bird?"}],
        'the first is used: here "hen"',
    ),
    Case(
        json.dumps([{"question": b, "A": "x", "B": a, "answer": "B"} for a, b in BIRDS.items()]),
        CLUED,
        QUIZ,
    ),
    *(
        Case(quiz(form, joint), CLUED, QUIZ)
        for joint in ("\n", "\n\n")
        for form in (
            AIKEN,
            "{n}. " + AIKEN.replace(". {c", ") {c").replace("ANSWER", "Answer"),
            "Q{n}: " + AIKEN.replace("{K}", "{K}. {a}").replace("ANSWER", "Correct answer"),
            AIKEN.replace("{K}", "{a}"),
            "Q: {q}\nA: {a}",
            "Q{n}. {q}\n\nA{n}. {a}",
            "{n}. Q: {q}\n   A: {a}",
            "**Q:** {q}\n**A:** {a}",
            "Q: {q} A: {a}",
            "Q. {q}\nA. {a}",
            "### Q: {q}\nA: {a}\nHint: look up",
            "{q}\n?\n{a}",
            "{q}\na) crow\n*b) {a}\nc) dove",
            AIKEN.replace(". {c", ": {c") + "\nExplanation: it does.",
            "- Q: {q}\n  A: {a}",
            "Q:\t{q}\nA:\t{a}",
            "Question {n}: {q}\nAnswer: {a}",
            "{n}. {q}\nAnswer: {a}",
            "Q : {q}\nR : {a}",
            "Frage: {q}\nAntwort: {a}",
        )
    ),
    Case("Q,A\n" + quiz("{q},{a}"), CLUED, QUIZ),
    Case("Birds\n" + quiz(AIKEN), CLUED, QUIZ, title="Birds"),
    Case(quiz("Q: {q}\nA: {a}").replace(" in ", "\nin "), CLUED, QUIZ),
    Case(quiz("Q: {q}\nA: {a}") + "\nQ: it talks", CLUED, '"it talks" has no word'),
    Case(quiz(AIKEN) + "\nit talks\nA. crow\nB. jay\nANSWER: E", CLUED, '"it talks" has no word'),
    Case(quiz("Q: {q}\nA: {a}"), ASKED, columns="text,clue"),
    Case(each("Term: {a}\nDefinition: {b}", "\n\n"), CLUED),
    Case(
        "A: hello there\nB: good day\nA: how are you\nB: very well",
        texts(["A: hello there", "B: good day", "A: how are you", "B: very well"]),
    ),
    # Headings
    *(Case(text, WORDS, heading_warning(text)) for text in GROUPED),
    Case("Birds\n" + groups("{}", "{n}. {a}"), WORDS, WEEKS, title="Birds"),
    *(
        Case(groups("{}", line, joint, names), CLUED, heading_warning(names[0]))
        for line in ("{a}\t{b}", "{a} - {b}", "{a} | {b}", "{a}     {b}")
        for joint in ("\n", "\n\n")
        for names in (("Unit 1: small birds", "Unit 2: all the other birds"), ("Small", "Others"))
    ),
    Case("Word,Clue\n" + groups("{},", "{a},{b}"), CLUED, WEEKS, "list.csv"),
    Case(
        groups("{}:", "{a}", names=("Small", "Others")), WORDS, HEADINGS, "list.csv", title="Small"
    ),
    *(
        Case(
            f"{a}oak, elm, fir, yew, ash\n{b}bay, box, fig, lime, pine",
            texts(TREES),
            heading_warning(a),
            title=title,
        )
        for a, b, title in [
            ("# Trees\n\n## Week 1\n", "\n## Week 2\n", "Trees"),
            ("Tall\n", "Short\n", "Tall"),
            ("Week 1: ", "Week 2: ", "Week 1"),
        ]
    ),
    Case(
        "Week 1\noak, elm, fir\nWeek 2\nyew, ash, bay\nWeek 3\nbox, fig, lime, pine",
        texts(TREES),
        WEEKS,
        title="Week 1",
    ),
    whole([f"Level {n}" for n in range(1, 9)]),
    whole(["oak", "elm", "Chapter 11", "fir", "yew", "Paris", "ash", "bay"]),
    Case(
        "oak\nelm\n\nParis\nfir\nyew\n\nRome\nash\nbay",
        texts(["oak", "elm", "Paris", "fir", "yew", "Rome", "ash", "bay"]),
    ),
    Case(
        "Avocet\n" + TAB.replace("barn owl", "Merlin\nbarn owl").replace("robin", "gull\nrobin"),
        [
            *texts(["Avocet"]),
            *CLUED[:2],
            *texts(["Merlin"]),
            *CLUED[2:5],
            *texts(["gull"]),
            CLUED[5],
        ],
        "without a clue",
    ),
    Case("Word,Clue\n" + each("{a},") + "red", [*WORDS[:5], {"text": "robin", "clue": "red"}]),
    # Further tables
    Case(groups("{}\nWord\tClue", "{a}\t{b}"), CLUED, WEEKS),
    Case(
        "Word,Clue\n"
        + TAB.replace("\t", ",").replace("\nrobin,it has a red breast", "")
        + "\n\nMeaning,Term,Page\nit has a red breast,robin,12",
        CLUED,
        '"Page" is left out',
        "list.csv",
    ),
    Case(
        "# Birds\n"
        + groups(
            "## {0}\n| {0} kind | Habit |\n|---|---|", "| {a} | {b} |", names=("Small", "Big")
        ),
        CLUED,
        "read as a header",
        title="Birds",
    ),
    Case(
        each("| {a} | {b} |").replace("\n", "\n|---|---|\n", 1), CLUED, '"wren" could be a header'
    ),
    # Worksheets and comments
    *(
        Case(f"{line}\n{text}", expected)
        for line in (
            "Name: ________",
            "Name ____\tDate: __/__/__",
            "Nombre: ……… Fecha: ………",
            "Name:    Date:",
            "Name: ____ Room: ____ Score: __ / 12",
        )
        for text, expected in ((each("{a}"), WORDS), (", ".join(NAMES), WORDS), (TAB, CLUED))
    ),
    Case("Name: ____,Date: ____\nWord,Clue\n" + each("{a},{b}"), CLUED, name="list.csv"),
    whole(["The cat ____", "My name is ____", "Name: Rex", "date"]),
    *(
        Case(text, WORDS, "comments such as")
        for text in (
            each("{a}\n<!--SR:!2026-01-0{n},2,250-->"),
            each("{a} <!-- seen -->"),
            "<!--\nnot\nthese\n-->\n" + each("{a}") + "\n%% later %%",
            "---\ntags: school\naliases:\n  - birds\n---\n" + each("{a}"),
            "// from the park\n" + each("{a}"),
        )
    ),
    # Columns made by hand
    *(
        Case(each(form), CLUED, warning)
        for form, warning in [
            ("{a:14}{b}", "its clue"),
            ("{a:9}{b}", "its clue"),
            ("{a}  {b}", "its clue"),
            ("{n}.   {a:12}{b}", "its clue"),
            ("{a}\xa0\xa0 \xa0{b}", "its clue"),
            ("{a:12}-  {b}", "its clue"),
            ("{a}:     {b}", "its clue"),
            ("{a}  \t  {b}", ""),
        ]
    ),
    Case("Word          Meaning\n" + each("{a:14}{b}"), CLUED),
    Case(TAB.replace("\t", "      ", 2), CLUED, "its clue"),
    Case("Word\t\tMeaning\n" + TAB.replace("\t", "\t\t\t", 2), CLUED),
    Case(
        TAB.replace("\t", "\t\t\t\t", 2) + "\tlook out",
        [*CLUED[:-1], {**CLUED[-1], "sentence": "look out"}],
    ),
    Case(
        "cow\tit moos\tIt eats.\nhen\t\tIt lays.\t🐔",
        [
            {"text": "cow", "clue": "it moos", "sentence": "It eats."},
            {"text": "hen", "sentence": "It lays.", "picture": "🐔"},
        ],
    ),
    Case(each("{b}").replace(" ", "  "), texts(CLUES)),
    Case(
        "Sit.  Then stay.\nRun.  Go far.\n3  +  4",
        texts(["Sit. Then stay.", "Run. Go far.", "3 + 4"]),
    ),
    # Row numbers and helper columns
    Case(",Question,Bird\n" + each("{n},{b},{a}"), CLUED, "column 3", "list.csv"),
    Case('"","x"\n' + each('"{n}","{a}"'), WORDS, "only counts the rows", "list.csv"),
    Case(",Question,Bird\n" + each("{n}.0,{b},{a}"), CLUED, "column 3", "list.csv"),
    Case(
        each("Detected,Spanish,{a},{b}", source=SPANISH).replace("Detected", "English", 1),
        TRANSLATED,
        "only repeats",
        "list.csv",
    ),
    Case("Round,Question,Bird\n" + each("A,{b},{a}"), CLUED, "column 3", "list.csv"),
    Case(each("English,Spanish,{a},{b}", source=SPANISH), TRANSLATED, '"English", is', "list.csv"),
    Case(each("Week 1\t{a}"), WORDS, "only repeats"),
    Case(
        "Pájaro,Plural,English\n" + each("{a},{a}s,{b}"),
        also_translated(CLUED),
        '"Plural" is',
        "list.csv",
    ),
    Case("Round,English\n" + each("one,{a}"), WORDS, '"Round" is left out', "list.csv"),
    Case(
        "Word,Spanish\n" + each("{a},{b}", source=SPANISH),
        also_translated(TRANSLATED),
        '"Spanish" as',
        "list.csv",
    ),
    Case("Number,Word\n" + each("bird {n},{a}"), WORDS, '"Number" is left out', "list.csv"),
    Case(each("{a}\t{b}\tseen"), CLUED, '"seen" is left out', columns="text,clue"),
    *(Case(f"{n}\tWord\tClue\n" + each("{n}.\t{a}\t{b}"), CLUED) for n in ("No.", "#", "")),
    Case("Nr.\tWort\n" + each("{n}.\t{a}"), WORDS),
    Case("Week 1\toak\nWeek 1\telm\nWeek 2\tfir", texts(TREES[:3]), WEEKS),
    Case("Week 1,Week 2\noak,elm\nfir,yew\nash,", texts(TREES[:5]), WEEKS, "list.csv"),
    Case("1. oak\t4. elm\n2. fir\t5. yew\n3. ash", texts(TREES[:5])),
    # Lines
    Case("# Birds\nLearn these.\n" + each("• {a}"), WORDS, "above the list", title="Birds"),
    Case("oak, elm, and fir.", texts(TREES[:3])),
    Case("but, so, and then", texts(["but", "so", "and then"])),
    Case("1. Mai\n2. Juni\n3. Juli\n6. März", texts(["Mai", "Juni", "Juli", "März"]), "skip at"),
    whole(["1. Mai", "2. Juni", "3. Juli", "6. März"], columns="text"),
    *(
        Case(start + each('"{a}"', joint) + end, WORDS)
        for joint in (", ", ",\n  ")
        for start, end in [
            ("birds <- c(", ")"),
            ("List<String> birds = Arrays.asList(\n  ", "\n);"),
            ("String[] birds = {", "};"),
            ("let birds = vec![", "];"),
            ("$birds = array(", ");"),
        ]
    ),
    *(Case(each("{a}" + mark).replace(mark, "", 2), WORDS) for mark in ",;"),
    Case(" ".join(TREES), texts(TREES), "each word of this line"),
    Case("# Trees\n" + " ".join(TREES), texts(TREES), "each word", title="Trees"),
    whole(["The quick brown fox jumps over the lazy dog."]),
    *(
        whole([form.format(bird) for bird in BIRDS], warning="most lines hold commas")
        for form in ('"Hello," said the {}.', "“Hello,” said the {}.", "'Hello,' said the {}.")
    ),
    Case(
        "Ohio - Columbus\nNew York - Albany\nUtah - Salt Lake City\nIowa - Des Moines",
        [
            {"text": a, "clue": b}
            for a, b in [
                ("Ohio", "Columbus"),
                ("New York", "Albany"),
                ("Utah", "Salt Lake City"),
                ("Iowa", "Des Moines"),
            ]
        ],
        "its clue",
    ),
    Case(
        "The Spoons - Cold Toast\nAda Vale - Under the Stairs",
        [
            {"text": "Cold Toast", "note": "The Spoons"},
            {"text": "Under the Stairs", "note": "Ada Vale"},
        ],
        "a song",
    ),
    *(
        whole(each(form).split("\n"), columns="text")
        for form in ("{a}, b, c, d", "{a},b,c,d", "{a};b", "{a} | b", "{a}::{b}", "Q: {b}\nA: {a}")
    ),
    whole([", ".join(TREES)], columns="text"),
    whole([" ".join(TREES)], columns="text"),
    Case(TAB, texts(each("{a} {b}").split("\n")), columns="text"),
    Case("Word\tClue\n" + TAB, WORDS, '"Clue" is left out', columns="text"),
]


@pytest.fixture(scope="module")
def opened(js):
    return open_all(js, CASES)


@pytest.mark.parametrize("index", range(len(CASES)))
def test_both_read_it_rightly(index, opened, tmp_path):
    check(CASES[index], opened[index], tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        groups("{}", "{n}. {a}"),
        groups("# {}", "{a}"),
        "# Birds\n" + groups("## {}\n| Word | Clue |\n|---|---|", "| {a} | {b} |"),
        "Birds\n" + groups("{}", "Q: {b}\nA: {a}", "\n\n"),
        "Week 1: wren, heron, barn owl,\nWeek 2: swift, puffin, robin,",
    ],
)
def test_a_heading_is_kept_as_its_entries_group(js, tmp_path, text):
    path = tmp_path / "list.txt"
    path.write_text(text)
    _, entries = read_entries(FileReport(path, Report()), ListOptions())
    in_browser = js(MODULE, "(m, text) => m.readList(text).entries", text)
    expected = list(zip(NAMES, ["Week 1"] * 3 + ["Week 2"] * 3, strict=True))
    assert [(entry.text.text, entry.place.week) for entry in entries] == expected
    assert [(entry["text"], entry["place"]["week"]) for entry in in_browser] == expected


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (QUIZ_TABLES[0], {"text": CLUES[0], "call": NAMES[0]}),
        (quiz(AIKEN), {"text": CLUES[0], "call": NAMES[0]}),
        (
            "Week,Word,Spanish\n" + each("2,{a},{b}", source=SPANISH),
            {"text": "wren", "call": "wren"},
        ),
        (each("{a}, b, c, d"), {"text": "wren, b, c, d", "call": "wren, b, c, d"}),
    ],
)
def test_the_advised_option_gives_the_other_reading(tmp_path, capsys, text, first):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    assert main(["deal", str(path)]) == 0
    advice = re.search("Or use --columns ([a-z,-]+)", capsys.readouterr().err)
    assert main(["deal", str(path), "--columns", advice[1]]) == 0
    assert json.loads(capsys.readouterr().out)["items"][0] == first
