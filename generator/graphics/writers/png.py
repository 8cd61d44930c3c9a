"""A drawing -> a PNG, by way of the PDF writer and PDFium, so that it looks as it prints."""

import gc
import heapq
import io
import math
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

import pypdfium2
from PIL import Image as pil
from PIL.PngImagePlugin import PngInfo, putchunk

from generator.graphics.drawing import POINT, Drawing, Group, Image, walk
from generator.graphics.writers.pdf import About, pdf_bytes

# Graphics cards, and so virtual tabletops, often refuse anything larger.
LONGEST_SIDE = 6000
_BAND_PIXELS = 1_000_000
# A larger picture is rendered twice, to find its colors and to use them, and is never held whole.
_KEPT_PIXELS = 12_000_000
_SAMPLE_PIXELS = 250_000
# One place in the palette is left for `padded`.
_PALETTE, _EXACT_COLORS = 255, 96
# A photograph keeps all its colors up to this size.
_TRUE_COLOR_PIXELS = 20_000_000
# zlib's usual 6 takes over twice as long, to save an eighth of the size.
_EFFORT = 3


def pixel_size(drawing: Drawing, pixels_per_mm: float) -> tuple[int, int]:
    scale = min(pixels_per_mm, LONGEST_SIDE / max(drawing.width, drawing.height))
    return max(1, round(drawing.width * scale)), max(1, round(drawing.height * scale))


def png_files(drawings: Sequence[Drawing], pixels_per_mm: float, text: Mapping[str, str]) -> list[bytes]:
    """One file for each drawing, with `text` as its metadata. Equal drawings are rendered once."""
    unique = {drawing.digest: drawing for drawing in drawings}
    if not unique:
        return []
    info = _info(text)
    sizes = [pixel_size(drawing, pixels_per_mm) for drawing in unique.values()]
    pages = [_one_point_to_a_pixel(drawing, size) for drawing, size in zip(unique.values(), sizes, strict=True)]
    files = {}
    pdf = pdf_bytes(pages, About(""))
    if any(width * height > _KEPT_PIXELS for width, height in sizes):
        # A spent canvas is a cycle, and holds every page's operators until it is collected.
        gc.collect()
    with pypdfium2.PdfDocument(pdf) as document:
        for (digest, drawing), size, page in zip(unique.items(), sizes, document, strict=True):
            has_photo = any(isinstance(shape, Image) for shape in walk(drawing.shapes))
            dots_per_inch = size[0] / drawing.width * 25.4
            if has_photo and size[0] * size[1] <= _TRUE_COLOR_PIXELS:
                files[digest] = _saved(_joined("RGB", size, _bands(page, size)), info, dots_per_inch)
            else:
                files[digest] = _palette_png(size, *_in_a_palette(page, size), info, dots_per_inch)
            page.close()
    return [files[drawing.digest] for drawing in drawings]


def padded(png: bytes, size: tuple[int, int], left: int, color: str) -> bytes:
    """One of `png_files`, at the top of a larger picture of one color."""
    picture: Any = pil.open(io.BytesIO(png))
    whole = pil.new(picture.mode, size, color if picture.mode == "RGB" else _PALETTE)
    if picture.mode == "P":
        whole.putpalette(bytes(picture.getpalette()).ljust(3 * _PALETTE, b"\0") + bytes.fromhex(color[1:]))
    whole.paste(picture, (left, 0))
    return _saved(whole, _info(picture.text), picture.info["dpi"][0])


def in_rgb(png: bytes) -> bytes:
    """One of `png_files`, without its palette."""
    picture: Any = pil.open(io.BytesIO(png))
    return png if picture.mode == "RGB" else _saved(picture.convert("RGB"), _info(picture.text), picture.info["dpi"][0])


def _info(text: Mapping[str, str]) -> PngInfo:
    info = PngInfo()
    for keyword, words in text.items():
        if words:
            info.add_text(keyword, words)
    return info


def _saved(image: pil.Image, info: PngInfo, dpi: float) -> bytes:
    image.save(buffer := io.BytesIO(), "PNG", pnginfo=info, dpi=(dpi, dpi), compress_level=_EFFORT)
    return buffer.getvalue()


def _one_point_to_a_pixel(drawing: Drawing, size: tuple[int, int]) -> Drawing:
    width, height = (pixels * POINT for pixels in size)
    stretched = Group(drawing.shapes, (width / drawing.width, 0, 0, height / drawing.height, 0, 0))
    return Drawing(width, height, (stretched,))


def _bands(page: pypdfium2.PdfPage, size: tuple[int, int]) -> Iterator[pil.Image]:
    """From the top down."""
    width, height = size
    rows = _BAND_PIXELS // width
    # PDFium rounds a page's size up, which can add a row or column of white.
    right, below = math.ceil(page.get_width()) - width, math.ceil(page.get_height()) - height
    for top in range(0, height, rows):
        bottom = max(0, height - top - rows)
        with closing(page.render(crop=(0, below + bottom, right, top), rev_byteorder=True)) as bitmap:
            band = bitmap.to_pil()
        yield band


def _joined(mode: str, size: tuple[int, int], bands: Iterable[pil.Image]) -> pil.Image:
    whole, top = pil.new(mode, size), 0
    for band in bands:
        whole.paste(band, (0, top))
        top += band.height
    return whole


def _in_a_palette(page: pypdfium2.PdfPage, size: tuple[int, int]) -> tuple[bytes, Iterator[pil.Image]]:
    """Flat colors survive a palette, which is a third of the size."""
    pixels = size[0] * size[1]
    kept = list(_bands(page, size)) if pixels <= _KEPT_PIXELS else []
    colors = _palette(_sample(kept or _bands(page, size), size))
    guide = pil.new("P", (1, 1))
    guide.putpalette(b"".join(colors))
    bands = (band.quantize(palette=guide, dither=pil.Dither.NONE) for band in kept or _bands(page, size))
    return b"".join(colors.values()), bands


def _palette_png(size: tuple[int, int], palette: bytes, bands: Iterable[pil.Image], info: PngInfo, dpi: float) -> bytes:
    """Pillow would need the whole picture at once, which for a large map is more memory than can be spared."""
    packer, per_meter = zlib.compressobj(_EFFORT), round(dpi / 0.0254)
    # Each row starts with a zero, which says that it is not filtered.
    packed = [packer.compress(band.crop((-1, 0, band.width, band.height)).tobytes()) for band in bands]
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0))
    putchunk(file, b"PLTE", palette)
    putchunk(file, b"pHYs", struct.pack(">IIB", per_meter, per_meter, 1))
    for kind, data, _ in info.chunks:
        putchunk(file, kind, data)
    putchunk(file, b"IDAT", *packed, packer.flush())
    putchunk(file, b"IEND")
    return file.getvalue()


def _sample(bands: Iterable[pil.Image], size: tuple[int, int]) -> pil.Image:
    """Pixels are picked and never blended, so each is a color of the picture."""
    step = math.ceil(math.sqrt(size[0] * size[1] / _SAMPLE_PIXELS))
    width = math.ceil(size[0] / step)
    picked = [band.resize((width, math.ceil(band.height / step)), pil.Resampling.NEAREST) for band in bands]
    return _joined("RGB", (width, sum(band.height for band in picked)), picked)


def _palette(sample: pil.Image) -> dict[bytes, bytes]:
    """The commonest colors exactly, then a spread of the rest. Pillow's median cut takes many times as long.

    Pillow matches a pixel by the top six bits of each channel, so each color is listed under those.
    """
    counted: Any = sample.getcolors(sample.width * sample.height)
    common = [bytes(color) for _, color in heapq.nlargest(_EXACT_COLORS, counted)]
    spread = bytes(sample.quantize(_PALETTE - _EXACT_COLORS, pil.Quantize.FASTOCTREE).getpalette() or ())
    colors: dict[bytes, bytes] = {}
    for color in (*common, *(spread[start : start + 3] for start in range(0, len(spread), 3))):
        colors.setdefault(bytes(channel & 0xFC for channel in color), color)
    return colors
