"""A move: to a hex, off the map, or through a hex in order to take control of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from generator.play.classic.paths import NO_WAYS, Paths, Ways
from generator.play.classic.state import ClassicState
from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action, Decision, ask
from generator.play.core.dice import Dice
from generator.play.core.moving import Exit, Move


def paths_of(state: ClassicState, piece: int) -> Paths:
    """In this phase."""
    phase, paths = state.pending[0][0].index, state.type[piece].paths
    return state.book.along[paths, phase] if state.book.phases[phase].along else paths


def ways_of(state: ClassicState, piece: int, *, is_leaving: bool = False, zones: int | None = None) -> Ways:
    """For a piece that is not stuck. One that `is_leaving` keeps a point and a step for that."""
    now, here, team, point = state.now[piece], state.hex[piece], state.team[piece], state.book.board.point
    paths, blocked = paths_of(state, piece), state.blocked_for(team)
    if zones is None:
        zones = state.zones_against(team)
    if here != OFF_MAP and not is_leaving and not state.trail:
        return paths.whole(here, now.ticks, now.most, blocked, zones)
    spent = is_leaving + (here == OFF_MAP)
    ticks, most = now.ticks - spent * point, now.most - spent
    if trail := state.trail:
        ticks -= sum(paths.steps_from[start][end] for start, end in pairwise(trail))
        return paths.part(1 << trail[-1], ticks, most - len(trail) + 1, blocked, zones)
    if here == OFF_MAP:
        return paths.part(state.entry[piece] & paths.mobility.open, ticks, most, blocked, zones)
    return paths.part(1 << here, ticks, most, blocked, zones, is_begun=False)


def destinations(state: ClassicState, piece: int) -> int:
    if state.why_stuck(piece):
        return 0
    here = state.trail[-1] if state.trail else state.hex[piece]
    hexes = ways_of(state, piece).hexes & ~state.full_for(piece)
    return hexes if here < 0 else hexes & ~(1 << here)


def exits(state: ClassicState, piece: int) -> int:
    ways_out = state.book.forces[state.side[piece]].exits
    if not ways_out or state.why_stuck(piece) or paths_of(state, piece) is not state.type[piece].paths:
        return 0
    stops, here = state.zones_against(state.team[piece]), state.hex[piece]
    if here >= 0 and not state.trail:
        stops &= ~(1 << here)
    return ways_of(state, piece, is_leaving=True).hexes & ways_out & ~stops


def _why_out_of_reach(state: ClassicState, piece: int, hex_: int) -> str:
    now, rule = state.now[piece], state.book.phases[state.pending[0][0].index]
    if hex_ == (state.trail[-1] if state.trail else state.hex[piece]):
        return "the unit is there already"
    if not state.type[piece].mobility.open >> hex_ & 1:
        return "the terrain of that hex is closed to it"
    if state.blocked_for(state.team[piece]) >> hex_ & 1:
        return "an enemy is in that hex"
    if ways_of(state, piece).hexes >> hex_ & 1:
        return "its friends leave it no room in that hex"
    if ways_of(state, piece, zones=0).hexes >> hex_ & 1:
        return "an enemy zone of control is in the way"
    limits = f"Move {now.ticks // state.book.board.point}"
    if now.most < now.ticks:
        limits += f", at most {now.most} {'hex' if now.most == 1 else 'hexes'}"
    return f"with {limits}{', and keeping to the route' if rule.along else ''}, it cannot get there in this phase"


def _go(state: ClassicState, piece: int, ways: Ways, end: int) -> None:
    """The path is worked out only if there is a log to tell, or it may pass through a hex that changes hands."""
    passed = ways.hexes & state.book.stakes & ~state.controls[state.side[piece]] & ~(1 << end)
    if state.log is None and not passed and not state.trail:
        state.lift(piece)
        state.put(piece, end)
    elif end != state.hex[piece] or state.trail:
        state.follow(piece, state.trail[:-1] + paths_of(state, piece).path(ways, end))
    state.trail = ()
    state.has_moved[piece] = state.is_tired[piece] = True
    state.may_be_decided |= state.book.watches_moves


@dataclass(slots=True)
class MarchTo(Move):
    @classmethod
    def offers(cls, state: Any, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(destinations(state, piece))]

    def refusal(self, state: Any) -> str | None:
        if destinations(state, self.piece) >> self.hex & 1:
            return None
        return state.why_stuck(self.piece) or _why_out_of_reach(state, self.piece, self.hex)

    def perform(self, state: Any, dice: Dice) -> None:
        is_traced = state.log is not None or state.book.stakes
        _go(state, self.piece, ways_of(state, self.piece) if is_traced else NO_WAYS, self.hex)


@dataclass(slots=True)
class MarchOff(Exit):
    @classmethod
    def offers(cls, state: Any, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(exits(state, piece))]

    def refusal(self, state: Any) -> str | None:
        if exits(state, self.piece) >> self.hex & 1:
            return None
        if not state.book.forces[state.side[self.piece]].exits >> self.hex & 1:
            return "its side may not leave the map from that hex"
        if reason := state.why_stuck(self.piece):
            return str(reason)
        if paths_of(state, self.piece) is not state.type[self.piece].paths:
            return "no unit leaves the map in a phase that keeps to a route"
        if ways_of(state, self.piece, is_leaving=True).hexes >> self.hex & 1:
            return "that hex is in an enemy zone of control, where its move would end"
        return "it cannot get there with the one point and the one step left that leaving takes"

    def perform(self, state: Any, dice: Dice) -> None:
        _go(state, self.piece, ways_of(state, self.piece, is_leaving=True), self.hex)
        self.leave(state)


@dataclass(slots=True)
class MoveThrough(Action):
    """By a cheapest path to a hex that it would take control of, and then on."""

    do = "move_through"
    piece: int
    hex: int

    @classmethod
    def candidates(cls, state: ClassicState, piece: int) -> list[Self]:
        stakes = state.book.stakes & ~state.controlled_by(state.team[piece])
        hexes = ways_of(state, piece).hexes & stakes if stakes and not state.why_stuck(piece) else 0
        return [cls(piece, hex_) for hex_ in members(hexes)]

    def refusal(self, state: ClassicState) -> str | None:
        piece, trail = self.piece, state.trail
        if reason := state.why_stuck(piece):
            return reason
        if self.hex in trail or not (state.book.stakes & ~state.controlled_by(state.team[piece])) >> self.hex & 1:
            return "nothing is gained by passing through that hex; just move"
        if not ways_of(state, piece).hexes >> self.hex & 1:
            return _why_out_of_reach(state, piece, self.hex)
        self._extend_trail(state)
        can_go_on = destinations(state, piece) or exits(state, piece)
        state.trail = trail
        return None if can_go_on else "its move would end in that hex"

    def then_reaches(self, state: ClassicState) -> int:
        """The hexes in which the move could end."""
        trail = state.trail
        self._extend_trail(state)
        hexes = destinations(state, self.piece)
        state.trail = trail
        return hexes

    def _extend_trail(self, state: ClassicState) -> None:
        state.trail = state.trail[:-1] + paths_of(state, self.piece).path(ways_of(state, self.piece), self.hex)

    def perform(self, state: ClassicState, dice: Dice) -> None:
        self._extend_trail(state)
        ask(state, dice, Onward(state.mover, self.piece))


@dataclass(frozen=True)
class Onward(Decision):
    """The rest of a move that has passed through a hex."""

    piece: int
    answers = (MarchTo, MarchOff, MoveThrough)

    def prompt(self, state: ClassicState) -> str:
        where = state.book.board.names[state.trail[-1]]
        return f"{state.book.side_names[self.side]}: move {state.type[self.piece].name} on from {where}."

    def offers(self, state: ClassicState) -> Iterator[Action]:
        for kind in self.answers:
            yield from kind.offers(state, self.piece)

    def refusal(self, state: ClassicState, action: Action) -> str | None:
        if not isinstance(action, self.answers) or action.piece != self.piece:
            return f"{state.name[self.piece]} must finish its move first"
        return action.refusal(state)

    def take(self, state: ClassicState, action: Action, dice: Dice) -> None:
        action.perform(state, dice)
