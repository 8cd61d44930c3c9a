"""The steps of a classic attack: its targets are hexes, and whole units join it."""

from dataclasses import dataclass, replace
from typing import Self

from generator.play.classic.naming import armed, bombards, fight_of, targets, why_a_dead_end, why_no_attack
from generator.play.classic.resolving import declare
from generator.play.classic.state import ClassicState, Pieces
from generator.play.core.attacks import Launch as Launch
from generator.play.core.attacks import OpenAttack
from generator.play.core.board import members
from generator.play.core.decisions import Action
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


@dataclass(frozen=True)
class Assault(OpenAttack):
    hexes: tuple[int, ...]
    by: Pieces = ()
    answers = (Launch, Commit, AimAt)

    @property
    def has_attackers(self) -> bool:
        return bool(self.by)

    def steps(self, state: ClassicState) -> list[Action]:
        others = AimAt.candidates(state, 0) if state.book.rules.many_hexes and not self.by else []
        return [*map(Commit, armed(state)), *others]

    def after(self, step: Action) -> Self | None:
        if isinstance(step, Commit):
            return replace(self, by=(*self.by, step.piece))
        if isinstance(step, AimAt) and not self.by:
            return replace(self, hexes=(*self.hexes, step.hex))
        return None

    def why_not_ready(self, state: ClassicState) -> str | None:
        return why_no_attack(state, self.hexes, self.by)

    def why_a_dead_end(self, state: ClassicState) -> str | None:
        return why_a_dead_end(state, self.hexes, self.by)

    def launch(self, state: ClassicState, dice: Dice) -> None:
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
