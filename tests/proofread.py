"""Reading a kit as a player does: by where each word stands, whatever order it was drawn in."""

from typing import NamedTuple

from generator import build
from tests.measure import objects, page_sizes, picture, pieces
from tests.support import POINTS_PER_MM, manifest, write

_WORD_SPACE = 0.3
# Words of different sizes that are centered on one row do not quite share a baseline.
_SAME_LINE = 1.0


class Word(NamedTuple):
    """`x` is its middle and `y` its baseline, in millimeters from the top left of the page."""

    text: str
    x: float
    y: float


def small_kit(folder, pack, booklet=None, **options):
    """Builds a pack that is one YAML text and perhaps one chapter, and returns the kit's folder."""
    files = {"pack.yaml": pack}
    if booklet:
        files["booklet/text.md"] = booklet
    return build(write(folder / "pack", files), folder / "kit", **options).folder


def placed_words(pdf, page, box=None):
    """The upright words on a page, or in a box on it."""
    page_height = page_sizes(pdf)[page - 1][1]
    runs, end = [], None
    for char in objects(pdf, page, "char", box):
        if char["matrix"][0] <= 0 or char["text"].isspace():
            end = None
            continue
        left, _, width, _ = char["mm"]
        baseline = page_height - char["matrix"][5] / POINTS_PER_MM
        if end is None or max(abs(left - end[0]), abs(baseline - end[1])) > _WORD_SPACE:
            runs.append({"text": "", "left": left, "baseline": baseline})
        runs[-1]["text"] += char["text"]
        runs[-1]["right"] = left + width
        end = left + width, baseline
    return [Word(run["text"], (run["left"] + run["right"]) / 2, run["baseline"]) for run in runs]


def in_rows(words):
    """Words as lines from the top down, each from left to right."""
    rows = []
    for word in sorted(words, key=lambda word: word.y):
        if not rows or word.y - rows[-1][0].y > _SAME_LINE:
            rows.append([])
        rows[-1].append(word)
    return [sorted(row, key=lambda word: word.x) for row in rows]


def as_lines(words):
    return [" ".join(word.text for word in row) for row in in_rows(words)]


def page_lines(pdf):
    """The lines of each page."""
    return [as_lines(placed_words(pdf, page)) for page in range(1, len(page_sizes(pdf)) + 1)]


def booklet_lines(kit):
    return [line for page in page_lines(kit / "booklet.pdf") for line in page]


def face(kit, id_, side="front"):
    """A piece's entry in the manifest."""
    (entry,) = pieces(manifest(kit), id=id_, face=side)
    return entry


def words_on(kit, entry):
    return placed_words(kit / entry["file"], entry["page"], entry["box_mm"])


def commonest_color(kit, entry, box=None):
    """The color that covers most of a piece, or of a box on its page."""
    image = picture(kit / entry["file"], entry["page"], 4, box or entry["box_mm"])
    _, color = max(image.getcolors(image.width * image.height))
    return "#" + bytes(color).hex()
