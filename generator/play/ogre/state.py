"""A game of Ogre's kind in play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.play.core.containers import Counts
from generator.play.core.state import NOBODY, State, by_piece, empty
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.rulebook import Change, OgreRulebook, OgreType

MOVE, FIRE, SECOND_MOVE = "move", "fire", "second_move"


class Loot(NamedTuple):
    id: str
    worth: int


def adding(numbers: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*numbers[:index], numbers[index] + change, *numbers[index + 1 :])


@dataclass(slots=True, eq=False, repr=False)
class OgreState(State):
    """A dataclass with slots cannot call `super()`, so its methods name State."""

    book: OgreRulebook
    type: list[OgreType] = by_piece(None)  # type: ignore[assignment]
    boxes: list[int] = by_piece(0)
    # The player turn in which it last lost boxes, and how many it lost in that turn.
    boxes_lost: list[tuple[int, int]] = by_piece((0, 0))
    # For each line, the guns that it still has and that it may yet fire; for each store, the rounds.
    left: list[tuple[int, ...]] = by_piece(())
    ready: list[tuple[int, ...]] = by_piece(())
    stock: list[tuple[int, ...]] = by_piece(())
    # It stays disabled until so many of its side's turns have begun.
    disabled: list[int] = by_piece(0)
    fired: list[bool] = by_piece(False)
    # In this turn: the ticks that a big unit has spent, and its rams.
    spent: list[int] = by_piece(0)
    rams: list[int] = by_piece(0)
    heading: list[int | None] = by_piece(None)
    carrier: list[int] = by_piece(NOBODY)
    rider: list[int] = by_piece(NOBODY)
    carried: list[tuple[Loot, ...]] = by_piece(())
    # Each mark, with when it ends.
    marks: list[Mapping[str, str]] = by_piece({})
    changes: list[tuple[Change, ...]] = by_piece(())

    loot: dict[int, tuple[Loot, ...]] = empty(dict)
    # By team and marker, the worth that was made and that was paid.
    made: Counts[tuple[int, str]] = empty(Counts)
    paid: Counts[tuple[int, str]] = empty(Counts)
    # By piece and line: the guns that have been shot off, and how many of those were restored.
    guns_lost: Counts[tuple[int, int]] = empty(Counts)
    guns_mended: Counts[tuple[int, int]] = empty(Counts)
    # By routine and side.
    uses: Counts[tuple[str, int]] = empty(Counts)
    # By routine and piece, what it has run for: the player turn, the name of a gun, or None for the game.
    done_once: set[tuple[str, int, int | str | None]] = empty(set)
    # In this turn, by piece: the routines that it chose to use, and the hexes of infantry that it has swept.
    chosen: set[tuple[int, str]] = empty(set)
    swept: set[tuple[int, int]] = empty(set)
    # By rule and victim, the boxes that an `every` step has yet to reward.
    odd_boxes: Counts[tuple[str, int]] = empty(Counts)
    steps_run: int = 0

    def add(self, of: str, side: int, squads: int = 1) -> int:
        piece, type_ = State.add(self, of, side, squads), self.book.types[of]
        self.boxes[piece] = len(type_.moves) - 1
        self.left[piece] = self.ready[piece] = tuple([line.count * squads for line in type_.lines])
        self.stock[piece] = tuple([store.rounds for store in type_.stores])
        self.changes[piece] = type_.changes
        return piece

    def muster(self, of: str, side: int, squads: int) -> int:
        piece, type_ = self.add(of, side, squads), self.book.types[of]
        if lost := self.book.damage[side].get(of):
            self.boxes[piece] -= lost.get("track", 0)
            self.left[piece] = tuple(line.count - lost.get(line.id, 0) for line in type_.lines)
            self.stock[piece] = tuple(store.rounds - lost.get(store.id, 0) for store in type_.stores)
            self.guns_lost.update({(piece, index): lost.get(line.id, 0) for index, line in enumerate(type_.lines)})
        return piece

    def set_squads(self, piece: int, squads: int) -> None:
        self.lift(piece)
        self.squads[piece] = squads
        most = [line.count * squads for line in self.type[piece].lines]
        self.left[piece] = tuple(map(min, self.left[piece], most))
        self.ready[piece] = tuple(map(min, self.ready[piece], most))
        if self.hex[piece] >= 0:
            self.put(piece, self.hex[piece])

    def figure(self, piece: int, name: str, value: int) -> int:
        """`value`, as the special rules have changed it."""
        for figure, to, by, _, only_if in self.changes[piece]:
            if figure != name:
                continue
            for tests in only_if:
                if failed_test(self, Event(piece), tests):
                    break
            else:
                value = max(0, value + by) if to is None else to
        return value

    def may(self, piece: int, what: str) -> bool:
        return not self.changes[piece] or self.figure(piece, what, 1) > 0

    def move_of(self, piece: int) -> int:
        move = self.type[piece].moves[self.boxes[piece]]
        return self.figure(piece, "move", move) if self.changes[piece] else move

    def expire(self, piece: int, until: str) -> None:
        """Ends the changes and marks that were to last so long."""
        if len(self.changes[piece]) > len(self.type[piece].changes):
            self.changes[piece] = tuple([change for change in self.changes[piece] if change.until != until])
        if self.marks[piece]:
            self.marks[piece] = {mark: lasts for mark, lasts in self.marks[piece].items() if lasts != until}

    def why_stuck(self, piece: int) -> str | None:
        if self.carrier[piece]:
            return "the unit is a passenger"
        if reason := State.why_stuck(self, piece):
            return reason
        if self.disabled[piece]:
            return "the unit is disabled"
        return "a special rule stops the unit from moving" if not self.may(piece, "moving") else None

    def ticks_left(self, piece: int) -> int:
        """Boxes lost on the way slow the same move."""
        if self.why_stuck(piece):
            return 0
        type_, point = self.type[piece], self.book.board.point
        if self.phase == MOVE:
            return 0 if type_.is_slow and not self.turn % 2 else self.move_of(piece) * point - self.spent[piece]
        if self.phase == SECOND_MOVE and self.hex[piece] >= 0:
            return self.figure(piece, "second_move", type_.second_move) * point
        return 0

    def is_mobile(self, piece: int) -> bool:
        return self.type[piece].moves[self.boxes[piece]] > 0

    def travel(self, piece: int, end: int) -> None:
        """A big unit may move again with the points that it has left."""
        if not self.type[piece].is_big:
            State.travel(self, piece, end)
            return
        ways = self.reachable(piece, self.ticks_left(piece))
        self.spent[piece] += ways.cost_of(end)
        self.follow(piece, self.type[piece].mobility.path(ways, end))

    def follow(self, piece: int, path: Sequence[int], event: str = "move", **details: bool) -> None:
        if self.type[piece].is_big and len(path) > 1:
            self.heading[piece] = self.book.board.around[path[-2]].index(path[-1])
        State.follow(self, piece, path, event, **details)

    def with_cargo(self, piece: int) -> tuple[int, ...]:
        return (piece, self.rider[piece]) if self.rider[piece] else (piece,)

    def aiming(self, piece: int, target: int, part: int) -> Event:
        """The moment at which one piece turns on another."""
        return Event(piece, target, part, self.move_of(target) if target else 0)
