"""One face of a counter. It is laid out at 16 mm and scaled, so it reads the same at every size."""

from dataclasses import dataclass

from generator.base.findings import Place
from generator.compose.pieces.piece import Face
from generator.graphics.colors import WHITE, blend, readable_on
from generator.graphics.document import Rich
from generator.graphics.drawing import POINT, Box, Drawing, Group, Path, Shape, circle, condensed, polygon, rectangle
from generator.graphics.palette import Scheme
from generator.graphics.style import Style
from generator.graphics.typeset.lines import Fitted
from generator.graphics.typeset.words import breaks_a_word, wrap

SIZE = 16
SAFE_INSET = 1.5
SAFE = Box(0, 0, SIZE, SIZE).inset(SAFE_INSET)
NAME_SIZES = (5.75, 5)
FIGURE_SIZES = (8.75, 8.1)
_LETTER_SIZE = 6
_FIGURE_ROW = 3.3
_NOTE_ROW = 1.9
_FRAME = 0.9
_RING = 1.75
_DIE = 3.2
_LINE = NAME_SIZES[1] * POINT
# Figures narrower than this share of their width are hard to read.
_MOST_CONDENSED = 0.7


@dataclass(frozen=True)
class Design:
    """What a face shows. `figures` are left, middle and right; `count` is squads or worth.

    `die` is added to the die of an attack on the unit.
    """

    name: Rich
    art: str
    scheme: Scheme
    place: Place
    figures: tuple[str, str, str] = ("", "", "")
    count: int | None = None
    notes: tuple[Rich, Rich] = ((), ())
    caption: Rich = ()
    banner: str = ""
    die: str = ""
    framed: bool = False
    widest_letter: str = ""


class FacePainter:
    """Draws a design once, and then gives it with any letter."""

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
        name, self._letter_drop = self._name()
        # With white grounds, the strip behind the name is what tells the sides apart.
        self._has_tab = style.palette.saver and not design.banner
        self._name_ink = scheme.ink if self._has_tab else self._ink
        self._body = tuple(self._draw(name))

    def face(self, letter: str = "") -> Face:
        palette, setter, size = self._style.palette, self._style.setter, self._style.counter_size
        shapes = self._body
        if letter:
            baseline = SAFE.y + 1.5 + self._letter_drop
            shapes += tuple(setter.label(letter, SAFE.right, baseline, _LETTER_SIZE, self._name_ink, "r"))
        # A small counter keeps the full safe inset, since scissors are no steadier for it.
        scale = min(size / SIZE, (size - 2 * SAFE_INSET) / SAFE.width)
        offset = (size - SIZE * scale) / 2
        box = Box(0, 0, size, size)
        framed = self._design.framed and not palette.saver
        bleed = palette.ink if framed else self._ground
        ground = [Path(rectangle(box), bleed)]
        if framed:
            ground.append(Path(rectangle(box.inset(_FRAME), 0.7), self._ground))
        else:
            # A faint edge keeps like counters from reading as one block, and guides the scissors.
            edge = palette.hairline if palette.saver else blend(self._ground, self._ink, 0.3)
            ground.append(Path(rectangle(box.inset(0.03)), None, edge, 0.06, join="miter"))
            if self._design.framed:
                ground.append(Path(rectangle(box.inset(0.75), 0.5), None, palette.ink, 0.4))
        body = shapes if scale == 1 else (Group(shapes, (scale, 0, 0, scale, offset, offset)),)
        return Face(Drawing(size, size, (*ground, *body)), bleed)

    def _name(self) -> tuple[Fitted, float]:
        """The name, and how far the letter steps down to let one long word have the whole line."""
        setter, name, small = self._style.setter, self._design.name, NAME_SIZES[1]
        width = SAFE.width - (self._letter_width + 0.6 if self._letter_width else 0)
        words = setter.words(name, "label")
        if len(wrap(words, small, width)) == 1:
            return setter.fit(name, "label", width, NAME_SIZES, leading=1), 0
        if breaks_a_word(words, small, width) and len(wrap(words, small, SAFE.width)) == 1:
            return setter.fit(name, "label", SAFE.width, NAME_SIZES, leading=1), _LINE + 0.2
        hint = "give it a 'short' name for the counter"
        return setter.fit(name, "label", width, (small, small), lines=2, leading=1, where="the counter", hint=hint), 0

    def _draw(self, name: Fitted) -> list[Shape]:
        palette, setter, design = self._style.palette, self._style.setter, self._design
        name_top = SAFE.y + 1.5 - name._replace(lines=name.lines[:1]).height
        top, bottom = name_top + name.height + self._letter_drop + 0.9, SAFE.bottom
        shapes: list[Shape] = []
        if self._has_tab:
            tab = Box(SAFE.x - 0.4, SAFE.y - 0.35, SAFE.width + 0.8, top - SAFE.y + 0.05)
            shapes.append(Path(rectangle(tab, 0.4), design.scheme.color))
        x, align = (SAFE.x, "l") if self._letter_width else (SIZE / 2, "c")
        shapes += name.draw(x, name_top, align, self._name_ink)
        foot: list[Shape] = []
        if any(design.notes):
            foot += self._notes(bottom)
            bottom -= _NOTE_ROW
        if any(design.figures):
            foot += self._figures(bottom)
            bottom -= _FIGURE_ROW + 0.5
        is_ringed = design.count is not None and any(design.figures)
        if design.caption and is_ringed and bottom - top - _LINE < 2 * _RING - 0.5:
            message = "the counter has no room for this caption, with a two-line name, its corners and its squads"
            hint = "give it a 'short' name that takes one line"
            setter.faults.overflow(setter.faults.blame(design.caption), message, hint)
        elif design.caption:
            smallest = (NAME_SIZES[1], NAME_SIZES[1])
            caption = setter.fit(design.caption, "label", SAFE.width, smallest, where="the counter")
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
        if design.die:
            shapes += self._die(art)
            art = art._replace(x=art.x + _DIE + 0.3, width=art.width - _DIE - 0.3)
        if is_ringed:
            # Ringed, so that the number of squads is not taken for one of the figures.
            x, y = art.right - _RING, art.y + _RING
            shapes.append(Path(circle(x, y, _RING - 0.1), None, self._ink, 0.2))
            shapes += setter.label(design.count, x, y + 0.97, FIGURE_SIZES[-1], self._ink, "c")
            art = art._replace(width=art.width - 2 * _RING)
        elif design.count is not None:
            size = min(12, max(FIGURE_SIZES[-1], 12 * 6 / setter.label_width(design.count, 12)))
            shapes += setter.label(design.count, art.right, art.center[1] + 1.5, size, self._ink, "r")
            art = art._replace(width=art.width - setter.label_width(design.count, size) - 0.4)
        picture = self._style.art.get(design.art, self._ink, self._ground)
        return [picture.fitted(art), *shapes] if min(art.width, art.height) > 1 else shapes

    def _die(self, room: Box) -> list[Shape]:
        """On the face of a die, which gets lower where the counter is crowded."""
        setter, design = self._style.setter, self._design
        if room.height < _LINE:
            message = "the counter has no room for its die modifier"
            setter.faults.overflow(design.place, message, "give it a 'short' name that takes one line, or no caption")
        die = room._replace(width=_DIE).centered(_DIE, min(_DIE, max(room.height, _LINE + 0.3)))
        x, y = die.center
        words = setter.label(design.die, x, y + 0.8, 6.5, self._ink, "c", within=_DIE - 0.5)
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

    def _figures(self, bottom: float) -> list[Shape]:
        """A row that is too long is condensed, since a counter that lacks a figure cannot be played."""
        setter, saver = self._style.setter, self._style.palette.saver
        left, middle, right = self._design.figures
        for size, gaps in zip(FIGURE_SIZES, (1.6, 0.6), strict=True):
            widths = [setter.label_width(text, size) for text in (left, middle, right)]
            shield = widths[1] + 0.9 if middle else 0
            if (needed := widths[0] + shield + widths[2] + gaps) <= SAFE.width:
                break
        row = SAFE.centered(max(needed, SAFE.width), 0)
        baseline = bottom - 0.72
        shapes = setter.label(left, row.x, baseline, size, self._ink) if left else []
        if middle:
            # In the middle unless a long neighbor pushes it aside.
            x = min(max((SIZE - shield) / 2, row.x + widths[0] + 0.3), row.right - widths[2] - 0.3 - shield)
            top = bottom - _FIGURE_ROW
            outline = polygon(
                (x, top), (x + shield, top), (x + shield, bottom - 0.65), (x + shield / 2, bottom), (x, bottom - 0.65)
            )
            shapes.append(Path(outline, None, self._ink, 0.15) if saver else Path(outline, self._ink))
            shapes += setter.label(middle, x + shield / 2, baseline, size, self._ink if saver else self._ground, "c")
        shapes += setter.label(right, row.right, baseline, size, self._ink, "r") if right else []
        share = SAFE.width / row.width
        if share < _MOST_CONDENSED:
            message = f"the figures {left} {middle} {right} do not fit the counter at {size:g} pt, and are squeezed"
            setter.faults.overflow(self._design.place, message, "use fewer digits, or a narrower label font")
        return shapes if share == 1 else [condensed(shapes, SIZE / 2, share)]
