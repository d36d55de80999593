"""Spreadsheets and documents, read as the person who saved them saw them.

Twin: js/lists/formats/office/office.js.
"""

from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.formats.office.docx import read_docx
from cardpress.packs.lists.formats.office.ods import read_ods
from cardpress.packs.lists.formats.office.package import Package
from cardpress.packs.lists.formats.office.xls import read_xls
from cardpress.packs.lists.formats.office.xlsx import read_xlsx
from cardpress.packs.lists.formats.sheets import Workbook
from cardpress.problems import FileReport, Refusal


def read_office(data: bytes, file: FileReport, class_list: bool) -> Workbook | str:
    """A spreadsheet's sheets, or a document's text."""
    try:
        return _read(data, file, class_list)
    except Refusal:
        raise
    except Exception:
        # Damage surfaces as whatever it breaks, in the libraries too.
        raise refusal(file, None, "list-damaged") from None


def _read(data: bytes, file: FileReport, class_list: bool) -> Workbook | str:
    book = Workbook(file, class_list)
    if not data.startswith(b"PK"):
        return read_xls(data, book)
    package = Package(data, file)
    if path := package.related("").get("officeDocument"):
        main = package.part(path)
        if main.tag == "workbook":
            return read_xlsx(package, path, main, book)
        if main.tag == "document":
            return read_docx(package, path, main, file, class_list)
    elif package.part("META-INF/manifest.xml").find("*/encryption-data") is not None:
        raise refusal(file, None, "list-password")
    elif (content := package.part("content.xml")).find("body/spreadsheet") is not None:
        return read_ods(content, book)
    raise refusal(file, None, "list-unknown-archive")
