"""Workbooks are read as they looked."""

import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from cardpress.problems import FileReport, Refusal, Report
from tests.packs.lists.readers import list_tree


@pytest.fixture
def book():
    book = Workbook()
    for row in (["Trees"], [], ["Clue", "Word"], ["tall", "oak"], [None, 7.0], [None, "elm"]):
        book.active.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    def read(book, edit=lambda xml: xml):
        book.save(tmp_path / "saved.xlsx")
        path = tmp_path / "a.xlsx"
        with (
            zipfile.ZipFile(tmp_path / "saved.xlsx") as saved,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as edited,
        ):
            for name in saved.namelist():
                xml = saved.read(name).decode()
                edited.writestr(name, edit(xml) if name.endswith("sheet1.xml") else xml)
        report = Report()
        tree = list_tree(FileReport(path, report))
        return tree, "\n".join(map(str, report.problems))

    return read


TREES = {"title": "Trees", "words": [{"text": "oak", "clue": "tall"}, "7", "elm"]}


def test_rows_keep_their_numbers(book, read):
    tree, said = read(book)
    assert (tree.plain(), said) == (TREES, "")
    assert [word.line for word in tree.value["words"].value] == [4, 5, 6]


@pytest.mark.parametrize(("number_format", "text"), [("m/d", "3/4"), ("d-mmm", "4-Mar")])
def test_dates_warn(book, read, number_format, text):
    book.active["B5"] = date(2026, 3, 4)
    book.active["B5"].number_format = number_format
    assert f':5: warning: "{text}" is a date' in read(book)[1]


def test_formulas(book, read):
    book.active["B5"] = "=3+4"
    with pytest.raises(Refusal, match='"B5" has no saved value'):
        read(book)
    tree, _ = read(book, lambda xml: xml.replace("</f><v></v>", "</f><v>7</v>"))
    assert tree.plain() == TREES


def test_what_is_hidden_is_left_out(book, read):
    book.active.row_dimensions[5].hidden = True
    book.active.column_dimensions["A"].hidden = True
    tree, said = read(book)
    assert tree.plain()["words"][-2:] == ["oak", "elm"]
    assert "1 hidden row" in said and "column 1 is hidden" in said


def test_the_sheet_with_a_header_is_chosen(book, read):
    book.create_sheet("Notes", 0).append(["Read me first"])
    book.create_sheet("Empty")
    tree, said = read(book)
    assert tree.plain() == TREES and '2 sheets, and only "Sheet"' in said


@pytest.mark.parametrize("size", ["A1:A1", "A1:XFD1048576"])
def test_the_stated_size_is_ignored(book, read, size):
    assert read(book, lambda xml: xml.replace("A1:B6", size))[0].plain() == TREES


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda xml: xml[:-40], "damaged"),
        (lambda xml: '<!DOCTYPE x [<!ENTITY a "a">]>' + xml, "damaged"),
        (lambda xml: xml + " " * 30_000_000, "limit of 30 MB"),
        (lambda xml: xml.replace("</sheetData>", "<row/>" * 150_000 + "</sheetData>"), "limit"),
    ],
)
def test_refusals(book, read, edit, message):
    with pytest.raises(Refusal, match=message):
        read(book, edit)
