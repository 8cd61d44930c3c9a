"""The small marks that tell terrains of one tone apart, strewn over a hex or set along a line."""

from collections.abc import Iterable

from generator.game.hexes import Point
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Path, line

# Each is some strokes, inside a square from -1 to 1.
_GLYPHS: tuple[tuple[tuple[Point, ...], ...], ...] = (
    (((-0.2, 0), (0, -0.2), (0.2, 0), (0, 0.2), (-0.2, 0)),),
    (((-1, 0), (1, 0)),),
    (((-0.8, 0.5), (0, -0.6), (0.8, 0.5)),),
    (((-0.8, 0), (0.8, 0)), ((0, -0.8), (0, 0.8))),
    (((-0.8, 0.8), (0.8, -0.8)),),
    (((-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6), (-0.6, -0.6)),),
    (((0, -1), (0, 1)),),
    (((-0.7, -0.7), (0.7, 0.7)), ((-0.7, 0.7), (0.7, -0.7))),
)


def strewn(pattern: int, spots: Iterable[tuple[int, Point]], spacing: float, color: str) -> Path:
    """A glyph at each spot, given with its row. Past the last glyph, patterns alternate two of them by row."""
    step, first = divmod(pattern - 1, len(_GLYPHS))
    reach = spacing * 0.27
    strokes = (
        line(*((x + across * reach, y + down * reach) for across, down in stroke))
        for row, (x, y) in spots
        for stroke in _GLYPHS[(first + row % 2 * step) % len(_GLYPHS)]
    )
    return Path("".join(strokes), None, color, max(0.13, spacing / 16), cap="round")


def marks_along(marking: int, data: str, color: str, width: float, length: float) -> list[Path]:
    """Beads, rings or blocks on a line of this width. Past those three, they come in pairs, threes and so on."""
    more, kind = divmod(marking - 1, 3)
    is_block = kind == 2
    dash, step = (width * 2, width * 2.4) if is_block else (0.001, width * 2)
    period = width * 3.4 + more * step
    if length:
        period = max(length / max(1, round(length / period)), (more + 1) * step)
    dashes = tuple(round(part, 3) for part in (*(dash, step - dash) * more, dash, period - more * step - dash))
    marks = Path(data, None, color, width * 1.9, dashes, "butt" if is_block else "round")
    return [marks, Path(data, None, WHITE, width * 1.2, dashes, "round")] if kind == 1 else [marks]
