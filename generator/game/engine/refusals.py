"""An action that the engine refused -> the likeliest reason, in a player's words."""

from generator.game.engine.actions import Action, Attack, Move, Ram
from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import State


def why_illegal(state: State, action: Action) -> str:
    if state.ending:
        return "the game is over"
    piece = action.shots[0][0] if isinstance(action, Attack) else getattr(action, "piece", None)
    if piece and not piece.alive:
        return "the unit has been destroyed"
    if piece and piece.side != state.side:
        return f"it is the turn of '{state.book.sides[state.side]}'"
    if piece and piece.disabled:
        return "the unit is disabled"
    if isinstance(action, Move | Ram):
        return f"with Move {state.move_of(action.piece)}, it cannot get there in this phase"
    if isinstance(action, Attack) and action.target.hex != OFF_MAP:
        for gunner, way, _ in action.shots:
            distance = state.book.board.distances[action.target.hex][gunner.hex]
            if gunner.hex != OFF_MAP and distance > way.range:
                return f"the target is {distance} hexes away, and the Range is {way.range}"
    return "the rules do not allow it now"
