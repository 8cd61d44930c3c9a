"""Infantry splits and merges, and passengers get on and off."""

from dataclasses import dataclass
from typing import Self

from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.core.moving import after_moving
from generator.play.core.state import ASIDE, NOBODY, SETUP
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.state import OgreState


def _why_not_at_hand(state: OgreState, piece: int) -> str | None:
    return "the unit is a passenger" if state.carrier[piece] else state.why_not_own(piece)


@dataclass(slots=True)
class Split(Action):
    """So many squads become a counter of their own."""

    do = "split"
    piece: int
    squads: int

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(piece, squads) for squads in range(1, state.squads[piece])]

    def refusal(self, state: OgreState) -> str | None:
        if not 0 < self.squads < state.squads[self.piece]:
            return "each part must keep at least one squad"
        return _why_not_at_hand(state, self.piece)

    def perform(self, state: OgreState, dice: Dice) -> None:
        piece, guns = self.piece, state.left[self.piece]
        part = state.add(state.type[piece].id, state.side[piece], self.squads)
        state.pass_on(piece, part, state.has_moved, state.start, state.entry, state.due, state.changes, state.marks)
        state.set_squads(piece, state.squads[piece] - self.squads)
        state.left[part] = state.ready[part] = tuple(
            had - has for had, has in zip(guns, state.left[piece], strict=True)
        )
        if state.hex[piece] >= 0:
            state.put(part, state.hex[piece])
        state.record("split", piece=state.name[piece], into=state.name[part], squads=self.squads)


@dataclass(slots=True)
class Merge(Action):
    do = "merge"
    piece: int
    into: int

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(piece, into) for into in state.at.get(state.hex[piece], ())]

    def refusal(self, state: OgreState) -> str | None:
        piece, into, type_ = self.piece, self.into, state.type[self.piece]
        if piece == into or type_ is not state.type[into] or not type_.has_squads:
            return "only two counters of the same infantry can merge"
        if not state.hex[piece] == state.hex[into] >= 0:
            return "they are not in one hex"
        if state.squads[piece] + state.squads[into] > state.book.squads_per_hex:
            return "that is more squads than a counter holds"
        if len(state.carried[piece]) + len(state.carried[into]) > type_.carry:
            return "one counter could not carry all their markers"
        return state.why_not_own(piece) or state.why_not_own(into)

    def perform(self, state: OgreState, dice: Dice) -> None:
        piece, into = self.piece, self.into
        state.remove(piece)
        guns = tuple(map(sum, zip(state.left[into], state.left[piece], strict=True)))
        state.left[into] = state.ready[into] = guns
        state.carried[into] += state.carried[piece]
        state.marks[into] = {**state.marks[into], **state.marks[piece]}
        state.has_moved[into] |= state.has_moved[piece]
        state.set_squads(into, state.squads[into] + state.squads[piece])
        state.record("merge", piece=state.name[piece], into=state.name[into], squads=state.squads[into])


@dataclass(slots=True)
class Load(Action):
    """It takes the passenger's move, from the carrier's hex or the next. In setup, it may start aboard."""

    do = "load"
    piece: int
    carrier: int

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        friends = state.forces[state.side[piece]]
        return [cls(piece, carrier) for carrier in friends if "passengers" in state.type[carrier].allowed]

    def refusal(self, state: OgreState) -> str | None:
        piece, carrier = self.piece, self.carrier
        seats = state.type[carrier].allowed.get("passengers")
        is_bulky = piece == carrier or state.rider[piece] or state.type[piece].is_big
        if not seats or is_bulky or failed_test(state, Event(carrier, piece), seats.only_if):
            return "that unit cannot carry this one"
        if state.rider[carrier]:
            return "it has a passenger already"
        if reason := _why_not_at_hand(state, piece) or _why_not_at_hand(state, carrier):
            return reason
        if state.phase == SETUP:
            starts = {(state.hex[one], state.start[one], state.entry[one], state.due[one]) for one in (piece, carrier)}
            is_alike = len(starts) == 1 and state.hex[piece] == OFF_MAP
            return None if is_alike else "to start aboard, both must be waiting to start in the same place"
        here, there = state.hex[piece], state.hex[carrier]
        if min(here, there) < 0 or state.book.board.distances[there][here] > 1:
            return "the carrier is not in its hex or the next"
        return state.why_stuck(piece)

    def perform(self, state: OgreState, dice: Dice) -> None:
        board(state, self.piece, self.carrier)
        state.has_moved[self.piece] = True
        rule = state.type[self.carrier].allowed["passengers"].path
        state.happened[rule] += 1
        state.record("load", piece=state.name[self.piece], carrier=state.name[self.carrier], rule=rule)


def board(state: OgreState, piece: int, carrier: int) -> None:
    state.lift(piece)
    state.hex[piece], state.carrier[piece], state.rider[carrier] = ASIDE, carrier, piece


def room_beside(state: OgreState, piece: int, hex_: int) -> int:
    """Where it could be put down, in this hex or the next."""
    hexes = state.book.board.within(hex_, 1) & state.type[piece].mobility.open
    return hexes & ~state.blocked_for(state.team[piece]) & ~state.full_for(piece)


def _why_still_aboard(state: OgreState, piece: int) -> str | None:
    if state.hex[state.carrier[piece]] < 0:
        return "the unit is not aboard a carrier that is on the map"
    return "the unit has had its move" if state.has_moved[piece] else state.why_not_own(piece)


def landings(state: OgreState, piece: int) -> int:
    """Where a passenger can get off now."""
    return 0 if _why_still_aboard(state, piece) else room_beside(state, piece, state.hex[state.carrier[piece]])


@dataclass(slots=True)
class Unload(Action):
    do = "unload"
    piece: int
    hex: int

    @classmethod
    def offers(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(landings(state, piece))]

    def refusal(self, state: OgreState) -> str | None:
        if landings(state, self.piece) >> self.hex & 1:
            return None
        return (
            _why_still_aboard(state, self.piece) or "it gets off in the carrier's hex or the next, where there is room"
        )

    def perform(self, state: OgreState, dice: Dice) -> None:
        set_down(state, self.piece, self.hex)
        after_moving(state, dice, self.piece)


def set_down(state: OgreState, piece: int, hex_: int) -> None:
    state.rider[state.carrier[piece]] = NOBODY
    state.carrier[piece], state.has_moved[piece] = NOBODY, True
    state.put(piece, hex_)
    state.record("unload", piece=state.name[piece], hex=state.book.board.names[hex_])
