"""Map symbols in the NATO manner: a frame of 30 by 21, the marks of its branches, and its size above."""

from functools import lru_cache
from typing import NamedTuple

from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, circle, line, polygon, rectangle
from generator.pack.model.symbols import SIZES, branches_in

FRAME = Box(0, 0, 30, 21)
_PEN = 1.15
_EDGE = 1.3
_SIZE_ROW = 7.2
SYMBOL_HEIGHT = FRAME.height + _EDGE


class Mark(NamedTuple):
    """Path data to stroke, and to fill."""

    lines: str = ""
    solid: str = ""


# These reach the frame, so they stay as they are whatever else is in it.
_ACROSS = {
    "infantry": Mark(line((0, 0), (30, 21)) + line((0, 21), (30, 0))),
    "cavalry": Mark(line((0, 21), (30, 0))),
    "anti tank": Mark(line((0, 21), (15, 0), (30, 21))),
    "air defense": Mark("M0 21C3 10.5 27 10.5 30 21"),
    "motorized": Mark(line((15, 0), (15, 21))),
    "signal": Mark(line((0, 0), (15, 14.5), (15, 6.5), (30, 21))),
    "medical": Mark(line((15, 0), (15, 21)) + line((0, 10.5), (30, 10.5))),
    "supply": Mark(line((0, 15.5), (30, 15.5))),
    "headquarters": Mark(line((0, 4.2), (30, 4.2))),
    "heavy": Mark(solid=rectangle(Box(0, 0, 3.6, 21))),
}
_TRACK = Mark(rectangle(Box(5, 5.5, 20, 10), 5))
_LETTER_P = "M17.5 15.5L17.5 5.5L20.5 5.5C24.6 5.5 24.6 11.2 20.5 11.2L17.5 11.2"
# These stand in the middle, and make room for one another.
_CENTERED = {
    "artillery": Mark(solid=circle(15, 10.5, 3.1)),
    "rocket": Mark(line((10.5, 10.5), (15, 6), (19.5, 10.5)) + line((10.5, 15), (15, 10.5), (19.5, 15))),
    "mortar": Mark(circle(15, 15, 2.3) + line((15, 12.7), (15, 3.8)) + line((12, 7), (15, 3.8), (18, 7))),
    "missile": Mark("M11.7 17.5L11.7 7.5C11.7 2.6 18.3 2.6 18.3 7.5L18.3 17.5" + line((15, 7), (15, 17.5))),
    "machine gun": Mark(line((15, 17), (15, 4)) + line((12, 7.2), (15, 4), (18, 7.2)) + line((11.5, 17), (18.5, 17))),
    "engineer": Mark(line((7.5, 14), (7.5, 7.5), (22.5, 7.5), (22.5, 14)) + line((15, 7.5), (15, 14))),
    "bridging": Mark(
        line((6.5, 5.5), (9.5, 8.5), (20.5, 8.5), (23.5, 5.5))
        + line((6.5, 15.5), (9.5, 12.5), (20.5, 12.5), (23.5, 15.5))
    ),
    "transport": Mark(circle(15, 10.5, 6) + "M9 10.5L21 10.5M15 4.5L15 16.5M10.8 6.3L19.2 14.7M10.8 14.7L19.2 6.3"),
    "maintenance": Mark("M6 7C11.5 7 11.5 14 6 14M24 7C18.5 7 18.5 14 24 14M10.2 10.5L19.8 10.5"),
    "helicopter": Mark(solid=polygon((6.5, 6.5), (23.5, 14.5), (23.5, 6.5), (6.5, 14.5))),
    "aircraft": Mark(solid="M15 10.5C2 0.5 2 20.5 15 10.5C28 0.5 28 20.5 15 10.5Z"),
    "naval": Mark(circle(15, 5, 1.4) + "M15 6.4L15 17.3M11.5 8.7L18.5 8.7M9.3 12.5C10.5 18.9 19.5 18.9 20.7 12.5"),
    "garrison": Mark("M8 16L8 5.5L11 5.5L11 8.5L13.5 8.5L13.5 5.5L16.5 5.5L16.5 8.5L19 8.5L19 5.5L22 5.5L22 16Z"),
    "special forces": Mark(
        "M13.6 7.2C12.6 4.6 7.6 5 7.8 8C8 11 13.8 9.8 13.8 13C13.8 16.2 8.3 16.4 7.4 13.5"
        "M17.5 15.5L17.5 5.5L23 5.5M17.5 10.3L22 10.3"
    ),
    "military police": Mark("M6.5 15.5L6.5 5.5L10.3 13L14.1 5.5L14.1 15.5" + _LETTER_P),
    "unknown": Mark("M11.6 7.6C11.6 3 18.6 3 18.6 7.4C18.6 10.2 15 10 15 13.4", circle(15, 16.4, 1.05)),
}
_HQ = Mark("M7.5 8L7.5 17M13.2 8L13.2 17M7.5 12.5L13.2 12.5M20.4 14.4L23.6 17.6" + rectangle(Box(16.3, 8, 6.8, 9), 3.3))
# How a unit gets about. These stand at the foot of the frame, or in the middle when they are alone.
_AT_THE_FOOT = {
    "airborne": Mark("M10 19.3C10.4 15.4 14.6 15.4 15 19.3C15.4 15.4 19.6 15.4 20 19.3"),
    "glider": Mark(line((9.8, 18), (20.2, 18))),
    "airmobile": Mark(line((10.5, 16.2), (13, 16.2), (15, 19.3), (17, 16.2), (19.5, 16.2))),
    "mountain": Mark(solid=polygon((10.6, 21), (15, 14.8), (19.4, 21))),
    "amphibious": Mark(
        "M8.5 19C10.7 19 9.6 17 11.75 17C13.9 17 12.8 19 15 19C17.2 19 16.1 17 18.25 17C20.4 17 19.3 19 21.5 19"
    ),
    "wheeled": Mark(solid=circle(10.4, 18.2, 1.5) + circle(15, 18.2, 1.5) + circle(19.6, 18.2, 1.5)),
    "bicycle": Mark(circle(15, 17.4, 1.9)),
    "ski": Mark("M12.6 15.4L17.2 19.2M17.4 15.4L12.8 19.2M11.6 17.9L13.6 19.9M18.4 17.9L16.4 19.9"),
}


def _drawn(mark: Mark, ink: str, scale: float = 1, about: float = 10.5, to: tuple[float, float] | None = None) -> Shape:
    """Scaled about a point on the center line, which then moves `to` another. A small mark has a finer pen."""
    shapes = [Path(mark.lines, None, ink, round(_PEN / scale**0.7, 3), cap="round")] if mark.lines else []
    if mark.solid:
        shapes.append(Path(mark.solid, ink))
    x, y = to or (15, about)
    return Group(tuple(shapes), (scale, 0, 0, scale, round(x - 15 * scale, 3), round(y - about * scale, 3)))


def _marks(branches: list[str], ink: str) -> list[Shape]:
    across = [_ACROSS[branch] for branch in branches if branch in _ACROSS]
    centered = [branch for branch in branches if branch in _CENTERED]
    at_foot = [_AT_THE_FOOT[branch] for branch in branches if branch in _AT_THE_FOOT]
    if branches == ["headquarters"]:
        across.append(_HQ)
    shapes = [_drawn(mark, ink) for mark in across]
    if len(at_foot) == len(branches) == 1:
        return [_drawn(at_foot[0], ink, 1.7, 17.8, FRAME.center)]
    if "armor" in branches:
        shapes.append(_drawn(_TRACK, ink, 0.9, to=(15, 9.6)) if at_foot else _drawn(_TRACK, ink))
    if centered == ["rocket", "artillery"]:
        scale = 0.55 if "armor" in branches else 0.85
        shapes.append(_drawn(_CENTERED["rocket"], ink, scale, to=(15, 10.5 - 3.4 * scale)))
        shapes.append(_drawn(_CENTERED["artillery"], ink, scale * 0.9, to=(15, 10.5 + 4.6 * scale)))
    else:
        for index, branch in enumerate(centered):
            scale, y = _room_for(branch, branches, is_lifted=bool(at_foot))
            x = 15 + (index - (len(centered) - 1) / 2) * 22 / len(centered)
            shapes.append(_drawn(_CENTERED[branch], ink, min(scale, 1.2 / len(centered)), to=(x, y)))
    for index, mark in enumerate(at_foot):
        x = 15 + (index - (len(at_foot) - 1) / 2) * 18 / len(at_foot)
        shapes.append(_drawn(mark, ink, min(1, 1.5 / len(at_foot)), 20.5, (x, 20.5)))
    return shapes


def _room_for(branch: str, branches: list[str], *, is_lifted: bool) -> tuple[float, float]:
    """The scale and height of a mark in the middle. All but the gunners' dot keep clear of other lines."""
    middle = 9.6 if is_lifted else 10.5
    if branch == "artillery":
        return (0.85, 7.5) if "air defense" in branches else (0.9 if "armor" in branches else 1, middle)
    if "infantry" in branches or "anti tank" in branches:
        return (0.45, 4.2) if is_lifted else (0.48, 16.5)
    if "armor" in branches:
        return (0.7 if branch == "engineer" else 0.55), middle
    if "air defense" in branches:
        return 0.62, 6.5
    return (0.8, 8.6) if is_lifted else (1, middle)


def _size_marks(size: str, ink: str) -> list[Shape]:
    marks = SIZES[size]
    pitch = {"o": 6, "i": 3.6, "x": 5.7}[marks[0]]
    places = [15 + (index - (len(marks) - 1) / 2) * pitch for index in range(len(marks))]
    top, bottom = -_SIZE_ROW + 0.2, -2.3
    if marks[0] == "o":
        return [Path("".join(circle(x, -4.3, 2.2) for x in places), ink)]
    if marks[0] == "i":
        return [Path("".join(line((x, top - 0.3), (x, bottom + 0.3)) for x in places), None, ink, _EDGE)]
    crosses = (line((x - 1.9, top), (x + 1.9, bottom)) + line((x - 1.9, bottom), (x + 1.9, top)) for x in places)
    return [Path("".join(crosses), None, ink, _PEN, cap="round")]


def symbol_extent(*, has_size: bool) -> tuple[float, float]:
    return FRAME.width + _EDGE, SYMBOL_HEIGHT + (_SIZE_ROW if has_size else 0)


@lru_cache(maxsize=2048)
def draw_symbol(symbol: str, size: str | None, ink: str, fill: str, edge: str, size_ink: str) -> Drawing:
    """`ink` draws on the `fill`, inside a frame in `edge`. Each file stores a symbol once."""
    shapes: list[Shape] = [Path(rectangle(FRAME), fill), Group(tuple(_marks(branches_in(symbol), ink)), clip=FRAME)]
    shapes.append(Path(rectangle(FRAME), None, edge, _EDGE, join="miter"))
    width, height = symbol_extent(has_size=bool(size))
    if size:
        shapes += _size_marks(size, size_ink)
    placed = Group(tuple(shapes), (1, 0, 0, 1, _EDGE / 2, _EDGE / 2 + height - SYMBOL_HEIGHT))
    return Drawing(width, height, (Group((placed,), shared=True),))


def draw_size(size: str, ink: str) -> Drawing:
    """The mark alone, for a key."""
    return Drawing(FRAME.width, _SIZE_ROW, (Group(tuple(_size_marks(size, ink)), (1, 0, 0, 1, 0, _SIZE_ROW + 0.8)),))
