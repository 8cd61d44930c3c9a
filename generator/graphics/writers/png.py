"""A drawing -> a PNG, by way of the PDF writer and PDFium, so that it looks as it prints."""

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


def png_files(
    drawings: Sequence[Drawing], pixels_per_mm: float, text: Mapping[str, str], *, in_rgb: bool = False
) -> list[bytes]:
    """One file for each drawing, with `text` as its metadata. Flat colors get a palette, unless it must be `in_rgb`."""
    if not drawings:
        return []
    info = _info(text)
    sizes = [pixel_size(drawing, pixels_per_mm) for drawing in drawings]
    pages = [_one_point_to_a_pixel(drawing, size) for drawing, size in zip(drawings, sizes, strict=True)]
    files = []
    with pypdfium2.PdfDocument(pdf_bytes(pages, About(""))) as document:
        for drawing, size, page in zip(drawings, sizes, document, strict=True):
            has_photo = any(isinstance(shape, Image) for shape in walk(drawing.shapes))
            dots_per_inch = size[0] / drawing.width * 25.4
            if has_photo and size[0] * size[1] <= _TRUE_COLOR_PIXELS:
                files.append(_saved(_joined("RGB", size, _bands(page, size)), info, dots_per_inch))
            else:
                palette, bands = (None, _bands(page, size)) if in_rgb else _in_a_palette(page, size)
                files.append(_flat_png(size, palette, bands, info, dots_per_inch))
            page.close()
    return files


def padded(png: bytes, size: tuple[int, int], left: int, color: str, *, in_rgb: bool = False) -> bytes:
    """One of `png_files`, at the top of a larger picture of one color."""
    picture: Any = pil.open(io.BytesIO(png))
    whole = pil.new(picture.mode, size, color if picture.mode == "RGB" else _PALETTE)
    whole.paste(picture, (left, 0))
    info, dpi = _info(picture.text), picture.info["dpi"][0]
    if picture.mode == "RGB":
        return _saved(whole, info, dpi)
    palette = bytes(picture.getpalette()).ljust(3 * _PALETTE, b"\0") + bytes.fromhex(color[1:])
    whole.putpalette(palette)
    (width, height), rows = size, _BAND_PIXELS // size[0]
    bands = (whole.crop((0, top, width, min(top + rows, height))) for top in range(0, height, rows))
    if in_rgb:
        return _flat_png(size, None, (band.convert("RGB") for band in bands), info, dpi)
    return _flat_png(size, palette, bands, info, dpi)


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


def _flat_png(
    size: tuple[int, int], palette: bytes | None, bands: Iterable[pil.Image], info: PngInfo, dpi: float
) -> bytes:
    """Pillow would need the whole picture at once, which for a large map is more memory than can be spared.

    In RGB it would also filter each row. For flat colors that takes four times as long, and makes the file larger.
    """
    packer, per_meter = zlib.compressobj(_EFFORT), round(dpi / 0.0254)
    packed, row_length = [], size[0] * (1 if palette else 3)
    for band in bands:
        pixels = memoryview(band.tobytes())
        rows = [pixels[start : start + row_length] for start in range(0, len(pixels), row_length)]
        # Each row starts with a zero, which says that it is not filtered.
        packed.append(packer.compress(b"\0".join([b"", *rows])))
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3 if palette else 2, 0, 0, 0))
    if palette:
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
