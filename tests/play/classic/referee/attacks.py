"""Which attacks may be named, which must be, and when each is resolved."""

from typing import NamedTuple

from tests.play.classic.referee import column, conditions, results
from tests.play.classic.referee.table import require


class Attack(NamedTuple):
    """One that `is_owed` has a unit or a hex with an open contact."""

    close: list
    bombarding: list
    hexes: list
    is_owed: bool

    @property
    def attackers(self):
        return self.close + self.bombarding


def free_units(table):
    return [piece for piece in table.on_the_map if table.may_act(piece) and piece.printed(table.attack_stat)]


def _fresh_hexes(table):
    return {enemy.hex for enemy in table.enemies(table.side) if enemy not in table.phase.attacked}


def find_contacts(table):
    if table.play.attacks.compulsory:
        units, enemies = free_units(table), table.enemies(table.side)
        table.phase.contacts = {
            (unit, enemy) for enemy in enemies for unit in units if unit.hex in table.zone_of(enemy)
        }


def plan(table, units, hexes):
    close = [unit for unit in units if any(table.ground.touch(unit.hex, hex_) for hex_ in hexes)]
    is_owed = any(unit in units or enemy.hex in hexes for unit, enemy in table.phase.contacts)
    return Attack(close, [unit for unit in units if unit not in close], hexes, is_owed)


def fault(table, attack):
    """Why it may not be named, if there is a reason."""
    hexes, bombardment = attack.hexes, table.play.bombardment
    if not hexes or not set(hexes) <= _fresh_hexes(table) - table.phase.named_hexes:
        return "that hex is no target"
    if len(hexes) > 1 and not (table.play.attacks.many_hexes and attack.close):
        return "it may not attack several hexes"
    if not all(table.ground.touch(unit.hex, hex_) for unit in attack.close for hex_ in hexes):
        return "a close attacker does not touch every hex"
    if not all(_can_bombard(table, unit, hexes) for unit in attack.bombarding):
        return "an attacker cannot reach the target"
    if not attack.close and not (attack.bombarding and bombardment.alone):
        return "it has no close attacker"
    if table.combat.below == "forbidden" and not attack.is_owed and column.find(table, attack).index is None:
        return "the odds are forbidden"
    return _duty_fault(table, attack)


def _can_bombard(table, unit, hexes):
    rules, ground = table.play.bombardment, table.ground
    if not rules or not unit.is_one_of(rules.who) or unit.hex in table.enemy_zones(unit.side):
        return False
    near = [hex_ for hex_ in hexes if ground.distance(unit.hex, hex_) <= unit.printed("range")]
    return any(not ground.is_line_blocked(unit.hex, hex_, rules.blocked_by) for hex_ in near)


def _contacts_after(table, attack):
    return {
        (u, enemy) for u, enemy in table.phase.contacts if u not in attack.attackers and enemy.hex not in attack.hexes
    }


def _duty_fault(table, attack):
    before, after = table.phase.contacts, _contacts_after(table, attack)
    if {unit for unit, _ in before} - set(attack.attackers) - {unit for unit, _ in after}:
        return "it leaves a unit in contact with nobody to attack"
    own = {enemy.hex for _, enemy in before if enemy.hex in attack.hexes}
    if _cover(table, after) + len(own) < _cover(table, before):
        return "it lets an enemy in contact off"
    return None


def _cover(table, contacts):
    hexes = {enemy.hex for _, enemy in contacts}
    if table.play.attacks.many_hexes:
        return len(hexes)
    given = {}

    def give(hex_, tried):
        for unit in {unit for unit, enemy in contacts if enemy.hex == hex_}:
            if unit not in tried and (tried.add(unit) or unit not in given or give(given[unit], tried)):
                given[unit] = hex_
                return True
        return False

    return sum(give(hex_, set()) for hex_ in hexes)


def _name(table, event):
    require(len(set(event["by"])) == len(event["by"]), "a unit is counted twice")
    units = [table.actor(id_, "fight") for id_ in event["by"]]
    require(set(units) <= set(free_units(table)), "an attacker is off the map or has no Attack")
    require(set(event["hexes"]) <= table.ground.hexes, "that hex is no target")
    attack = plan(table, units, sorted(set(event["hexes"])))
    reason = fault(table, attack)
    require(not reason, reason)
    table.phase.contacts = _contacts_after(table, attack)
    table.phase.done.update(units)
    table.tired.update(units)
    table.phase.named_hexes.update(attack.hexes)
    return attack


def declare(table, event):
    require(table.play.attacks.declared_first and not table.phase.is_resolving, "this is no time to declare")
    table.phase.declared.append(_name(table, event))


def _take_declared(table, event):
    """The attack as it was named, and what is left of it, which is None if it is to be skipped."""
    phase = table.phase
    require(phase.is_resolving or not phase.contacts, "a unit in contact has not attacked")
    phase.is_resolving = True
    named = next((attack for attack in phase.declared if set(attack.hexes) & set(event["hexes"])), None)
    require(named, "no such attack was declared")
    phase.declared.remove(named)
    close, far = ([unit for unit in units if unit not in phase.displaced] for units in (named.close, named.bombarding))
    hexes = [hex_ for hex_ in named.hexes if hex_ in _fresh_hexes(table)]
    is_left = hexes and (close or (far and table.play.bombardment.alone))
    return named, Attack(close, far, hexes, named.is_owed) if is_left else None


def skip(table, event):
    named, left = _take_declared(table, event)
    require(left is None, "this attack must be resolved")
    _check_names(event, by=named.attackers)


def attack_with_cards(table, event):
    cards = [event]
    while table.upcoming.get("event") == "play_card":
        cards.append(table.take())
    resolve(table, table.take("attack"), cards)


def resolve(table, event, cards=()):
    attack = _take_declared(table, event)[1] if table.play.attacks.declared_first else _name(table, event)
    require(attack, "this attack must be skipped")
    defenders = column.defenders_of(table, attack)
    require(sorted(event["hexes"]) == attack.hexes, f"the hexes are {attack.hexes}")
    _check_names(event, by=attack.attackers, bombarding=attack.bombarding, targets=defenders)
    _play_cards(table, attack, defenders, cards)
    result = column.check_roll(table, attack, [card["card"] for card in cards], event)
    table.phase.attacked.update(defenders)
    if result:
        results.apply(table, attack, [table.piece(id_) for id_ in event["targets"]], result)


def _check_names(event, **pieces):
    for key, listed in pieces.items():
        ids = sorted(piece.id for piece in listed)
        require(sorted(event[key]) == ids, f"'{key}' should be {ids}")


def _play_cards(table, attack, defenders, events):
    is_defenders = [event["holder"] != table.side for event in events]
    require(is_defenders == sorted(is_defenders), "the attacker plays cards first")
    for event in events:
        conditions.spend_card(table, event, "one_attack")
        require(any(p.side == event["holder"] for p in attack.attackers + defenders), "its holder is not in the attack")
        attacking, defending = (
            [c for p in pieces for c in conditions.conditions_of(table, p, [event["card"]]) if c.card == event["card"]]
            for pieces in (attack.attackers, defenders)
        )
        counts = any(c.attack or c.shift for c in attacking) or any(c.defense or c.shift_against for c in defending)
        require(counts, "the card does nothing in this attack")


def check_all_fought(table):
    require(table.phase.is_resolving or not table.phase.contacts, "a unit in contact has not attacked")
    require(not table.phase.declared, "a declared attack was never resolved")


def is_any_attack_open(table):
    """It tries each hex with every unit that can reach it."""
    for hex_ in _fresh_hexes(table):
        units = [u for u in free_units(table) if table.ground.touch(u.hex, hex_) or _can_bombard(table, u, [hex_])]
        if not fault(table, plan(table, units, [hex_])):
            return True
    return bool(table.phase.contacts)


READERS = {"declare": declare, "skip": skip, "attack": resolve}
