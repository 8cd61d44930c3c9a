"""A state, an action and the dice -> the next state. This is the only way in which a game changes."""

from collections.abc import Callable
from random import Random
from typing import Any

from generator.game.engine import actions, firing, handling, moving, ramming, setup, turns
from generator.game.engine.actions import Action, IllegalAction, require
from generator.game.engine.events import Endless
from generator.game.engine.outcome import UNFINISHED, ending, score_result
from generator.game.engine.state import SETUP, Dice, State

_HANDLERS: dict[type, Callable[[State, Any, Dice], None]] = {
    actions.Buy: setup.buy,
    actions.Place: setup.place,
    actions.ChooseEntry: setup.choose_entry,
    actions.Move: moving.move,
    actions.Exit: moving.leave,
    actions.Ram: ramming.ram,
    actions.Charge: ramming.charge,
    actions.Attack: firing.attack,
    actions.Use: handling.use,
    actions.Split: handling.split,
    actions.Merge: handling.merge,
    actions.Load: handling.load,
    actions.Unload: handling.unload,
    actions.PickUp: handling.pick_up,
    actions.Drop: handling.drop,
    actions.EndPhase: turns.end_phase,
}


class SeededDice:
    """They are no part of the state, so whoever chooses the actions cannot see what is coming."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def roll(self, faces: int) -> int:
        return int(self._random() * faces) + 1


def apply(state: State, action: Action, dice: Dice) -> None:
    """Changes the state in place. Raises IllegalAction, and changes nothing, if the rules do not allow the action."""
    if state.ending or state.charging:
        require(not state.ending and isinstance(action, actions.Charge), action)
    offered = state.extra_move
    if offered and not (isinstance(action, actions.Move) and action.piece is offered.piece):
        state.extra_move = None
    try:
        _HANDLERS[type(action)](state, action, dice)
    except IllegalAction:
        state.extra_move = offered
        raise
    except Endless:
        state.running.clear()
        state.ending = UNFINISHED
    if state.charging:
        state.charging = [c for c in state.charging if c.piece.alive and ramming.nearest(state, c.piece)]
    if state.may_be_decided and state.phase != SETUP and not state.ending:
        state.may_be_decided = False
        state.ending = ending(state, is_over=False)
    if state.ending:
        _record_the_end(state)


def abandon(state: State) -> None:
    state.ending = UNFINISHED
    _record_the_end(state)


def _record_the_end(state: State) -> None:
    if state.ending and state.log is not None:
        winner, how, _ = state.ending
        result = score_result(state)
        details = {"how": how, "score": state.score, "result": result and str(result.id)}
        state.record("end", winner=None if winner is None else state.book.sides[winner], **details)
