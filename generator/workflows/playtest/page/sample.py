"""A playtest's first games, played again with their logs -> where units go and die, and which games are typical."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest
from statistics import median_low
from typing import NamedTuple

from generator.play.core.state import State
from generator.workflows.playtest.matches import Seating
from generator.workflows.playtest.tally import winners_of

_MOST_GAMES = 100
# The sides that won, and the engine's word for how.
Outcome = tuple[tuple[str, ...], str]


class Sampled(NamedTuple):
    """`number` counts from 0, as in the log."""

    number: int
    ending: Outcome
    turns: int


@dataclass
class Sample:
    """For each side, by hex: `visits` counts the counters that set up in it or entered it, and `deaths` those lost."""

    visits: list[Counter[str]]
    deaths: list[Counter[str]]
    games: list[Sampled] = field(default_factory=list)


def sample_size(games: int) -> int:
    return min(games, _MOST_GAMES)


def take_sample(table: Seating, seed: int, games: int, tick: Callable[[], object]) -> Sample:
    sample = Sample([Counter() for _ in table.book.sides], [Counter() for _ in table.book.sides])
    for number in range(sample_size(games)):
        state = _add_game(sample, table, seed, number)
        assert state.ending is not None
        sample.games.append(Sampled(number, (winners_of(state), state.ending.how), state.turn))
        tick()
    return sample


def _add_game(sample: Sample, table: Seating, seed: int, number: int) -> State:
    state = table.play(seed, number, logged=True)
    owners = dict(zip(state.name, state.side, strict=True))
    on_map = set()
    for event in state.log or ():
        kind, piece = event["event"], event.get("piece", "")
        side = owners.get(piece, 0)
        if kind in ("place", "unload"):
            sample.visits[side][event["hex"]] += 1
            on_map.add(piece)
        elif kind == "move":
            # A path starts where the piece stood, unless it is entering the map.
            sample.visits[side].update(event["path"][1:] if piece in on_map else event["path"])
            on_map.add(piece)
        elif kind in ("split", "replace") and piece in on_map:
            on_map.add(event["into"])
        elif kind == "destroy":
            sample.deaths[side][event["hex"]] += 1
    return state


def typical_games(sample: Sample, endings: list[Outcome], most: int) -> list[Sampled]:
    """One for each ending in turn, and round again. Each is the first that is nearest its ending's median length."""
    queues = []
    for ending in endings:
        if alike := [game for game in sample.games if game.ending == ending]:
            median = median_low(game.turns for game in alike)
            queues.append(sorted(alike, key=lambda game: abs(game.turns - median)))
    return [game for round_ in zip_longest(*queues) for game in round_ if game][:most]
