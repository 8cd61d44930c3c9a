"""The units and special rules of a battle of Ogre's kind. A list of `defenses` has one for each mix of terrain."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from generator.play.core.containers import Memo
from generator.play.core.rulebook import Family, Json, Rulebook, UnitType
from generator.play.core.table import TableColumn

# What an attack can be aimed at, besides the index of a line of guns.
WHOLE, TRACK = -1, -2
# By the name of each test in `conditions.py`, what it asks for.
Conditions = Mapping[str, Any]


class Change(NamedTuple):
    """Sets a `figure` `to` a value, or changes it `by` one. To forbid something is to set it to 0."""

    figure: str
    to: int | None = None
    by: int = 0
    until: str = "game_ends"
    only_if: tuple[Conditions, ...] = ()


class RuleStep(NamedTuple):
    """One step of an effect. `name` is the unit, marker or mark that it is about, and no `amount` means the gun's.

    A `roll` has a row for each of its steps, which is taken on those `faces`.
    """

    verb: str
    only_if: Conditions = {}
    whom: str = "self"
    amount: int | None = None
    name: str = ""
    part: str | None = None
    less: int = 0
    at_least: int = 0
    until: str = "game_ends"
    facts: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()
    do: tuple["RuleStep", ...] = ()


@dataclass(eq=False, slots=True)
class Routine:
    """One effect of a rule or score event. Its `path` is such as rules.ram, and the `id` of a second adds #2.

    `aims_at` is the side of its rule's target, if that has one. It costs so much of the marker that it will `spend`.
    """

    id: str
    when: str
    only_if: Conditions
    do: tuple[RuleStep, ...]
    name: str = ""
    aims_at: str | None = None
    range: int | None = None
    attack: int | None = None
    guns: int = 1
    once: str | None = None
    uses: int | None = None
    spend: str | None = None
    cost: int = 0
    path: str = field(init=False)
    rule: str = field(init=False)

    def __post_init__(self) -> None:
        self.path = self.id.partition("#")[0]
        self.rule = self.path.rpartition(".")[2]

    def reaches(self, distance: int) -> bool:
        return self.range is None or distance <= self.range


@dataclass(eq=False, slots=True)
class Battery:
    """Like guns, or a system that is none. For infantry, `count` is for each squad. `store` is an index."""

    id: str
    name: str
    count: int
    defense: int | None = None
    defenses: tuple[int, ...] = ()
    one_shot: bool = False
    is_restricted: bool = False
    store: int | None = None


@dataclass(eq=False, slots=True)
class Way:
    """A way to fire `guns` of a line. `targets` are unit ids. One rated Attack 0 has a `pooled_worth`."""

    id: str
    line: int
    attack: int
    range: int
    targets: frozenset[str]
    guns: int = 1
    routine: Routine | None = None
    pooled_worth: Fraction | None = None


class Ammunition(NamedTuple):
    id: str
    name: str
    rounds: int
    lost_with_rack: int


class RamFigures(NamedTuple):
    """The `treads` that a big unit loses to it, and the `dice` that it rolls as one. More dice means larger."""

    treads: int = 0
    dice: int = 0
    is_crushed: bool = False
    is_building: bool = False
    is_hover: bool = False


class RamRules(NamedTuple):
    per_turn: int
    disables: list[int]
    recoil: int
    recoil_from_larger: int
    hover_attack: int


@dataclass(eq=False, slots=True, kw_only=True)
class OgreType(UnitType):
    """`moves` has the Move by boxes left. `on_d` is what a D does. A big unit's own `defense` is 0."""

    is_big: bool
    has_squads: bool
    on_d: str
    moves: list[int]
    second_move: int
    is_slow: bool
    defense: int
    defenses: list[int]
    die_modifier: int
    carry: int
    track_name: str
    lines: list[Battery]
    ways: list[Way]
    stores: list[Ammunition]
    ram: RamFigures
    routines: dict[str, list[Routine]]
    changes: tuple[Change, ...]
    # What the unit is always allowed, with the rule that allows it: passengers, lure, endless_missiles or a marker.
    allowed: dict[str, Routine]
    way_named: dict[str, Way] = field(init=False)

    def __post_init__(self) -> None:
        self.way_named = {way.id: way for way in self.ways}


class OgreRulebook(Rulebook):
    """`columns` are by Attack and Defense. `damage` has each side's starting damage, by unit and part."""

    types: Mapping[str, OgreType]

    def __init__(self, data: Json, family: Family) -> None:
        super().__init__(data, family)
        self.routines = {one["id"]: _routine(one) for one in data["routines"]}
        self.types = {one["id"]: self._type(one) for one in data["units"]}
        self.squads_per_hex: int = data["squads_per_hex"]
        self.ramming = RamRules(**data["ramming"]) if data["ramming"] else None
        self.damage: list[dict[str, dict[str, int]]] = data["damage"]
        self.columns: Memo[tuple[int, int], TableColumn] = Memo(self._column)
        self.track_column = self._column(tuple(data["track"]))

    def _column(self, figures: tuple[int, ...]) -> TableColumn:
        return self.table.column(*figures) or TableColumn("none", Fraction(0), ("-",) * self.table.die)

    def _type(self, unit: Json) -> OgreType:
        read: Json = {
            "mobility": self.mobilities[unit["mobility"]],
            "lines": [Battery(**line) for line in unit["lines"]],
            "ways": [self._way(way) for way in unit["ways"]],
            "stores": [Ammunition(**store) for store in unit["stores"]],
            "ram": RamFigures(**unit["ram"]),
            "routines": {when: [self.routines[id_] for id_ in ids] for when, ids in unit["routines"].items()},
            "changes": tuple(map(_change, unit["changes"])),
            "allowed": {what: self.routines[id_] for what, id_ in unit["allowed"].items()},
        }
        return OgreType(**unit | read)

    def _way(self, way: Json) -> Way:
        read: Json = {
            "targets": frozenset(self.data["target_lists"][way["targets"]]),
            "routine": self.routines.get(way.get("routine", "")),
            "pooled_worth": Fraction(way["pooled_worth"]) if way.get("pooled_worth") else None,
        }
        return Way(**way | read)


def _routine(routine: Json) -> Routine:
    read: Json = {"only_if": _conditions(routine["only_if"]), "do": tuple(map(_step, routine["do"]))}
    return Routine(**routine | read)


def _step(step: Json) -> RuleStep:
    read: Json = {
        "only_if": _conditions(step.get("only_if", {})),
        "facts": tuple(step.get("facts", ())),
        "faces": tuple(step.get("faces", ())),
        "changes": tuple(map(_change, step.get("changes", ()))),
        "do": tuple(map(_step, step.get("do", ()))),
    }
    return RuleStep(**step | read)


def _change(change: Json) -> Change:
    return Change(**change)._replace(only_if=tuple(map(_conditions, change.get("only_if", ()))))


def _conditions(given: Json) -> Conditions:
    return {name: frozenset(value) if isinstance(value, list) else value for name, value in given.items()}
