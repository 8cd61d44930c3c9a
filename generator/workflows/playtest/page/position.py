"""A state -> what lies on the table: every counter and marker in its place, and the boxes that are crossed off."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.phrases import plural
from generator.compose.pieces.record_body import box_runs
from generator.game.engine.state import Loot, Piece, State
from generator.pack.model import Record, System, Track
from generator.workflows.playtest.page.box import Board, Face, GameBox
from generator.workflows.playtest.page.cast import Cast

# As shares of a counter's size.
_PASSENGER, _MARKER, _STACKED, _FAN = 0.62, 0.48, 0.8, 0.5


class Sprite(NamedTuple):
    """A face with its center at x, y. Those of a higher `layer` lie on top."""

    face: str
    x: float
    y: float
    scale: float
    layer: int
    label: str


class Dresser:
    def __init__(self, box: GameBox, board: Board, cast: Cast, state: State) -> None:
        self._box = box
        self._board = board
        self._cast = cast
        self._state = state
        self._size = box.style.counter_size

    def sprites(self) -> dict[str, Sprite]:
        """A piece is under its name in the log. The keys of markers have a space in them."""
        sprites: dict[str, Sprite] = {}
        names = self._state.book.board.names
        for hex_, pile in self._state.loot.items():
            x, y = self._board.centers[names[hex_]]
            sprites.update(self._row(names[hex_], list(map(self._loot, pile)), x, y + self._size * 0.42))
        for hex_, stack in self._state.at.items():
            x, y = self._board.centers[names[hex_]]
            for index, piece in enumerate(sorted(stack, key=lambda piece: (piece.type.is_big, piece.name))):
                if len(stack) == 1:
                    sprites.update(self._laden(piece, x, y, 1, 0, names[hex_]))
                else:
                    shift = self._size * _FAN * (index / (len(stack) - 1) - 0.5)
                    sprites.update(self._laden(piece, x + shift, y + shift * 0.8, _STACKED, index, names[hex_]))
        return sprites

    def _laden(self, piece: Piece, x: float, y: float, scale: float, layer: int, hex_: str) -> dict[str, Sprite]:
        reach = self._size * scale * 0.45
        face, label = self._counter(piece)
        sprites = {piece.name: Sprite(face, round(x, 1), round(y, 1), scale, layer, f"{label}, in {hex_}")}
        if piece.rider:
            face, label = self._counter(piece.rider)
            label = f"{label}, aboard {self._cast.name(piece.name)}"
            at = round(x + reach, 1), round(y - reach * 0.6, 1)
            sprites[piece.rider.name] = Sprite(face, *at, _PASSENGER, 100, label)
        markers = []
        for holder in filter(None, (piece, piece.rider)):
            markers += [self._marker(mark) for mark in holder.marks if mark in self._box.game.markers]
            markers += map(self._loot, holder.loot)
        return sprites | dict(self._row(piece.name, markers, x - reach, y - reach * 0.2))

    def _row(self, owner: str, markers: list[tuple[str, str]], x: float, y: float) -> Iterator[tuple[str, Sprite]]:
        step = self._size * min(0.25, 0.7 / max(1, len(markers)))
        for index, (face, label) in enumerate(markers):
            left = round(x + step * (index - (len(markers) - 1) / 2), 1)
            yield f"{owner} {index}", Sprite(face, left, round(y, 1), _MARKER, 200 + index, label)

    def _counter(self, piece: Piece) -> tuple[str, str]:
        side, squads = self._state.book.sides[piece.side], piece.squads if piece.type.has_squads else None
        face = Face(piece.type.id, side, self._cast.letters[piece.name], squads, piece.disabled > 0)
        notes = [self._cast.name(piece.name)]
        if squads:
            notes.append(plural(squads, "squad"))
        if piece.disabled:
            notes.append("disabled")
        return self._box.face(face, piece.type.unit), ", ".join(notes)

    def _marker(self, id_: str, worth: int | None = None) -> tuple[str, str]:
        marker = self._box.game.markers[id_]
        label = f"{marker.name}, worth {worth}" if worth else marker.name
        return self._box.face(Face(id_, marker.side, number=worth), marker), label

    def _loot(self, loot: Loot) -> tuple[str, str]:
        return self._marker(loot.id, loot.worth if self._box.game.markers[loot.id].worth else None)


def crossed_off(piece: Piece, record: Record) -> list[int]:
    """For each run of boxes on its card."""
    guns = {line.id: left for line, left in zip(piece.type.lines, piece.left, strict=True)}
    crossed = []
    for part, count in box_runs(record):
        if isinstance(part, Track):
            crossed.append(count - piece.boxes)
        else:
            crossed.append(count - (guns if isinstance(part, System) else piece.stock)[part.id])
    return crossed
