"""The XML parts of a zipped spreadsheet or document. Twin: js/lists/formats/office/package.js.

Only the parts that are asked for are unpacked, and count toward the limits.
"""

import codecs
import io
import zipfile
from collections.abc import Iterator
from urllib.parse import unquote, urljoin
from xml.etree.ElementTree import Element, fromstring

from cardpress.packs import limits
from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import refusal
from cardpress.problems import FileReport, Refusal

_PIECE_BYTES = 1_000_000


class Package:
    def __init__(self, data: bytes, file: FileReport) -> None:
        self.file = file
        self.unpacked = self.kept = self.elements = 0
        # Each entry of the zip's directory starts so.
        self._count(0, data.count(b"PK\x01\x02"))
        self.archive = zipfile.ZipFile(io.BytesIO(data))
        self.entries = {
            entry.filename.lower().replace("\\", "/"): entry for entry in self.archive.infolist()
        }

    def part(self, path: str) -> Element:
        """Empty if there is none. Names lose their namespaces, which differ in Strict files."""
        pieces = []
        for piece in map(_without_empty_cells, self._pieces(path)):
            self._count(len(piece), piece.count("<") - piece.count("</"))
            pieces.append(piece)
        xml = "".join(pieces)
        if "<!DOCTYPE" in xml or "\0" in xml:
            raise ValueError("entities can expand without bound")
        root = fromstring(xml or "<none/>")
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
        return root

    def related(self, path: str) -> dict[str, str]:
        """The paths of the parts that a part names, by id and by type. "" is the package itself."""
        folder, slash, name = path.rpartition("/")
        paths = {}
        for link in self.part(f"{folder}{slash}_rels/{name}.rels"):
            target = unquote(urljoin(f"/{path}", link.get("Target", "").replace("\\", "/")))
            kind = link.get("Type", "").rpartition("/")[2]
            paths[link.get("Id", "")] = paths[kind] = target.lstrip("/")
        return paths

    def _pieces(self, path: str) -> Iterator[str]:
        if not (entry := self.entries.get(path.lower())):
            return
        if entry.flag_bits & 1:
            raise refusal(self.file, None, "list-password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods cannot be unpacked a piece at a time")
        # No more than its stated size is ever unpacked.
        self.unpacked += entry.file_size
        if self.unpacked > limits.UNPACKED_BYTES:
            raise too_large_unpacked(limits.UNPACKED_BYTES, self.file)
        with self.archive.open(entry) as stream:
            is_wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            stream.seek(0)
            pieces = iter(lambda: stream.read(_PIECE_BYTES), b"")
            yield from codecs.iterdecode(pieces, "utf-16" if is_wide else "utf-8-sig")

    def _count(self, characters: int, elements: int) -> None:
        self.kept += characters
        self.elements += elements
        if self.kept > limits.WORKBOOK_BYTES:
            raise too_large_unpacked(limits.WORKBOOK_BYTES, self.file)
        if self.elements > (most := limits.WORKBOOK_ELEMENTS):
            raise refusal(self.file, None, "list-too-many-parts", most=most, items=limits.ITEMS)


def too_large_unpacked(limit: int, file: FileReport) -> Refusal:
    return refusal(file, None, "list-unpacked-too-large", megabytes=limit // 10**6)


def _without_empty_cells(xml: str) -> str:
    """A sheet that is formatted down to its last row has millions. `xml` is any piece of a part."""
    if ' r="' not in xml:
        return xml
    first, last = xml.find("<row r="), xml.rfind("<row r=")
    if first < last and not any(end in xml[first:last] for end in ("v>", "t>", "f>")):
        xml = xml[:first] + xml[last:]
    return pattern("empty_rows").sub("", pattern("empty_cells").sub("", xml))


def value_at(element: Element, path: str, name: str = "val") -> str:
    """An attribute of the first element at a path, or ""."""
    return "" if (found := element.find(path)) is None else found.get(name, "")
