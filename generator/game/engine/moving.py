"""Where a piece may go, and its going there."""

from generator.game.engine.actions import Exit, Move, require
from generator.game.engine.board import OFF_MAP, Reachable
from generator.game.engine.events import happen
from generator.game.engine.state import MOVE, SECOND_MOVE, Dice, Event, Piece, State


def is_free_to_move(state: State, piece: Piece) -> bool:
    if piece.side != state.side or piece.has_moved or piece.disabled or piece.carrier or not piece.alive:
        return False
    if piece.hex == OFF_MAP and not (piece.entry and piece.due <= state.turn):
        return False
    return not piece.changes or state.may(piece, "moving")


def ticks_left(state: State, piece: Piece) -> int:
    """Boxes lost on the way slow the same move."""
    point = state.book.board.point
    if state.extra_move and state.extra_move.piece is piece:
        return state.extra_move.points * point
    if not is_free_to_move(state, piece):
        return 0
    if state.phase == MOVE:
        return 0 if piece.type.is_slow and not state.turn % 2 else state.move_of(piece) * point - piece.spent
    if state.phase == SECOND_MOVE and piece.hex != OFF_MAP:
        return state.figure(piece, "second_move", piece.type.second_move) * point
    return 0


def reachable(state: State, piece: Piece, ticks: int) -> Reachable:
    """Through friends and the unarmed, whether or not there is room to stop."""
    blocked = state.blocked_for(piece.team)
    if piece.hex == OFF_MAP:
        return piece.type.mobility.reachable_by(piece.entry, ticks, blocked)
    return piece.type.mobility.reachable(piece.hex, ticks, blocked)


def destinations(state: State, piece: Piece) -> int:
    """The other hexes in which it can end a move now."""
    ticks = ticks_left(state, piece)
    return _stops(state, piece, reachable(state, piece, ticks)) if ticks > 0 else 0


def _stops(state: State, piece: Piece, ways: Reachable) -> int:
    hexes = ways.hexes & ~state.full_for(piece)
    if state.extra_move and state.extra_move.piece is piece and state.extra_move.ends_beside_enemy:
        beside = 0
        for enemy in state.enemies_of(piece.team):
            beside |= state.book.board.within(enemy.hex, 1)
        hexes &= beside
    return hexes if piece.hex == OFF_MAP else hexes & ~(1 << piece.hex)


def exits(state: State, piece: Piece) -> int:
    """The hexes from which it can leave the map now. That costs one more point."""
    if not state.book.exits[piece.side] or state.extra_move:
        return 0
    ticks = ticks_left(state, piece) - state.book.board.point
    return reachable(state, piece, ticks).hexes & state.book.exits[piece.side] if ticks >= 0 else 0


def move(state: State, action: Move, dice: Dice) -> None:
    piece, hex_ = action.piece, action.hex
    ticks = ticks_left(state, piece)
    require(ticks > 0 and hex_ >= 0, action)
    ways = reachable(state, piece, ticks)
    require(_stops(state, piece, ways) >> hex_ & 1, action)
    extra = state.extra_move
    if extra and extra.piece is piece:
        follow(state, piece, piece.type.mobility.path(ways, hex_), rule=extra.rule)
    else:
        travel(state, piece, ways, hex_)
        piece.has_moved = not piece.type.is_big
    state.extra_move = None
    after_moving(state, dice, piece)


def leave(state: State, action: Exit, dice: Dice) -> None:
    piece = action.piece
    require(action.hex >= 0 and exits(state, piece) >> action.hex & 1, action)
    if action.hex != piece.hex:
        travel(state, piece, reachable(state, piece, ticks_left(state, piece)), action.hex)
    for leaving in filter(None, (piece, piece.rider)):
        state.remove(leaving)
        leaving.hex = action.hex
        state.exited.append(leaving)
        state.record("exit", piece=leaving.name, of=leaving.type.id, hex=state.book.board.names[action.hex])


def travel(state: State, piece: Piece, ways: Reachable, end: int) -> None:
    """The path is worked out only if anything will ask about it."""
    if piece.type.is_big or state.log is not None:
        piece.spent += ways.cost_of(end)
        follow(state, piece, piece.type.mobility.path(ways, end))
    else:
        state.lift(piece)
        state.put(piece, end)


def follow(state: State, piece: Piece, path: list[int], **details: str) -> None:
    """`path` starts where the piece stands, or at the hex that it enters by."""
    board = state.book.board
    state.record("move", piece=piece.name, of=piece.type.id, path=[board.names[hex_] for hex_ in path], **details)
    if piece.type.is_big and len(path) > 1:
        piece.heading = board.around[path[-2]].index(path[-1])
    state.lift(piece)
    state.put(piece, path[-1])


def after_moving(state: State, dice: Dice, piece: Piece) -> None:
    if state.book.watches_moves:
        state.may_be_decided = True
    if piece.changes or piece.marks:
        expire(piece, "it_moves")
    if "moves" in piece.type.routines and piece.alive:
        happen(state, dice, "moves", Event(piece))


def expire(piece: Piece, until: str) -> None:
    """Ends the changes and marks that were to last so long."""
    if piece.changes is not piece.type.changes:
        kept = {name: [c for c in changes if c.until != until] for name, changes in piece.changes.items()}
        kept = {name: changes for name, changes in kept.items() if changes}
        piece.changes = piece.type.changes if kept == piece.type.changes else kept
    if piece.marks:
        piece.marks = {mark: lasts for mark, lasts in piece.marks.items() if lasts != until}
