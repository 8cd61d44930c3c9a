"""Paths: a side can get to its objective across the terrain."""

from collections.abc import Iterator

from generator.checks.survey import Survey
from generator.findings import Finding, warning
from generator.pack.model import Fighter, Record, Scenario, Victory
from generator.pack.scalars import Hex
from generator.rules.ground import Ground
from generator.rules.selectors import fighter, has_part


def check_paths(survey: Survey) -> Iterator[Finding]:
    for scenario in survey.game.scenarios.values():
        if ground := survey.ground(scenario):
            battle = _Battle(survey, scenario, ground)
            for victory in scenario.victory:
                yield from battle.check(victory)


def _longest_range(unit: Fighter) -> int:
    if isinstance(unit, Record):
        ranges = [system.range for system in unit.systems.values()]
    else:
        ranges = [unit.range, *(weapon.range for weapon in unit.weapons.values())]
    return max((distance or 0 for distance in ranges), default=0)


class _Battle:
    def __init__(self, survey: Survey, scenario: Scenario, ground: Ground) -> None:
        self._game = survey.game
        self._scenario = scenario
        self._ground = ground
        self._zones = survey.game.maps[scenario.map].zones
        self._armies: dict[str, dict[frozenset[Hex], tuple[bool, int]]] = {}

    def check(self, victory: Victory) -> Iterator[Finding]:
        goal, subject = victory.goal
        if victory.side is None or goal not in ("reach", "destroy", "immobilize"):
            return
        if goal == "reach":
            objective, stays_put = self._ground.zone(self._zones[subject]), True
        else:
            target = fighter(self._game, subject)
            assert target is not None
            enemies = (side for side in self._scenario.forces if side != victory.side)
            objective = frozenset().union(*(area for side in enemies for area in self._areas(side, target)))
            stays_put = not has_part(target, "move")
        army = self._army(victory.side)
        # With nobody to go or nowhere to go to, there is a plainer warning.
        if not objective or not army or any(not area.isdisjoint(objective) for area in army):
            return
        # Fire will do against a target that moves, or from a gun that cannot.
        guns = {area: range_ for area, (moves, range_) in army.items() if not (moves and stays_put)}
        if goal != "reach" and any(self._ground.is_within(area, objective, r) for area, r in guns.items()):
            return
        message = f"no unit of '{victory.side}' has a path to '{subject}'"
        yield warning("no-path", subject.place, message, "open a way through the terrain, or start them elsewhere")

    def _army(self, side: str) -> dict[frozenset[Hex], tuple[bool, int]]:
        """Where a side's units can get to; whether those that can all move; and their longest Range."""
        if side not in self._armies:
            army = self._armies[side] = {}
            for id_ in self._scenario.forces[side].units:
                unit = fighter(self._game, id_)
                assert unit is not None
                for area in filter(None, self._areas(side, unit)):
                    moves, range_ = army.get(area, (True, 0))
                    army[area] = moves and has_part(unit, "move"), max(range_, _longest_range(unit))
        return self._armies[side]

    def _areas(self, side: str, unit: Fighter) -> Iterator[frozenset[Hex]]:
        """The hexes that it can get to, from each place where it may start."""
        force, ground = self._scenario.forces[side], self._ground
        starts = [frozenset([force.at[unit.id]])] if unit.id in force.at else []
        starts += [ground.zone(self._zones[force.within[unit.id]])] if unit.id in force.within else []
        if force.units.get(unit.id, 0) > len(starts):
            zones = [ground.zone(self._zones[zone]) for zone in (force.setup, *force.enters) if zone]
            starts += zones or [ground.everywhere]
        for start in starts:
            yield ground.region(unit, start) if has_part(unit, "move") else ground.open_hexes(unit, start)
