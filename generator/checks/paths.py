"""Paths: a side can get to its objective across the terrain, and by the last turn."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.base.findings import Finding, Located, warning
from generator.base.phrases import plural
from generator.checks.context import Context
from generator.checks.marches import Marches, OutOfEffortError, Searches
from generator.checks.starts import Start, starts_in
from generator.checks.variants import in_each_battle
from generator.game.battle import team_of
from generator.game.passability import Hexes, TerrainMap
from generator.game.play_rules import may_bombard
from generator.game.possibilities import applies_in
from generator.game.ruleset import can_move, figure_of, weapons_of
from generator.game.selectors import matches_any, selectors_of
from generator.pack.model import Battle, Fighter, Goal
from generator.pack.model.victory import ZONE_GOALS

_FIRE_GOALS = ("destroy", "immobilize", "eliminate")


class Area(NamedTuple):
    """Hexes in which a unit can come to be, and whether it `moves` about in them or is set up there for good."""

    hexes: Hexes
    moves: bool


def check_paths(context: Context) -> Iterator[Finding]:
    return in_each_battle(context, partial(_in_battle, Searches()))


def _in_battle(searches: Searches, context: Context, battle: Battle) -> Iterator[Finding]:
    if terrain_map := context.terrain_map(battle):
        paths = _Paths(context, battle, terrain_map, searches)
        for victory in battle.victory:
            for part in victory.parts:
                if victory.side and part.goal[0] in (*ZONE_GOALS, *_FIRE_GOALS):
                    yield from paths.check(victory.side, part)
                elif victory.side and part.control:
                    yield from paths.check_control(victory.side, part.control, part.hexes)


def _special_ranges(context: Context, battle: Battle) -> dict[str, int]:
    """By selector, the longest Range that a special attack gives."""
    ranges: dict[str, int] = {}
    for rule in context.game.rules.values():
        if (firing := context.readings[rule.id].firing) and applies_in(rule, battle):
            for who in rule.who:
                ranges[who] = max(ranges.get(who, 0), firing.range or 0)
    return ranges


class _Paths:
    def __init__(self, context: Context, battle: Battle, terrain_map: TerrainMap, searches: Searches) -> None:
        self._game = context.game
        self._battle = battle
        self._terrain_map = terrain_map
        self._starts = list(starts_in(context, battle, terrain_map))
        self._starts_of: dict[str, list[Start]] = defaultdict(list)
        for start in self._starts:
            self._starts_of[start.unit.id].append(start)
        self._special_ranges = _special_ranges(context, battle)
        self._armies: dict[tuple[str, tuple[str, ...]], dict[Area, int]] = {}
        self._verdicts: dict[tuple[object, ...], bool] = {}
        self._has_exits = any(goal.exit for goal in battle.goals) or any(award.exit for award in battle.awards)
        self._searches = searches
        self._marches = None
        if battle.turns and (possible := context.possibilities.get(battle.full_id)):
            self._marches = Marches(
                context.game, battle, battle.turns, possible, context.readings, terrain_map, self._starts, searches
            )

    def check(self, side: str, part: Goal) -> Iterator[Finding]:
        (goal, subject), team = part.goal, team_of(self._battle, side)
        army, targets = self._army(side, part.who), self._targets(team, part)
        if goal in ZONE_GOALS:
            objective = [Area(self._terrain_map.zone(subject), moves=False)]
        else:
            objective = [area for target in targets for area in self._areas(target)]
        # With nobody who can move or fire, or nowhere to go to, there is a plainer warning.
        if not objective or not any(goal in ZONE_GOALS or area.moves or range_ for area, range_ in army.items()):
            return
        if not any(self._gets_to(side, part.who, area, goal in _FIRE_GOALS) for area in objective):
            message = f"no unit of '{side}' has a path to '{subject}'"
            yield warning("no-path", subject.place, message, "open a way through the terrain, or start them elsewhere")
        elif self._marches and (lack := self._lack_of_time(self._marches, team, part, targets)):
            message = f"'{goal}: {subject}' is too far for '{side}' in {plural(self._marches.turns, 'turn')}"
            yield warning("too-far", subject.place, message, f"{lack}; raise 'turns', or start them nearer")

    def check_control(self, side: str, zone: Located, number: int | None) -> Iterator[Finding]:
        """Each hex is the team's from the start, or some unit can get to it."""
        team, hexes = team_of(self._battle, side), self._terrain_map.zone(zone)
        held = self._terrain_map.zone(*(id_ for ally in sorted(team) for id_ in self._battle.forces[ally].controls))
        spare = len(hexes) - (number or len(hexes))
        beyond = (hexes - held).difference(*(area.hexes for area in self._army(side, ())))
        if spare < 0 or not self._army(side, ()):
            return  # There is a plainer warning.
        if len(beyond) > spare:
            message = f"no unit of '{side}' has a path to {min(beyond)} in '{zone}'"
            yield warning("no-path", zone.place, message, "open a way, take that hex out, or ask for fewer 'hexes'")
        elif self._marches and self._marches.knows_every_unit:
            try:
                late = (hexes - held).difference(*map(self._marches.reach, self._own(team, ())))
            except OutOfEffortError:
                return
            if len(late) > spare:
                message = f"'control: {zone}' is too far for '{side}' in {plural(self._marches.turns, 'turn')}"
                hint = f"no unit can get to {min(late)} in time; raise 'turns', or start them nearer"
                yield warning("too-far", zone.place, message, hint)

    def _targets(self, team: frozenset[str], part: Goal) -> list[Start]:
        if part.eliminate:
            return [start for start in self._starts if start.side == part.eliminate and start.side not in team]
        starts = self._starts_of.get(part.destroy or part.immobilize or "", ())
        return [start for start in starts if start.side not in team]

    def _gets_to(self, side: str, who: tuple[str, ...], target: Area, can_fire: bool) -> bool:
        """Fire will do against a target that moves, or from a gun that cannot."""
        if (key := (side, who, target, can_fire)) not in self._verdicts:
            army = self._army(side, who)
            guns = (area for area in army if can_fire and (target.moves or not area.moves))
            meets = (not area.hexes.isdisjoint(target.hexes) for area in army)
            in_range = (self._terrain_map.distance(area.hexes, target.hexes) <= army[area] for area in guns)
            self._verdicts[key] = any(meets) or any(in_range)
        return self._verdicts[key]

    def _own(self, team: frozenset[str], who: tuple[str, ...]) -> list[Start]:
        return [start for start in self._starts if start.side in team and (not who or matches_any(start.unit, who))]

    def _army(self, side: str, who: tuple[str, ...]) -> dict[Area, int]:
        """Where the units of a side and its allies can be, with the longest Range of those that can be there."""
        if (side, who) not in self._armies:
            army = self._armies[side, who] = {}
            for start in self._own(team_of(self._battle, side), who):
                for area in self._areas(start):
                    army[area] = max(army.get(area, 0), self._longest_range(start.unit))
        return self._armies[side, who]

    def _longest_range(self, unit: Fighter) -> int:
        if self._game.play:
            return (figure_of(unit, "range") or 1) if may_bombard(self._game, unit) else 1
        special = (self._special_ranges.get(selector, 0) for selector in selectors_of(unit))
        return max(*special, *(weapon.range for weapon in weapons_of(unit)), 0)

    def _areas(self, start: Start) -> list[Area]:
        passability, moves = self._terrain_map.passability(start.unit), can_move(start.unit)
        areas = passability.islands(start.hexes) if moves else [passability.open_hexes(start.hexes)]
        return [Area(hexes, moves) for hexes in areas if hexes]

    def _lack_of_time(self, marches: Marches, team: frozenset[str], part: Goal, targets: list[Start]) -> str | None:
        # A side also has nothing left once it has driven off the map.
        if not marches.knows_every_unit or (part.eliminate and self._has_exits):
            return None
        try:
            self._searches.spend(len(self._starts))
            return self._out_of_range(marches, targets) if targets else self._late(marches, team, part)
        except OutOfEffortError:
            return None

    def _late(self, marches: Marches, team: frozenset[str], part: Goal) -> str | None:
        zone, starts = self._terrain_map.zone(part.goal[1]), self._own(team, part.who)
        if sum(start.number for start in starts) < part.count:
            return None
        in_time = 0
        for start in starts:
            if not zone.isdisjoint(marches.reach(start, leaving=bool(part.exit))):
                in_time += start.number
            if in_time >= part.count:
                return None
        deed = "leave by it" if part.exit else "get there"
        return f"only {plural(in_time, 'unit')} can {deed} in time" if in_time else f"no unit can {deed} in time"

    def _out_of_range(self, marches: Marches, targets: list[Start]) -> str | None:
        """The target may come to meet the shot, and any enemy of its own may fire it."""
        gaps = []
        for target in targets:
            allies = team_of(self._battle, target.side)
            for start in (start for start in self._starts if start.side not in allies):
                if (distance := marches.nearest(start, target)) is not None:
                    gaps.append(distance - self._longest_range(start.unit) - marches.extra_range(start.unit))
                    if gaps[-1] <= 0:
                        return None
        if not gaps:
            return "they are never on the map together"
        return f"at best, the target is still out of Range by {min(gaps)}"
