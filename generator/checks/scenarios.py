"""Scenarios: both sides can win, and each force has somewhere to start and room to stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from generator.base.findings import Finding, Place, error, warning
from generator.checks.context import Context
from generator.game.battle import listed_units, team_of
from generator.game.passability import Passability, TerrainMap
from generator.game.ruleset import room_taken
from generator.pack.model import Combat, Fighter, Scenario
from generator.pack.scalars import Hex


def check_scenarios(context: Context) -> Iterator[Finding]:
    for scenario in context.game.scenarios.values():
        yield from _endings(context, scenario)
        if terrain_map := context.terrain_map(scenario):
            for side in scenario.forces:
                yield from _setup(context, scenario, side, terrain_map)


def _endings(context: Context, scenario: Scenario) -> Iterator[Finding]:
    keys = ("scenarios", scenario.id)
    for victory in scenario.victory:
        if victory.survive and not victory.at_end and scenario.turns is None:
            message = f"'{victory.survive}' has to survive to the last turn, and there is none"
            yield error("missing-key", victory.survive.place, message, "add 'turns:' to the scenario")
    winners = {ally for v in scenario.victory if v.side for ally in team_of(scenario, v.side)}
    if scenario.victory_points:
        winners |= scenario.forces.keys()
    if winners <= scenario.forces.keys() and not any(context.is_doubted(*keys, "forces", s) for s in scenario.forces):
        for side in (side for side in scenario.forces if side not in winners):
            message = f"'{side}' has no way to win '{scenario.id}'"
            yield warning("cannot-win", context.pack.where(*keys, "victory"), message, "give it a victory condition")
    if len(scenario.forces) < 2:
        message = f"'{scenario.id}' has {'one force' if scenario.forces else 'no forces'}"
        yield warning("empty-force", context.pack.where(*keys, "forces"), message, "give each of two sides a force")
    for side, force in scenario.forces.items():
        if not listed_units(force):
            place = context.pack.where(*keys, "forces", side, "units")
            yield warning("empty-force", place, f"'{side}' has no units in '{scenario.id}'", "give it some")


def _setup(context: Context, scenario: Scenario, side: str, terrain_map: TerrainMap) -> Iterator[Finding]:
    force, zones = scenario.forces[side], context.game.maps[scenario.map].zones
    keys = ("scenarios", scenario.id, "forces", side)
    units = context.units
    loose = (
        Counter(force.units)
        - Counter([*force.within])
        - Counter({id_: sum(s.number for s in spots) for id_, spots in force.at.items()})
    )
    if loose and not (force.setup or force.enters or force.text or scenario.setup):
        message = f"nothing says where '{side}' starts"
        yield warning("no-start", context.pack.where(*keys), message, "give it a zone as 'setup' or 'enters'")
    # The units in each starting area, which is a hex or a zone, and a place that names the area.
    crowds: dict[Hex | str, Counter[str]] = defaultdict(Counter)
    places: dict[Hex | str, Place] = {}
    for pins, name in (
        ({id_: spots[0].hex for id_, spots in force.at.items() if spots}, "at"),
        (force.within, "within"),
    ):
        for id_, pin in pins.items():
            crowds[pin][id_] += 1
            places[pin] = context.pack.where(*keys, name, id_)
    # A force that also has a way in may keep the rest off the map.
    if len(force.setup) == 1 and not force.enters:
        crowds[force.setup[0]] += loose
        places[force.setup[0]] = force.setup[0].place
    for zone in force.enters:
        way_in = terrain_map.zone(zones[zone])
        if barred := [units[id_] for id_ in loose if not terrain_map.passability(units[id_]).open_hexes(way_in)]:
            yield _barred(zone.place, barred[0], f"zone '{zone}'")
    for area, crowd in crowds.items():
        label = f"hex {area}" if isinstance(area, Hex) else f"zone '{area}'"
        hexes = frozenset([area]) if isinstance(area, Hex) else terrain_map.zone(zones[area])
        standing = [(units[id_], number) for id_, number in crowd.items()]
        if barred := [unit for unit, _ in standing if not terrain_map.passability(unit).open_hexes(hexes)]:
            yield _barred(places[area], barred[0], label)
        elif context.game.combat and (lack := _lack_of_room(context.game.combat, terrain_map, standing, hexes)):
            message = f"these units need {lack[0]:,} hexes, and {label} has room in {lack[1]:,}"
            yield warning("no-room", places[area], message, "give them more room, or field fewer")


def _barred(place: Place, unit: Fighter, area: str) -> Finding:
    message = f"'{unit.id}' cannot stand in {area}, because of its terrain"
    return warning("no-room", place, message, "start it elsewhere, or clear the terrain")


def _lack_of_room(
    combat: Combat, terrain_map: TerrainMap, standing: list[tuple[Fighter, int]], hexes: frozenset[Hex]
) -> tuple[int, int] | None:
    """Hexes needed and hexes open: for the units that terrain stops most, then with each freer sort."""
    sorts: dict[Passability, list[tuple[Fighter, int]]] = defaultdict(list)
    for unit, number in standing:
        sorts[terrain_map.passability(unit)].append((unit, number))
    filled = Fraction(0)
    room: set[Hex] = set()
    for passability in sorted(sorts, key=lambda passability: len(passability.open_hexes(hexes))):
        room |= passability.open_hexes(hexes)
        filled += sum(number * room_taken(combat, unit) for unit, number in sorts[passability])
        if filled > len(room):
            return ceil(filled), len(room)
    return None
