"""The phases of a side's turn. Actions that undo each other are offered last, so the first offer always plays on."""

from generator.play.core.dice import Dice
from generator.play.core.moving import Exit, Hold, Move
from generator.play.core.setup import Buy, ChooseEntry, Deploy, SetupPhase
from generator.play.core.turns import End, Phase
from generator.play.ogre.conditions import Event
from generator.play.ogre.effects import happen, perform, why_impossible
from generator.play.ogre.infantry import Load, Merge, Split, Unload
from generator.play.ogre.loot import Drop, PickUp
from generator.play.ogre.ramming import Ram
from generator.play.ogre.state import OgreState
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Aim, Attack


class OgreSetupPhase(SetupPhase):
    actions = (Buy, Deploy, ChooseEntry, End, Load, Split)


class MovePhase(Phase):
    """A side's turn begins with it."""

    actions = (Move, Exit, Ram, Use, Load, Unload, PickUp, Hold, End, Split, Merge, Drop)
    advice = "move your units, then end the phase."

    def begin(self, state: OgreState, dice: Dice) -> None:
        force = state.forces[self.side]
        for piece in force:
            _refresh(state, piece)
        for piece in force:
            if "turn_starts" in state.type[piece].routines and state.alive[piece] and state.hex[piece] >= 0:
                happen(state, dice, "turn_starts", Event(piece))
        if self.side == 0:
            _start_the_game_turn(state, dice)


def _refresh(state: OgreState, piece: int) -> None:
    type_ = state.type[piece]
    state.has_moved[piece] = state.fired[piece] = False
    state.spent[piece] = state.rams[piece] = 0
    state.ready[piece] = left = state.left[piece]
    if "endless_missiles" in type_.allowed:
        state.ready[piece] = tuple(1 if line.one_shot else n for line, n in zip(type_.lines, left, strict=True))
    if state.disabled[piece]:
        state.disabled[piece] -= 1
        if not state.disabled[piece]:
            state.record("recover", piece=state.name[piece])
    if state.marks[piece] or state.changes[piece]:
        state.expire(piece, "next_turn")


def _start_the_game_turn(state: OgreState, dice: Dice) -> None:
    """Such a rule runs once, for the first unit that it fits."""
    for routine in state.book.routines.values():
        for piece in state.on_map() if routine.when == "game_turn_starts" else ():
            is_its_own = routine in state.type[piece].routines.get(routine.when, ())
            if is_its_own and not why_impossible(state, routine, Event(piece)):
                perform(state, dice, routine, Event(piece))
                break


class FirePhase(Phase):
    actions = (Aim, Attack, Use, PickUp, End, Drop)
    advice = "choose a target, or end the phase."


class SecondMovePhase(Phase):
    actions = (Move, Exit, Ram, PickUp, Hold, End, Drop)
    advice = "make your second moves, then end the phase."

    def is_needed(self, state: OgreState) -> bool:
        return any(state.type[piece].second_move for piece in state.forces[self.side])

    def begin(self, state: OgreState, dice: Dice) -> None:
        for piece in state.forces[self.side]:
            if state.type[piece].second_move:
                state.has_moved[piece] = False


class TidyPhase(Phase):
    """Whatever was to last for this turn ends."""

    def begin(self, state: OgreState, dice: Dice) -> None:
        state.chosen.clear()
        state.swept.clear()
        for force in state.forces:
            for piece in force:
                if state.marks[piece] or state.changes[piece]:
                    state.expire(piece, "turn_ends")
