"""A state -> what lies on the table: every counter and marker in its place, and the boxes that are crossed off."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.phrases import plural
from generator.compose.pieces.record_body import box_runs
from generator.pack.model import Record, Track
from generator.play.ogre.state import Loot, OgreState
from generator.play.ogre.view import boxes_left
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
    def __init__(self, box: GameBox, board: Board, cast: Cast, state: OgreState) -> None:
        self._box = box
        self._board = board
        self._cast = cast
        self._state = state
        self._size = box.style.counter_size

    def sprites(self) -> dict[str, Sprite]:
        """A piece is under its name in the log. The keys of markers have a space in them."""
        state = self._state
        sprites: dict[str, Sprite] = {}
        names = self._state.book.board.names
        for hex_, pile in self._state.loot.items():
            x, y = self._board.centers[names[hex_]]
            sprites.update(self._row(names[hex_], list(map(self._loot, pile)), x, y + self._size * 0.42))
        for hex_, stack in self._state.at.items():
            x, y = self._board.centers[names[hex_]]
            for index, piece in enumerate(
                sorted(stack, key=lambda piece: (state.type[piece].is_big, state.name[piece]))
            ):
                if len(stack) == 1:
                    sprites.update(self._laden(piece, x, y, 1, 0, names[hex_]))
                else:
                    shift = self._size * _FAN * (index / (len(stack) - 1) - 0.5)
                    sprites.update(self._laden(piece, x + shift, y + shift * 0.8, _STACKED, index, names[hex_]))
        return sprites

    def _laden(self, piece: int, x: float, y: float, scale: float, layer: int, hex_: str) -> dict[str, Sprite]:
        state = self._state
        reach = self._size * scale * 0.45
        face, label = self._counter(piece)
        sprites = {state.name[piece]: Sprite(face, round(x, 1), round(y, 1), scale, layer, f"{label}, in {hex_}")}
        if state.rider[piece]:
            face, label = self._counter(state.rider[piece])
            label = f"{label}, aboard {self._cast.name(state.name[piece])}"
            at = round(x + reach, 1), round(y - reach * 0.6, 1)
            sprites[state.name[state.rider[piece]]] = Sprite(face, *at, _PASSENGER, 100, label)
        markers = []
        for holder in filter(None, (piece, state.rider[piece])):
            markers += [self._marker(mark) for mark in state.marks[holder] if mark in self._box.game.markers]
            markers += map(self._loot, state.carried[holder])
        return sprites | dict(self._row(state.name[piece], markers, x - reach, y - reach * 0.2))

    def _row(self, owner: str, markers: list[tuple[str, str]], x: float, y: float) -> Iterator[tuple[str, Sprite]]:
        step = self._size * min(0.25, 0.7 / max(1, len(markers)))
        for index, (face, label) in enumerate(markers):
            left = round(x + step * (index - (len(markers) - 1) / 2), 1)
            yield f"{owner} {index}", Sprite(face, left, round(y, 1), _MARKER, 200 + index, label)

    def _counter(self, piece: int) -> tuple[str, str]:
        state = self._state
        side, squads = (
            self._state.book.sides[state.side[piece]],
            state.squads[piece] if state.type[piece].has_squads else None,
        )
        face = Face(
            state.type[piece].id, side, self._cast.letters[state.name[piece]], squads, state.disabled[piece] > 0
        )
        notes = [self._cast.name(state.name[piece])]
        if squads:
            notes.append(plural(squads, "squad"))
        if state.disabled[piece]:
            notes.append("disabled")
        return self._box.face(face, self._cast.unit_of(state.name[piece])), ", ".join(notes)

    def _marker(self, id_: str, worth: int | None = None) -> tuple[str, str]:
        marker = self._box.game.markers[id_]
        label = f"{marker.name}, worth {worth}" if worth else marker.name
        return self._box.face(Face(id_, marker.side, number=worth), marker), label

    def _loot(self, loot: Loot) -> tuple[str, str]:
        return self._marker(loot.id, loot.worth if self._box.game.markers[loot.id].worth else None)


def crossed_off(state: OgreState, piece: int, record: Record) -> list[int]:
    """For each run of boxes on its card."""
    left = boxes_left(state, piece)
    return [count - left["track" if isinstance(part, Track) else part.id] for part, count in box_runs(record)]
