"""The two ways to play: which one a scenario uses, and what its forces cost."""

from generator.game.ruleset import is_armed
from generator.game.selectors import fielded
from generator.pack.model import Fighter, Force, Game, Scenario, Unit
from generator.pack.model.ratings import OGRE_BATTLE, Ratings


def is_converted(unit: Fighter) -> bool:
    return isinstance(unit, Unit) and unit.has_statistics


def is_ogre_battle(game: Game, ratings: Ratings, scenario: Scenario) -> bool:
    """Unless `battles` says which it is, one armed unit that was not converted makes it so."""
    if scenario.id in ratings.battles:
        return ratings.battles[scenario.id] == OGRE_BATTLE
    units = (unit for force in scenario.forces.values() for unit, _ in fielded(game, force.units))
    return any(is_armed(unit) and not is_converted(unit) for unit in units)


def _force_cost(game: Game, force: Force, factor: int) -> int | None:
    """An unarmed unit with no price, such as a command post, is free. An armed one leaves the total unknown."""
    units = fielded(game, force.units)
    if any(unit.points is None and is_armed(unit) for unit, _ in units):
        return None
    return sum((unit.points or 0) * number * (factor if is_converted(unit) else 1) for unit, number in units)


def force_costs(game: Game, ratings: Ratings) -> dict[str, dict[str, int]]:
    """Points by scenario and side."""
    costs = {}
    for scenario in game.scenarios.values():
        factor = ratings.ogre_cost_factor if is_ogre_battle(game, ratings, scenario) else 1
        totals = {str(side): _force_cost(game, force, factor) for side, force in scenario.forces.items()}
        costs[str(scenario.id)] = {side: total for side, total in totals.items() if total is not None}
    return costs
