"""The start of a game: the forces as written, what they buy, and where they stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.core.rulebook import Limit, Muster, Rulebook
from generator.play.core.state import SETUP, State
from generator.play.core.turns import End, Phase, begin_game_turn, enter, next_phase


def new_game(book: Rulebook, *, logged: bool = False) -> State:
    state = empty_table(book, logged=logged)
    for side in reversed(range(len(book.sides))):
        state.mover = side
        for muster in book.forces[side].counters:
            _field(state, muster)
    state.mover = len(book.sides) - 1
    return state


def empty_table(book: Rulebook, *, logged: bool = False) -> State:
    """A game with no pieces yet. Sides set up in the reverse of the order in which they move."""
    state: State = book.family.new_state(book)
    state.log = [] if logged else None
    enter(state, book.family.phases[SETUP](len(book.sides) - 1, -1))
    return state


def _field(state: State, muster: Muster) -> None:
    piece = state.muster(muster.of, state.mover, muster.squads)
    state.start[piece], state.entry[piece], state.due[piece] = muster.start, muster.entry, muster.due
    details = state.enlist(piece, muster)
    state.record("field", piece=state.name[piece], of=muster.of, squads=muster.squads, due=muster.due, **details)
    if muster.at is not None:
        _set_up(state, piece, muster.at)
    if muster.goes_first:
        state.set_up_first += (piece,)


def _set_up(state: State, piece: int, hex_: int) -> None:
    state.put(piece, hex_)
    where = state.book.board.names[hex_]
    state.record("place", piece=state.name[piece], of=state.type[piece].id, hex=where, squads=state.squads[piece])


@dataclass(slots=True)
class Buy(Action):
    """With the points of this `purchase`, or else of the first that can pay for it."""

    do = "buy"
    is_by_a_piece = False
    of: str
    purchase: int | None = None

    @classmethod
    def offers(cls, state: State, piece: int) -> Iterator[Self]:
        for of in sorted({of for purchase in state.book.forces[state.mover].purchases for of in purchase.most}):
            payers = cls(of).payers(state)
            yield from (cls(of, None if index == payers[0] else index) for index in payers)

    def payers(self, state: State) -> list[int]:
        indexes = range(len(state.book.forces[state.mover].purchases))
        return [index for index in indexes if self.purchase in (None, index) and not self._why_not(state, index)]

    def _why_not(self, state: State, index: int) -> str | None:
        purchase, types = state.book.forces[state.mover].purchases[index], state.book.types
        if self.of not in purchase.most:
            return "that unit is not for sale"
        left = purchase.points - sum(types[of].points * state.bought[state.mover, index, of] for of in purchase.most)
        if types[self.of].points > left:
            return f"it costs {types[self.of].points} points, and {left} are left"
        if state.bought[state.mover, index, self.of] >= purchase.most[self.of]:
            return f"no more than {purchase.most[self.of]} may be bought"
        return None

    def refusal(self, state: State) -> str | None:
        if self.payers(state):
            return None
        for index, purchase in enumerate(state.book.forces[state.mover].purchases):
            if self.of in purchase.most and self.purchase in (None, index):
                return self._why_not(state, index)
        return "that unit is not for sale"

    def perform(self, state: State, dice: Dice) -> None:
        force, index = state.book.forces[state.mover], self.payers(state)[0]
        state.bought[state.mover, index, self.of] += 1
        state.record("buy", of=self.of, purchase=index)
        entry = state.book.hexes_in([state.entries[state.mover]] if state.mover in state.entries else force.enters)
        _field(state, Muster(self.of, state.book.types[self.of].strength, start=force.start, entry=entry))


def placements(state: State, piece: int) -> int:
    """Where it may set up now."""
    hexes = 0 if _why_not_yet(state, piece) else state.start[piece]
    for barred, _ in _barred(state, piece) if hexes else ():
        hexes &= ~barred
    return hexes


def _why_not_yet(state: State, piece: int) -> str | None:
    if state.hex[piece] != OFF_MAP:
        return "the unit has been set up already"
    if piece not in state.set_up_first and any(placements(state, first) for first in state.set_up_first):
        return "a unit that has a zone of its own sets up first"
    return state.why_not_own(piece)


def _barred(state: State, piece: int) -> Iterator[tuple[int, str]]:
    """Hexes in which it may not set up, with the reason."""
    yield ~state.start[piece], "that hex is outside the zone in which it sets up"
    yield ~state.type[piece].mobility.open, "the terrain of that hex is closed to it"
    yield state.full_for(piece), "its friends leave it no room in that hex"
    for team, occupied in enumerate(state.occupied):
        if team != state.team[piece]:
            yield occupied, "an enemy is in that hex"
    for limit in state.book.forces[state.side[piece]].limits:
        zone, own = state.book.zones[limit.zone], _weight(state, piece, limit)
        there = (one for one in state.forces[state.side[piece]] if state.hex[one] >= 0 and zone >> state.hex[one] & 1)
        if own and own + sum(_weight(state, one, limit) for one in there) > limit.most:
            yield zone, f"that would pass the limit of {limit.most} in '{limit.zone}'"


def _weight(state: State, piece: int, limit: Limit) -> Fraction | int:
    total: Fraction | int = 0
    for one in state.with_cargo(piece):
        weight, strength = limit.weights.get(state.type[one].id, 0) * state.squads[one], state.type[one].strength
        total += weight if strength == 1 else Fraction(weight, strength)
    return total


@dataclass(slots=True)
class Deploy(Action):
    do = "place"
    piece: int
    hex: int

    @classmethod
    def offers(cls, state: State, piece: int) -> list[Self]:
        return [cls(piece, hex_) for hex_ in members(placements(state, piece))]

    def refusal(self, state: State) -> str | None:
        reasons = (reason for barred, reason in _barred(state, self.piece) if barred >> self.hex & 1)
        return _why_not_yet(state, self.piece) or next(reasons, None)

    def perform(self, state: State, dice: Dice) -> None:
        state.set_up_first = tuple(piece for piece in state.set_up_first if piece != self.piece)
        _set_up(state, self.piece, self.hex)


@dataclass(slots=True)
class ChooseEntry(Action):
    """The one zone by which another `side` must come in. Its reinforcements are not bound by it."""

    do = "choose_entry"
    is_by_a_piece = False
    side: int
    zone: str

    @classmethod
    def candidates(cls, state: State, piece: int) -> list[Self]:
        return [cls(side, zone) for side, force in enumerate(state.book.forces) for zone in force.enters]

    def refusal(self, state: State) -> str | None:
        force = state.book.forces[self.side]
        if force.chooser != state.mover or self.side in state.entries:
            return "that side's way in is not this side's to choose now"
        return None if self.zone in force.enters else "that side cannot enter by that zone"

    def perform(self, state: State, dice: Dice) -> None:
        state.entries[self.side] = self.zone
        state.record("choose_entry", of=state.book.sides[self.side], zone=self.zone)
        for piece in state.forces[self.side]:
            if state.entry[piece] and not state.due[piece]:
                state.entry[piece] = state.book.zones[self.zone]


class SetupPhase(Phase):
    """A unit that can enter need not set up, and one that has no room left stays out of the game."""

    actions: ClassVar[tuple[type[Action], ...]] = (Buy, Deploy, ChooseEntry, End)
    advice = "set up your forces."

    def _waiting(self, state: State) -> list[int]:
        return [piece for piece in state.forces[self.side] if state.hex[piece] == OFF_MAP and not state.entry[piece]]

    def unfinished(self, state: State) -> str | None:
        if ChooseEntry.offers(state, 0):
            return "the way in for the enemy has yet to be chosen"
        unplaced = (state.name[piece] for piece in self._waiting(state) if placements(state, piece))
        return next((f"{name} has yet to be set up" for name in unplaced), None)

    def finish(self, state: State, dice: Dice) -> None:
        for piece in (one for waiting in self._waiting(state) for one in state.with_cargo(waiting)):
            state.remove(piece)
            state.left_out += (piece,)
            state.record("leave_out", piece=state.name[piece])
        if self.side:
            enter(state, self.__class__(self.side - 1, self.index))
        else:
            begin_game_turn(state)
            next_phase(state, dice, 0)
