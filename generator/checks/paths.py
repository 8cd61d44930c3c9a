"""Paths: a side can get to its objective across the terrain."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.findings import Finding, warning
from generator.checks.context import Context
from generator.game.passability import Hexes, TerrainMap
from generator.game.possibilities import applies_in
from generator.game.ruleset import can_move, is_way_to_fire, weapons_of
from generator.game.selectors import selectors_of
from generator.pack.model import Fighter, Scenario, Victory


class Area(NamedTuple):
    """Hexes in which a unit can come to be, and whether it `moves` about in them or is set up there for good."""

    hexes: Hexes
    moves: bool


def check_paths(context: Context) -> Iterator[Finding]:
    for scenario in context.game.scenarios.values():
        if terrain_map := context.terrain_map(scenario):
            battle = _Battle(context, scenario, terrain_map)
            for victory in scenario.victory:
                yield from battle.check(victory)


class _Battle:
    def __init__(self, context: Context, scenario: Scenario, terrain_map: TerrainMap) -> None:
        self._units = context.units
        self._scenario = scenario
        self._terrain_map = terrain_map
        self._zones = context.game.maps[scenario.map].zones
        # The longest Range that a special attack gives to those that each word stands for.
        self._special_ranges: dict[str, int] = {}
        for rule in context.game.rules.values():
            for who in rule.who if is_way_to_fire(rule) and applies_in(rule, scenario.id) else ():
                self._special_ranges[who] = max(self._special_ranges.get(who, 0), rule.number("range") or 0)
        self._armies: dict[str, dict[Area, int]] = {}
        self._verdicts: dict[tuple[str, Area, bool], bool] = {}

    def check(self, victory: Victory) -> Iterator[Finding]:
        if victory.all:
            return
        (goal, subject), side = victory.goal, victory.side
        if side is None or goal not in ("reach", "destroy", "immobilize"):
            return
        if goal == "reach":
            objective = [Area(self._terrain_map.zone(self._zones[subject]), moves=False)]
        else:
            objective = [
                area for enemy in self._scenario.forces if enemy != side for area in self._areas(enemy, subject)
            ]
        # With nobody who can move or fire, or nowhere to go to, there is a plainer warning.
        is_able = any(goal == "reach" or area.moves or range_ for area, range_ in self._army(side).items())
        if objective and is_able and not any(self._gets_to(side, area, goal != "reach") for area in objective):
            message = f"no unit of '{side}' has a path to '{subject}'"
            yield warning("no-path", subject.place, message, "open a way through the terrain, or start them elsewhere")

    def _gets_to(self, side: str, target: Area, can_fire: bool) -> bool:
        """Fire will do against a target that moves, or from a gun that cannot."""
        if (key := (side, target, can_fire)) not in self._verdicts:
            army = self._army(side)
            guns = (area for area in army if can_fire and (target.moves or not area.moves))
            self._verdicts[key] = any(not area.hexes.isdisjoint(target.hexes) for area in army) or any(
                self._terrain_map.distance(area.hexes, target.hexes) <= army[area] for area in guns
            )
        return self._verdicts[key]

    def _army(self, side: str) -> dict[Area, int]:
        """Where a side's units can be, with the longest Range of those that can be there."""
        if side not in self._armies:
            army = self._armies[side] = {}
            for id_ in self._scenario.forces[side].units:
                for area in self._areas(side, id_):
                    army[area] = max(army.get(area, 0), self._longest_range(self._units[id_]))
        return self._armies[side]

    def _longest_range(self, unit: Fighter) -> int:
        special = (self._special_ranges.get(selector, 0) for selector in selectors_of(unit))
        return max(*special, *(weapon.range for weapon in weapons_of(unit)), 0)

    def _areas(self, side: str, id_: str) -> Iterator[Area]:
        force, terrain_map, unit = self._scenario.forces[side], self._terrain_map, self._units[id_]
        starts = [frozenset([spot.hex]) for spot in force.at.get(id_, ())]
        starts += [terrain_map.zone(self._zones[force.within[id_]])] if id_ in force.within else []
        if force.units.get(id_, 0) > len(starts):
            zones = [terrain_map.zone(self._zones[zone]) for zone in (*force.setup, *force.enters)]
            starts += zones or [terrain_map.everywhere]
        passability, moves = terrain_map.passability(unit), can_move(unit)
        for start in starts:
            for hexes in passability.islands(start) if moves else [passability.open_hexes(start)]:
                if hexes:
                    yield Area(hexes, moves)
