"""The paragraphs and tables that Word shows. Twin: js/lists/formats/office/word-text.js."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardpress.packs.dialects import dialects, pattern, rewrite
from cardpress.packs.lists.formats.office.equations import linear
from cardpress.packs.lists.formats.office.package import value_at
from cardpress.packs.lists.formats.office.word_styles import (
    Styles,
    is_heading,
    is_on,
    setting,
    style_name,
)
from cardpress.packs.lists.formats.raised import Run, join_runs

# Stands for what Word shows and text cannot hold.
UNREADABLE = "\ufffc"
# See the rewrite `word_paragraph`.
_DINGBAT = "\u2062"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_FONTS = dialects()["symbol_fonts"]
_WINGDINGS = {code: sign for sign, codes in _FONTS["wingdings"].items() for code in codes}
# Deleted and moved-away text, pronunciation, and properties, which hold tab stops.
_NEVER_SHOWN = ("del", "moveFrom", "rt", "pPr", "rPr", "sdtPr")
_HAS_NO_TEXT = ("sdtPr/showingPlcHdr", "sdtPr/checkbox", "trPr/del", "tcPr/cellDel")


class Paragraph(NamedTuple):
    text: str
    # Tells one kind of heading from another, and is "" for other text.
    heading_style: str
    bullet: str


# Rows of cells.
Table = list[list[list["Block"]]]
Block = Paragraph | Table


class TextReader:
    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        # For each open field, whether its code has ended and its result begun.
        self.fields: list[bool] = []

    def blocks(self, parent: Element) -> list[Block]:
        """A text box follows the paragraph that it is anchored in."""
        blocks: list[Block] = []
        runs: list[Run] = []
        elements = list(_shown(parent, ("p", "tbl")))
        for element in elements:
            if element.tag == "tbl":
                rows = _shown(element, ("tr",))
                table = [[self.blocks(cell) for cell in _shown(row, ("tc",))] for row in rows]
                blocks += _without_frame(table)
                continue
            chain = self.styles.chain(element, "pPr/pStyle")
            boxes: list[Block] = []
            runs += self._runs(element, chain, boxes)
            # A paragraph whose end is deleted or hidden runs on into the next.
            is_joined = is_on([*element.findall("pPr"), *chain[1:]], "rPr/vanish") or any(
                element.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom")
            )
            if not is_joined or element is elements[-1]:
                if not any(pattern("contents_style").search(style_name(one)) for one in chain):
                    blocks.append(self._paragraph(runs, chain))
                runs = []
            blocks += boxes
        return blocks

    def _paragraph(self, runs: list[Run], chain: list[Element]) -> Paragraph:
        text = rewrite("word_paragraph", join_runs(runs)).strip()
        if not is_heading(chain):
            return Paragraph(text, "", self.styles.bullet(chain))
        text = f"{self.styles.automatic_heading(chain)} {text}".strip()
        return Paragraph(
            text, value_at(chain[0], "pPr/pStyle") or "outline", self.styles.bullet(chain)
        )

    def _runs(self, parent: Element, outer: list[Element], boxes: list[Block]) -> Iterator[Run]:
        """`outer` is the paragraph and its styles. Text boxes are added to `boxes`."""
        for run in _shown(parent, ("r", "oMath")):
            if run.tag == "oMath":
                yield linear(run) if all(self.fields) else "", ""
                continue
            chain = [*self.styles.chain(run, "rPr/rStyle"), *outer[1:]]
            font, position = setting(chain, "rPr/rFonts", "ascii"), setting(chain, "rPr/vertAlign")
            is_hidden = is_on(chain, "rPr/vanish")
            kinds = ("fldChar", "instrText", "t", "sym", "ruby", "txbxContent", "OLEObject")
            for part in _shown(run, (*kinds, *_SIGNS)):
                if part.tag == "fldChar":
                    self._enter_field(part.get("fldCharType", ""))
                elif is_hidden or (part.tag != "instrText" and not all(self.fields)):
                    continue
                elif part.tag == "ruby":
                    yield from self._runs(part, outer, boxes)
                elif part.tag == "txbxContent":
                    boxes += self.blocks(part)
                else:
                    yield _text_of(part, font), position

    def _enter_field(self, stage: str) -> None:
        if stage == "begin":
            self.fields.append(False)
        else:
            self.fields[-1:] = [True] if stage == "separate" else []


def _shown(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these names, through links, controls and tracked insertions."""
    children = list(parent)
    if parent.tag == "AlternateContent":
        # The same thing twice, for newer and older programs.
        children = [one for one in children if one.find(".//t") is not None][-1:]
    for child in children:
        if child.tag in _NEVER_SHOWN or any(child.find(path) is not None for path in _HAS_NO_TEXT):
            continue
        yield from [child] if child.tag in names else _shown(child, names)


def _without_frame(table: Table) -> list[Block]:
    """A table of one cell around another table is only a border."""
    cells = [cell for row in table for cell in row]
    is_frame = len(cells) == 1 and not all(isinstance(block, Paragraph) for block in cells[0])
    return cells[0] if is_frame else [table]


def _text_of(part: Element, font: str) -> str:
    text = part.text or ""
    if part.tag == "sym":
        return _symbol(int(part.get("char", ""), 16), part.get("font", ""))
    if part.tag == "t" and font in ("Symbol", "Wingdings"):
        return "".join(_symbol(ord(character), font) for character in text)
    if part.tag in ("OLEObject", "instrText"):
        is_old_equation = part.get("ProgID", text).lstrip().lower().startswith(("equation", "eq "))
        return UNREADABLE if is_old_equation else ""
    return _SIGNS.get(part.tag, text)


def _symbol(code: int, font: str) -> str:
    """Word stores a symbol font's character as a byte, or as that byte after F0."""
    byte = code - 0xF000 if code >> 8 == 0xF0 else code
    if byte <= 32 or byte > 255:
        return chr(byte)
    if font == "Symbol":
        return _FONTS["symbol"][byte - 32 : byte - 31] or UNREADABLE
    if byte == code and "dings" not in font:
        return chr(code)
    return _DINGBAT + (_WINGDINGS.get(byte, UNREADABLE) if font == "Wingdings" else UNREADABLE)
