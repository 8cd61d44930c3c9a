"""Some steps of an example of play -> the position after them, with paths, lines of fire and dice."""

from collections.abc import Iterator, Sequence
from math import dist

from generator.compose.pieces.counter_face import FacePainter
from generator.compose.pieces.counters import designs
from generator.compose.pieces.looks import terrain_looks
from generator.compose.pieces.setup_marks import SetupMarks
from generator.compose.pieces.setup_view import SetupView, Window
from generator.compose.text.scope import Scope
from generator.game.examples import Moment, extent, hex_named
from generator.game.hexes import Point
from generator.game.selectors import component
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line, polygon, rectangle
from generator.graphics.style import Style

_LARGEST_HEX, _TALLEST, _NUMBERS, _DIE = 16.0, 56.0, 4.5, 3.6


def example_diagram(style: Style, scope: Scope, subject: str, width: float) -> Drawing:
    id_, _, last = subject.partition("/")
    game, moments = scope.game, scope.played[id_]
    first = max((index + 1 for index in range(int(last)) if moments[index].step.diagram), default=0)
    window = Window(*extent(moments))
    marks = SetupMarks(style, game, game.scenarios[game.examples[id_].scenario])
    marks.zones = []
    size = min((width - _NUMBERS) / window.size[0], _TALLEST / window.size[1], _LARGEST_HEX)
    view = _ExampleView(marks, terrain_looks(style, game), window, size)
    view.scope, view.moments = scope, moments[first : int(last) + 1]
    return view.drawing()


class _ExampleView(SetupView):
    scope: Scope
    moments: list[Moment]

    def _counters(self, close_ups: Sequence[Window]) -> Iterator[Shape]:
        over: list[Shape] = []
        for moment in self.moments:
            for event in moment.events:
                if len(event.get("path", ())) > 1:
                    points = [self.center(hex_named(name)) for name in event["path"]]
                    yield Path(circle(*points[0], 1), self._palette.ink)
                    yield from self._pointer(points, ())
                elif event["event"] == "attack":
                    over += self._shot(moment, event["by"], event["target"], event["roll"])
                elif event["event"] == "destroy":
                    x, y = self.center(hex_named(event["hex"]))
                    cross = line((x - 2, y - 2), (x + 2, y + 2)) + line((x - 2, y + 2), (x + 2, y - 2))
                    yield Path(cross, None, self._palette.ink, 0.7)
        yield from self._faces()
        yield from over

    def _faces(self) -> Iterator[Shape]:
        """Counters that share a hex are fanned out."""
        counters, side = self.moments[-1].counters, self.size * 0.7
        for index, counter in enumerate(counters):
            stack = [number for number, other in enumerate(counters) if other.hex == counter.hex]
            shift = (stack.index(index) / (len(stack) - 1) - 0.5) * side * 0.9 if len(stack) > 1 else 0
            if unit := component(self.scope.game, counter.unit):
                front, _ = designs(self._palette, self.scope.prose, unit, counter.side or unit.side)
                x, y = self.center(counter.hex)
                x, y = x - side / 2 + shift * 0.3, y - side / 2 + shift * 1.3
                yield FacePainter(self._style, front).face().drawing.scaled_to(side, side).at(x, y)
                yield Path(rectangle(Box(x, y, side, side)), None, self._palette.ink, 0.2)

    def _shot(self, moment: Moment, guns: list[str], target: str, roll: int) -> Iterator[Shape]:
        hexes = [moment.hexes.get(name.partition(".")[0]) for name in (target, *guns)]
        if hexes[0] is None:
            return
        end = self.center(hexes[0])
        for start in sorted({self.center(hex_) for hex_ in hexes if hex_} - {end}):
            yield from self._pointer([self._short_of(start, end), end], (1, 0.7))
        box = Box(end[0] + self.size * 0.22, end[1] - self.size * 0.5, _DIE, _DIE)
        yield Path(rectangle(box, 0.7), WHITE, self._palette.ink, 0.3)
        yield from self._style.setter.label(roll, box.center[0], box.bottom - 0.8, 8, self._palette.ink, "c")

    def _short_of(self, point: Point, toward: Point) -> Point:
        """Just outside the counter at `point`."""
        share = self.size * 0.38 / dist(point, toward)
        return point[0] + (toward[0] - point[0]) * share, point[1] + (toward[1] - point[1]) * share

    def _pointer(self, points: list[Point], dash: tuple[float, ...]) -> Iterator[Shape]:
        """A move is solid and a shot is dashed, so that they differ in gray."""
        color = self._palette.accent if dash else self._palette.ink
        (x, y), before = self._short_of(points[-1], points[-2]), points[-2]
        dx, dy = ((to - at) / dist(points[-1], before) for at, to in zip(before, points[-1], strict=True))
        base = x - 2 * dx, y - 2 * dy
        yield Path(line(*points[:-1], base), None, color, 0.55, dash)
        yield Path(polygon((x, y), (base[0] - dy, base[1] + dx), (base[0] + dy, base[1] - dx)), color)
