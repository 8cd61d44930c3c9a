"""A state -> what lies on the table, as plain data."""

from generator.play.core.rulebook import Json
from generator.play.core.state import State
from generator.play.core.victory import points_of


def view_of(state: State) -> Json:
    """`pieces` are those that are in the game. One that is off the map has no `hex`."""
    book = state.book
    view: Json = {
        "turn": state.turn,
        "side": book.sides[state.mover],
        "phase": state.phase,
        "pieces": [_piece(state, piece) for piece in state.of_team(None)],
    }
    if book.data["score"]:
        view["score"] = state.score
    if book.awards:
        points = points_of(state)
        view["points"] = {side: points[team] for side, team in zip(book.sides, book.teams, strict=True)}
    book.family.show(state, view)
    return view


def _piece(state: State, piece: int) -> Json:
    hex_ = state.hex[piece]
    return {
        "id": state.name[piece],
        "of": state.type[piece].id,
        "side": state.book.sides[state.side[piece]],
        "hex": state.book.board.names[hex_] if hex_ >= 0 else None,
    }
