"""A Word document gives the text that Word shows, from both readers."""

import random

import pytest

from tests.packs.lists.readers import in_browser, in_python
from tests.packs.lists.test_office import strict, zipped

OFFICE = "http://schemas.openxmlformats.org"
NAMES = f'xmlns="{OFFICE}/wordprocessingml/2006/main" xmlns:w="{OFFICE}/wordprocessingml/2006/main"'


def tag(name, *inside, **attributes):
    written = "".join(f' w:{key}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def run(text, *properties):
    return tag("r", tag("rPr", *properties), text if text.startswith("<") else tag("t", text))


def runs(parts):
    return [part if part.startswith("<") else run(part) for part in parts]


def p(*parts, style="", more=""):
    return tag("p", tag("pPr", tag("pStyle", val=style) * bool(style), more), *runs(parts))


def row(*cells, more=""):
    return tag("tr", more, *(tag("tc", one if one[0] == "<" else p(one)) for one in cells))


def table(*texts):
    return tag("tbl", *(row(text, text.upper()) for text in texts))


def style(id, name, *inside):
    return tag("style", tag("name", val=name), *inside, styleId=id)


def field(code, *result):
    begin, separate, end = (
        run(tag("fldChar", fldCharType=one)) for one in ("begin", "separate", "end")
    )
    return "".join([begin, code, separate, *runs(result), end])


def control(inside, *properties):
    return tag("sdt", tag("sdtPr", *properties), tag("sdtContent", inside))


def math(kind, properties="", **parts):
    return tag(
        kind, tag(f"{kind}Pr", properties), *(tag(name, *runs([x])) for name, x in parts.items())
    )


def equation(*parts):
    return tag("oMath", *runs(parts))


def symbol(font, code):
    return run(tag("sym", font=font, char=code))


def up(text):
    return run(text, tag("vertAlign", val="superscript"))


def down(text):
    return run(text, tag("vertAlign", val="subscript"))


def listed(id):
    return tag("numPr", tag("numId", val=id))


STYLES = [
    style("a1", "heading 1"),
    style("Mine", "Mine", tag("basedOn", val="a1")),
    style("Body", "Body", tag("basedOn", val="a1"), tag("pPr", tag("outlineLvl", val=9))),
    style("Loop", "Loop", tag("basedOn", val="Loop")),
    style("Week", "Week", tag("pPr", listed(2), tag("outlineLvl", val=0))),
    style("Puces", "Puces", tag("pPr", listed(1))),
    style("TM1", "toc 1"),
    style("Power", "Power", tag("rPr", tag("vertAlign", val="superscript"))),
    style("Secret", "Secret", tag("rPr", tag("vanish"))),
]
LEVEL = tag("lvl", tag("numFmt", val="decimal"), tag("lvlText", val="Week %1"), ilvl=0)
NUMBERING = tag("abstractNum", LEVEL, abstractNumId=5) + tag(
    "num", tag("abstractNumId", val=5), numId=2
)

NUMBERING += tag(
    "abstractNum", tag("lvl", tag("numFmt", val="upperLetter"), ilvl=0), abstractNumId=6
)
NUMBERING += tag("num", tag("abstractNumId", val=6), numId=3)


def document(*blocks):
    """Named as Word Online names it."""

    def links(**targets):
        kinds = f"{OFFICE}/officeDocument/2006/relationships"
        inside = (
            f'<Relationship Id="{k}1" Type="{kinds}/{k}" Target="{v}"/>' for k, v in targets.items()
        )
        return tag("Relationships", *inside)

    return zipped(
        {
            "_rels/.rels": links(officeDocument="/word/document2.xml"),
            "word/_rels/document2.xml.rels": links(styles="s.xml", numbering="../word/n.xml"),
            "word/document2.xml": f"<document {NAMES}>{tag('body', *blocks)}</document>",
            "word/s.xml": f"<styles {NAMES}>{''.join(STYLES)}</styles>",
            "word/n.xml": f"<numbering {NAMES}>{NUMBERING}</numbering>",
        }
    )


HALF = math("f", num="1", den="2")
BOX = tag("txbxContent", p("boxed"))
CODE = run(tag("instrText", "IF "))
# What a document holds, and its lines with bars between them.
CASES = [
    (p("10", up("-"), up("3"), " m"), "10⁻³ m"),
    (p("H", down("2"), "SO", down("4"), up("2−")), "H₂SO₄²⁻"),
    (p("m", run("2", tag("rStyle", val="Power"))), "m²"),
    (p(up("14"), "C"), "¹⁴C"),
    (p("2", up("x")) + p("2", up("n+1")) + p("x", up("a"), "y"), "2^x|2^(n+1)|x^(a)y"),
    (p("a", down("n")) + p("10", up("0.5")) + p("NaCl", down("(aq)")), "a_n|10^(0.5)|NaCl(aq)"),
    (p("4", up("t"), up("h "), "of July") + p("1", up("er")), "4th of July|1er"),
    (p("2", up("ème")) + p("1", up("º")) + p("1.", up("er")), "2ème|1º|1.er"),
    (p("M", up("me"), " Roy") + p("XIX", up("e")) + p("Lego", up("®")), "Mme Roy|XIXe|Lego®"),
    (p(up("all of it")), "all of it"),
    (p(equation(HALF), " of it") + p("1", equation(HALF)), "1/2 of it|1 1/2"),
    (p(equation(HALF, "x+", HALF)), "1/2 x+1/2"),
    (p(equation(math("f", num="a+b", den="2c"))), "(a+b)/(2c)"),
    (p(equation(math("f", num=HALF, den="3"))), "(1/2)/3"),
    (p(equation(math("sSup", e="x", sup="2"), "+", math("sSup", e="2", sup="e"))), "x²+2^e"),
    (p(equation(math("sSup", e=math("d", e=HALF), sup="3"))), "(1/2)³"),
    (
        p(equation("2", math("rad", deg="", e="3"), "x", math("rad", deg="3", e="x+1"))),
        "2√3 x∛(x+1)",
    ),
    (p(equation(math("d", tag("begChr", val="|") + tag("endChr", val="|"), e="-3"))), "|-3|"),
    (p(equation(math("func", fName="sin", e="x"), "=", math("sSub", e="a", sub="1"))), "sin x=a₁"),
    (p(equation(math("nary", tag("chr", val="∑"), sub="1", sup="9", e="k"))), "∑₁⁹ k"),
    (p(equation("0.", math("bar", e="3"), tag("del", run("4")))), "0.3\u0305"),
    (p(control(run("old")), tag("smartTag", tag("smartTag", run(" spade")))), "old spade"),
    (control(p("typed")) + control(p("Click here"), tag("showingPlcHdr")), "typed"),
    (p(control(run("☐"), tag("checkbox")), " rake"), "rake"),
    (p(tag("hyperlink", tag("ins", run("new")), tag("del", run(tag("delText", "old"))))), "new"),
    (p(tag("moveFrom", run("away")), tag("moveTo", run("here"))), "here"),
    (p("ice ", more=tag("rPr", tag("del"))) + p("cream"), "ice cream"),
    (p(field(CODE + field(CODE, "inner"), "result"), tag("fldSimple", run("s"))), "results"),
    (p("a", run("b", tag("vanish")), run("c", tag("rStyle", val="Secret"))), "a"),
    (p("key", style="Secret") + p(run("d", tag("vanish", val=0)), style="Secret"), "d"),
    (p("a", run(tag("AlternateContent", tag("Choice", BOX), tag("Fallback", BOX)))), "a|boxed"),
    (p(run(tag("ruby", tag("rt", run("やま")), tag("rubyBase", run("山"))))), "山"),
    (p("a   b", run(tag("tab")), run(tag("tab")), "c", more=tag("tabs", tag("tab"))), "a   b\t\tc"),
    (p("2", symbol("Symbol", "F070"), run("W", tag("rFonts", ascii="Symbol"))), "2πΩ"),
    (p(symbol("Wingdings", "F0A8"), " a ", symbol("Wingdings", "F0E0"), " b"), "a → b"),
    (p("A", style="a1") + p("B", style="Mine") + p("c", style="Body"), "# A|# B|c"),
    (p("A", more=tag("outlineLvl", val=1)) + p("b", style="Loop"), "# A|b"),
    (p("Verbs", style="TM1") + p("go"), "go"),
    (p(style="Week") + p("a") + p("Pets", style="Week") + p("b"), "# Week 1|a|# Week 2 Pets|b"),
    ("".join(p(word, style="a1") for word in "abcd"), "a|b|c|d"),
    (p("a", style="Puces") + p("b", style="Puces", more=listed(0)), "• a|b"),
    (tag("tbl", row("a", "b"), row("c", "d", more=tag("trPr", tag("del")))), "a\tb"),
    (tag("tbl", control(row(control(p("?"), tag("showingPlcHdr")), "b"))), "\tb"),
    (tag("tbl", row(table("a", "b") + p())), "a\tA|b\tB"),
    (
        p("One", style="a1") + table("a") + p("Two", style="a1") + p("Learn these.") + table("b"),
        "# One|a\tA|# Two|b\tB",
    ),
    (
        p("Term") + p("One") + table("a", "b") + p("Two") + p() + table("c", "d"),
        "# Term|# One|a\tA|b\tB|# Two|c\tC|d\tD",
    ),
]


@pytest.mark.parametrize(("body", "lines"), CASES, ids=[lines for _, lines in CASES])
def test_text_as_shown(opened, body, lines):
    assert "|".join(opened(document(body))) == lines


def test_a_quiz_with_automatic_numbers_and_letters(js, tmp_path):
    quiz = {"It has acorns.": "oak", "It has cones.": "fir"}
    body = (
        p(question, more=listed(1))
        + "".join(p(choice, more=listed(3)) for choice in ("ivy", answer, "moss"))
        + p("Answer: B")
        for question, answer in quiz.items()
    )
    file = ("a.docx", document(*body), "", "")
    for _, entries, _ in (in_python(tmp_path, *file), *in_browser(js, [file])):
        assert entries == [{"text": answer, "clue": clue} for clue, answer in quiz.items()]


def test_a_strict_document(opened):
    assert opened(strict(document(p("A", style="a1"), p("10", up("3"))))) == ["# A", "10³"]


@pytest.mark.parametrize(
    "lost",
    [
        run(tag("object", tag("OLEObject", ProgID="Equation.3"))),
        field(run(tag("instrText", " EQ \\f(1,2)"))),
        symbol("Webdings", "F021"),
    ],
)
def test_what_text_cannot_hold_is_named(js, tmp_path, lost):
    file = ("a.docx", document(p("oak"), p("add ", lost)), "", "")
    for _, entries, said in (in_python(tmp_path, *file), *in_browser(js, [file])):
        assert entries[1] == {"text": "add"} and '"add …" cannot be read' in said


def test_any_nesting_is_read_alike(opened):
    chance = random.Random(2)
    names = "p p r r r tbl tr tc ins del sdt oMath f num den sSup e sup rad d ruby txbxContent"
    leaves = [
        *runs("a2 "),
        up("x"),
        up("1"),
        down("2"),
        HALF,
        CODE,
        field(CODE),
        p("b", style="a1"),
    ]

    def tree(depth):
        if not depth or chance.random() < 0.2:
            return chance.choice(leaves)
        return tag(chance.choice(names.split()), *(tree(depth - 1) for _ in range(3)))

    for _ in range(10):
        assert len(opened(document(*(p(tree(4), "z") + tree(4) for _ in range(30))))) > 20


def test_raised_text_in_an_anki_export(js, tmp_path):
    fronts = {
        "10<sup>&minus;<b>3</b></sup>": "10⁻³",
        'H<SUB class="a">2</SUB>O': "H₂O",
        "2<sup>x</sup>": "2^x",
        "1<sup>st</sup>": "1st",
    }
    file = ("a.txt", "#html:true\n" + "".join(f"{one}\tclue\n" for one in fronts), "", "")
    for _, entries, _ in (in_python(tmp_path, *file), *in_browser(js, [file])):
        assert [entry["text"] for entry in entries] == list(fronts.values())
