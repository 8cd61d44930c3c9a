"""A battle -> the ways in which its victories and victory points let it end."""

from generator.game.battle import team_of
from generator.pack.model import Battle


def can_lead(battle: Battle, side: str) -> bool:
    """Whether its team can gain victory points, or an enemy lose some."""
    team = team_of(battle, side)
    for award in battle.awards:
        is_a_gain = award.points is None or award.points > 0
        if award.points != 0 and (award.side is None or (award.side in team) == is_a_gain):
            return True
    return False


def winners_on_points(battle: Battle) -> set[str]:
    """With their allies."""
    if (points := battle.victory_points) is None:
        return set()
    sides = {str(result.side) for result in points.results if result.side}
    if not points.results or any(not (result.side or result.draw) for result in points.results):
        sides.update(side for side in battle.forces if can_lead(battle, side))
    return {ally for side in sides for ally in team_of(battle, side)}


def winners(battle: Battle) -> set[str]:
    by_goal = {ally for victory in battle.victory if victory.side for ally in team_of(battle, victory.side)}
    return by_goal | winners_on_points(battle)


def can_draw_on_points(battle: Battle) -> bool:
    if (points := battle.victory_points) is None:
        return False
    return not points.results or any(row.draw or (not row.side and row.margin.covers(0)) for row in points.results)
