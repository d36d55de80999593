"""Rewrites a theme's SVG as plain paths, which ink saver can restyle and a PDF holds cheaply."""

import copy
import re

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import PathBuilder, parse_path
from lxml import etree

MOST_SHAPES = 10_000
MOST_DEPTH = 256
_MOST_COPIED_CHARACTERS = 20_000_000
_GEOMETRY = ("cx", "cy", "r", "rx", "ry", "x", "y", "width", "height")


def flatten_arcs(root: etree._Element) -> None:
    """PDF has no arcs. Chromium makes 16 or more curves of each circle, where four will do."""
    for shape in root.iter("circle", "ellipse", "rect", "path"):
        rounded = "r" in shape.attrib or "rx" in shape.attrib
        if not rounded and not re.search("[aA]", shape.get("d", "")):
            continue
        builder = PathBuilder()
        pen = SVGPathPen(None, lambda number: f"{round(number, 3):g}")
        geometry = {name: shape.get(name, "") for name in (*_GEOMETRY, "d") if name in shape.attrib}
        try:
            builder.add_path_from_element(etree.Element(shape.tag, geometry))
            parse_path(builder.paths[0] + "z" * rounded, pen)
        except Exception:
            continue  # Percentages, and paths with a mistake in them, stay as they are.
        shape.tag = "path"
        for name in geometry:
            del shape.attrib[name]
        shape.set("d", pen.getCommands())


def expand_copies(root: etree._Element) -> bool:
    """Put the shapes in place of each <use>, which CSS cannot see into. False if too many."""
    untouched = copy.deepcopy(root)
    originals = {node.get("id"): node for node in untouched.iter() if node.get("id")}
    waiting = list(root.iter("use"))
    count = sum(1 for _ in root.iter())
    characters = 0
    while waiting and count <= MOST_SHAPES:
        use = waiting.pop()
        link, x, y, width, height = (
            str(use.attrib.pop(name, "")) for name in ("href", "x", "y", "width", "height")
        )
        use.tag = "g"
        if x or y:
            use.set("transform", f"{use.get('transform', '')} translate({x or 0} {y or 0})")
        if (original := originals.get(link[1:])) is None:
            continue
        shapes = copy.deepcopy(original)
        if shapes.tag == "symbol":
            shapes.tag = "svg"
            shapes.attrib.update({"width": width or "100%", "height": height or "100%"})
        for shape in shapes.iter():
            shape.attrib.pop("id", "")
            count += 1
            characters += sum(map(len, shape.attrib.values()))
        if characters > _MOST_COPIED_CHARACTERS or len(list(use.iterancestors())) > MOST_DEPTH:
            return False
        use.append(shapes)
        waiting += shapes.iter("use")
    return count <= MOST_SHAPES
