"""Driving into another unit: rams, infantry underfoot, and the charge of a unit that is out of hand."""

from typing import NamedTuple

from generator.game.engine.actions import Charge, Ram, require
from generator.game.engine.board import OFF_MAP, UNREACHABLE, Reachable
from generator.game.engine.events import happen, is_possible, perform
from generator.game.engine.firing import can_be_attacked
from generator.game.engine.harm import destroy, lose_boxes, lose_squad, parts_of, strike, suffer
from generator.game.engine.moving import after_moving, follow, reachable, ticks_left
from generator.game.engine.state import SECOND_MOVE, WHOLE, Dice, Event, Piece, State
from generator.game.selectors import matches_any
from generator.game.terrain import value_for
from generator.pack.model.combat import Ramming


class Approach(NamedTuple):
    """`via` is the last hex before the target's: that one itself if the rammer is there, or OFF_MAP."""

    ways: Reachable
    via: int
    cost: int


def approach(state: State, piece: Piece, target: Piece) -> Approach | None:
    """The cheapest way into the target's hex, if the piece has the points for it."""
    ticks, point = ticks_left(state, piece), state.book.board.point
    if ticks <= 0 or state.extra_move:
        return None
    ways, full = reachable(state, piece, ticks), state.full_for(piece)
    stops_short = piece.type.is_big and target.type.is_big
    if piece.type.is_big and not stops_short and full >> target.hex & 1:
        return None
    if piece.hex == target.hex:
        cost, via = point, target.hex
    elif piece.hex == OFF_MAP and (piece.entry & piece.type.mobility.open) >> target.hex & 1 and not stops_short:
        cost, via = point, OFF_MAP
    else:
        starts = ways.hexes & ~full if stops_short else ways.hexes
        steps = piece.type.mobility.steps_into[target.hex].items()
        costs = ((ways.cost_of(start) + step, start) for start, step in steps if starts >> start & 1)
        cost, via = min(costs, default=(UNREACHABLE, OFF_MAP))
    return Approach(ways, via, cost) if cost <= ticks else None


def may_ram(state: State, action: Ram) -> bool:
    """Whether such a ram is allowed, wherever the two are."""
    piece, target, rules = action.piece, action.target, state.book.combat.ramming
    if not target.alive or target.hex == OFF_MAP or target is piece or not state.may(target, "being_attacked"):
        return False
    if state.phase == SECOND_MOVE and piece.fired:
        return False
    if action.routine:
        event = Event(piece, target, action.part, state.move_of(target))
        is_own = action.routine in piece.type.routines.get("ramming", ())
        is_fair = target.team != piece.team or action.routine.rule.target is not None
        aimed = can_be_attacked(state, target, action.part)
        return is_own and is_fair and aimed and is_possible(state, action.routine, event)
    if rules is None or target.team == piece.team or piece.type.has_squads or action.part != WHOLE:
        return False
    if not piece.type.is_big:
        return target.type.is_big or (matches_any(piece.type.unit, rules.hovers) and not target.type.has_squads)
    if target.type.has_squads:
        others = [other for other in state.at[target.hex] if other.team != piece.team and other.type.is_armed]
        is_open = all(other.type.has_squads for other in others)
        return crushes_infantry(piece, target) if piece.hex == target.hex else is_open
    return piece.rams == 0 if target.type.is_big else piece.rams < rules.per_turn


def crushes_infantry(piece: Piece, target: Piece) -> bool:
    """It takes a working gun that is meant for them."""
    lines = piece.type.lines
    return any(
        lines[way.line].is_restricted and piece.left[way.line] and target.type.id in way.targets
        for way in piece.type.ways
    )


def ram(state: State, action: Ram, dice: Dice) -> None:
    piece, target = action.piece, action.target
    way_in = approach(state, piece, target) if may_ram(state, action) else None
    require(way_in, action)
    assert way_in is not None
    event = Event(piece, target, action.part, state.move_of(target))
    stops_short = piece.type.is_big and target.type.is_big
    _drive(state, piece, way_in, None if stops_short else target.hex)
    piece.has_moved = stops_short or not piece.type.is_big
    state.last_shot = state.turn
    rules = state.book.combat.ramming
    if action.routine:
        state.record("ram", piece=piece.name, target=target.name, rolls=[], rule=action.routine.path)
        perform(state, dice, action.routine, event)
    elif target.type.has_squads:
        state.record("trample", piece=piece.name, target=target.name)
        if crushes_infantry(piece, target):
            lose_squad(state, dice, target, piece)
    elif rules:
        piece.rams += 1
        _collide(state, dice, rules, event)
    if not action.routine and piece.alive and "rams" in piece.type.routines:
        happen(state, dice, "rams", event)
    after_moving(state, dice, piece)


def _drive(state: State, piece: Piece, way_in: Approach, into: int | None) -> None:
    piece.spent += way_in.cost
    path = [] if way_in.via == OFF_MAP else piece.type.mobility.path(way_in.ways, way_in.via)
    if into is not None and into != way_in.via:
        path.append(into)
    if path != [piece.hex]:
        follow(state, piece, path)


def treads_to_ram(rules: Ramming, vehicle: Piece) -> int:
    """What a big unit loses in a collision with it. A structure costs its Defense."""
    unit = vehicle.type.unit
    if matches_any(unit, rules.buildings):
        return vehicle.type.defenses[vehicle.hex, WHOLE]
    return value_for(rules.treads, unit) or 0


def is_crushed(rules: Ramming, vehicle: Piece) -> bool:
    return vehicle.disabled > 0 or matches_any(vehicle.type.unit, (*rules.crushed, *rules.buildings))


def ram_dice(rules: Ramming, piece: Piece) -> int:
    """What a big unit rolls against another. The one with more is the larger."""
    return value_for(rules.dice, piece.type.unit) or 0


def recoil(rules: Ramming, piece: Piece, target: Piece) -> int:
    """The boxes that a big unit loses by ramming another."""
    return rules.recoil_from_larger if ram_dice(rules, target) > ram_dice(rules, piece) else rules.recoil


def hover_attack(rules: Ramming, piece: Piece) -> int:
    return rules.hover_attack * (piece.type.ways[0].attack if piece.type.ways else 0)


def _collide(state: State, dice: Dice, rules: Ramming, event: Event) -> None:
    piece, target, faces = event.actor, event.target, state.book.combat.die
    assert target is not None
    rolls = []
    if piece.type.is_big and target.type.is_big:
        rolls = [dice.roll(faces) for _ in range(ram_dice(rules, piece))]
    elif piece.type.is_big and not is_crushed(rules, target):
        rolls = [dice.roll(faces)]
    state.record("ram", piece=piece.name, target=target.name, rolls=rolls)
    if piece.type.is_big and target.type.is_big:
        lose_boxes(state, dice, target, sum(rolls), piece)
        lose_boxes(state, dice, piece, recoil(rules, piece, target), target)
    elif piece.type.is_big:
        result = "D" if rolls and rules.disables.covers(rolls[0]) else "X"
        suffer(state, dice, target, WHOLE, result, piece)
        lose_boxes(state, dice, piece, treads_to_ram(rules, target), target)
    elif target.type.is_big:
        lose_boxes(state, dice, target, treads_to_ram(rules, piece), piece)
        destroy(state, dice, piece, target)
    else:
        strike(state, dice, event, hover_attack(rules, piece), dice.roll(faces), [piece.name])
        destroy(state, dice, piece, target)


def nearest(state: State, piece: Piece) -> list[Piece]:
    """The units of either side that a charge may head for. A lure wins ties, and no other building counts."""
    lure = piece.type.allowed.get("lure")
    distances = state.book.board.distances[piece.hex]
    ranks = {}
    for other in state.on_map():
        is_lure = lure is not None and lure.applies(state, Event(piece, other))
        if other is not piece and (is_lure or other.type.is_armed or other.type.moves[-1]):
            ranks[other] = distances[other.hex], not is_lure
    return [other for other, rank in ranks.items() if rank == min(ranks.values())]


def charge(state: State, action: Charge, dice: Dice) -> None:
    piece, quarry = action.piece, action.target
    require(state.charging and state.charging[0].piece is piece and quarry in nearest(state, piece), action)
    _, routine, on_contact = state.charging.pop(0)
    state.running.append(routine)
    state.record("charge", piece=piece.name, target=quarry.name)
    path, contact = charge_path(state, piece, quarry)
    if len(path) > 1:
        follow(state, piece, path)
    piece.has_moved = True
    if contact is not None:
        victim = first_in(state, contact, piece)
        assert victim is not None
        on_contact(state, dice, Event(piece, victim, parts_of(victim)[-1], state.move_of(victim)))
        if contact not in state.at and piece.alive:
            follow(state, piece, [piece.hex, contact])
    state.running.pop()
    after_moving(state, dice, piece)


def charge_path(state: State, piece: Piece, quarry: Piece) -> tuple[list[int], int | None]:
    """As far as it gets through empty hexes, and the occupied one that it then has the points to run into."""
    mobility, ticks, path = piece.type.mobility, ticks_left(state, piece), [piece.hex]
    costs = mobility.costs_to[1 << quarry.hex]
    if quarry.hex == piece.hex:
        return path, piece.hex if ticks > 0 else None
    while True:
        here = path[-1]
        steps = {end: mobility.steps_into[end].get(here) for end in state.book.board.around[here] if end != OFF_MAP}
        onward = [end for end, step in steps.items() if step and step <= ticks and costs[end] + step == costs[here]]
        if not onward:
            return path, None
        end = min(onward, key=lambda hex_: hex_ in state.at)
        if end in state.at:
            return path, end
        ticks -= costs[here] - costs[end]
        path.append(end)


def first_in(state: State, hex_: int, apart_from: Piece | None = None) -> Piece | None:
    """What is hit when nobody aims: the biggest thing in the hex."""
    others = [piece for piece in state.at.get(hex_, ()) if piece is not apart_from]
    return max(others, key=lambda piece: (piece.type.is_big, not piece.type.has_squads), default=None)
