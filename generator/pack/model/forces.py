"""One side's part in a scenario: its units, what it buys, where it starts and what joins it later."""

from functools import cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, GetPydanticSchema, TypeAdapter, model_validator
from pydantic_core import core_schema

from generator.base.findings import Located, Place
from generator.pack.model.base import ALL, Model, RefKey, Several, Unordered
from generator.pack.model.roster import CounterCount
from generator.pack.parsed import refuse, whole
from generator.pack.scalars import Count, Hex, HexValue, Id, Name, Positive, Prose, Ref

Numbers = dict[RefKey, CounterCount]
# The loader spells out `all`, so only the schema knows of it.
NumbersOrAll = Annotated[
    Numbers, GetPydanticSchema(None, lambda numbers, describe: {"anyOf": [describe(numbers), {"enum": [ALL]}]})
]


class Spot(NamedTuple):
    """So many of one unit start in this hex. `place` is where the hex is written."""

    hex: Hex
    number: int
    place: Place


@cache
def _forms() -> dict[type, TypeAdapter[Any]]:
    return {
        Located: TypeAdapter(HexValue),
        list: TypeAdapter(list[HexValue]),
        dict: TypeAdapter(dict[HexValue, CounterCount]),
    }


def _read_spots(written: Any) -> tuple[Spot, ...]:
    """One hex, a list of them, or a number for each."""
    read = _forms()[type(written)].validate_python(written)
    if isinstance(written, Located):
        return (Spot(read, 1, written.place),)
    if len(read) < len(written):
        raise refuse("one hex is here twice, under two names", "take one of them out")
    numbers = read.values() if isinstance(written, dict) else [1] * len(read)
    return tuple(Spot(hex_, number, text.place) for hex_, number, text in zip(read, numbers, written, strict=True))


def _dumped_spots(spots: tuple[Spot, ...]) -> str | dict[str, int]:
    numbers: dict[str, int] = {}
    for spot in sorted(spots, key=lambda spot: spot.hex):
        numbers[str(spot.hex)] = numbers.get(str(spot.hex), 0) + spot.number
    return str(spots[0].hex) if list(numbers.values()) == [1] else numbers


_SPOTS = core_schema.no_info_plain_validator_function(
    _read_spots, serialization=core_schema.plain_serializer_function_ser_schema(_dumped_spots)
)
Spots = Annotated[
    tuple[Spot, ...],
    GetPydanticSchema(lambda *_: _SPOTS, lambda *_: {"anyOf": [form.json_schema() for form in _forms().values()]}),
]


class Purchase(Model):
    """Units that a player chooses before play, at their `points`."""

    name: Name | None = None
    """What it is called."""
    points: Positive
    """How much may be spent."""
    from_: Unordered[Ref] = Field(alias="from")
    """The ids of the units on sale."""
    most: Numbers = {}
    """By id, the most that may be bought."""
    suggested: Numbers = {}
    """A force to suggest, by id and number."""


class SetupLimit(Model):
    """The most that may set up in a zone."""

    zone: Ref
    """The zone that it limits."""
    who: Unordered[Ref] = ()
    """Only these units count."""
    attack: Count | None = None
    """The most Attack that may set up there."""
    units: Count | None = None
    """The most units."""
    points: Count | None = None
    """The most points."""

    @model_validator(mode="after")
    def _limits_something(self) -> Self:
        if self.attack is None and self.units is None and self.points is None:
            raise refuse("this limits nothing", "add 'attack', 'units' or 'points'", "missing-key")
        return self


class Arrival(Model):
    """Reinforcements."""

    turn: Positive
    """They may enter on this turn or any later one."""
    enters: Unordered[Ref]
    """The zones that they enter by."""
    units: Numbers
    """By id, how many."""


class FromStats(Model):
    """The stats that say where or when each unit of the side starts."""

    at: Id | None = None
    """The stat that holds a hex. Each unit of the side that has it starts there."""
    turn: Id | None = None
    """The stat that holds a turn. Each unit that has it, and no hex, arrives then."""
    enters: Unordered[Ref] = ()
    """The zones that they arrive by, or a stat that names a zone for each."""

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if not (self.at or self.turn):
            raise refuse("this names no stat", "add 'at' or 'turn'", "missing-key")
        if bool(self.turn) != bool(self.enters):
            raise refuse("'turn' and 'enters' go together", "give both or neither", "missing-key")
        return self


class Replacements(Model):
    """Steps that restore reduced units, or bring lost ones back."""

    steps: Annotated[int, whole(1, 99)]
    """How many steps it gets in each `replace` phase."""
    enters: Unordered[Ref] = ()
    """The zones in which a lost unit returns."""


class Force(Model):
    """One side's part in a scenario.

    Once loaded, `units` has all that are pinned or in the pool, and `at` and `arrives` all that `from_stats` gives.
    """

    units: NumbersOrAll
    """By id, how many; or `all` for one of each unit of that side. Leave it out if other keys name the units."""
    setup: Unordered[Ref] = ()
    """The zones that it sets up in."""
    enters: Unordered[Ref] = ()
    """The zones that it enters by. With `setup` too, each unit may do either."""
    at: dict[RefKey, Spots] = {}
    """Starting hexes, by unit: `post: 0502`, `tank: [0405, 0605]` or `infantry: {0503: 3}`."""
    within: dict[RefKey, Ref] = {}
    """By unit, a zone in which one counter of it sets up."""
    text: Prose | None = None
    """More orders."""
    buy: Several[Purchase] = ()
    """Purchases. Bought units start as the rest do."""
    limits: Unordered[SetupLimit] = ()
    """Limits on what may set up where."""
    arrives: Unordered[Arrival] = ()
    """Reinforcements. The scenario's card gains a turn track."""
    lost: dict[RefKey, Count] = {}
    """Boxes that each big unit of an id starts without, as in `{mark_iii.track: 10, mark_iii.missile: 1}`."""
    entry_chosen_by: Ref | None = None
    """Another side, which picks the one zone that it enters by."""
    from_stats: FromStats | None = Field(None, exclude=True)
    """Takes starting hexes and turns from the roster."""
    reduced: Unordered[Ref] = ()
    """The ids of units that start on their backs, or `all` that have one."""
    pool: Unordered[Ref] = ()
    """The ids of units that start off the map as if lost, or `all` that have no hex. Replacements bring them on."""
    supply: Unordered[Ref] = ()
    """In a classic game, the zones to which its units trace supply. Left out, they are always in supply."""
    replacements: Replacements | None = None
    """In a classic game, its replacements."""
    controls: Unordered[Ref] = ()
    """In a classic game, the zones whose hexes are the side's at the start."""

    @model_validator(mode="before")
    @classmethod
    def _may_have_no_fixed_units(cls, written: Any) -> Any:
        if isinstance(written, dict) and written.keys() & {"buy", "arrives", "at", "pool", "from_stats"}:
            return {"units": {}} | written
        return written
