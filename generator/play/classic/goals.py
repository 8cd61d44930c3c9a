"""The goals that only a classic game has, or that it reads in its own way."""

from generator.play.classic.state import ClassicState
from generator.play.core.rulebook import Objective


def controlled(state: ClassicState, goal: Objective, team: int | None) -> float:
    teams = range(len(state.occupied)) if team is None else [team]
    return max((state.controlled_by(one) & state.book.zones[goal.subject]).bit_count() for one in teams)


def enemy_is(state: ClassicState, goal: Objective, team: int | None) -> float:
    index = [condition.id for condition in state.book.conditions].index(goal.subject)
    return all(some >> index & 1 for some, own in zip(state.suffers, state.book.teams, strict=True) if own != team)


def attack_left(state: ClassicState, goal: Objective, team: int | None) -> float:
    return sum(state.now[piece].printed.attack for piece in state.of_team(team))
