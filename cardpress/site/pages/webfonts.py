"""Fonts cut down to the characters that a site uses, so that its pages load quickly."""

import io
import logging
from collections.abc import Sequence
from functools import cache

from cardpress.printing.fonts.packages import Font, find_font

_CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ–—‘’“”•…−")]
_LARGEST_WHOLE = 2_000_000


def site_fonts() -> dict[str, Font]:
    """By address, as css/site.css names them."""
    faces = {"display": "DM Serif Display", "text": "Poppins", "strong": "Poppins semibold"}
    return {f"assets/fonts/site-{role}.woff": find_font(name) for role, name in faces.items()}


@cache
def subset(font: Font) -> bytes:
    """The site's own type, in Latin only."""
    return _cut(font, _CHARACTERS, ["kern", "tnum"], "woff")


def script_subset(font: Font, characters: str) -> bytes:
    """A CJK font has 16 MB, which no phone should fetch to show one card."""
    if font.path.stat().st_size < _LARGEST_WHOLE:
        return font.path.read_bytes()
    return _cut(font, [*_CHARACTERS, *map(ord, characters)], ["*"], None)


def _cut(font: Font, characters: Sequence[int], features: list[str], flavor: str | None) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    out = io.BytesIO()
    with TTFont(font.path, recalcTimestamp=False) as face:
        subsetter = Subsetter(Options(hinting=False, layout_features=features))
        subsetter.populate(unicodes=characters)
        subsetter.subset(face)
        face.flavor = flavor
        face.save(out)
    return out.getvalue()
