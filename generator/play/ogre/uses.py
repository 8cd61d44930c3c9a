"""The special rules that a player chooses to use: before a move, in place of one, or in place of firing."""

from dataclasses import dataclass
from typing import Self

from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.core.state import NOBODY
from generator.play.ogre.effects import perform, why_impossible
from generator.play.ogre.firing import why_silent
from generator.play.ogre.harm import broken_parts, part_name, parts_of
from generator.play.ogre.rulebook import WHOLE, Routine
from generator.play.ogre.state import FIRE, MOVE, OgreState

_PHASE_OF = {"before_moving": MOVE, "instead_of_moving": MOVE, "instead_of_firing": FIRE}


@dataclass(slots=True)
class Use(Action):
    do = "use"
    piece: int
    rule: str
    target: int = NOBODY
    part: int = WHOLE

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        uses = []
        for when in _PHASE_OF:
            for routine in state.type[piece].routines.get(when, ()):
                for target in [] if _why_not_now(state, piece, routine) else _targets(state, piece, routine):
                    uses += [cls(piece, routine.id, target, part) for part in _parts(state, routine, target)]
        return uses

    def refusal(self, state: OgreState) -> str | None:
        routine, own = state.book.routines.get(self.rule), state.type[self.piece].routines
        if routine is None or not any(routine in own.get(when, ()) for when in _PHASE_OF):
            return "the unit has no such rule to use"
        if reason := _why_not_now(state, self.piece, routine):
            return reason
        if self.target not in _targets(state, self.piece, routine):
            return "the rule needs a target that is in its range" if routine.aims_at else "it takes no target"
        if self.part not in _parts(state, routine, self.target):
            return "the rule has nothing to do to that part of the target"
        return why_impossible(state, routine, state.aiming(self.piece, self.target, self.part))

    def perform(self, state: OgreState, dice: Dice) -> None:
        piece, routine = self.piece, state.book.routines[self.rule]
        state.chosen.add((piece, routine.id))
        if routine.when == "instead_of_firing":
            state.fired[piece], state.ready[piece] = True, (0,) * len(state.ready[piece])
        elif routine.when == "instead_of_moving":
            state.has_moved[piece] = True
        target = part_name(state, self.target, self.part) or None
        state.record("use", piece=state.name[piece], target=target, rule=routine.path)
        perform(state, dice, routine, state.aiming(piece, self.target, self.part))


def _why_not_now(state: OgreState, piece: int, routine: Routine) -> str | None:
    if state.phase != _PHASE_OF[routine.when]:
        return f"the rule is used in the {_PHASE_OF[routine.when]} phase"
    if state.phase == FIRE:
        return "the unit has fired" if state.fired[piece] else why_silent(state, piece)
    if state.hex[piece] < 0:
        return "the unit is not on the map"
    if (piece, routine.id) in state.chosen:
        return "the unit has used that rule in this turn"
    return "the unit has begun its move" if state.spent[piece] else state.why_stuck(piece)


def _targets(state: OgreState, piece: int, routine: Routine) -> list[int]:
    if not routine.aims_at:
        return [NOBODY]
    distances = state.book.board.distances[state.hex[piece]]
    return [target for target in state.on_map() if routine.reaches(distances[state.hex[target]])]


def _parts(state: OgreState, routine: Routine, target: int) -> list[int]:
    """What it can be used on. A repair needs something that is broken, and an attack something that is not."""
    verbs = {step.verb for step in routine.do} if target else set()
    if verbs & {"restore", "recover"}:
        mendable = broken_parts(state, target) if "restore" in verbs else []
        return [*mendable, WHOLE] if "recover" in verbs and state.disabled[target] else mendable
    return parts_of(state, target) if verbs & {"attack", "cross_off"} else [WHOLE]
