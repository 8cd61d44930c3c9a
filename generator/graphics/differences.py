"""Two drawings -> the boxes in which they differ."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.graphics.drawing import POINT, Box, Drawing, Image, Matrix, Path, Text, apply, around, enclosing, placed

# With more shapes than this, the drawing has changed all over.
_MOST_SHAPES = 2000
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


class _Placed(NamedTuple):
    shape: Path | Text | Image
    matrix: Matrix

    @property
    def box(self) -> Box:
        return around(apply(self.matrix, x, y) for x, y in _points(self.shape))

    @property
    def look(self) -> str:
        """The same wherever it stands."""
        if isinstance(self.shape, Text):
            return repr(self.shape._replace(x=0, y=0))
        paint = self.shape._replace(data="") if isinstance(self.shape, Path) else self.shape.bitmap
        return "{} {:.1f} {:.1f}".format(paint, *self.box[2:])


class Differences(NamedTuple):
    """Boxes on the old drawing, and on the new one."""

    gone: list[Box]
    come: list[Box]


def differences(old: Drawing, new: Drawing) -> Differences:
    """What an edit merely pushed along is left out, unless nothing else happened."""
    before, after = ({repr(part): part for part in _inked(drawing)} for drawing in (old, new))
    gone = [part for key, part in before.items() if key not in after]
    come = [part for key, part in after.items() if key not in before]
    if len(gone) + len(come) > _MOST_SHAPES:
        return Differences(*([enclosing([part.box for part in parts])] if parts else [] for parts in (gone, come)))
    matcher = SequenceMatcher(None, [part.look for part in gone], [part.look for part in come])
    if edits := [spans for tag, *spans in matcher.get_opcodes() if tag != "equal"]:
        gone = [part for start, end, _, _ in edits for part in gone[start:end]]
        come = [part for _, _, start, end in edits for part in come[start:end]]
    return Differences(*(gathered((part.box for part in parts), 1) for parts in (gone, come)))


def gathered(boxes: Iterable[Box], gap: float) -> list[Box]:
    """Boxes within `gap` of each other become one. They come from the top down."""
    groups: list[Box] = []
    for box in boxes:
        group = box
        while near := [other for other in groups if group.inset(-gap).overlaps(other)]:
            groups = [other for other in groups if other not in near]
            group = enclosing([group, *near])
        groups.append(group)
    return sorted(groups, key=lambda group: (group.y, group.x))


def _inked(drawing: Drawing) -> Iterator[_Placed]:
    for shape, matrix in placed(drawing.shapes):
        if isinstance(shape, Text | Image) or (isinstance(shape, Path) and _NUMBER.search(shape.data)):
            yield _Placed(shape, matrix)


def _points(shape: Path | Text | Image) -> list[tuple[float, float]]:
    """Points that the shape stays among."""
    if isinstance(shape, Path):
        numbers = [float(number) for number in _NUMBER.findall(shape.data)]
        return list(zip(numbers[::2], numbers[1::2], strict=False))
    if isinstance(shape, Text):
        width, height = shape.font.width(shape.text, shape.size), shape.size * POINT
        box = Box(shape.left, shape.y - 0.8 * height, width, height)
    else:
        box = shape.box
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
