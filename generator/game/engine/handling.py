"""What a player does with counters besides moving and firing: squads, passengers, loot, and special actions."""

from generator.game.engine.actions import Drop, Load, Merge, PickUp, Split, Unload, Use, require
from generator.game.engine.board import OFF_MAP
from generator.game.engine.events import is_possible, perform
from generator.game.engine.firing import can_fire
from generator.game.engine.harm import part_name, parts_of
from generator.game.engine.moving import after_moving, is_free_to_move
from generator.game.engine.state import FIRE, MOVE, SETUP, TRACK, WHOLE, Dice, Event, Loot, Piece, Routine, State


def _is_at_hand(state: State, piece: Piece) -> bool:
    return piece.side == state.side and piece.alive and not piece.carrier


def can_split(state: State, piece: Piece) -> bool:
    return state.phase in (SETUP, MOVE) and piece.squads > 1 and _is_at_hand(state, piece)


def split(state: State, action: Split, dice: Dice) -> None:
    piece, squads = action.piece, action.squads
    require(can_split(state, piece) and 0 < squads < piece.squads, action)
    part = state.add(piece.type, piece.side, squads)
    part.has_moved, part.start, part.entry, part.due = piece.has_moved, piece.start, piece.entry, piece.due
    part.changes, part.marks = piece.changes, dict(piece.marks)
    left = piece.left
    state.set_squads(piece, piece.squads - squads)
    part.left = [before - after for before, after in zip(left, piece.left, strict=True)]
    part.ready = part.left.copy()
    if piece.hex != OFF_MAP:
        state.put(part, piece.hex)
    state.record("split", piece=piece.name, into=part.name, squads=squads)


def can_merge(state: State, piece: Piece, into: Piece) -> bool:
    if state.phase != MOVE or piece is into or piece.type is not into.type or not piece.type.has_squads:
        return False
    fits = piece.squads + into.squads <= state.book.combat.squads_per_hex
    holds_loot = len(piece.loot) + len(into.loot) <= into.type.carry
    are_together = piece.hex == into.hex != OFF_MAP and _is_at_hand(state, piece) and _is_at_hand(state, into)
    return fits and holds_loot and are_together


def merge(state: State, action: Merge, dice: Dice) -> None:
    piece, into = action.piece, action.into
    require(can_merge(state, piece, into), action)
    state.remove(piece)
    into.left = [own + more for own, more in zip(into.left, piece.left, strict=True)]
    into.ready = into.left.copy()
    into.loot += piece.loot
    into.marks |= piece.marks
    into.has_moved |= piece.has_moved
    state.set_squads(into, into.squads + piece.squads)
    state.record("merge", piece=piece.name, into=into.name, squads=into.squads)


def can_load(state: State, piece: Piece, carrier: Piece) -> bool:
    """It takes the passenger's move, from the carrier's hex or the next. In setup, it may start aboard."""
    seats = carrier.type.allowed.get("passengers")
    if not seats or carrier.rider or carrier is piece or piece.rider or piece.type.is_big:
        return False
    if not (_is_at_hand(state, piece) and _is_at_hand(state, carrier) and seats.applies(state, Event(carrier, piece))):
        return False
    if state.phase == SETUP:
        start_alike = (piece.start, piece.entry, piece.due) == (carrier.start, carrier.entry, carrier.due)
        return piece.hex == carrier.hex == OFF_MAP and start_alike
    if state.phase != MOVE or OFF_MAP in (piece.hex, carrier.hex) or not is_free_to_move(state, piece):
        return False
    return state.book.board.distances[carrier.hex][piece.hex] <= 1


def load(state: State, action: Load, dice: Dice) -> None:
    piece, carrier = action.piece, action.carrier
    require(can_load(state, piece, carrier), action)
    state.lift(piece)
    piece.hex, piece.carrier, piece.has_moved, carrier.rider = OFF_MAP, carrier, True, piece
    rule = carrier.type.allowed["passengers"].path
    state.happened[rule] += 1
    state.record("load", piece=piece.name, carrier=carrier.name, rule=rule)


def landings(state: State, piece: Piece) -> int:
    """Where a passenger can get off now."""
    carrier = piece.carrier
    if not carrier or carrier.hex == OFF_MAP or state.phase != MOVE or piece.side != state.side or piece.has_moved:
        return 0
    return room_beside(state, piece, carrier.hex)


def room_beside(state: State, piece: Piece, hex_: int) -> int:
    """Where it could be put down, in this hex or the next."""
    hexes = state.book.board.discs[hex_][1] & piece.type.mobility.open
    return hexes & ~state.blocked_for(piece.team) & ~state.full_for(piece)


def unload(state: State, action: Unload, dice: Dice) -> None:
    require(action.hex >= 0 and landings(state, action.piece) >> action.hex & 1, action)
    set_down(state, action.piece, action.hex)
    after_moving(state, dice, action.piece)


def set_down(state: State, piece: Piece, hex_: int) -> None:
    assert piece.carrier is not None
    piece.carrier.rider, piece.carrier, piece.has_moved = None, None, True
    state.put(piece, hex_)
    state.record("unload", piece=piece.name, hex=state.book.board.names[hex_])


def can_handle_loot(state: State, piece: Piece) -> bool:
    """That is free, at any time in its own turn."""
    return state.phase != SETUP and piece.hex != OFF_MAP and not piece.disabled and _is_at_hand(state, piece)


def can_pick_up(state: State, piece: Piece, loot: Loot) -> bool:
    if len(piece.loot) >= piece.type.carry or f"markers.{loot.id}" not in piece.type.allowed:
        return False
    return loot in state.loot.get(piece.hex, ()) and can_handle_loot(state, piece)


def pick_up(state: State, action: PickUp, dice: Dice) -> None:
    piece, loot = action.piece, action.loot
    require(can_pick_up(state, piece, loot), action)
    state.loot[piece.hex].remove(loot)
    if not state.loot[piece.hex]:
        del state.loot[piece.hex]
    piece.loot.append(loot)
    rule = piece.type.allowed[f"markers.{loot.id}"].path
    state.happened[rule] += 1
    state.may_be_decided = True
    state.record("pick_up", piece=piece.name, of=loot.id, worth=loot.worth, rule=rule)


def drop(state: State, action: Drop, dice: Dice) -> None:
    piece, loot = action.piece, action.loot
    require(loot in piece.loot and can_handle_loot(state, piece), action)
    piece.loot.remove(loot)
    state.loot.setdefault(piece.hex, []).append(loot)
    state.record("drop", piece=piece.name, of=loot.id, worth=loot.worth)


def broken_parts(state: State, piece: Piece) -> list[int]:
    """What could be restored. A one-shot that was fired is not broken."""
    if not piece.type.is_big:
        return []
    lost, mended = state.guns_lost, state.guns_mended
    lines = [line for line in range(len(piece.left)) if lost[piece, line] > mended[piece, line]]
    return [*lines, TRACK] if piece.boxes < len(piece.type.moves) - 1 else lines


def _is_the_time_for(state: State, piece: Piece, routine: Routine) -> bool:
    when = routine.effect.when
    if routine not in piece.type.routines.get(when, ()) or piece.hex == OFF_MAP:
        return False
    if when == "instead_of_firing":
        return state.phase == FIRE and not piece.fired and can_fire(state, piece)
    if when not in ("before_moving", "instead_of_moving") or state.phase != MOVE or piece.spent:
        return False
    return is_free_to_move(state, piece) and (piece, state.clock, routine) not in state.chosen


def can_use(state: State, action: Use) -> bool:
    piece, routine, target = action.piece, action.routine, action.target
    if not _is_the_time_for(state, piece, routine) or (target is None) != (routine.rule.target is None):
        return False
    if target is None:
        return action.part == WHOLE and is_possible(state, routine, Event(piece))
    if not target.alive or target.hex == OFF_MAP or state.book.board.distances[piece.hex][target.hex] > routine.range:
        return False
    event = Event(piece, target, action.part, state.move_of(target))
    return action.part in parts_for(state, routine, target) and is_possible(state, routine, event)


def parts_for(state: State, routine: Routine, target: Piece | None) -> list[int]:
    """What it can be used on. A repair needs something that is broken, and an attack something that is not."""
    if target is None:
        return [WHOLE]
    verbs = {step.verb for step in routine.effect.do}
    if verbs & {"restore", "recover"}:
        mendable = broken_parts(state, target) if "restore" in verbs else []
        return [*mendable, WHOLE] if "recover" in verbs and target.disabled else mendable
    return parts_of(target) if verbs & {"attack", "cross_off"} else [WHOLE]


def use(state: State, action: Use, dice: Dice) -> None:
    require(can_use(state, action), action)
    piece, routine, target = action.piece, action.routine, action.target
    when = routine.effect.when
    state.chosen.add((piece, state.clock, routine))
    if when == "instead_of_firing":
        piece.fired, piece.ready = True, [0] * len(piece.ready)
    elif when == "instead_of_moving":
        piece.has_moved = True
    state.record("use", piece=piece.name, target=target and part_name(target, action.part), rule=routine.path)
    perform(state, dice, routine, Event(piece, target, action.part, state.move_of(target) if target else 0))
