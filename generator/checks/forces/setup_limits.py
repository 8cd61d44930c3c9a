"""Limits: a force, with what it is suggested to buy, can set up within the limits on its zones."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from generator.base.findings import Finding, warning
from generator.base.phrases import listed
from generator.checks.context import Context
from generator.checks.forces.starts import unpinned_as_suggested
from generator.game.battle import weight_of
from generator.game.passability import Hexes, TerrainMap
from generator.game.ruleset import room_taken
from generator.game.selectors import is_among
from generator.pack.model import Battle, Force
from generator.pack.model.forces import SetupLimit

_MEASURES = {"attack": "Attack", "units": "units", "points": "points"}


def check_limits(context: Context, battle: Battle, side: str, terrain_map: TerrainMap) -> Iterator[Finding]:
    force = battle.forces[side]
    alike: dict[tuple[str, frozenset[str]], list[SetupLimit]] = defaultdict(list)
    for limit in force.limits:
        for measure in _MEASURES:
            if getattr(limit, measure) is not None:
                alike[measure, frozenset(limit.who)].append(limit)
    for (measure, who), limits in alike.items():
        load = _Load(context, force, terrain_map, measure, who)
        faults = [fault for limit in limits for fault in load.over(side, [limit])]
        # Limits that can each be kept may still not all be kept at once.
        yield from faults or load.over(side, limits)


class _Load:
    """The Attack, units or points that a force cannot help setting up in some hexes."""

    def __init__(
        self, context: Context, force: Force, terrain_map: TerrainMap, measure: str, who: frozenset[str]
    ) -> None:
        self._context = context
        self._force = force
        self._terrain_map = terrain_map
        self._measure = measure
        self._who = who

    def over(self, side: str, limits: list[SetupLimit]) -> Iterator[Finding]:
        hexes = self._terrain_map.zone(*(limit.zone for limit in limits))
        allowed = sum(getattr(limit, self._measure) for limit in limits)
        fixed = self._pinned_in(hexes)
        if fixed > allowed:
            load, verb, hint = fixed, "pins", "raise the limit, or pin them elsewhere"
        else:
            load, verb = fixed + self._crowded_into(hexes), "must set up"
            hint = "raise the limit, give the force more ground outside it, or field or suggest fewer"
        if load > allowed:
            zones = listed(f"'{limit.zone}'" for limit in limits)
            message = f"'{side}' {verb} {load:,} {_MEASURES[self._measure]} in {zones}, and may have {allowed:,} there"
            yield warning("over-limit", limits[0].zone.place, message, hint)

    def _weight(self, id_: str) -> int:
        unit = self._context.units[id_]
        return weight_of(unit, self._measure) if is_among(unit, self._who) else 0

    def _pinned_in(self, hexes: Hexes) -> int:
        zones = ((id_, self._terrain_map.zone(zone)) for id_, zone in self._force.within.items())
        within = sum(self._weight(id_) for id_, zone in zones if not zone & ~hexes)
        return within + sum(self._weight(id_) * number for id_, number in self._at(hexes))

    def _at(self, hexes: Hexes) -> Iterator[tuple[str, int]]:
        """The units whose own hex is one of these, and how many."""
        for id_, spots in self._force.at.items():
            yield from ((id_, spot.number) for spot in spots if self._terrain_map.hexes([spot.hex]) & hexes)

    def _crowded_into(self, hexes: Hexes) -> int:
        """What is left when the ground outside is filled with the units that weigh most for their room."""
        force, units, combat = self._force, self._context.units, self._context.game.combat
        if force.enters or not force.setup:
            return 0
        loose = unpinned_as_suggested(force)
        outside = self._terrain_map.zone(*force.setup) & ~hexes
        shut_in = {id_ for id_ in loose if not self._terrain_map.open_hexes(units[id_], outside)}
        load = Fraction(sum(self._weight(id_) * loose[id_] for id_ in shut_in))
        if combat is None or not combat.limits_stacking:
            return ceil(load)
        sizes = {id_: room_taken(combat, units[id_]) for id_ in loose if id_ not in shut_in}
        taken = sum(number * room_taken(combat, units[id_]) for id_, number in self._at(outside))
        room = Fraction(max(outside.bit_count() - taken, 0))
        for id_ in sorted(sizes, key=lambda id_: self._weight(id_) / sizes[id_], reverse=True):
            placed = min(Fraction(loose[id_]), room / sizes[id_])
            room -= placed * sizes[id_]
            load += (loose[id_] - placed) * self._weight(id_)
        return ceil(load)
