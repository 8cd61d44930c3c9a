"""The order of turns and phases, and recovery."""

from tests.play.ogre.referee import deployment
from tests.play.ogre.referee.table import require


def phase(table, event):
    if table.phase == "setup":
        deployment.check_complete(table)
    now = event["turn"], event["side"], event["phase"]
    require(now in next_phases(table), "this phase is out of order")
    require(event["turn"] <= (table.battle.turns or event["turn"]), "play goes on after the last turn")
    table.turn, table.side, table.phase = now
    table.entered = None
    for piece in table.pieces.values():
        piece.spent, piece.has_stopped = 0, False
        if table.phase == "move":
            piece.start_turn()
            _count_down(table, piece)


def next_phases(table):
    if table.phase == "setup":
        return [(1, table.order[0], "move")]
    if table.phase == "move":
        return [(table.turn, table.side, "fire")]
    later = table.order[table.order.index(table.side) + 1 :]
    next_turn = (table.turn, later[0], "move") if later else (table.turn + 1, table.order[0], "move")
    if table.phase == "second_move":
        return [next_turn]
    second_move = (table.turn, table.side, "second_move")
    if any(_has_second_move(piece) for piece in table.pieces.values() if piece.side == table.side):
        return [second_move]
    return [second_move, next_turn]


def _has_second_move(piece):
    return piece.status == "on the map" and not piece.is_disabled and piece.unit.move and piece.unit.move.second


def _count_down(table, piece):
    """A disabled unit misses its next whole turn, and recovers at the start of the one after."""
    if piece.side != table.side or not piece.is_in_play:
        return
    if piece.turns_to_recover == 1:
        table.owed.append([{"event": "recover", "piece": piece.id}])
    elif piece.turns_to_recover:
        piece.turns_to_recover -= 1


READERS = {"phase": phase}
