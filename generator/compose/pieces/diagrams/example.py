"""Some steps of an example of play -> the position after them, with paths, lines of fire and dice."""

from collections.abc import Iterator, Sequence

from generator.compose.pieces.diagrams.parts import arrow, counter_on_a_map
from generator.compose.pieces.diagrams.setup_marks import SetupMarks
from generator.compose.pieces.diagrams.setup_view import SetupView, Window
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.text.scope import Scope
from generator.game.examples import Moment, Standing, extent, hex_named, played
from generator.game.hexes import Grid
from generator.game.selectors import component
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line, rectangle
from generator.graphics.style import Style
from generator.pack.scalars import Hex

_LARGEST_HEX = 16.0
_TALLEST = 56.0
_DIE = 3.6
# Room on the left for the numbers of the rows, and for the name of a shared hex.
_NUMBERS, _CAPTION = 4.5, 17.0


def example_diagram(style: Style, scope: Scope, subject: str, width: float) -> Drawing:
    """`subject` is the example's id, a slash and the index of a step. It shows all since the diagram before."""
    id_, _, last = subject.partition("/")
    game, moments = scope.game, played(scope.game, id_)
    first = max((index + 1 for index in range(int(last)) if moments[index].step.diagram), default=0)
    battle = game.scenarios[game.examples[id_].scenario]
    marks = SetupMarks(style, game, battle)
    marks.zones = []
    window = Window(Grid.of(game.maps[battle.map]), *extent(moments))
    size = min((width - _NUMBERS) / window.size[0], _TALLEST / window.size[1], _LARGEST_HEX)
    return _ExampleView(scope, moments[first : int(last) + 1], marks, window, size).with_stacks()


class _ExampleView(SetupView):
    def __init__(self, scope: Scope, moments: list[Moment], marks: SetupMarks, window: Window, size: float) -> None:
        super().__init__(marks, terrain_looks(marks.style, scope.game), window, size)
        self._scope = scope
        self._moments = moments
        self._side, self._clearance = size * 0.7, size * 0.38
        self._stacks: dict[Hex, list[Standing]] = {}
        for counter in moments[-1].counters:
            self._stacks.setdefault(counter.hex, []).append(counter)

    def _counters(self, close_ups: Sequence[Window]) -> Iterator[Shape]:
        shots: list[Shape] = []
        wrecks: dict[Hex, str] = {}
        for moment in self._moments:
            for event in moment.events:
                if len(event.get("path", ())) > 1:
                    points = [self.center(hex_named(name)) for name in event["path"]]
                    yield from arrow(points, 0, self._clearance, self._palette.ink)
                    yield Path(circle(*points[0], 1), self._palette.ink)
                elif event["event"] == "attack":
                    for target in event.get("targets") or [event["target"]]:
                        shots += self._shot(moment, event["by"], target, event["roll"])
                elif event["event"] == "destroy":
                    wrecks[hex_named(event["hex"])] = moment.units.get(event["piece"], "")
        for hex_ in sorted(wrecks.keys() - self._stacks.keys()):
            yield from self._wreck(hex_, wrecks[hex_])
        # A line of fire passes under the counters in its way. Its head and its die show on top.
        shafts = [shape for shape in shots if isinstance(shape, Path) and not shape.fill]
        yield from shafts
        yield from self._faces()
        yield from (shape for shape in shots if shape not in shafts)

    def with_stacks(self) -> Drawing:
        """Under the map, the counters of each shared hex lie side by side, so that none hides another."""
        board, side = self.drawing(), self._side
        shapes: list[Shape] = [board.at(0, 0)]
        y = board.height
        per_row = max(1, int((board.width - _CAPTION) // (side + 1)))
        for hex_, stack in self._stacks.items():
            if len(stack) == 1:
                continue
            baseline = y + side / 2 + 2.5
            shapes += self._style.setter.label(f"In {hex_}:", _CAPTION - 2, baseline, 8, self._palette.ink, "r")
            for start in range(0, len(stack), per_row):
                for index, counter in enumerate(stack[start : start + per_row]):
                    shapes += self._face(counter, _CAPTION + index * (side + 1), y + 1.5)
                y += side + 1.5
        return Drawing(board.width, y, tuple(shapes))

    def _faces(self) -> Iterator[Shape]:
        """A shared hex shows its first counter, on top of the edge of another."""
        side = self._side
        for hex_, stack in self._stacks.items():
            x, y = (middle - side / 2 for middle in self.center(hex_))
            if len(stack) > 1:
                yield Path(rectangle(Box(x - 1, y + 1, side, side)), WHITE, self._palette.ink, 0.3)
            yield from self._face(stack[0], x, y)

    def _face(self, counter: Standing, x: float, y: float) -> Iterator[Shape]:
        if unit := component(self._scope.game, counter.unit):
            box = Box(x, y, self._side, self._side)
            yield from counter_on_a_map(self._style, self._scope.prose, unit, counter.side, box, counter.step)

    def _wreck(self, hex_: Hex, id_: str) -> Iterator[Shape]:
        x, y = self.center(hex_)
        cross = line((x - 2, y - 2), (x + 2, y + 2)) + line((x - 2, y + 2), (x + 2, y - 2))
        yield Path(cross, None, self._palette.ink, 0.7)
        if unit := component(self._scope.game, id_):
            yield from self._style.setter.label(unit.short_name, x, y + 5, 7, self._palette.ink, "c")

    def _shot(self, moment: Moment, guns: list[str], target: str, roll: int | None) -> Iterator[Shape]:
        hexes = [moment.hexes.get(name.partition(".")[0]) for name in (target, *guns)]
        if hexes[0] is None:
            return
        end, clear = self.center(hexes[0]), self._clearance
        for start in sorted({self.center(hex_) for hex_ in hexes if hex_} - {end}):
            # A move is solid and a shot is dashed, so that they differ in gray.
            yield from arrow([start, end], clear, clear, self._palette.accent, dashed=True)
        if roll is None:
            return
        box = Box(end[0] + self.size * 0.29, end[1] - self.size * 0.3 - _DIE, _DIE, _DIE)
        yield Path(rectangle(box, 0.7), WHITE, self._palette.ink, 0.3)
        yield from self._style.setter.label(roll, box.center[0], box.bottom - 0.8, 8, self._palette.ink, "c")
