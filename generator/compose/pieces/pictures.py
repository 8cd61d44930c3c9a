"""The pictures that text asks for: a counter, its key, a terrain sample, a setup diagram, or art."""

from dataclasses import replace
from functools import partial

from generator.compose.pieces.counter_face import SAFE, SIZE, Design, FacePainter
from generator.compose.pieces.counters import designs
from generator.compose.pieces.looks import terrain_looks
from generator.compose.pieces.setup_diagram import setup_diagram
from generator.compose.pieces.terrain import swatch
from generator.compose.text.scope import Scope
from generator.game.selectors import component
from generator.graphics.document import Picture
from generator.graphics.drawing import Drawing, Path, Shape, circle, line
from generator.graphics.style import Style
from generator.graphics.typeset.column import Column
from generator.pack.model import Unit

_TALLEST_ART = 80.0
_KEY_SIZE = 25.0


def text_column(style: Style, scope: Scope, width: float, size: float) -> Column:
    return Column(style.setter, width, size, partial(_draw_picture, style, scope), style.counter_size)


def _draw_picture(style: Style, scope: Scope, picture: Picture, room: float) -> Drawing:
    width = min(picture.width or room, room)
    if picture.kind == "art":
        return style.art.get(picture.subject, style.palette.ink).scaled_to(width, _TALLEST_ART)
    if picture.kind == "terrain":
        return swatch(style, scope.game, terrain_looks(style, scope.game)[picture.subject], 8).scaled_to(width, width)
    if picture.kind == "example":
        # It brings in the engine, which most packs do not need.
        from generator.compose.pieces.example_diagram import example_diagram

        return example_diagram(style, scope, picture.subject, width)
    if picture.kind == "setup":
        scenario, _, variant = picture.subject.partition("/")
        battle = scope.game.scenarios[scenario].variants[variant] if variant else scope.game.scenarios[scenario]
        return setup_diagram(style, scope.game, battle, width)
    subject = component(scope.game, picture.subject)
    assert subject is not None
    side = subject.side or scope.mix.first_sides.get(subject.id)
    front, back = designs(style.palette, scope.prose, subject, side)
    if picture.kind == "counter_key":
        mark = "1" if isinstance(subject, Unit) and subject.numbered else "A"
        return _key(style, front, back, mark).scaled_to(min(room, 89), _TALLEST_ART)
    return FacePainter(style, front).face().drawing.scaled_to(width, width)


def _key(style: Style, front: Design, back: Design, mark: str) -> Drawing:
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
    if front.die:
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
    shapes += style.setter.label("Back", 71 + SIZE / 2, top + SIZE + 8.5, 8, ink, "c", "text")
    return Drawing(89, _KEY_SIZE + 6.5, tuple(shapes))
