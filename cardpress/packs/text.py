"""Bytes to text, whatever saved them, and the clean-up that every entry gets."""

import codecs
import re
import unicodedata

from cardpress.packs import limits
from cardpress.problems import FileReport, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each with the bytes that Western text saved that way does not hold.
_LEGACY = (
    ("cp1252", "Windows-1252", re.compile(rb"[\x81\x8d\x8f\x90\x9d]")),
    ("mac_roman", "Mac Roman", re.compile(rb"[^\x00-\xa9\xc0\xc1\xc7-\xd6\xdb\xe5-\xf4]")),
)
# What another code page looks like when read as one of those: long runs of accents, and
# capitals or symbols inside words.
_UNLIKELY = re.compile(
    "[^\\x00-\\x7f\u00a0‘’“”–—…«»]{4}|[a-z][À-ÖØ-ÞŠŽŸŒ]"
    "|[A-Za-z][‡ˆ‰†ƒ‚„‹›˜¹³¿±¶¼¾¤¦§¨¬¯¸√∫≈∆∏∑˚˙˘˝˛ˇ][a-z]"
)
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\xf0\x9f")
_GARBLED = re.compile("\\ufffd|Ã[¡-¼]|â€.")
_SAVE_AGAIN = "Save it again as UTF-8 text."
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
        raise file.refuse(
            None,
            f"this file is over the limit of {limits.FILE_BYTES // 10**6} MB. Keep only the list.",
            "limit",
        )
    return data


def read_text(file: FileReport) -> str:
    """The file's text, with "\\n" line ends."""
    return decode(read_bytes(file), file)


def decode(data: bytes, file: FileReport) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if encoding != "utf-8":
            raise file.refuse(line, f"this file's encoding is damaged. {_SAVE_AGAIN}") from None
        text = _legacy(data, line, file)
    # Old editors end a file with Ctrl-Z, and each tool that adds a mark may add another.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\r\n", "\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x00" in text:
        raise file.refuse(1, f"this is not a text file. {_SAVE_AGAIN}")
    if garbled := _GARBLED.search(text):
        file.warn(
            text.count("\n", 0, garbled.start()) + 1,
            f"{quoted(garbled[0])} looks like a letter garbled by a wrong encoding. Type it again.",
            "encoding",
        )
    return text


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # Without a mark, UTF-16 shows in its zero bytes, which all fall on one side.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + 1 and not len(data) % 2:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _legacy(data: bytes, line: int, file: FileReport) -> str:
    """Western text as Windows or a Mac saved it. Other code pages cannot be told apart."""
    if b"\x00" in data:
        raise file.refuse(1, f"this is not a text file. {_SAVE_AGAIN}")
    for encoding, name, foreign in _LEGACY:
        text = data.decode(encoding, "replace")
        if foreign.search(data) or _UNLIKELY.search(text) or _UTF8_LETTER.search(data):
            continue
        at = next(index for index, byte in enumerate(data) if byte > 127)
        sample = re.split("[\r\n]", text[max(0, at - 20) : at])[-1]
        sample += re.split("[\r\n]", text[at : at + 20])[0]
        file.note(
            line,
            f"this file is not UTF-8, so it is read as {name}: {quoted(sample.strip())}. If that "
            "looks wrong, save it again as UTF-8.",
            "encoding",
        )
        return text
    raise file.refuse(line, f"cannot tell this file's encoding. {_SAVE_AGAIN}")
