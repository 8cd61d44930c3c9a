"""A battle, its bots and some game numbers -> those games, played and counted."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.play.bots.lineup import Lineup, drawn_plan
from generator.play.bots.search import Bout, Payoffs
from generator.play.core.rulebook import Json
from generator.play.core.state import State
from generator.play.families import open_rulebook
from generator.workflows.playtest.tally import Tally, winners_of


def game_seed(seed: int, number: int) -> str:
    """A game depends on nothing else, so it is the same whichever process plays it, and can be played again."""
    return f"{seed} {number}"


class Seating:
    """One battle, set out for any number of games. `bots` names a bot for each side, which plays by the `strategy`."""

    def __init__(self, rulebook: Json, bots: dict[str, str], strategy: Json | None = None) -> None:
        self.book = open_rulebook(rulebook)
        self.lineup = Lineup(self.book, bots)
        self.strategy = strategy

    def play(self, seed: int, number: int, *, logged: bool = False, look: Callable[[Any], None] | None = None) -> State:
        own = game_seed(seed, number)
        plans = [drawn_plan(self.strategy, side, own) for side in range(len(self.book.sides))]
        return self.lineup.play(plans, own, logged=logged, look=look)


@dataclass
class Played:
    """`gained` has the games that each side won only in the new version, and `lost` those only in the old."""

    new: Tally = field(default_factory=Tally)
    old: Tally = field(default_factory=Tally)
    gained: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)

    def merge(self, other: "Played") -> None:
        self.new.merge(other.new)
        self.old.merge(other.old)
        self.gained += other.gained
        self.lost += other.lost


@dataclass(frozen=True)
class Match:
    """All that a worker needs. In the log, its games count on from `first_in_log`; with None, there is no log."""

    new: Json
    old: Json | None
    bots: dict[str, str]
    seed: int
    first_in_log: int | None = None
    value: int | None = None


class Bouts(NamedTuple):
    """Some games of a search, in one version."""

    is_old: bool
    bouts: list[Bout]


class Games(NamedTuple):
    """Some games that count, by the strategy for the new version and then for any old one."""

    numbers: range
    strategies: list[Json]


class Player:
    """Plays one match's games, a batch at a time."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._new = Seating(match.new, match.bots)
        self._old = Seating(match.old, match.bots) if match.old else None

    def carry_out(self, order: Bouts | Games) -> list[Payoffs] | tuple[Played, str]:
        seatings = [self._new, self._old] if self._old else [self._new]
        if isinstance(order, Bouts):
            return seatings[order.is_old].lineup.referee(order.bouts)
        for seating, strategy in zip(seatings, order.strategies, strict=True):
            seating.strategy = strategy
        return self._play(order.numbers)

    def _play(self, numbers: range) -> tuple[Played, str]:
        """Also gives their lines of the log."""
        match, played = self._match, Played()
        lines: list[str] = []
        for number in numbers:
            state = self._new.play(match.seed, number, logged=match.first_in_log is not None)
            played.new.add(state)
            if match.first_in_log is not None:
                events = [self._start(number), *(state.log or ())]
                lines += (json.dumps({"game": match.first_in_log + number, **event}) + "\n" for event in events)
            if self._old:
                before = self._old.play(match.seed, number)
                played.old.add(before)
                won, had_won = set(winners_of(state)), set(winners_of(before))
                played.gained.update(won - had_won)
                played.lost.update(had_won - won)
        return played, "".join(lines)

    def _start(self, number: int) -> dict[str, Any]:
        book, match = self._new.book, self._match
        scenario, _, variant = book.data["battle"].partition("/")
        which = {"scenario": scenario, "variant": variant or None, "value": match.value}
        return {"turn": 0, "side": book.sides[-1], "event": "start", **which, "seed": match.seed, "number": number}
