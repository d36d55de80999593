"""Checks that look at what the browser drew."""

import io
from itertools import combinations
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cardpress.printing.press import Press
from cardpress.printing.sheets import Layout, layout
from cardpress.problems import Problem, quoted

# WCAG's least contrast for ordinary and for large text.
_CONTRAST, _LARGE_CONTRAST = 4.5, 3.0
_LARGE_PARTS = ("title", "letter")
MOST_INK = 0.12
_ART_SIZE, _ART_COLUMNS = 64, 20
# Two drawings are alike when this little of their line work lies away from the other's.
_ALIKE = 0.015


async def look_alikes(press: Press) -> list[Problem]:
    """Pictures that cannot be told apart in ink saver."""
    pack = press.pack
    pictured = [i for i, item in enumerate(pack.items) if item.emoji or item.image]
    if pack.show == "word":
        return []
    drawings = {}
    for start in range(0, len(pictured), _ART_COLUMNS**2):
        some = pictured[start : start + _ART_COLUMNS**2]
        await press.call("setLineArt", items=some, size=_ART_SIZE, columns=_ART_COLUMNS)
        rows = -(-len(some) // _ART_COLUMNS)
        sheet = _open(await press.tab.png(_ART_SIZE * _ART_COLUMNS, _ART_SIZE * rows)).convert("L")
        for place, index in enumerate(some):
            top, left = (_ART_SIZE * n for n in divmod(place, _ART_COLUMNS))
            drawings[index] = _line_work(sheet.crop((left, top, left + _ART_SIZE, top + _ART_SIZE)))

    problems = {}
    for (a, (lines_a, near_a)), (b, (lines_b, near_b)) in combinations(drawings.items(), 2):
        apart = (lines_a & ~near_b | lines_b & ~near_a).bit_count()
        if b not in problems and apart <= _ALIKE * (lines_a | lines_b).bit_count():
            first, second = pack.items[a], pack.items[b]
            message = (
                f"the pictures for {quoted(second.text)} and {quoted(first.text)} (line "
                f"{first.line}) look alike in ink saver's line art. Choose another for one of them."
            )
            problems[b] = pack.problem(second, message, "look-alike", "warning")
    return list(problems.values())


def _line_work(drawing: Image.Image) -> tuple[int, int]:
    """As bits: the edges in a drawing, and everything within a pixel of them."""
    edges = ImageChops.difference(drawing, drawing.filter(ImageFilter.BoxBlur(1)))
    lines = edges.point(lambda level: 255 * (level > 12))
    near = lines.filter(ImageFilter.BoxBlur(1)).point(lambda level: 255 * (level > 0))
    return int.from_bytes(lines.convert("1").tobytes()), int.from_bytes(near.convert("1").tobytes())


async def inspect_theme(press: Press) -> list[Problem]:
    """Contrast, ink and reach of the job's theme, in each shape of card."""
    theme = press.job.theme
    found: dict[tuple[str, str], Problem] = {}

    def report(rule: str, part: str, message: str, level: Any = "warning") -> None:
        found.setdefault((rule, part), Problem(message, theme.path, 1, rule, level))

    strip = press.pack.traits.strip
    for per_page in (strip,) if strip > 1 else (2, 6):
        sheet = layout("letter", per_page, press.pack.traits.wide)
        for ink in ("color", "saver"):
            seen = await press.call("inspectCard", paper=sheet.paper, perPage=per_page, ink=ink)
            picture = _open(await press.tab.png(*sheet.card))
            where = f"({sheet.shape} card, {ink})"
            for part in seen["parts"]:
                if not _within(part["box"], sheet):
                    message = f".{part['part']} reaches outside the card {where}. Move it in."
                    report("outside-card", part["part"], message, "error")
            for text in (text for text in seen["texts"] if _within(text["box"], sheet)):
                least = _LARGE_CONTRAST if text["part"] in _LARGE_PARTS else _CONTRAST
                if (ratio := _contrast(text, picture)) < least:
                    message = (
                        f"text in .{text['part']} has a contrast of {ratio:.1f} {where} and needs "
                        f"{least}. Darken the text, or lighten or clear what is behind it."
                    )
                    report("low-contrast", text["part"], message)
            coverage = 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255
            if ink == "saver" and coverage > MOST_INK:
                message = (
                    f"the empty card is {coverage:.0%} ink {where}; the most is {MOST_INK:.0%}. "
                    'Thin its borders, and give busy art class="color-only".'
                )
                report("too-much-ink", "", message)
    return list(found.values())


def _open(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


def _within(box: list[float], sheet: Layout) -> bool:
    return min(box[:2]) > -1 and box[2] < sheet.card[0] + 1 and box[3] < sheet.card[1] + 1


def _contrast(text: dict[str, Any], picture: Image.Image) -> float:
    """The contrast that all but a tenth of the text's background reaches."""
    left, top, right, bottom = (round(side) for side in text["box"])
    if right <= left or bottom <= top:
        return 21
    behind = picture.crop((left, top, right, bottom)).resize((16, 8), Image.Resampling.NEAREST)
    pixels = behind.tobytes()
    ink = _luminance(bytes(text["color"]))
    papers = [_luminance(pixels[at : at + 3]) for at in range(0, len(pixels), 3)]
    ratios = sorted((max(ink, paper) + 0.05) / (min(ink, paper) + 0.05) for paper in papers)
    return ratios[len(ratios) // 10]


def _luminance(color: bytes) -> float:
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in color)
    ]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
