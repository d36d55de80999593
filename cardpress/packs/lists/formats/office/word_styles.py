"""What a Word document's styles say of its text. Twin: js/lists/formats/office/word-styles.js."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

from cardpress.packs.dialects import pattern
from cardpress.packs.lists.formats.office.package import value_at

# Styles can be based on each other in a circle.
_LONGEST_CHAIN = 12
_BODY_LEVEL = "9"


class Styles:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self.by_id = {style.get("styleId"): style for style in styles.iterfind("style")}
        kinds = {one.get("abstractNumId"): one for one in numbering.iterfind("abstractNum")}
        self.lists = {
            one.get("numId"): kinds.get(value_at(one, "abstractNumId"))
            for one in numbering.iterfind("num")
        }
        self.counts: Counter[Element] = Counter()

    def chain(self, element: Element, path: str) -> list[Element]:
        """An element, the style that it names at `path`, and the styles which that is based on."""
        chain, id = [element], value_at(element, path)
        while id in self.by_id and len(chain) < _LONGEST_CHAIN:
            chain.append(self.by_id[id])
            id = value_at(chain[-1], "basedOn")
        return chain

    def automatic_heading(self, chain: list[Element]) -> str:
        """The next label of a heading's list, if it has words, as "Week 2" has."""
        level = self._level(chain)
        label = value_at(level, "lvlText")[:40]
        if not re.fullmatch("[^%]{3,}%[1-9][^%]*", label) or value_at(level, "numFmt") != "decimal":
            return ""
        number = int(value_at(level, "start") or 1) + self.counts[level]
        self.counts[level] += 1
        return re.sub("%[1-9]", str(number), label)

    def bullet(self, chain: list[Element]) -> str:
        """What stands for an automatic marker. Letters get their own, for a quiz's choices."""
        if value_at(self._level(chain), "numFmt").endswith("Letter"):
            return "◦ "
        has_marker = setting(chain, "pPr/numPr/numId") not in ("", "0")
        is_styled = any(pattern("list_style").search(style_name(one)) for one in chain)
        return "• " if has_marker or is_styled else ""

    def _level(self, chain: list[Element]) -> Element:
        kind = self.lists.get(setting(chain, "pPr/numPr/numId"))
        depth = setting(chain, "pPr/numPr/ilvl") or "0"
        levels = () if kind is None else kind.findall("lvl")[:9]
        return next((level for level in levels if level.get("ilvl") == depth), Element("none"))


def setting(chain: list[Element], path: str, name: str = "val") -> str:
    """The nearest value of a property, or "". One that is only named is "on"."""
    found = (one for element in chain if (one := element.find(path)) is not None)
    return next((one.get(name, "on") for one in found), "")


def is_on(chain: list[Element], path: str) -> bool:
    return setting(chain, path) in ("on", "1", "true")


def style_name(element: Element) -> str:
    """A style's name, or the id that a paragraph gives for its style."""
    return value_at(element, "name") or value_at(element, "pPr/pStyle")


def is_heading(chain: list[Element]) -> bool:
    for element in chain:
        if level := value_at(element, "pPr/outlineLvl"):
            return level != _BODY_LEVEL
        if pattern("heading_style").search(style_name(element)):
            return True
    return False
