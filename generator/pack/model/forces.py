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
    """Units `from` this list for up to so many `points`, and of some of them no more than `most`."""

    name: Name | None = None
    points: Positive
    from_: Unordered[Ref] = Field(alias="from")
    most: Numbers = {}
    suggested: Numbers = {}


class SetupLimit(Model):
    """The most `attack`, `units` or `points` that may set up in a zone. With `who`, only those count."""

    zone: Ref
    who: Unordered[Ref] = ()
    attack: Count | None = None
    units: Count | None = None
    points: Count | None = None

    @model_validator(mode="after")
    def _limits_something(self) -> Self:
        if self.attack is None and self.units is None and self.points is None:
            raise refuse("this limits nothing", "add 'attack', 'units' or 'points'", "missing-key")
        return self


class Arrival(Model):
    """Reinforcements, which may enter on this `turn` or any later one."""

    turn: Positive
    enters: Unordered[Ref]
    units: Numbers


class FromStats(Model):
    """The side's units start `at` the hex in one stat, or arrive on the `turn` in another by a zone it `enters`."""

    at: Id | None = None
    turn: Id | None = None
    enters: Unordered[Ref] = ()

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if not (self.at or self.turn):
            raise refuse("this names no stat", "add 'at' or 'turn'", "missing-key")
        if bool(self.turn) != bool(self.enters):
            raise refuse("'turn' and 'enters' go together", "give both or neither", "missing-key")
        return self


class Replacements(Model):
    """`steps` in each replace phase. One restores a unit, or brings a lost one back in a zone that it `enters`."""

    steps: Annotated[int, whole(1, 99)]
    enters: Unordered[Ref] = ()


class Force(Model):
    """Its `units`, and what it may `buy`, set up in a zone or enter by one. `at` and `within` pin some of them.

    `lost` has the boxes that a big unit starts without, by `record.system`, `record.store` or `record.track`.
    Another side, `entry_chosen_by`, may pick the one zone that it `enters` by.
    The `reduced` start on their backs, and the `pool` off the map. It traces `supply` to zones, and `controls` some.
    Once loaded, `units` has all that are pinned or in the pool, and `at` and `arrives` all that `from_stats` gives.
    """

    units: NumbersOrAll
    setup: Unordered[Ref] = ()
    enters: Unordered[Ref] = ()
    at: dict[RefKey, Spots] = {}
    within: dict[RefKey, Ref] = {}
    text: Prose | None = None
    buy: Several[Purchase] = ()
    limits: Unordered[SetupLimit] = ()
    arrives: Unordered[Arrival] = ()
    lost: dict[RefKey, Count] = {}
    entry_chosen_by: Ref | None = None
    from_stats: FromStats | None = Field(None, exclude=True)
    reduced: Unordered[Ref] = ()
    pool: Unordered[Ref] = ()
    supply: Unordered[Ref] = ()
    replacements: Replacements | None = None
    controls: Unordered[Ref] = ()

    @model_validator(mode="before")
    @classmethod
    def _may_have_no_fixed_units(cls, written: Any) -> Any:
        if isinstance(written, dict) and written.keys() & {"buy", "arrives", "at", "pool", "from_stats"}:
            return {"units": {}} | written
        return written
