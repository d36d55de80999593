"""The picture files that a pack names: where they are, and what they are called."""

import re
import unicodedata
from pathlib import Path

from cardpress.packs import limits
from cardpress.problems import FileReport, quoted

PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
PICTURE_HELP = "a PNG, JPEG, GIF, WebP or SVG file beside the pack"
# A name that a camera or a program gave, which tells a caller nothing. In any letter case.
CAMERA_NAME = (
    "^(img|image|dsc[fn]?|pxl|photo|picture|screen ?shot|whatsapp image|p)?[^a-z]*$"
    "|^(img|pxl|screen ?shot|whatsapp image) [0-9]|^[0-9a-f ]{16,}$"
)


class EarlierFile(FileReport):
    """An earlier version of a pack file, whose pictures may be gone."""

    # What a list held then.
    data: bytes | None = None


def is_emoji(text: str) -> bool:
    """Whether this is meant as an emoji. Whether it can be drawn is measured in the browser."""
    return not any(unicodedata.category(c) in ("Ll", "Lu", "Lo") and c != "ℹ" for c in text) and (
        not text.isascii()
    )


def picture_name(picture: str) -> str:
    """An emoji, or a file's name without its folder and ending, which may change."""
    return re.sub(r"^.*[/\\]|\.[^./\\]*$", "", picture)


def spoken_name(name: str, number: int) -> str:
    """What to call a picture by: its name, or its number in the list if the name says nothing."""
    words = re.sub("[-_ ]+", " ", name).strip()
    return f"#{number}" if words.isascii() and re.search(CAMERA_NAME, words, re.I) else words


def find_picture(name: str, line: int | None, file: FileReport, remedy: str) -> Path | None:
    folder = file.path.parent.resolve()
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder):
            file.error(line, f"{quoted(name)} is outside the pack's folder. {remedy}", "unsafe")
        elif isinstance(file, EarlierFile) and path.suffix.lower() in PICTURE_TYPES:
            return path
        elif not path.is_file():
            file.error(line, f"there is no picture {quoted(name)}. {remedy}", "missing-picture")
        elif path.suffix.lower() in (".heic", ".heif"):
            message = f"{quoted(name)} is a HEIC photo, which cannot be read. Export it as JPEG."
            file.error(line, message, "missing-picture")
        elif path.suffix.lower() not in PICTURE_TYPES:
            message = f"{quoted(name)} is not a kind of picture that can be read. {remedy}"
            file.error(line, message, "missing-picture")
        elif path.stat().st_size > limits.PICTURE_BYTES:
            megabytes = limits.PICTURE_BYTES // 10**6
            file.error(
                line, f"{quoted(name)} is over the limit of {megabytes} MB. Scale it down.", "limit"
            )
        else:
            return path
    except (OSError, RuntimeError, ValueError):
        file.error(line, f"cannot open the picture {quoted(name)}. {remedy}", "missing-picture")
    return None
