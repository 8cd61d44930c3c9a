"""Paths: a side can get to its objective across the terrain, and by the last turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from generator.base.findings import Finding, Located, warning
from generator.base.phrases import plural
from generator.checks.context import Context, in_each_battle
from generator.checks.forces.starts import Start, starts_in
from generator.checks.victory.reach_in_time import Marches
from generator.game.battle import team_of
from generator.game.passability import Hexes, TerrainMap, union
from generator.game.play_rules import may_bombard
from generator.game.possibilities import applies_in
from generator.game.ruleset import can_move, figure_of, strength_of, weapons_of
from generator.game.selectors import is_among, selectors_of
from generator.pack.model import Battle, Fighter, Goal, Victory
from generator.pack.model.victory import ZONE_GOALS

_FIRE_GOALS = ("destroy", "immobilize", "eliminate")


@in_each_battle
def check_paths(context: Context, battle: Battle) -> Iterator[Finding]:
    return paths_to(context, battle, battle.victory)


def paths_to(context: Context, battle: Battle, victories: Iterable[Victory]) -> Iterator[Finding]:
    if terrain_map := context.terrain_map(battle):
        paths = _Paths(context, battle, terrain_map)
        for victory in victories:
            if victory.side:
                yield from paths.check(victory.side, victory.parts)


def _special_ranges(context: Context, battle: Battle) -> dict[str, int]:
    """By selector, the longest Range that a special attack gives."""
    ranges: dict[str, int] = {}
    for rule in context.game.rules.values():
        if (firing := context.readings[rule.id].firing) and applies_in(rule, battle):
            for who in rule.who:
                ranges[who] = max(ranges.get(who, 0), firing.range or 0)
    return ranges


class _Paths:
    def __init__(self, context: Context, battle: Battle, terrain_map: TerrainMap) -> None:
        self._game = context.game
        self._battle = battle
        self._map = terrain_map
        self._starts = list(starts_in(context, battle, terrain_map))
        self._special_ranges = _special_ranges(context, battle)
        self._has_exits = any(goal.exit for goal in battle.goals) or any(award.exit for award in battle.awards)
        self._marches = None
        if battle.turns and (possible := context.possibilities.get(battle.full_id)):
            marches = Marches(context.game, battle, battle.turns, possible, terrain_map, self._starts)
            self._marches = marches if marches.knows_every_unit else None

    def check(self, side: str, parts: tuple[Goal, ...]) -> Iterator[Finding]:
        """Each part of a victory by itself, and then each two of those that fit the time."""
        fitting = []
        for part in parts:
            goal, subject = part.goal
            if part.control:
                yield from self._control(side, part.control, part.hexes)
            elif goal not in (*ZONE_GOALS, *_FIRE_GOALS) or self._has_a_plainer_fault(side, part):
                continue
            elif not self._has_a_path(side, part):
                message, hint = f"no unit of '{side}' has a path to '{subject}'", "open a way through the terrain"
                yield warning("no-path", subject.place, message, f"{hint}, or start them elsewhere")
            # A side also has nothing left once it has driven off the map.
            elif self._marches and not (part.eliminate and self._has_exits):
                lack = self._late if goal in ZONE_GOALS else self._out_of_range
                if why := lack(self._marches, side, part):
                    yield self._too_far(side, subject, f"'{goal}: {subject}'", why)
                else:
                    fitting.append(part)
        if self._marches and len(fitting) > 1:
            yield from self._together(self._marches, side, fitting)

    def _too_far(self, side: str, subject: Located, what: str, why: str) -> Finding:
        message = f"{what} is too far for '{side}' in {plural(self._battle.turns or 0, 'turn')}"
        return warning("too-far", subject.place, message, f"{why}; raise 'turns', or start them nearer")

    def _control(self, side: str, zone: Located, number: int | None) -> Iterator[Finding]:
        """Each hex is the team's from the start, or some unit can get to it."""
        team, hexes, army = team_of(self._battle, side), self._map.zone(zone), self._own(side)
        wanted = hexes & ~self._map.zone(*(id_ for ally in team for id_ in self._battle.forces[ally].controls))
        spare = hexes.bit_count() - number if number else 0
        roamed = union(map(self._area, army))
        if spare < 0 or not roamed:
            return  # There is a plainer warning.
        if (beyond := wanted & ~roamed).bit_count() > spare:
            message = f"no unit of '{side}' has a path to {self._map.first(beyond)} in '{zone}'"
            yield warning("no-path", zone.place, message, "open a way, take that hex out, or ask for fewer 'hexes'")
        elif self._marches and (late := wanted & ~self._marches.reach(army)).bit_count() > spare:
            yield self._too_far(side, zone, f"'control: {zone}'", f"no unit can get to {self._map.first(late)} in time")

    def _own(self, side: str, who: tuple[str, ...] = ()) -> list[Start]:
        """Those of a side and its allies."""
        team = team_of(self._battle, side)
        return [start for start in self._starts if start.side in team and is_among(start.unit, who)]

    def _targets(self, side: str, part: Goal) -> list[Start]:
        team, subject = team_of(self._battle, side), part.goal[1]
        enemies = (start for start in self._starts if start.side not in team)
        return [start for start in enemies if subject == (start.side if part.eliminate else start.unit.id)]

    def _area(self, start: Start) -> Hexes:
        """Where it can come to be, given time."""
        return (self._map.roamed if can_move(start.unit) else self._map.open_hexes)(start.unit, start.hexes)

    def _longest_range(self, unit: Fighter) -> int:
        if self._game.play:
            return (figure_of(unit, "range") or 1) if may_bombard(self._game, unit) else 1
        special = (self._special_ranges.get(selector, 0) for selector in selectors_of(unit))
        return max(*special, *(weapon.range for weapon in weapons_of(unit)), 0)

    def _has_a_plainer_fault(self, side: str, part: Goal) -> bool:
        """There is nobody who can move or fire, or nothing to fire at."""
        army = (start.unit for start in self._own(side, part.who) if self._area(start))
        if part.goal[0] in ZONE_GOALS:
            return not any(army)
        can_act = any(can_move(unit) or self._longest_range(unit) for unit in army)
        return not can_act or not any(map(self._area, self._targets(side, part)))

    def _has_a_path(self, side: str, part: Goal) -> bool:
        """Fire will do against a target that moves, or from a gun that cannot."""
        army = self._own(side, part.who)
        if part.goal[0] in ZONE_GOALS:
            return any(self._area(start) & self._map.zone(part.goal[1]) for start in army)
        targets = self._targets(side, part)
        anywhere = union(map(self._area, targets))
        moving = union(self._area(target) for target in targets if can_move(target.unit))
        for start in army:
            in_range = self._map.within(moving if can_move(start.unit) else anywhere, self._longest_range(start.unit))
            if self._area(start) & (anywhere | in_range):
                return True
        return False

    def _late(self, marches: Marches, side: str, part: Goal) -> str | None:
        zone, army, leaving = self._map.zone(part.goal[1]), self._own(side, part.who), bool(part.exit)
        if sum(start.number for start in army) < part.count:
            return None
        deed = "leave by it" if leaving else "get there"
        if not marches.reach(army, leaving=leaving) & zone:
            return f"no unit can {deed} in time"
        in_time = sum(start.number for start in self._doers(marches, side, part)) if part.count > 1 else 1
        return f"only {plural(in_time, 'unit')} can {deed} in time" if in_time < part.count else None

    def _out_of_range(self, marches: Marches, side: str, part: Goal) -> str | None:
        """The target may come to meet the shot, and any enemy of its own may fire it."""
        gaps = []
        for (targets, range_), starts in self._shooters(marches, side, part).items():
            if hexes := marches.reach(starts):
                gaps.append(self._map.distance(targets, hexes) - range_)
        if not gaps:
            return "they are never on the map together"
        return f"at best, the target is still out of Range by {min(gaps)}" if min(gaps) > 0 else None

    def _shooters(self, marches: Marches, side: str, part: Goal) -> dict[tuple[Hexes, int], list[Start]]:
        """The enemies of a goal's targets, by where those can be and by their own Range."""
        found, targets = defaultdict(list), self._targets(side, part)
        for other in self._battle.forces:
            if hexes := marches.reach(one for one in targets if one.side not in team_of(self._battle, other)):
                for start in (start for start in self._starts if start.side == other):
                    found[hexes, self._longest_range(start.unit) + marches.extra_range(start.unit)].append(start)
        return found

    def _doers(self, marches: Marches, side: str, part: Goal) -> dict[Start, Hexes]:
        """Those that can do it in time, each with the hexes in which it would be done."""
        if part.goal[0] in ZONE_GOALS:
            spots = dict.fromkeys(self._own(side, part.who), self._map.zone(part.goal[1]))
        else:
            shooters = self._shooters(marches, side, part).items()
            spots = {start: self._map.within(*aim) for aim, starts in shooters for start in starts}
        return {one: hexes for one, hexes in spots.items() if hexes & marches.reach([one], leaving=bool(part.exit))}

    def _together(self, marches: Marches, side: str, parts: list[Goal]) -> Iterator[Finding]:
        """Where there are too few units to share two parts out, one must do both. It ends the game in its zone."""
        parts = sorted(parts, key=lambda part: part.goal[0] in ZONE_GOALS)
        errands = [(part, self._doers(marches, side, part)) for part in parts]
        for (first, early), (last, late) in combinations(errands, 2):
            # Squads may split up to fire.
            size = (lambda _: 1) if last.goal[0] in ZONE_GOALS else strength_of
            units = sum(start.number * size(start.unit) for start in early | late)
            needs = [part.count if part.goal[0] in ZONE_GOALS else 1 for part in (first, last)]
            if not (early and late and max(needs) <= units < sum(needs)):
                continue
            ways = [(start, early[start], late[start]) for start in early if start in late]
            if first.goal[0] in ZONE_GOALS:
                ways = [(start, one, one & other) for start, one, other in ways]
            elif last.goal[0] in _FIRE_GOALS:
                ways += [(start, other, one) for start, one, other in ways]
            if not any(marches.reach([one], leaving=bool(last.exit), by_way_of=way) & end for one, way, end in ways):
                what = " with ".join("'{}: {}'".format(*part.goal) for part in (first, last))
                yield self._too_far(side, last.goal[1], what, "each fits the time alone, but no unit can do both")
                return
