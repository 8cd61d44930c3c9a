"""SVG path data -> moves, lines, cubic curves and closes."""

import math
import re
from types import SimpleNamespace

import svgelements

Point = tuple[float, float]
Step = tuple[str, list[Point]]
_NOT_PATH_DATA = re.compile(r"[^0-9.,eE+\sMmZzLlHhVvCcSsQqTtAa-]")


def read_path(data: str) -> list[Step]:
    if _NOT_PATH_DATA.search(data) or data[:1] not in "Mm":
        raise ValueError("its path data is malformed")
    pen = _PathPen()
    svgelements.SVGLexicalParser().parse(pen, data)
    return pen.steps


class _PathPen:
    """What svgelements' parser calls. Its own Path takes quadratic time over many closes.

    The parser has made each point absolute, but not a lone x or y.
    """

    def start(self) -> None:
        self.steps: list[Step] = []
        self._first = self._at = (0.0, 0.0)
        # The last handle of the curve just drawn, by its kind, for a smooth curve to mirror.
        self._handles: dict[str, Point] = {}

    @property
    def current_point(self) -> object:
        return SimpleNamespace(x=self._at[0], y=self._at[1])

    def _add(self, command: str, *points: Point, **handles: Point) -> None:
        self.steps.append((command, list(points)))
        self._at = points[-1] if points else self._first
        self._handles = handles

    def _mirrored(self, kind: str) -> Point:
        (x, y), (handle_x, handle_y) = self._at, self._handles.get(kind, self._at)
        return 2 * x - handle_x, 2 * y - handle_y

    def move(self, end: Point, relative: bool) -> None:
        self._first = end
        self._add("M", end)

    def closed(self, relative: bool) -> None:
        self._add("Z")

    def line(self, end: Point, relative: bool) -> None:
        self._add("L", end)

    def horizontal(self, x: float, relative: bool) -> None:
        self._add("L", (x + self._at[0] if relative else x, self._at[1]))

    def vertical(self, y: float, relative: bool) -> None:
        self._add("L", (self._at[0], y + self._at[1] if relative else y))

    def cubic(self, first: Point, second: Point, end: Point, relative: bool) -> None:
        self._add("C", first, second, end, cubic=second)

    def smooth_cubic(self, second: Point, end: Point, relative: bool) -> None:
        self.cubic(self._mirrored("cubic"), second, end, relative)

    def quad(self, handle: Point, end: Point, relative: bool) -> None:
        handles = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, end))
        self._add("C", *handles, end, quad=handle)

    def smooth_quad(self, end: Point, relative: bool) -> None:
        self.quad(self._mirrored("quad"), end, relative)

    def arc(self, rx: float, ry: float, turn: float, large: bool, sweep: bool, end: Point, relative: bool) -> None:
        arc = svgelements.Arc(self._at, abs(rx), abs(ry), turn, large, sweep, end)
        if not arc.sweep:
            self._add("L", end)
            return
        for curve in arc.as_cubic_curves(math.ceil(abs(arc.sweep) / (math.pi / 2) - 1e-6) or 1):
            self._add("C", *((point.x, point.y) for point in (curve.control1, curve.control2, curve.end)))
