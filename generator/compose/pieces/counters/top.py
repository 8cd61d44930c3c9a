"""The top row of a counter's face: its name, what stands on either side of that, and room for its letter."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from generator.compose.pieces.counters.canvas import NAME_SIZE, SAFE, SIZE, SMALL_LINE, SMALL_SIZE, Canvas
from generator.compose.pieces.counters.cells import Cell, cap_height
from generator.compose.pieces.counters.designs import FIGURE_SIZES
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Path, Shape, rectangle
from generator.graphics.typeset.lines import ALIGN_SHARES, Fitted
from generator.graphics.typeset.typesetter import Typesetter
from generator.graphics.typeset.words import breaks_a_word, wrap

_SLOTS = ("top_left", "top", "top_right")
_LEAST_HEIGHT = 1.5
_GAP_BELOW = 0.9


class TopRow(NamedTuple):
    """The room under it begins at `below`. The letter is left for each counter to add."""

    shapes: list[Shape]
    below: float
    letter_baseline: float
    letter_ink: str


def top_row(canvas: Canvas) -> TopRow:
    design = canvas.design
    # With white grounds, a tab behind the name is what tells the sides apart, or else the symbol's fill.
    wants_tab = canvas.style.palette.saver and not design.banner and not canvas.has_symbol
    cells, stripe = canvas.row(_SLOTS, design.scheme.color if wants_tab else None)
    row = {name: cell for name, cell in zip(_SLOTS, cells, strict=True) if name in canvas.filled}
    has_tab = wants_tab and stripe == design.scheme.color
    ink = canvas.ink
    if has_tab:
        ink = design.scheme.ink
        row = {name: cell._replace(color=cell.color or ink) for name, cell in row.items()}
    elif stripe:
        ink = canvas.painter.ink_of(Cell(stripe=stripe))

    height = max([_LEAST_HEIGHT, *(canvas.painter.height(cell, _size(cell)) for cell in row.values())])
    shapes, left, right = _cells(canvas, row, height)
    below, letter_drop = SAFE.y + height + _GAP_BELOW, 0.0
    if "top" in row and _is_name(row["top"]):
        is_alone = len(row) == 1
        words, letter_drop = _name(canvas, row["top"], left, right, height, is_alone)
        shapes += words
        name_end = canvas.spots["top"].bottom + letter_drop + _GAP_BELOW
        below = name_end if is_alone else max(below, name_end)

    if has_tab:
        tab = Box(SAFE.x - 0.4, SAFE.y - 0.35, SAFE.width + 0.8, below - SAFE.y + 0.05)
        shapes.insert(0, Path(rectangle(tab, 0.4), design.scheme.color))
    else:
        canvas.add_stripe(stripe, Box(0, SAFE.y - 0.5, SIZE, below - SAFE.y + 0.1))
    return TopRow(shapes, below if row or stripe else SAFE.y, SAFE.y + _LEAST_HEIGHT + letter_drop, ink)


def _size(cell: Cell) -> float:
    return FIGURE_SIZES[-1] if cell.is_figure else NAME_SIZE


def _is_name(cell: Cell) -> bool:
    return not (cell.is_figure or cell.outline or cell.emblem)


def _cells(canvas: Canvas, row: Mapping[str, Cell], height: float) -> tuple[list[Shape], float, float]:
    """All but a name, from the ends inward; and the left and right of the room that they leave."""
    left, right = SAFE.x, SAFE.right - (canvas.letter_width + 0.6 if canvas.letter_width else 0)
    shapes: list[Shape] = []
    for name, align in (("top_left", "l"), ("top_right", "r"), ("top", "c")):
        cell = row.get(name)
        if cell is None or (name == "top" and _is_name(cell)):
            continue
        size = _size(cell)
        x = {"l": left, "c": (left + right) / 2, "r": right}[align]
        most = right - left if name == "top" or len(row) == 1 else SAFE.width / len(row) - 0.3
        baseline = SAFE.y + (height + cap_height(cell.size or size)) / 2
        box = canvas.spots[name] = canvas.painter.box(cell, size, x, baseline, align, most)
        shapes += canvas.painter.draw(cell, size, box)
        if align == "l":
            left = box.right + 0.5
        else:
            right = box.x - 0.5
    return shapes, left, right


def _name(
    canvas: Canvas, cell: Cell, left: float, right: float, row_height: float, is_alone: bool
) -> tuple[list[Shape], float]:
    """Its shapes, and how far the letter steps down."""
    setter, key = canvas.style.setter, (cell, right - left, is_alone)
    words, letter_drop = setter.remembered(key, partial(_fit_name, setter, *key))
    first_line = words._replace(lines=words.lines[:1]).height
    # In a taller row, the first line is centered on its neighbors.
    baseline = _LEAST_HEIGHT if row_height == _LEAST_HEIGHT else (row_height + first_line) / 2
    top = SAFE.y + baseline - first_line
    x, align = (left, "l") if canvas.letter_width else ((left + right) / 2, "c")
    canvas.spots["top"] = Box(x - words.width * ALIGN_SHARES[align], top, words.width, words.height)
    return words.draw(x, top, align, canvas.painter.ink_of(cell)), letter_drop


def _fit_name(setter: Typesetter, cell: Cell, width: float, may_drop_letter: bool) -> tuple[Fitted, float]:
    """On one line if it can be. The letter may step down to let one long word have the whole line."""
    name, small = rich(cell.text), SMALL_SIZE
    sizes = (cell.size or NAME_SIZE, small)
    words = setter.words(name, "label")
    if len(lines := wrap(words, sizes[0], width)) == 1:
        return Fitted(lines, sizes[0], 1), 0
    if len(wrap(words, small, width)) == 1:
        return setter.fit(name, "label", width, sizes, leading=1), 0
    if may_drop_letter and breaks_a_word(words, small, width) and len(wrap(words, small, SAFE.width)) == 1:
        return setter.fit(name, "label", SAFE.width, sizes, leading=1), SMALL_LINE + 0.2
    hint = "give it a 'short' name for the counter"
    return setter.fit(name, "label", width, (small, small), lines=2, leading=1, where="the counter", hint=hint), 0
