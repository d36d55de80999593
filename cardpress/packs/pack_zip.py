"""A pack file and its pictures as one zip. site/js/maker/pack-zip.js has the browser's side."""

import io
import zipfile
from collections.abc import Mapping
from itertools import chain
from pathlib import Path, PurePosixPath

from cardpress.packs import limits
from cardpress.packs.dialects import dialects
from cardpress.packs.load import PACK_TYPES
from cardpress.packs.picture_files import PICTURE_TYPES
from cardpress.problems import FileReport, Refusal, quoted

# zipfile unpacks the other methods with no limit on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def write_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, on any day and any system."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, data)
    return out.getvalue()


def unpack_zip(data: bytes, folder: Path, file: FileReport) -> Path:
    """Unpacks the pack file, pictures and lists of anybody's zip, and returns the pack file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            pack, others = _checked_entries(archive, file)
            paths = [_unpack(archive, entry, folder, file) for entry in (pack, *others)]
            return paths[0]
    except Refusal:
        raise
    except Exception:  # zipfile and zlib fail in many ways, and so do names that cannot be files.
        raise file.refuse(None, "the zip cannot be unpacked. Get the file again.") from None


def _checked_entries(
    archive: zipfile.ZipFile, file: FileReport
) -> tuple[zipfile.ZipInfo, list[zipfile.ZipInfo]]:
    def of_types(types: tuple[str, ...]) -> list[zipfile.ZipInfo]:
        # A Mac adds a "._" file of its own beside each one.
        names = ((entry, PurePosixPath(entry.filename.lower())) for entry in archive.infolist())
        return [one for one, name in names if name.suffix in types and name.name[:2] != "._"]

    # A pack may name a list.
    lists = {".txt", ".md", *chain(*dialects()["suffixes"].values())} - {*PACK_TYPES}
    packs, others = of_types(PACK_TYPES), of_types((*PICTURE_TYPES, *lists))
    if len(packs) != 1:
        found = "several pack files" if packs else "no pack file"
        raise file.refuse(None, f"the zip has {found}. Unpack it and give the pack or list inside.")
    if (
        packs[0].file_size > limits.FILE_BYTES
        or len(others) > 2 * limits.ITEMS
        or sum(entry.file_size for entry in others) > limits.ZIP_BYTES
        or any(entry.file_size > limits.PICTURE_BYTES for entry in others)
    ):
        message = "unpacked, the zip is over the limits for a pack. Unpack it and make it smaller."
        raise file.refuse(None, message, "limit")
    return packs[0], others


def _unpack(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, folder: Path, file: FileReport
) -> Path:
    path = folder / entry.filename
    if not path.resolve().is_relative_to(folder.resolve()):
        message = f"{quoted(entry.filename)} leads out of the zip. Ask for the file again."
        raise file.refuse(None, message, "unsafe")
    if entry.compress_type not in _METHODS:
        raise zipfile.BadZipFile
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as stream:
        path.write_bytes(stream.read(entry.file_size))
    return path
