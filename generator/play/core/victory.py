"""A state -> whether the game is over, and who has won it."""

from collections.abc import Iterable

from generator.play.core.rulebook import Bounty, Json, Objective, WinCondition
from generator.play.core.state import SETUP, Ending, State

UNFINISHED = Ending(None, "unfinished", is_finished=False)


def check_for_an_end(state: State) -> None:
    if state.phase != SETUP and not state.ending:
        state.may_be_decided = False
        end_game(state, ending(state, is_over=False))


def end_game(state: State, how: Ending | None) -> None:
    state.ending = how
    if how and state.log is not None:
        if how.how.startswith("victory_points"):
            points, sides = points_of(state), zip(state.book.sides, state.book.teams, strict=True)
            state.record("points", points={side: points[team] for side, team in sides})
        winner = None if how.winner is None else state.book.sides[how.winner]
        state.record("end", winner=winner, how=how.how, score=state.score, result=score_result(state))


def ending(state: State, *, is_over: bool) -> Ending | None:
    """`is_over` says that play can go no further. It cannot when only one team has anything left."""
    book = state.book
    if not is_over and book.ends_early and not all(state.forces):
        is_over = len({book.teams[side] for side, force in enumerate(state.forces) if force}) < 2
    met = [one for one in book.victories if (is_over or not one.is_read_at_end) and is_met(state, one)]
    if not met:
        return _by_points(state) if is_over else None
    if book.graded and not is_over:
        # Play ends here, so a better victory that is read at the end may hold too.
        return ending(state, is_over=True)
    if not book.graded:
        # Where order means nothing: a goal before a survival, then a draw, then the side whose turn it is.
        met.sort(key=lambda one: (one.is_read_at_end, one.side is not None, one.side != state.mover))
    return Ending(met[0].side, f"victory.{book.victories.index(met[0])}")


def is_met(state: State, victory: WinCondition) -> bool:
    team = None if victory.side is None else state.book.teams[victory.side]
    return all(progress(state, goal, team) >= goal.number for goal in victory.parts)


def progress(state: State, goal: Objective, team: int | None) -> float:
    """How much of the goal's `number` a team has. For a draw, with no team, anyone's doing counts."""
    return state.book.family.goals[goal.kind](state, goal, team)


def _units_in(state: State, pieces: Iterable[int]) -> float:
    """Infantry counts by its squads, as a share of a whole unit."""
    return round(sum([state.squads[piece] / state.type[piece].strength for piece in pieces]), 6)


def _destroyed(state: State, goal: Objective, team: int | None) -> float:
    book = state.book
    squads = sum([loss.squads for loss in state.losses if loss.of == goal.subject and book.teams[loss.side] != team])
    return squads / book.types[goal.subject].strength if squads else 0


def _immobilized(state: State, goal: Objective, team: int | None) -> float:
    forces = (force for force, own in zip(state.forces, state.book.teams, strict=True) if own != team)
    alike = [piece for force in forces for piece in force if state.type[piece].id == goal.subject]
    return _destroyed(state, goal, team) + _units_in(state, [piece for piece in alike if not state.is_mobile(piece)])


def _eliminated(state: State, goal: Objective, team: int | None) -> float:
    side = state.book.sides.index(goal.subject)
    return not state.forces[side] and not any(state.side[piece] == side for piece in state.exited)


def _achieved(state: State, goal: Objective, team: int | None) -> float:
    return sum([state.facts[one, goal.subject] for one in range(len(state.occupied)) if team in (None, one)])


def _surviving(state: State, goal: Objective, team: int | None) -> float:
    pieces = (*state.of_team(team), *gone(state, team))
    return _units_in(state, [piece for piece in pieces if state.type[piece].id == goal.subject])


def _reached(state: State, goal: Objective, team: int | None) -> float:
    return _units_in(state, _in_zone(state, state.of_team(team), goal))


def _held(state: State, goal: Objective, team: int | None) -> float:
    enemies = (hexes for other, hexes in enumerate(state.occupied) if team not in (None, other))
    return 0 if any(hexes & state.book.zones[goal.subject] for hexes in enemies) else _reached(state, goal, team)


def _exited(state: State, goal: Objective, team: int | None) -> float:
    return _units_in(state, _in_zone(state, gone(state, team), goal))


GOALS = {
    "destroy": _destroyed,
    "immobilize": _immobilized,
    "eliminate": _eliminated,
    "achieve": _achieved,
    "survive": _surviving,
    "reach": _reached,
    "hold": _held,
    "exit": _exited,
}


def gone(state: State, team: int | None) -> list[int]:
    """Its pieces that have left the map."""
    return [piece for piece in state.exited if team in (None, state.team[piece])]


def _in_zone(state: State, pieces: list[int], goal: Objective) -> list[int]:
    hexes = state.book.zones[goal.subject]
    there = [piece for piece in pieces if state.hex[piece] >= 0 and hexes >> state.hex[piece] & 1]
    if goal.side is not None:
        there = [piece for piece in there if state.side[piece] == goal.side]
    return there if goal.who is None else [piece for piece in there if state.type[piece].id in goal.who]


def earned(state: State, award: Bounty, team: int) -> int:
    """The victory points that a team has from one award."""
    goal, types = award.goal, state.book.types
    if award.side is not None and state.book.teams[award.side] != team:
        return 0
    if goal.kind == "hold":
        return (award.points or 0) if _held(state, goal, team) else 0
    if goal.kind == "exit":
        counted = [(state.type[one], state.squads[one]) for one in _in_zone(state, gone(state, team), goal)]
    else:
        kills = (loss for loss in state.losses if loss.by == team and (goal.who is None or loss.of in goal.who))
        counted = [(types[loss.of], loss.squads) for loss in kills if goal.side in (None, loss.doer)]
    each = award.points
    worth = sum(squads / type_.strength * (type_.points if each is None else each) for type_, squads in counted)
    return int(round(worth, 3))


def points_of(state: State) -> list[int]:
    """For each team."""
    return [sum(earned(state, award, team) for award in state.book.awards) for team in range(len(state.occupied))]


def _by_points(state: State) -> Ending:
    book, scoring = state.book, state.book.data["victory_points"]
    if scoring is None:
        return Ending(None, "no victory")
    points = points_of(state)
    leader = points.index(max(points))
    measured = leader if scoring["margin_for"] is None else book.teams[scoring["margin_for"]]
    margin = points[measured] - max((own for team, own in enumerate(points) if team != measured), default=0)
    ahead = book.teams.index(leader) if points.count(points[leader]) == 1 else None
    for index, result in enumerate(scoring["results"]):
        if _covers(result, margin):
            winner = ahead if result["side"] is None else result["side"]
            return Ending(None if result["draw"] else winner, f"victory_points.results.{index}")
    return Ending(ahead, "victory_points")


def score_result(state: State) -> str | None:
    """The id of the row of the score table that names how a finished game went."""
    book, score = state.book, state.book.data["score"]
    if score is None or state.ending is None or not state.ending.is_finished:
        return None
    team, winner = book.teams[score["side"]], state.ending.winner
    outcome = "draw"
    if winner is not None:
        outcome = "won" if book.teams[winner] == team else "lost"
    rows = [row for row in score["results"] if outcome in row["outcomes"] and _covers(row, max(0, state.score))]
    return next((row["id"] for row in rows if all(state.facts[team, fact] for fact in row["needs"])), None)


def _covers(row: Json, number: int) -> bool:
    return bool((row["low"] is None or row["low"] <= number) and (row["high"] is None or number <= row["high"]))
