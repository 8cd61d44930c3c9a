"""Reading printed pages back, in millimeters from the top left corner."""

import io
from functools import cache, lru_cache

import pdfplumber
import pypdfium2
from PIL import ImageChops, ImageFilter, ImageStat

from tests.support import POINTS_PER_MM


def picture(pdf, page, per_mm=6, box=None):
    """A page, or a box on it, as an image."""
    image = _rendered(pdf if isinstance(pdf, bytes) else pdf.read_bytes(), page, per_mm)
    return image.copy() if box is None else crop(image, box, per_mm)


@lru_cache(maxsize=1)
def _rendered(data, page, per_mm):
    with pypdfium2.PdfDocument(data) as document:
        return document[page - 1].render(scale=per_mm / POINTS_PER_MM).to_pil().convert("RGB")


def crop(image, box, per_mm=6):
    x, y, width, height = (length * per_mm for length in box)
    return image.resize((round(width), round(height)), box=(x, y, x + width, y + height))


def difference(first, second):
    """The share of pixels that clearly differ, once a blur has forgiven antialiasing."""
    first, second = (image.convert("L").filter(ImageFilter.GaussianBlur(1.2)) for image in (first, second))
    changed = ImageChops.difference(first, second.resize(first.size)).point(lambda level: 255 * (level > 40))
    return ImageStat.Stat(changed).mean[0] / 255


def ink(pdf):
    """Cyan, magenta and yellow laid down, in fully covered square millimeters."""
    images = (picture(pdf, page, 3) for page in range(1, len(page_sizes(pdf)) + 1))
    return sum((1 - sum(ImageStat.Stat(image).mean) / 765) * image.width * image.height / 9 for image in images)


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side / POINTS_PER_MM, 1) for side in page.get_size()) for page in document]


@cache
def _parsed(data):
    return pdfplumber.open(io.BytesIO(data))


def objects(pdf, page, kind, box=None):
    """pdfplumber's chars, rects, lines or curves whose middle is in `box`, with `mm` as x, y, width, height."""
    found = []
    for thing in _parsed(pdf.read_bytes()).pages[page - 1].objects.get(kind, []):
        x, y, width, height = (thing[key] / POINTS_PER_MM for key in ("x0", "top", "width", "height"))
        if box is None or (0 < x + width / 2 - box[0] < box[2] and 0 < y + height / 2 - box[1] < box[3]):
            found.append(thing | {"mm": (x, y, width, height)})
    return found


def words(pdf, page, box=None):
    """The words in a box, in the order they were drawn."""
    with_spaces, last = "", None
    for char in objects(pdf, page, "char", box):
        apart = last and (abs(char["mm"][1] - last[1]) > 0.5 or abs(char["mm"][0] - last[0] - last[2]) > 0.2)
        with_spaces += " " * bool(apart and char["matrix"][0] > 0) + char["text"]
        last = char["mm"]
    return with_spaces.split()


def printed(kit, entry):
    """The words on one face in a manifest."""
    return words(kit / entry["file"], entry["page"], entry["box_mm"])


def pieces(manifest, **wanted):
    return [piece for piece in manifest["pieces"] if wanted.items() <= piece.items()]
