"""Phases, and the order in which the rulebook has them played."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from generator.play.core.decisions import Action, Decision, awaited
from generator.play.core.dice import Dice
from generator.play.core.rulebook import PhaseRule
from generator.play.core.state import NOBODY, State
from generator.play.core.victory import UNFINISHED, end_game, ending

# With no attack for so many turns, whatever was disabled has recovered.
_LULL = 2


@dataclass(frozen=True)
class Phase(Decision):
    """A side takes any of the `actions` until it ends the phase. One with no actions does its work in `begin`.

    `index` is its place among the rulebook's phases.
    """

    index: int
    actions: ClassVar[tuple[type[Action], ...]] = ()
    advice: ClassVar[str] = ""

    def rule(self, state: State) -> PhaseRule:
        return state.book.phases[self.index]

    def is_needed(self, state: Any) -> bool:
        """If not, it is passed over in silence."""
        return True

    def begin(self, state: Any, dice: Dice) -> None:
        pass

    def unfinished(self, state: Any) -> str | None:
        """What has yet to be done before it may end."""
        return None

    def finish(self, state: Any, dice: Dice) -> None:
        next_phase(state, dice, self.index + 1)

    def prompt(self, state: Any) -> str:
        return f"{state.book.side_names[self.side]}: {self.advice}"

    def offers(self, state: Any) -> Iterator[Action]:
        for kind in self.actions:
            for piece in state.forces[self.side] if kind.is_by_a_piece else [NOBODY]:
                yield from kind.offers(state, piece)

    def refusal(self, state: Any, action: Action) -> str | None:
        if action.__class__ not in self.actions:
            return f"'{action.do}' is no part of the {state.phase.replace('_', ' ')} phase"
        return action.refusal(state)

    def take(self, state: Any, action: Action, dice: Dice) -> None:
        action.perform(state, dice)


def phase_of(state: State) -> Phase:
    phase: Phase = state.pending[0][0]
    return phase


def is_between_actions(state: State) -> bool:
    """Whether the game waits for the phase's next action, and not for a decision that one has caused."""
    return awaited(state) is phase_of(state)


@dataclass(slots=True)
class End(Action):
    do = "end"
    is_by_a_piece = False

    @classmethod
    def candidates(cls, state: State, piece: int) -> list[Self]:
        return [cls()]

    def refusal(self, state: State) -> str | None:
        return phase_of(state).unfinished(state)

    def perform(self, state: State, dice: Dice) -> None:
        phase_of(state).finish(state, dice)


def enter(state: State, phase: Phase) -> None:
    state.mover = phase.side
    state.pending[:1] = [(phase, ())]
    state.floor = 1


def begin_game_turn(state: State) -> None:
    state.turn += 1
    state.clock += 1
    state.mover = 0


def next_phase(state: State, dice: Dice, index: int) -> None:
    """Goes on from this phase of the mover's turn to the next in which anyone has a choice."""
    book = state.book
    while not state.ending:
        if index == len(book.phases):
            _end_turn(state)
            index = 0
            continue
        rule = book.phases[index]
        phase = book.family.phases[rule.do](state.mover, index)
        index += 1
        if rule.side not in (None, state.mover) or not phase.is_needed(state):
            continue
        if phase.actions:
            enter(state, phase)
            state.phase = rule.do
            state.record("phase", phase=rule.do, **({"name": rule.name} if rule.name else {}))
        phase.begin(state, dice)
        if phase.actions:
            return


def _end_turn(state: State) -> None:
    if state.mover + 1 < len(state.forces):
        state.mover += 1
        state.clock += 1
    elif state.turn == state.book.turns or (state.book.ends_early and _is_at_a_standstill(state)):
        end_game(state, ending(state, is_over=True))
    elif state.turn >= state.book.last_turn:
        end_game(state, UNFINISHED)
    else:
        begin_game_turn(state)


def _is_at_a_standstill(state: State) -> bool:
    return state.turn - state.last_shot >= _LULL and not any(map(state.is_mobile, state.of_team(None)))
