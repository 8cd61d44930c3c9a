"""The two ways to play: which one a scenario uses, and what its forces cost."""

from typing import Any

from generator.game.battle import listed_units
from generator.game.ruleset import is_armed
from generator.game.selectors import fielded, fighter
from generator.pack.model import Battle, Fighter, Force, Game, Unit
from generator.pack.model.forces import Purchase
from generator.pack.model.ratings import OGRE_BATTLE, Ratings


def is_converted(unit: Fighter) -> bool:
    return isinstance(unit, Unit) and unit.has_statistics


def is_ogre_battle(game: Game, ratings: Ratings, battle: Battle) -> bool:
    """Unless `battles` says which it is, one armed unit that was not converted makes it so, even if only for sale."""
    if battle.scenario_id in ratings.battles:
        return ratings.battles[battle.scenario_id] == OGRE_BATTLE
    units = (fighter(game, id_) for force in battle.forces.values() for id_ in listed_units(force))
    return any(unit and is_armed(unit) and not is_converted(unit) for unit in units)


def _budget(game: Game, purchase: Purchase, factor: int) -> int:
    """Spent on converted units alone, it is worth what they are."""
    units = (fighter(game, id_) for id_ in purchase.from_)
    return purchase.points * (factor if all(unit and is_converted(unit) for unit in units) else 1)


def _force_cost(game: Game, force: Force, factor: int) -> int | None:
    """An unarmed unit with no price, such as a command post, is free. An armed one leaves the total unknown."""
    units = fielded(game, force.units) + [pair for arrival in force.arrives for pair in fielded(game, arrival.units)]
    if any(unit.points is None and is_armed(unit) for unit, _ in units):
        return None
    given = sum((unit.points or 0) * number * (factor if is_converted(unit) else 1) for unit, number in units)
    return given + sum(_budget(game, purchase, factor) for purchase in force.buy)


def _battle_costs(game: Game, ratings: Ratings, battle: Battle) -> dict[str, Any]:
    factor = ratings.ogre_cost_factor if is_ogre_battle(game, ratings, battle) else 1
    totals = {str(side): _force_cost(game, force, factor) for side, force in battle.forces.items()}
    return {side: total for side, total in totals.items() if total is not None}


def force_costs(game: Game, ratings: Ratings) -> dict[str, dict[str, Any]]:
    """Points by scenario and side. Those of a variant are under `variants` and its id."""
    costs = {}
    for id_, scenario in game.scenarios.items():
        costs[str(id_)] = _battle_costs(game, ratings, scenario)
        if variants := {str(name): _battle_costs(game, ratings, v) for name, v in scenario.variants.items()}:
            costs[id_]["variants"] = variants
    return costs
