"""A drawing -> a PNG, by way of the PDF writer and PDFium, so that it looks as it prints."""

import io
from collections.abc import Mapping, Sequence

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from generator.graphics.drawing import POINT, Drawing, Group, Image, walk
from generator.graphics.writers.pdf import About, pdf_bytes

# Graphics cards, and so virtual tabletops, often refuse anything larger.
LONGEST_SIDE = 8192


def pixel_size(drawing: Drawing, pixels_per_mm: float) -> tuple[int, int]:
    scale = min(pixels_per_mm, LONGEST_SIDE / max(drawing.width, drawing.height))
    return max(1, round(drawing.width * scale)), max(1, round(drawing.height * scale))


def png_files(drawings: Sequence[Drawing], pixels_per_mm: float, text: Mapping[str, str]) -> list[bytes]:
    """One file for each drawing, with `text` as its metadata. Equal drawings are rendered once."""
    unique = {drawing.digest: drawing for drawing in drawings}
    if not unique:
        return []
    info = PngInfo()
    for keyword, words in text.items():
        if words:
            info.add_text(keyword, words)
    sizes = [pixel_size(drawing, pixels_per_mm) for drawing in unique.values()]
    pages = [_one_point_to_a_pixel(drawing, size) for drawing, size in zip(unique.values(), sizes, strict=True)]
    files = {}
    with pypdfium2.PdfDocument(pdf_bytes(pages, About(""))) as document:
        for (digest, drawing), size, page in zip(unique.items(), sizes, document, strict=True):
            # PDFium rounds a page's size up, which can add a row of white.
            image = page.render().to_pil().crop((0, 0, *size))
            page.close()
            if not any(isinstance(shape, Image) for shape in walk(drawing.shapes)):
                # Flat colors survive a palette, which is a third of the size. A photograph would not.
                image = image.convert("RGB").quantize(256)
            dots_per_inch = size[0] / drawing.width * 25.4
            image.save(buffer := io.BytesIO(), "PNG", pnginfo=info, dpi=(dots_per_inch, dots_per_inch))
            files[digest] = buffer.getvalue()
    return [files[drawing.digest] for drawing in drawings]


def _one_point_to_a_pixel(drawing: Drawing, size: tuple[int, int]) -> Drawing:
    width, height = (pixels * POINT for pixels in size)
    stretched = Group(drawing.shapes, (width / drawing.width, 0, 0, height / drawing.height, 0, 0))
    return Drawing(width, height, (stretched,))
