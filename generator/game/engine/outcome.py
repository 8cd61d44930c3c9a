"""A state -> whether the game is over, and who has won it."""

from collections.abc import Iterable

from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import Ending, Loss, Piece, State
from generator.game.ruleset import strength_of
from generator.game.selectors import matches_any
from generator.pack.model import Goal, Result, Victory
from generator.pack.model.victory import ANY, Award, VictoryPoints

UNFINISHED = Ending(None, "unfinished", is_finished=False)


def ending(state: State, *, is_over: bool) -> Ending | None:
    """`is_over` says that play can go no further. It cannot when only one team has anything left."""
    book = state.book
    if not is_over and not all(state.forces):
        is_over = len({book.teams[side] for side, force in enumerate(state.forces) if force}) < 2
    in_question = enumerate(book.battle.victory) if is_over else book.sudden_victories
    met = [(index, victory) for index, victory in in_question if is_met(state, victory)]
    if met and not is_over:
        # Play ends here, so a better victory that is read at the end may hold too.
        return ending(state, is_over=True) if book.battle.is_graded else _first_of(state, met)
    if met:
        return _first_of(state, met)
    if not is_over:
        return None
    return _by_points(state, book.battle.victory_points) if book.battle.victory_points else Ending(None, "no victory")


def _first_of(state: State, met: list[tuple[int, Victory]]) -> Ending:
    """Where their order means nothing: a goal before a survival, then a draw, then the side whose turn it is."""
    sides = state.book.sides
    index, victory = met[0]
    if not state.book.battle.is_graded:
        index, victory = min(met, key=lambda one: _precedence(state, one[1]))
    return Ending(sides.index(victory.side) if victory.side else None, f"victory.{index}")


def _precedence(state: State, victory: Victory) -> tuple[object, ...]:
    is_own_turn = victory.side == state.book.sides[state.side]
    return victory.is_read_at_end, not victory.draw, not is_own_turn, victory.side or "", victory.goal


def is_met(state: State, victory: Victory) -> bool:
    team = state.book.team_of(victory.side) if victory.side else None
    for goal in victory.parts:
        if progress(state, goal, team) < goal.count:
            return False
    if victory.attack_left is None:
        return True
    return sum(map(_attack_left, _own(state, team))) >= victory.attack_left


def _attack_left(piece: Piece) -> int:
    """As printed, so a gun that is rated Attack 0 adds nothing. Nor does a rack with nothing to fire."""
    total = 0
    for way in piece.type.ways:
        store = piece.type.lines[way.line].store
        if way.routine is None and way.pooled_worth is None and (not store or piece.stock[store]):
            total += way.attack * piece.left[way.line]
    return total


def progress(state: State, goal: Goal, team: int | None) -> float:
    """How much of the goal's `count` a team has. For a draw, with no team, anyone's doing counts."""
    book = state.book
    if subject := goal.destroy or goal.immobilize:
        type_ = book.types.get(subject)
        down: list[Piece | Loss] = [loss for loss in state.losses if loss.type is type_]
        if goal.immobilize:
            down += [p for force in state.forces for p in force if p.type is type_ and not p.type.moves[p.boxes]]
        return _units([one for one in down if book.teams[one.side] != team]) if down else 0
    teams = set(book.teams) if team is None else {team}
    if goal.achieve:
        return sum([state.facts.get((one, goal.achieve), 0) for one in teams])
    if goal.collect:
        return sum(_collected(state, goal.collect, one) for one in teams)
    if goal.eliminate:
        side = book.sides.index(goal.eliminate)
        return not state.forces[side] and not any(piece.side == side for piece in state.exited)
    gone = [piece for piece in state.exited if piece.team in teams]
    if goal.survive:
        return _units([piece for piece in (*_own(state, team), *gone) if piece.type.id == goal.survive])
    if goal.hold and not _is_clear(state, goal.hold, team):
        return 0
    return _units(_in_zone(state, gone if goal.exit else _own(state, team), goal.goal[1], goal.who))


def _own(state: State, team: int | None) -> list[Piece]:
    return [piece for force in state.forces for piece in force if team in (None, piece.team)]


def _units(counted: Iterable[Piece | Loss]) -> float:
    """Infantry counts by its squads, as a share of a whole unit."""
    return round(sum(one.squads / strength_of(one.type.unit) for one in counted), 6)


def _in_zone(state: State, pieces: list[Piece], zone: str, who: tuple[str, ...]) -> list[Piece]:
    hexes = state.book.zones[zone]
    there = (piece for piece in pieces if piece.hex != OFF_MAP and hexes >> piece.hex & 1)
    return [piece for piece in there if not who or matches_any(piece.type.unit, who)]


def _is_clear(state: State, zone: str, team: int | None) -> bool:
    enemies = (hexes for other, hexes in enumerate(state.occupied) if team not in (None, other))
    return not any(hexes & state.book.zones[zone] for hexes in enemies)


def _collected(state: State, marker: str, team: int) -> int:
    """What is carried or spent. A marker that nobody can haul counts as soon as it is made."""
    if not any(f"markers.{marker}" in type_.allowed for type_ in state.book.types.values()):
        return state.made[team, marker]
    carriers = (*_own(state, team), *(piece for piece in state.exited if piece.team == team))
    return state.spent[team, marker] + sum(loot.worth for piece in carriers for loot in piece.loot if loot.id == marker)


def points_of(state: State, scoring: VictoryPoints) -> list[int]:
    """For each team."""
    book = state.book
    points = [0] * len(state.occupied)
    for award in scoring.awards:
        for team in {book.team_of(award.side)} if award.side else set(book.teams):
            points[team] += _earned(state, award, team)
    return points


def _earned(state: State, award: Award, team: int) -> int:
    if award.hold:
        is_held = _is_clear(state, award.hold, team) and _in_zone(state, _own(state, team), award.hold, award.who)
        return (award.points or 0) if is_held else 0
    counted: list[Piece] | list[Loss]
    if award.exit:
        counted = _in_zone(state, [piece for piece in state.exited if piece.team == team], award.exit, award.who)
    else:
        kills = (loss for loss in state.losses if loss.by == team)
        counted = [loss for loss in kills if ANY in award.destroy or matches_any(loss.type.unit, award.destroy)]
    each = award.points
    worth = sum(_units([one]) * ((one.type.unit.points or 0) if each is None else each) for one in counted)
    return int(round(worth, 3))


def _by_points(state: State, scoring: VictoryPoints) -> Ending:
    book, points = state.book, points_of(state, scoring)
    leader = max(range(len(points)), key=points.__getitem__)
    measured = book.team_of(scoring.margin_for) if scoring.margin_for else leader
    margin = points[measured] - max((own for team, own in enumerate(points) if team != measured), default=0)
    ahead = book.teams.index(leader) if points.count(points[leader]) == 1 else None
    state.record("points", points={side: points[team] for side, team in zip(book.sides, book.teams, strict=True)})
    for index, result in enumerate(scoring.results):
        if result.margin.covers(margin):
            winner = book.sides.index(result.side) if result.side else ahead
            return Ending(None if result.draw else winner, f"victory_points.results.{index}")
    return Ending(ahead, "victory_points")


def score_result(state: State) -> Result | None:
    """The row of the score table that names how a finished game went."""
    book, score = state.book, state.book.game.score
    if score is None or score.side not in book.sides or state.ending is None or not state.ending.is_finished:
        return None
    team, winner = book.team_of(score.side), state.ending.winner
    outcome = "draw"
    if winner is not None:
        outcome = "won" if book.teams[winner] == team else "lost"
    rows = [row for row in score.results.values() if outcome in row.outcomes and row.score.covers(max(0, state.score))]
    possible = (row for row in rows if row.is_playable and all(state.facts[team, fact] for fact in row.needs))
    return max(possible, key=lambda row: row.priority, default=None)
