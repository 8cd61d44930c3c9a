"""The pictures that text asks for: a counter, its key, a terrain sample, a setup diagram, or art."""

from functools import partial
from math import inf

from generator.compose.pieces.counters.designs import designs
from generator.compose.pieces.counters.emblems import draw_emblem
from generator.compose.pieces.counters.face import FacePainter
from generator.compose.pieces.counters.key import BUILT_IN_MEANINGS, KEY_WIDTH, draw_key
from generator.compose.pieces.counters.symbols import draw_size
from generator.compose.pieces.diagrams.lesson import lesson_diagram
from generator.compose.pieces.diagrams.setup import setup_diagram
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.terrain import swatch
from generator.compose.text.scope import Scope
from generator.game.faces import Emblem, meaning_of, slots_of
from generator.game.selectors import component
from generator.graphics.colors import WHITE
from generator.graphics.document import Picture
from generator.graphics.drawing import Drawing
from generator.graphics.style import Style
from generator.graphics.typeset.column import TextColumn
from generator.pack.model import Unit

_TALLEST_ART = 80.0


def text_column(style: Style, scope: Scope, width: float, size: float, height: float = inf) -> TextColumn:
    return TextColumn(style.setter, width, size, partial(_draw_picture, style, scope), style.counter_size, height)


def _draw_picture(style: Style, scope: Scope, picture: Picture, room: float) -> Drawing:
    width = min(picture.width or room, room)
    if picture.kind == "art":
        art = style.art.get(picture.subject, style.palette.ink, use="picture", room=(width, _TALLEST_ART))
        return art.scaled_to(width, _TALLEST_ART)
    if picture.kind == "symbol":
        return draw_emblem(style, Emblem(None, picture.subject), style.palette.ink, WHITE).scaled_to(width, width)
    if picture.kind == "size":
        return draw_size(picture.subject, style.palette.ink).scaled_to(width, width)
    if picture.kind == "terrain":
        return swatch(style, scope.game, terrain_looks(style, scope.game)[picture.subject], 8).scaled_to(width, width)
    if picture.kind == "lesson":
        return lesson_diagram(style, scope, picture.subject, width)
    if picture.kind == "example":
        # It brings in the engine, which most packs do not need.
        from generator.compose.pieces.diagrams.example import example_diagram

        return example_diagram(style, scope, picture.subject, width)
    if picture.kind == "setup":
        battle = scope.game.battle(picture.subject)
        # A scenario is set once to be measured, and again to be printed.
        which = picture.kind, picture.subject, width
        return style.setter.remembered(which, partial(setup_diagram, style, scope.game, battle, width))
    subject = component(scope.game, picture.subject)
    assert subject is not None
    side = subject.side or scope.mix.first_sides.get(subject.id)
    faces = designs(style.palette, scope.prose, subject, side)
    if picture.kind == "counter_key" and isinstance(subject, Unit):
        if slots := slots_of(scope.game, subject):
            meanings = {name: meaning_of(scope.game, slot.text) for name, slot in slots.items() if slot.text}
            key = draw_key(style, faces, meanings)
        else:
            key = draw_key(style, faces, BUILT_IN_MEANINGS, "1" if subject.numbered else "A")
        return key.scaled_to(min(room, KEY_WIDTH), _TALLEST_ART)
    return FacePainter(style, faces[0]).face().drawing.scaled_to(width, width)
