"""Every kind of ram, and infantry underfoot."""

from tests.play.ogre.referee import damage, special
from tests.play.ogre.referee.ground import entry_for, is_one_of
from tests.play.ogre.referee.movement import MOVING, can_trample, pay, step_cost
from tests.play.ogre.referee.table import require


def ram(table, event):
    piece, target = table.actor(event["piece"], *MOVING), table.standing(event["target"])
    require(target.side not in table.team(piece.side) or "rule" in event, "it rams a friend")
    require(not special.always(table, target, "forbid", "being_attacked"), "that may not be attacked")
    require(all(1 <= roll <= table.game.combat.die for roll in event["rolls"]), "the die has no such face")
    require(table.phase == "move" or not piece.fired, "it rams after firing")
    table.opponents = piece.side, target.side
    if "rule" in event:
        _pay_for_hex(table, piece, target)
        return
    rules = table.game.combat.ramming
    require(rules, "this game has no ramming")
    require(not piece.is_infantry and not target.is_infantry, "infantry neither rams nor is rammed")
    if piece.is_giant and target.is_giant:
        _giant_on_giant(table, rules, piece, target, event["rolls"])
    elif piece.is_giant:
        _giant_on_vehicle(table, rules, piece, target, event["rolls"])
    else:
        require(not event["rolls"], "this ram has no roll")
        _vehicle_on_anything(table, rules, piece, target)
    piece.rams.append(target)


def _pay_for_hex(table, piece, target):
    """The first blow comes with entering the hex, and each further one costs a point."""
    require(table.standing(piece.id).hex == target.hex, "the target is in another hex")
    if table.entered is not piece:
        pay(table, piece, 1)
    table.entered = None


def _giant_on_giant(table, rules, piece, target, rolls):
    require(not piece.rams, "a ram on a big unit is the turn's only ram")
    if table.standing(piece.id).hex != target.hex:
        pay(table, piece, step_cost(table, piece, piece.hex, target.hex))
    else:
        pay(table, piece, 1)
    piece.has_stopped = True
    size, target_size = entry_for(piece.unit, rules.dice, 0), entry_for(target.unit, rules.dice, 0)
    require(len(rolls) == size, "it rolls the wrong number of dice")
    damage.owe_boxes(table, target, "track", sum(rolls))
    damage.owe_boxes(table, piece, "track", rules.recoil_from_larger if target_size > size else rules.recoil)


def _giant_on_vehicle(table, rules, piece, target, rolls):
    require(len(piece.rams) < rules.per_turn, "it rams too often")
    _pay_for_hex(table, piece, target)
    is_helpless = target.is_disabled or is_one_of(target.unit, [*rules.crushed, *rules.buildings])
    require(len(rolls) == (0 if is_helpless else 1), "it rolls the wrong number of dice")
    is_spared = not is_helpless and rules.disables.covers(rolls[0])
    damage.owe_result(table, target, "", "D" if is_spared else "X", 0)
    damage.owe_boxes(table, piece, "track", _treads_lost_to(table, rules, target))


def _treads_lost_to(table, rules, vehicle):
    if is_one_of(vehicle.unit, rules.buildings):
        return table.ground.defense(vehicle.unit, vehicle.hex, vehicle.unit.defense or 0)
    return entry_for(vehicle.unit, rules.treads, 0)


def _vehicle_on_anything(table, rules, piece, target):
    _pay_for_hex(table, piece, target)
    table.owed.append([{"event": "destroy", "piece": piece.id}])
    if target.is_giant:
        damage.owe_boxes(table, target, "track", _treads_lost_to(table, rules, piece))
    else:
        require(is_one_of(piece.unit, rules.hovers), "only a hover rams a vehicle")
        table.collision = ([piece.id], target.id, (piece.unit.attack or 0) * rules.hover_attack)


def trample(table, event):
    piece, target = table.actor(event["piece"], *MOVING), table.standing(event["target"])
    require(piece.is_giant, "only a big unit walks on infantry")
    require(target.is_infantry and target.side not in table.team(piece.side), "that is no enemy infantry")
    _pay_for_hex(table, piece, target)
    table.opponents = piece.side, target.side
    if can_trample(piece):
        damage.owe_squad(table, table.group_of(target))


READERS = {"ram": ram, "trample": trample}
