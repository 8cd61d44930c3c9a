"""Markers that have a worth: picking them up, dropping them and paying with them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from generator.play.core.decisions import Action, Decision, ask
from generator.play.core.dice import Dice
from generator.play.core.state import NOBODY
from generator.play.ogre.state import Loot, OgreState

# How far from a unit the markers that it spends may lie.
_SPENDING_RANGE = 1


class Held(NamedTuple):
    """A marker in a hex: on the ground, or with a `carrier`."""

    loot: Loot
    hex: int
    carrier: int


def _without(pile: tuple[Loot, ...], loot: Loot) -> tuple[Loot, ...]:
    place = pile.index(loot)
    return pile[:place] + pile[place + 1 :]


def lay_down(state: OgreState, held: Held) -> None:
    if held.carrier:
        state.carried[held.carrier] += (held.loot,)
    else:
        state.loot[held.hex] = (*state.loot.get(held.hex, ()), held.loot)


def _take_away(state: OgreState, held: Held) -> None:
    if held.carrier:
        state.carried[held.carrier] = _without(state.carried[held.carrier], held.loot)
    elif rest := _without(state.loot[held.hex], held.loot):
        state.loot[held.hex] = rest
    else:
        del state.loot[held.hex]


def _why_not_at_hand(state: OgreState, piece: int) -> str | None:
    """Handling loot is free, at any time in the unit's own turn."""
    if state.hex[piece] < 0:
        return "the unit is not on the map"
    return "the unit is disabled" if state.disabled[piece] else state.why_not_own(piece)


@dataclass(slots=True)
class PickUp(Action):
    do = "pick_up"
    piece: int
    of: str
    worth: int

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(piece, *loot) for loot in sorted(set(state.loot.get(state.hex[piece], ())))]

    def refusal(self, state: OgreState) -> str | None:
        type_ = state.type[self.piece]
        if f"markers.{self.of}" not in type_.allowed:
            return "the unit cannot haul such a marker"
        if len(state.carried[self.piece]) >= type_.carry:
            return "the unit can carry no more"
        if (self.of, self.worth) not in state.loot.get(state.hex[self.piece], ()):
            return "no such marker lies in its hex"
        return _why_not_at_hand(state, self.piece)

    def perform(self, state: OgreState, dice: Dice) -> None:
        loot, hex_ = Loot(self.of, self.worth), state.hex[self.piece]
        _take_away(state, Held(loot, hex_, NOBODY))
        lay_down(state, Held(loot, hex_, self.piece))
        rule = state.type[self.piece].allowed[f"markers.{self.of}"].path
        state.happened[rule] += 1
        state.may_be_decided = True
        state.record("pick_up", piece=state.name[self.piece], of=self.of, worth=self.worth, rule=rule)


@dataclass(slots=True)
class Drop(Action):
    do = "drop"
    piece: int
    of: str
    worth: int

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(piece, *loot) for loot in sorted(set(state.carried[piece]))]

    def refusal(self, state: OgreState) -> str | None:
        if (self.of, self.worth) not in state.carried[self.piece]:
            return "the unit carries no such marker"
        return _why_not_at_hand(state, self.piece)

    def perform(self, state: OgreState, dice: Dice) -> None:
        loot, hex_ = Loot(self.of, self.worth), state.hex[self.piece]
        _take_away(state, Held(loot, hex_, self.piece))
        lay_down(state, Held(loot, hex_, NOBODY))
        hauling = state.type[self.piece].allowed.get(f"markers.{self.of}")
        rule = {"rule": hauling.path} if hauling else {}
        state.record("drop", piece=state.name[self.piece], of=self.of, worth=self.worth, **rule)


def purse(state: OgreState, piece: int, marker: str | None) -> list[Held]:
    """The markers of one kind that it could spend, smallest first."""
    if state.hex[piece] < 0:
        return []
    found = [Held(loot, hex_, NOBODY) for hex_, pile in state.loot.items() for loot in pile]
    for friend in state.forces[state.side[piece]]:
        if state.carried[friend] and state.hex[friend] >= 0:
            found += [Held(loot, state.hex[friend], friend) for loot in state.carried[friend]]
    distances = state.book.board.distances[state.hex[piece]]
    near = [held for held in found if held.loot.id == marker and distances[held.hex] <= _SPENDING_RANGE]
    return sorted(near, key=lambda held: held.loot.worth)


@dataclass(slots=True)
class Spend(Action):
    do = "spend"
    worth: int
    hex: int
    carrier: int = NOBODY


@dataclass(frozen=True)
class Payment(Decision):
    """Which marker goes toward a cost. One that is worth too much is turned into change."""

    piece: int
    marker: str
    owed: int

    def prompt(self, state: OgreState) -> str:
        return f"{state.book.side_names[self.side]}: choose a marker to spend, with {self.owed} left to pay."

    def offers(self, state: OgreState) -> Iterator[Spend]:
        for loot, hex_, carrier in dict.fromkeys(purse(state, self.piece, self.marker)):
            yield Spend(loot.worth, hex_, carrier)

    def take(self, state: OgreState, action: Spend, dice: Dice) -> None:
        paid = min(self.owed, action.worth)
        _take_away(state, Held(Loot(self.marker, action.worth), action.hex, action.carrier))
        if paid < action.worth:
            lay_down(state, Held(Loot(self.marker, action.worth - paid), action.hex, action.carrier))
        where = {"hex": state.book.board.names[action.hex], "carrier": state.name[action.carrier] or None}
        state.record("spend", piece=state.name[self.piece], of=self.marker, worth=action.worth, paid=paid, **where)
        state.paid[state.team[self.piece], self.marker] += paid
        if paid < self.owed:
            ask(state, dice, replace(self, owed=self.owed - paid))
