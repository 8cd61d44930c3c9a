"""An attack is built in steps: aim at a target, add each shooter, and fire."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from generator.play.core.decisions import Action, Decision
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


@dataclass(slots=True)
class Fire(Action):
    do = "fire"


@dataclass(frozen=True)
class Volley(Decision):
    """An attack that is being built. Nothing is spent until it is fired."""

    target: int
    part: int
    salvos: tuple[Salvo, ...] = ()
    answers = (Fire, Add)

    def prompt(self, state: OgreState) -> str:
        order = "add more to the attack, or fire." if self.salvos else "choose who fires."
        return f"{state.book.side_names[self.side]}: {order}"

    def waits(self, state: OgreState) -> bool:
        return True

    def offers(self, state: OgreState) -> Iterator[Add | Fire]:
        if self.salvos:
            yield Fire()
        distances = state.book.board.distances[state.hex[self.target]]
        for piece in state.forces[self.side]:
            for way in () if why_silent(state, piece) else state.type[piece].ways:
                most = shots_left(state, piece, way) if distances[state.hex[piece]] <= way.range else 0
                added = (Add(piece, way.id, count) for count in range(most, 0, -1))
                yield from (action for action in added if not self.refusal(state, action))

    def refusal(self, state: OgreState, action: Action) -> str | None:
        if isinstance(action, Add):
            salvos = self._with(action) if action.count > 0 else ((action.piece, action.weapon, action.count),)
            return why_no_attack(state, self.target, self.part, salvos)
        if isinstance(action, Fire):
            return why_no_attack(state, self.target, self.part, self.salvos)
        return "an attack is being built: add to it, fire it or undo it"

    def _with(self, added: Add) -> tuple[Salvo, ...]:
        counts = {(piece, weapon): count for piece, weapon, count in self.salvos}
        counts[added.piece, added.weapon] = counts.get((added.piece, added.weapon), 0) + added.count
        return tuple((piece, weapon, count) for (piece, weapon), count in counts.items())

    def take(self, state: OgreState, action: Add | Fire, dice: Dice) -> None:
        if isinstance(action, Add):
            state.later(replace(self, salvos=self._with(action)))
        else:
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
        return [Aim(self.target, self.part), *(Add(*salvo) for salvo in self.salvos), Fire()]
