"""A scenario or variant -> who is on whose side, who moves when, and what each side can field."""

from collections import Counter

from generator.game.ruleset import weapons_of
from generator.game.selectors import fighter
from generator.pack.model import Battle, Fighter, Force, Game
from generator.pack.model.forces import Purchase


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


def suggested_start(force: Force) -> Counter[str]:
    """What the force starts with, if it buys what is suggested."""
    return sum((Counter(purchase.suggested) for purchase in force.buy), +Counter(force.units))


def weight_of(unit: Fighter, measure: str) -> int:
    """What one counter adds toward a limit on `attack`, `units` or `points`."""
    if measure == "attack":
        return sum(gun.attack * gun.count for gun in weapons_of(unit))
    return 1 if measure == "units" else unit.points or 0
