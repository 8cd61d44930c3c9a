"""One face of a counter. It is laid out at 16 mm and scaled, so it reads the same at every size."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import fsum

from generator.base.findings import Located, Place
from generator.compose.pieces.counter_cells import MOST_CONDENSED, Cell, CellPainter, cap_height
from generator.compose.pieces.piece import Face
from generator.compose.pieces.symbols import SYMBOL_HEIGHT, symbol_extent
from generator.graphics.colors import WHITE, blend, readable_on
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import POINT, Box, Drawing, Group, Path, Shape, circle, condensed, rectangle
from generator.graphics.palette import Palette, Scheme
from generator.graphics.style import Style
from generator.graphics.typeset.lines import ALIGN_SHARES, Fitted
from generator.graphics.typeset.words import breaks_a_word, wrap

SIZE = 16
SAFE_INSET = 1.5
SAFE = Box(0, 0, SIZE, SIZE).inset(SAFE_INSET)
NAME_SIZES = (5.75, 5)
FIGURE_SIZES: tuple[float, ...] = (8.75, 8.1)
LARGE_FIGURE_SIZES: tuple[float, ...] = (12.5, 11, 9.5, 8.1)
_LETTER_SIZE = 6
_FIGURE_ROW = 3.3
_NOTE_ROW = 1.9
_FRAME = 0.9
_RING = 1.75
_DIE = 3.2
_CORNER = 1.9
_FLANK = 2.35
_FLANK_NAME_SIZE = 6.25
_LINE = NAME_SIZES[1] * POINT
_NOTHING = Cell()
_BOTTOM_ROW = ("bottom_left", "bottom", "bottom_right")


@dataclass(frozen=True)
class Design:
    """What a face shows, by slot. `count` is squads or worth, and stands on the right if that slot is free.

    `notes` stand under the bottom row, and the `caption` under the top one. `pips` count a unit's steps.
    """

    slots: Mapping[str, Cell]
    scheme: Scheme
    place: Place
    figure_sizes: tuple[float, ...] = FIGURE_SIZES
    count: int | None = None
    notes: tuple[Rich, Rich] = ((), ())
    caption: Rich = ()
    banner: str = ""
    is_reduced: bool = False
    pips: int = 0
    framed: bool = False
    widest_letter: str = ""


def stripe_color(palette: Palette, scheme: Scheme) -> str:
    return blend(scheme.color, WHITE, 0.78 if palette.saver else 0.9)


class FacePainter:
    """Draws a design once, and then gives it with any letter. `spots` has the box of each slot, at 16 mm."""

    def __init__(self, style: Style, design: Design) -> None:
        self._style = style
        self._design = design
        scheme = design.scheme
        if style.palette.saver:
            self._ground, self._ink = WHITE, scheme.deep
        elif design.banner:
            self._ground, self._ink = blend(scheme.color, WHITE, 0.8), scheme.deep
        else:
            self._ground, self._ink = scheme.color, scheme.ink
        self._letter_width = style.setter.label_width(design.widest_letter, _LETTER_SIZE) if design.widest_letter else 0
        self._slots = {name: cell for name, cell in design.slots.items() if cell.text or cell.emblem}
        # With white grounds, the strip behind the name is what tells the sides apart, or else the symbol's fill.
        self._has_tab = style.palette.saver and not design.banner and not self._has_symbol()
        self._name_ink = scheme.ink if self._has_tab else self._ink
        symbol_fill = scheme.color if style.palette.saver else None
        self._cells = CellPainter(style, self._ink, self._ground, symbol_fill, design.place)
        # A small counter keeps the full safe inset, since scissors are no steadier for it.
        self._scale = min(style.counter_size / SIZE, (style.counter_size - 2 * SAFE_INSET) / SAFE.width)
        self._letter_drop = 0.0
        self._stripes: list[Shape] = []
        self.spots: dict[str, Box] = {}
        shapes = self._draw()
        self._body = (*self._stripes, *shapes)

    def face(self, letter: str = "") -> Face:
        palette, setter, size = self._style.palette, self._style.setter, self._style.counter_size
        shapes = self._body
        if letter:
            baseline = SAFE.y + 1.5 + self._letter_drop
            shapes += tuple(setter.label(letter, SAFE.right, baseline, _LETTER_SIZE, self._name_ink, "r"))
        scale = self._scale
        offset = (size - SIZE * scale) / 2
        bleed, ground = _ground(
            size, self._ground, self._ink, palette.ink, palette.hairline, palette.saver, self._design.framed
        )
        body = shapes if scale == 1 else (Group(shapes, (scale, 0, 0, scale, offset, offset)),)
        return Face(Drawing(size, size, (*ground, *body)), bleed)

    def _shared(self, key: Hashable, draw: Callable[[], list[Shape]]) -> list[Shape]:
        """A part that many counters have alike is drawn once. `key` is all that it depends on, besides the colors."""

        def with_spots() -> tuple[list[Shape], dict[str, Box]]:
            others, self.spots = self.spots, {}
            shapes = draw()
            spots, self.spots = self.spots, others
            return shapes, spots

        look = (self._ink, self._ground, self._design.scheme.color, self._style.counter_size)
        shapes, spots = self._style.setter.remembered((key, look), with_spots)
        self.spots |= spots
        return shapes

    def _has_symbol(self) -> bool:
        emblem = self._slots.get("middle", _NOTHING).emblem
        return emblem is not None and not emblem.art

    def _stripe(self, color: str | None, band: Box, *, upright: bool = False) -> None:
        """From cut to cut."""
        if color:
            length = self._style.counter_size / self._scale
            start = (SIZE - length) / 2
            band = band._replace(y=start, height=length) if upright else band._replace(x=start, width=length)
            self._stripes.append(Path(rectangle(band), color))

    def _row(self, names: Sequence[str], color: str | None = None) -> tuple[list[Cell], str | None]:
        """Its cells, and the stripe that any one of them puts behind them all."""
        color = next(filter(None, (self._design.slots.get(name, _NOTHING).stripe for name in names)), color)
        cells = [self._slots.get(name, _NOTHING) for name in names]
        return [cell._replace(stripe=color) for cell in cells] if color else cells, color

    def _name(self, cell: Cell, width: float, may_drop_letter: bool) -> tuple[Fitted, float]:
        """The words, and how far the letter steps down to let one long word have the whole line."""
        setter, name, small = self._style.setter, rich(cell.text), NAME_SIZES[1]
        sizes = (cell.size or NAME_SIZES[0], small)
        words = setter.words(name, "label")
        if len(lines := wrap(words, sizes[0], width)) == 1:
            return Fitted(lines, sizes[0], 1), 0
        if len(wrap(words, small, width)) == 1:
            return setter.fit(name, "label", width, sizes, leading=1), 0
        if may_drop_letter and breaks_a_word(words, small, width) and len(wrap(words, small, SAFE.width)) == 1:
            return setter.fit(name, "label", SAFE.width, sizes, leading=1), _LINE + 0.2
        hint = "give it a 'short' name for the counter"
        return setter.fit(name, "label", width, (small, small), lines=2, leading=1, where="the counter", hint=hint), 0

    def _top_row(self) -> tuple[list[Shape], float]:
        """Its shapes, and where the room under it begins."""
        names, painter, design = ("top_left", "top", "top_right"), self._cells, self._design
        cells, stripe = self._row(names, design.scheme.color if self._has_tab else None)
        row = {name: cell for name, cell in zip(names, cells, strict=True) if name in self._slots}
        is_tab = self._has_tab and stripe == design.scheme.color
        if is_tab:
            row = {name: cell._replace(color=cell.color or self._name_ink) for name, cell in row.items()}
        elif stripe:
            self._name_ink = painter.ink_of(Cell(stripe=stripe))
        sizes = {name: FIGURE_SIZES[-1] if cell.is_figure else NAME_SIZES[0] for name, cell in row.items()}
        height = max([1.5, *(painter.height(cell, sizes[name]) for name, cell in row.items())])
        left, right = SAFE.x, SAFE.right - (self._letter_width + 0.6 if self._letter_width else 0)
        shapes: list[Shape] = []
        for name, align in (("top_left", "l"), ("top_right", "r"), ("top", "c")):
            cell = row.get(name)
            if cell is None or (name == "top" and not (cell.is_figure or cell.outline or cell.emblem)):
                continue
            x = {"l": left, "c": (left + right) / 2, "r": right}[align]
            most = right - left if name == "top" or len(row) == 1 else SAFE.width / len(row) - 0.3
            baseline = SAFE.y + (height + cap_height(cell.size or sizes[name])) / 2
            box = self.spots[name] = painter.box(cell, sizes[name], x, baseline, align, most)
            shapes += painter.draw(cell, sizes[name], box)
            left, right = (box.right + 0.5, right) if align == "l" else (left, box.x - 0.5)
        below = SAFE.y + height + 0.9
        if "top" in row and "top" not in self.spots:
            title = (row["top"], right - left, len(row) == 1)
            words, self._letter_drop = self._style.setter.remembered(title, partial(self._name, *title))
            first_line = words._replace(lines=words.lines[:1]).height
            top = SAFE.y + (1.5 if height == 1.5 else (height + first_line) / 2) - first_line
            x, align = (left, "l") if self._letter_width else ((left + right) / 2, "c")
            shapes += words.draw(x, top, align, painter.ink_of(row["top"]))
            self.spots["top"] = Box(x - words.width * ALIGN_SHARES[align], top, words.width, words.height)
            name_end = top + words.height + self._letter_drop + 0.9
            below = name_end if len(row) == 1 else max(below, name_end)
        if is_tab:
            tab = Box(SAFE.x - 0.4, SAFE.y - 0.35, SAFE.width + 0.8, below - SAFE.y + 0.05)
            shapes.insert(0, Path(rectangle(tab, 0.4), design.scheme.color))
        else:
            self._stripe(stripe, Box(0, SAFE.y - 0.5, SIZE, below - SAFE.y + 0.1))
        return shapes, below if row or stripe else SAFE.y

    def _draw(self) -> list[Shape]:
        palette, setter, design = self._style.palette, self._style.setter, self._design
        shapes, top = self._top_row()
        bottom = SAFE.bottom
        foot: list[Shape] = []
        if any(design.notes):
            foot += self._notes(bottom)
            bottom -= _NOTE_ROW
        has_figures = any(name in self._slots for name in _BOTTOM_ROW)
        cells, stripe = self._row(_BOTTOM_ROW, stripe_color(palette, design.scheme) if design.is_reduced else None)
        if has_figures:
            largest = max(cell.size or design.figure_sizes[0] for cell in cells if cell.text or cell.emblem)
            height = _FIGURE_ROW + cap_height(largest) - cap_height(FIGURE_SIZES[0])
            row = (*cells, design.figure_sizes, bottom, height)
            foot += self._shared(row, lambda: self._bottom_row(cells, bottom, height))
            self._stripe(stripe, Box(0, bottom - height - 0.05, SIZE, height + 0.05))
            bottom -= height + 0.5
        elif stripe:
            self._stripe(stripe, Box(0, bottom - 1.6, SIZE, 1.6))
            bottom -= 2.1
        is_ringed = design.count is not None and has_figures and "right" not in self._slots
        if design.caption and is_ringed and bottom - top - _LINE < 2 * _RING - 0.5:
            message = "the counter has no room for this caption, with a two-line name, its corners and its squads"
            hint = "give it a 'short' name that takes one line"
            setter.faults.overflow(setter.faults.blame(design.caption), message, hint)
        elif design.caption:
            smallest = (NAME_SIZES[1], NAME_SIZES[1])
            caption = setter.fit(design.caption, "label", SAFE.width, smallest, where="the counter")
            x, align = (SAFE.x, "l") if self._letter_width else (SIZE / 2, "c")
            shapes += caption.draw(x, top - 0.1, align, self._ink)
            top += caption.height + 0.3
        shapes += foot
        art = Box(SAFE.x, top, SAFE.width, bottom - top)
        if design.banner:
            strip = Box(SAFE.x, art.bottom - 2.3, SAFE.width, 2.3)
            if palette.saver:
                fill, stroke, ink = None, palette.accent, palette.accent
            else:
                fill, stroke, ink = palette.accent, None, readable_on(palette.accent, WHITE, palette.ink)
            shapes.append(Path(rectangle(strip, 0.3), fill, stroke))
            shapes += setter.label(design.banner, SIZE / 2, strip.bottom - 0.5, 5.25, ink, "c", within=SAFE.width - 1)
            art = art._replace(height=art.height - 2.7)
        if design.pips:
            shapes += self._pips(art)
        if (die := self._slots.get("left", _NOTHING)).outline == "die":
            shapes += self._die(die.text, art)
            art = art._replace(x=art.x + _DIE + 0.3, width=art.width - _DIE - 0.3)
        if is_ringed:
            # Ringed, so that the number of squads is not taken for one of the figures.
            x, y = art.right - _RING, art.y + _RING
            shapes.append(Path(circle(x, y, _RING - 0.1), None, self._ink, 0.2))
            shapes += setter.label(design.count, x, y + 0.97, FIGURE_SIZES[-1], self._ink, "c")
            art = art._replace(width=art.width - 2 * _RING)
        elif design.count is not None and "right" not in self._slots:
            size = min(12, max(FIGURE_SIZES[-1], 12 * 6 / setter.label_width(design.count, 12)))
            shapes += setter.label(design.count, art.right, art.center[1] + 1.5, size, self._ink, "r")
            art = art._replace(width=art.width - setter.label_width(design.count, size) - 0.4)
        return [*self._middle_row(art), *shapes]

    def _pips(self, room: Box) -> list[Shape]:
        self.spots["pips"] = Box(room.x, room.y, 1.9, 0.8)
        places = (
            (room.x + 0.4 + index % 2 * 1.05, room.y + 0.4 + index // 2 * 1.05) for index in range(self._design.pips)
        )
        return [Path("".join(circle(x, y, 0.38) for x, y in places), self._ink)]

    def _middle_row(self, room: Box) -> list[Shape]:
        """Both flanks are kept free if either is used, so that the picture is centered and alike on every counter."""
        slots, painter = self._design.slots, self._cells
        flanks = {name: slots[name] for name in ("left", "right") if name in slots and slots[name].outline != "die"}
        (middle,), stripe = self._row(("middle",))
        self._stripe(stripe, room)
        width = max([_FLANK, *(painter.height(cell, FIGURE_SIZES[-1]) for cell in flanks.values() if cell.outline)])
        if "middle" not in self._slots:
            width = room.width / 2 - 0.4
        inner = room.centered(room.width - 2 * (width + 0.3), room.height) if flanks or self._has_symbol() else room
        # Pips stand in the top left corner of this row, and the letter in its top right one if there is no row above.
        corners = {"left": self._design.pips > 0, "right": self._letter_width > 0 and room.y < SAFE.y + _CORNER}
        if any(corners.values()) and inner is room:
            inner = room._replace(y=room.y + _CORNER, height=room.height - _CORNER)
        shapes: list[Shape] = []
        level = room.center[1]
        if middle.emblem and min(inner.width, inner.height) > 1:
            if self._has_symbol():
                inner, level = _symbol_box(inner, has_size=bool(middle.emblem.size))
            shapes += painter.draw(middle, 0, inner)
        elif middle.text:
            shapes += self._middle_words(middle, inner)
        self.spots.setdefault("middle", inner)
        for name, cell in flanks.items():
            column = room._replace(x=room.x if name == "left" else room.right - width, width=width)
            self._stripe(cell.stripe, column.inset(-0.15), upright=True)
            if corners[name]:
                column = column._replace(y=column.y + _CORNER, height=column.height - _CORNER)
            if name in self._slots:
                flank = (name, cell._replace(stripe=cell.stripe or stripe), column, level)
                shapes += self._shared(flank, partial(self._flank, *flank))
        return shapes

    def _middle_words(self, cell: Cell, room: Box) -> list[Shape]:
        size, (x, y) = cell.size or (16 if cell.is_figure else 9), room.center
        if cell.outline:
            box = self._cells.box(cell, size, x, y + cap_height(size) / 2, "c", room.width)
            return self._cells.draw(cell, size, box)
        text, sizes = rich(Located(cell.text, self._design.place)), (size, NAME_SIZES[1])
        words = self._style.setter.fit(
            text, "label", room.width, sizes, lines=3, height=room.height, where="the counter"
        )
        self.spots["middle"] = room.centered(words.width, words.height)
        return words.draw(x, y - words.height / 2, "c", self._cells.ink_of(cell))

    def _flank(self, name: str, cell: Cell, column: Box, level: float) -> list[Shape]:
        """Words that are too wide to stand beside the picture run up or down its side."""
        painter, x = self._cells, column.center[0]
        size = FIGURE_SIZES[-1] if cell.is_figure else _FLANK_NAME_SIZE
        if not cell.is_figure and painter.width(cell, size) > column.width >= painter.width(cell, 5.5) * MOST_CONDENSED:
            size = 5.5
        if cell.emblem or painter.width(cell, size) * MOST_CONDENSED <= column.width:
            baseline = max(level, column.y + painter.height(cell, size) / 2) + cap_height(cell.size or size) / 2
            self.spots[name] = painter.box(cell, size, x, baseline, "c", column.width)
            return painter.draw(cell, size, self.spots[name])
        if not cell.is_figure and painter.width(cell, size) > column.height:
            size = NAME_SIZES[1]
        box = painter.box(cell, size, 0, cap_height(cell.size or size) / 2, "c", column.height)
        y = min(max(level, column.y + box.width / 2), column.bottom - box.width / 2)
        turn = -1 if name == "left" else 1
        self.spots[name] = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
        return [Group(tuple(painter.draw(cell, size, box)), (0, turn, -turn, 0, x, y))]

    def _die(self, text: str, room: Box) -> list[Shape]:
        """On the face of a die, which gets lower where the counter is crowded."""
        setter, design = self._style.setter, self._design
        if room.height < _LINE:
            message = "the counter has no room for its die modifier"
            setter.faults.overflow(design.place, message, "give it a 'short' name that takes one line, or no caption")
        die = room._replace(width=_DIE).centered(_DIE, min(_DIE, max(room.height, _LINE + 0.3)))
        x, y = die.center
        words = setter.label(text, x, y + 0.8, 6.5, self._ink, "c", within=_DIE - 0.5)
        return [Path(rectangle(die, 0.6), None, self._ink, 0.2), *words]

    def _notes(self, baseline: float) -> list[Shape]:
        left, right = self._design.notes
        width = SAFE.width / 2 - 0.3 if left and right else SAFE.width
        shapes: list[Shape] = []
        for note, x, align in ((left, SAFE.x, "l"), (right, SAFE.right, "r")):
            if note:
                words = self._style.setter.fit(note, "label", width, NAME_SIZES, where="the counter's corner")
                shapes += words.draw(x, baseline - words.height, align, self._ink)
        return shapes

    def _bottom_row(self, cells: list[Cell], bottom: float, height: float) -> list[Shape]:
        """A row that is too long is condensed, since a counter that lacks a figure cannot be played."""
        setter, painter, sizes = self._style.setter, self._cells, self._design.figure_sizes
        cells = [cell if cell.is_figure else cell._replace(size=cell.size or _FLANK_NAME_SIZE) for cell in cells]
        for size in sizes:
            widths = [painter.width(cell, size) if cell.text or cell.emblem else 0 for cell in cells]
            if (needed := fsum(widths) + (0.6 if size == sizes[-1] else 1.6)) <= SAFE.width:
                break
        row = SAFE.centered(max(needed, SAFE.width), 0)
        # In the middle unless a long neighbor pushes it aside.
        middle = min(max((SIZE - widths[1]) / 2, row.x + widths[0] + 0.3), row.right - widths[2] - 0.3 - widths[1])
        baseline = bottom - 0.72
        if sizes != FIGURE_SIZES:
            baseline = (
                bottom - (height - cap_height(max(cell.size or size for cell in cells if cell.text or cell.emblem))) / 2
            )
        shapes: list[Shape] = []
        for name, cell, x, width in zip(
            _BOTTOM_ROW, cells, (row.x, middle, row.right - widths[2]), widths, strict=True
        ):
            if not width:
                continue
            box = self.spots[name] = painter.box(cell, size, x, baseline, "l", width)
            if cell.outline == "shield":
                shapes += painter.shield(cell, size, Box(x, bottom - height, width, height), baseline)
            elif cell.outline or cell.emblem:
                shapes += painter.draw(cell, size, box)
            else:
                end, align = (row.right, "r") if name == "bottom_right" else (x, "l")
                shapes += setter.label(cell.text, end, baseline, cell.size or size, painter.ink_of(cell), align)
        share = SAFE.width / row.width
        if share < MOST_CONDENSED:
            figures = " ".join(cell.text for cell in cells)
            message = f"the figures {figures} do not fit the counter at {size:g} pt, and are squeezed"
            setter.faults.overflow(self._design.place, message, "use fewer digits, or a narrower label font")
        return shapes if share == 1 else [condensed(shapes, SIZE / 2, share)]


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


def _symbol_box(room: Box, *, has_size: bool) -> tuple[Box, float]:
    """Where a symbol stands, and the level of the middle of its frame."""
    width, height = symbol_extent(has_size=has_size)
    scale = min(room.width / width, room.height / height)
    box = room.centered(width * scale, height * scale)
    return box, box.bottom - SYMBOL_HEIGHT * scale / 2
