"""Contributed SVG, reduced to drawing: no scripts, links, or other files."""

import re
from pathlib import Path

from lxml import etree

from cardpress.printing.svg_paths import MOST_SHAPES, expand_copies, flatten_arcs
from cardpress.problems import Problem, Refusal

_SVG = "http://www.w3.org/2000/svg"
_DRAWING = {
    *("svg", "g", "defs", "symbol", "use", "path", "rect", "circle", "ellipse", "line"),
    *("polyline", "polygon", "clipPath", "mask", "pattern", "linearGradient", "radialGradient"),
    *("stop", "marker"),
}
# A picture is shown as an image, a document of its own, so these cannot reach the page.
_PICTURE_ONLY = {"text", "tspan", "textPath", "style", "image", "filter", "switch"}
_UNSEEN = {"title", "desc", "metadata"}
_OUTSIDE = re.compile(r"url\((?!\s*['\"]?#)|@import|image-set|src\(|javascript:|\\", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(png|jpeg);base64,")


def clean_svg(data: bytes, path: Path, inline_as: str = "") -> str:
    """The drawing as markup, or a Refusal for everything in it that is not drawing.

    With `inline_as` it is fit to stand inside HTML, with that prefix on its ids.
    """
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        source = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise Refusal(
            Problem("this is not a valid SVG file. Export it again.", path, error.lineno or 1)
        ) from None
    problems: list[Problem] = []

    def forbid(element: etree._Element, what: str) -> None:
        message = f"{what} is not allowed in SVG here. Remove it, or export plain shapes."
        problems.append(Problem(message, path, element.sourceline, "unsafe"))  # type: ignore[arg-type]

    def copy(element: etree._Element, into: etree._Element) -> None:
        for key, raw in element.attrib.items():
            attribute, value = etree.QName(key), str(raw)
            name = attribute.localname
            if name == "href" and not (value.startswith("#") or _EMBEDDED.match(value)):
                forbid(element, "a link to another file")
            elif name.lower().startswith("on"):
                forbid(element, f'the script in "{name}"')
            elif attribute.namespace and name != "href":
                continue
            elif _OUTSIDE.search(value) or (name != "href" and name.lower() in ("href", "src")):
                forbid(element, f'the link in "{name}"')
            elif inline_as and name == "id":
                into.set(name, inline_as + value)
            elif inline_as:
                into.set(
                    name,
                    re.sub(
                        r"(url\(\s*['\"]?#)" + "|(^#)" * (name == "href"),
                        rf"\g<0>{inline_as}",
                        value,
                    ),
                )
            else:
                into.set(name, value)
        if not inline_as:
            into.text, into.tail = element.text, element.tail
        for child in element:
            if not isinstance(child.tag, str):
                continue
            tag = etree.QName(child)
            if tag.localname in _UNSEEN or tag.namespace not in (_SVG, None):
                continue
            in_picture = tag.localname in _PICTURE_ONLY or tag.localname.startswith("fe")
            if tag.localname not in _DRAWING and (inline_as or not in_picture):
                forbid(child, f"<{tag.localname}>")
            elif tag.localname == "style" and _OUTSIDE.search(child.text or ""):
                forbid(child, "a link in <style>")
            else:
                copy(child, etree.SubElement(into, tag.localname))

    if etree.QName(source).localname != "svg":
        raise Refusal(Problem("this is not an SVG drawing. Export it again.", path, 1))
    root = etree.Element("svg")
    copy(source, root)
    if problems:
        raise Refusal(*problems)
    if inline_as:
        flatten_arcs(root)
        if not expand_copies(root):
            message = f"this drawing is over the limit of {MOST_SHAPES:,} shapes. Simplify it."
            raise Refusal(Problem(message, path, 1, "limit"))
    size = [re.match("[0-9.]+", root.attrib.pop(side, "")) for side in ("width", "height")]  # type: ignore[arg-type]
    if "viewBox" not in root.attrib and size[0] and size[1]:
        root.set("viewBox", f"0 0 {size[0][0]} {size[1][0]}")
    root.set(*(("aria-hidden", "true") if inline_as else ("xmlns", _SVG)))
    return etree.tostring(root, encoding="unicode")
