"""Who may fire at what, with how much, on which column and with what result."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tests.play.ogre.referee import damage, special
from tests.play.ogre.referee.ground import is_one_of
from tests.play.ogre.referee.table import require


class Odds(NamedTuple):
    attack: int
    defense: int


def declare(table, event):
    """Fire whose die is logged first, because a special rule reads it."""
    table.declared.append(event)


def withdraw(table, event):
    require(table.declared, "there is no attack to withdraw from")
    _fire_guns(table, table.declared.pop())


def attack(table, event):
    target, part = _target(table, event)
    require(event["by"], "nobody fires")
    table.opponents = target.side, table.piece(event["by"][0].partition(":")[0].partition(".")[0]).side
    if table.collision:
        require((event["by"], event["target"], event["attack"]) == table.collision, "this is not the hover's ram")
        table.collision = None
    elif "rule" not in event:
        for declared in table.declared:
            is_same = (declared["target"], declared["roll"]) == (event["target"], event["roll"])
            require(is_same and set(declared["by"]) <= set(event["by"]), "the attack changed after its roll")
        table.declared = []
        _fire_guns(table, event)
        require(event["attack"] == _strength(table, event["by"], target), "the Attack is wrong")
    defense = _defense(table, target, part)
    require(event["defense"] == defense, f"the Defense is {defense}")
    require(1 <= event["roll"] <= table.game.combat.die, "the die has no such face")
    modifier = target.unit.die_modifier
    column, result = read_table(table.game.combat, event["attack"], defense, event["roll"] + modifier)
    require(event["column"] == column, f"the column is {column}")
    require(event["result"] == result, f"the result is {result}")
    damage.owe_result(table, target, part, result, event["attack"])


def read_table(combat, attack, defense, roll):
    """A track has no Defense. Odds round in the defender's favor."""
    columns = {Odds(*map(int, heading.label.split("-"))): results for heading, results in combat.columns.items()}
    if not attack:
        return "none", "-"
    if defense is None:
        column = combat.track
    elif attack * combat.automatic.defense >= combat.automatic.attack * defense:
        return "automatic", "X"
    else:
        reached = [odds for odds in columns if attack * odds.defense >= odds.attack * defense]
        if not reached:
            return "none", "-"
        column = max(reached, key=lambda odds: odds.attack / odds.defense)
    return f"{column.attack}-{column.defense}", columns[column][min(max(roll, 1), combat.die) - 1]


def _target(table, event):
    id_, _, part = event["target"].partition(".")
    target = table.standing(id_)
    require(bool(part) == target.is_giant, "an attack on a big unit, and no other, names one part")
    if part:
        is_target = part == "track" or (part in target.unit.systems and target.unit.systems[part].targetable)
        require(is_target and target.boxes[part], "there is no such part to hit")
    return target, part


def _defense(table, target, part):
    if part == "track":
        return None
    if part:
        return table.ground.defense(target.unit, target.hex, target.unit.systems[part].defense or 0)
    return sum(p.squads * table.ground.defense(p.unit, p.hex, p.unit.defense or 0) for p in table.group_of(target))


def _shot(table, name):
    """ "piece.gun:rule" -> the piece, the gun's id, the gun as that rule fires it, how many it takes, and the rule."""
    name, _, rule_id = name.partition(":")
    id_, _, gun_id = name.partition(".")
    piece = table.piece(id_)
    if not gun_id and len(piece.guns) == 1:
        [gun_id] = piece.guns
    require(gun_id in piece.guns, f"{id_} has no such gun")
    if not rule_id:
        return piece, gun_id, piece.guns[gun_id], 1, None
    return piece, gun_id, *special.way_of_firing(table, rule_id, piece, gun_id)


def _fire_guns(table, event):
    target, part = _target(table, event)
    require(not special.always(table, target, "forbid", "being_attacked"), "that may not be attacked")
    sweepers = set()
    for name in event["by"]:
        piece, gun_id, gun, barrels, rule = _shot(table, name)
        table.standing(table.actor(piece.id, "fire").id)
        may_hit_friends = rule and rule.target and rule.target.side != "enemy"
        require(target.side not in table.team(piece.side) or may_hit_friends, "it fires on a friend")
        require(table.ground.distance(piece.hex, target.hex) <= gun.range, f"{name} is out of range")
        if gun.only_against:
            require(is_one_of(target.unit, gun.only_against), f"{name} cannot harm that")
            sweepers.add(piece)
        for _ in range(barrels):
            _use_up(table, piece, gun_id, gun)
    for piece in sweepers if target.is_infantry else ():
        require((target.side, target.hex) not in piece.swept, "it makes a second AP attack on one group")
        piece.swept.add((target.side, target.hex))
    if part == "track":
        shooters = Counter(event["by"])
        most = table.game.combat.squads_per_hex if _shot(table, event["by"][0])[0].is_infantry else 1
        require(len(shooters) == 1 and len(event["by"]) <= most, "attacks on a track do not pool")


def _use_up(table, piece, gun_id, gun):
    """A gun that is lost after firing may have been one that fired, so the count is of those left before the shot."""
    piece.fired[gun_id] += 1
    if gun.one_shot and special.always(table, piece, "allow", "endless_missiles"):
        require(piece.fired[gun_id] == 1, "it launches one a turn")
    elif gun.one_shot:
        require(piece.boxes[gun_id], "it has no missile left")
        piece.boxes[gun_id] -= 1
    else:
        require(piece.fired[gun_id] <= piece.boxes[gun_id] * piece.squads, "a gun fires twice, or is gone")
    if gun.store:
        require(piece.boxes[gun.store], "its rack is empty")
        piece.boxes[gun.store] -= 1


def _strength(table, names, target):
    attacks = [_shot(table, name)[2].attack for name in names]
    ratings = table.game.ratings
    if not ratings:
        return sum(attacks)
    if attacks == [0]:
        return ratings.zero_attack_alone if target.is_infantry else 0
    return int(sum(Fraction(attack or ratings.zero_attack_pooled) for attack in attacks))


READERS = {"fire": declare, "withdraw": withdraw, "attack": attack}
