"""Strengths, shifts and the die: how an attack comes to its result."""

from math import ceil, prod
from typing import NamedTuple

from tests.play.classic.referee.conditions import conditions_of
from tests.play.classic.referee.ground import entry_for
from tests.play.classic.referee.table import require


class Reckoning(NamedTuple):
    """`index` counts the columns from 0, and is None if there is no roll."""

    attack: int
    defense: int
    shift: int
    index: int | None


def defenders_of(table, attack):
    return [piece for hex_ in attack.hexes for piece in table.at(hex_)]


def _headings(table):
    return sorted(table.combat.columns, key=lambda heading: heading.least)


def _changed(strength, changes):
    changed = ceil(strength * prod(change.times for change in changes)) + sum(change.plus for change in changes)
    return max(changed, min(strength, 1))


def _hexsides_that_count(table, attack, hex_):
    crossed = [{terrain.id for terrain in table.ground.between(unit.hex, hex_)} for unit in attack.close]
    return [table.game.terrain[id_] for id_ in set.intersection(*crossed)] if crossed else []


def _defense(table, attack, piece, had):
    if piece in table.phase.attacked:
        return 0
    strength = _changed(piece.printed(table.defense_stat), [one.defense for one in had if one.defense])
    terrains = [*table.ground.in_hex.get(piece.hex, ()), *_hexsides_that_count(table, attack, piece.hex)]
    covers = filter(None, (entry_for(piece, terrain.defense) for terrain in terrains))
    return max((_changed(strength, [cover]) for cover in covers), default=strength)


def _terrain_shift(table, attack, piece):
    entries = [entry_for(piece, terrain.shift) for terrain in table.ground.in_hex.get(piece.hex, ())]
    shifts = [shift for shift in entries if shift is not None]
    inside = sum(shifts) if table.combat.shifts == "add" else min(shifts, default=0)
    return inside + sum(entry_for(piece, side.shift, 0) for side in _hexsides_that_count(table, attack, piece.hex))


def find(table, attack, cards=()):
    attackers, defenders = attack.attackers, defenders_of(table, attack)
    had = {piece: conditions_of(table, piece, cards) for piece in attackers + defenders}
    strength = sum(_changed(p.printed(table.attack_stat), [c.attack for c in had[p] if c.attack]) for p in attackers)
    defense = sum(_defense(table, attack, piece, had[piece]) for piece in defenders)
    shift = min(_terrain_shift(table, attack, piece) for piece in defenders)
    shift += sum({one.id: one.shift for piece in attackers for one in had[piece]}.values())
    shift += sum({one.id: one.shift_against for piece in defenders for one in had[piece]}.values())
    headings = _headings(table)
    reached = sum(
        strength - defense >= heading.least if heading.is_difference else strength >= heading.least * defense
        for heading in headings
    )
    is_forgiven = table.combat.below == "first_column" or (table.combat.below == "forbidden" and attack.is_owed)
    if not is_forgiven and min(reached, reached + shift) < 1:
        return Reckoning(strength, defense, shift, None)
    return Reckoning(strength, defense, shift, min(max(max(reached, 1) + shift, 1), len(headings)) - 1)


def check_roll(table, attack, cards, event):
    """Returns the result, if there is one."""
    found, headings, combat = find(table, attack, cards), _headings(table), table.combat
    for key in ("attack", "defense", "shift"):
        require(event[key] == getattr(found, key), f"the {key} is {getattr(found, key)}")
    if found.index is None:
        require(all(event[key] is None for key in ("found", "column", "roll", "result")), "there is no roll")
        return None
    require(event["found"] == headings[found.index].label, f"the column found is {headings[found.index]}")
    lowest = 0 if table.play.attacks.may_lower_odds else found.index
    allowed = {heading.label: combat.columns[heading] for heading in headings[lowest : found.index + 1]}
    require(event["column"] in allowed, "it may not roll on that column")
    dice, rows = combat.dice or 1, allowed[event["column"]]
    require(event["roll"] in range(dice, dice * combat.die + 1), "the dice cannot show that")
    modifier = min(piece.unit.die_modifier for piece in defenders_of(table, attack))
    require(event["modifier"] == modifier, f"the modifier is {modifier}")
    code = rows[min(max(event["roll"] + modifier - dice, 0), len(rows) - 1)]
    require(event["result"] == code, f"the result is {code}")
    return combat.results[code.lower()]
