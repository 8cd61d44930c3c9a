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
    """Names the units whose `terrain` rules and `cost` a converted unit borrows."""

    name: Name
    terrain: Ref
    cost: Ref


class Ratings(Model):
    """The constants of the conversion. `defense_up_to` gives the highest armor quotient for each low Defense."""

    armor_per_defense: Rate
    defense_up_to: dict[Count, Measure] = {}
    small_target_bonus: Count
    vehicle_move_per_speed: Rate
    walker_speed_per_move: Rate
    infantry_speed_per_move: Rate
    dp_per_attack: Rate
    dp_per_ep: Rate
    dp_per_tamped_ep: Rate
    meters_per_hex: Rate
    zero_attack_alone: Count
    zero_attack_pooled: Measure
    ogre_cost_factor: Positive
    classes: ById[UnitClass] = {}
    battles: dict[SlugKey, Annotated[str, keyword(OGRE_BATTLE, "2300")]] = {}
