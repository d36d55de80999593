"""Gives a drawing a viewBox, without which it is cropped where it should be scaled."""

import contextlib
import copy
import math
import re
from collections.abc import Iterator
from functools import lru_cache

import tinycss2
from fontTools.misc.arrayTools import calcBounds
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from lxml import etree

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6}
_PIXELS |= {"pt": 96 / 72, "pc": 16, "em": 16, "rem": 16, "ex": 8, "ch": 8}
_GROUPS = ("svg", "g", "a", "switch")
_PROPERTIES = ("display", "stroke", "stroke-width", "font-size", "text-anchor")
_Box = tuple[float, float, float, float]


def set_view_box(root: etree._Element) -> None:
    """From the drawing's width and height or, without them, from where its shapes are."""
    sides = [root.get("width", ""), root.get("height", "")]
    given = root.get("viewBox") or root.get("viewbox", "")
    for name in ("width", "height", "viewbox"):
        root.attrib.pop(name, "")
    numbers = _numbers(given)
    if len(numbers) == 4 and min(numbers[2:]) > 0 and not re.search(r"[^-+\deE.,\s]", given):
        root.set("viewBox", given)
        return
    root.attrib.pop("viewBox", "")
    width, height = map(_length, sides)
    box = (0, 0, width, height) if width > 0 and height > 0 else _around_shapes(root, sides)
    if box and all(map(math.isfinite, box)):
        root.set("viewBox", " ".join(f"{number:.7g}" for number in box))


def _around_shapes(root: etree._Element, sides: list[str]) -> _Box | None:
    root = _with_styles_as_attributes(root)
    by_id = {node.get("id", ""): node for node in root.iter() if node.get("id")}
    points = list(_corners(root, Identity, 0, by_id, ()))
    percents = [float(side[:-1]) for side in sides if re.fullmatch(f"{_NUMBER}%", side)]
    # A drawing sized "100%" that stays within 100 units is taken to mean that frame.
    if len(percents) == 2 and all(
        0 <= x <= percents[0] and 0 <= y <= percents[1] for x, y in points
    ):
        return 0, 0, percents[0], percents[1]
    shapes = root.iter("rect", "circle", "ellipse", "line", "image", "text")
    if any(str(value).endswith("%") for shape in shapes for value in shape.attrib.values()):
        if not percents:
            return None  # It adapts to whatever box it is shown in.
        points.append((0, 0))
    left, top, right, bottom = calcBounds(points)
    return (left, top, right - left, bottom - top) if right > left and bottom > top else None


def _corners(
    node: etree._Element,
    placed: Transform,
    stroke: float,
    by_id: dict[str, etree._Element],
    copying: tuple[str, ...],
) -> Iterator[tuple[float, float]]:
    """The corners of a box around each shape that `node` draws.

    `copying` has the ids that <use> elements have led to, so that none is followed in a circle.
    """
    if node.get("display") == "none":
        return
    placed = placed.transform(_transform(node.get("transform", "")))
    stroke = _length(node.get("stroke-width", "")) or stroke
    if node.get("stroke", "") not in ("", "none"):
        stroke = stroke or 1
    if node.tag in ("use", "svg"):
        placed = placed.translate(_length(node.get("x", "")), _length(node.get("y", "")))
    link = node.get("href", "")[1:]
    original = by_id.get(link) if node.tag == "use" and link not in copying else None
    has_viewport = (node if original is None else original).get("viewBox") and node.get("width")
    if original is not None and not has_viewport:
        for part in original if original.tag == "symbol" else [original]:
            yield from _corners(part, placed, stroke, by_id, (*copying, link))
    elif node.tag in _GROUPS and not has_viewport:
        for child in node:
            yield from _corners(child, placed, stroke, by_id, copying)
    elif box := _box(node):
        for x in (box[0] - stroke / 2, box[2] + stroke / 2):
            for y in (box[1] - stroke / 2, box[3] + stroke / 2):
                yield placed.transformPoint((x, y))


def _box(shape: etree._Element) -> _Box | None:
    """Left, top, right and bottom."""

    def lengths(*names: str) -> list[float]:
        return [_length(shape.get(name, "")) for name in names]

    x, y, width, height = lengths("x", "y", "width", "height")
    cx, cy, r, rx, ry = lengths("cx", "cy", "r", "rx", "ry")
    match shape.tag:
        case "rect" | "image" if width and height:
            return x, y, x + width, y + height
        case "use" | "svg" if width and height:
            return 0, 0, width, height
        case "circle" | "ellipse" if r or rx:
            return cx - (r or rx), cy - (r or ry or rx), cx + (r or rx), cy + (r or ry or rx)
        case "line":
            x1, y1, x2, y2 = lengths("x1", "y1", "x2", "y2")
            return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
        case "text":
            # An estimate, since only a browser knows the font.
            size = _length(shape.get("font-size", "")) or 16
            width = 0.7 * size * len("".join(map(str, shape.itertext())).strip())
            x -= width * {"middle": 0.5, "end": 1}.get(shape.get("text-anchor", ""), 0)
            return x, y - size, x + width, y + 0.3 * size
        case "path" | "polygon" | "polyline":
            return _path_box(shape.get("d") or f"M{shape.get('points', '')}")
    return None


@lru_cache(maxsize=256)
def _path_box(outline: str) -> _Box | None:
    """Cached, since a long path may be copied many times."""
    pen = BoundsPen(None)
    # A browser too draws a path as far as its first mistake.
    with contextlib.suppress(Exception):
        parse_path(outline, pen)
    return pen.bounds or None


def _transform(text: str) -> Transform:
    """A transform attribute. fontTools reads only matrix(), and it is not in CSS's syntax."""
    result = Identity
    for name, arguments in re.findall(r"([a-zA-Z]{1,9})\s{0,9}\(([^()]*)\)", text):
        match name, _numbers(arguments):
            case "matrix", [*numbers] if len(numbers) == 6:
                result = result.transform(numbers)
            case "translate", [x, *y]:
                result = result.translate(x, *y[:1])
            case "scale", [x, *y]:
                result = result.scale(x, *y[:1])
            case "rotate", [angle]:
                result = result.rotate(math.radians(angle))
            case "rotate", [angle, x, y]:
                result = result.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                result = result.skew(math.radians(angle), 0)
            case "skewY", [angle]:
                result = result.skew(0, math.radians(angle))
    return result


def _with_styles_as_attributes(root: etree._Element) -> etree._Element:
    """A copy, in which each style is parsed once however often its shape is drawn."""
    root = copy.deepcopy(root)
    for node in root.iter():
        tokens = tinycss2.parse_component_value_list(node.get("style", ""), skip_comments=True)
        for part in tinycss2.parse_blocks_contents(tokens):
            if part.type == "declaration" and part.lower_name in _PROPERTIES:
                node.set(part.lower_name, tinycss2.serialize(part.value).strip())
    return root


def _numbers(text: str) -> list[float]:
    return [number for number in map(float, re.findall(_NUMBER, text)) if math.isfinite(number)]


def _length(text: str) -> float:
    """In pixels; 0 for a percentage or anything else that has no size of its own."""
    found = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", text.strip().lower())
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
