"""A class list gives names, support and nothing else, in Python and in the browser."""

import base64
import io
import re
from datetime import date
from pathlib import Path

import docx
import openpyxl
import pytest
import yaml

from cardpress.messages import Catalog, languages
from cardpress.packs.names import read_names
from cardpress.problems import FileReport, Refusal, Report
from tests.packs.lists.readers import as_bytes

IN_BROWSER = """async (m, [name, data, columns]) => {
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const { rows, warnings } = await m.openClassList(new File([bytes], name));
  const list = m.readNames(rows, columns ? columns.split(",").map((n) => n - 1) : undefined);
  const again = m.readNames(m.classRows(m.writeNames(list.names, list.support)));
  const [taken, saved] = [list, again].map(({ names, support }) =>
    names.map((name, at) => (support[at] ? `${name}:${support[at]}` : name)),
  );
  return [taken, saved, list.supportDropped, warnings];
}"""


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def document(rows):
    made, saved = docx.Document(), io.BytesIO()
    made.add_paragraph("Ms Oh")
    table = made.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            for line in text.split("\n"):
                cell.add_paragraph(line)
    made.save(saved)
    return saved.getvalue()


ROSTER = [["Born", "Surname", "Forename"], [date(2017, 3, 2), "Reyes", "Ana"]]
CASES = [
    *yaml.safe_load(Path(__file__).with_name("class_lists.yaml").read_text(encoding="utf-8")),
    ["xlsx", workbook([["Title", "Notes"], ["IEP", "x"], ["ADHD", "y"]], ROSTER), "Ana Reyes"],
    ["xlsx", workbook([["Ana;ADHD"], [], ["Tom, asthma"]]), "Ana|Tom"],
    ["xlsx", workbook([["Name"], ["Ana\nADHD"]]), "Ana"],
    ["docx", document([["Ana", "ADHD"], ["Tom\nasthma", ""]]), "Ana|Tom"],
    ["docx", document([["Name", "Notes"], ["Ana\nTom\nLi", "ADHD\nIEP\nnuts"]]), "Ana|Tom|Li"],
    ["xlsx", workbook([["Name", "Support"], ["Ana", "Large\nADHD"], ["Tom"]]), "Ana:large!|Tom"],
    ["docx", document([["Name", "Support"], ["Ana", ""], ["Tom", "pictures"]]), "Ana|Tom:pictures"],
    ["csv", "Name,Notes\nAna,ADHD très net\n".encode("cp1252"), "Ana"],
]


def read(path, content, columns=""):
    """The names, each with any support, and all that was said."""
    path.write_bytes(as_bytes(content))
    report = Report()
    try:
        chosen = read_names(FileReport(path, report), columns)
    except Refusal as refusal:
        return [], str(refusal)
    pairs = zip(chosen.names, chosen.support, strict=True)
    names = [f"{name}:{support}" if support else name for name, support in pairs]
    return names, " ".join(problem.message for problem in report.problems)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_both_readers_take_the_names_and_show_nothing_else(js, tmp_path, case):
    suffix, content, expected, columns = [*case, ""][:4]
    names, said = read(tmp_path / f"class.{suffix}", content, columns)
    assert "|".join(names) == expected.replace("!", "")
    sent = [f"class.{suffix}", base64.b64encode(as_bytes(content)).decode(), columns]
    in_browser, saved_and_read_again, dropped, warnings = js(
        "packs/js/lists/names.js", IN_BROWSER, sent
    )
    assert in_browser == saved_and_read_again == names
    assert len(dropped) == expected.count("!")
    named = re.findall(r"under Support on lines? ([\d, ]+) is", said)
    assert named == ([", ".join(map(str, dropped))] if dropped else [])
    assert not any(private in f"{said}{warnings}" for private in ("ADHD", "@", "2017"))


def test_it_says_what_was_taken(tmp_path):
    _, said = read(tmp_path / "a.csv", "Room 4\nName,ID,Notes\nAna (IEP),1,\nTom,2,x\n,3,y")
    assert said.startswith(
        "2 names, such as Ana; 2 columns left out. No name was taken from lines 1, 5. "
        "Other text beside 1 name is left out. Choose others with --name-columns"
    )
    assert read(tmp_path / "a.txt", "Ana\nTom")[1] == "2 names, such as Ana."


def test_columns_are_chosen_by_any_header(tmp_path):
    path, text = tmp_path / "a.csv", "Cognome,Nome,Extra\nReyes,Ana,ADHD"
    assert read(path, text, "nome, 1")[0] == ["Ana Reyes"]
    for wrong in ("Nope", "0", "4"):
        assert f'asks for "{wrong}", and this list has no such column' in read(path, text, wrong)[1]


def test_the_support_column_is_no_part_of_a_name(tmp_path):
    names, said = read(tmp_path / "a.csv", "Name,Support\nAna,large", "1,2")
    assert not names and "a.csv:1" in said and "never printed" in said


@pytest.mark.parametrize("language", languages())
def test_the_words_that_the_maker_saves_and_suggests_are_read(tmp_path, language):
    say, choices = Catalog(language).text, ("large", "pictures", "notes")
    words = [say(f"names-word-{choice}") for choice in choices]
    assert all(word in say("names-support-hint") for word in words)
    text = "\n".join([say("names-header"), *(f"Ana, {word}" for word in words)])
    assert read(tmp_path / "a.txt", text)[0] == [f"Ana:{choice}" for choice in choices]
