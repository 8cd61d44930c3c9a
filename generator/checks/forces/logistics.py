"""A battle's supply, replacements and control: each has rules to use it, and can be had on the map."""

from collections.abc import Iterator
from itertools import combinations

from generator.base.findings import Finding, Located, error, warning
from generator.base.phrases import plural
from generator.checks.context import Context, in_each_battle
from generator.checks.forces.starts import starts_in
from generator.checks.rules.classic import idle
from generator.game.battle import most_fielded
from generator.game.passability import Hexes, TerrainMap
from generator.game.play_rules import counts_control, phases_for
from generator.game.selectors import fielded
from generator.pack.model import Battle, Fighter, Force, Unit

_CLASSIC_KEYS = ("supply", "replacements", "controls")


@in_each_battle
def check_logistics(context: Context, battle: Battle) -> Iterator[Finding]:
    if context.has_lost("play", "conditions") or context.is_doubted("play"):
        return
    if context.game.play is None:
        yield from _without_play(context, battle)
    elif battle.full_id in context.possibilities and (terrain_map := context.terrain_map(battle)):
        yield from _control(context, battle, terrain_map)
        for side, force in battle.forces.items():
            yield from _supply(context, battle, side, terrain_map)
            yield from _replacements(context, battle, side)
            yield from _arrivals(context, side, force)


def _without_play(context: Context, battle: Battle) -> Iterator[Finding]:
    """A pack with a table of its own may explain these keys in prose. A game like Ogre would be played without them."""
    if context.game.combat is None or context.game.combat.has_own_results:
        return
    hint = "add 'play', with its 'phases', or say this in a 'text'"
    for side, force in battle.forces.items():
        for key in (key for key in _CLASSIC_KEYS if getattr(force, key)):
            place = context.pack.where(*battle.keys, "forces", side, key, key=True)
            yield error("missing-key", place, f"'{key}' is for a game with 'play'", hint)
    for goal in battle.goals:
        if goal.control:
            yield error("missing-key", goal.control.place, "'control' is for a game with 'play'", "use 'hold'")


def _control(context: Context, battle: Battle, terrain_map: TerrainMap) -> Iterator[Finding]:
    claims = [(side, zone) for side, force in battle.forces.items() for zone in force.controls]
    for (side, zone), (other, other_zone) in combinations(claims, 2):
        if side != other and (shared := terrain_map.zone(zone) & terrain_map.zone(other_zone)):
            message = f"'{side}' and '{other}' both start in control of {terrain_map.first(shared)}"
            yield error("overlap", other_zone.place, message, "give it to one of them")
            return
    if claims and not counts_control(battle):
        why = "no victory asks for 'control', and no replacements return"
        yield idle(claims[0][1].place, "'controls'", why, "add such a victory")
    for goal in battle.goals:
        if goal.control and goal.hexes and goal.hexes > (size := terrain_map.zone(goal.control).bit_count()):
            message = f"this asks for {plural(goal.hexes, 'hex')} of '{goal.control}', which has {size}"
            yield warning("unreachable-goal", goal.control.place, message, "lower 'hexes'")


def _supply(context: Context, battle: Battle, side: str, terrain_map: TerrainMap) -> Iterator[Finding]:
    force = battle.forces[side]
    if not force.supply:
        return
    cut_off = (one for one in context.game.conditions.values() if one.out_of_supply and one.side in (None, side))
    if not force.replacements and not any(cut_off):
        why = "the force has no 'replacements', and no condition has 'out_of_supply'"
        yield idle(force.supply[0].place, "'supply'", why, "add one of those")
        return
    sources = terrain_map.zone(*force.supply)

    def can_trace(unit: Fighter, hexes: Hexes) -> bool:
        return bool(sources & terrain_map.roamed(unit, hexes))

    starts = [start for start in starts_in(context, battle, terrain_map) if start.side == side]
    hint = "barriers are in the way; open a route through them, or name another zone"
    if starts and not any(can_trace(start.unit, start.hexes) for start in starts):
        yield warning("no-supply", force.supply[0].place, f"no unit of '{side}' can ever trace supply", hint)
        return
    for zone in force.replacements.enters if force.replacements else ():
        if starts and not any(can_trace(start.unit, terrain_map.zone(zone)) for start in starts):
            yield warning("no-supply", zone.place, f"no unit can return in '{zone}', which is never in supply", hint)


def _replacements(context: Context, battle: Battle, side: str) -> Iterator[Finding]:
    force, game = battle.forces[side], context.game
    if force.replacements is None:
        return
    place = context.pack.where(*battle.keys, "forces", side, "replacements", key=True)
    units = [unit for unit, _ in fielded(game, most_fielded(game, force))]
    served = [unit for unit in units if phases_for(game, "replace", side, unit)]
    if units and not served:
        yield idle(place, "'replacements'", f"no phase with 'do: replace' is for '{side}'", "add one to 'play'")
    elif served and not force.replacements.enters and not any(isinstance(u, Unit) and u.back for u in served):
        yield idle(place, "'replacements'", "no unit has a reduced side, and none may return", "add 'enters'")


def _arrivals(context: Context, side: str, force: Force) -> Iterator[Finding]:
    """Of those that could never come on, the first is told."""
    waiting = [id_ for arrival in force.arrives for id_ in arrival.units]
    waiting += [id_ for id_ in force.units if force.enters and not force.setup and id_ not in force.at]
    for id_ in waiting:
        unit = context.units[id_]
        has_a_phase = any(not phase.along for phase in phases_for(context.game, "move", side, unit))
        if isinstance(id_, Located) and not (has_a_phase and unit.move and unit.move.first):
            why = "it has no Move" if has_a_phase else "no phase lets it move"
            yield warning("no-start", id_.place, f"'{id_}' can never enter the map, since {why}", "set it up instead")
            return
