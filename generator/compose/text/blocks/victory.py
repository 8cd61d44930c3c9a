"""How a battle is won: its victories, the ways off its map, and its victory points."""

import math
from dataclasses import replace

from generator.compose.text.blocks.naming import (
    all_of,
    bulleted,
    group_name,
    group_names,
    name_of,
    number_of,
    one_of,
    sentence,
    setup_order,
    team_name,
    zone_name,
)
from generator.compose.text.prose import Prose
from generator.game.battle import most_fielded, team_of
from generator.game.ruleset import has_squads
from generator.game.selectors import fighter, fighters
from generator.graphics.document import Block, Paragraph, Rich, plain, rich, run, table
from generator.pack.model import Battle, Game, Victory
from generator.pack.model.victory import ANY, GOALS, Award, Goal, MarginResult


def victory_text(game: Game, battle: Battle, victory: Victory) -> str:
    """Its goals as one plain sentence, without its name or the pack's own `text`."""
    parts = sorted(victory.parts, key=_goal_order)
    clauses = [_clause(game, battle, victory, part) for part in parts]
    words = ", and ".join(clauses) if any(" and " in clause for clause in clauses) else all_of(clauses)
    if victory.attack_left:
        words += f", with a total Attack of {victory.attack_left} or more still in play"
    return sentence(words).replace("\xa0", " ")


def _goal_order(part: Goal) -> tuple[int, str, int]:
    return GOALS.index(part.goal[0]), part.goal[1], part.count


def _clause(game: Game, battle: Battle, victory: Victory, part: Goal) -> str:
    goal, subject = part.goal
    if goal == "eliminate":
        return f"destroy every {game.sides[subject].name} unit"
    if goal == "achieve":
        return f"achieve {name_of(game, subject)}{f' {part.count} times' if part.count > 1 else ''}"
    if goal == "collect":
        return f"collect {name_of(game, subject)} worth {part.count} or more"
    if goal in ("destroy", "immobilize", "survive"):
        some = _some(game, battle, subject, part.count)
        end = f"the end of turn {battle.turns}" if battle.turns and not battle.is_graded else "the end"
        return {
            "destroy": f"destroy {some}",
            "immobilize": f"destroy {some} or reduce {'it' if part.count == 1 else 'them'} to Move 0",
            "survive": f"keep {some} in play to {end}",
        }[goal]
    units = "a unit" if part.count == 1 else f"{part.count} units"
    if part.who:
        units += f" ({one_of(group_names(game, part.who))})"
    board = game.maps[battle.map]
    where = zone_name(board, subject) if subject in board.zones else name_of(game, subject)
    return {
        "reach": f"have {units} in {where}" if victory.is_graded else f"move {units} into {where}",
        "hold": f"have {units} in {where}, with no enemy there",
        "exit": f"move {units} off the map by {where}",
    }[goal]


def _some(game: Game, battle: Battle, subject: str, count: int) -> str:
    unit = fighter(game, subject)
    if unit is None and "." not in subject and subject not in game.markers:
        return f"{count} of the {group_name(game, subject)}"
    in_play = sum(most_fielded(game, force)[subject] for force in battle.forces.values())
    if count == 1 and in_play <= 1:
        return f"the {name_of(game, subject)}"
    if unit and has_squads(unit):
        return plain(number_of(game, subject, count))
    return f"{count} × {name_of(game, subject)}"


def victories(game: Game, prose: Prose, battle: Battle) -> list[Block]:
    return _graded(game, prose, battle) if battle.is_graded else _by_winner(game, prose, battle)


def _wording(game: Game, prose: Prose, battle: Battle, victory: Victory) -> Rich:
    return prose.inline(victory.text) or rich(victory_text(game, battle, victory))


def _graded(game: Game, prose: Prose, battle: Battle) -> list[Block]:
    order = " If several hold, the first listed counts." if len(battle.victory) > 1 else ""
    blocks: list[Block] = [Paragraph(rich(run("Victory.", "bold"), order), keep_with_next=True)]
    for number, victory in enumerate(battle.victory, 1):
        winner = team_name(game, battle, victory.side) if victory.side else "Draw"
        when = "when play ends" if victory.is_read_at_end else "at once"
        name = rich(victory.name, font="italic") if victory.name else ()
        lead = rich(name, f" ({winner}, {when}): ") if name else rich(f"{winner}, {when}: ")
        blocks.append(replace(bulleted(lead, _wording(game, prose, battle, victory)), bullet=f"{number}."))
    return blocks


def _by_winner(game: Game, prose: Prose, battle: Battle) -> list[Block]:
    ways: dict[str | None, list[Rich]] = {team_name(game, battle, side): [] for side in setup_order(battle)}
    for victory in sorted(battle.victory, key=lambda victory: (_goal_order(victory), victory.text or "")):
        lead = rich(victory.name, ": ", font="italic") if victory.name else ()
        winner = team_name(game, battle, victory.side) if victory.side else None
        ways.setdefault(winner, []).append(rich(lead, _wording(game, prose, battle, victory)))
    blocks: list[Block] = []
    for winner, goals in ways.items():
        lead = rich(f"To win as {winner}" if winner else "Draw", font="bold")
        if len(goals) == 1:
            blocks.append(Paragraph(rich(lead, run(". ", "bold"), goals[0])))
        elif goals:
            blocks += [Paragraph(rich(lead, ", any one of:"), keep_with_next=True), *map(bulleted, goals)]
    return blocks


def ending(battle: Battle) -> list[Block]:
    """When play ends, for a battle in which something is read then."""
    if not (battle.is_graded or battle.victory_points):
        return []
    moments = ["after the last turn"] if battle.turns else []
    moments.append(f"when only one {'team' if battle.teams else 'side'} has units left")
    if not all(victory.is_read_at_end for victory in battle.victory):
        moments.append("on a victory won at once" if battle.is_graded else "when a side wins")
    words = f" {one_of(moments)}."
    if battle.victory:
        words += f" If no victory holds then, {'points decide' if battle.victory_points else 'it is a draw'}."
    return [Paragraph(rich(run("Play ends", "bold"), words))]


def ways_off(game: Game, battle: Battle, side: str) -> Rich:
    """A side may leave only where its team gains by it."""
    deeds = [(victory.side, part.exit) for victory in battle.victory for part in victory.parts]
    deeds += [(award.side, award.exit) for award in battle.victory_points.awards] if battle.victory_points else []
    zones = sorted({zone for doer, zone in deeds if zone and (doer is None or doer in team_of(battle, side))})
    if not zones:
        return ()
    where = one_of(zone_name(game.maps[battle.map], zone) for zone in zones)
    return rich(f"Units may leave the map only by {where}, for 1 movement point.")


def awards(game: Game, battle: Battle) -> list[Block]:
    if battle.victory_points is None:
        return []
    rows = []
    for award in battle.victory_points.awards:
        earner = team_name(game, battle, award.side) if award.side else "Anyone"
        points = "Its price" if award.points is None else _signed(award.points)
        rows.append((earner, _deed(game, battle, award), points))
    pooled = " Allies add theirs together." if battle.teams else ""
    lead = Paragraph(rich(run("Victory points.", "bold"), pooled))
    return [lead, table(["Who", "For", "Points"], [list(row) for row in sorted(rows)], "llc")]


def _signed(numbers: object) -> str:
    return str(numbers).replace("-", "−")


def _deed(game: Game, battle: Battle, award: Award) -> str:
    if award.destroy:
        is_anything = ANY in award.destroy and not any(ANY in (unit.id, *unit.tags) for unit in fighters(game))
        return (
            "Each enemy unit destroyed"
            if is_anything
            else f"Each enemy destroyed: {one_of(group_names(game, award.destroy))}"
        )
    board = game.maps[battle.map]
    unit = f"unit ({one_of(group_names(game, award.who))})" if award.who else "unit"
    if award.hold:
        return f"Having a {unit} in {zone_name(board, award.hold)} when play ends, with no enemy there"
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
    rows = [[_signed(result.margin), result.name, _winner(game, battle, result)] for result in reversed(results)]
    return [Paragraph(rich(run("The margin", "bold"), words)), table(["Margin", "Result", "Winner"], rows, "lll")]


def _winner(game: Game, battle: Battle, result: MarginResult) -> str:
    if result.side:
        return team_name(game, battle, result.side)
    if result.draw or result.margin == (0, 0):
        return "Draw"
    return "Most points; a tie is a draw" if result.margin.covers(0) else "Most points"
