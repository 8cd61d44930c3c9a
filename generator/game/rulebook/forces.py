"""A side's force -> its counters and where each starts, what it may buy, and the limits on its setup."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.base.json_text import Json
from generator.game.battle import most_bought, team_of, turn_order, weight_of
from generator.game.rulebook.maps import MapData
from generator.game.ruleset import has_squads, is_armed, room_taken, strength_of
from generator.game.selectors import ids_of
from generator.pack.model import Battle, Combat, Fighter, Force, Game


def hex_room(combat: Combat) -> int:
    """What a hex holds, in shares so small that every counter and squad fills a whole number of them."""
    return combat.units_per_hex or combat.vehicles_per_hex * combat.squads_per_hex


def unit_data(combat: Combat, unit: Fighter, map_data: MapData) -> Json:
    """What the core knows of a unit of any family."""
    room = room_taken(combat, unit) * hex_room(combat) / strength_of(unit)
    return {
        "id": unit.id,
        "name": unit.short_name,
        "mobility": map_data.mobility(unit),
        "strength": strength_of(unit),
        "room": int(room) if combat.limits_stacking else 0,
        "points": unit.points or 0,
        "blocks": is_armed(unit),
    }


def force_data(game: Game, battle: Battle, side: str, units: Mapping[str, Fighter], map_data: MapData) -> Json:
    assert game.combat is not None
    force, counters = battle.forces[side], []
    for id_, number, where in _groups(force, map_data):
        sizes = [1] * number if game.play or not number else _counter_sizes(game.combat, units[id_], number)
        counters += [{"of": id_, "squads": squads, **where} for squads in sizes]
    has_a_choice = force.entry_chosen_by in battle.forces and len(force.enters) > 1
    return {
        "counters": counters,
        "start": _start(force),
        "enters": sorted(force.enters),
        "chooser": turn_order(battle).index(str(force.entry_chosen_by)) if has_a_choice else None,
        "purchases": [
            {"points": one.points, "most": most_bought(game, one), "suggested": one.suggested} for one in force.buy
        ],
        "limits": sorted(_limits(force, units), key=str),
        "exits": _exits(battle, side),
    }


def _start(force: Force) -> list[str] | None:
    """A force that names no zone at all may start anywhere."""
    return sorted(force.setup) if force.setup or force.enters else None


def _groups(force: Force, map_data: MapData) -> Iterator[tuple[str, int, Json]]:
    """So many of a unit that start alike."""
    loose = Counter(force.units)
    for id_, spots in sorted(force.at.items()):
        by_hex = sum((Counter({spot.hex: spot.number}) for spot in spots), Counter())
        for hex_, number in sorted(by_hex.items()):
            yield id_, min(number, loose[id_]), {"at": map_data.index[hex_]}
            loose -= Counter({id_: number})
    for id_, zone in sorted(force.within.items()):
        yield id_, min(1, loose[id_]), {"start": [zone], "goes_first": True}
        loose -= Counter([id_])
    for id_, number in sorted(loose.items()):
        where = {"is_in_pool": True} if id_ in force.pool else {"start": _start(force), "entry": sorted(force.enters)}
        yield id_, number, where
    for arrival in sorted(force.arrives, key=lambda one: (one.turn, sorted(one.enters), sorted(one.units.items()))):
        for id_, number in sorted(arrival.units.items()):
            yield id_, number, {"entry": sorted(arrival.enters), "due": arrival.turn}


def _counter_sizes(combat: Combat, unit: Fighter, number: int) -> list[int]:
    """Single squads come in counters as large as a hex holds."""
    if has_squads(unit) and strength_of(unit) == 1:
        return [min(combat.squads_per_hex, number - done) for done in range(0, number, combat.squads_per_hex)]
    return [strength_of(unit)] * number


def _limits(force: Force, units: Mapping[str, Fighter]) -> Iterator[Json]:
    for limit in force.limits:
        for measure in ("attack", "units", "points"):
            if (most := getattr(limit, measure)) is not None:
                weights = {id_: weight_of(units[id_], measure) for id_ in ids_of(units, limit.who)}
                yield {"zone": limit.zone, "most": most, "weights": weights}


def _exits(battle: Battle, side: str) -> list[str]:
    """A side may leave the map wherever a victory or an award asks its team to."""
    team = team_of(battle, side) | {None}
    zones = [goal.exit for victory in battle.victory if victory.side in team for goal in victory.parts]
    zones += [award.exit for award in battle.awards if award.side in team]
    return sorted({zone for zone in zones if zone})
