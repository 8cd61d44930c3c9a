"""What each verb of an effect does to the game. `steps.py` reads a step, and calls one of these."""

from generator.game.engine.board import OFF_MAP, members
from generator.game.engine.events import give
from generator.game.engine.firing import can_be_attacked
from generator.game.engine.handling import broken_parts, room_beside
from generator.game.engine.harm import lose_boxes, lose_gun, parts_of, strike
from generator.game.engine.moving import follow
from generator.game.engine.ramming import first_in
from generator.game.engine.state import TRACK, WHOLE, Change, Dice, Event, Loot, Piece, State

_DIRECTIONS = 6


def pieces_meant(state: State, dice: Dice, event: Event, whom: str) -> list[Piece]:
    actor, target, board = event.actor, event.target, state.book.board
    found: list[Piece | None] = [{"self": actor, "target": target, "passengers": actor.rider}.get(whom)]
    if whom == "beside_target" and target and target.hex != OFF_MAP:
        direction = dice.roll(_DIRECTIONS)
        hex_ = board.around[target.hex][direction - 1]
        state.record("scatter", roll=direction, hex=None if hex_ == OFF_MAP else board.names[hex_])
        found = [first_in(state, hex_)]
    elif whom == "all_in_range" and actor.hex != OFF_MAP:
        routine, distances = state.running[-1], board.distances[actor.hex]
        near = [piece for piece in state.on_map() if distances[piece.hex] <= routine.range]
        found = [piece for piece in near if routine.applies(state, Event(actor, piece, WHOLE, state.move_of(piece)))]
    return [piece for piece in found if piece and piece.alive]


def part_meant(event: Event, piece: Piece, name: str | None) -> int:
    """The one named, or else the one that was aimed at, or else the track while there is any."""
    if not piece.type.is_big:
        return WHOLE
    if name is not None:
        lines = (index for index, line in enumerate(piece.type.lines) if line.id == name)
        return TRACK if name == "track" else next(lines, WHOLE)
    parts = parts_of(piece)
    return event.part if piece is event.target and event.part in parts else (parts or [WHOLE])[-1]


def attack_of_gun(event: Event) -> int:
    plain = (way.attack for way in event.actor.type.ways if way.line == event.line and not way.routine)
    return event.attack or next(plain, 0)


def attack(state: State, dice: Dice, event: Event, piece: Piece, part: int, strength: int) -> None:
    if can_be_attacked(state, piece, part):
        blow = Event(event.actor, piece, part)
        strike(state, dice, blow, strength, dice.roll(state.book.combat.die), [event.actor.name])
        event.harmed, event.boxes = blow.harmed or event.harmed, blow.boxes
        event.killed |= blow.killed


def cross_off(state: State, dice: Dice, event: Event, piece: Piece, part: int, boxes: int) -> None:
    if part == WHOLE or not (piece.boxes if part == TRACK else piece.left[part]):
        return
    if part == TRACK:
        event.boxes = lose_boxes(state, dice, piece, boxes, event.actor)
    else:
        for _ in range(min(boxes, piece.left[part])):
            lose_gun(state, dice, piece, part, event.actor)
    event.harmed, event.killed = piece, not piece.alive


def restore(state: State, piece: Piece, part: int, boxes: int) -> None:
    if part not in broken_parts(state, piece):
        return
    if part == TRACK:
        boxes = min(boxes, len(piece.type.moves) - 1 - piece.boxes)
        piece.boxes += boxes
        state.record("restore", piece=piece.name, part="track", boxes=boxes, left=piece.boxes)
        return
    boxes = min(boxes, state.guns_lost[piece, part] - state.guns_mended[piece, part])
    state.guns_mended[piece, part] += boxes
    piece.left[part] += boxes
    piece.ready[part] += boxes
    state.record("restore", piece=piece.name, part=piece.type.lines[part].id, boxes=boxes, left=piece.left[part])


def drag(state: State, event: Event, piece: Piece) -> None:
    """One hex in the target's direction of travel, if it has one and the piece could stop there."""
    if event.target is None or event.target.heading is None or piece.hex == OFF_MAP:
        return
    end = state.book.board.around[piece.hex][event.target.heading]
    if end == OFF_MAP or piece.hex not in piece.type.mobility.steps_into[end]:
        return
    if not (state.blocked_for(piece.team) | state.full_for(piece)) >> end & 1:
        follow(state, piece, [piece.hex, end])
        state.may_be_decided = True


def replace(state: State, piece: Piece, unit: str) -> None:
    """The new counter has done whatever the old one had this turn."""
    if piece.hex == OFF_MAP:
        return
    state.remove(piece)
    type_ = state.book.types[unit]
    new = state.add(type_, piece.side, piece.squads if type_.has_squads else 1)
    new.has_moved, new.disabled, new.fired, new.marks = piece.has_moved, piece.disabled, piece.fired, piece.marks
    new.loot, new.rider = piece.loot, piece.rider
    if new.rider:
        new.rider.carrier = new
    if piece.fired:
        new.ready = [0] * len(new.ready)
    state.put(new, piece.hex)
    state.record("replace", piece=piece.name, into=new.name, of=unit)


def make_marker(state: State, dice: Dice, event: Event, loot: Loot) -> None:
    if (hex_ := event.actor.hex) != OFF_MAP:
        state.loot.setdefault(hex_, []).append(loot)
        state.made[event.actor.team, loot.id] += loot.worth
        state.record("marker", of=loot.id, worth=loot.worth, hex=state.book.board.names[hex_])
        give(state, dice, loot.id, event)


def make_unit(state: State, dice: Dice, event: Event, unit: str, squads: int) -> None:
    """In the maker's hex or else the next, if there is room. It acts from its next turn."""
    actor, board = event.actor, state.book.board
    if actor.hex == OFF_MAP:
        return
    piece = state.add(state.book.types[unit], actor.side, squads)
    free = room_beside(state, piece, actor.hex)
    if not free:
        state.remove(piece)
        return
    state.put(piece, actor.hex if free >> actor.hex & 1 else next(members(free)))
    piece.has_moved, piece.ready = True, [0] * len(piece.ready)
    state.record("place", piece=piece.name, of=unit, hex=board.names[piece.hex], squads=squads)
    give(state, dice, unit, event)


def add_changes(piece: Piece, changes: dict[str, Change]) -> None:
    piece.changes = piece.changes | {name: [*piece.changes.get(name, ()), change] for name, change in changes.items()}
