"""When the game ends, and who has won."""

from tests.play.classic.referee import turns
from tests.play.classic.referee.table import require


def _goals(victory):
    return [] if victory.otherwise else victory.all or [victory]


def _is_instant(victory):
    is_late = victory.at_end or victory.otherwise
    return not is_late and not any(goal.survive or goal.hold or goal.control for goal in _goals(victory))


def _inside(table, zone):
    hexes = table.ground.zone(zone)
    return [piece for piece in table.on_the_map if piece.hex in hexes]


def _holders(table, zone, team):
    inside = _inside(table, zone)
    return inside if all(piece.side in team for piece in inside) else []


def _leavers(table, zone):
    return [piece for piece, hex_ in table.exits if hex_ in table.ground.zone(zone)]


def _is_met(table, goal, side):
    team = table.team(side) if side else set(table.order)
    foes = set(table.order) - team if side else team
    in_play = [piece for piece in table.pieces.values() if piece.is_in_play]
    alive = in_play + [piece for piece, _ in table.exits]
    if goal.enemy_is:
        return all((goal.enemy_is, foe) in table.broken for foe in foes)
    if goal.control:
        hexes = table.ground.zone(goal.control)
        return sum(table.control.get(hex_) in team for hex_ in hexes) >= (goal.hexes or len(hexes))
    if goal.eliminate:
        return not any(piece.side == goal.eliminate for piece in alive)
    if victim := goal.destroy or goal.immobilize:
        stuck = [piece for piece in in_play if goal.immobilize and not piece.printed("move")]
        pieces = [piece for piece, _ in table.kills] + stuck
        return sum(piece.side in foes and piece.is_one_of([victim]) for piece in pieces) >= goal.count
    if goal.survive:
        pieces = [piece for piece in alive if piece.is_one_of([goal.survive])]
    elif goal.exit:
        pieces = _leavers(table, goal.exit)
    else:
        pieces = _holders(table, goal.hold, team) if goal.hold else _inside(table, goal.reach)
    return sum(piece.side in team and piece.is_among(goal.who) for piece in pieces) >= goal.count


def _holds(table, victory):
    team = table.team(victory.side)
    attack = sum(p.printed(table.attack_stat) for p in table.pieces.values() if p.is_in_play and p.side in team)
    return all(_is_met(table, goal, victory.side) for goal in _goals(victory)) and attack >= (victory.attack_left or 0)


def _is_won(table):
    return any(_is_instant(victory) and _holds(table, victory) for victory in table.battle.victory)


def _is_one_team_left(table):
    teams = {min(table.team(piece.side)) for piece in table.pieces.values() if piece.is_in_play}
    return not table.battle.turns and len(teams) <= 1


def check_not_over(table):
    require(not _is_won(table), "the game is won")
    require(not _is_one_team_left(table), "only one team is left")


def end(table, event):
    table.is_over = True
    if event["how"] == "unfinished":
        check_not_over(table)
        require(not table.battle.turns and event["winner"] is None, "this game is not unfinished")
        return
    is_sudden = _is_won(table)
    if not is_sudden and not _is_one_team_left(table):
        require(event["turn"] == table.battle.turns, "the game ends early")
        turns.finish_turn(table, table.battle.turns)
    victories = {f"victory.{index}": victory for index, victory in enumerate(table.battle.victory)}
    held = [how for how, victory in victories.items() if _holds(table, victory)]
    if table.battle.is_graded:
        held = held[:1]
    elif is_sudden:
        held = [how for how in held if _is_instant(victories[how])]
    if held:
        require(event["how"] in held, f"the victory is {held[0]}")
        require(event["winner"] == victories[event["how"]].side, "another side has won")
    elif table.battle.victory_points:
        _check_points(table, table.battle.victory_points, event)
    else:
        require(event["winner"] is None, "it is a draw")


def points(table, event):
    require(table.upcoming.get("event") == "end", "points are counted at the end")
    table.points = event["points"]


def _earned(table, award, team):
    if award.side and award.side not in team:
        return 0
    if award.hold:
        return award.points if any(piece.is_among(award.who) for piece in _holders(table, award.hold, team)) else 0
    if award.exit:
        pieces = [piece for piece in _leavers(table, award.exit) if piece.side in team and piece.is_among(award.who)]
    else:
        killed = [piece for piece, victor in table.kills if victor in team]
        pieces = [piece for piece in killed if "any" in award.destroy or piece.is_one_of(award.destroy)]
    return sum((piece.unit.points or 0) if award.points is None else award.points for piece in pieces)


def _check_points(table, rules, event):
    totals = {side: sum(_earned(table, award, table.team(side)) for award in rules.awards) for side in table.order}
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
