"""Lays printed pieces out as sheets of cards.

Chromium prints each distinct thing once, on a page of its own: the blank card, each
square's face, and the parts of a card's number. Here each becomes a form that the sheets
place by reference, so a card costs a few hundred bytes however rich its theme is.
"""

import io
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from cardpress import __version__
from cardpress.game import Batch
from cardpress.printing.sheets import POINTS_PER_PIXEL, Layout
from cardpress.printing.slimming import slim_drawing, slim_fonts

BLANK_SQUARE = "blank"


@dataclass(frozen=True)
class Places:
    """Where the pieces go on a card, as the browser measured it."""

    squares: list[list[float]]
    # The number's left, top and width, and its alignment from 0 (left) to 1 (right).
    number: list[float]
    advances: dict[str, float]


class Pieces:
    """Printed pieces by key: an item's index, a batch's code, or a part of a number."""

    def __init__(self, line_art: bool) -> None:
        self._line_art = line_art
        self._documents: list[Pdf] = []
        self.forms: dict[Hashable, pikepdf.Object] = {}
        self.height = 0.0

    def add(self, keys: Sequence[Hashable], printed: bytes) -> None:
        document = Pdf.open(io.BytesIO(printed))
        self._documents.append(document)
        # Chromium names a resource after its object, so one dictionary serves every page.
        shared = document.make_indirect(Dictionary())
        box = document.make_indirect(document.pages[0].obj.MediaBox)
        for key, page in zip(keys, document.pages, strict=True):
            for kind, entries in page.obj.Resources.items():
                if isinstance(entries, Dictionary):
                    if kind not in shared:
                        shared[kind] = Dictionary()
                    for name, resource in entries.items():
                        shared[kind][name] = resource
            form = page.obj.Contents
            slim_drawing(form)
            form.Subtype, form.BBox, form.Resources = Name.Form, box, shared
            self.forms[key] = form
        slim_fonts([shared], self._line_art)
        self.height = float(box[3])


def impose(batch: Batch, layout: Layout, pieces: Pieces, places: Places) -> bytes:
    document = Pdf.new()
    width, height = (side * POINTS_PER_PIXEL for side in layout.page)

    used = [
        batch.code,
        *(key for key in pieces.forms if isinstance(key, int) or key == BLANK_SQUARE),
    ]
    names = {key: f"/P{index}" for index, key in enumerate(used)}
    forms = {names[key]: document.copy_foreign(pieces.forms[key]) for key in used}
    # A number's parts are written out in the page, where PDF readers join them as one word.
    parts = {part: pieces.forms[part].read_bytes().decode("latin-1") for part in places.advances}
    first = forms[names[batch.code]].Resources
    resources = document.make_indirect(
        Dictionary(XObject=Dictionary(forms), Font=first.Font, ExtGState=first.ExtGState)
    )

    def move(x: float, y: float) -> str:
        return f"q 1 0 0 1 {x * POINTS_PER_PIXEL:.2f} {-y * POINTS_PER_PIXEL:.2f} cm "

    squares = [move(x, y) for x, y in places.squares]
    faces: dict[Hashable, str] = {key: f"{name} Do Q\n" for key, name in names.items()}
    faces[None] = faces.get(BLANK_SQUARE, "Q\n")

    def card(number: int, slot: tuple[float, float]) -> str:
        label = ["Card ", *str(number)]
        left, top, room, alignment = places.number
        left += (room - sum(places.advances[part] for part in label)) * alignment
        drawn = [f"{move(*slot)}{names[batch.code]} Do\n"]
        for part in label:
            drawn.append(f"{move(left, top)}\n{parts[part]}Q\n")
            left += places.advances[part]
        drawn += (
            at + faces[item] for at, item in zip(squares, batch.cards[number - 1], strict=True)
        )
        return "".join(drawn) + "Q\n"

    # Pieces are measured from their top left corner, and PDF from the bottom left.
    start = _cut_marks(layout) + f"1 0 0 1 0 {height - pieces.height:.2f} cm\n"
    tree, box = (
        document.Root.Pages,
        document.make_indirect(Array([0, 0, round(width, 2), round(height, 2)])),
    )
    for page in range(layout.pages(len(batch.cards))):
        numbers = range(page * layout.per_page + 1, len(batch.cards) + 1)
        content = start + "".join(map(card, numbers, layout.slots))
        stream = document.make_stream(content.encode("latin-1"))
        sheet = Dictionary(
            Type=Name.Page, Parent=tree, MediaBox=box, Resources=resources, Contents=stream
        )
        # Appending through `document.pages` takes longer with each page.
        tree.Kids.append(document.make_indirect(sheet))
    tree.Count = len(tree.Kids)
    return _save(document, batch.pack.title, batch.pack.language)


def _cut_marks(layout: Layout) -> str:
    lines = "".join(
        f"{x1:.1f} {layout.page[1] - y1:.1f} m {x2:.1f} {layout.page[1] - y2:.1f} l S "
        for x1, y1, x2, y2 in layout.cuts
    )
    return f"q {POINTS_PER_PIXEL} 0 0 {POINTS_PER_PIXEL} 0 0 cm .45 G .6 w [4 4] 0 d {lines}Q\n"


def finish_kit(
    printed: bytes, page: tuple[float, float], title: str, line_art: bool
) -> tuple[bytes, int]:
    """Trim Chromium's pages, which run a little large, to the paper. Also counts them."""
    with Pdf.open(io.BytesIO(printed)) as document:
        width, height = (round(side * POINTS_PER_PIXEL, 2) for side in page)
        for sheet in document.pages:
            slim_drawing(sheet.obj.Contents)
            top = float(sheet.obj.MediaBox[3])
            sheet.obj.MediaBox = Array([0, round(top - height, 2), width, top])
        slim_fonts([sheet.obj.Resources for sheet in document.pages], line_art)
        return _save(document, f"{title}: host kit", "en"), len(document.pages)


def _save(document: Pdf, title: str, language: str) -> bytes:
    """The same document gives the same bytes: no dates, and an id made from the content."""
    document.trailer.Info = document.make_indirect(
        Dictionary(Title=title, Producer=f"cardpress {__version__}")
    )
    if "/ID" in document.trailer:
        del document.trailer.ID
    document.Root.Lang = language
    document.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    out = io.BytesIO()
    document.save(out, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return out.getvalue()
