"""A PNG or JPEG file -> a drawing of it."""

import contextlib
import hashlib
import io
import warnings

import PIL.Image
import PIL.ImageCms
import PIL.ImageOps

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error
from generator.graphics.drawing import Bitmap, Box, Drawing, Image

# Enough for a cover at 500 dpi; more would only swell the PDFs.
_LONGEST_SIDE = 2000


def read_bitmap(source: Source, data: bytes) -> Drawing:
    limit = f"{limits.IMAGE_PIXELS // 10**6} megapixels"
    too_large = PackError(limits.over_limit(Place(source), "this image is too large", limit))
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise too_large
            kind = "PNG" if opened.format == "PNG" else "JPEG"
            # Cameras store a photo on its side, with a note that PDF readers do not follow.
            picture = _in_srgb(PIL.ImageOps.exif_transpose(opened))
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        message = "this is not a whole PNG, JPEG or SVG file"
        raise PackError(error("bad-art", Place(source), message, "export it again")) from None
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    bitmap = _encoded(picture, kind, hashlib.sha256(data).hexdigest()[:16])
    return Drawing(picture.width, picture.height, (Image(Box(0, 0, *picture.size), bitmap),))


def _in_srgb(picture: PIL.Image.Image) -> PIL.Image.Image:
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode.startswith("I"):
        # Pillow would clip 16-bit gray to white, where it should scale it.
        picture = picture.point(lambda level: level / 257)
        if "transparency" in picture.info:
            picture.info["transparency"] //= 257
        picture = picture.convert("L")
    # Phones and print shops save colors that are right only through the file's profile.
    if (profile := picture.info.get("icc_profile")) and picture.mode in ("CMYK", mode):
        srgb = PIL.ImageCms.createProfile("sRGB")
        with contextlib.suppress(PIL.ImageCms.PyCMSError):
            return PIL.ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert(mode)


def grayed(bitmap: Bitmap) -> Bitmap:
    picture = PIL.Image.open(io.BytesIO(bitmap.data))
    gray = picture.convert("LA" if picture.has_transparency_data else "L")
    return _encoded(gray, bitmap.format, bitmap.digest)


def _encoded(picture: PIL.Image.Image, kind: str, digest: str) -> Bitmap:
    """Encoded afresh, which also drops whatever the camera or editor noted about its owner."""
    buffer = io.BytesIO()
    picture.info.clear()
    picture.save(buffer, kind, quality=92)
    return Bitmap(buffer.getvalue(), kind, digest)
