"""A map's zones -> their colors, borders and names."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from generator.compose.pieces.maps.curves import between
from generator.compose.text.setup_plan import zone_uses
from generator.game.hexes import Grid, Point, zone_hexes
from generator.graphics.colors import blend
from generator.graphics.drawing import Path, line
from generator.graphics.palette import Palette
from generator.pack.model import Game, Map, Zone
from generator.pack.scalars import Hex


class DrawnZone(NamedTuple):
    """`color` is for its border and name; `tint` is for a thin band inside the border."""

    id: str
    label: str
    hexes: set[Hex]
    color: str
    tint: str


def drawn_zones(palette: Palette, game: Game, board: Map) -> list[DrawnZone]:
    """Largest first, so that a small zone inside a large one is drawn over it."""
    found = []
    for zone in board.zones.values():
        scheme = palette.scheme(color=zone.color or _owner_color(palette, game, board, zone))
        hexes = zone_hexes(board, zone.id)
        tint = blend(palette.ground, scheme.deep, 0.12 if palette.saver else 0.24)
        found.append(DrawnZone(zone.id, zone.label, hexes, scheme.deep, tint))
    return sorted((zone for zone in found if zone.hexes), key=lambda zone: (-len(zone.hexes), zone.id))


def _owner_color(palette: Palette, game: Game, board: Map, zone: Zone) -> str:
    uses = (use for battle in game.battles if battle.map == board.id for use in zone_uses(battle))
    users = {use.side for use in uses if use.side and use.zone == zone.id and use.use in ("setup", "within", "enters")}
    return game.sides[users.pop()].color if len(users) == 1 else palette.accent


def border_sides(grid: Grid, hexes: Collection[Hex]) -> Iterator[tuple[Hex, int]]:
    for hex_ in sorted(hexes):
        for direction, neighbor in enumerate(grid.around(hex_)):
            if neighbor not in hexes and neighbor in grid:
                yield hex_, direction


def band(ends: list[Point], center: Point, tint: str, size: float) -> Path:
    """Along a hexside and just inside the zone, to show which side of the border is in."""
    return Path(line(*(between(end, center, 0.05) for end in ends)), None, tint, size * 0.05, cap="round")


def border(ends: list[Point], color: str, size: float) -> Path:
    """Dotted, so that it is never taken for a ridge or a river."""
    step = size / 3**0.5 / 10
    return Path(line(*ends), None, color, size / 38, (0.001, round(step - 0.002, 3)), "round")


def name_hexes(grid: Grid, zone: DrawnZone, taken: set[Hex]) -> list[Hex]:
    """Up to three clear hexes, spread along the zone's border, to print its name in.

    Each is the nearest to a fixed spot, so that terrain elsewhere does not move it.
    """
    edge = sorted({hex_ for hex_, _ in border_sides(grid, zone.hexes)}) or sorted(zone.hexes)
    clear = sorted(set(edge) - taken) or sorted(zone.hexes - taken)
    shares = (0.15, 0.5, 0.85) if len(edge) > 11 else (0.5,)
    spots = (edge[int(len(edge) * share)] for share in shares)
    return [min(clear, key=partial(grid.distance, spot)) for spot in spots] if clear else []
