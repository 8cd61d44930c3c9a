"""What a rulebook needs for a classic game: the keys of `play`, its results, steps, conditions and supply."""

from collections.abc import Iterable, Mapping

from generator.base import limits
from generator.base.json_text import Json
from generator.game.battle import turn_order
from generator.game.play_rules import (
    attack_of,
    card_holder,
    defense_of,
    has_zone,
    sides_affected,
    zones_whose_control_counts,
)
from generator.game.possibilities import applies_in
from generator.game.rulebook.forces import unit_data
from generator.game.rulebook.maps import MapData
from generator.game.ruleset import figure_of, steps_of
from generator.game.selectors import ids_of, is_among
from generator.game.terrain import shift_of_hex, value_for
from generator.pack.model import Battle, Condition, Fighter, Force, Game, Terrain, Unit
from generator.pack.model.conditions import StrengthChange
from generator.pack.model.play import PlayRules
from generator.pack.scalars import Hex

_NO_LIMIT = 9999


def classic_data(game: Game, battle: Battle, units: Mapping[str, Fighter], map_data: MapData) -> Json:
    assert game.play is not None and game.combat is not None
    play, combat, sides = game.play, game.combat, turn_order(battle)
    conditions = [condition for _, condition in sorted(game.conditions.items())]
    return {
        "family": "classic",
        "hex_room": combat.units_per_hex or _NO_LIMIT,
        "phases": _phases(play, sides, units),
        "switches": _switches(play),
        "results": {code: _outcomes(game, code) for code in combat.codes},
        "units": [_type(game, unit, conditions, map_data) for unit in units.values() if isinstance(unit, Unit)],
        "conditions": [_condition(game, battle, condition) for condition in conditions],
        "cards": _cards(game, sides, conditions),
        "logistics": [_logistics(battle.forces[side]) for side in sides],
        "stakes": sorted(zones_whose_control_counts(battle)),
        "zone_names": {id_: zone.label for id_, zone in game.maps[battle.map].zones.items()},
        "not_played": _not_played(game, battle),
        **_lines(play, map_data),
    }


def _not_played(game: Game, battle: Battle) -> list[str]:
    """Effects are written for Ogre's guns and tracks, so no special rule or score event runs."""
    paths = [f"rules.{id_}" for id_, rule in game.rules.items() if applies_in(rule, battle) and not rule.restates]
    if game.score and game.score.side in battle.forces:
        paths += [f"score.events.{id_}" for id_ in game.score.events]
    return sorted(paths)


def _phases(play: PlayRules, sides: list[str], units: Mapping[str, Fighter]) -> list[Json]:
    phases = [
        {
            "do": phase.do,
            "name": phase.name,
            "side": sides.index(phase.side) if phase.side else None,
            "who": ids_of(units, phase.who) if phase.who else None,
            "along": sorted(phase.along),
        }
        for phase in play.phases
        if phase.side in (None, *sides)
    ]
    return [{"do": "start"}, {"do": "cards"}, *phases]


def _switches(play: PlayRules) -> Json:
    return play.attacks.model_dump() | {
        "has_zones": play.zones_of_control is not None,
        "leave": play.zones_of_control.leave if play.zones_of_control else "freely",
        "bombards_alone": play.bombardment is not None and play.bombardment.alone,
        "enemy_steers": play.retreat.steered_by == "enemy",
        "retreats_into_zones": play.retreat.into_zones == "lose_step",
        "displace": play.retreat.displace,
        "blocked_is_eliminated": play.retreat.if_blocked == "eliminate",
        "advance": _NO_LIMIT if play.most_advancing is None else play.most_advancing,
        "rally_rolls": play.rally.stat is not None,
        "rally_needs_rest": play.rally.rested,
    }


def _outcomes(game: Game, code: str) -> list[Json]:
    result = game.combat.result(code) if game.combat else None
    return [
        {"verb": item.verb, "is_on_attacker": item.role == "attacker", "each": item.each, "hexes": item.hexes}
        for item in (result and result.do) or ()
    ]


def _type(game: Game, unit: Unit, conditions: list[Condition], map_data: MapData) -> Json:
    assert game.play is not None and game.combat is not None
    bombardment = game.play.bombardment
    return unit_data(game.combat, unit, map_data) | {
        "strength": 1,
        "room": 1,
        "blocks": True,
        "steps": [_step(game, step) for step in steps_of(unit)],
        "has_zone": has_zone(game, unit),
        "bombards": bombardment is not None and is_among(unit, bombardment.who),
        "in_hex": [_shelter(game, unit, ground) for ground in map_data.grounds],
        "behind": [_shelter(game, unit, [game.terrain[id_]]) for id_ in _hexside_kinds(map_data)],
        "can_have": [index for index, condition in enumerate(conditions) if is_among(unit, condition.who)],
    }


def _step(game: Game, step: Unit) -> Json:
    rally_stat = game.play.rally.stat if game.play else None
    counted = {stat for condition in game.conditions.values() for stat in condition.after_losing}
    return {
        "attack": attack_of(game, step),
        "defense": defense_of(game, step),
        "move": step.move.first if step.move else 0,
        "range": figure_of(step, "range") or 0,
        "die_modifier": step.die_modifier,
        "rallies_on": figure_of(step, rally_stat) if rally_stat else None,
        "stats": {stat: figure_of(step, stat) or 0 for stat in counted},
    }


def _shelter(game: Game, unit: Unit, terrains: list[Terrain]) -> tuple[list[list[int]], int]:
    covers = [[cover.times, cover.plus] for terrain in terrains if (cover := value_for(terrain.defense, unit))]
    return covers, shift_of_hex(game, terrains, unit)


def _condition(game: Game, battle: Battle, condition: Condition) -> Json:
    def change(written: StrengthChange | None) -> tuple[str, int]:
        return (str(written.times), written.plus) if written else ("1", 0)

    plain = {"name", "after_losing", "first_only", "out_of_supply", "move_by", "move_at_most", "shift", "shift_against"}
    return condition.model_dump(include=plain) | {
        "id": condition.id,
        "sides": sorted(turn_order(battle).index(side) for side in sides_affected(game, battle, condition)),
        "turns": [turn for turn in range(1, (battle.turns or limits.TURNS) + 1) if condition.covers_turn(turn)],
        "attack": change(condition.attack),
        "defense": change(condition.defense),
    }


def _cards(game: Game, sides: list[str], conditions: list[Condition]) -> list[Json]:
    cards: dict[str, Json] = {}
    for index, condition in enumerate(conditions):
        if condition.card and (holder := card_holder(game, condition)) in sides:
            card = {"id": condition.card, "name": game.cards[condition.card].title, "lasts": condition.lasts}
            cards.setdefault(condition.card, card | {"holder": sides.index(holder), "conditions": []})
            cards[condition.card]["conditions"].append(index)
    return [card for _, card in sorted(cards.items())]


def _logistics(force: Force) -> Json:
    return {
        "supply": sorted(force.supply),
        "controls": sorted(force.controls),
        "steps": force.replacements.steps if force.replacements else 0,
        "returns": sorted(force.replacements.enters) if force.replacements else [],
        "reduced": sorted(force.reduced),
    }


def _hexside_kinds(map_data: MapData) -> list[str]:
    return sorted({kind.id for kinds in map_data.terrain.on_side.values() for kind in kinds})


def _lines(play: PlayRules, map_data: MapData) -> Json:
    """The hexsides, routes and hexes that the rules name by their terrain."""
    terrain = map_data.terrain

    def steps(where: Mapping[frozenset[Hex], list[Terrain]], ids: Iterable[str]) -> list[list[int]]:
        return sorted(map_data.indexes(step) for step, kinds in where.items() if {*ids} & {kind.id for kind in kinds})

    walls = {kind.id for kinds in terrain.on_side.values() for kind in kinds if kind.barrier and not kind.open_to}
    unbridged = {step: kinds for step, kinds in terrain.on_side.items() if step not in terrain.routes}
    blocking = play.bombardment.blocked_by if play.bombardment else ()
    in_the_way = (hex_ for hex_, kinds in terrain.in_hex.items() if any(kind.id in blocking for kind in kinds))
    return {
        "hexsides": [steps(terrain.on_side, [id_]) for id_ in _hexside_kinds(map_data)],
        "apart": steps(unbridged, walls),
        "no_zone_across": steps(terrain.on_side, play.zones_of_control.not_across if play.zones_of_control else ()),
        "routes": {id_: steps(terrain.routes, [id_]) for phase in play.phases for id_ in phase.along},
        "blocks_lines": map_data.indexes(in_the_way),
    }
