"""The file system inside a file of Office 2003, as Microsoft's [MS-CFB] describes it.

The libraries for it never return from a damaged file whose sectors or entries form a circle.
Twin: js/lists/formats/office/container.js.
"""

import struct

# A larger number than this ends a chain of sectors.
_LAST_SECTOR = 0xFFFFFFFA
_ENTRY_BYTES, _SMALL_SECTOR_BYTES, _SMALL_STREAM_BYTES = 128, 64, 4096


def find_stream(data: bytes, names: tuple[str, ...]) -> tuple[str, bytes]:
    """The name and content of the first of these top-level streams that the file has, if any."""
    size = 4096 if data[30] == 12 else 512
    header, body = _numbers(data[:512]), data[size:]
    # Where the table of each sector's successor is. The header has room for only part of this.
    places, more = header[19:], header[17]
    while more < _LAST_SECTOR and len(places) < len(body) // size:
        *found, more = _numbers(body[more * size : (more + 1) * size])
        places += found
    places = places[: len(body) // size // (size // 4) + 1]
    table = _numbers(b"".join(body[at * size : (at + 1) * size] for at in places))
    directory = _chain(body, table, header[12], size)
    entries = _top_entries(directory)
    name = next((name for name in names if name in entries), "")
    if not name:
        return "", b""
    start, length = entries[name]
    if length < _SMALL_STREAM_BYTES:
        small = _chain(body, table, _numbers(directory[116:120])[0], size)
        body, table = small, _numbers(_chain(body, table, header[15], size))
        size = _SMALL_SECTOR_BYTES
    return name, _chain(body, table, start, size)[:length]


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))


def _chain(body: bytes, table: list[int], at: int, size: int) -> bytes:
    sectors: list[bytes] = []
    while at < _LAST_SECTOR:
        if len(sectors) * size > len(body):
            raise ValueError("the sectors form a circle")
        sectors.append(body[at * size : (at + 1) * size])
        at = table[at]
    return b"".join(sectors)


def _top_entries(directory: bytes) -> dict[str, list[int]]:
    """The first sector and the length of each, by its name in small letters."""
    entries: dict[str, list[int]] = {}
    waiting = _numbers(directory[76:80])
    for at in waiting:
        entry = directory[at * _ENTRY_BYTES : (at + 1) * _ENTRY_BYTES]
        name = entry[:64].decode("utf-16-le", "replace").partition("\0")[0].lower()
        if entry and name not in entries:
            entries[name] = _numbers(entry[116:124])
            # Its two neighbors in a search tree.
            waiting += _numbers(entry[68:76])
    return entries
