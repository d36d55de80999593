"""Opens a list's file, whatever it is called. Twin: js/lists/formats/content.js."""

from cardpress.packs.dialects import dialects
from cardpress.packs.list_messages import refusal
from cardpress.packs.lists.formats.sheets import Workbook
from cardpress.packs.picture_files import EarlierFile
from cardpress.packs.text import decode, read_bytes
from cardpress.problems import FileReport

# A zip, and the container of Office 2003.
_OFFICE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_content(
    file: FileReport, encoding: str | None = None, language: str = "", class_list: bool = False
) -> str | Workbook:
    """A file's text, or a spreadsheet's sheets."""
    suffix = file.path.suffix.lower()
    for code, suffixes in dialects()["unreadable"].items():
        if suffix in suffixes:
            raise refusal(file, None, code, suffix=suffix)
    earlier = file.data if isinstance(file, EarlierFile) else None
    data = read_bytes(file, _OFFICE_STARTS) if earlier is None else earlier
    for code, signature in dialects()["signatures"].items():
        if data.startswith(signature.encode()):
            raise refusal(file, None, code)
    if data.startswith(_OFFICE_STARTS):
        from cardpress.packs.lists.formats.office import read_office

        return read_office(data, file, class_list)
    if suffix in dialects()["suffixes"]["zipped"]:
        raise refusal(file, None, "list-not-office", suffix=suffix)
    return decode(data, file, encoding, language)
