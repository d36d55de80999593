"""A pack's own pictures, made upright, small and safe."""

import hashlib
import io
import warnings
from pathlib import Path

from cardpress.packs import Pack, limits
from cardpress.problems import Refusal, Report, quoted

# About 300 dots an inch on the largest square.
_SIDE = 640


def prepare_pictures(pack: Pack) -> tuple[dict[Path, str], dict[str, bytes]]:
    """Each picture's address on the site, and the bytes at each address."""
    addresses: dict[Path, str] = {}
    files: dict[str, bytes] = {}
    report = Report()
    for item in pack.items:
        if item.image is None or item.image in addresses:
            continue
        with report.collecting():
            try:
                data, suffix = _prepare(item.image)
            except ValueError as error:
                message = f"the picture {quoted(item.image.name)} {error}"
                raise Refusal(pack.problem(item, message, "missing-picture")) from None
            address = f"assets/pictures/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
            addresses[item.image], files[address] = address, data
    report.stop_on_errors()
    return addresses, files


def _prepare(path: Path) -> tuple[bytes, str]:
    if path.suffix.lower() == ".svg":
        from cardpress.printing.svg import clean_svg

        return clean_svg(path.read_bytes(), path).encode(), "svg"

    from PIL import Image, ImageOps

    too_big = f"is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as source,
        ):
            if source.width * source.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            source.draft(None, (2 * _SIDE, 2 * _SIDE))
            picture = ImageOps.exif_transpose(source)
            if picture.mode.startswith("I"):
                picture = picture.point(lambda value: value / 256)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(too_big) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole PNG or JPEG file. Export it again.") from None
    picture.thumbnail((_SIDE, _SIDE))
    # A photo's metadata can say where it was taken.
    picture.info.clear()
    out = io.BytesIO()
    if picture.getchannel("A").getextrema() != (255, 255) or picture.getcolors(256):
        picture.save(out, "PNG")
        return out.getvalue(), "png"
    picture.convert("RGB").save(out, "JPEG", quality=82)
    return out.getvalue(), "jpg"
