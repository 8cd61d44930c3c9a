"""The kinds of unit and their traits, in the order of the bag. Outside the model, ask `game/ruleset.py`."""

from typing import Annotated, Literal, NamedTuple

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from generator.pack.model.base import Entry
from generator.pack.model.stats import Declared
from generator.pack.model.symbols import Symbol
from generator.pack.parsed import keyword
from generator.pack.scalars import Count, Name, Ref


class Kind(NamedTuple):
    """`on_d` is what a D does to such a unit. Left as they are, the traits are those of a plain vehicle."""

    on_d: Literal["disabled", "loses a squad", "nothing"] = "disabled"
    has_squads: bool = False
    has_record_card: bool = False
    needs_move: bool = True
    needs_weapon: bool = False
    has_passengers: bool = False
    is_own: bool = False


RECORD_KIND = "giant"
KINDS = {
    "hover": Kind(),
    "transport": Kind(has_passengers=True),
    "armor": Kind(),
    "walker": Kind(),
    "artillery": Kind(needs_weapon=True),
    "infantry": Kind(on_d="loses a squad", has_squads=True),
    "structure": Kind(on_d="nothing", needs_move=False),
    RECORD_KIND: Kind(on_d="nothing", has_record_card=True),
}
UNIT_KINDS = tuple(name for name, kind in KINDS.items() if not kind.has_record_card)
# The pack's own text says what such a unit can do.
OWN = Kind(on_d="nothing", needs_move=False, is_own=True)


class OwnKind(Entry):
    """A kind of unit of the pack's own."""

    name: Name
    """What it is called."""
    symbol: Symbol | None = None
    """The NATO symbol of its units, unless they have their own."""
    art: Ref | None = None
    """The picture of its units, unless they have their own."""
    face: Ref | None = None
    """The layout of its units' counters, unless they have their own."""
    order: Count = 0
    """Lower ones come first on the sheet."""


def traits_of(kind: str, info: ValidationInfo) -> Kind:
    """A pack's own `infantry` replaces the built-in one."""
    return OWN if kind in (info.context or Declared()).kinds else KINDS[kind]


def _any_kind(text: object, info: ValidationInfo) -> str:
    own = (info.context or Declared()).kinds
    return str(keyword(*dict.fromkeys((*own, *UNIT_KINDS))).read(text))


_SCHEMA = {"description": "a kind: built in, or under 'kinds'", "type": "string", "examples": list(UNIT_KINDS)}
KindName = Annotated[str, PlainValidator(_any_kind), WithJsonSchema(_SCHEMA)]
