"""The pieces of one game: which counter each is, and what a sentence calls it."""

from collections import Counter
from typing import Any

from generator.pack.model import Fighter, Record
from generator.play.core.rulebook import Rulebook
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import OgreState
from generator.workflows.playtest.page.box import GameBox

# One entry of the engine's log.
Event = dict[str, Any]


def piece_in(name: str) -> str:
    """The log's `piece.part:rule`, without the part or the rule."""
    return name.partition(":")[0].partition(".")[0]


class Cast:
    """`pieces` has all that were ever in the game, and `hexes` where each was last seen, by their names in the log."""

    def __init__(self, box: GameBox, book: Rulebook) -> None:
        self.pieces: dict[str, int] = {}
        self.letters: dict[str, str] = {}
        self.hexes: dict[str, str] = {}
        self._box = box
        self._book = book
        self._state: OgreState
        self._taken: Counter[tuple[str, int]] = Counter()

    def meet(self, state: OgreState) -> None:
        """Counters come out of the bag in the order of their letters. Past the last, they are numbered."""
        self._state = state
        for piece in (piece for force in state.forces for piece in force if state.name[piece] not in self.pieces):
            letters = self._box.batch(self.unit_of(state.name[piece]), self._book.sides[state.side[piece]]).letters
            index = self._taken[state.type[piece].id, state.side[piece]]
            self._taken[state.type[piece].id, state.side[piece]] += 1
            self.pieces[state.name[piece]] = piece
            spare = "" if state.type[piece].has_squads else str(index + 1)
            self.letters[state.name[piece]] = letters[index] if index < len(letters) else spare

    def locate(self, state: OgreState) -> None:
        for piece in (piece for force in state.forces for piece in force):
            hex_ = state.hex[state.carrier[piece] or piece]
            if hex_ >= 0:
                self.hexes[state.name[piece]] = self._book.board.names[hex_]

    def follow(self, event: Event) -> None:
        if event["event"] == "move":
            self.hexes[event["piece"]] = event["path"][-1]
        elif event["event"] == "unload":
            self.hexes[event["piece"]] = event["hex"]

    def name(self, id_: str) -> str:
        """As on its counter, and with its side where another side has the same."""
        state = self._state
        piece = self.pieces.get(id_)
        if piece is None:
            return self.type_of(id_).name
        name = f"{state.type[piece].name} {self.letters[id_]}".strip()
        if sum(of == state.type[piece].id for of, _ in self._taken) > 1:
            return f"{name} ({self._box.game.sides[self._book.sides[state.side[piece]]].name})"
        return name

    def found(self, id_: str) -> str:
        """Infantry has no letters, so its hex tells it apart."""
        state = self._state
        piece = self.pieces.get(id_)
        if piece and state.type[piece].has_squads and id_ in self.hexes:
            return f"{self.name(id_)} in {self.hexes[id_]}"
        return self.name(id_)

    def type_of(self, name: str) -> OgreType:
        return self._state.book.types[piece_in(name).rpartition("-")[0]]

    def unit_of(self, name: str) -> Fighter:
        id_ = self.type_of(name).id
        return self._box.game.units.get(id_) or self._box.game.records[id_]

    def owner(self, name: str) -> str:
        return self._book.sides[self._state.side[self._state.name.index(name)]]

    def part(self, id_: str, part: str) -> str:
        """A track, a system or a weapon."""
        if isinstance(unit := self.unit_of(id_), Record):
            return unit.track.name if part == "track" else unit.systems[part].label
        return next(line.name for line in self.type_of(id_).lines if line.id == part)

    def with_part(self, name: str) -> str:
        """For the log's `piece.part`, or a bare piece."""
        id_, _, part = name.partition(".")
        return f"the {self.part(id_, part)} of {self.found(id_)}" if part else self.found(id_)
