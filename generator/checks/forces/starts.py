"""A battle -> each way in which each of its units can come to be on the map."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from generator.checks.context import Context
from generator.game.battle import most_bought, most_fielded, unpinned
from generator.game.passability import Hexes, TerrainMap
from generator.pack.model import Battle, Fighter, Force


@dataclass(frozen=True, eq=False)
class Start:
    """Up to `number` of a unit set up in these hexes or, if there is a `turn`, enter by them from then on."""

    side: str
    unit: Fighter
    number: int
    hexes: Hexes
    turn: int | None = None


def unpinned_as_suggested(force: Force) -> Counter[str]:
    """With what the force is suggested to buy."""
    return sum((Counter(purchase.suggested) for purchase in force.buy), unpinned(force))


def starts_in(context: Context, battle: Battle, terrain_map: TerrainMap) -> Iterator[Start]:
    units = context.units
    for side, force in battle.forces.items():
        for id_, spots in force.at.items():
            if hexes := terrain_map.hexes(spot.hex for spot in spots if spot.number):
                yield Start(side, units[id_], sum(spot.number for spot in spots), hexes)
        for id_, zone in force.within.items():
            yield Start(side, units[id_], 1, terrain_map.zone(zone))
        loose = unpinned(force)
        for purchase in force.buy:
            loose.update(most_bought(context.game, purchase))
        for id_, number in loose.items():
            if force.enters:
                yield Start(side, units[id_], number, terrain_map.zone(*force.enters), turn=1)
            if force.setup:
                yield Start(side, units[id_], number, terrain_map.zone(*force.setup))
            elif not force.enters:
                yield Start(side, units[id_], number, terrain_map.everywhere)
        if force.replacements and force.replacements.enters:
            # Any unit may be lost, and come back.
            for id_, number in most_fielded(context.game, force).items():
                yield Start(side, units[id_], number, terrain_map.zone(*force.replacements.enters), turn=1)
        for arrival in force.arrives:
            for id_, number in (+Counter(arrival.units)).items():
                yield Start(side, units[id_], number, terrain_map.zone(*arrival.enters), arrival.turn)
