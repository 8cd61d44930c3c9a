"""How a battle is won: its victories, its ending and the ways off its map."""

from dataclasses import replace

from generator.compose.text.blocks.naming import (
    all_of,
    amount,
    any_zone,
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
from generator.game.hexes import zone_hexes
from generator.game.ruleset import has_squads, stat_names
from generator.game.selectors import fighter
from generator.graphics.document import Block, Paragraph, Rich, plain, rich, run
from generator.pack.model import Battle, Game, Map, Victory
from generator.pack.model.victory import GOALS, Goal


def victory_text(game: Game, battle: Battle, victory: Victory) -> str:
    """Its goals as one plain sentence, without its name or the pack's own `text`."""
    return plain(_goals(game, battle, victory))


def _goals(game: Game, battle: Battle, victory: Victory) -> Rich:
    if victory.otherwise:
        return rich("No other victory holds.")
    parts = sorted(victory.parts, key=_goal_order)
    clauses = [_clause(game, battle, victory, part) for part in parts]
    words = ", and ".join(clauses) if any(" and " in clause for clause in clauses) else all_of(clauses)
    if victory.attack_left:
        stat = stat_names(game)[game.combat.attack_stat] if game.play and game.combat else "Attack"
        words += f", with a total {stat} of {victory.attack_left} or more still in play"
    return rich(sentence(words))


def _goal_order(part: Goal) -> tuple[int, str, int]:
    return GOALS.index(part.goal[0]), part.goal[1], part.count


def _clause(game: Game, battle: Battle, victory: Victory, part: Goal) -> str:
    goal, subject = part.goal
    destroy = "eliminate" if game.play else "destroy"
    if goal == "eliminate":
        return f"{destroy} every {game.sides[subject].name} unit"
    if goal == "enemy_is":
        is_one = len(battle.forces.keys() - team_of(battle, victory.side or "")) == 1
        return f"{'the enemy' if is_one else 'every enemy side'} is {game.conditions[subject].name}"
    if goal == "achieve":
        return f"achieve {name_of(game, subject)}{f' {part.count} times' if part.count > 1 else ''}"
    if goal == "collect":
        return f"collect {name_of(game, subject)} worth {part.count} or more"
    if goal in ("destroy", "immobilize", "survive"):
        some = _some(game, battle, subject, part.count)
        end = f"the end of turn {battle.turns}" if battle.turns and not battle.is_graded else "the end"
        return {
            "destroy": f"{destroy} {some}",
            "immobilize": f"destroy {some} or reduce {'it' if part.count == 1 else 'them'} to Move\xa00",
            "survive": f"keep {some} in play to {end}",
        }[goal]
    units = "a unit" if part.count == 1 else f"{part.count} units"
    if len(part.who) == 1:
        units = _some(game, battle, part.who[0], part.count)
    elif part.who:
        units += f" ({one_of(group_names(game, part.who))})"
    board = game.maps[battle.map]
    where = zone_name(board, subject) if subject in board.zones else name_of(game, subject)
    return {
        "reach": f"have {units} in {where}" if victory.is_graded else f"move {units} into {where}",
        "hold": f"have {units} and no enemy in {where}",
        "control": f"control {_share(board, subject, part.hexes)}{where}",
        "exit": f"move {units} off the map by {where}",
    }[goal]


def _share(board: Map, zone: str, hexes: int | None) -> str:
    if zone not in board.zones or len(zone_hexes(board, zone)) == 1:
        return ""
    return f"at least {amount(hexes, 'hex')} of " if hexes else "every hex of "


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
    return prose.inline(victory.text) or _goals(game, battle, victory)


def amendments(game: Game, prose: Prose, scenario: Battle, variant: Battle) -> list[Block]:
    """The variant's reworded victories, if each has the name of the one that it replaces. Otherwise none."""
    if (len(scenario.victory), scenario.is_graded) != (len(variant.victory), variant.is_graded):
        return []
    names = [victory.name for victory in variant.victory]
    blocks: list[Block] = []
    for old, new in zip(scenario.victory, variant.victory, strict=True):
        if (old.name, old.side, old.is_read_at_end) != (new.name, new.side, new.is_read_at_end):
            return []
        words = _wording(game, prose, variant, new)
        if plain(words) == plain(_wording(game, prose, scenario, old)):
            continue
        if not new.name or names.count(new.name) > 1:
            return []
        blocks.append(Paragraph(rich(rich(new.name, font="italic"), " is now: ", words)))
    return blocks if scenario.teams == variant.teams and scenario.forces.keys() == variant.forces.keys() else []


def _graded(game: Game, prose: Prose, battle: Battle) -> list[Block]:
    rivals = sum(not victory.otherwise for victory in battle.victory)
    order = " If several hold, the first listed counts." if rivals > 1 else ""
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


def ending(game: Game, battle: Battle) -> list[Block]:
    """When play ends, for a battle in which something is read then."""
    if not (battle.is_graded or battle.victory_points):
        return []
    moments = []
    if not all(victory.is_read_at_end for victory in battle.victory):
        moments.append("with any victory marked “at once”" if battle.is_graded else "when a side wins")
    if battle.turns:
        moments.append("after the last turn")
    if not (game.play and battle.turns):
        moments.append(f"when only one {'team' if battle.teams else 'side'} has units left")
    words = f" {', or '.join(moments)}."
    if battle.victory and not any(victory.otherwise for victory in battle.victory):
        words += f" If no victory holds then, {'points decide' if battle.victory_points else 'it is a draw'}."
    return [Paragraph(rich(run("Play ends", "bold"), words))]


def ways_off(game: Game, battle: Battle, side: str) -> Rich:
    """A side may leave only where its team gains by it."""
    deeds = [(victory.side, part.exit) for victory in battle.victory for part in victory.parts]
    deeds += [(award.side, award.exit) for award in battle.awards]
    zones = sorted({zone for doer, zone in deeds if zone and (doer is None or doer in team_of(battle, side))})
    if not zones:
        return ()
    where = any_zone(game.maps[battle.map], zones)
    return rich(f"Units may leave the map only by {where}, for 1 movement point.")
