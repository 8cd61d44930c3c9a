"""When the game ends, and who has won."""

from tests.play.ogre.referee import damage, turns
from tests.play.ogre.referee.ground import is_one_of
from tests.play.ogre.referee.table import require


def _goals(victory):
    return victory.all or [victory]


def _is_instant(victory):
    return not victory.at_end and not any(goal.survive or goal.hold for goal in _goals(victory))


def _units(pieces, who=()):
    return sum(piece.units(piece.squads) for piece in pieces if not who or is_one_of(piece.unit, who))


def _inside(table, zone):
    hexes = table.ground.zone(zone)
    return [piece for piece in table.pieces.values() if piece.status == "on the map" and piece.hex in hexes]


def _holders(table, zone, team):
    inside = _inside(table, zone)
    return inside if all(piece.side in team for piece in inside) else []


def _leavers(table, zone, team):
    return [piece for piece, hex_ in table.exits if piece.side in team and hex_ in table.ground.zone(zone)]


def _progress(table, goal, side):
    """How many times over the goal is met. For `collect` it is the most that could have been."""
    team = table.team(side) if side else set(table.order)
    foes = set(table.order) - team if side else team
    in_play = [piece for piece in table.pieces.values() if piece.is_in_play]
    if victim := goal.destroy or goal.immobilize:
        dead = sum(p.units(squads) for p, squads, _ in table.losses if p.side in foes and is_one_of(p.unit, [victim]))
        stuck = [piece for piece in in_play if piece.side in foes and not piece.full_move]
        return dead + (_units(stuck, [victim]) if goal.immobilize else 0)
    if goal.survive:
        alive = in_play + [piece for piece, _ in table.exits]
        return _units([piece for piece in alive if piece.side in team], [goal.survive])
    if goal.eliminate:
        return not any(piece.side == goal.eliminate for piece in in_play) and not _has_escaped(table, goal.eliminate)
    if goal.reach:
        return _units([piece for piece in _inside(table, goal.reach) if piece.side in team], goal.who)
    if goal.hold:
        return _units(_holders(table, goal.hold, team), goal.who)
    if goal.exit:
        return _units(_leavers(table, goal.exit, team), goal.who)
    return table.facts[goal.achieve] if goal.achieve else table.made[goal.collect]


def _has_escaped(table, side):
    return any(piece.side == side for piece, _ in table.exits)


def _holds(table, victory):
    if not all(_progress(table, goal, victory.side) >= goal.count for goal in _goals(victory)):
        return False
    team = table.team(victory.side)
    attack = sum(piece.attack for piece in table.pieces.values() if piece.is_in_play and piece.side in team)
    return attack >= (victory.attack_left or 0)


def _is_certain(victory):
    """The referee does not follow each marker from hand to hand."""
    return not any(goal.collect for goal in _goals(victory))


def _teams_left(table):
    return len({min(table.team(piece.side)) for piece in table.pieces.values() if piece.is_in_play})


def check_not_over(table):
    for victory in table.battle.victory:
        require(not (_is_instant(victory) and _is_certain(victory) and _holds(table, victory)), "the game is won")
    require(_teams_left(table) > 1, "only one team is left")


def end(table, event):
    damage.check_settled(table)
    table.is_over = True
    require(event["score"] == table.score, "the score does not add up")
    is_turn_done = any(turn > table.turn for turn, _, _ in turns.next_phases(table))
    is_out_of_time = is_turn_done and table.turn == table.battle.turns
    if event["how"] == "unfinished":
        check_not_over(table)
        require(is_turn_done and not is_out_of_time and event["winner"] is None, "this game is not unfinished")
        return
    named = event["how"]
    victories = {f"victory.{index}": victory for index, victory in enumerate(table.battle.victory)}
    held = {how: v for how, v in victories.items() if (how == named or _is_certain(v)) and _holds(table, v)}
    at_once = [how for how, victory in held.items() if _is_instant(victory)]
    is_still = is_turn_done and not any(piece.full_move for piece in table.pieces.values() if piece.is_in_play)
    require(at_once or is_out_of_time or is_still or _teams_left(table) <= 1, "the game ends early")
    if held:
        require(named in (list(held)[:1] if table.battle.is_graded else at_once or held), "another victory counts")
        require(event["winner"] == held[named].side, "another side has won")
    elif table.battle.victory_points:
        _check_points(table, table.battle.victory_points, event)
    else:
        require(event["winner"] is None, "it is a draw")


def points(table, event):
    table.points = event["points"]


def _earned(table, award, team):
    if award.side and award.side not in team:
        return 0
    earners = {award.side} if award.side else team
    if award.hold:
        holders = [piece for piece in _holders(table, award.hold, team) if piece.side in earners]
        return award.points if _units(holders, award.who) else 0
    if award.exit:
        deeds = [(p, p.squads) for p in _leavers(table, award.exit, earners) if _units([p], award.who)]
    else:
        lost = [(p, n, by) for p, n, by in table.losses if p.side not in team and _is_credited(table, by, team)]
        lost = [(p, n) for p, n, by in lost if earners == team or award.side in by]
        deeds = [(p, squads) for p, squads in lost if "any" in award.destroy or is_one_of(p.unit, award.destroy)]
    return sum(p.units(n) * ((p.unit.points or 0) if award.points is None else award.points) for p, n in deeds)


def _is_credited(table, opponents, team):
    """With two teams, every loss is the other's gain."""
    others = set(table.order) - team
    return others <= table.team(min(others)) or not team.isdisjoint(opponents)


def _check_points(table, rules, event):
    totals = {side: sum(int(_earned(table, a, table.team(side))) for a in rules.awards) for side in table.order}
    require(table.points == totals, f"the points are {totals}")
    leader = max(totals, key=totals.get)

    def lead(side):
        return totals[side] - max(total for other, total in totals.items() if other not in table.team(side))

    result = next((result for result in rules.results if result.margin.covers(lead(rules.margin_for or leader))), None)
    if result and (result.side or result.draw):
        require(event["winner"] == result.side, "another side has won")
    else:
        require(event["winner"] in (table.team(leader) if lead(leader) else [None]), "another side has won")


READERS = {"end": end, "points": points}
