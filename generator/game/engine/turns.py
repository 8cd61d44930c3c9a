"""One phase -> the next: setup, then for each side recovery, moves, fire and second moves."""

from generator.game.engine.actions import EndPhase, require
from generator.game.engine.board import OFF_MAP
from generator.game.engine.events import happen, is_possible, perform
from generator.game.engine.moving import expire
from generator.game.engine.outcome import UNFINISHED, ending
from generator.game.engine.setup import is_set_up, leave_out_the_rest
from generator.game.engine.state import FIRE, MOVE, SECOND_MOVE, SETUP, Dice, Event, State


def end_phase(state: State, action: EndPhase, dice: Dice) -> None:
    if state.phase == SETUP:
        require(is_set_up(state), action)
        leave_out_the_rest(state)
        if state.side:
            state.side -= 1
        else:
            _begin_game_turn(state, dice)
    elif state.phase == MOVE:
        _begin(state, FIRE)
    elif state.phase == FIRE and (hovers := [p for p in state.forces[state.side] if p.type.second_move]):
        for piece in hovers:
            piece.has_moved = False
        _begin(state, SECOND_MOVE)
    else:
        _end_turn(state, dice)


def _begin(state: State, phase: str) -> None:
    state.phase = phase
    state.record("phase", phase=phase)


def _end_turn(state: State, dice: Dice) -> None:
    for force in state.forces:
        for piece in force:
            if piece.marks or piece.changes is not piece.type.changes:
                expire(piece, "turn_ends")
    if state.side + 1 < len(state.forces):
        _begin_turn(state, dice, state.side + 1)
    elif state.turn == state.book.battle.turns or _is_at_a_standstill(state):
        state.ending = ending(state, is_over=True)
    elif state.turn >= state.book.last_turn:
        state.ending = UNFINISHED
    else:
        _begin_game_turn(state, dice)


def _is_at_a_standstill(state: State) -> bool:
    """Nothing has fired for as long as a recovery takes, and nothing can move."""
    if state.turn - state.last_shot < 2:
        return False
    return not any(piece.type.moves[piece.boxes] for force in state.forces for piece in force)


def _begin_game_turn(state: State, dice: Dice) -> None:
    """A rule for the start of the game turn runs once, for the first unit that has it."""
    state.turn += 1
    _begin_turn(state, dice, 0)
    if any("game_turn_starts" in type_.routines for type_ in state.book.types.values()):
        done = set()
        for piece in state.on_map():
            for routine in piece.type.routines.get("game_turn_starts", ()):
                if routine not in done and piece.alive and is_possible(state, routine, Event(piece)):
                    done.add(routine)
                    perform(state, dice, routine, Event(piece))


def _begin_turn(state: State, dice: Dice, side: int) -> None:
    state.side = side
    state.clock += 1
    _begin(state, MOVE)
    listening = []
    for piece in state.forces[side]:
        piece.has_moved = piece.fired = False
        piece.spent = piece.rams = 0
        piece.ready = piece.left.copy()
        if piece.type.allowed and "endless_missiles" in piece.type.allowed:
            piece.ready = [1 if line.one_shot else n for line, n in zip(piece.type.lines, piece.left, strict=True)]
        if piece.disabled:
            piece.disabled -= 1
            if not piece.disabled:
                state.record("recover", piece=piece.name)
        if piece.marks or piece.changes is not piece.type.changes:
            expire(piece, "next_turn")
        if "turn_starts" in piece.type.routines and piece.hex != OFF_MAP:
            listening.append(piece)
    for piece in listening:
        if piece.alive:
            happen(state, dice, "turn_starts", Event(piece))
