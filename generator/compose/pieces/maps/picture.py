"""A designer's own painted map -> what is printed under the grid, and samples of it for the legend."""

from generator.base.findings import Located, warning
from generator.compose.pieces.maps.curves import between
from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, rectangle
from generator.graphics.style import Style
from generator.pack.model import Map

_SAVER_VEIL = 0.65
_MOST_STRETCH = 1.05


def backdrop(style: Style, picture: Located, frame: Box) -> list[Shape]:
    """Stretched to the frame, so that each part of it lies under the same hex at any size."""
    palette = style.palette
    art = style.art.get(picture, palette.ink, palette.ground, use="backdrop", room=(frame.width, frame.height))
    across, down = frame.width / art.width, frame.height / art.height
    if art.shapes and max(across / down, down / across) > _MOST_STRETCH:
        message = f"'{picture}' is not the shape of the map, so it is stretched"
        shape = f"{frame.width:.0f} wide by {frame.height:.0f} high"
        hint = f"crop it to the outer corners of the hexes, which are {shape}"
        style.setter.faults.findings.append(warning("stretched-picture", picture.place, message, hint))
    veil = [Path(rectangle(frame), WHITE, opacity=(_SAVER_VEIL, 1))] if palette.saver else []
    return [Group(art.shapes, (round(across, 8), 0, 0, round(down, 8), 0, 0)), *veil]


def sample(style: Style, board: Map, terrain: str, hex_size: float, height: float) -> Drawing | None:
    """The picture where it shows this terrain, since stock art would not look like that."""
    grid = Grid.of(board)
    if not board.picture or not (spot := _best_spot(grid, board, terrain)):
        return None
    shapes = backdrop(style, board.picture, Box(0, 0, *(round(length * hex_size, 3) for length in grid.size)))
    window = Box(0, 0, 2 * SIDE * height, height)
    scale = height / (0.7 * hex_size)
    x, y = (middle - at * hex_size * scale for middle, at in zip(window.center, spot, strict=True))
    cut_out = Group((Group(tuple(shapes), (scale, 0, 0, scale, x, y)),), clip=window)
    return Drawing(window.width, height, (cut_out, Path(rectangle(window), None, style.palette.muted, 0.15)))


def _best_spot(grid: Grid, board: Map, terrain: str) -> Point | None:
    if hexes := set(board.hexes.get(terrain, ())):
        return grid.center(max(sorted(hexes), key=lambda hex_: len(hexes.intersection(grid.around(hex_)))))
    pairs = sorted([*board.hexsides.get(terrain, ()), *(route[:2] for route in board.routes.get(terrain, ()))])
    if not pairs:
        return None
    first, second = pairs[len(pairs) // 2]
    return between(grid.center(first), grid.center(second))
