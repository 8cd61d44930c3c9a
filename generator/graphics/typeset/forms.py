"""Tracks, tick boxes and blanks -> slices."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from generator.graphics.colors import WHITE, blend
from generator.graphics.document import Blanks, Boxes, Spaces, plain
from generator.graphics.drawing import Box, Path, Shape, apply, line, placed, rectangle, rule
from generator.graphics.typeset.slices import Slice
from generator.graphics.typeset.typesetter import Typesetter

BOX = 4.2
_BETWEEN_FIVES = 1.3
_BETWEEN_ROWS = 1.0
_WRITING_HEIGHT = 7.0
_LABEL_LINES = 6
# A large card has room for so many that hold a counter, or for 42 small ones.
_MOST_FULL_SPACES = 25
_SMALL_SPACE, _LEAST_SPACE = 12.4, 7.0
_TRACK_HEADING = 10.0


class _Findable(Path):
    """A path like any other, even in a hash, that can be found again in a finished drawing."""

    def __repr__(self) -> str:
        return repr(Path(*self))


class _TickBox(_Findable):
    name: str


class _FirstSpace(_Findable):
    track: str
    center: tuple[float, float]


def tick_boxes(shapes: Iterable[Shape]) -> Iterator[tuple[str, Box]]:
    """What each box among these shapes counts, if `box_row` was told, and where it is. They come as they were set."""
    for shape, matrix in placed(shapes):
        if isinstance(shape, _TickBox):
            x, y = map(float, shape.data[1:].partition("L")[0].split())
            yield shape.name, Box(*apply(matrix, x, y), BOX, BOX)


def track_starts(shapes: Iterable[Shape]) -> Iterator[tuple[str, tuple[float, float]]]:
    """The name of each track among these shapes, and the middle of its first space."""
    for shape, matrix in placed(shapes):
        if isinstance(shape, _FirstSpace):
            yield shape.track, apply(matrix, *shape.center)


def boxes_per_row(width: float) -> int:
    return 5 * max(1, int((width + _BETWEEN_FIVES) // (5 * BOX + _BETWEEN_FIVES)))


def box_row(setter: Typesetter, x: float, y: float, numbers: Sequence[int | None], name: str = "") -> list[Shape]:
    """Boxes in fives, each with its number in a tone that a pencil covers."""
    shapes: list[Shape] = []
    for index, number in enumerate(numbers):
        box = Box(x + index * BOX + index // 5 * _BETWEEN_FIVES, y, BOX, BOX)
        outline = _TickBox(rectangle(box), WHITE, setter.palette.ink, 0.2, join="miter")
        outline.name = name
        shapes.append(outline)
        if number is not None:
            tone = blend(setter.palette.ink, WHITE, 0.35)
            shapes += setter.label(number, box.center[0], y + 2.8, 5.5, tone, "c", "text", within=BOX - 0.6)
    return shapes


def set_boxes(setter: Typesetter, block: Boxes, width: float, size: float) -> list[Slice]:
    per_row = boxes_per_row(width)
    slices = [
        Slice(BOX, box_row(setter, 0, 0, [None] * min(per_row, block.count - start), block.name), _BETWEEN_ROWS)
        for start in range(0, block.count, per_row)
    ]
    # One tally is not shared between two cards or pages.
    slices[1:] = [row._replace(glued=True) for row in slices[1:]]
    x = width
    for text in block.labels:
        words = setter.fit(text, "text", width - BOX - 1.2, (size, 6), lines=_LABEL_LINES, where="beside its box")
        if x + BOX + 1.2 + words.width > width:
            slices.append(Slice(BOX, (), _BETWEEN_ROWS))
            x = 0
        row, top = slices[-1], (BOX - words._replace(lines=words.lines[:1]).height) / 2
        box = box_row(setter, x, 0, [None], f"{block.name} {plain(text)}")
        shapes = [*row.shapes, *box, *words.draw(x + BOX + 1.2, top)]
        slices[-1] = row._replace(height=max(row.height, words.height + 2 * top), shapes=shapes)
        x += BOX + words.width + 4.5
    return slices


def _small_space(count: int, width: float, room: float) -> float:
    """The largest at which a long track fits the room under its heading, if any does."""
    sides = (min(_SMALL_SPACE, width / across) for across in range(1, int(width // _LEAST_SPACE) + 1))
    fitting = (side for side in sides if ceil(count / _spaces_across(width, side)) * side <= room - _TRACK_HEADING)
    return next(fitting, _SMALL_SPACE)


def _spaces_across(width: float, side: float) -> int:
    return max(1, int(width / side + 1e-9))


def set_spaces(setter: Typesetter, block: Spaces, width: float, room: float, counter_size: float) -> list[Slice]:
    """Each space holds a counter. On a long track the counter overhangs it, and leaves the next numbers in view."""
    is_long = len(block.labels) > _MOST_FULL_SPACES and not any(block.notes)
    height = _small_space(len(block.labels), width, room) if is_long else counter_size + 0.6
    per_row = _spaces_across(width, height)
    side = width / per_row
    size = min(12 if is_long else 15, *(15 * (side - 2) / setter.label_width(text, 15) for text in block.labels))
    slices = []
    for start in range(0, len(block.labels), per_row):
        shapes: list[Shape] = []
        for index, text in enumerate(block.labels[start : start + per_row]):
            box = Box(index * side, 0, side, height)
            space = Path(rectangle(box), setter.palette.ground, setter.palette.muted, 0.2)
            if start == index == 0:
                space = _FirstSpace(*space)
                space.track, space.center = block.name, box.center
            shapes.append(space)
            note = block.notes[start + index] if block.notes else ()
            if note:
                shapes += setter.label(text, box.center[0], 4.2, min(size, 10), setter.palette.accent, "c")
                words = setter.fit(note, "text", side - 1.2, (7, 5), lines=5, height=height - 6, where="its space")
                shapes += words.draw(box.center[0], 5 + (height - 6 - words.height) / 2, "c")
            else:
                shapes += setter.label(text, box.center[0], height / 2 + 1.8, size, setter.palette.muted, "c")
        slices.append(Slice(height, shapes, glued=0 < start < 4 * per_row))
    return slices


def set_blanks(setter: Typesetter, block: Blanks, width: float, size: float) -> list[Slice]:
    palette = setter.palette
    if not block.rows:
        slices = []
        for text in block.labels:
            words = setter.fit(text, "text", width * 0.7, (size, 6), lines=_LABEL_LINES, where="before its blank")
            y = max(_WRITING_HEIGHT, words.height + 3)
            blank = rule(words.width + 1.5, width, y, palette.muted, 0.15)
            slices.append(Slice(y, [*words.draw(0, y - words.height - 0.3), blank]))
        return slices
    column = width / max(1, len(block.labels))
    heads = [setter.fit(text, "label", column - 1.5, (size, 6), lines=2, where="its column") for text in block.labels]
    height = max((words.height for words in heads), default=0) + 2
    shapes: list[Shape] = [rule(0, width, height, palette.accent, 0.3)]
    for index, words in enumerate(heads):
        shapes += words.draw(index * column + 0.8, height - 1.2 - words.height, color=palette.accent)
    head = Slice(height, shapes)
    dividers = "".join(line((i * column, 0), (i * column, _WRITING_HEIGHT)) for i in range(1, len(heads)))
    row = [rule(0, width, _WRITING_HEIGHT, palette.muted, 0.15)]
    if dividers:
        row.append(Path(dividers, stroke=palette.hairline, width=0.15))
    return [head, *(Slice(_WRITING_HEIGHT, row, glued=index == 0, head=head) for index in range(block.rows))]
