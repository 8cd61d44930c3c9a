"""An attack is built in steps: aim at a hex, add each unit, and fire."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from generator.play.classic.naming import armed, bombards, fight_of, targets, why_a_dead_end, why_no_attack
from generator.play.classic.resolving import declare
from generator.play.classic.state import ClassicState, Pieces
from generator.play.core.board import members
from generator.play.core.decisions import Action, Decision
from generator.play.core.dice import Dice


def within_reach(state: ClassicState) -> int:
    """The targets that some unit touches or could bombard."""
    hexes = 0
    for piece in armed(state):
        hexes |= state.book.touches[state.hex[piece]] | bombards(state, piece)
    return hexes & targets(state)


@dataclass(slots=True)
class AimAt(Action):
    do = "aim"
    is_by_a_piece = False
    hex: int

    @classmethod
    def candidates(cls, state: ClassicState, piece: int) -> list[Self]:
        return [cls(hex_) for hex_ in members(within_reach(state))]

    def refusal(self, state: ClassicState) -> str | None:
        return why_a_dead_end(state, (self.hex,), ())

    def perform(self, state: ClassicState, dice: Dice) -> None:
        state.later(Assault(state.mover, (self.hex,)))


@dataclass(slots=True)
class Commit(Action):
    do = "add"
    piece: int


@dataclass(slots=True)
class Launch(Action):
    do = "fire"


@dataclass(frozen=True)
class Assault(Decision):
    """An attack that is being built. Nothing is spent until it is fired."""

    hexes: tuple[int, ...]
    by: Pieces = ()
    answers = (Launch, Commit, AimAt)

    def prompt(self, state: ClassicState) -> str:
        order = "add more units to the attack, or make it." if self.by else "choose who attacks."
        return f"{state.book.side_names[self.side]}: {order}"

    def waits(self, state: ClassicState) -> bool:
        return True

    def offers(self, state: ClassicState) -> Iterator[Action]:
        others = AimAt.candidates(state, 0) if state.book.rules.many_hexes and not self.by else []
        return (one for one in (Launch(), *map(Commit, armed(state)), *others) if not self.refusal(state, one))

    def refusal(self, state: ClassicState, action: Action) -> str | None:
        if isinstance(action, Commit):
            return why_a_dead_end(state, self.hexes, (*self.by, action.piece))
        if isinstance(action, Launch):
            return why_no_attack(state, self.hexes, self.by) if self.by else "no unit has been added to the attack"
        if isinstance(action, AimAt) and not self.by:
            return why_a_dead_end(state, (*self.hexes, action.hex), ())
        return "an attack is being built: add units to it, fire it or undo it"

    def take(self, state: ClassicState, action: Action, dice: Dice) -> None:
        if isinstance(action, Commit):
            state.later(replace(self, by=(*self.by, action.piece)))
        elif isinstance(action, AimAt):
            state.later(replace(self, hexes=(*self.hexes, action.hex)))
        else:
            declare(state, dice, fight_of(state, self.hexes, self.by))


@dataclass(slots=True)
class WholeAttack(Action):
    """A shortcut for those steps, which goes through the same checks. It is never offered."""

    do = "attack"
    is_a_shortcut = True
    is_by_a_piece = False
    hexes: tuple[int, ...]
    by: Pieces

    def refusal(self, state: ClassicState) -> str | None:
        return why_no_attack(state, self.hexes, self.by)

    def perform(self, state: ClassicState, dice: Dice) -> None:
        declare(state, dice, fight_of(state, self.hexes, self.by))

    def spelled_out(self) -> list[Action]:
        return [*map(AimAt, self.hexes), *map(Commit, self.by), Launch()]
