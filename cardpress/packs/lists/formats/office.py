"""Spreadsheets and documents: which kind a file is, and whether it is safe to unpack.

Twin: js/lists/formats/office.js, which leaves out .xls.
"""

import io
import zipfile
from collections.abc import Callable
from importlib import import_module

from cardpress.packs import limits
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.formats.sheets import Workbook
from cardpress.problems import FileReport, Refusal

# Styles and the like take several times as long to read as cells do.
_OTHER_ELEMENT_COST = 4
_CONTENT_PARTS = ("worksheets/", "sharedstrings", "content.xml", "word/document")

Reader = Callable[[bytes, FileReport, bool], Workbook | str]


def read_office(data: bytes, file: FileReport, class_list: bool) -> Workbook | str:
    """A spreadsheet's sheets, or a document's text."""
    try:
        kind = _checked_kind(data, file) if data.startswith(b"PK") else "xls"
        # Each has a library that is slow to import.
        read: Reader = import_module(f"cardpress.packs.lists.formats.{kind}").read
        return read(data, file, class_list)
    except (Refusal, ImportError):
        raise
    except Exception:
        # The libraries have no error of their own: damage surfaces as whatever it breaks.
        raise refusal(file, None, "list-damaged") from None


def _checked_kind(data: bytes, file: FileReport) -> str:
    """Measure the unpacked file before anything is built from it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            megabytes = limits.WORKBOOK_BYTES // 10**6
            raise refusal(file, None, "list-unpacked-too-large", megabytes=megabytes)
        kind, elements = "", len(parts)
        for part in parts:
            with archive.open(part) as stream:
                content = stream.read(part.file_size + 1)
            name = part.filename.lower()
            if name.startswith(("xl/", "word/")):
                kind = kind or ("xlsx" if name.startswith("xl/") else "docx")
            elif name == "mimetype" and b"opendocument.spreadsheet" in content:
                kind = "ods"
            # A part is parsed for what the file says it is, whatever its name.
            if b"<" not in content[:64].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] and not (
                name.endswith((".xml", ".rels")) or content[:64].isspace()
            ):
                continue
            if b"<!DOCTYPE" in content.replace(b"\0", b"") and not name.endswith(".svg"):
                raise ValueError("entities can expand without bound")
            opened = content.count(b"<") - content.count(b"</")
            elements += opened * (
                1 if any(p in name for p in _CONTENT_PARTS) else _OTHER_ELEMENT_COST
            )
            if elements > limits.WORKBOOK_ELEMENTS:
                raise refusal(
                    file,
                    None,
                    "list-too-many-parts",
                    most=limits.WORKBOOK_ELEMENTS,
                    items=limits.ITEMS,
                )
    if not kind:
        raise refusal(file, None, "list-unknown-archive")
    return kind
