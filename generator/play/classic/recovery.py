"""Supply, and the ways to regain steps: rally and replacements."""

from dataclasses import dataclass
from typing import Self

from generator.play.classic.state import ClassicState
from generator.play.core.board import members
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice


def supplied(state: ClassicState, piece: int) -> int:
    """The hexes in which it would be in supply."""
    sources, team = state.book.logistics[state.side[piece]].supply, state.team[piece]
    if not sources:
        return state.book.board.everywhere
    return state.type[piece].paths.supplied[sources, state.blocked_for(team) | state.zones_against(team)]


def judge_supply(state: ClassicState) -> None:
    for force, logistics in zip(state.forces, state.book.logistics, strict=True):
        by_sort: dict[object, int] = {}
        for piece in force if logistics.supply else ():
            if (sort := state.type[piece].paths) not in by_sort:
                by_sort[sort] = supplied(state, piece)
            is_cut_off = state.hex[piece] >= 0 and not by_sort[sort] >> state.hex[piece] & 1
            if is_cut_off != state.is_cut_off[piece]:
                state.is_cut_off[piece] = is_cut_off
                state.set_step(piece, state.step[piece])


def _why_whole(state: ClassicState, piece: int) -> str | None:
    if state.hex[piece] < 0:
        return "the unit is not on the map"
    return None if state.step[piece] else "the unit is at full strength"


def _regain_step(state: ClassicState, piece: int) -> None:
    state.set_step(piece, state.step[piece] - 1)
    state.may_be_decided = True
    state.tell("regain_step", piece, steps=state.steps_left(piece))


def why_no_rally(state: ClassicState, piece: int) -> str | None:
    """In any rally phase."""
    rules = state.book.rules
    if reason := _why_whole(state, piece):
        return reason
    if state.zones_against(state.team[piece]) >> state.hex[piece] & 1:
        return "the unit is in an enemy zone of control"
    if rules.rally_needs_rest and state.is_tired[piece]:
        return "the unit has moved, arrived or attacked in this turn"
    return "the unit never rallies" if rules.rally_rolls and state.now[piece].printed.rallies_on is None else None


@dataclass(slots=True)
class Rally(Action):
    do = "rally"
    piece: int

    @classmethod
    def candidates(cls, state: ClassicState, piece: int) -> list[Self]:
        return [cls(piece)]

    def refusal(self, state: ClassicState) -> str | None:
        if reason := state.why_idle(self.piece):
            return reason
        return "the unit has tried already" if state.has_moved[self.piece] else why_no_rally(state, self.piece)

    def perform(self, state: ClassicState, dice: Dice) -> None:
        piece = self.piece
        roll = dice.roll(state.book.table.die) if state.book.rules.rally_rolls else None
        has_rallied = roll is None or roll <= (state.now[piece].printed.rallies_on or 0)
        state.has_moved[piece] = True
        state.tell("rally", piece, roll=roll, rallied=has_rallied)
        if has_rallied:
            _regain_step(state, piece)


@dataclass(slots=True)
class Restore(Action):
    do = "restore"
    piece: int

    @classmethod
    def candidates(cls, state: ClassicState, piece: int) -> list[Self]:
        return [cls(piece)]

    def refusal(self, state: ClassicState) -> str | None:
        if reason := state.why_idle(self.piece) or _why_whole(state, self.piece):
            return reason
        if not state.replacements:
            return "no replacement steps are left"
        if state.has_moved[self.piece]:
            return "the unit has had a step in this phase"
        return "the unit is out of supply" if state.is_cut_off[self.piece] else None

    def perform(self, state: ClassicState, dice: Dice) -> None:
        state.replacements -= 1
        state.has_moved[self.piece] = True
        _regain_step(state, self.piece)


def returns(state: ClassicState, piece: int) -> int:
    """Where a lost piece may be brought back now."""
    hexes = 0 if _why_not_back(state, piece) else state.book.board.everywhere
    for barred, _ in _barred(state, piece) if hexes else ():
        hexes &= ~barred
    return hexes


def _why_not_back(state: ClassicState, piece: int) -> str | None:
    rule = state.book.phases[state.pending[0][0].index]
    if piece not in state.fallen or state.side[piece] != state.mover:
        return "the unit is not among this side's lost units"
    if rule.who is not None and state.type[piece].id not in rule.who:
        return f"the unit has no part in the {rule.name} phase"
    return None if state.replacements else "no replacement steps are left"


def _barred(state: ClassicState, piece: int) -> list[tuple[int, str]]:
    team = state.team[piece]
    return [
        (~state.book.logistics[state.mover].returns, "lost units do not come back in that hex"),
        (state.controlled_by(None) & ~state.controlled_by(team), "an enemy controls that hex"),
        (state.full[team], "its friends leave it no room in that hex"),
        (~state.type[piece].mobility.open, "the terrain of that hex is closed to it"),
        (~supplied(state, piece), "it would be out of supply there"),
    ]


@dataclass(slots=True)
class BringBack(Action):
    do = "bring_back"
    is_by_a_piece = False
    piece: int
    hex: int

    @classmethod
    def offers(cls, state: ClassicState, piece: int) -> list[Self]:
        return [cls(lost, hex_) for lost in state.fallen for hex_ in members(returns(state, lost))]

    def refusal(self, state: ClassicState) -> str | None:
        reasons = (reason for barred, reason in _barred(state, self.piece) if barred >> self.hex & 1)
        return _why_not_back(state, self.piece) or next(reasons, None)

    def perform(self, state: ClassicState, dice: Dice) -> None:
        piece = self.piece
        state.replacements -= 1
        state.fallen = tuple(other for other in state.fallen if other != piece)
        state.forces[state.mover] += (piece,)
        state.alive[piece] = state.has_moved[piece] = state.is_tired[piece] = state.may_be_decided = True
        state.is_cut_off[piece] = False
        state.set_step(piece, len(state.type[piece].steps) - 1)
        state.put(piece, self.hex)
        state.tell("bring_back", piece, hex=state.book.board.names[self.hex])
