"""An attack is built in steps: aim, add each attacker, and launch it. A family says which steps its rules allow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

from generator.play.core.decisions import Action, Decision
from generator.play.core.dice import Dice


@dataclass(slots=True)
class Launch(Action):
    do = "fire"


@dataclass(frozen=True)
class OpenAttack(Decision):
    """An attack that is being built. Nothing is spent until it is launched."""

    @property
    def has_attackers(self) -> bool:
        raise NotImplementedError

    def steps(self, state: Any) -> Iterable[Action]:
        """Those that are worth testing."""
        raise NotImplementedError

    def after(self, step: Action) -> Self | None:
        """The attack with this step taken, or None if it is no step of it."""
        raise NotImplementedError

    def why_not_ready(self, state: Any) -> str | None:
        """Why it may not be launched as it stands."""
        raise NotImplementedError

    def why_a_dead_end(self, state: Any) -> str | None:
        """Why no further steps could make it ready."""
        return self.why_not_ready(state)

    def launch(self, state: Any, dice: Dice) -> None:
        raise NotImplementedError

    def prompt(self, state: Any) -> str:
        order = "add more to the attack, or make it." if self.has_attackers else "choose who attacks."
        return f"{state.book.side_names[self.side]}: {order}"

    def waits(self, state: Any) -> bool:
        return True

    def offers(self, state: Any) -> Iterator[Action]:
        return (action for action in chain([Launch()], self.steps(state)) if not self.refusal(state, action))

    def refusal(self, state: Any, action: Action) -> str | None:
        if isinstance(action, Launch):
            return self.why_not_ready(state) if self.has_attackers else "nobody has joined the attack"
        if grown := self.after(action):
            return grown.why_a_dead_end(state)
        return "an attack is being built: add to it, make it or undo it"

    def take(self, state: Any, action: Action, dice: Dice) -> None:
        if isinstance(action, Launch):
            self.launch(state, dice)
        else:
            state.later(self.after(action))
