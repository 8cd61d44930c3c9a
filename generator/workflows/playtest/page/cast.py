"""The pieces of one game: which counter each is, and what a sentence calls it."""

from collections import Counter
from typing import Any

from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import Piece, Rulebook, State, UnitType
from generator.pack.model import Record
from generator.workflows.playtest.page.box import GameBox

# One entry of the engine's log.
Event = dict[str, Any]


def piece_in(name: str) -> str:
    """The log's `piece.part:rule`, without the part or the rule."""
    return name.partition(":")[0].partition(".")[0]


class Cast:
    """`pieces` has all that were ever in the game, and `hexes` where each was last seen, by their names in the log."""

    def __init__(self, box: GameBox, book: Rulebook) -> None:
        self.pieces: dict[str, Piece] = {}
        self.letters: dict[str, str] = {}
        self.hexes: dict[str, str] = {}
        self._box = box
        self._book = book
        self._taken: Counter[tuple[str, int]] = Counter()

    def meet(self, state: State) -> None:
        """Counters come out of the bag in the order of their letters. Past the last, they are numbered."""
        for piece in (piece for force in state.forces for piece in force if piece.name not in self.pieces):
            letters = self._box.batch(piece.type.unit, self._book.sides[piece.side]).letters
            index = self._taken[piece.type.id, piece.side]
            self._taken[piece.type.id, piece.side] += 1
            self.pieces[piece.name] = piece
            spare = "" if piece.type.has_squads else str(index + 1)
            self.letters[piece.name] = letters[index] if index < len(letters) else spare

    def locate(self, state: State) -> None:
        for piece in (piece for force in state.forces for piece in force):
            hex_ = (piece.carrier or piece).hex
            if hex_ != OFF_MAP:
                self.hexes[piece.name] = self._book.board.names[hex_]

    def follow(self, event: Event) -> None:
        if event["event"] == "move":
            self.hexes[event["piece"]] = event["path"][-1]
        elif event["event"] == "unload":
            self.hexes[event["piece"]] = event["hex"]

    def name(self, id_: str) -> str:
        """As on its counter, and with its side where another side has the same."""
        piece = self.pieces.get(id_)
        if piece is None:
            return self.type_of(id_).unit.short_name
        name = f"{piece.type.unit.short_name} {self.letters[id_]}".strip()
        if sum(of == piece.type.id for of, _ in self._taken) > 1:
            return f"{name} ({self._box.game.sides[self._book.sides[piece.side]].name})"
        return name

    def found(self, id_: str) -> str:
        """Infantry has no letters, so its hex tells it apart."""
        piece = self.pieces.get(id_)
        if piece and piece.type.has_squads and id_ in self.hexes:
            return f"{self.name(id_)} in {self.hexes[id_]}"
        return self.name(id_)

    def type_of(self, name: str) -> UnitType:
        return self._book.types[piece_in(name).rpartition("-")[0]]

    def part(self, id_: str, part: str) -> str:
        """A track, a system or a weapon."""
        unit = self.type_of(id_)
        if isinstance(unit.unit, Record):
            return unit.unit.track.name if part == "track" else unit.unit.systems[part].label
        return next(line.name for line in unit.lines if line.id == part)

    def with_part(self, name: str) -> str:
        """For the log's `piece.part`, or a bare piece."""
        id_, _, part = name.partition(".")
        return f"the {self.part(id_, part)} of {self.found(id_)}" if part else self.found(id_)
