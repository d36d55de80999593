"""Bytes to text, whatever saved them, and the clean-up that every entry gets."""

import codecs
import re
import unicodedata

from cardpress.packs import limits
from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.list_messages import refusal, sentence, warn
from cardpress.problems import FileReport, Refusal, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {"windows-1252": "Windows-1252", "macintosh": "Mac Roman"}
_OR_NAME_IT = " Or name its encoding, as in --encoding cp1251."
# Python has these among its encodings, but no program saves a list in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ud800-\udfff]")
_LONG = 4 * limits.ENTRY_CHARACTERS


def clean(text: str) -> str:
    """One spelling for what looks the same: NFC, single spaces, nothing invisible."""
    text = _INVISIBLE.sub("", text)
    if len(text) <= _LONG:
        return unicodedata.normalize("NFC", " ".join(text.split()))
    # A piece at a time, because a list of millions of words takes many times their size.
    pieces = (text[at : at + _LONG] for at in range(0, len(text), _LONG))
    text = "".join(" ".join(f"<{piece}>".split())[1:-1] for piece in pieces)
    text = re.sub("  +", " ", text).strip()
    # Normalizing a pile of accents takes quadratic time, and no entry this long is kept.
    return text if len(text) > _LONG else unicodedata.normalize("NFC", text)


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
        raise refusal(file, None, "list-too-large", megabytes=limits.FILE_BYTES // 10**6)
    return data


def read_text(file: FileReport) -> str:
    """The file's text, with "\\n" line ends."""
    return decode(read_bytes(file), file)


def checked_encoding(encoding: str) -> str:
    try:
        if not encoding or (
            codecs.lookup(encoding).name not in _NOT_FOR_FILES and "a".encode(encoding)
        ):
            return encoding
    except (LookupError, ValueError):
        pass
    raise Refusal(
        f"--encoding does not know {quoted(encoding)}. Give a name such as utf-8, cp1251 or "
        "shift_jis."
    )


def decode(data: bytes, file: FileReport, named: str | None = None) -> str:
    """`named` is what --encoding says, or None for a file that no such option applies to.

    Twin: js/lists/encodings.js.
    """
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = marked or named or _unmarked_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if named or encoding != "utf-8":
            raise refusal(file, line, "list-wrong-encoding", encoding=encoding) from None
        text = _legacy(data, line, file, "" if named is None else _OR_NAME_IT)
    # Old editors end a file with Ctrl-Z.
    text = rewrite("line_ends", text.rstrip("\x00\x1a"))
    if "\x00" in text:
        raise refusal(file, 1, "list-not-text")
    if garbled := pattern("garbled").search(text):
        warn(file, text.count("\n", 0, garbled.start()) + 1, "list-garbled", text=garbled[0])
    return text


def _unmarked_encoding(data: bytes) -> str:
    # UTF-16 shows in its zero bytes, which all fall on one side.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + 1 and not len(data) % 2:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _legacy(data: bytes, line: int, file: FileReport, advice: str) -> str:
    """Western text as Windows or a Mac saved it. Other code pages cannot be told apart."""
    if b"\x00" in data:
        raise refusal(file, 1, "list-not-text")
    raw = data.decode("latin-1")
    for encoding, name in _LEGACY.items():
        text = data.decode(encoding, "replace")
        foreign = pattern(f"not_{encoding}").search(raw) or pattern("utf8_bytes").search(raw)
        if foreign or pattern("wrong_code_page").search(text):
            continue
        at = next(index for index, byte in enumerate(data) if byte > 127)
        sample = re.split("[\r\n]", text[max(0, at - 20) : at])[-1]
        sample += re.split("[\r\n]", text[at : at + 20])[0]
        message = sentence("list-legacy-encoding", encoding=name, text=sample.strip())
        file.note(line, message + advice, "encoding")
        return text
    raise file.refuse(line, sentence("list-unknown-encoding") + advice)
