"""The steps of an attack in Ogre: its target is a unit or a part of one, and guns or squads join it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from generator.play.core.attacks import Launch, OpenAttack
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.ogre.firing import Salvo, resolve_attack, shots_left, why_no_attack, why_silent
from generator.play.ogre.harm import parts_of, why_safe
from generator.play.ogre.rulebook import WHOLE
from generator.play.ogre.state import OgreState


@dataclass(slots=True)
class Aim(Action):
    do = "aim"
    is_by_a_piece = False
    target: int
    part: int = WHOLE

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        return [cls(target, part) for target in state.on_map() for part in parts_of(state, target)]

    def refusal(self, state: OgreState) -> str | None:
        if reason := why_safe(state, self.target, self.part):
            return reason
        return None if any(Volley(state.mover, self.target, self.part).offers(state)) else "nothing can fire on it"

    def perform(self, state: OgreState, dice: Dice) -> None:
        state.later(Volley(state.mover, self.target, self.part))


@dataclass(slots=True)
class Add(Action):
    """So many guns or squads join the attack. `weapon` is a way to fire; a counter's only gun needs no name."""

    do = "add"
    piece: int
    weapon: str = ""
    count: int = 1


@dataclass(frozen=True)
class Volley(OpenAttack):
    target: int
    part: int
    salvos: tuple[Salvo, ...] = ()
    answers = (Launch, Add)

    @property
    def has_attackers(self) -> bool:
        return bool(self.salvos)

    def steps(self, state: OgreState) -> Iterator[Add]:
        distances = state.book.board.distances[state.hex[self.target]]
        for piece in state.forces[self.side]:
            for way in () if why_silent(state, piece) else state.type[piece].ways:
                most = shots_left(state, piece, way) if distances[state.hex[piece]] <= way.range else 0
                yield from (Add(piece, way.id, count) for count in range(most, 0, -1))

    def after(self, step: Action) -> "Volley | None":
        if not isinstance(step, Add):
            return None
        # A count below 1 stands alone, so that it is refused and takes nothing away.
        counts = {(piece, weapon): count for piece, weapon, count in self.salvos if step.count > 0}
        counts[step.piece, step.weapon] = counts.get((step.piece, step.weapon), 0) + step.count
        salvos = tuple((piece, weapon, count) for (piece, weapon), count in counts.items())
        return Volley(self.side, self.target, self.part, salvos)

    def why_not_ready(self, state: OgreState) -> str | None:
        return why_no_attack(state, self.target, self.part, self.salvos)

    def launch(self, state: OgreState, dice: Dice) -> None:
        resolve_attack(state, dice, self.target, self.part, self.salvos)


@dataclass(slots=True)
class Attack(Action):
    """A shortcut for the three steps, which goes through the same checks. It is never offered."""

    do = "attack"
    is_a_shortcut = True
    is_by_a_piece = False
    target: int
    part: int
    salvos: tuple[Salvo, ...]

    def refusal(self, state: OgreState) -> str | None:
        return why_no_attack(state, self.target, self.part, self.salvos)

    def perform(self, state: OgreState, dice: Dice) -> None:
        resolve_attack(state, dice, self.target, self.part, self.salvos)

    def spelled_out(self) -> list[Action]:
        return [Aim(self.target, self.part), *(Add(*salvo) for salvo in self.salvos), Launch()]
