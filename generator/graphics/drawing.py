"""A few frozen shapes, in millimeters from the top left corner. Every writer draws from these."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from generator.base.findings import Source
from generator.graphics.fonts import Font

POINT = 25.4 / 72
# How far along its tangents a Bézier curve's handles go to follow a quarter circle.
_ARC = 0.5523
# An affine transform, as the six numbers that SVG and PDF write.
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def holds(self, other: "Box") -> bool:
        """Give or take the last digits."""
        return max(self.x - other.x, self.y - other.y, other.right - self.right, other.bottom - self.bottom) < 1e-6

    def within(self, other: "Box") -> "Box":
        """The part of it that is in the other. Where none is, that has no width or no height."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def centered(self, width: float, height: float) -> "Box":
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)


def around(points: Iterable[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def enclosing(boxes: Iterable[Box]) -> Box:
    return around(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))


class Path(NamedTuple):
    """`data` is SVG path data, limited to absolute M, L, C and Z."""

    data: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "round"
    even_odd: bool = False
    opacity: tuple[float, float] = (1, 1)
    miter: float = 4


class Text(NamedTuple):
    """One line in one font. `y` is the baseline, `size` is in points, `anchor` is as in SVG."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    fill: str
    anchor: str = "start"

    @property
    def left(self) -> float:
        if self.anchor == "start":
            return self.x
        width = self.font.width(self.text, self.size)
        return self.x - (width if self.anchor == "end" else width / 2)


class Original(NamedTuple):
    """The author's file that a bitmap came from, and its size in pixels."""

    source: Source
    width: int
    height: int


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A PNG or JPEG file."""

    data: bytes
    format: str
    digest: str
    original: Original | None = None

    def __repr__(self) -> str:
        return self.digest


class Image(NamedTuple):
    box: Box
    bitmap: Bitmap


class Link(NamedTuple):
    """A clickable area. `target` is a web address, or `#` and the name of an Anchor."""

    box: Box
    target: str


class Anchor(NamedTuple):
    """Where links land. One with a `title` is a bookmark too."""

    y: float
    name: str
    title: str = ""
    level: int = 0


@dataclass(frozen=True, eq=False)
class Group:
    """`clip` is in the children's coordinates. A `shared` group is stored once in each file."""

    children: "tuple[Shape, ...]"
    matrix: Matrix = IDENTITY
    clip: Box | None = None
    shared: bool = False

    @cached_property
    def digest(self) -> str:
        """The same for groups that print the same, whatever their links and the last bits of their numbers."""
        printed = ", ".join([_for_digest(shape) for shape in self.children if not isinstance(shape, _UNPRINTED)])
        frame = _rounded(*self.matrix, *(self.clip or ()))
        return hashlib.sha256(f"([{printed}], {frame})".encode()).hexdigest()[:16]

    def __repr__(self) -> str:
        return self.digest


@dataclass(frozen=True, eq=False, repr=False)
class DiagramPiece(Group):
    """A piece in a diagram. What the diagram means depends on its `name` and place, and not on its face."""

    name: str = ""


Shape = Path | Text | Image | Link | Anchor | Group
_UNPRINTED = (Link, Anchor)


@lru_cache(maxsize=4096)
def _rounded(*numbers: float) -> str:
    """Adding 0.0 makes 0, 0.0 and -0.0 alike."""
    return repr([round(number, 6) + 0.0 for number in numbers])


def _for_digest(shape: Shape) -> str:
    """Manifests hold digests, so this form must never change."""
    if isinstance(shape, Text):
        x, y, text, font, size, fill, anchor = shape
        return f"({_rounded(x, y, size)}, {text!r}, {font.name}, {fill!r}, {anchor!r})"
    if isinstance(shape, Group):
        return shape.digest
    return f"({_rounded(*shape.box)}, {shape.bitmap!r})" if isinstance(shape, Image) else repr(shape)


@dataclass(frozen=True, eq=False)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]

    @cached_property
    def digest(self) -> str:
        return Group(self.shapes, clip=Box(0, 0, self.width, self.height)).digest

    def at(self, x: float, y: float, quarter_turns: int = 0) -> Group:
        """Turned clockwise, with the top left corner of what results at x, y."""
        w, h = self.width, self.height
        turned = ((1, 0, 0, 1, x, y), (0, 1, -1, 0, x + h, y), (-1, 0, 0, -1, x + w, y + h), (0, -1, 1, 0, x, y + w))
        return Group(self.shapes, turned[quarter_turns % 4])

    def fitted(self, box: Box, degrees: float = 0) -> Group:
        """As large as fits `box`, centered in it, and turned about its center."""
        if (box, degrees) not in self._fits:
            self._fits[box, degrees] = self._fitted(box, degrees)
        return self._fits[box, degrees]

    @cached_property
    def _fits(self) -> dict[tuple[Box, float], Group]:
        """Many counters have the same picture in the same place."""
        return {}

    def _fitted(self, box: Box, degrees: float) -> Group:
        scale = min(box.width / self.width, box.height / self.height)
        cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
        (x, y), w, h = box.center, self.width / 2, self.height / 2
        a, b, e, f = (round(n, 5) for n in (cos, sin, x - cos * w + sin * h, y - sin * w - cos * h))
        return Group(self.shapes, (a, b, -b, a, e, f))

    def scaled_to(self, width: float, height: float) -> "Drawing":
        scale = min(width / self.width, height / self.height)
        shapes = (Group(self.shapes, (scale, 0, 0, scale, 0, 0)),)
        return Drawing(self.width * scale, self.height * scale, shapes)


@dataclass(frozen=True, eq=False)
class Panels(Drawing):
    """Drawings one above another, which may be parted at the foot of a page, best not within the first `together`."""

    panels: tuple[Drawing, ...]
    together: int

    GAP = 2.0

    @classmethod
    def of(cls, panels: Sequence[Drawing], together: int) -> "Panels":
        width, y, shapes = max(panel.width for panel in panels), 0.0, []
        for panel in panels:
            shapes.append(panel.at((width - panel.width) / 2, y))
            y += panel.height + cls.GAP
        return cls(width, y - cls.GAP, tuple(shapes), tuple(panels), together)


def moved(shapes: Iterable[Shape], x: float, y: float) -> Group:
    return Group(tuple(shapes), (1, 0, 0, 1, x, y))


def condensed(shapes: Iterable[Shape], x: float, share: float) -> Group:
    """Narrowed to `share` of their width, toward `x`, and as tall as before."""
    return Group(tuple(shapes), (round(share, 4), 0, 0, 1, round(x * (1 - share), 4), 0))


def walk(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Every shape, those inside groups too."""
    for shape in shapes:
        yield shape
        if isinstance(shape, Group):
            yield from walk(shape.children)


def placed(shapes: Iterable[Shape], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Matrix]]:
    """Every shape but the groups, with all that its groups do to it."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from placed(shape.children, times(shape.matrix, matrix))
        else:
            yield shape, matrix


def line(*points: tuple[float, float]) -> str:
    return "M" + "L".join([f"{x:.3f} {y:.3f}" for x, y in points])


def polygon(*points: tuple[float, float]) -> str:
    return line(*points) + "Z"


@lru_cache(maxsize=512)
def rectangle(box: Box, radius: float = 0) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon((left, top), (right, top), (right, bottom), (left, bottom))
    r, k = radius, radius * (1 - _ARC)
    corners = (
        (right - r, top, right - k, top, right, top + k, right, top + r),
        (right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
        (left + r, bottom, left + k, bottom, left, bottom - k, left, bottom - r),
        (left, top + r, left, top + k, left + k, top, left + r, top),
    )
    corner = "{:.3f} {:.3f}C{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f}"
    return "M" + "L".join(corner.format(*numbers) for numbers in corners) + "Z"


def circle(x: float, y: float, radius: float) -> str:
    return rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def times(inner: Matrix, outer: Matrix) -> Matrix:
    """`inner` is applied first."""
    a, b, c, d, e, f = inner
    g, h, i, j, k, m = outer
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def apply(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def rule(left: float, right: float, y: float, color: str, thickness: float = 0.2) -> Path:
    return Path(line((left, y), (right, y)), stroke=color, width=thickness)
