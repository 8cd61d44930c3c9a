"""What follows from a game alone is worked out once, and goes wherever the game does."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from generator.pack.model import Game

P = ParamSpec("P")
T = TypeVar("T")


def once_for_a_game(work: Callable[Concatenate[Game, P], T]) -> Callable[Concatenate[Game, P], T]:
    """Any further arguments are ids. All callers share the answer, so none may change it."""

    @wraps(work)
    def remembered(game: Game, /, *ids: P.args, **named: P.kwargs) -> T:
        known, question = game.worked_out, (work, *ids, *named.items())
        if question not in known:
            known[question] = work(game, *ids, **named)
        return cast(T, known[question])

    return remembered
