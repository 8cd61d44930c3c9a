"""Set-ups: each force has somewhere to start, room to stand there, and no enemy in its hex."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from generator.base.findings import Finding, Located, Place, warning
from generator.base.phrases import listed
from generator.checks.context import Context, in_each_battle
from generator.checks.forces.setup_limits import check_limits
from generator.checks.forces.starts import unpinned_as_suggested
from generator.game.battle import team_of, unpinned
from generator.game.passability import Hexes, TerrainMap
from generator.game.ruleset import room_taken
from generator.pack.model import Battle, Force


@dataclass
class _Crowd:
    """The units of one team that must start in the same hexes. `place` names the hexes."""

    side: str
    hexes: Hexes
    label: str
    place: Place
    units: Counter[str] = field(default_factory=Counter)
    is_pinned: bool = True


@in_each_battle
def check_setups(context: Context, battle: Battle) -> Iterator[Finding]:
    if not (terrain_map := context.terrain_map(battle)):
        return
    teams: dict[frozenset[str], dict[Hexes, _Crowd]] = {}
    for side, force in battle.forces.items():
        yield from _ways_in(context, battle, side, terrain_map)
        yield from check_limits(context, battle, side, terrain_map)
        crowds = teams.setdefault(team_of(battle, side), {})
        for crowd in _crowds(side, force, terrain_map):
            if earlier := crowds.get(crowd.hexes):
                crowd.units.update(earlier.units)
            crowds[crowd.hexes] = crowd
    for crowds in teams.values():
        yield from _room(context, terrain_map, crowds.values())
    yield from _shared_hexes(terrain_map, (crowd for crowds in teams.values() for crowd in crowds.values()))


def _zones(ids: Iterable[str]) -> str:
    names = [f"'{id_}'" for id_ in ids]
    return f"zone {names[0]}" if len(names) == 1 else f"the ground of zones {listed(names)}"


def _crowds(side: str, force: Force, terrain_map: TerrainMap) -> Iterator[_Crowd]:
    for id_, spots in force.at.items():
        for spot in (spot for spot in spots if spot.number):
            yield _Crowd(
                side, terrain_map.hexes([spot.hex]), f"hex {spot.hex}", spot.place, Counter({id_: spot.number})
            )
    for id_, zone in force.within.items():
        yield _Crowd(side, terrain_map.zone(zone), _zones([zone]), zone.place, Counter([id_]))
    # A force that also has a way in may keep the rest off the map.
    if force.setup and not force.enters:
        hexes, loose = terrain_map.zone(*force.setup), unpinned_as_suggested(force)
        yield _Crowd(side, hexes, _zones(force.setup), force.setup[0].place, loose, is_pinned=False)


def _ways_in(context: Context, battle: Battle, side: str, terrain_map: TerrainMap) -> Iterator[Finding]:
    force = battle.forces[side]
    for_sale = [id_ for purchase in force.buy for id_ in purchase.from_]
    loose = [*unpinned(force), *for_sale]
    if loose and not (force.setup or force.enters or force.text or battle.setup):
        place = context.pack.where(*battle.keys, "forces", side)
        yield warning("no-start", place, f"nothing says where '{side}' starts", "give it a zone as 'setup' or 'enters'")
    ways: list[tuple[tuple[Located, ...], Iterable[str]]] = [((zone,), loose) for zone in force.enters]
    ways += [((zone,), +Counter(arrival.units)) for arrival in force.arrives for zone in arrival.enters]
    if force.setup and not force.enters:
        ways.append((force.setup, loose))
    for zones, ids in ways:
        yield from _barred(context, terrain_map, ids, terrain_map.zone(*zones), _zones(zones), zones[0].place)


def _barred(
    context: Context, terrain_map: TerrainMap, ids: Iterable[str], hexes: Hexes, label: str, place: Place
) -> Iterator[Finding]:
    if barred := [id_ for id_ in ids if not terrain_map.open_hexes(context.units[id_], hexes)]:
        message = f"'{barred[0]}' cannot stand in {label}, because of its terrain"
        yield warning("no-room", place, message, "start it elsewhere, or clear the terrain")


def _room(context: Context, terrain_map: TerrainMap, crowds: Iterable[_Crowd]) -> Iterator[Finding]:
    """From the smallest area up, since what stands inside a set-up zone takes some of its room."""
    sound: list[_Crowd] = []
    for crowd in sorted(crowds, key=lambda crowd: crowd.hexes.bit_count()):
        if barred := list(_barred(context, terrain_map, crowd.units, crowd.hexes, crowd.label, crowd.place)):
            # A whole force's zone is checked with all that is for sale, as one of its ways in.
            if crowd.is_pinned:
                yield from barred
            continue
        standing = crowd.units.copy()
        if not crowd.is_pinned:
            for inner in sound:
                if not inner.hexes & ~crowd.hexes:
                    standing.update(inner.units)
        if lack := _lack_of_room(context, terrain_map, standing, crowd.hexes):
            needed, room = lack
            message = f"these units need {needed:,} hexes, and {crowd.label} has room in {room:,}"
            yield warning("no-room", crowd.place, message, "give them more room, or field fewer")
        else:
            sound.append(crowd)


def _lack_of_room(
    context: Context, terrain_map: TerrainMap, standing: Counter[str], hexes: Hexes
) -> tuple[int, int] | None:
    """Hexes needed and hexes open: for the units that terrain stops most, then with each freer sort."""
    combat = context.game.combat
    if combat is None or not combat.limits_stacking:
        return None
    needs: dict[Hexes, Fraction] = {}
    for id_, number in standing.items():
        unit = context.units[id_]
        open_hexes = terrain_map.open_hexes(unit, hexes)
        needs[open_hexes] = needs.get(open_hexes, 0) + number * room_taken(combat, unit)
    filled, room = Fraction(0), 0
    for open_hexes in sorted(needs, key=int.bit_count):
        room |= open_hexes
        filled += needs[open_hexes]
        if filled > room.bit_count():
            return ceil(filled), room.bit_count()
    return None


def _shared_hexes(terrain_map: TerrainMap, crowds: Iterable[_Crowd]) -> Iterator[Finding]:
    holders: dict[Hexes, _Crowd] = {}
    for crowd in sorted(crowds, key=lambda crowd: (crowd.place.line, crowd.place.column)):
        is_in_one_hex = crowd.hexes.bit_count() == 1 and crowd.units
        if is_in_one_hex and (first := holders.setdefault(crowd.hexes, crowd)) is not crowd:
            message = f"'{crowd.side}' and its enemy '{first.side}' both start in hex {terrain_map.first(crowd.hexes)}"
            yield warning("shared-hex", crowd.place, message, "move one of them, or make them allies under 'teams'")
