"""Sides, units and markers, and what everything that gets a counter has in common."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import ValidationInfo, model_validator

from generator.base import limits
from generator.pack.model.base import ById, Entry, Model, Unordered
from generator.pack.model.kinds import OWN, Kind, KindName, traits_of
from generator.pack.model.ratings import Measure
from generator.pack.model.stats import WithOwnStats
from generator.pack.model.symbols import Symbol, UnitSize
from generator.pack.parsed import refuse, whole
from generator.pack.scalars import Color, Count, Flag, Id, MoveValue, Name, Positive, Prose, Ref

# A unit's second, third and fourth steps.
STEP_KEYS = ("back", "step3", "step4")
CounterCount = Annotated[int, whole(0, limits.COUNTERS, "counters")]
# Added to the die of each attack on the unit.
DieModifier = Annotated[int, whole(-9, 9)]
BoxCount = Annotated[int, whole(1, limits.TRACK_BOXES, "boxes")]


class Side(Entry):
    """One of the players' sides."""

    name: Name
    """What it is called."""
    color: Color
    """The color of its counters."""
    ink: Color | None = None
    """The color of the print on them. Left out, it is white or dark, whichever reads better."""


class Component(Entry):
    """Anything that gets a counter."""

    name: Name
    """What it is called."""
    short: Name | None = None
    """The name on the counter, if `name` is too long."""
    side: Ref | None = None
    """The side that it belongs to. With none, any side may field it, and it takes that side's color."""
    art: Ref | None = None
    """Its picture. With none, a unit gets that of its kind."""
    text: Prose | None = None
    """Its entry in the booklet."""
    counters: CounterCount | None = None
    """How many to print. Left out, the most that any scenario, variant or purchase can need, and at least one."""
    like: Ref | None = None
    """Another entry to copy, all but its `name`, `short`, `text`, `counters`, `order` and `base_game`."""
    order: Count = 0
    """Lower ones print first."""

    @property
    def short_name(self) -> Name:
        """What its counter calls it."""
        return self.short or self.name


class Weapon(Entry):
    """A gun or missile of a 2300 AD unit."""

    name: Name | None = None
    """What it is called. Left out, the id in words."""
    dp: Measure | None = None
    """Its damage points, which give its Attack."""
    ep: Measure | None = None
    """An explosive's power, in place of `dp`."""
    tamped: Flag = False
    """`true` for a tamped explosive."""
    meters: Measure | None = None
    """A gun's long range or a missile's maximum, which gives its Range."""
    count: BoxCount = 1
    """How many such guns the unit has. Three print as `3 × 3/2`."""
    missiles: BoxCount | None = None
    """Makes it a stock of so many missiles. Two print as `8/5 × 2`."""
    attack: Count | None = None
    """Its Attack, in place of the one worked out."""
    range: Count | None = None
    """Its Range, in place of the one worked out."""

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
    """Its name on this step."""
    short: Name | None = None
    """The name on the counter."""
    art: Ref | None = None
    """Its picture."""
    symbol: Symbol | None = None
    """Its NATO symbol."""
    size: UnitSize | None = None
    """The mark above the symbol."""
    face: Ref | None = None
    """The layout of this side of the counter."""
    move: MoveValue | None = None
    """Its Move."""
    attack: Count | None = None
    """Its Attack."""
    range: Count | None = None
    """Its Range."""
    defense: Count | None = None
    """Its Defense."""


class Unit(Component, WithOwnStats):
    """A unit whose figures are on its counter."""

    kind: KindName | None = None
    """`infantry`, `armor`, `hover`, `transport`, `walker`, `artillery`, `structure`, or a kind of your own."""
    move: MoveValue | None = None
    """Its Move: `3`, or `4/2` to move before and after firing, or `(1)` for every other turn."""
    attack: Count | None = None
    """Its Attack."""
    range: Count | None = None
    """Its Range, in hexes."""
    defense: Count | None = None
    """Its Defense."""
    strength: Annotated[int, whole(1, 9)] | None = None
    """For infantry, the number of squads. Its other figures are then for each squad."""
    points: Count | None = None
    """Its price."""
    carry: Count | None = None
    """How many markers it can hold."""
    counts_as: Name | None = None
    """The base game's unit that it is treated as, for its entry in the booklet."""
    tags: Unordered[Id] = ()
    """Words of your own that rules can select it by."""
    caption: Prose | None = None
    """Small text under the name on its counter."""
    lower_left: Prose | None = None
    """Small text in that corner of its counter."""
    lower_right: Prose | None = None
    """Small text in that corner of its counter."""
    numbered: Flag = False
    """`true` to tell its counters apart by numbers, in place of letters."""
    armor: Measure | None = None
    """In a pack with `ratings`, its frontal armor, which gives its Defense."""
    speed: Measure | None = None
    """In a pack with `ratings`, its speed, which gives its Move."""
    weapons: ById[Weapon] = {}
    """In a pack with `ratings`, its weapons, by id."""
    main_weapon: Ref | None = None
    """The weapon on its counter. Left out, the strongest gun, or else the strongest missile."""
    unit_class: Ref | None = None
    """One of `ratings.classes`. It gives `counts_as`, and `points` for each squad or vehicle."""
    die_modifier: DieModifier = 0
    """Added to the die of each attack on it, so `-1` makes it harder to hit. Its counter shows it."""
    symbol: Symbol | None = None
    """Its NATO symbol, such as `motorized infantry`."""
    size: UnitSize | None = None
    """The mark above the symbol, such as `division` or `XX`."""
    face: Ref | None = None
    """The layout of its counter, from `faces`."""
    back: UnitStep | None = None
    """What differs once it is reduced."""
    step3: UnitStep | None = None
    """What differs after a second loss."""
    step4: UnitStep | None = None
    """What differs after a third loss."""
    color: Color | None = None
    """The color of its counters, in place of its side's. Use it for allies or elites."""

    _kind_traits: Kind | None = None

    @model_validator(mode="after")
    def _takes_its_kinds_traits(self, info: ValidationInfo) -> Self:
        self._kind_traits = traits_of(self.kind, info) if self.kind else None
        return self

    @property
    def kind_traits(self) -> Kind:
        """A unit that names no kind is a plain vehicle, unless it has a symbol or a stat of the pack's own."""
        # This is asked very often, and pydantic's own way to a private attribute is slow.
        named: Kind | None = (self.__pydantic_private__ or {})["_kind_traits"]
        return named or (OWN if self.symbol or self.own_stats else Kind())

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


class MarkerBack(Model):
    """What differs on the other side of a marker."""

    name: Name | None = None
    """The name on that side."""
    art: Ref | None = None
    """The picture on that side."""
    color: Color | None = None
    """The color of that side."""
    worth: Positive | None = None
    """The number on that side."""


class Marker(Component):
    """A marker or pointer."""

    color: Color | None = None
    """The color of its counter."""
    worth: Positive | None = None
    """A number printed on it, which counts toward costs."""
    back: MarkerBack | None = None
    """What differs on its other side."""
