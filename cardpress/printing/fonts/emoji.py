"""A copy of the OpenMoji font for emoji of several characters, such as the keycaps.

Its ligatures for these include U+FE0F, which Chromium removes before it looks for one, so their
parts are drawn side by side. The copy also has each ligature without U+FE0F. It is larger, so only
packs that need it load it.
"""

import copy
import io
from functools import cache

from cardpress.printing.fonts.packages import shared_fonts

SEQUENCES_URL = "assets/fonts/glyf_colr0-sequences.ttf"


@cache
def sequences_font() -> bytes:
    from fontTools.ttLib import TTFont

    source = shared_fonts()["emoji"].path.with_suffix(".ttf")
    out = io.BytesIO()
    with TTFont(source, recalcBBoxes=False, recalcTimestamp=False) as font:
        selector = font.getBestCmap()[0xFE0F]
        for lookup in font["GSUB"].table.LookupList.Lookup:
            for table in lookup.SubTable:
                for ligatures in getattr(table, "ExtSubTable", table).ligatures.values():
                    for ligature in list(ligatures):
                        parts = [part for part in ligature.Component if part != selector]
                        if parts and parts != ligature.Component:
                            ligatures.append(copy.copy(ligature))
                            ligatures[-1].Component = parts
                    ligatures.sort(key=lambda one: -len(one.Component))
        font.save(out)
    return out.getvalue()
