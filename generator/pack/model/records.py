"""Big units, and what is crossed off on their record cards."""

from typing import ClassVar

from generator.pack.model.base import ById, Entry, Model, Several, Unordered
from generator.pack.model.cards import CardBlock
from generator.pack.model.kinds import KINDS, RECORD_KIND, Kind
from generator.pack.model.roster import BoxCount, Component, DieModifier, Unit
from generator.pack.scalars import Allowance, Count, Flag, Id, Name, Ref, SpanValue


class System(Entry):
    """A line of like weapons on a record card."""

    name: Name
    """What it is called."""
    group: Name | None = None
    """The group that it is listed under, such as a battery."""
    attack: Count | None = None
    """The Attack of each gun."""
    range: Count | None = None
    """Its Range."""
    defense: Count | None = None
    """The Defense of each gun."""
    count: BoxCount = 1
    """How many guns it has."""
    targetable: Flag = True
    """With `false` it has no Defense, and no boxes unless it is `one_shot`."""
    one_shot: Flag = False
    """`true` if each fires only once."""
    only_against: Unordered[Ref] = ()
    """The ids, tags or kinds that it can fire on."""
    fires_from: Ref | None = None
    """A store. The system is then a rack, which fires once a turn and uses one box of the store."""

    @property
    def label(self) -> str:
        return f"{self.name}, {self.group}" if self.group else self.name


class Store(Entry):
    """Ammunition for a rack."""

    name: Name
    """What it is called."""
    count: BoxCount
    """Its boxes."""
    lost_with_rack: Count = 0
    """The boxes that it loses when a rack is destroyed."""


class Band(Model):
    """A stretch of a track, and the Move that it gives."""

    left: SpanValue
    """A range of boxes left, such as `12-7`."""
    move: Count
    """The unit's Move while it has so many."""


class Track(Model):
    """A big unit's treads or legs."""

    name: Name
    """What its boxes are called, such as Treads."""
    total: BoxCount
    """How many boxes it has."""
    bands: Unordered[Band]
    """They cover every number of boxes, from `total` down to 0."""

    def move_at(self, left: int) -> int:
        return next((band.move for band in self.bands if band.left.covers(left)), 0)


class Record(Component):
    """A big unit, whose systems and movement track are crossed off on a record card."""

    kind: ClassVar[str] = RECORD_KIND
    kind_traits: ClassVar[Kind] = KINDS[RECORD_KIND]
    systems: ById[System] = {}
    """Its weapons, by id."""
    track: Track
    """Its treads or legs, which set its Move."""
    points: Count | None = None
    """Its price."""
    counts_as: Name | None = None
    """The base game's unit that it is treated as."""
    tags: Unordered[Id] = ()
    """Words of your own that rules can select it by."""
    blocks: Several[CardBlock] = ()
    """More to print on its card."""
    base_game: Flag = False
    """`true` makes its card a base-game aid, which `share` leaves out."""
    stores: ById[Store] = {}
    """Its ammunition, by id."""
    die_modifier: DieModifier = 0
    """Added to the die of each attack on it."""

    @property
    def move(self) -> Allowance:
        return Allowance(self.track.move_at(self.track.total))

    @property
    def systems_by_range(self) -> list[System]:
        return sorted(self.systems.values(), key=lambda s: (-(s.range or 0), -(s.attack or 0), s.id))


Fighter = Unit | Record
