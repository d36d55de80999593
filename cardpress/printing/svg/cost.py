"""Counts the drawing that an SVG's references add. Ten copies of ten copies soon hang a browser."""

import math
import re
from collections import defaultdict
from typing import NamedTuple
from urllib.parse import unquote

import tinycss2
from lxml import etree

_REFERENCE = re.compile(r"url\(\s*['\"]?#([^'\")]{1,300})", re.IGNORECASE)
# These apply once to a whole group, unless CSS makes each of its shapes inherit them.
_ONCE = ("clipPath", "mask", "filter")
_INHERITED = re.compile(
    r"(mask|mask-image|clip-path|filter|all)\W{1,9}inherit|--[\w-]{1,99}\s*:[^;]{0,99}url\(",
    re.IGNORECASE,
)
_CHARACTERS_PER_SHAPE = 2000
_SHAPES_PER_FILTER_STEP = 20


class _Cost(NamedTuple):
    # The time to draw an element, as a number of plain shapes.
    work: float
    # A pattern is drawn for each of its shapes, and a marker at each of its corners.
    shapes: float
    corners: float


def added_shapes(root: etree._Element) -> float:
    """How many shapes copies, patterns, masks, markers and filters add to those in the file."""
    by_id = {node.get("id"): node for node in reversed(list(root.iter())) if node.get("id")}
    styled = _styled_references(root)
    inherited = _INHERITED.search(etree.tostring(root, encoding="unicode"))
    known: dict[etree._Element, _Cost] = {}

    def find(name: str) -> etree._Element | None:
        return by_id.get(name, by_id.get(unquote(name).strip()))

    def cost(node: etree._Element) -> _Cost:
        if node in known:
            return known[node]
        # A browser drops a reference that leads back to itself.
        known[node] = _Cost(0, 0, 0)
        parts = list(node)
        link = node.get("href", "")
        original = find(link[1:]) if link.startswith("#") else None
        if original is not None and not node.tag.endswith("Gradient"):
            parts.append(original)
        outline = node.get("d", "") + node.get("points", "")
        own = _Cost(_weight(node), 0 if parts else 1, 1 + len(outline) / 6)
        work, shapes, corners = map(math.fsum, zip(own, *map(cost, parts), strict=True))
        names = [n for value in node.attrib.values() for n in _REFERENCE.findall(str(value))]
        classes = (f".{name}" for name in node.get("class", "").split())
        for selector in ("*", node.tag, f"#{node.get('id')}", *classes):
            names += styled.get(selector, ())
        for target in map(find, set(names)):
            if target is None:
                continue
            if target.tag in _ONCE:
                work += cost(target).work * (shapes if inherited else 1)
            elif target.tag in ("pattern", "marker"):
                work += cost(target).work * (shapes if target.tag == "pattern" else corners)
        known[node] = _Cost(min(work, 1e12), min(shapes, 1e12), min(corners, 1e12))
        return known[node]

    return cost(root).work - sum(map(_weight, root.iter()))


def _weight(node: etree._Element) -> float:
    if node.tag.startswith("fe"):
        return _SHAPES_PER_FILTER_STEP
    text = sum(len(value) for name, value in node.attrib.items() if name != "href")
    return 1 + (text + len(node.text or "")) / _CHARACTERS_PER_SHAPE


def _styled_references(root: etree._Element) -> dict[str, set[str]]:
    """The ids that <style> refers to, by the class, id or tag that a selector ends in, or "*"."""
    found = defaultdict(set)
    for style in root.iter("style"):
        for rule in tinycss2.parse_stylesheet(style.text or "", True, True):
            if rule.type == "error" or not rule.content:
                continue
            selectors, body = tinycss2.serialize(rule.prelude), tinycss2.serialize(rule.content)
            plain = (
                rule.type != "at-rule" and "{" not in body and not re.search(r"[(\[]", selectors)
            )
            for selector in selectors.split(",") if (names := _REFERENCE.findall(body)) else ():
                last = re.search(r"(?:^|[\s>+~]|(?=[.#]))([.#]?[\w-]{1,300})$", selector.strip())
                found[last[1] if last and plain else "*"].update(names)
    return found
