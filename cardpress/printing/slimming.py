"""Halves the size of emoji in a PDF.

Chromium writes each as paths on a grid of 1,024 to the em, with five decimals. Whole
numbers are already finer than any printer.
"""

import re
import zlib
from collections.abc import Iterable
from functools import lru_cache

import pikepdf

_PATH_STEP = re.compile(rb"^[-0-9. ]+ [mlcvy]$", re.MULTILINE)


def slim_pictures(resources: Iterable[pikepdf.Object]) -> None:
    fonts = {font.objgen: font for some in resources for _, font in some.get("/Font", {}).items()}
    for font in fonts.values():
        if font.Subtype == "/Type3" and "/Resources" in font:
            for _, glyph in font.Resources.get("/XObject", {}).items():
                if glyph.Subtype == "/Form" and glyph.get("/Filter") == "/FlateDecode":
                    glyph.write(_rounded(glyph.read_raw_bytes()), filter=pikepdf.Name.FlateDecode)


@lru_cache(maxsize=1024)
def _rounded(compressed: bytes) -> bytes:
    def step(found: re.Match[bytes]) -> bytes:
        *numbers, operator = found[0].split()
        return b" ".join([*(b"%d" % round(float(number)) for number in numbers), operator])

    return zlib.compress(_PATH_STEP.sub(step, zlib.decompress(compressed)), 9)
