"""A design -> one face of a counter: its three rows, and the marks that take their room from the middle one."""

from functools import lru_cache

from generator.compose.pieces.counters.bottom import bottom_rows, has_figures
from generator.compose.pieces.counters.canvas import EMPTY, LETTER_SIZE, SAFE, SIZE, SMALL_LINE, SMALL_SIZE, Canvas
from generator.compose.pieces.counters.designs import FIGURE_SIZES, Design
from generator.compose.pieces.counters.middle import middle_row
from generator.compose.pieces.counters.top import top_row
from generator.compose.pieces.piece import Face
from generator.graphics.colors import WHITE, blend, readable_on
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, circle, rectangle
from generator.graphics.style import Style

_FRAME = 0.9
_RING = 1.75
_DIE = 3.2


class FacePainter:
    """Draws a design once, and then gives it with any letter. `spots` has the box of each slot and mark, at 16 mm."""

    def __init__(self, style: Style, design: Design) -> None:
        self._canvas = canvas = Canvas(style, design)
        self._top_row = top_row(canvas)
        foot, bottom = bottom_rows(canvas)
        is_ringed = design.count is not None and has_figures(canvas) and "right" not in canvas.filled
        caption, top = _caption(canvas, self._top_row.below, bottom, is_ringed)
        marks, room = _marks(canvas, Box(SAFE.x, top, SAFE.width, bottom - top), is_ringed)
        middle = middle_row(canvas, room)
        self._body = (*canvas.stripes, *middle, *self._top_row.shapes, *caption, *foot, *marks)
        self.spots = canvas.spots
        if width := canvas.letter_width:
            self.spots["letter"] = Box(SAFE.right - width, self._top_row.letter_baseline - 1.5, width, 1.5)

    def face(self, letter: str = "") -> Face:
        canvas, row, shapes = self._canvas, self._top_row, self._body
        palette, setter, size = canvas.style.palette, canvas.style.setter, canvas.style.counter_size
        if letter:
            shapes += tuple(setter.label(letter, SAFE.right, row.letter_baseline, LETTER_SIZE, row.letter_ink, "r"))
        if (scale := canvas.scale) != 1:
            offset = (size - SIZE * scale) / 2
            shapes = (Group(shapes, (scale, 0, 0, scale, offset, offset)),)
        bleed, ground = _ground(
            size, canvas.ground, canvas.ink, palette.ink, palette.hairline, palette.saver, canvas.design.framed
        )
        return Face(Drawing(size, size, (*ground, *shapes)), bleed)


@lru_cache(maxsize=256)
def _ground(
    size: float, color: str, ink: str, frame: str, hairline: str, saver: bool, framed: bool
) -> tuple[str, tuple[Path, ...]]:
    """The color of a counter's bleed, and what lies under all else."""
    box = Box(0, 0, size, size)
    if framed and not saver:
        return frame, (Path(rectangle(box), frame), Path(rectangle(box.inset(_FRAME), 0.7), color))
    # A faint edge keeps like counters from reading as one block, and guides the scissors.
    edge = hairline if saver else blend(color, ink, 0.3)
    shapes = [Path(rectangle(box), color), Path(rectangle(box.inset(0.03)), None, edge, 0.06, join="miter")]
    if framed:
        shapes.append(Path(rectangle(box.inset(0.75), 0.5), None, frame, 0.4))
    return color, tuple(shapes)


def _caption(canvas: Canvas, top: float, bottom: float, is_ringed: bool) -> tuple[list[Shape], float]:
    """Its shapes, and where the room under it begins."""
    setter, caption = canvas.style.setter, canvas.design.caption
    if not caption:
        return [], top
    if is_ringed and bottom - top - SMALL_LINE < 2 * _RING - 0.5:
        message = "the counter has no room for this caption, with a two-line name, its corners and its squads"
        setter.faults.overflow(setter.faults.blame(caption), message, "give it a 'short' name that takes one line")
        return [], top
    words = setter.fit(caption, "label", SAFE.width, (SMALL_SIZE, SMALL_SIZE), where="the counter")
    x, align = (SAFE.x, "l") if canvas.letter_width else (SIZE / 2, "c")
    return words.draw(x, top - 0.1, align, canvas.ink), top + (words.height + 0.3)


def _marks(canvas: Canvas, room: Box, is_ringed: bool) -> tuple[list[Shape], Box]:
    """The banner, pips, die and count; and the room that they leave for the middle row."""
    design, setter, ink = canvas.design, canvas.style.setter, canvas.ink
    shapes: list[Shape] = []
    if design.banner:
        shapes += _banner(canvas.style, design.banner, Box(SAFE.x, room.bottom - 2.3, SAFE.width, 2.3))
        room = room._replace(height=room.height - 2.7)
    if design.pips:
        shapes.append(_pips(canvas, room))
    if (left := canvas.filled.get("left", EMPTY)).outline == "die":
        shapes += _die(canvas, left.text, room)
        room = room._replace(x=room.x + _DIE + 0.3, width=room.width - _DIE - 0.3)
    if is_ringed:
        # Ringed, so that the number of squads is not taken for one of the figures.
        x, y = room.right - _RING, room.y + _RING
        shapes.append(Path(circle(x, y, _RING - 0.1), None, ink, 0.2))
        shapes += setter.label(design.count, x, y + 0.97, FIGURE_SIZES[-1], ink, "c")
        canvas.spots["count"] = Box(x, y, 0, 0).inset(-_RING)
        room = room._replace(width=room.width - 2 * _RING)
    elif design.count is not None and "right" not in canvas.filled:
        size = min(12, max(FIGURE_SIZES[-1], 12 * 6 / setter.label_width(design.count, 12)))
        shapes += setter.label(design.count, room.right, room.center[1] + 1.5, size, ink, "r")
        room = room._replace(width=room.width - setter.label_width(design.count, size) - 0.4)
    return shapes, room


def _banner(style: Style, text: str, strip: Box) -> list[Shape]:
    palette = style.palette
    if palette.saver:
        fill, stroke, ink = None, palette.accent, palette.accent
    else:
        fill, stroke, ink = palette.accent, None, readable_on(palette.accent, WHITE, palette.ink)
    words = style.setter.label(text, SIZE / 2, strip.bottom - 0.5, 5.25, ink, "c", within=SAFE.width - 1)
    return [Path(rectangle(strip, 0.3), fill, stroke), *words]


def _pips(canvas: Canvas, room: Box) -> Path:
    """Two to a row, in the top left corner."""
    canvas.spots["pips"] = Box(room.x, room.y, 1.9, 0.8)
    places = (divmod(index, 2) for index in range(canvas.design.pips))
    dots = (circle(room.x + 0.4 + column * 1.05, room.y + 0.4 + row * 1.05, 0.38) for row, column in places)
    return Path("".join(dots), canvas.ink)


def _die(canvas: Canvas, text: str, room: Box) -> list[Shape]:
    """On the face of a die, which gets lower where the counter is crowded."""
    setter = canvas.style.setter
    if room.height < SMALL_LINE:
        hint = "give it a 'short' name that takes one line, or no caption"
        setter.faults.overflow(canvas.design.place, "the counter has no room for its die modifier", hint)
    die = room._replace(width=_DIE).centered(_DIE, min(_DIE, max(room.height, SMALL_LINE + 0.3)))
    canvas.spots["die"] = die
    x, y = die.center
    words = setter.label(text, x, y + 0.8, 6.5, canvas.ink, "c", within=_DIE - 0.5)
    return [Path(rectangle(die, 0.6), None, canvas.ink, 0.2), *words]
