"""Paths and their cost, entering and leaving the map, and infantry that splits and merges."""

from copy import copy
from itertools import pairwise

from tests.play.ogre.referee.ground import is_one_of
from tests.play.ogre.referee.table import require

MOVING = ("move", "second_move")


def allowance(table, piece):
    move = piece.unit.move
    first, second = piece.special_move or (piece.full_move, move and move.second)
    if table.phase == "second_move":
        return second or 0
    return 0 if move and move.slow and table.turn % 2 == 0 else first


def pay(table, piece, cost):
    require(not piece.has_stopped, f"{piece.id} has had its move")
    piece.spent += cost
    require(piece.spent <= allowance(table, piece), f"{piece.id} has too little Move")


def step_cost(table, piece, here, there):
    cost = table.ground.cost(piece.unit, here, there)
    require(cost is not None, f"there is no way from {here} to {there}")
    return cost


def move(table, event):
    if "rule" in event:
        _forced_move(table, event)
        return
    piece, path = table.actor(event["piece"], *MOVING), event["path"]
    require(event["of"] == piece.unit.id, "it is another kind of unit")
    entered = path[1:]
    if piece.status == "waiting":
        _enter(table, piece, path[0])
        entered = path
    else:
        require(table.standing(piece.id).hex == path[0], "the path starts somewhere else")
    pay(table, piece, sum(step_cost(table, piece, *step) for step in pairwise(path)))
    piece.status, piece.hex = "on the map", path[-1]
    for hex_ in entered[:-1]:
        require(not _blockers(table, piece, hex_), f"it passes through an enemy in {hex_}")
    if entered:
        _arrive(table, piece)


def _enter(table, piece, hex_):
    force = table.battle.forces[piece.side]
    zones = table.entry.get(piece.side, force.enters)
    if piece.due:
        zones = [zone for a in force.arrives if a.turn == piece.due and piece.unit.id in a.units for zone in a.enters]
    require(table.turn >= piece.due, "it arrives early")
    require(hex_ in table.ground.zone(*zones), "it enters outside its zone")
    require(table.ground.may_stand(piece.unit, hex_), "it cannot stand there")
    pay(table, piece, 1)


def _blockers(table, piece, hex_):
    """The enemies that it cannot simply drive past."""
    enemies = table.enemies_at(hex_, piece.side)
    if piece.is_giant and not can_trample(piece):
        enemies = [enemy for enemy in enemies if not enemy.is_infantry]
    return [enemy for enemy in enemies if _is_armed(enemy) or (piece.is_infantry and enemy.is_giant)]


def _is_armed(piece):
    return piece.attack or getattr(piece.unit, "weapons", None)


def can_trample(piece):
    return any("infantry" in gun.only_against for gun in piece.working_guns.values())


def _arrive(table, piece):
    after = table.next_event
    then = after.get("event") if after.get("piece") == piece.id else None
    table.entered = piece if table.enemies_at(piece.hex, piece.side) else None
    require(then in ("ram", "trample") or not _blockers(table, piece, piece.hex), "it ends its move on an enemy")
    is_wrecking_itself = then == "ram" and not piece.is_giant
    if then != "exit" and not is_wrecking_itself:
        table.check_stacking(piece.hex, piece.side)


def _forced_move(table, event):
    piece, path = table.standing(event["piece"]), event["path"]
    require(piece.hex == path[0], "the path starts somewhere else")
    for step in pairwise(path):
        step_cost(table, piece, *step)
    piece.hex = path[-1]


def leave(table, event):
    if (rider := table.piece(event["piece"])).carrier:
        require(rider.carrier.status == "gone", "it leaves without its carrier")
        rider.status = "gone"
        table.exits.append((rider, rider.carrier.hex))
        return
    piece = table.actor(event["piece"], *MOVING)
    require(table.standing(piece.id).hex == event["hex"], "it leaves from somewhere else")
    battle = table.battle
    ways = [(victory.side, goal) for victory in battle.victory for goal in victory.all or [victory]]
    ways += [(award.side, award) for award in (battle.victory_points.awards if battle.victory_points else ())]
    zones = [way.exit for side, way in ways if way.exit and side in (None, *table.team(piece.side))]
    require(piece.hex in table.ground.zone(*zones), "its side has no exit there")
    pay(table, piece, 1)
    piece.status = "gone"
    table.exits.append((piece, piece.hex))


def split(table, event):
    piece = table.actor(event["piece"], "setup", "move")
    require(piece.is_infantry and 0 < event["squads"] < piece.squads, "it has no such squads to split off")
    require(event["into"] not in table.pieces, "that name is taken")
    part = table.pieces[event["into"]] = copy(piece)
    part.id, part.squads, part.boxes, part.fired = event["into"], event["squads"], dict(piece.boxes), piece.fired.copy()
    piece.squads -= part.squads


def merge(table, event):
    piece, into = table.standing(event["piece"]), table.standing(event["into"])
    require(is_one_of(piece.unit, ["infantry"]) and piece is not into, "only infantry merges")
    require((piece.unit.id, piece.side, piece.hex) == (into.unit.id, into.side, into.hex), "these cannot merge")
    into.squads += piece.squads
    into.spent = max(into.spent, piece.spent)
    into.fired += piece.fired
    piece.status = "merged"
    require(into.squads == event["squads"], "squads appear or vanish")


READERS = {"move": move, "exit": leave, "split": split, "merge": merge}
