"""One year of words, in each way that teachers keep it."""

import docx
import openpyxl
import xlwt

from tests.packs.lists.test_office import SPACES, ods_row, saved, zipped

YEAR = {
    1: ["cat", "hat", "map", "bag", "jam", "van"],
    2: ["bed", "hen", "net", "leg", "web", "cat"],
    6: ["knee", "knot", "knit", "knock", "knife", "know"],
    16: ["ship", "shop", "shed", "fish", "dish", "wish"],
}
PAIRS = [(week, word) for week, words in YEAR.items() for word in words]
ACROSS = list(zip(*YEAR.values(), strict=True))


def table(rows, joint=","):
    return "\n".join(joint.join(map(str, row)) for row in rows)


def xlsx(tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
    return saved(book.save)


def xls(tabs):
    book = xlwt.Workbook()
    for name, rows in tabs.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value)
    return saved(book.save)


def ods(tabs):
    names = " ".join(
        f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for one in SPACES.split()
    )
    sheets = "".join(
        f'<table:table table:name="{name}">{"".join(ods_row(*row) for row in rows)}</table:table>'
        for name, rows in tabs.items()
    )
    body = f"<office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body>"
    return zipped(
        {"content.xml": f"<office:document-content {names}>{body}</office:document-content>"}
    )


def tabs(name, *top):
    return {
        name.format(week): [*([one.format(week)] for one in top), *([word] for word in words)]
        for week, words in YEAR.items()
    }


def document(in_tables):
    made = docx.Document()
    made.add_heading("Spelling", 0)
    for week, words in YEAR.items():
        made.add_heading(f"Week {week}", 1)
        if in_tables:
            for row, word in zip(made.add_table(len(words), 1).rows, words, strict=True):
                row.cells[0].text = word
        else:
            for word in words:
                made.add_paragraph(word, "List Bullet")
    return saved(made.save)


def headed(heading, line="{word}"):
    return "\n".join(
        "\n".join(
            [heading.format(week), *(line.format(n=n, word=w) for n, w in enumerate(words, 1))]
        )
        for week, words in YEAR.items()
    )


def labelled(label):
    return [(label.format(week), word) for week, word in PAIRS]


WEEK_COLUMN = table([("Week", "Word"), *PAIRS])
MERGED = [(week if word == YEAR[week][0] else None, word) for week, word in PAIRS]
TOPS = [f"Week {week}" for week in YEAR]
ROWS = [(week, *words) for week, words in YEAR.items()]
NAMED_ROWS = [(f"Week {week}", *words) for week, *words in ROWS]
LAYOUTS = {
    "column.csv": WEEK_COLUMN,
    "column-pasted.txt": WEEK_COLUMN.replace(",", "\t"),
    "column-last.csv": table([("Spelling words", "Week #"), *(pair[::-1] for pair in PAIRS)]),
    "column-semana.csv": table([("Semana", "Palabra"), *PAIRS], ";"),
    "column-topics.csv": table([("Wk", "Word"), *labelled("Week {}: silent k")]),
    "column-unnamed.txt": table(labelled("Wk {}"), "\t"),
    "column-bars.txt": table(labelled("Week {}"), " | "),
    "column-merged.xlsx": xlsx({"Year": [("Spelling",), ("Week", "Word"), *MERGED]}),
    "column-and-term.csv": table(
        [("Term", "Week", "Spellings"), *(("AB"[n > 2], n, word) for n, word in PAIRS)]
    ),
    "columns.csv": table([TOPS, *ACROSS]),
    "columns-counted.xlsx": xlsx(
        {"Year": [(None, *TOPS), *((n, *row) for n, row in enumerate(ACROSS, 1))]}
    ),
    "columns-numbered.txt": table(
        [("#", *TOPS), *((n, *row) for n, row in enumerate(ACROSS, 1))], "\t"
    ),
    "rows.csv": table(NAMED_ROWS),
    "rows-pasted.txt": table(NAMED_ROWS, "\t"),
    "rows-colons.txt": "\n".join(f"{week}: {', '.join(words)}" for week, *words in NAMED_ROWS),
    "rows-header.xlsx": xlsx({"Year": [("Week", *(f"Word {n}" for n in range(1, 7))), *ROWS]}),
    "rows-header.txt": table([("Week", *(f"Word {n}" for n in range(1, 7))), *ROWS]),
    "rows-one-cell.xlsx": xlsx(
        {"Year": [("Week", "Words"), *((week, ", ".join(words)) for week, *words in ROWS)]}
    ),
    "tabs.xlsx": xlsx({"Read me": [["Ask Sam."]], **tabs("Week {}", "Word"), "Week 17": []}),
    "tabs-bare.xlsx": xlsx(tabs("{}")),
    "tabs.xls": xls(tabs("Woche {}", "Woche {}")),
    "tabs.ods": ods(tabs("Wk{}")),
    "headings.txt": headed("Semana {}"),
    "headings-german.txt": headed("{}. Woche"),
    "headings.md": "# Spelling\n" + headed("\n## Week {}: silent k", "{n}. {word}"),
    "headings.docx": document(in_tables=False),
    "headings-tables.docx": document(in_tables=True),
}
