"""Which format each cell of a workbook has. Twin: js/lists/formats/office/cell-formats.js."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cardpress.packs import limits
from cardpress.packs.dialects import dialects, pattern, rewrite
from cardpress.packs.lists.formats.office.number_formats import formatted
from cardpress.packs.lists.formats.sheets import ShownCell

_BUILT_IN = {id: code for code, ids in dialects()["number_formats"].items() for id in ids}
_DAYS_FROM_1900_TO_1904 = 1462


@dataclass(frozen=True)
class CellFormats:
    # The format of each style, and the codes of the formats that are not built in.
    ids: list[int]
    codes: dict[int, str]
    is_1904: bool = False

    def shown(self, column: int, value: str | float, style: int) -> ShownCell:
        id = self.ids[style] if 0 <= style < len(self.ids) else 0
        code, language, has_date = _parsed((self.codes.get(id) or _BUILT_IN.get(id, ""))[:255])
        if isinstance(value, str):
            # One long text can fill many cells, and a format would copy it for each.
            is_plain = len(value) > limits.ENTRY_CHARACTERS or not re.search("[@;]", code)
            return ShownCell(column, value if is_plain else formatted(value, code))
        if has_date and self.is_1904:
            value += _DAYS_FROM_1900_TO_1904
        # General stands for the digits that this value needs, so that both readers show as many.
        code = pattern("format_token").sub(
            lambda token: _general(value) if token[0].lower() == "general" else token[0], code
        )
        try:
            return ShownCell(column, formatted(value, code, language), has_date and value >= 1)
        except ValueError:
            return ShownCell(column, formatted(value, _general(value)))


@lru_cache(maxsize=256)
def _parsed(stored: str) -> tuple[str, str, bool]:
    """A format's code, the language of its names, and whether it shows a day, a month or a year."""
    languages = dialects()["date_languages"]
    found = pattern("format_locale").search(stored)
    named = found and (found[1] or languages.get(found[2].upper()))
    code = rewrite("number_format", stored)
    has_date = re.search("[dy]|mmm|aaa", rewrite("format_codes", code).lower())
    return code, named if named and named in languages.values() else "en", bool(has_date)


def _general(value: float) -> str:
    """The code for ten significant digits without trailing zeros, and for whole numbers in full."""
    digits, _, exponent = f"{abs(value):.9e}".partition("e")
    if not -10 < int(exponent) < 15:
        places = len(f"{float(digits):.5f}".rstrip("0")) - 2
        return f"0.{'0' * places}".rstrip(".") + "E+00"
    return f"0.{'0' * (len(digits.rstrip('0')) - 2 - int(exponent))}".rstrip(".")
