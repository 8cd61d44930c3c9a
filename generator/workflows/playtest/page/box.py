"""The kit's own maps, counters and record cards, each drawn once for the whole page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.base.settings import Settings
from generator.compose.pieces.cards import draw_cards
from generator.compose.pieces.counter_designs import designs
from generator.compose.pieces.counter_face import FacePainter
from generator.compose.pieces.map_parts import MapPainter
from generator.compose.pieces.maps import draw_map
from generator.compose.pieces.record_body import box_runs
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.compose.theme import style_of
from generator.game.hexes import HexTop, Point
from generator.game.mix import Batch, work_out_mix
from generator.graphics.drawing import Box, Drawing, Group, Shape
from generator.graphics.typeset.forms import tick_boxes
from generator.graphics.writers.svg import shared_id
from generator.kit import named_blocks
from generator.pack.model import Component, Marker, Record
from generator.pack.pack import Pack


class Picture(NamedTuple):
    """A drawing in the page's definitions, and the part of it to show."""

    id: str
    box: Box


class Board(NamedTuple):
    """A map to play on. `centers` are by the hex's name."""

    ground: Picture
    key: Picture
    hex_size: float
    centers: dict[str, Point]
    top: HexTop


class TickBox(NamedTuple):
    """It is crossed off once its `run` has lost more than `rank` boxes."""

    run: int
    rank: int
    box: Box


class Card(NamedTuple):
    picture: Picture
    boxes: list[TickBox]


class Face(NamedTuple):
    """`number` is the squads or the worth that it shows, if not its usual one."""

    of: str
    side: str | None = None
    letter: str = ""
    number: int | None = None
    is_flipped: bool = False


class GameBox:
    """`groups` collects what has been taken out of it."""

    def __init__(self, pack: Pack, settings: Settings) -> None:
        self.game = pack.game
        self.prose = Prose(pack, [])
        self.style = style_of(pack, replace(settings, ink="color"), [])
        self.groups: dict[str, Group] = {}
        self._pack = pack
        self._mix = work_out_mix(pack)
        self._faces: dict[Face, str] = {}
        self._boards: dict[str, Board] = {}
        self._cards: dict[tuple[str, str], dict[str, list[Card]]] = {}

    def _define(self, shapes: Iterable[Shape]) -> str:
        group = Group(tuple(shapes), shared=True)
        self.groups[shared_id(group)] = group
        return shared_id(group)

    def board(self, map_id: str) -> Board:
        if map_id not in self._boards:
            map_ = self.game.maps[map_id]
            drawn = draw_map(self.style, self.game, self.prose, map_)[0]
            painter = MapPainter(map_, drawn.hex_size)
            hexes = painter.frame
            key = [part for part in drawn.parts if part.box.x > hexes.right]
            ground = [part for part in drawn.parts if part.box.x <= hexes.right]
            key_box = painter.bounds([xy for p in key for xy in (p.box[:2], (p.box.right, p.box.bottom))], 0.1)
            self._boards[map_id] = Board(
                Picture(self._define(shape for part in ground for shape in part.shapes), hexes.inset(-1)),
                Picture(self._define(shape for part in key for shape in part.shapes), key_box),
                drawn.hex_size,
                {str(hex_): painter.center(hex_) for hex_ in painter.grid},
                painter.top,
            )
        return self._boards[map_id]

    def batch(self, component: Component, side: str) -> Batch:
        """The counters in the bag that a side would use for it."""
        alike = [batch for batch in self._mix.batches if batch.component.id == component.id]
        return next((batch for batch in alike if batch.side == side), Batch(component, side, 1))

    def face(self, face: Face, component: Component) -> str:
        if face not in self._faces:
            front, back, *_ = designs(self.style.palette, self.prose, component, face.side)
            is_worth_its_back = isinstance(component, Marker) and front.count != face.number == back.count
            design = back if face.is_flipped or is_worth_its_back else front
            design = replace(design, count=face.number or design.count, widest_letter="M" * len(face.letter))
            self._faces[face] = self._define(FacePainter(self.style, design).face(face.letter).drawing.shapes)
        return self._faces[face]

    def cards(self, record: Record, side: str, letter: str) -> list[Card]:
        """Those of its record cards that have boxes. A unit with no letter in the bag borrows the first one's."""
        if (record.id, side) not in self._cards:
            batch = self.batch(record, side)
            mix = replace(self._mix, batches=[batch], scenarios=[])
            scope = Scope(self.game, mix, self.prose, named_blocks(self._pack), frozenset())
            drawings = [piece.front.drawing for piece in draw_cards(self.style, scope, [], 1)]
            each = len(drawings) // batch.number
            self._cards[record.id, side] = {
                own: list(self._with_boxes(record, drawings[index * each : (index + 1) * each]))
                for index, own in enumerate(batch.letters)
            }
        by_letter = self._cards[record.id, side]
        return by_letter.get(letter) or next(iter(by_letter.values()))

    def _with_boxes(self, record: Record, drawings: list[Drawing]) -> Iterator[Card]:
        places = ((run, rank) for run, (_, count) in enumerate(box_runs(record)) for rank in range(count))
        for drawing in drawings:
            found = zip(tick_boxes(drawing.shapes), places, strict=False)
            if boxes := [TickBox(run, rank, box) for box, (run, rank) in found]:
                yield Card(Picture(self._define(drawing.shapes), Box(0, 0, drawing.width, drawing.height)), boxes)
