"""A class list gives names and nothing else, in Python and in the browser."""

import base64
import io
from datetime import date
from pathlib import Path

import docx
import openpyxl
import pytest
import yaml

from cardpress.packs.names import read_names
from cardpress.problems import FileReport, Refusal, Report
from tests.packs.lists.readers import as_bytes

IN_BROWSER = """async (m, [name, data, columns]) => {
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const { rows, warnings } = await m.openClassList(new File([bytes], name));
  const { names } = m.readNames(rows, columns ? columns.split(",").map((n) => n - 1) : undefined);
  return [names, m.readNames(m.classRows(m.writeNames(names))).names, warnings];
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
    ["csv", "Name,Notes\nAna,ADHD très net\n".encode("cp1252"), "Ana"],
]


def read(path, content, columns=""):
    """The names, and all that was said."""
    path.write_bytes(as_bytes(content))
    report = Report()
    try:
        names = read_names(FileReport(path, report), columns)
    except Refusal as refusal:
        return [], str(refusal)
    return list(names), " ".join(problem.message for problem in report.problems)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_both_readers_take_the_names_and_show_nothing_else(js, tmp_path, case):
    suffix, content, expected, columns = [*case, ""][:4]
    names, said = read(tmp_path / f"class.{suffix}", content, columns)
    assert "|".join(names) == expected
    sent = [f"class.{suffix}", base64.b64encode(as_bytes(content)).decode(), columns]
    in_browser, saved_and_read_again, warnings = js("packs/js/lists/names.js", IN_BROWSER, sent)
    assert in_browser == saved_and_read_again == names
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
