"""A PNG, JPEG or WebP file -> a drawing of it."""

import contextlib
import io
import warnings
from bisect import bisect_left
from dataclasses import replace
from functools import cache
from itertools import pairwise

import PIL.Image
import PIL.ImageCms
import PIL.ImageMath
import PIL.ImageOps

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error
from generator.base.metadata import picture_hash
from generator.graphics.colors import luminance
from generator.graphics.drawing import Bitmap, Box, Drawing, Image, Original

# Enough for a cover at 500 dpi; more would only swell the PDFs.
_LONGEST_SIDE = 2000
# Enough for a map of 30 by 30 hexes at 220 dpi.
_LONGEST_HUGE_SIDE = 6000
_SAVER_STRENGTH = 0.35
_BRIGHTEST = 65_535


def read_bitmap(source: Source, data: bytes, *, is_huge: bool = False) -> Drawing:
    picture, kind = decoded(Place(source), data, ("PNG", "JPEG", "WEBP"))
    pixels = picture.size
    longest = _LONGEST_HUGE_SIDE if is_huge else _LONGEST_SIDE
    picture.thumbnail((longest, longest))
    is_lossless = kind == "PNG" or (kind == "WEBP" and (picture.mode == "RGBA" or b"VP8L" in data[:100]))
    digest = picture_hash(data)[:16] + ("-huge" if is_huge else "")
    return drawing_of(picture, "PNG" if is_lossless else "JPEG", digest, Original(source, *pixels))


def decoded(place: Place, data: bytes, formats: tuple[str, ...]) -> tuple[PIL.Image.Image, str | None]:
    """Upright and in sRGB, with the format that it had."""
    limit = f"{limits.IMAGE_PIXELS // 10**6} megapixels"
    too_large = PackError(limits.over_limit(place, "this image is too large", limit))
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(io.BytesIO(data), formats=formats)
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise too_large
            # Cameras store a photo on its side, with a note that PDF readers do not follow.
            return _in_srgb(PIL.ImageOps.exif_transpose(opened)), opened.format
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):
        message = "this is not a whole PNG, JPEG, WebP or SVG file"
        raise PackError(
            error("bad-art", place, message, "open it in an editor, and export it as one of those")
        ) from None


def drawing_of(picture: PIL.Image.Image, kind: str, digest: str, original: Original | None = None) -> Drawing:
    bitmap = replace(_encoded(picture, kind, digest), original=original)
    return Drawing(picture.width, picture.height, (Image(Box(0, 0, *picture.size), bitmap),))


def pixels_of(bitmap: Bitmap) -> PIL.Image.Image:
    return PIL.Image.open(io.BytesIO(bitmap.data))


def faded(bitmap: Bitmap) -> Drawing:
    """For saver ink."""
    picture = pixels_of(bitmap).convert("RGBA")
    picture.putalpha(picture.getchannel("A").point(lambda level: round(level * _SAVER_STRENGTH)))
    return drawing_of(picture, "PNG", f"{bitmap.digest}-faded")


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
    """By luminance, as paths are. Pillow's own gray makes red and blue far darker."""
    picture = pixels_of(bitmap)
    red, green, blue = (
        band.point([round(_BRIGHTEST * luminance(color.format(level))) for level in range(256)], "I")
        for band, color in zip(picture.split()[:3], ("#{:02x}0000", "#00{:02x}00", "#0000{:02x}"), strict=True)
    )
    light = PIL.ImageMath.lambda_eval(lambda of: of["r"] + of["g"] + of["b"], r=red, g=green, b=blue)
    gray = light.point(_grays(), "L")
    if picture.has_transparency_data:
        gray.putalpha(picture.getchannel("A"))
    return _encoded(gray, bitmap.format, bitmap.digest)


@cache
def _grays() -> list[int]:
    """The level of gray for each luminance, up to `_BRIGHTEST`."""
    lights = [luminance("#" + f"{level:02x}" * 3) * _BRIGHTEST for level in range(256)]
    halfway = [(darker + lighter) / 2 for darker, lighter in pairwise(lights)]
    return [bisect_left(halfway, light) for light in range(_BRIGHTEST + 1)]


def _encoded(picture: PIL.Image.Image, kind: str, digest: str) -> Bitmap:
    """Encoded afresh, which also drops whatever the camera or editor noted about its owner."""
    buffer = io.BytesIO()
    picture.info.clear()
    picture.save(buffer, kind, quality=92)
    return Bitmap(buffer.getvalue(), kind, digest)
