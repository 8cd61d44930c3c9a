"""Some or all of a battle's map -> one panel of its setup diagram, with numbers along the top and the left."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import dist
from typing import NamedTuple

from generator.compose.pieces.diagrams.setup_marks import TAG, SetupMarks
from generator.compose.pieces.maps.curves import bends
from generator.compose.pieces.maps.hex_terrain import hex_art, hex_ground
from generator.compose.pieces.maps.looks import TerrainLook, looks_by_hex
from generator.compose.pieces.maps.parts import MapPainter, remembered
from generator.compose.pieces.maps.route_lines import route_steps
from generator.compose.pieces.maps.terrain import along_line, grid_color, hexagon
from generator.compose.pieces.maps.zones import border_sides
from generator.compose.text.setup_plan import SMALLEST_BADGE, ZoneUse, middle_of
from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, circle, line, moved, polygon, rectangle
from generator.pack.scalars import Hex

# Room for the numbers of rows and columns, and for the outer hexes' lines.
_LEFT, _TOP, _RIM = 3.4, 2.6, 0.8
_LARGEST_HEX = 9.0
_SMALLEST_PICTURE = 2.9
# Art in a smaller hex than this is too fine to show without a ground.
_FINE = 4.5


class Window(NamedTuple):
    grid: Grid
    columns: range
    rows: range

    def holds(self, hex_: Hex) -> bool:
        return hex_.column in self.columns and hex_.row in self.rows

    @property
    def size(self) -> Point:
        return self.grid.top.block(len(self.columns), len(self.rows))

    def hex_size(self, width: float, height: float) -> float:
        return min((width - _LEFT - _RIM) / self.size[0], (height - _TOP - _RIM) / self.size[1], _LARGEST_HEX)

    @property
    def name(self) -> str:
        return f"{self.grid.named(self.columns[0], self.rows[0])} to {self.grid.named(self.columns[-1], self.rows[-1])}"


class SetupView(MapPainter):
    def __init__(self, marks: SetupMarks, looks: Mapping[str, TerrainLook], window: Window, size: float) -> None:
        # All the battles on a map share what is known of it.
        super().__init__(marks.board, size, marks.style.setter.remembered((SetupView, marks.board.id, size), dict))
        self._marks, self._looks, self._window = marks, looks, window
        self._style, self._palette = marks.style, marks.style.palette
        self._hexes = self._hexes_in(window)
        self._zones = [(zone, shown) for zone in marks.zones if (shown := zone.hexes.intersection(self._hexes))]
        self._frame = self._box_of(window)
        self._taken: list[Box] = []
        self._leaders: list[Shape] = []
        # Paler than the map's, so that the palest zone shows against it in gray.
        self._clear = blend(self._palette.ground, WHITE, 0.5)
        self._terrain = looks_by_hex(self.board, looks)
        self._busy = self._terrain.keys() | self.routed

    def drawing(self, close_ups: Sequence[Window] = (), *, has_key: bool = True) -> Drawing:
        """A counter that one of the `close_ups` shows is only a dot here."""
        counters = list(self._counters(close_ups))
        zone_marks = list(self._zone_marks(has_key))
        shapes = [
            *self._ground(),
            Group(tuple(self._lines()), clip=self._frame),
            *self._borders(),
            *(Path(rectangle(self._box_of(part)), None, self._palette.ink, 0.25) for part in close_ups),
            *self._leaders,
            *zone_marks,
            *counters,
            *self._numbers(),
        ]
        frame = self._frame
        return Drawing(
            frame.width + _LEFT + _RIM, frame.height + _TOP + _RIM, (moved(shapes, _LEFT - frame.x, _TOP - frame.y),)
        )

    @remembered
    def _hexes_in(self, window: Window) -> list[Hex]:
        block = (self.grid.named(column, row) for column in window.columns for row in window.rows)
        return [hex_ for hex_ in block if hex_ not in self.grid.omit]

    def _box_of(self, window: Window) -> Box:
        across, down = self.top.steps
        corner = (window.columns[0] - self.grid.first.column) * across, (window.rows[0] - self.grid.first.row) * down
        return Box(*(length * self.size for length in (*corner, *window.size)))

    def _ground(self) -> Iterator[Shape]:
        palette, (_, columns, rows) = self._palette, self._window
        largest_first = sorted(self._zones, key=lambda pair: -len(pair[0].hexes))
        # A zone's tint leaves terrain alone.
        tints = {hex_: zone.tint for zone, hexes in largest_first if zone.tint for hex_ in hexes - self._terrain.keys()}
        hexagons, terrain = self._style.setter.remembered((self.board.id, columns, rows, self.size), self._bare_ground)
        by_tint: dict[str, list[str]] = {}
        for hex_, data in zip(self._hexes, hexagons, strict=True):
            by_tint.setdefault(tints.get(hex_, self._clear), []).append(data)
        outlines = {tint: "".join(own) for tint, own in by_tint.items()}
        yield from (Path(data, tint) for tint, data in outlines.items())
        yield from terrain
        # Left white, a hole would pass for clear ground.
        if holes := sorted(filter(self._window.holds, self.grid.omit)):
            yield Path("".join(hexagon(*self.center(hex_), self.size, self.top) for hex_ in holes), palette.hairline)
        yield Path("".join(outlines.values()), None, grid_color(palette), 0.08)

    def _bare_ground(self) -> tuple[list[str], list[Shape]]:
        """The outline of each hex, and the terrain. All the battles on a map have these alike."""
        terrain: list[Shape] = []
        for hex_ in self._hexes:
            if kinds := [self._on_ground(kind) for kind in self._terrain.get(hex_, ())]:
                terrain += hex_ground(self._palette, kinds, self.center(hex_), self.size, self._clear, self.top)
                terrain += hex_art(self._style, kinds, self.center(hex_), self.size, self.random_at(hex_))
        return [hexagon(*self.center(hex_), self.size, self.top) for hex_ in self._hexes], terrain

    def _on_ground(self, kind: TerrainLook) -> TerrainLook:
        """Darker in a small hex."""
        ground = kind.ground or self._clear
        if kind.art and self.size < _FINE:
            ground = blend(ground, kind.color, 0.2 if self._palette.saver or kind.ground else 0.45)
        return kind._replace(ground=ground)

    def _lines(self) -> Iterator[Shape]:
        """Heavier than to scale, and with no art, so that they show."""
        weight = min(2.6 * self.size + 3, 15)
        for id_, sides in sorted(self.board.hexsides.items()):
            edges = (self.grid.edge(a, self.grid.around(a).index(b)) for a, b in sorted(set(sides)))
            if data := "".join(line(*map(self.scaled, edge)) for edge in edges):
                yield from along_line(self._palette, self._looks[id_], data, weight * 0.8)
        for id_, routes in sorted(self.board.routes.items()):
            links = ((self.center(start), self.center(end)) for start, end in route_steps(routes))
            if data := "".join(bend.data for bend in bends(links)):
                yield from along_line(self._palette, self._looks[id_], data, weight)

    def _borders(self) -> Iterator[Shape]:
        """Dotted, as on the map."""
        length = self.size * SIDE
        step = length / max(1, round(length / 0.75))
        for zone, shown in self._zones:
            if data := self._border(frozenset(zone.hexes), frozenset(shown)):
                yield Path(data, None, zone.color, 0.42, (0.001, round(step - 0.002, 3)), "round")

    @remembered
    def _border(self, zone: frozenset[Hex], shown: frozenset[Hex]) -> str:
        sides = [side for side in border_sides(self.grid, zone) if side[0] in shown]
        return "".join(line(*map(self.scaled, self.grid.edge(*side))) for side in sides)

    def _counters(self, close_ups: Sequence[Window]) -> Iterator[Shape]:
        for hex_ in sorted(filter(self._window.holds, self._marks.stacks)):
            side = max(self.size * 0.78, 0 if self._marks.is_an_army else SMALLEST_BADGE)
            is_dot = side < self._least_side(hex_) or any(part.holds(hex_) for part in close_ups)
            if is_dot:
                side = self.size * 0.66
            box = Box(*self.center(hex_), 0, 0).centered(side, side)
            self._taken.append(box)
            if is_dot:
                color = self._marks.scheme_of(self._marks.stacks[hex_][0]).color
                yield Path(rectangle(box, side / 6), color, self._palette.ink, 0.1)
            else:
                yield from self._marks.stack(hex_, box)

    def _least_side(self, hex_: Hex) -> float:
        """A picture alone shows in less room than one with a number, or with others under it."""
        return _SMALLEST_PICTURE if sum(counter.number for counter in self._marks.stacks[hex_]) == 1 else SMALLEST_BADGE

    def _zone_marks(self, has_key: bool) -> Iterator[Shape]:
        """The smallest zones choose their spots first."""
        for zone, shown in sorted(self._zones, key=lambda pair: len(pair[1])):
            for use in dict.fromkeys(use._replace(turn=None) for use in zone.uses if use.use in ("enters", "exit")):
                turns = [other.turn for other in zone.uses if other._replace(turn=None) == use]
                yield from self._arrow(use, shown, self._heading(zone.hexes), turns)
            if has_key:
                yield from self._marks.tag(zone, self._free_spot(shown, TAG, TAG))
            elif any(use.use in ("reach", "hold", "control") for use in zone.uses):
                yield from self._marks.flag(self._free_spot(shown, TAG, TAG))
            self._busy |= shown

    def _free_spot(self, hexes: set[Hex], width: float, height: float) -> Point:
        """In one of the hexes, near their middle and off terrain; or else nearby, with a line that leads to them."""
        middle, frame = middle_of(map(self.center, hexes)), self._frame.inset(-0.3)

        def box_at(hex_: Hex) -> Box:
            x, y = self.center(hex_)
            left = max(frame.x, min(x - width / 2, frame.right - width))
            return Box(left, max(frame.y, min(y - height / 2, frame.bottom - height)), width, height)

        def rank(hex_: Hex) -> float:
            detour = 2 * self.size if hex_ in self._busy and hex_ in hexes else 0
            return round(dist(self.center(hex_), middle) + detour, 3)

        def first_free(among: Iterable[Hex]) -> Hex | None:
            nearest = sorted(among, key=rank)
            return next((hex_ for hex_ in nearest if not any(map(box_at(hex_).overlaps, self._taken))), None)

        inside = sorted(hexes)
        chosen = first_free(inside) or first_free(self._hexes) or min(inside, key=rank)
        self._taken.append(box_at(chosen))
        spot = self._taken[-1].center
        if chosen not in hexes:
            end = min(map(self.center, sorted(hexes)), key=lambda center: round(dist(center, spot), 3))
            ink = self._palette.ink
            self._leaders += [Path(line(spot, end), None, ink, 0.2), Path(circle(*end, 0.4), ink)]
        return spot

    def _heading(self, hexes: set[Hex]) -> tuple[int, int]:
        """From a zone toward the middle of the map."""
        (x, y), (width, height) = middle_of(map(self.center, hexes)), self.grid.size
        across, down = 0.5 - x / self.size / width, 0.5 - y / self.size / height
        if abs(across) > abs(down):
            return (1, 0) if across > 0 else (-1, 0)
        return (0, 1) if down > 0 else (0, -1)

    def _arrow(self, use: ZoneUse, hexes: set[Hex], inward: tuple[int, int], turns: list[int | None]) -> list[Shape]:
        """Solid and inward for an entry, with the turns of reinforcements; hollow and outward for an exit."""
        setter, palette = self._style.setter, self._palette
        color = palette.scheme(use.side).deep if use.side else palette.ink
        words = "Turn " + " & ".join(str(turn or 1) for turn in turns) if any(turns) else ""
        room = min(setter.label_width(words, 6) + 1.4, self._frame.width - 5) if words else 0
        x, y = self._free_spot(hexes, 4.4, 4.4)
        dx, dy = inward if use.use == "enters" else (-inward[0], -inward[1])
        outline = ((-2, 0.75), (0, 0.75), (0, 1.8), (2.2, 0), (0, -1.8), (0, -0.75), (-2, -0.75))
        data = polygon(*((x + dx * a - dy * b, y + dy * a + dx * b) for a, b in outline))
        shapes: list[Shape] = [Path(data, color, WHITE) if use.use == "enters" else Path(data, WHITE, color, 0.35)]
        if words:
            plate = self._plate_beside((x, y), room)
            shapes.append(Path(rectangle(plate, 0.6), WHITE, color, 0.15))
            shapes += setter.label(words, plate.center[0], plate.bottom - 0.65, 6, palette.ink, "c", within=room - 1)
        return shapes

    def _plate_beside(self, arrow: Point, width: float) -> Box:
        """To the right of an arrow, or else to its left, below or above: wherever it is in view and covers nothing."""
        (x, y), frame = arrow, self._frame
        inside = max(frame.x, min(x - width / 2, frame.right - width))
        corners = ((x + 2.3, y - 1.4), (x - 2.3 - width, y - 1.4), (inside, y + 2.3), (inside, y - 5.1))
        plates = [Box(left, top, width, 2.8) for left, top in corners]

        def faults(plate: Box) -> tuple[bool, int]:
            is_in_view = frame.x <= plate.x <= frame.right - width and frame.y <= plate.y <= frame.bottom - 2.8
            return not is_in_view, sum(plate.overlaps(other) for other in self._taken)

        self._taken.append(min(plates, key=faults))
        return self._taken[-1]

    def _numbers(self) -> Iterator[Shape]:
        """Every one if there is room, or else every second, fifth or tenth. A row's is level with its first hex."""
        setter, color, (grid, columns, rows) = self._style.setter, self._palette.muted, self._window
        across, down = self.top.steps

        def spaced(numbers: range, each: float, needed: float) -> list[int]:
            step = next((step for step in (1, 2, 5) if step * each >= needed), 10)
            return [number for number in numbers if number % step == 0] or [numbers[0]]

        for column in spaced(columns, self.size * across, 2.9):
            x, _ = self.center(Hex(column, rows[0]))
            yield from setter.label(grid.named(column, 1).labels[0], x, self._frame.y - 0.9, 6, color, "c")
        for row in spaced(rows, self.size * down, 2.6):
            _, y = self.center(Hex(columns[0], row))
            yield from setter.label(grid.named(1, row).labels[1], self._frame.x - 0.9, y + 0.7, 6, color, "r")
