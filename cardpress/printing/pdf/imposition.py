"""Makes a PDF of a printable (js/printable.js), whatever it shows.

Chromium prints each distinct piece once, on a page of its own. Here each becomes a form that
the pages place by reference, so using a piece again costs a few bytes however rich it is.
"""

import io
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypedDict

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Pdf, Rectangle

from cardpress import __version__
from cardpress.printing.pdf.slimming import slim_drawing, slim_fonts
from cardpress.printing.sheets import POINTS_PER_PIXEL

Link = tuple[Rectangle, str]


class Page(TypedDict):
    size: list[float]
    # Indexes into the outline's placements.
    placements: list[int]
    cuts: list[list[float]]


class Outline(TypedDict):
    """A printable without its drawings, from outline() in js/printable.js."""

    title: str
    language: str
    # A piece's key or a group of earlier placements, then the other fields of a `Placement`.
    placements: list[tuple[str | list[int], float, float, float, float, bool]]
    pages: list[Page]
    # Each title, with the index of its page.
    bookmarks: list[tuple[str, int]]


@dataclass(frozen=True)
class _Piece:
    form: pikepdf.Object
    # That of the page it was printed on, in points.
    height: float
    links: list[Link]


class Pieces:
    """Printed pieces by key.

    Those in `joining` are written into each page and not placed as forms. They must all be added
    at once, since the names of their fonts mean something only within one of Chromium's PDFs.
    """

    def __init__(self, joining: Collection[str], line_art: bool) -> None:
        self.joining = set(joining)
        self.printed: dict[str, _Piece] = {}
        self._line_art = line_art
        # A form can be read only while its document is open.
        self._documents: list[Pdf] = []

    def add(self, keys: Sequence[str], pdf: bytes) -> None:
        document = Pdf.open(io.BytesIO(pdf))
        self._documents.append(document)
        # Chromium names a resource after its object, so one dictionary serves every page.
        shared = document.make_indirect(Dictionary())
        box = document.make_indirect(document.pages[0].obj.MediaBox)
        for key, page in zip(keys, document.pages, strict=True):
            _add_resources(shared, page.obj.Resources)
            form = page.obj.Contents
            slim_drawing(form)
            form.Subtype, form.BBox, form.Resources = Name.Form, box, shared
            links = [
                (Rectangle(Array(link.Rect)), str(link.A.URI))
                for link in page.obj.get("/Annots", Array())
                if "/A" in link
            ]
            self.printed[key] = _Piece(form, float(box[3]), links)
        slim_fonts([shared], self._line_art)


def _add_resources(resources: pikepdf.Object, more: pikepdf.Object) -> None:
    for kind, entries in more.items():
        if isinstance(entries, Dictionary):
            if kind not in resources:
                resources[kind] = Dictionary()
            for name, resource in entries.items():
                resources[kind][name] = resource


def impose(outline: Outline, pieces: Pieces) -> bytes:
    document = Pdf.new()
    keys = dict.fromkeys(what for what, *_ in outline["placements"] if isinstance(what, str))
    resources, drawings = _copy_pieces(document, list(keys), pieces)

    # The drawing and the links of each placement. The origin is at the top left, and y runs up.
    placed: list[str] = []
    links: dict[int, list[Link]] = {}

    def links_in(group: list[int]) -> list[Link]:
        return [link for index in group for link in links.get(index, ())] if links else []

    for what, x, y, turns, scale, is_picture in outline["placements"]:
        if isinstance(what, str):
            piece = pieces.printed[what]
            drawing, top, inner = drawings[what], piece.height, piece.links
        else:
            drawing, top, inner = "".join([placed[index] for index in what]), 0, links_in(what)
        if is_picture:
            drawing = f"/Span <</ActualText ( )>> BDC {drawing}EMC "
        a, b, c, d = _rotation(turns, scale)
        e, f = x * POINTS_PER_PIXEL - c * top, -y * POINTS_PER_PIXEL - d * top
        if inner:
            matrix = Matrix(a, b, c, d, e, f)
            links[len(placed)] = [(matrix.transform(box), address) for box, address in inner]
        placed.append(f"q {a} {b} {c} {d} {round(e, 2):g} {round(f, 2):g} cm {drawing}Q\n")

    tree = document.Root.Pages
    for page in outline["pages"]:
        width, height = (round(side * POINTS_PER_PIXEL, 2) for side in page["size"])
        drawing = "".join([placed[index] for index in page["placements"]])
        content = f"1 0 0 1 0 {height} cm\n{drawing}{_cut_marks(page['cuts'])}"
        sheet = Dictionary(
            Type=Name.Page,
            Parent=tree,
            MediaBox=[0, 0, width, height],
            Resources=resources,
            Contents=document.make_stream(content.encode("latin-1")),
        )
        if found := links_in(page["placements"]):
            sheet.Annots = [document.make_indirect(_annotation(link, height)) for link in found]
        # Appending through `document.pages` takes longer with each page.
        tree.Kids.append(document.make_indirect(sheet))
    tree.Count = len(tree.Kids)
    if outline["bookmarks"]:
        _add_bookmarks(document, outline["bookmarks"])
    return _save(document, outline["title"], outline["language"])


def _add_bookmarks(document: Pdf, bookmarks: list[tuple[str, int]]) -> None:
    pages = document.Root.Pages.Kids
    with document.open_outline() as listed:
        for title, index in bookmarks:
            listed.root.append(pikepdf.OutlineItem(title, Array([pages[index], Name.Fit])))
    document.Root.PageMode = Name.UseOutlines


@cache
def _rotation(turns: float, scale: float) -> tuple[float, ...]:
    """The first four numbers of a PDF matrix. Whole ones are ints, which are written shorter."""
    cos, sin = (round(scale * of(turns * math.pi / 2), 4) for of in (math.cos, math.sin))
    return tuple(int(n) if n.is_integer() else n for n in (cos, -sin, sin, cos))


def _copy_pieces(
    document: Pdf, keys: list[str], pieces: Pieces
) -> tuple[pikepdf.Object, dict[str, str]]:
    """The resources that the pages need, and the commands that draw each piece."""
    resources = document.make_indirect(Dictionary(XObject=Dictionary()))
    drawings = {}
    for index, key in enumerate(keys):
        form = pieces.printed[key].form
        if key in pieces.joining:
            drawings[key] = "\n" + form.read_bytes().decode("latin-1")
            _add_resources(resources, document.copy_foreign(form.Resources))
        else:
            drawings[key] = f"/Piece{index} Do "
            resources.XObject[f"/Piece{index}"] = document.copy_foreign(form)
    return resources, drawings


def _annotation(link: Link, page_height: float) -> Dictionary:
    box, address = link
    return Dictionary(
        Type=Name.Annot,
        Subtype=Name.Link,
        Border=[0, 0, 0],
        Rect=Matrix().translated(0, page_height).transform(box).as_array(),
        A=Dictionary(S=Name.URI, URI=address),
    )


def _cut_marks(cuts: list[list[float]]) -> str:
    lines = "".join(f"{x1:.1f} {y1:.1f} m {x2:.1f} {y2:.1f} l S " for x1, y1, x2, y2 in cuts)
    scale = f"{POINTS_PER_PIXEL} 0 0 -{POINTS_PER_PIXEL} 0 0 cm"
    return f"q {scale} .45 G .6 w [4 4] 0 d {lines}Q\n" if cuts else ""


def _save(document: Pdf, title: str, language: str) -> bytes:
    document.trailer.Info = document.make_indirect(
        Dictionary(Title=title, Producer=f"cardpress {__version__}")
    )
    document.Root.Lang = language
    document.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    return pdf_bytes(document)


def pdf_bytes(document: Pdf) -> bytes:
    """The same document gives the same bytes: no dates, and an id made from the content."""
    if "/ID" in document.trailer:
        del document.trailer.ID
    out = io.BytesIO()
    document.save(out, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return out.getvalue()
