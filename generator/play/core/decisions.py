"""Actions, the decisions that they answer, and `apply`, which is the only way in which a game changes.

Each family has a state of its own kind, so these base classes take any.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, Self

from generator.play.core.dice import Dice
from generator.play.core.state import State
from generator.play.core.victory import UNFINISHED, check_for_an_end, end_game


class Refused(Exception):
    """The rules do not allow an action now, for the reason in the message. The state is as it was."""


class Endless(Exception):
    """The rules' effects have run for too long."""


class Action:
    """One thing that a player does: a dataclass of ids, whose name for a caller is `do`.

    A caller sees a field called `piece`, `target`, `carrier`, `into`, `hex` or `side` as a name, and the rest as is.
    Only an action that a phase allows needs these methods. One that answers another decision is bare data.
    """

    __slots__ = ()
    do: ClassVar[str]
    # Whether `offers` is asked for each piece of the side, or once with NOBODY.
    is_by_a_piece: ClassVar[bool] = True
    # One that only bots take, in place of the offered actions that it is `spelled_out` as.
    is_a_shortcut: ClassVar[bool] = False

    @classmethod
    def candidates(cls, state: Any, piece: int) -> Iterable[Self]:
        """Those that are worth testing."""
        return ()

    @classmethod
    def offers(cls, state: Any, piece: int) -> Iterable[Self]:
        """Those that the rules allow."""
        return [action for action in cls.candidates(state, piece) if not action.refusal(state)]

    def refusal(self, state: Any) -> str | None:
        """Why the rules do not allow it now, or None if they do."""
        raise NotImplementedError

    def perform(self, state: Any, dice: Dice) -> None:
        raise NotImplementedError

    def spelled_out(self) -> list["Action"]:
        return [self]


class Task:
    """Work that waits its turn in `state.pending`. It is frozen, since copies of a state share it."""

    __slots__ = ()

    def waits(self, state: Any) -> bool:
        """Asked when it comes to the top. If it does not wait for a player, it is taken off and `run`."""
        return False

    def run(self, state: Any, dice: Dice) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Decision(Task):
    """A question for one `side`. It is asked only if there are two answers or more."""

    side: int
    # Kinds of action that it may refuse with a reason of its own, even when it offers none of them.
    answers: ClassVar[tuple[type[Action], ...]] = ()

    def prompt(self, state: Any) -> str:
        raise NotImplementedError

    def offers(self, state: Any) -> Iterator[Action]:
        raise NotImplementedError

    def take(self, state: Any, action: Any, dice: Dice) -> None:
        """Carries out an answer. The decision is off the stack by then."""
        raise NotImplementedError

    def refusal(self, state: Any, action: Action) -> str | None:
        return None if action in self.offers(state) else f"that does not answer the question. {self.prompt(state)}"

    def waits(self, state: Any) -> bool:
        return len(list(islice(self.offers(state), 2))) > 1

    def run(self, state: Any, dice: Dice) -> None:
        if only := next(self.offers(state), None):
            self.take(state, only, dice)


def ask(state: State, dice: Dice, decision: Decision) -> None:
    """Queues a decision, or settles it on the spot if there is nothing to choose."""
    if decision.waits(state):
        state.later(decision)
    else:
        decision.run(state, dice)


def awaited(state: State) -> Decision:
    """The decision that a game which is not over is waiting for."""
    decision: Decision = state.pending[-1][0]
    return decision


def apply(state: State, action: Action, dice: Dice) -> None:
    """Takes an action, and plays on until someone must decide again. A refusal changes nothing."""
    if state.ending:
        raise Refused("the game is over")
    pending = state.pending
    decision = pending[-1][0]
    if reason := decision.refusal(state, action):
        raise Refused(reason)
    try:
        # The phase stays at the bottom until it ends.
        if len(pending) > 1:
            _take_up(state)
        decision.take(state, action, dice)
        while len(pending) > 1 and not pending[-1][0].waits(state):
            _take_up(state).run(state, dice)
    except Endless:
        state.running = ()
        end_game(state, UNFINISHED)
    state.floor, state.running = len(pending), ()
    if state.may_be_decided and len(pending) == 1:
        check_for_an_end(state)


def _take_up(state: State) -> Task:
    entry: tuple[Task, tuple[str, ...]] = state.pending.pop()
    task, state.running = entry
    state.floor = len(state.pending)
    return task
