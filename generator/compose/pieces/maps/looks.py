"""A game's terrain -> the art, colors and marks that each kind is drawn with, so that no two look alike in gray."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.base.bundled import STOCK_TERRAIN, stock_series, stock_terrain
from generator.graphics.colors import WHITE, blend, contrast
from generator.graphics.style import Style
from generator.pack.model import Game, Map, Terrain
from generator.pack.scalars import Hex

EARTH = "#6b5a45"
_DENSE = ("forest", "town", "city", "swamp", "rough")
_WATER = "#5b93b8"
# The least contrast at which two grays are told apart, as grounds and as thin lines.
_GROUNDS_DIFFER, _LINES_DIFFER = 1.5, 2.5


class TerrainLook(NamedTuple):
    """`ground` fills a hex, and `color` draws a line.

    A hex's `pattern` and a line's `marking` count from 1; with 0, the terrain is told apart without them.
    Terrain with an `edge` color is drawn as one shape. Stock terrain has `sprigs`, such as single trees, to set
    between its hexes' pictures; if it `is_dense`, they take the place of those too.
    """

    id: str
    line: str
    art: tuple[str, ...]
    turn_art: bool
    ground: str | None
    color: str
    edge: str | None
    sprigs: tuple[str, ...]
    is_dense: bool
    pattern: int = 0
    marking: int = 0


def terrain_looks(style: Style, game: Game) -> dict[str, TerrainLook]:
    looks = {str(id_): _own_look(style, terrain) for id_, terrain in sorted(game.terrain.items())}
    boards, clear = game.maps.values(), style.palette.ground
    in_hexes = [look for look in looks.values() if any(look.id in board.hexes for board in boards)]
    # Clear ground goes first, so that it stays plain.
    grounds = (((), clear), *((look.art, look.ground or clear) for look in in_hexes))
    for look, pattern in zip(in_hexes, _told_apart(grounds, _GROUNDS_DIFFER)[1:], strict=True):
        looks[look.id] = look._replace(pattern=pattern)
    lined = [look for look in looks.values() if any(look.id in (*board.hexsides, *board.routes) for board in boards)]
    routed = {id_ for board in boards for id_ in board.routes}
    strokes = tuple((_stroke(look, look.id in routed), look.color) for look in lined)
    for look, marking in zip(lined, _told_apart(strokes, _LINES_DIFFER), strict=True):
        looks[look.id] = look._replace(marking=marking)
    return looks


def looks_by_hex(board: Map, looks: Mapping[str, TerrainLook]) -> dict[Hex, tuple[TerrainLook, ...]]:
    found: dict[Hex, tuple[TerrainLook, ...]] = {}
    for id_, hexes in sorted(board.hexes.items()):
        for hex_ in set(hexes):
            found[hex_] = (*found.get(hex_, ()), looks[id_])
    return found


def _stroke(look: TerrainLook, is_route: bool) -> tuple[str, ...]:
    return look.art if look.art and not is_route else (look.line,)


@lru_cache(maxsize=16)
def _told_apart(samples: tuple[tuple[tuple[str, ...], str], ...], enough: float) -> list[int]:
    """For each shape and color, the lowest number that no earlier one of that shape and much that gray has."""
    numbers: list[int] = []
    for shape, color in samples:
        earlier = zip(samples, numbers, strict=False)
        taken = {number for (other, tone), number in earlier if other == shape and contrast(color, tone) < enough}
        numbers.append(min(set(range(len(taken) + 1)) - taken))
    return numbers


def _own_look(style: Style, terrain: Terrain) -> TerrainLook:
    kinds = {name: kind for name in terrain.art if not style.art.is_own(name) and (kind := stock_terrain(name))}
    varied = {*kinds, "crater"}
    art = tuple(each for name in terrain.art for each in (stock_series(name) if name in varied else [name]))
    ground = terrain.color or next((STOCK_TERRAIN[kind] for kind in kinds.values()), None)
    if not art:
        ground = ground or blend(style.palette.theme_ground, EARTH, 0.4)
    edge = blend(ground, style.palette.ink, 0.42 if style.palette.saver else 0.26) if ground else None
    if style.palette.saver:
        # Terrain that has no art keeps a little of its color, or it would vanish.
        ground = blend(ground, WHITE, 0.6) if ground and not art else None
    color = terrain.color or (_WATER if terrain.line in ("river", "shore") else EARTH)
    sprigs = tuple(sprig for kind in kinds.values() for sprig in stock_series(f"sprigs/{kind}"))
    is_dense = bool(art) and all(kinds.get(name) in _DENSE for name in terrain.art)
    return TerrainLook(str(terrain.id), terrain.line, art, terrain.turn_art, ground, color, edge, sprigs, is_dense)
