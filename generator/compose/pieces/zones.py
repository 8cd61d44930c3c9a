"""A map's zones -> their colors, borders and names."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.game.hexes import Grid
from generator.graphics.colors import blend
from generator.graphics.drawing import Path, line
from generator.graphics.palette import Palette
from generator.pack.model import Game, Map, Zone
from generator.pack.scalars import Hex


class Area(NamedTuple):
    """`color` is for its border and name; `tint` is for its ground."""

    zone: Zone
    hexes: set[Hex]
    color: str
    tint: str


def areas(palette: Palette, game: Game, board: Map) -> list[Area]:
    """Largest first, so that a small zone inside a large one is drawn over it."""
    grid = Grid.of(board)
    found = []
    for zone in board.zones.values():
        scheme = palette.scheme(color=zone.color or _owner_color(palette, game, board, zone))
        hexes = grid.zone(zone)
        # The larger a zone, the less ink it may spend on each hex.
        strength = 0.3 if len(hexes) == 1 else 0.11 if len(hexes) < board.columns * board.rows * 0.3 else 0.06
        found.append(Area(zone, hexes, scheme.deep, blend(palette.ground, scheme.deep, strength * (not palette.saver))))
    return sorted((area for area in found if area.hexes), key=lambda area: (-len(area.hexes), area.zone.id))


def _owner_color(palette: Palette, game: Game, board: Map, zone: Zone) -> str:
    users = {
        side
        for scenario in game.scenarios.values()
        for side, force in scenario.forces.items()
        if scenario.map == board.id and zone.id in (force.setup, *force.enters, *force.within.values())
    }
    return game.sides[users.pop()].color if len(users) == 1 else palette.accent


def border_sides(grid: Grid, area: Area) -> Iterator[tuple[Hex, int]]:
    for hex_ in sorted(area.hexes):
        for direction, neighbor in enumerate(grid.around(hex_)):
            if neighbor not in area.hexes and neighbor in grid:
                yield hex_, direction


def border(grid: Grid, area: Area, hex_: Hex, direction: int, size: float) -> Path:
    """Dotted, so that it is never taken for a ridge or a river."""
    (x1, y1), (x2, y2) = grid.edge(hex_, direction)
    step = size / 3**0.5 / 8
    data = line((x1 * size, y1 * size), (x2 * size, y2 * size))
    return Path(data, None, area.color, size / 28, (0.001, round(step - 0.002, 3)), "round")


def name_hexes(grid: Grid, area: Area, taken: set[Hex]) -> list[Hex]:
    """Up to three clear hexes, spread along the zone's border, to print its name in."""
    edge = sorted({hex_ for hex_, _ in border_sides(grid, area)} - taken) or sorted(area.hexes - taken)
    shares = (0.15, 0.5, 0.85) if len(edge) > 9 else (0.5,)
    return [edge[int(len(edge) * share)] for share in shares] if edge else []
