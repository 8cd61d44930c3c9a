"""Everything that gets a counter: units, big units with a record card, and markers."""

from typing import Annotated, ClassVar

from generator import limits
from generator.pack.model.base import Bag, ById, Entry, Model, Several
from generator.pack.model.cards import CardBlock
from generator.pack.scalars import (
    Color,
    Count,
    Flag,
    Id,
    Move,
    MoveValue,
    Name,
    Positive,
    Prose,
    Ref,
    SpanValue,
    keyword,
    whole,
)

KINDS = ("hover", "transport", "armor", "walker", "artillery", "infantry", "structure")
RECORD_KIND = "giant"
CounterCount = Annotated[int, whole(0, limits.COUNTERS, "counters")]
BoxCount = Annotated[int, whole(1, limits.TRACK_BOXES, "boxes")]


class Side(Entry):
    """`ink` is the color of print on the side's counters; left out, whichever reads better."""

    name: Name
    color: Color
    ink: Color | None = None


class Component(Entry):
    """`short` is the name on the counter. `counters` overrides the number that the scenarios need."""

    name: Name
    short: Name | None = None
    side: Ref | None = None
    art: Ref | None = None
    text: Prose | None = None
    counters: CounterCount | None = None
    like: Ref | None = None
    order: Count = 0


class Unit(Component):
    """A unit whose figures are all on its counter. With no side, any side may field it."""

    kind: Annotated[str, keyword(*KINDS)] | None = None
    move: MoveValue | None = None
    attack: Count | None = None
    range: Count | None = None
    defense: Count | None = None
    strength: Annotated[int, whole(1, 9)] | None = None
    points: Count | None = None
    carry: Count | None = None
    counts_as: Name | None = None
    tags: Bag[Id] = ()
    lower_left: Prose | None = None
    lower_right: Prose | None = None
    numbered: Flag = False


class System(Entry):
    """A line of like weapons on a record card. One that is not `targetable` has no Defense or boxes."""

    name: Name
    group: Name | None = None
    attack: Count | None = None
    range: Count | None = None
    defense: Count | None = None
    count: BoxCount = 1
    targetable: Flag = True
    one_shot: Flag = False
    only_against: Bag[Ref] = ()

    @property
    def label(self) -> str:
        return f"{self.name}, {self.group}" if self.group else self.name


class Band(Model):
    """The Move of a unit while the boxes `left` on its track are in this range."""

    left: SpanValue
    move: Count


class Track(Model):
    name: Name
    total: BoxCount
    bands: Bag[Band]

    def move_at(self, left: int) -> int:
        return next((band.move for band in self.bands if band.left.covers(left)), 0)


class Record(Component):
    """A big unit, whose systems and movement track are crossed off on a record card."""

    kind: ClassVar[str] = RECORD_KIND
    systems: ById[System] = {}
    track: Track
    points: Count | None = None
    counts_as: Name | None = None
    tags: Bag[Id] = ()
    blocks: Several[CardBlock] = ()
    base_game: Flag = False

    @property
    def move(self) -> Move:
        return Move(self.track.move_at(self.track.total))

    @property
    def systems_by_range(self) -> list[System]:
        return sorted(self.systems.values(), key=lambda s: (-(s.range or 0), -(s.attack or 0), s.id))


class MarkerBack(Model):
    """What differs on the other side of a marker."""

    name: Name | None = None
    art: Ref | None = None
    color: Color | None = None
    worth: Positive | None = None


class Marker(Component):
    """A marker or pointer. `worth` is printed on it and counts toward costs."""

    color: Color | None = None
    worth: Positive | None = None
    back: MarkerBack | None = None


Fighter = Unit | Record
