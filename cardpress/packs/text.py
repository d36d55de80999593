"""Bytes to text, whatever saved them, and the clean-up that every entry gets."""

import codecs
import re
import unicodedata

from cardpress.packs import limits
from cardpress.problems import FileReport

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AGAIN = "Save it again as UTF-8 text."
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ud800-\udfff]")


def clean(text: str) -> str:
    """One spelling for what looks the same: NFC, single spaces, nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def read_bytes(file: FileReport) -> bytes:
    if file.path.exists() and not file.path.is_file():
        raise file.refuse(None, "this is not a file. Give the path of a file.")
    try:
        with file.path.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise file.refuse(
            None, f"cannot read this file ({error.strerror}). Check its name and permissions."
        ) from None
    if len(data) > limits.FILE_BYTES:
        raise file.refuse(
            None,
            f"this file is over the limit of {limits.FILE_BYTES // 10**6} MB. Keep only the list.",
            "limit",
        )
    return data


def read_text(file: FileReport) -> str:
    """The file's text, with "\\n" line ends."""
    data = read_bytes(file)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            if encoding != "utf-8":
                raise
            text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise file.refuse(line, f"cannot tell this file's encoding. {_SAVE_AGAIN}") from None
    if "\x00" in text:
        raise file.refuse(1, f"this is not a text file. {_SAVE_AGAIN}")
    return text.replace("\r\n", "\n").replace("\r", "\n")
