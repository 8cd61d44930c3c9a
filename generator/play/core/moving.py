"""Moving, leaving the map, and staying put. A family's state says how far a piece may go, and what stops it."""

from dataclasses import dataclass
from typing import Self

from generator.play.core.board import members
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.core.state import State


def destinations(state: State, piece: int, ticks: int) -> int:
    """The other hexes in which a move of so many ticks can end."""
    if ticks <= 0:
        return 0
    hexes, here = state.reachable(piece, ticks).hexes & ~state.full_for(piece), state.hex[piece]
    return hexes if here < 0 else hexes & ~(1 << here)


def why_out_of_reach(state: State, piece: int, hex_: int, ticks: int) -> str:
    """For a hex that is not one of its destinations."""
    if hex_ == state.hex[piece]:
        return "the unit is there already"
    if not state.type[piece].mobility.open >> hex_ & 1:
        return "the terrain of that hex is closed to it"
    if state.blocked_for(state.team[piece]) >> hex_ & 1:
        return "an enemy is in that hex"
    if ticks > 0 and state.reachable(piece, ticks).hexes >> hex_ & 1:
        return "its friends leave it no room in that hex"
    return f"with Move {max(0, ticks) / state.book.board.point:.3g}, it cannot get there in this phase"


def exits(state: State, piece: int) -> int:
    """The hexes from which it can leave the map now. That costs one more point."""
    ways_out = state.book.forces[state.side[piece]].exits
    ticks = state.ticks_left(piece) - state.book.board.point if ways_out else -1
    if ticks < 0:
        return 0
    ways = state.reachable(piece, ticks)
    return ways.hexes & ways_out & ~ways.stops


def after_moving(state: State, dice: Dice, piece: int) -> None:
    state.may_be_decided |= state.book.watches_moves
    state.book.family.after_moving(state, dice, piece)


@dataclass(slots=True)
class Move(Action):
    """By a cheapest path."""

    do = "move"
    piece: int
    hex: int

    @classmethod
    def offers(cls, state: State, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(destinations(state, piece, state.ticks_left(piece)))]

    def refusal(self, state: State) -> str | None:
        ticks = state.ticks_left(self.piece)
        if destinations(state, self.piece, ticks) >> self.hex & 1:
            return None
        return state.why_stuck(self.piece) or why_out_of_reach(state, self.piece, self.hex, ticks)

    def perform(self, state: State, dice: Dice) -> None:
        state.travel(self.piece, self.hex)
        after_moving(state, dice, self.piece)


@dataclass(slots=True)
class Exit(Action):
    """Move to this hex, and off the map."""

    do = "exit"
    piece: int
    hex: int

    @classmethod
    def offers(cls, state: State, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(exits(state, piece))]

    def refusal(self, state: State) -> str | None:
        if exits(state, self.piece) >> self.hex & 1:
            return None
        if not state.book.forces[state.side[self.piece]].exits >> self.hex & 1:
            return "its side may not leave the map from that hex"
        return state.why_stuck(self.piece) or "it cannot get there with the one point left that leaving takes"

    def perform(self, state: State, dice: Dice) -> None:
        if self.hex != state.hex[self.piece]:
            state.travel(self.piece, self.hex)
        self.leave(state)

    def leave(self, state: State) -> None:
        for piece in state.with_cargo(self.piece):
            state.remove(piece)
            state.hex[piece] = self.hex
            state.exited.append(piece)
            state.record("exit", piece=state.name[piece], of=state.type[piece].id, hex=state.book.board.names[self.hex])


@dataclass(slots=True)
class Hold(Action):
    """It moves no more in this phase."""

    do = "hold"
    piece: int

    @classmethod
    def candidates(cls, state: State, piece: int) -> list[Self]:
        return [cls(piece)]

    def refusal(self, state: State) -> str | None:
        if state.ticks_left(self.piece) > 0:
            return None
        return state.why_stuck(self.piece) or "the unit has no Move to give up"

    def perform(self, state: State, dice: Dice) -> None:
        state.has_moved[self.piece] = True
