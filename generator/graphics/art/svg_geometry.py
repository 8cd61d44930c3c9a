"""An SVG element's sizes and outline -> numbers and path data."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import svgelements as svg

from generator.graphics.art.svg_elements import Element
from generator.graphics.art.svg_path import Step, read_path
from generator.graphics.drawing import IDENTITY, Box, Matrix, apply, around

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
# svgelements has no error type of its own.
UNREADABLE = (ValueError, TypeError, AttributeError, LookupError, ArithmeticError)
_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_LENGTH = re.compile(rf"{_NUMBER}(px|pt|pc|mm|cm|in|%)?")
_TRANSFORM = re.compile(r"(matrix|translate|scale|rotate|skew)[XY]?\s*\([^()]*\)|[\s,]")
# svgelements misreads the other ways to write a color.
_PLAIN_COLOR = re.compile(
    r"[a-z]+|#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})"
    r"|rgba?\(( *[0-9]+ *,){2} *[0-9]+ *(, *(0?\.[0-9]+|[01]|1\.0+) *)?\)"
    r"|rgb\(( *[0-9.]+% *,){2} *[0-9.]+% *\)"
)
_FARTHEST = 1e7
_LONGEST_TRANSFORM = 1_000
_WRITTEN = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}

Size = tuple[float, float]


class Outline(NamedTuple):
    steps: list[Step]

    def through(self, matrix: Matrix) -> "Outline":
        return Outline([(command, [apply(matrix, x, y) for x, y in points]) for command, points in self.steps])

    def data(self) -> str:
        numbers = [number for _, points in self.steps for point in points for number in point]
        # A sum is not a number if any one is not.
        if not (math.isfinite(sum(numbers)) and max(map(abs, numbers)) < _FARTHEST):
            raise ValueError("a point is far outside the picture")
        return "".join([_WRITTEN[command] for command, _ in self.steps]) % tuple(numbers)

    def bounds(self) -> Box:
        return around([point for _, points in self.steps for point in points])

    def is_upright_rectangle(self) -> bool:
        corners = [(round(x, 2), round(y, 2)) for _, points in self.steps for x, y in points]
        sides = zip(corners, [*corners[1:], *corners[:1]], strict=True)
        return (
            re.fullmatch("MLLLL?Z?", "".join(command for command, _ in self.steps)) is not None
            and len(set(corners)) == 4
            and all(start[0] == end[0] or start[1] == end[1] for start, end in sides)
        )


@lru_cache(maxsize=1024)
def length(text: str, whole: float) -> float:
    """In pixels. A percentage is of `whole`."""
    if not _LENGTH.fullmatch(text):
        raise ValueError(f"'{text[:40]}' is not a length")
    return float(svg.Length(text).value(ppi=96, relative_length=whole))


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


@lru_cache(maxsize=1024)
def color(text: str) -> tuple[str, float]:
    """#rrggbb, and how opaque it is."""
    parsed = svg.Color(text) if _PLAIN_COLOR.fullmatch(text) else None
    # svgelements reads a name that it does not know as black.
    if parsed is None or (text.isalpha() and text != "black" and parsed.hexa == "#000000ff"):
        raise ValueError(f"'{text[:40]}' is not a color")
    return parsed.hexrgb, parsed.opacity


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    if text in ("", "none"):
        return IDENTITY
    if _TRANSFORM.sub("", text):
        raise ValueError(f"'{text[:40]}' is not a transform")
    m = svg.Matrix(text)
    return float(m.a), float(m.b), float(m.c), float(m.d), float(m.e), float(m.f)


def needs_a_pivot(text: str) -> bool:
    """Whether a transform flips, turns or scales, and does not itself say about which point."""
    try:
        matrix = transform(text[:_LONGEST_TRANSFORM])
    except UNREADABLE:
        return False
    return not any(matrix[4:]) and math.dist(matrix, IDENTITY) > 1e-9


def fit(view: Box, port: Box, aspect: str | None) -> Matrix:
    """What a viewBox does."""
    return transform(svg.Viewbox.viewbox_transform(*port, *view, aspect))


def diagonal(size: Size) -> float:
    """What a percentage is of, for a length that runs neither across nor down."""
    return math.hypot(*size) / math.sqrt(2)


def outline(element: Element, view: Size) -> Outline:
    return Outline(read_path(_path_data(element, view)))


def _path_data(element: Element, view: Size) -> str:
    def read(whole: float, *names: str) -> list[float]:
        return [length(element.values.get(name, "0"), whole) for name in names]

    tag, values = element.tag, element.values
    if tag == "path":
        return values.get("d", "")
    if tag in ("polygon", "polyline"):
        close = "Z" if tag == "polygon" else ""
        return f"M{values['points']}{close}" if values.get("points") else ""
    if tag == "line":
        (x1, x2), (y1, y2) = read(view[0], "x1", "x2"), read(view[1], "y1", "y2")
        return f"M{x1} {y1}L{x2} {y2}"
    x, cx, width, rx = read(view[0], "x", "cx", "width", "rx" if "rx" in values else "ry")
    y, cy, height, ry = read(view[1], "y", "cy", "height", "ry" if "ry" in values else "rx")
    if tag == "circle":
        rx, ry = read(diagonal(view), "r", "r")
    if tag != "rect":
        arc = f"A{rx} {ry} 0 0 1"
        return f"M{cx + rx} {cy}{arc} {cx - rx} {cy}{arc} {cx + rx} {cy}Z" if min(rx, ry) > 0 else ""
    if min(width, height) <= 0:
        return ""
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}h{-width}Z"
    arc, across, down = f"a{rx} {ry} 0 0 1", width - 2 * rx, height - 2 * ry
    top_and_right = f"M{x + rx} {y}h{across}{arc} {rx} {ry}v{down}{arc} {-rx} {ry}"
    return f"{top_and_right}h{-across}{arc} {-rx} {-ry}v{-down}{arc} {rx} {-ry}Z"
