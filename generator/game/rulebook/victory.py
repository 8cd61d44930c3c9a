"""A battle's victories, its victory points and the score's results, as data."""

import json
from collections.abc import Mapping

from generator.base.json_text import Json
from generator.game.battle import team_of, turn_order
from generator.game.hexes import zone_hexes
from generator.game.selectors import ids_of
from generator.pack.model import Battle, Fighter, Game, Goal, Victory
from generator.pack.model.victory import ANY, Award


def in_order(battle: Battle) -> Battle:
    """With its victories, awards and results on points as a rulebook numbers them, however they were listed."""
    changes: Json = {}
    if not battle.is_graded:
        changes["victory"] = tuple(sorted(battle.victory, key=lambda one: (one.side or "", one.goal, one.count)))
    if scoring := battle.victory_points:
        results = sorted(scoring.results, key=lambda one: (one.margin.low is not None, one.margin.low), reverse=True)
        awards = sorted(scoring.awards, key=_in_any_order)
        changes["victory_points"] = scoring.model_copy(update={"results": tuple(results), "awards": tuple(awards)})
    return battle.model_copy(update=changes)


def _in_any_order(award: Award) -> str:
    return json.dumps([award.side, sorted(award.destroy), award.hold, award.exit, sorted(award.who), award.points])


def victory_data(game: Game, battle: Battle, units: Mapping[str, Fighter]) -> Json:
    sides: dict[str | None, int] = {side: index for index, side in enumerate(turn_order(battle))}
    data: Json = {
        "victories": [
            _victory(game, battle, victory, units) | {"side": sides.get(victory.side)} for victory in battle.victory
        ],
        "graded": battle.is_graded,
        "awards": [_award(battle, award, units, sides.get(award.side)) for award in battle.awards],
        "victory_points": None,
        "score": None,
    }
    if scoring := battle.victory_points:
        grades = [one.margin._asdict() | {"side": sides.get(one.side), "draw": one.draw} for one in scoring.results]
        data["victory_points"] = {"margin_for": sides.get(scoring.margin_for), "results": grades}
    if game.score and game.score.side in sides:
        # The first row that fits counts.
        rows = sorted(game.score.results.values(), key=lambda row: (-row.priority, row.id))
        results = [
            {"id": row.id, "outcomes": sorted(row.outcomes), "needs": sorted(row.needs), **row.score._asdict()}
            for row in rows
            if row.is_playable
        ]
        data["score"] = {"side": sides[game.score.side], "name": game.score.name, "results": results}
    return data


def _victory(game: Game, battle: Battle, victory: Victory, units: Mapping[str, Fighter]) -> Json:
    parts = sorted((_goal(game, battle, goal, units) for goal in victory.parts), key=str)
    if victory.attack_left:
        parts.append({"kind": "attack_left", "subject": "", "number": victory.attack_left})
    return {"parts": parts, "is_read_at_end": victory.is_read_at_end}


def _goal(game: Game, battle: Battle, goal: Goal, units: Mapping[str, Fighter]) -> Json:
    kind, subject = goal.goal
    return {
        "kind": kind,
        "subject": subject,
        "number": goal.hexes or (len(zone_hexes(game.maps[battle.map], subject)) if goal.control else goal.count),
        "who": ids_of(units, goal.who) if goal.who else None,
    }


def _award(battle: Battle, award: Award, units: Mapping[str, Fighter], side: int | None) -> Json:
    goal: Json
    if award.destroy:
        goal = {"kind": "destroy", "subject": "", "who": ids_of(units, () if ANY in award.destroy else award.destroy)}
    else:
        who = ids_of(units, award.who)
        goal = {"kind": "hold" if award.hold else "exit", "subject": award.hold or award.exit or "", "who": who}
    if award.side and len(team_of(battle, award.side)) > 1:
        goal["side"] = side
    return {"side": side, "goal": goal, "points": award.points}
