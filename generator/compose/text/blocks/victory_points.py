"""A battle's victory points: what earns them, and the result for each margin."""

import math

from generator.compose.text.blocks.figures import true_minus
from generator.compose.text.blocks.naming import amount, group_names, in_roster_order, one_of, team_name, zone_name
from generator.game.battle import most_fielded, team_of
from generator.game.ruleset import has_squads, strength_of
from generator.game.selectors import fighter, fighters, matches_any
from generator.graphics.document import Block, Paragraph, joined, rich, run, table
from generator.pack.model import Battle, Game
from generator.pack.model.victory import ANY, Award, MarginResult, VictoryPoints


def awards(game: Game, battle: Battle) -> list[Block]:
    if battle.victory_points is None:
        return []
    rows = []
    for award in battle.victory_points.awards:
        earner = game.sides[award.side].name if award.side else "Anyone"
        points = "Its\xa0price" if award.points is None else true_minus(award.points)
        rows.append((earner, deed(game, battle, award), points))
    pooled = " Allies add theirs together." if battle.teams else ""
    for_kills = [award for award in battle.awards if award.destroy]
    summed = " A kill scores every row that fits it." if len(for_kills) > 1 else ""
    lead = Paragraph(rich(run("Victory points.", "bold"), summed, pooled))
    return [lead, table(["Who", "For", "Points"], sorted(rows), "llc"), *_prices(game, battle, battle.victory_points)]


def _prices(game: Game, battle: Battle, points: VictoryPoints) -> list[Block]:
    """So that the card alone is enough to score by."""
    by_price = [award for award in points.awards if award.points is None]
    scored = {selector for award in by_price for selector in award.destroy or award.who or [ANY]}
    ids = in_roster_order(game, (id_ for force in battle.forces.values() for id_ in most_fielded(game, force)))
    prices = []
    for unit in filter(None, (fighter(game, id_) for id_ in ids)):
        if unit.points and (ANY in scored or matches_any(unit, scored)):
            each = f" for {amount(strength_of(unit), 'squad')}" if has_squads(unit) else ""
            prices.append(rich(unit.short_name, f"\xa0{unit.points}{each}"))
    return [Paragraph(rich("Prices: ", joined(", ", prices), "."))] if prices else []


def deed(game: Game, battle: Battle, award: Award) -> str:
    if award.destroy:
        is_anything = ANY in award.destroy and not any(ANY in (unit.id, *unit.tags) for unit in fighters(game))
        destroyed = "eliminated" if game.play else "destroyed"
        if is_anything:
            return f"Each enemy unit {destroyed}"
        return f"Each enemy {destroyed}: {one_of(group_names(game, award.destroy))}"
    board = game.maps[battle.map]
    unit = f"unit ({one_of(group_names(game, award.who))})" if award.who else "unit"
    if award.hold:
        return f"Having a {unit} and no enemy in {zone_name(board, award.hold)} when play ends"
    return f"Each {unit} that leaves by {zone_name(board, award.exit or '')}"


def margins(game: Game, battle: Battle) -> list[Block]:
    points = battle.victory_points
    if points is None:
        return []
    if not points.results:
        return [Paragraph(rich("The most points win, and a tie is a draw."))]
    if points.margin_for:
        enemies = {team_name(game, battle, side) for side in battle.forces.keys() - team_of(battle, points.margin_for)}
        enemy = enemies.pop() if len(enemies) == 1 else "the enemy with the most"
        words = f" is the points of {team_name(game, battle, points.margin_for)}, less those of {enemy}."
    else:
        words = " is the leader’s points, less those of the next best."
    results = sorted(points.results, key=lambda result: -math.inf if result.margin.low is None else result.margin.low)
    rows = [[true_minus(result.margin), result.name, _winner(game, battle, result)] for result in reversed(results)]
    return [Paragraph(rich(run("The margin", "bold"), words)), table(["Margin", "Result", "Winner"], rows, "lll")]


def _winner(game: Game, battle: Battle, result: MarginResult) -> str:
    if result.side:
        return team_name(game, battle, result.side)
    if result.draw or result.margin == (0, 0):
        return "Draw"
    return "Most points; a tie is a draw" if result.margin.covers(0) else "Most points"
