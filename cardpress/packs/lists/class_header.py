"""Finds a class list's header, and the columns that make a name. Twin: js/lists/class-header.js."""

import unicodedata

from cardpress.packs.dialects import class_headers, pattern, rewrite, size
from cardpress.packs.lists.class_support import is_support_header
from cardpress.packs.lists.rows import Row, mostly, texts_in, used_columns

_NOT_NAMES = ("", "other", "unsure")


def kind_of(header: str) -> str:
    """A key of `class_headers` in dialects.toml, "unsure" for such as "Camper name", or ""."""
    text = header[:100].lower()
    is_name = pattern("name_word").search(text)
    if is_support_header(text) or (is_name and pattern("someone_else").search(text)):
        return "other"
    keys = [_key(text), _key(rewrite("qualifiers", text))]
    for key in [*keys, *(rewrite("child", key) for key in keys)]:
        if kind := class_headers().get(key) or class_headers().get(key.removesuffix("s")):
            return kind
    return "unsure" if is_name else ""


def _key(text: str) -> str:
    return rewrite("class_header", unicodedata.normalize("NFD", text.lower()))


def find_header(rows: list[Row]) -> Row | None:
    """The row that looks most like a header. One known word is not enough: "Ana,Student"."""
    found, best = None, 0
    for index, row in enumerate(rows[: size("class_report_rows")]):
        kinds = [kind_of(cell.text) for cell in row.filled]
        known, is_wide = sum(map(bool, kinds)), len(kinds) > 1
        names = [
            c.text for c, kind in zip(row.filled, kinds, strict=True) if kind not in _NOT_NAMES
        ]
        says_name = any(pattern("name_word").search(name.lower()) for name in names)
        # "Medical" at the very top is a header, where "Class" is a title.
        on_top = index == 0 and not pattern("class_title").search(row.only_text)
        looks_like_header = says_name or known > 1 or (kinds[0] and (is_wide or names or on_top))
        is_certain = names and is_wide and (says_name or known > 1)
        is_well_placed = index <= size("class_title_rows") or is_certain
        score = 1000 * bool(names) + 10 * known + len(kinds)
        if looks_like_header and is_well_placed and score > best:
            found, best = row, score
    return found


def has_name_header(rows: list[Row]) -> bool:
    header = find_header(rows)
    return bool(header and any(kind_of(cell.text) not in _NOT_NAMES for cell in header.filled))


def holds_ids(rows: list[Row], column: int) -> bool:
    return mostly(map(pattern("identifier").match, texts_in(rows, column)), 1 / 2)


def name_columns(header: Row | None, rows: list[Row]) -> list[int]:
    """In the order of a name's parts. None at all if the header gives no reason to trust one."""
    used = used_columns(rows)
    if not header:
        return [at for at in used if not holds_ids(rows, at)][:1] or used[:1]
    kinds = {at: kind_of(header.at(at).text) for at in used}
    named = [at for at in used if kinds[at] not in _NOT_NAMES and not holds_ids(rows, at)]
    # A form may have a parent's "First name" before the "Child's first name".
    keys = {at: _key(header.at(at).text) for at in named}
    of_child = [at for at in named if rewrite("child", keys[at]) != keys[at]]

    def column(kind: str) -> list[int]:
        return [at for at in of_child + named if kinds[at] == kind][:1]

    first, name, last = column("first"), column("name"), column("last") + column("second_last")
    parts = first + name + last
    if first and last:
        parts = name if name and name[0] in of_child and first[0] not in of_child else first + last
    unknown = [at for at in used[:1] if kinds[at] in ("", "unsure")]
    return column("preferred") + (column("full") or parts) or column("person") or unknown
