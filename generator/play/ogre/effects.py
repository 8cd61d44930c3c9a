"""Something happens to a piece -> the special rules that listen for it take their steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.play.core.decisions import Endless, Task
from generator.play.core.dice import Dice
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.loot import purse
from generator.play.ogre.rulebook import Routine, RuleStep
from generator.play.ogre.state import OgreState

# Past either of these, a game counts as unfinished.
MOST_STEPS_IN_A_GAME = 20_000
_MOST_NESTING = 50
# The engine goes on by what came of a rule at these moments, so its steps cannot wait for a player.
_URGENT = ("rolls", "loses_gun", "is_wrecked")

# A verb may give more steps, which are taken next. `verbs.py` fills the table, since many verbs set off more rules.
Verb = Callable[[OgreState, Dice, Event, RuleStep], Sequence[RuleStep] | None]
VERBS: dict[str, Verb] = {}


def happen(state: OgreState, dice: Dice, when: str, event: Event) -> None:
    for routine in state.type[event.actor].routines.get(when, ()):
        # The checks refuse a rule that sets itself off. This stops two units from setting each other off.
        if routine.id not in state.running and not why_impossible(state, routine, event):
            own = event.copy()
            perform(state, dice, routine, own)
            event.is_withdrawn |= own.is_withdrawn


def why_impossible(state: OgreState, routine: Routine, event: Event) -> str | None:
    if failed := failed_test(state, event, routine.only_if):
        return _UNFIT.get(failed) or f"the rule's condition '{failed}' does not hold"
    if routine.uses is not None and state.uses[routine.id, state.side[event.actor]] >= routine.uses:
        return "the rule has been used as often as it may be"
    if routine.once and _occasion(state, routine, event) in state.done_once:
        return f"the unit may use the rule only once {routine.once.replace('_', ' ')}"
    if routine.cost and sum(held.loot.worth for held in purse(state, event.actor, routine.spend)) < routine.cost:
        return "there is not enough to pay for it in the unit's hex or the next"
    return None


_UNFIT = {
    "rule_target": "the rule is not for such a target",
    "rule_friend": "the rule is not for a target on that side",
    "rule_gun": "the rule is not for that gun",
}


def _occasion(state: OgreState, routine: Routine, event: Event) -> tuple[str, int, int | str | None]:
    if routine.once == "a_weapon" and event.line >= 0:
        return routine.id, event.actor, state.type[event.actor].lines[event.line].name
    return routine.id, event.actor, state.clock if routine.once == "a_turn" else None


def perform(state: OgreState, dice: Dice, routine: Routine, event: Event) -> None:
    if routine.uses is not None:
        state.uses[routine.id, state.side[event.actor]] += 1
    if routine.once:
        state.done_once.add(_occasion(state, routine, event))
    count_steps(state, 1)
    state.happened[routine.path] += 1
    state.running += (routine.id,)
    take_steps(state, dice, routine.do, event, can_wait=routine.when not in _URGENT)
    state.running = state.running[:-1]


def take_steps(state: OgreState, dice: Dice, steps: Sequence[RuleStep], event: Event, *, can_wait: bool = True) -> None:
    left = list(steps)
    while left:
        if can_wait and state.is_interrupted:
            state.later(StepsLeft(tuple(left), event.copy()))
            return
        step = left.pop(0)
        if not (step.only_if and failed_test(state, event, step.only_if)):
            left[:0] = VERBS[step.verb](state, dice, event, step) or ()


@dataclass(frozen=True)
class StepsLeft(Task):
    """The rest of an effect, which waits while a player decides something."""

    steps: tuple[RuleStep, ...]
    event: Event

    def run(self, state: OgreState, dice: Dice) -> None:
        take_steps(state, dice, self.steps, self.event.copy())


def count_steps(state: OgreState, steps: int) -> None:
    state.steps_run += steps
    if state.steps_run > MOST_STEPS_IN_A_GAME or len(state.running) > _MOST_NESTING:
        raise Endless


def give(state: OgreState, dice: Dice, fact: str, event: Event) -> None:
    state.facts[state.team[event.actor], fact] += 1
    state.may_be_decided = True
    happen(state, dice, fact, event)


def after_moving(state: OgreState, dice: Dice, piece: int) -> None:
    if state.changes[piece] or state.marks[piece]:
        state.expire(piece, "it_moves")
    if "moves" in state.type[piece].routines and state.alive[piece]:
        happen(state, dice, "moves", Event(piece))
