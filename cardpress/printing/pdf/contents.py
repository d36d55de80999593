"""What a PDF holds besides its pages: the pack that it carries, and a label for what it is."""

import io
import re
import zlib
from pathlib import Path

import pikepdf
from pikepdf import Name, Pdf

from cardpress.packs.limits import ZIP_BYTES
from cardpress.packs.pack_file import ATTACHMENT
from cardpress.printing.pdf.imposition import pdf_bytes
from cardpress.problems import FileReport

_LABEL = "/CardpressLabel"


def labelled(pdf: bytes, label: str, pack_zip: bytes = b"") -> bytes:
    with Pdf.open(io.BytesIO(pdf)) as document:
        document.docinfo[_LABEL] = label
        if pack_zip:
            document.attachments[ATTACHMENT] = pikepdf.AttachedFileSpec(
                document, pack_zip, filename=ATTACHMENT, mime_type="application/zip"
            )
            # pikepdf asks the viewer to open its list of attachments, which a host has no use for.
            if document.Root.get("/PageMode") == Name.UseAttachments:
                del document.Root.PageMode
        return pdf_bytes(document)


def own_label(path: Path) -> str | None:
    """A PDF's label, which may be empty. None unless the command line made it and it is unedited.

    Every release has named itself with a version, which the browser's PDFs lack. A program that
    saves a PDF again changes the second half of its id, or adds to its end, or adds a date.
    """
    if not path.is_file():
        return None
    try:
        with Pdf.open(path, attempt_recovery=False) as document:
            about, (first_id, latest_id) = document.docinfo, list(document.trailer.ID.as_list())
            is_ours = re.fullmatch(r"cardpress \d\S*", str(about.get("/Producer")))
            is_edited = first_id != latest_id or "/Prev" in document.trailer or "/ModDate" in about
            return str(about.get(_LABEL, "")) if is_ours and not is_edited else None
    except Exception:  # Anybody's file can be wrong in any way.
        return None


def is_from_cardpress(path: Path) -> bool:
    """Whether the command line or a browser made it, even if it has been edited since."""
    try:
        with Pdf.open(path) as document:
            about = document.docinfo
            return _LABEL in about or str(about.get("/Producer")).startswith("cardpress")
    except Exception:
        return False


def carried_zip(file: FileReport) -> bytes:
    """The pack's zip from anybody's PDF."""
    try:
        with Pdf.open(file.path) as document:
            attached = document.attachments.get(ATTACHMENT)
            data = None if attached is None else _limited_bytes(attached.get_file().obj)
    except OSError:
        raise
    except Exception:
        message = "this PDF is damaged or has a password, so its pack cannot be read."
        raise file.refuse(None, f"{message} Give the file as cardpress made it.") from None
    if data is None:
        raise file.refuse(
            None,
            "this PDF carries no pack. Give the host kit's PDF, or the pack file or list that it "
            "came from. For a list in a PDF, copy it into a .txt file, one entry a line.",
        )
    return data


def _limited_bytes(stream: pikepdf.Object) -> bytes:
    """pikepdf would unpack a stream of any size. One that is cut here is then no whole zip."""
    raw = stream.read_raw_bytes()
    if stream.get("/Filter") in (Name.FlateDecode, [Name.FlateDecode]):
        return zlib.decompressobj().decompress(raw, ZIP_BYTES)
    return raw
