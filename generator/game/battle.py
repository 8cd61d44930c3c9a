"""A scenario or variant -> who is on whose side, who moves when, what each side can field, and in what state."""

from collections import Counter

from generator.base.phrases import natural
from generator.game.ruleset import weapons_of
from generator.game.selectors import fighter
from generator.pack.model import Battle, Fighter, Force, Game, Record, Scenario
from generator.pack.model.forces import Purchase

# What a record's track is called, beside the ids of its systems and stores.
TRACK = "track"


def full_name(game: Game, battle: Battle) -> str:
    """A variant's follows its scenario's."""
    return f"{game.scenarios[battle.scenario_id].name}: {battle.name}" if battle.variant_id else str(battle.name)


def in_booklet_order(game: Game) -> list[Scenario]:
    """Those that have a `number` come first."""
    return sorted(game.scenarios.values(), key=lambda one: (one.number is None, one.number, natural(one.id)))


def team_of(battle: Battle, side: str) -> frozenset[str]:
    """The side and its allies."""
    return next((frozenset(team) for team in battle.teams if side in team), frozenset([side]))


def are_enemies(battle: Battle, side: str, other: str) -> bool:
    return other not in team_of(battle, side)


def turn_order(battle: Battle) -> list[str]:
    """As written; or else `first`, then those that come onto the map, then those that start on it."""
    unnamed = sorted(battle.forces, key=lambda side: (not battle.forces[side].enters, side))
    order = [*battle.turn_order, battle.first, *unnamed]
    return list(dict.fromkeys(str(side) for side in order if side in battle.forces))


def most_bought(game: Game, purchase: Purchase) -> Counter[str]:
    """How many of each unit a buyer could have, by spending on nothing else."""
    most: Counter[str] = Counter()
    for id_ in purchase.from_:
        if (unit := fighter(game, id_)) and unit.points:
            affordable = purchase.points // unit.points
            most[id_] = min(affordable, purchase.most.get(id_, affordable))
    return +most


def most_fielded(game: Game, force: Force) -> Counter[str]:
    """How many of each unit the force could ever have, whatever it buys."""
    parts = [*(most_bought(game, purchase) for purchase in force.buy), *(Counter(a.units) for a in force.arrives)]
    return sum(parts, +Counter(force.units))


def listed_units(force: Force) -> list[str]:
    """Each unit that the force has, may buy or is joined by, as it is first written."""
    mentions = [id_ for id_, number in force.units.items() if number]
    mentions += [id_ for purchase in force.buy for id_ in purchase.from_]
    mentions += [id_ for arrival in force.arrives for id_, number in arrival.units.items() if number]
    return list(dict.fromkeys(mentions))


def in_named_hexes(force: Force) -> Counter[str]:
    """How many of each unit start in a hex of their own."""
    return Counter({id_: sum(spot.number for spot in spots) for id_, spots in force.at.items()})


def pinned(force: Force) -> Counter[str]:
    """How many of each unit start in a hex or a zone of their own."""
    return in_named_hexes(force) + Counter(force.within.keys())


def in_the_pool(force: Force) -> Counter[str]:
    """How many of each unit start off the map, as if lost: all that are not pinned."""
    return Counter({str(id_): force.units.get(id_, 0) for id_ in force.pool}) - pinned(force)


def unpinned(force: Force) -> Counter[str]:
    """How many of each unit set up in the force's zones, or enter by them."""
    return Counter(force.units) - pinned(force) - in_the_pool(force)


def suggested_start(force: Force) -> Counter[str]:
    """What the force starts with, if it buys what is suggested."""
    return sum((Counter(purchase.suggested) for purchase in force.buy), Counter(force.units) - in_the_pool(force))


def boxes_by_part(record: Record) -> dict[str, int]:
    """What a force's `lost` can name after the record's id, and how many there are to lose."""
    stores = {str(id_): store.count for id_, store in record.stores.items()}
    return stores | {str(id_): system.count for id_, system in record.systems.items()} | {TRACK: record.track.total}


def starting_damage(record: Record, force: Force) -> dict[str, int]:
    """The boxes that are crossed off before play, for every part: {"track": 8, "main": 1, "missile": 0}."""
    return {part: min(force.lost.get(f"{record.id}.{part}", 0), boxes) for part, boxes in boxes_by_part(record).items()}


def as_it_starts(unit: Fighter, force: Force) -> Fighter:
    """The unit less its starting damage. A system with no box is gone, and a rack with no shot has no Attack."""
    if not isinstance(unit, Record) or not force.lost:
        return unit
    lost = starting_damage(unit, force)
    stores = {id_: store.model_copy(update={"count": store.count - lost[id_]}) for id_, store in unit.stores.items()}
    empty = {id_ for id_, store in stores.items() if not store.count}
    systems = {}
    for id_, system in unit.systems.items():
        if count := system.count - lost[id_]:
            attack = None if system.fires_from in empty else system.attack
            systems[id_] = system.model_copy(update={"count": count, "attack": attack})
    track = unit.track.model_copy(update={"total": unit.track.total - lost[TRACK]})
    return unit.model_copy(update={"systems": systems, "stores": stores, "track": track})


def weight_of(unit: Fighter, measure: str) -> int:
    """What one counter adds toward a limit on `attack`, `units` or `points`."""
    if measure == "attack":
        return sum(gun.attack * gun.count for gun in weapons_of(unit))
    return 1 if measure == "units" else unit.points or 0
