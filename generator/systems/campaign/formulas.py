"""The arithmetic of marches and repairs, in exact fractions."""

import math
from fractions import Fraction
from typing import NamedTuple

from generator.base.phrases import rounded
from generator.game.battle import TRACK
from generator.game.ruleset import has_record_card
from generator.pack.model import Fighter, Record
from generator.pack.model.campaign import Campaign, Endurance, Post, PostType


class Pace(NamedTuple):
    """A distance by road, and across country."""

    road: Fraction
    cross_country: Fraction

    def times(self, factor: Fraction) -> "Pace":
        return Pace(self.road * factor, self.cross_country * factor)


def hexes_per_turn(unit: Fighter) -> Fraction:
    """A unit's whole move in one turn of a battle."""
    return unit.move.per_turn if unit.move else Fraction(0)


def miles_per_hour(campaign: Campaign, move: Fraction) -> Pace:
    top_speed = move * campaign.inches_per_hex * campaign.mph_per_inch
    return Pace(campaign.road_rate, campaign.cross_country_rate).times(top_speed)


def hexes_per_hour(campaign: Campaign, move: Fraction) -> Pace:
    """On the strategic map."""
    return miles_per_hour(campaign, move).times(1 / campaign.miles_per_hex)


def endurance_of(campaign: Campaign, unit: Fighter) -> Endurance:
    return campaign.record_endurance if has_record_card(unit) else campaign.unit_endurance


def breakdown_chance(endurance: Endurance, hours: int) -> Fraction:
    """That at least one roll fails in a march of this many hours."""
    return 1 - Fraction(endurance.die - 1, endurance.die) ** max(0, hours - endurance.hours)


def post_cost(campaign: Campaign, kind: PostType, post: Post) -> int:
    return kind.points + post.hardening * campaign.hardening_cost


def repair_cost(campaign: Campaign, points: int) -> int:
    return math.floor(points * campaign.repair_rate)


def repair_days(cost: int, points_per_day: int) -> Fraction:
    return Fraction(cost, points_per_day)


def part_price(campaign: Campaign, record: Record, part: str) -> int | None:
    """A price for `record.part` comes before one for that part of any record."""
    return campaign.part_prices.get(f"{record.id}.{part}", campaign.part_prices.get(part))


def parts_of(record: Record) -> dict[str, str]:
    """The names of the parts that can be crossed off, by their keys in `part_prices`."""
    systems = {str(system.id): system.label for system in record.systems_by_range if system.targetable}
    return systems | {TRACK: record.track.name}


def decimal(number: Fraction) -> str:
    return rounded(number, 2)


def days(number: Fraction) -> str:
    """Two places, rounded up, so that no job is ready sooner than it should be."""
    whole, hundredths = divmod(math.ceil(number * 100), 100)
    return f"{whole}.{hundredths:02}"
