"""An enlarged counter with its parts named, and its back beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.compose.pieces.counters.canvas import SIZE
from generator.compose.pieces.counters.designs import Design
from generator.compose.pieces.counters.face import FacePainter
from generator.game.hexes import Point
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line
from generator.graphics.style import Style

KEY_WIDTH = 89
_KEY_SIZE = 25.0
_SCALE = _KEY_SIZE / SIZE
_BACK_X = 71
_LABEL_PITCH = 3.8
BUILT_IN_MEANINGS = {"top": "Name", "bottom_left": "Attack/Range", "bottom": "Defense", "bottom_right": "Move"}
_MARKS = {"pips": "Steps", "die": "Die modifier", "count": "Strength", "letter": "Which one"}


def draw_key(style: Style, faces: Sequence[Design], meanings: Mapping[str, str], letter: str = "") -> Drawing:
    """`meanings` says what is in each slot."""
    front, back, *_ = faces
    # The spots are where they would be on a counter of the usual size.
    style = style._replace(counter_size=SIZE)
    painter = FacePainter(style, replace(front, widest_letter="M" if letter else ""))
    left, top = 22.0 if back != front else 32.0, 1.0
    shapes: list[Shape] = [painter.face(letter).drawing.scaled_to(_KEY_SIZE, _KEY_SIZE).at(left, top)]
    for side, targets in _targets(front, painter.spots, {**meanings, **_MARKS}).items():
        y = 2 - _LABEL_PITCH
        for words, (across, down) in sorted(targets, key=lambda target: target[1][1]):
            start = (left + across * _SCALE, top + down * _SCALE)
            y = max(start[1], y + _LABEL_PITCH)
            end = {"left": (left - 2, y), "right": (left + _KEY_SIZE + 2, y), "below": (start[0], top + 26.8)}[side]
            shapes += _pointer(style, words, start, end, side, 2 * _KEY_SIZE if side == "below" else left - 3)
    if back != front:
        shapes += _back(style, back, top)
    return Drawing(KEY_WIDTH, _KEY_SIZE + 7, tuple(shapes))


def _targets(
    design: Design, spots: Mapping[str, Box], meanings: Mapping[str, str]
) -> dict[str, list[tuple[str, Point]]]:
    """The words and where they point, by the side of the counter that they stand on."""
    sides: dict[str, list[tuple[str, Point]]] = {"left": [], "right": [], "below": []}
    for name, box in spots.items():
        emblem = design.slots[name].emblem if name in design.slots else None
        if emblem and not emblem.art:
            # From the left, the line would cross what is written up that side.
            side, x = ("right", box.right - 0.2) if "left" in spots else ("left", box.x + 0.2)
            sides[side].append(("Type", (x, box.bottom - 0.2)))
            if emblem.size:
                sides["right"].append(("Size", (box.right - 0.3, box.y + 0.7)))
        elif not (words := meanings.get(name)):
            continue
        elif name == "bottom":
            sides["below"].append((words, (box.center[0], box.bottom + 0.7)))
        elif name.endswith("right") or name in ("count", "letter"):
            sides["right"].append((words, (box.right + 0.6, box.center[1])))
        else:
            level = box.y - 0.5 if name == "top" and "top_left" in spots else box.center[1]
            sides["left"].append((words, (box.x - 0.6, level)))
    return sides


def _pointer(style: Style, words: str, start: Point, end: Point, side: str, room: float) -> list[Shape]:
    """A line from a dot on the counter, with the words at its end."""
    (x, y), ink = end, style.palette.ink
    x, y, align = {"left": (x - 1, y + 1, "r"), "right": (x + 1, y + 1, "l"), "below": (x, y + 3, "c")}[side]
    label = style.setter.label(words, x, y, 8, ink, align, "text", within=room)
    return [Path(line(start, end), stroke=ink, width=0.15), Path(circle(*start, 0.35), ink), *label]


def _back(style: Style, design: Design, top: float) -> list[Shape]:
    words = "Reduced" if design.is_reduced else "Back"
    label = style.setter.label(words, _BACK_X + SIZE / 2, top + SIZE + 8.5, 8, style.palette.ink, "c", "text")
    return [FacePainter(style, design).face().drawing.at(_BACK_X, top + 4.5), *label]
