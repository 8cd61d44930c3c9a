"""All that is fixed in one battle, read from the JSON that `game/rulebook/` compiles.

A side is its place in the turn order. A selector in the pack has become a set of unit ids, and a zone a set of hexes.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.play.core.board import Board, Mobility, bits
from generator.play.core.table import Table

Json = dict[str, Any]


class Family(NamedTuple):
    """What a family of rules adds to the core. `phases` are by their `do`, and `goals` by their kind.

    `after_moving` is given the state, the dice and a piece. `show` adds to the view of a state.
    """

    new_state: Callable[[Any], Any]
    phases: Mapping[str, Any]
    goals: Mapping[str, Callable[[Any, "Objective", int | None], float]]
    show: Callable[[Any, Json], None]
    after_moving: Callable[[Any, Any, int], None] = lambda state, dice, piece: None


@dataclass(eq=False, slots=True, kw_only=True)
class UnitType:
    """A counter stands for `strength` squads, and each fills so much `room`. Enemies cannot pass one that `blocks`."""

    id: str
    name: str
    mobility: Mobility
    strength: int
    room: int
    points: int
    blocks: bool


class PhaseRule(NamedTuple):
    """One phase of a side's turn. It may be only for one `side`, for the units `who`, or `along` a route."""

    do: str
    name: str = ""
    side: int | None = None
    who: list[str] | None = None
    along: list[str] | None = None


class Muster(NamedTuple):
    """A counter that starts `at` a hex, or sets up in `start`, or comes in by `entry` from the turn `due`."""

    of: str
    squads: int
    at: int | None = None
    start: int = 0
    entry: int = 0
    due: int = 0
    goes_first: bool = False
    is_in_pool: bool = False


class Budget(NamedTuple):
    """`most` has each unit that may be bought, and how many at most."""

    points: int
    most: dict[str, int]
    suggested: dict[str, int]


class Limit(NamedTuple):
    """The `weights` of the units that set up in the zone may add up to no more than `most`."""

    zone: str
    most: int
    weights: dict[str, int]


class Contingent(NamedTuple):
    """What it buys sets up in `start` or comes in by one of the zones that it `enters`, which a `chooser` may pick."""

    counters: list[Muster]
    start: int
    enters: list[str]
    chooser: int | None
    purchases: list[Budget]
    limits: list[Limit]
    exits: int

    @property
    def unit_ids(self) -> set[str]:
        """All that it has or could buy."""
        return {counter.of for counter in self.counters}.union(*(purchase.most for purchase in self.purchases))


class Objective(NamedTuple):
    """`subject` is a unit, zone, fact or side, as its `kind` needs. In a zone only `who` count, if any are given.

    With a `side`, what its allies do is of no account.
    """

    kind: str
    subject: str
    number: int = 1
    who: frozenset[str] | None = None
    side: int | None = None


class WinCondition(NamedTuple):
    """With no `side`, it is a draw."""

    side: int | None
    parts: tuple[Objective, ...]
    is_read_at_end: bool


class Bounty(NamedTuple):
    """Victory points for a goal: `destroy`, `hold` or `exit`. With `points` None, each unit is worth its own."""

    side: int | None
    goal: Objective
    points: int | None


class Rulebook:
    """`teams` has the number of each side's team. If victories are `graded`, the first listed that holds counts."""

    def __init__(self, data: Json, family: Family) -> None:
        self.data = data
        self.family = family
        self.board = Board(**data["board"])
        self.mobilities = [Mobility(self.board, **one) for one in data["mobilities"]]
        # For each hex, which of the map's mixes of terrain it has.
        self.ground: list[int] = data["ground"]
        self.zones = {id_: bits(hexes) for id_, hexes in data["zones"].items()}
        self.table = Table(**data["table"])
        self.sides: list[str] = data["sides"]
        self.side_names: list[str] = data["side_names"]
        self.teams: list[int] = data["teams"]
        self.types: Mapping[str, UnitType] = {}
        self.hex_room: int = data["hex_room"]
        self.phases = [PhaseRule(**one) for one in data["phases"]]
        self.forces = [self._force(**one) for one in data["forces"]]
        self.turns: int | None = data["turns"]
        # Whether play ends once only one team has units, or none can move.
        self.ends_early = True
        self.last_turn: int = data["last_turn"]
        self.victories = [_victory(**one) for one in data["victories"]]
        self.graded: bool = data["graded"]
        self.goals = [goal for victory in self.victories for goal in victory.parts]
        self.awards = [Bounty(one["side"], _goal(**one["goal"]), one["points"]) for one in data["awards"]]
        self.watches_moves = any(goal.kind == "reach" for goal in self.goals)
        self.not_played: list[str] = data["not_played"]

    def goals_of(self, team: int) -> list[tuple[Objective, ...]]:
        """The parts of each of its victories."""
        return [one.parts for one in self.victories if one.side is not None and self.teams[one.side] == team]

    def awards_of(self, team: int) -> list[Bounty]:
        """The victory points that it can earn."""
        return [award for award in self.awards if award.side is None or self.teams[award.side] == team]

    def hexes_in(self, zones: list[str] | None) -> int:
        """None is the whole map."""
        hexes = self.board.everywhere if zones is None else 0
        for id_ in zones or ():
            hexes |= self.zones[id_]
        return hexes

    def _force(self, counters: list[Json], purchases: list[Json], limits: list[Json], **rest: Any) -> Contingent:
        def muster(one: Json) -> Muster:
            zones: Json = {key: self.hexes_in(one[key]) for key in ("start", "entry") if key in one}
            return Muster(**one | zones)

        rest |= {key: self.hexes_in(rest[key]) for key in ("start", "exits")}
        return Contingent(
            counters=[muster(one) for one in counters],
            purchases=[Budget(**one) for one in purchases],
            limits=[Limit(**one) for one in limits],
            **rest,
        )


def _victory(side: int | None, parts: list[Json], is_read_at_end: bool) -> WinCondition:
    return WinCondition(side, tuple(_goal(**part) for part in parts), is_read_at_end)


def _goal(kind: str, subject: str, number: int = 1, who: list[str] | None = None, side: int | None = None) -> Objective:
    return Objective(kind, subject, number, None if who is None else frozenset(who), side)
