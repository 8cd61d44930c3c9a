"""An enlarged counter with its parts named, and its back beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.compose.pieces.counter_face import SAFE, SIZE, Design, FacePainter
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line
from generator.graphics.style import Style

_KEY_SIZE = 25.0
_WIDTH = 89
_LABEL_PITCH = 3.8
_Point = tuple[float, float]


def built_in_key(style: Style, front: Design, back: Design, mark: str) -> Drawing:
    ink = style.palette.ink
    scale, left, top = _KEY_SIZE / SIZE, 22.0, 0.5
    face = FacePainter(style, replace(front, widest_letter="M")).face(mark).drawing
    figures_y = SAFE.bottom - 1.7 - (1.9 if any(front.notes) else 0)
    pointers = [
        ("Name", (SAFE.x - 0.5, SAFE.y + 0.8), (-4, SAFE.y + 0.8), "r"),
        ("Attack/Range", (SAFE.x - 0.5, figures_y), (-2, figures_y), "r"),
        ("Defense", (SIZE / 2, figures_y + 2.1), (SIZE / 2, SIZE + 1.2), "c"),
        ("Which one", (SAFE.right + 0.5, SAFE.y + 0.8), (SIZE + 2, SAFE.y + 0.8), "l"),
        ("Move", (SAFE.right + 0.5, figures_y), (SIZE + 2, figures_y), "l"),
    ]
    if "left" in front.slots:
        pointers.append(("Die modifier", (SAFE.x - 0.5, 7.3), (-2, 7.3), "r"))
    if front.count is not None:
        pointers.append(("Strength", (SAFE.right + 0.5, 7.5), (SIZE + 2, 7.5), "l"))
    shapes: list[Shape] = [face.scaled_to(_KEY_SIZE, _KEY_SIZE).at(left, top)]
    for words, *ends, align in pointers:
        start, (x, y) = ((left + across * scale, top + down * scale) for across, down in ends)
        shapes += [Path(line(start, (x, y)), stroke=ink, width=0.15), Path(circle(*start, 0.35), ink)]
        beside = {"l": (x + 1, y + 1), "r": (x - 1, y + 1), "c": (x, y + 3)}[align]
        room = {"l": 70 - beside[0], "r": beside[0], "c": _KEY_SIZE}[align]
        shapes += style.setter.label(words, *beside, 8, ink, align, "text", within=room)
    shapes.append(FacePainter(style, back).face().drawing.scaled_to(SIZE, SIZE).at(71, top + 4.5))
    shapes += style.setter.label(
        "Reduced" if back.is_reduced else "Back", 71 + SIZE / 2, top + SIZE + 8.5, 8, ink, "c", "text"
    )
    return Drawing(_WIDTH, _KEY_SIZE + 6.5, tuple(shapes))


def _pointers(
    design: Design, spots: Mapping[str, Box], meanings: Mapping[str, str]
) -> dict[str, list[tuple[str, _Point]]]:
    """The words and where they point, for the left of the counter, its right, and under it."""
    sides: dict[str, list[tuple[str, _Point]]] = {"r": [], "l": [], "c": []}
    for name, box in spots.items():
        emblem = design.slots[name].emblem if name in design.slots else None
        if emblem and not emblem.art:
            sides["r"].append(("Type", (box.x + 0.2, box.bottom - 0.2)))
            if emblem.size:
                sides["l"].append(("Size", (box.right - 0.3, box.y + 0.7)))
        elif not (words := meanings.get(name)):
            continue
        elif name == "bottom":
            sides["c"].append((words, (box.center[0], box.bottom + 0.7)))
        elif name.endswith("right"):
            sides["l"].append((words, (box.right + 0.6, box.center[1])))
        else:
            level = box.y - 0.5 if name == "top" and "top_left" in spots else box.center[1]
            sides["r"].append((words, (box.x - 0.6, level)))
    return sides


def own_key(style: Style, faces: Sequence[Design], meanings: Mapping[str, str]) -> Drawing:
    """`meanings` says what is in each slot."""
    ink, (front, back, *_) = style.palette.ink, faces
    # The spots are where they would be on a counter of the usual size.
    style = style._replace(counter_size=SIZE)
    painter = FacePainter(style, front)
    scale, left, top = _KEY_SIZE / SIZE, 22.0 if back != front else 32.0, 1.0
    shapes: list[Shape] = [painter.face().drawing.scaled_to(_KEY_SIZE, _KEY_SIZE).at(left, top)]
    for align, pointers in _pointers(front, painter.spots, {**meanings, "pips": "Steps"}).items():
        lowest = 2 - _LABEL_PITCH
        for words, (across, down) in sorted(pointers, key=lambda pointer: pointer[1][1]):
            start = (left + across * scale, top + down * scale)
            lowest = max(start[1], lowest + _LABEL_PITCH)
            x, y = {"r": (left - 2, lowest), "l": (left + _KEY_SIZE + 2, lowest), "c": (start[0], top + 26.8)}[align]
            shapes += [Path(line(start, (x, y)), stroke=ink, width=0.15), Path(circle(*start, 0.35), ink)]
            beside = {"l": (x + 1, y + 1), "r": (x - 1, y + 1), "c": (x, y + 3)}[align]
            room = left - 3 if align != "c" else 2 * _KEY_SIZE
            shapes += style.setter.label(words, *beside, 8, ink, align, "text", within=room)
    if back != front:
        shapes.append(FacePainter(style, back).face().drawing.at(71, top + 4.5))
        words = "Reduced" if back.is_reduced else "Back"
        shapes += style.setter.label(words, 71 + SIZE / 2, top + SIZE + 8.5, 8, ink, "c", "text")
    return Drawing(_WIDTH, _KEY_SIZE + 7, tuple(shapes))
