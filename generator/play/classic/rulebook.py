"""All that is fixed in one classic battle, read from the JSON that `game/rulebook/classic.py` compiles.

A condition is its place in `conditions`, and a set of them is the bits of one integer.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod
from typing import NamedTuple

from generator.play.classic.paths import ANY_NUMBER, Paths
from generator.play.classic.sight import is_in_sight
from generator.play.core.board import OFF_MAP, Mobility, bits, members
from generator.play.core.containers import Memo
from generator.play.core.rulebook import Family, Json, Rulebook, UnitType
from generator.play.core.table import TableColumn


class PrintedStep(NamedTuple):
    """What one face of a counter says. `stats` are those that a side's losses are counted in."""

    attack: int
    defense: int
    move: int
    range: int
    die_modifier: int
    rallies_on: int | None
    stats: dict[str, int]


class Figures(NamedTuple):
    """A unit as its `conditions` leave it. Its move is so many `ticks`, in no more steps than `most`."""

    attack: int
    defense: int
    ticks: int
    most: int
    conditions: int
    printed: PrintedStep


class Shelter(NamedTuple):
    """What some terrain does for one unit. Each of the `covers` multiplies its strength, and then adds to it."""

    covers: list[list[int]]
    shift: int


@dataclass(eq=False, slots=True, kw_only=True)
class ClassicType(UnitType):
    """Its shelters are by the rulebook's `ground` and by its kinds of hexside. It `can_have` some conditions."""

    steps: list[PrintedStep]
    has_zone: bool
    bombards: bool
    in_hex: list[Shelter]
    behind: list[Shelter]
    can_have: int
    paths: Paths


class ConditionRule(NamedTuple):
    """For the units of these `sides`. `attack` and `defense` are each a factor, and a number to add."""

    id: str
    name: str
    sides: list[int]
    turns: list[int]
    after_losing: dict[str, int]
    first_only: bool
    out_of_supply: bool
    move_by: int
    move_at_most: int | None
    attack: tuple[str, int]
    defense: tuple[str, int]
    shift: int
    shift_against: int


class EventCard(NamedTuple):
    id: str
    name: str
    holder: int
    lasts: str
    conditions: int


class Logistics(NamedTuple):
    """One side's. It has so many replacement `steps`, and its lost units come back in the hexes of `returns`."""

    supply: int
    controls: int
    steps: int
    returns: int
    reduced: list[str]


class ResultItem(NamedTuple):
    """One item of a result: its `verb` is done to the attacker or the defender."""

    verb: str
    is_on_attacker: bool
    each: bool
    hexes: int


class Switches(NamedTuple):
    """The keys of `play`. `advance` is how many may enter each hex."""

    has_zones: bool
    leave: str
    compulsory: bool
    many_hexes: bool
    may_lower_odds: bool
    declared_first: bool
    bombards_alone: bool
    enemy_steers: bool
    retreats_into_zones: bool
    displace: bool
    blocked_is_eliminated: bool
    advance: int
    rally_rolls: bool
    rally_needs_rest: bool


class ClassicRulebook(Rulebook):
    """For each hex: those that it `touches`, its `zone`, and for each kind of hexside round it the hexes `across`.

    `stakes` are the hexes whose control counts. `columns` are by Attack, Defense, shift and whether it is compelled.
    """

    types: Mapping[str, ClassicType]

    def __init__(self, data: Json, family: Family) -> None:
        super().__init__(data, family)
        self.rules = Switches(**data["switches"])
        self.ends_early = self.turns is None
        self.results = {code: [ResultItem(**one) for one in items] for code, items in data["results"].items()}
        self.conditions = [ConditionRule(**one) for one in data["conditions"]]
        self.cards = {one["id"]: EventCard(**one | {"conditions": bits(one["conditions"])}) for one in data["cards"]}
        self.logistics = [self._logistics(**one) for one in data["logistics"]]
        self.stakes = self.hexes_in(data["stakes"])
        self.touches = self._neighbors_but(data["apart"])
        self.zone = self._neighbors_but(data["apart"] + data["no_zone_across"])
        self.across: list[dict[int, int]] = [{} for _ in self.board.names]
        for kind, hexsides in enumerate(data["hexsides"]):
            for one, other in (pair for hexside in hexsides for pair in (hexside, hexside[::-1])):
                self.across[one][kind] = self.across[one].get(kind, 0) | 1 << other
        self._paths = [Paths(mobility, self.board.point, self.rules.leave) for mobility in self.mobilities]
        self.types = {one["id"]: self._type(one) for one in data["units"]}
        self.all_have_zones = all(type_.has_zone for type_ in self.types.values())
        # By a sort of unit's own paths, and the place of a phase that keeps it to a route.
        self.along: Memo[tuple[Paths, int], Paths] = Memo(self._along)
        self.figures: Memo[tuple[ClassicType, int, int], Figures] = Memo(self._figures)
        self.columns: Memo[tuple[int, int, int, bool], TableColumn | None] = Memo(self._column, 50_000)
        self.zone_of: Memo[int, int] = Memo(lambda hexes: union(self.zone, hexes))
        self.in_sight: Memo[tuple[int, int], int] = Memo(self._in_sight)
        self.shift_for: Memo[int, int] = Memo(lambda some: sum(one.shift for one in self.among(some)))
        self.shift_against: Memo[int, int] = Memo(lambda some: sum(one.shift_against for one in self.among(some)))
        # By turn, and then by side.
        self.weather: Memo[int, int] = Memo(lambda turn: self._where(lambda one: turn in one.turns))
        self.open_to = [self._where(lambda one, side=side: side in one.sides) for side in range(len(self.sides))]
        self.when_cut_off = self._where(lambda one: one.out_of_supply)
        self.on_attacks = self._where(lambda one: one.shift or tuple(one.attack) != ("1", 0))
        self.on_defense = self._where(lambda one: one.shift_against or tuple(one.defense) != ("1", 0))

    def among(self, conditions: int) -> list[ConditionRule]:
        return [self.conditions[index] for index in members(conditions)]

    def _where(self, test: Callable[..., object]) -> int:
        return bits(index for index, one in enumerate(self.conditions) if test(one))

    def _logistics(
        self, supply: list[str], controls: list[str], steps: int, returns: list[str], reduced: list[str]
    ) -> Logistics:
        return Logistics(self.hexes_in(supply), self.hexes_in(controls), steps, self.hexes_in(returns), reduced)

    def _neighbors_but(self, hexsides: list[list[int]]) -> list[int]:
        neighbors = [bits(other for other in around if other != OFF_MAP) for around in self.board.around]
        for one, other in hexsides:
            neighbors[one] &= ~(1 << other)
            neighbors[other] &= ~(1 << one)
        return neighbors

    def _type(self, unit: Json) -> ClassicType:
        read: Json = {
            "mobility": self.mobilities[unit["mobility"]],
            "paths": self._paths[unit["mobility"]],
            "steps": [PrintedStep(**step) for step in unit["steps"]],
            "in_hex": [Shelter(*one) for one in unit["in_hex"]],
            "behind": [Shelter(*one) for one in unit["behind"]],
            "can_have": bits(unit["can_have"]),
        }
        return ClassicType(**unit | read)

    def _along(self, key: tuple[Paths, int]) -> Paths:
        paths, phase = key
        routes = {frozenset(step) for id_ in self.phases[phase].along or () for step in self.data["routes"][id_]}
        steps = [
            [start, end, paths.steps_from[start].get(end, 0) if {start, end} in routes else 0]
            for start, around in enumerate(self.board.around)
            for end in around
        ]
        return Paths(Mobility(self.board, [], steps), self.board.point, self.rules.leave)

    def _figures(self, key: tuple[ClassicType, int, int]) -> Figures:
        type_, step, had = key
        printed, conditions = type_.steps[step], self.among(had)
        move = printed.move and max(1, printed.move + sum(one.move_by for one in conditions))
        return Figures(
            attack=_changed(printed.attack, [one.attack for one in conditions]),
            defense=_changed(printed.defense, [one.defense for one in conditions]),
            ticks=move * self.board.point,
            most=min((one.move_at_most for one in conditions if one.move_at_most is not None), default=ANY_NUMBER),
            conditions=had,
            printed=printed,
        )

    def _column(self, key: tuple[int, int, int, bool]) -> TableColumn | None:
        attack, defense, shift, is_compelled = key
        below = "first_column" if is_compelled and self.table.below == "forbidden" else None
        return self.table.column(attack, defense, shift, below=below)

    def _in_sight(self, key: tuple[int, int]) -> int:
        """The hexes within a range of one, to which it has a line. Lines are the same both ways."""
        start, reach = key
        hexes, blocking = self.board.within(start, reach) & ~(1 << start), bits(self.data["blocks_lines"])
        return bits(end for end in members(hexes) if is_in_sight(self.board, start, end, blocking))


def _changed(strength: int, changes: list[tuple[str, int]]) -> int:
    multiplied = ceil(strength * prod(Fraction(times) for times, _ in changes))
    return max(multiplied + sum(plus for _, plus in changes), min(strength, 1))


def union(by_hex: list[int], hexes: int) -> int:
    """Of the sets that a table has for each of these hexes."""
    found = 0
    for hex_ in members(hexes):
        found |= by_hex[hex_]
    return found
