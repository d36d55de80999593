"""Spreadsheets and documents give the same entries to the command and to the maker."""

import io
import zipfile
from contextlib import closing
from datetime import date, time

import docx
import openpyxl
import pytest
import xlwt

from cardpress.printing.assets import asset_files
from tests.conftest import Server
from tests.packs.lists.readers import in_browser, in_python

TREES = [{"text": "oak", "clue": "tall tree"}, {"text": "007"}, {"text": "50%"}, {"text": "1:30"}]
# Each with its number format.
VALUES = [(7, "000"), (0.5, "0%"), (time(1, 30), "h:mm")]
SPACES = "office table text style"


def saved(save):
    save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def edited(data, name, edit):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    return zipped(parts | {name: edit(parts[name].decode())})


def xlsx(last=None):
    book = openpyxl.Workbook()
    for row in (["Trees"], [], ["Clue", "Word"], ["tall tree", "oak"], [None, "elm"]):
        book.active.append(row)
    book.active.row_dimensions[5].hidden = True
    for line, (value, code) in enumerate([*VALUES, *filter(None, [last])], 6):
        book.active.cell(line, 2, value).number_format = code
    return saved(book.save)


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("One")
    for line, row in enumerate(
        [["Trees"], [], ["Clue", "Word"], ["tall tree", "oak"], ["", "elm"]]
    ):
        for column, value in enumerate(row):
            sheet.write(line, column, value)
    sheet.row(4).hidden = True
    for line, (value, code) in enumerate(VALUES, 5):
        sheet.write(line, 1, value, xlwt.easyxf(num_format_str=code))
    return saved(book.save)


def ods_row(*cells, row="", cell=""):
    inside = "".join(
        f"<table:table-cell {cell}><text:p>{text}</text:p></table:table-cell>" for text in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f"<table:table-row {row}>{inside}{rest}</table:table-row>"


def ods(more=""):
    rows = [
        ods_row("Trees"),
        ods_row("Clue", "Word"),
        ods_row('tall<text:s text:c="999999999999"/><text:span>tree</text:span>', "oak"),
        ods_row("", "elm", row='table:visibility="filter"'),
        *(ods_row("", one["text"]) for one in TREES[1:]),
        more,
        ods_row(row='table:number-rows-repeated="1048000"'),
    ]
    names = " ".join(
        f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for one in SPACES.split()
    )
    content = (
        f"<office:document-content {names}><office:body><office:spreadsheet>"
        f'<table:table table:name="One">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def word_list():
    document = docx.Document()
    document.add_heading("Trees")
    for text in ("oak | tall tree", "007", "50%", "1:30"):
        document.add_paragraph(text, "List Number")
    return saved(document.save)


def word_table():
    document = docx.Document()
    document.add_paragraph("Trees")
    table = document.add_table(0, 2)
    for one in [{"text": "Term", "clue": "Meaning"}, *TREES]:
        for cell, field in zip(table.add_row().cells, ("text", "clue"), strict=True):
            cell.text = one.get(field, "").replace(" ", "\n")
    document.add_paragraph("The test is on Friday.")
    return saved(document.save)


def padded(xml):
    return xml + " " * 30_000_000


def with_entities(xml):
    return '<!DOCTYPE x [<!ENTITY a "a">]>' + xml.split("?>")[-1]


def understated(data):
    """With the sizes in the zip's own records made small."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = max(part.file_size for part in archive.infolist())
    return data.replace(size.to_bytes(4, "little"), (900).to_bytes(4, "little"))


MAIN_PARTS = {
    "a.xlsx": (xlsx, "xl/worksheets/sheet1.xml"),
    "a.ods": (ods, "content.xml"),
    "a.docx": (word_list, "word/document.xml"),
}


@pytest.mark.parametrize(
    ("name", "make", "warning"),
    [
        ("a.xlsx", xlsx, "1 hidden row"),
        ("a.ods", ods, "1 hidden row"),
        ("a.docx", word_list, ""),
        ("a.docx", word_table, "only this document's tables"),
    ],
)
def test_entries_as_they_were_shown(js, tmp_path, name, make, warning):
    data = make()
    for title, entries, said in (
        in_python(tmp_path, name, data),
        *in_browser(js, [(name, data, "", "")]),
    ):
        assert (title, entries) == ("Trees", TREES)
        assert warning in said and said.count(": ") >= bool(warning) == bool(said)


def test_files_open_in_every_engine(engine, tmp_path):
    for address, file in asset_files([]).items():
        if address.endswith(".js"):
            (tmp_path / address).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / address).write_bytes(file if isinstance(file, bytes) else file.read_bytes())
    (tmp_path / "index.html").write_text("<!doctype html><title>Lists</title>")
    anki = "#deck:Trees\n" + "\n".join(
        f"{one['text']}&nbsp;\t{one.get('clue', '')}" for one in TREES
    )
    files = [
        ("a.xlsx", xlsx()),
        ("a.ods", ods()),
        ("a.docx", word_table()),
        ("a.txt", anki.encode("utf-16")),
    ]

    def js(module, function, argument):
        call = f"async (sent) => ({function})(await import('/assets/{module}'), sent)"
        return engine.run(call, argument)

    with closing(Server(tmp_path)) as server:
        engine.open(server.url)
        opened = in_browser(js, [(name, data, "", "") for name, data in files])
    assert [found[:2] for found in opened] == [("Trees", TREES)] * len(files)


def test_old_workbooks_are_for_the_command_line(js, tmp_path):
    title, entries, said = in_python(tmp_path, "a.xls", xls())
    assert (title, entries) == ("Trees", TREES) and "5: left out: 1 hidden row" in said
    assert "Save it as .xlsx" in in_browser(js, [("a.xls", xls(), "", "")])[0]


@pytest.mark.parametrize(
    ("last", "message"),
    [((date(2026, 3, 4), "m/d"), '"3/4" is a date'), (("=3+4", "0"), '"B9" has no saved value')],
)
def test_the_maker_doubts_the_same_cells(js, last, message):
    assert message in str(in_browser(js, [("a.xlsx", xlsx(last), "", "")]))


@pytest.mark.parametrize("name", MAIN_PARTS)
def test_bombs_and_damage_are_refused(js, tmp_path, name):
    make, part = MAIN_PARTS[name]
    data = make()
    bomb = edited(data, part, padded)
    files = [
        (bomb, ["limit of 30 MB"]),
        (understated(bomb), ["limit of 30 MB", "damaged"]),
        (edited(data, part, lambda xml: xml + "<a/>" * 150_000), ["limit of 150,000"]),
        (edited(data, part, with_entities), ["damaged"]),
        (edited(data, part, lambda xml: xml[:-30]), ["damaged"]),
        (zipped({"a.txt": "oak"}), ["not text, a spreadsheet"]),
    ]
    opened = in_browser(js, [(name, content, "", "") for content, _ in files])
    for (content, messages), browser in zip(files, opened, strict=True):
        for said in (in_python(tmp_path, name, content), browser):
            assert any(message in said for message in messages), (said, messages)


@pytest.mark.parametrize(
    "row",
    [
        ods_row("x", row='table:number-rows-repeated="999999999"'),
        ods_row("x", row='table:number-rows-repeated="999999999" table:visibility="collapse"'),
        ods_row("x", cell='table:number-columns-repeated="999999999"'),
        ods_row("x", cell='table:number-columns-repeated="16000"') * 99,
    ],
    ids=["rows", "hidden rows", "columns", "both"],
)
def test_repeated_cells_count_in_full(js, tmp_path, row):
    data = ods(row)
    assert "over the limit" in in_python(tmp_path, "a.ods", data)
    assert "over the limit" in in_browser(js, [("a.ods", data, "", "")])[0]
