"""A scenario -> a small picture of its map, showing who starts where."""

from itertools import product
from math import fsum

from generator.compose.pieces.counters import art_of
from generator.compose.pieces.terrain import grid_color, hex_tint, hexagon
from generator.game.hexes import Grid, Point
from generator.game.selectors import component
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line, polygon, rectangle
from generator.graphics.style import Style
from generator.pack.model import Battle, Game
from generator.pack.scalars import Hex

_TALLEST = 54.0
_BADGE = 6.0
_STEPS = sorted(product(range(-2, 3), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)


def setup_diagram(style: Style, game: Game, scenario: Battle, width: float) -> Drawing:
    palette, board = style.palette, game.maps[scenario.map]
    grid = Grid.of(board)
    size = min(width / grid.size[0], _TALLEST / grid.size[1], 8)
    frame = Box(0, 0, grid.size[0] * size, grid.size[1] * size)

    def center(hex_: Hex) -> Point:
        x, y = grid.center(hex_)
        return x * size, y * size

    def middle(hexes: set[Hex]) -> Point:
        xs, ys = zip(*map(center, hexes), strict=True)
        return fsum(xs) / len(hexes), fsum(ys) / len(hexes)

    def filled(hexes: set[Hex], fill: str) -> list[Shape]:
        data = "".join(hexagon(*center(hex_), size) for hex_ in sorted(hexes))
        return [Path(data, fill, grid_color(palette), 0.06)] if data else []

    shapes = filled(set(grid), palette.ground)
    tinted = {id_: color for id_ in board.hexes if (color := hex_tint(palette, game.terrain[id_]))}
    shapes += [shape for id_, color in tinted.items() for shape in filled(set(board.hexes[id_]), color)]
    tints = {hex_: color for id_, color in tinted.items() for hex_ in board.hexes[id_]}

    def claimed(hexes: set[Hex], color: str, pale: float) -> list[Shape]:
        """A side's color, stirred into that of any terrain under it."""
        by_ground: dict[str, set[Hex]] = {}
        for hex_ in sorted(hexes):
            by_ground.setdefault(tints.get(hex_, WHITE), set()).add(hex_)
        return [shape for ground, some in by_ground.items() for shape in filled(some, blend(color, ground, pale))]

    marks: list[Shape] = []
    badges: list[Box] = []
    for side, force in scenario.forces.items():
        scheme = palette.scheme(side)
        pale = 0.85 if palette.saver else 0.68
        starts = [grid.zone(board.zones[zone]) for zone in (*force.enters, *force.setup)]
        shapes += claimed(set().union(*starts), scheme.deep, pale)
        for zone in sorted(force.enters):
            if hexes := grid.zone(board.zones[zone]):
                marks.append(_arrow(middle(hexes), frame, scheme.deep))
        pinned = {id_: {spot.hex for spot in spots} for id_, spots in force.at.items()}
        pinned |= {id_: grid.zone(board.zones[zone]) for id_, zone in force.within.items()}
        for id_, hexes in pinned.items():
            shapes += claimed(hexes, scheme.deep, pale - 0.2)
            spot = middle(hexes) if hexes else None
            if spot and (unit := component(game, id_)) and (badge := _free_badge(spot, frame, badges)):
                badges.append(badge)
                if max(abs(badge.center[0] - spot[0]), abs(badge.center[1] - spot[1])) > _BADGE / 2:
                    marks.insert(0, Path(line(spot, badge.center), None, scheme.deep, 0.3, cap="round"))
                art = style.art.get(art_of(unit), scheme.ink, scheme.color)
                marks += [Path(rectangle(badge, 0.5), scheme.color, WHITE), art.fitted(badge.inset(0.5))]
    earth = blend(palette.theme_ground, palette.ink, 0.6)
    dotted = {hex_ for id_, hexes in board.hexes.items() if id_ not in tinted for hex_ in hexes}
    spots = "".join(circle(*center(hex_), size * 0.3) for hex_ in sorted(dotted))
    edges = (grid.edge(a, grid.around(a).index(b)) for sides in board.hexsides.values() for a, b in sorted(set(sides)))
    ridges = "".join(line(*((x * size, y * size) for x, y in edge)) for edge in edges)
    if spots:
        shapes.append(Path(spots, earth))
    if ridges:
        shapes.append(Path(ridges, None, earth, size / 7, cap="round"))
    return Drawing(frame.width, frame.height, (*shapes, *marks))


def _free_badge(spot: Point, frame: Box, taken: list[Box]) -> Box | None:
    """On its spot, or else a step aside. With no room there, the setup text still gives the hex."""
    for across, down in _STEPS:
        left = max(0, min(spot[0] + (across - 0.5) * _BADGE, frame.width - _BADGE))
        top = max(0, min(spot[1] + (down - 0.5) * _BADGE, frame.height - _BADGE))
        if all(max(abs(left - other.x), abs(top - other.y)) > _BADGE - 0.01 for other in taken):
            return Box(left, top, _BADGE, _BADGE)
    return None


def _arrow(start: Point, frame: Box, color: str) -> Path:
    """Points from an entry zone toward the middle of the map."""
    x, y = start
    across, down = (frame.center[0] - x) / frame.width, (frame.center[1] - y) / frame.height
    if abs(across) > abs(down):
        dx, dy = (1, 0) if across > 0 else (-1, 0)
    else:
        dx, dy = (0, 1) if down > 0 else (0, -1)
    outline = ((-0.6, 0.8), (2, 0.8), (2, 2), (4.6, 0), (2, -2), (2, -0.8), (-0.6, -0.8))
    return Path(polygon(*((x + dx * a - dy * b, y + dy * a + dx * b) for a, b in outline)), color, WHITE)
