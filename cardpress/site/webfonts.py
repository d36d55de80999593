"""The site's own type, cut down to Latin so that the first screen loads quickly."""

import io
import logging

from cardpress.printing.fonts import Font, find_font

_CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ–—‘’“”•…−")]


def site_fonts() -> dict[str, Font]:
    """By address, as css/site.css names them."""
    faces = {"display": "DM Serif Display", "text": "Poppins", "strong": "Poppins semibold"}
    return {f"assets/fonts/site-{role}.woff": find_font(name) for role, name in faces.items()}


def subset(font: Font) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    out = io.BytesIO()
    with TTFont(font.path, recalcTimestamp=False) as face:
        subsetter = Subsetter(Options(hinting=False, layout_features=["kern", "tnum"]))
        subsetter.populate(unicodes=_CHARACTERS)
        subsetter.subset(face)
        face.flavor = "woff"
        face.save(out)
    return out.getvalue()
