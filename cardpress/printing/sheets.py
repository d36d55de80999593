"""Papers, and the size of a bingo card on each. js/sheets/sheet.js places cards of any size.

Lengths are CSS pixels, 96 to the inch.
"""

from dataclasses import dataclass

PAPERS = {"letter": (816.0, 1056.0), "a4": (793.7, 1122.52)}
PER_PAGE = (1, 2, 4, 6)
INKS = ("color", "saver")
POINTS_PER_PIXEL = 0.75
# A quarter inch, and a little for the width of a line.
_MARGIN = 25


@dataclass(frozen=True)
class Layout:
    paper: str
    per_page: int
    page: tuple[float, float]
    card: tuple[int, int]
    # The card's proportions, which a theme may style: "tall", "compact" or "strip".
    shape: str
    gutter: int
    margin: int = _MARGIN


def layout(paper: str, per_page: int, wide: bool = False) -> Layout:
    width, height = PAPERS[paper]
    if per_page == 2 or (wide and per_page == 1):
        width, height = height, width
    across = 1 if wide or per_page == 1 else 2
    down = per_page // across
    gutter = 12 if wide else 18
    card_width = int((width - 2 * _MARGIN - gutter * (across - 1)) / across)
    card_height = int((height - 2 * _MARGIN - gutter * (down - 1)) / down)
    ratio = card_width / card_height
    shape = "tall" if ratio < 0.9 else "compact" if ratio < 2 else "strip"
    return Layout(paper, per_page, (width, height), (card_width, card_height), shape, gutter)


def all_layouts(wide: bool) -> list[Layout]:
    return [layout(paper, per_page, wide) for paper in PAPERS for per_page in PER_PAGE]


def layouts_data() -> dict[str, object]:
    """Every paper and layout, for pages and scripts."""
    layouts = {
        name: [vars(one) for one in all_layouts(name == "wide")] for name in ("cards", "wide")
    }
    return {"papers": PAPERS, **layouts}
