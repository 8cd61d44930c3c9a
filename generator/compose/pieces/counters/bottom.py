"""The foot of a counter's face: its row of figures, and the notes under that."""

from functools import partial
from math import fsum

from generator.compose.pieces.counters.canvas import NAME_SIZE, SAFE, SIZE, SMALL_SIZE, WORD_SIZE, Canvas, Part
from generator.compose.pieces.counters.cells import MOST_CONDENSED, Cell, cap_height
from generator.compose.pieces.counters.designs import FIGURE_SIZES, stripe_color
from generator.graphics.drawing import Box, Shape, condensed

_NOTE_ROW = 1.9
_FIGURE_ROW = 3.3
_SLOTS = ("bottom_left", "bottom", "bottom_right")


def has_figures(canvas: Canvas) -> bool:
    return not canvas.filled.keys().isdisjoint(_SLOTS)


def bottom_rows(canvas: Canvas) -> tuple[list[Shape], float]:
    """Their shapes, and where the room above them ends."""
    design, bottom = canvas.design, SAFE.bottom
    shapes: list[Shape] = []
    if any(design.notes):
        shapes += _notes(canvas)
        bottom -= _NOTE_ROW
    cells, stripe = canvas.row(_SLOTS, stripe_color(canvas.style.palette, design.scheme) if design.is_reduced else None)
    if has_figures(canvas):
        height = _FIGURE_ROW + _tallest(cells, design.figure_sizes[0]) - cap_height(FIGURE_SIZES[0])
        key = (*cells, design.figure_sizes, bottom, height)
        shapes += canvas.shared(key, partial(_figures, canvas, cells, bottom, height))
        canvas.add_stripe(stripe, Box(0, bottom - height - 0.05, SIZE, height + 0.05))
        bottom -= height + 0.5
    elif stripe:
        canvas.add_stripe(stripe, Box(0, bottom - 1.6, SIZE, 1.6))
        bottom -= 2.1
    return shapes, bottom


def _notes(canvas: Canvas) -> list[Shape]:
    setter, (left, right) = canvas.style.setter, canvas.design.notes
    width = SAFE.width / 2 - 0.3 if left and right else SAFE.width
    shapes: list[Shape] = []
    for note, x, align in ((left, SAFE.x, "l"), (right, SAFE.right, "r")):
        if note:
            words = setter.fit(note, "label", width, (NAME_SIZE, SMALL_SIZE), where="the counter's corner")
            shapes += words.draw(x, SAFE.bottom - words.height, align, canvas.ink)
    return shapes


def _tallest(cells: list[Cell], size: float) -> float:
    return cap_height(max(cell.size or size for cell in cells if cell.text or cell.emblem))


def _figures(canvas: Canvas, cells: list[Cell], bottom: float, height: float) -> Part:
    """A row that is too long is condensed, since a counter that lacks a figure cannot be played."""
    setter, painter, sizes = canvas.style.setter, canvas.painter, canvas.design.figure_sizes
    cells = [cell if cell.is_figure else cell._replace(size=cell.size or WORD_SIZE) for cell in cells]
    for size in sizes:
        widths = [painter.width(cell, size) if cell.text or cell.emblem else 0 for cell in cells]
        needed = fsum(widths) + (0.6 if size == sizes[-1] else 1.6)
        if needed <= SAFE.width:
            break
    row = SAFE.centered(max(needed, SAFE.width), 0)
    # In the middle unless a long neighbor pushes it aside.
    middle = min(max((SIZE - widths[1]) / 2, row.x + widths[0] + 0.3), row.right - widths[2] - 0.3 - widths[1])
    lefts = (row.x, middle, row.right - widths[2])
    # The built-in face has a fixed baseline. Any other has its figures centered in the row.
    baseline = bottom - (0.72 if sizes == FIGURE_SIZES else (height - _tallest(cells, size)) / 2)

    shapes: list[Shape] = []
    spots: dict[str, Box] = {}
    for name, cell, x, width in zip(_SLOTS, cells, lefts, widths, strict=True):
        if not width:
            continue
        spots[name] = painter.box(cell, size, x, baseline, "l", width)
        if cell.outline == "shield":
            shapes += painter.shield(cell, size, Box(x, bottom - height, width, height), baseline)
        elif cell.outline or cell.emblem:
            shapes += painter.draw(cell, size, spots[name])
        else:
            end, align = (row.right, "r") if name == "bottom_right" else (x, "l")
            shapes += setter.label(cell.text, end, baseline, cell.size or size, painter.ink_of(cell), align)

    share = SAFE.width / row.width
    if share < MOST_CONDENSED:
        figures = " ".join(cell.text for cell in cells)
        message = f"the figures {figures} do not fit the counter at {size:g} pt, and are squeezed"
        setter.faults.overflow(canvas.design.place, message, "use fewer digits, or a narrower label font")
    if share != 1:
        shapes = [condensed(shapes, SIZE / 2, share)]
    return shapes, spots
