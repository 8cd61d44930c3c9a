"""Everything that gets a counter: units, big units with a record card, and markers."""

from itertools import pairwise
from typing import Annotated, ClassVar, Self

from pydantic import ValidationInfo, model_validator

from generator.base import limits
from generator.pack.model.base import ById, Entry, Model, Several, Unordered
from generator.pack.model.cards import CardBlock
from generator.pack.model.kinds import KINDS, OWN, RECORD_KIND, Kind, KindName, traits_of
from generator.pack.model.ratings import Measure
from generator.pack.model.stats import WithOwnStats
from generator.pack.model.symbols import Symbol, UnitSize
from generator.pack.parsed import refuse, whole
from generator.pack.scalars import Allowance, Color, Count, Flag, Id, MoveValue, Name, Positive, Prose, Ref, SpanValue

# A unit's second, third and fourth steps.
STEP_KEYS = ("back", "step3", "step4")
CounterCount = Annotated[int, whole(0, limits.COUNTERS, "counters")]
# Added to the die of each attack on the unit.
DieModifier = Annotated[int, whole(-9, 9)]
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

    @property
    def short_name(self) -> Name:
        """What its counter calls it."""
        return self.short or self.name


class Weapon(Entry):
    """`count` like guns, or a stock of `missiles`. Attack comes from `dp` or `ep`, and Range from `meters`."""

    name: Name | None = None
    dp: Measure | None = None
    ep: Measure | None = None
    tamped: Flag = False
    meters: Measure | None = None
    count: BoxCount = 1
    missiles: BoxCount | None = None
    attack: Count | None = None
    range: Count | None = None

    @model_validator(mode="after")
    def _can_be_rated(self) -> Self:
        if self.dp is not None and self.ep is not None:
            raise refuse(f"'{self.id}' has both 'dp' and 'ep'", "keep one; 'dp: null' removes an inherited one")
        if self.dp is None and self.ep is None and self.attack is None:
            raise refuse(f"'{self.id}' has no damage", "add 'dp', 'ep' or 'attack'", "missing-key")
        if self.meters is None and self.range is None:
            raise refuse(f"'{self.id}' has no range", "add 'meters', or 'range' in hexes", "missing-key")
        if self.tamped and self.ep is None:
            raise refuse(f"'{self.id}' is tamped, but is no explosive", "give its power as 'ep', or remove 'tamped'")
        if self.missiles and self.count != 1:
            raise refuse(f"'{self.id}' has both 'count' and 'missiles'", "'count' is for guns; keep one")
        return self

    @property
    def label(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()

    @property
    def notation(self) -> str:
        """Guns have their number in front, and missiles have it behind."""
        fire = f"{self.attack}/{self.range}"
        if self.missiles:
            return f"{fire}\xa0×\xa0{self.missiles}"
        return fire if self.count == 1 else f"{self.count}\xa0×\xa0{fire}"


class UnitStep(WithOwnStats):
    """What differs from the step before, once a unit has taken a loss."""

    name: Name | None = None
    short: Name | None = None
    art: Ref | None = None
    symbol: Symbol | None = None
    size: UnitSize | None = None
    face: Ref | None = None
    move: MoveValue | None = None
    attack: Count | None = None
    range: Count | None = None
    defense: Count | None = None


class Unit(Component, WithOwnStats):
    """A unit whose figures are on its counter. With no side, any side may field it.

    In a pack with `ratings`, the figures left out are worked out from `armor`, `speed`, `weapons` and `unit_class`.
    """

    kind: KindName | None = None
    move: MoveValue | None = None
    attack: Count | None = None
    range: Count | None = None
    defense: Count | None = None
    strength: Annotated[int, whole(1, 9)] | None = None
    points: Count | None = None
    carry: Count | None = None
    counts_as: Name | None = None
    tags: Unordered[Id] = ()
    caption: Prose | None = None
    lower_left: Prose | None = None
    lower_right: Prose | None = None
    numbered: Flag = False
    armor: Measure | None = None
    speed: Measure | None = None
    weapons: ById[Weapon] = {}
    main_weapon: Ref | None = None
    unit_class: Ref | None = None
    die_modifier: DieModifier = 0
    symbol: Symbol | None = None
    size: UnitSize | None = None
    face: Ref | None = None
    back: UnitStep | None = None
    step3: UnitStep | None = None
    step4: UnitStep | None = None
    color: Color | None = None

    _kind_traits: Kind | None = None

    @model_validator(mode="after")
    def _takes_its_kinds_traits(self, info: ValidationInfo) -> Self:
        self._kind_traits = traits_of(self.kind, info) if self.kind else None
        return self

    @property
    def kind_traits(self) -> Kind:
        """A unit that names no kind is a plain vehicle, unless it has a symbol or a stat of the pack's own."""
        return self._kind_traits or (OWN if self.symbol or self.own_stats else Kind())

    @model_validator(mode="after")
    def _skips_no_step(self) -> Self:
        for before, after in pairwise(STEP_KEYS):
            if getattr(self, after) and not getattr(self, before):
                raise refuse(f"'{self.id}' has '{after}' and no '{before}'", f"add '{before}:'", "missing-key")
        return self

    @property
    def later_steps(self) -> list[UnitStep]:
        return [step for step in (self.back, self.step3, self.step4) if step]

    @property
    def has_statistics(self) -> bool:
        named = self.weapons or self.main_weapon or self.unit_class
        return bool(named) or self.armor is not None or self.speed is not None

    @property
    def armament(self) -> list[Weapon]:
        """The weapon on the counter comes first: `main_weapon`, or else the strongest gun."""
        return sorted(
            self.weapons.values(),
            key=lambda w: (w.id != self.main_weapon, bool(w.missiles), -(w.attack or 0), -(w.range or 0), w.id),
        )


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
    only_against: Unordered[Ref] = ()
    fires_from: Ref | None = None

    @property
    def label(self) -> str:
        return f"{self.name}, {self.group}" if self.group else self.name


class Store(Entry):
    """Ammunition. A rack that `fires_from` it uses one for each shot, and takes `lost_with_rack` when destroyed."""

    name: Name
    count: BoxCount
    lost_with_rack: Count = 0


class Band(Model):
    """The Move of a unit while the boxes `left` on its track are in this range."""

    left: SpanValue
    move: Count


class Track(Model):
    name: Name
    total: BoxCount
    bands: Unordered[Band]

    def move_at(self, left: int) -> int:
        return next((band.move for band in self.bands if band.left.covers(left)), 0)


class Record(Component):
    """A big unit, whose systems and movement track are crossed off on a record card."""

    kind: ClassVar[str] = RECORD_KIND
    kind_traits: ClassVar[Kind] = KINDS[RECORD_KIND]
    systems: ById[System] = {}
    track: Track
    points: Count | None = None
    counts_as: Name | None = None
    tags: Unordered[Id] = ()
    blocks: Several[CardBlock] = ()
    base_game: Flag = False
    stores: ById[Store] = {}
    die_modifier: DieModifier = 0

    @property
    def move(self) -> Allowance:
        return Allowance(self.track.move_at(self.track.total))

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
