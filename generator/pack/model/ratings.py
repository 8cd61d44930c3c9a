"""The `ratings` section of a pack."""

from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator

from generator.pack.model.base import ById, Entry, Model, SlugKey
from generator.pack.parsed import keyword, refuse
from generator.pack.scalars import Count, Name, Number, Positive, Rate, Ref

OGRE_BATTLE = "ogre"


def _not_negative(number: Fraction) -> Fraction:
    if number < 0:
        raise refuse("this cannot be negative", "write 0 or more")
    return number


Measure = Annotated[Number, AfterValidator(_not_negative)]


class UnitClass(Entry):
    """A class of converted units."""

    name: Name
    """What it is called."""
    terrain: Ref
    """The unit whose terrain rules the class borrows."""
    cost: Ref
    """The unit whose price it borrows."""


class Ratings(Model):
    """The constants of the conversion."""

    armor_per_defense: Rate
    """Armor is divided by this, and rounded up, to give Defense."""
    defense_up_to: dict[Count, Measure] = {}
    """For each low Defense, the highest quotient that gives it."""
    small_target_bonus: Count
    """Added to the Defense of infantry and walkers."""
    vehicle_move_per_speed: Rate
    """A vehicle's speed is multiplied by this to give its Move."""
    walker_speed_per_move: Rate
    """A walker's speed is divided by this."""
    infantry_speed_per_move: Rate
    """Infantry's speed is divided by this."""
    dp_per_attack: Rate
    """DP is divided by this to give Attack."""
    dp_per_ep: Rate
    """The DP for each EP of an explosive."""
    dp_per_tamped_ep: Rate
    """The DP for each EP of a tamped one."""
    meters_per_hex: Rate
    """Meters are divided by this to give Range."""
    zero_attack_alone: Count
    """What a gun of Attack 0 counts for alone, against infantry only."""
    zero_attack_pooled: Measure
    """What it adds when pooled. The total rounds down."""
    ogre_cost_factor: Positive
    """A converted unit's price is multiplied by this in an Ogre battle."""
    classes: ById[UnitClass] = {}
    """The classes that a `unit_class` can name, by id."""
    battles: dict[SlugKey, Annotated[str, keyword(OGRE_BATTLE, "2300")]] = {}
    """By scenario, the kind of battle, where you do not want it worked out."""
