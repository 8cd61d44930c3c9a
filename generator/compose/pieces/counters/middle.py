"""The middle row of a counter's face: its picture, and what stands on each flank."""

from functools import partial

from generator.base.findings import Located
from generator.compose.pieces.counters.canvas import SAFE, SMALL_SIZE, WORD_SIZE, Canvas, Part
from generator.compose.pieces.counters.cells import MOST_CONDENSED, Cell, CellPainter, cap_height
from generator.compose.pieces.counters.designs import FIGURE_SIZES
from generator.compose.pieces.counters.symbols import SYMBOL_HEIGHT, symbol_extent
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Group, Shape

_CORNER = 1.9
_FLANK = 2.35


def middle_row(canvas: Canvas, room: Box) -> list[Shape]:
    """Both flanks are kept free if either is used, so that the picture is centered and alike on every counter."""
    slots, painter = canvas.design.slots, canvas.painter
    flanks = {name: slots[name] for name in ("left", "right") if name in slots and slots[name].outline != "die"}
    (middle,), stripe = canvas.row(("middle",))
    canvas.add_stripe(stripe, room)
    if "middle" in canvas.filled:
        width = max([_FLANK, *(painter.height(cell, FIGURE_SIZES[-1]) for cell in flanks.values() if cell.outline)])
    else:
        width = room.width / 2 - 0.4
    # Pips stand in the top left corner of this row, and the letter in its top right one if there is no row above.
    corner_taken = {"left": canvas.design.pips > 0, "right": canvas.letter_width > 0 and room.y < SAFE.y + _CORNER}
    inner = room
    if flanks or canvas.has_symbol:
        inner = room.centered(room.width - 2 * (width + 0.3), room.height)
    elif any(corner_taken.values()):
        inner = _under_corner(room)

    shapes: list[Shape] = []
    level = room.center[1]
    if middle.emblem and min(inner.width, inner.height) > 1:
        if canvas.has_symbol:
            inner, level = _symbol_box(inner, has_size=bool(middle.emblem.size))
        shapes += painter.draw(middle, 0, inner)
    elif middle.text:
        shapes += _words(canvas, middle, inner)
    canvas.spots.setdefault("middle", inner)

    for name, cell in flanks.items():
        column = room._replace(x=room.x if name == "left" else room.right - width, width=width)
        canvas.add_stripe(cell.stripe, column.inset(-0.15), upright=True)
        if corner_taken[name]:
            column = _under_corner(column)
        if name in canvas.filled:
            key = (name, cell._replace(stripe=cell.stripe or stripe), column, level)
            shapes += canvas.shared(key, partial(_flank, painter, *key))
    return shapes


def _under_corner(box: Box) -> Box:
    return box._replace(y=box.y + _CORNER, height=box.height - _CORNER)


def _symbol_box(room: Box, *, has_size: bool) -> tuple[Box, float]:
    """Where a symbol stands, and the level of the middle of its frame."""
    width, height = symbol_extent(has_size=has_size)
    scale = min(room.width / width, room.height / height)
    box = room.centered(width * scale, height * scale)
    return box, box.bottom - SYMBOL_HEIGHT * scale / 2


def _words(canvas: Canvas, cell: Cell, room: Box) -> list[Shape]:
    painter, (x, y) = canvas.painter, room.center
    size = cell.size or (16 if cell.is_figure else 9)
    if cell.outline:
        return painter.draw(cell, size, painter.box(cell, size, x, y + cap_height(size) / 2, "c", room.width))
    setter, text = canvas.style.setter, rich(Located(cell.text, canvas.design.place))
    words = setter.fit(text, "label", room.width, (size, SMALL_SIZE), lines=3, height=room.height, where="the counter")
    canvas.spots["middle"] = room.centered(words.width, words.height)
    return words.draw(x, y - words.height / 2, "c", painter.ink_of(cell))


def _flank(painter: CellPainter, name: str, cell: Cell, column: Box, level: float) -> Part:
    """Words that are too wide to stand beside the picture run up or down its side."""
    x = column.center[0]
    size = FIGURE_SIZES[-1] if cell.is_figure else WORD_SIZE
    if not cell.is_figure and painter.width(cell, size) > column.width >= painter.width(cell, 5.5) * MOST_CONDENSED:
        size = 5.5
    if cell.emblem or painter.width(cell, size) * MOST_CONDENSED <= column.width:
        baseline = max(level, column.y + painter.height(cell, size) / 2) + cap_height(cell.size or size) / 2
        box = painter.box(cell, size, x, baseline, "c", column.width)
        return painter.draw(cell, size, box), {name: box}
    if not cell.is_figure and painter.width(cell, size) > column.height:
        size = SMALL_SIZE
    box = painter.box(cell, size, 0, cap_height(cell.size or size) / 2, "c", column.height)
    y = min(max(level, column.y + box.width / 2), column.bottom - box.width / 2)
    turn = -1 if name == "left" else 1
    turned = Group(tuple(painter.draw(cell, size, box)), (0, turn, -turn, 0, x, y))
    return [turned], {name: Box(x - box.height / 2, y - box.width / 2, box.height, box.width)}
