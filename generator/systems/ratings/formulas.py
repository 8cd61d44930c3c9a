"""One statistic -> one rating, in exact arithmetic, with the working in words."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from generator.base.phrases import half_up
from generator.pack.model.ratings import Ratings
from generator.pack.scalars import Allowance

T_co = TypeVar("T_co", covariant=True)
_SMALL_TARGETS = ("infantry", "walker")
_PLACES = 4


@dataclass(frozen=True)
class Rated(Generic[T_co]):
    value: T_co
    working: str


def decimal(number: Fraction) -> str:
    """Cut short and never rounded, so that 2.49999 does not look like a tie."""
    scaled = number * 10**_PLACES
    whole, part = divmod(math.floor(scaled), 10**_PLACES)
    digits = f"{whole}.{part:0{_PLACES}}"
    return digits.rstrip("0").rstrip(".") if scaled.denominator == 1 else digits[:-2] + "…"


def _divided(what: str, number: Fraction, divisor: Fraction) -> str:
    return f"{what} ÷ {decimal(divisor)} = {decimal(number / divisor)}"


def _rounding(working: str, exact: Fraction, value: Fraction | int, way: str = "to") -> str:
    return working if value == exact else f"{working}, which rounds {way} {decimal(Fraction(value))}"


def _nearest(exact: Fraction, working: str) -> Rated[int]:
    return Rated(half_up(exact), _rounding(working, exact, half_up(exact)))


def _defense_step(most: Fraction, defense: int) -> str:
    return f"up to {decimal(most)} gives {defense}"


def defense_steps(ratings: Ratings) -> str:
    """The thresholds in words, however many a pack has."""
    steps = sorted((most, defense) for defense, most in ratings.defense_up_to.items())
    rest = "anything higher rounds up" if steps else "anything rounds up"
    return "; ".join([*(_defense_step(*step) for step in steps), rest])


def rate_defense(ratings: Ratings, kind: str | None, armor: Fraction) -> Rated[int]:
    quotient = armor / ratings.armor_per_defense
    working = _divided(f"armor {decimal(armor)}", armor, ratings.armor_per_defense)
    if steps := [(most, defense) for defense, most in ratings.defense_up_to.items() if quotient <= most]:
        most, value = min(steps)
        working += f"; {_defense_step(most, value)}"
    else:
        value = math.ceil(quotient)
        working = _rounding(working, quotient, value, "up to")
    if kind in _SMALL_TARGETS:
        return Rated(value + ratings.small_target_bonus, f"{working}; +{ratings.small_target_bonus} as a small target")
    return Rated(value, working)


def rate_move(ratings: Ratings, kind: str | None, speed: Fraction) -> Rated[Allowance]:
    """Any kind but infantry, walker and hover moves as a plain vehicle."""
    what = f"speed {decimal(speed)}"
    if kind == "infantry":
        return _on_foot(speed, ratings.infantry_speed_per_move, what)
    if kind == "walker":
        total = _nearest(speed / ratings.walker_speed_per_move, _divided(what, speed, ratings.walker_speed_per_move))
    else:
        exact = speed * ratings.vehicle_move_per_speed
        total = _nearest(exact, f"{what} × {decimal(ratings.vehicle_move_per_speed)} = {decimal(exact)}")
    if kind == "hover" and total.value:
        second = total.value // 2
        return Rated(Allowance(total.value - second, second), f"{total.working}; split over two phases")
    return Rated(Allowance(total.value), total.working)


def _on_foot(speed: Fraction, per_move: Fraction, what: str) -> Rated[Allowance]:
    halves = half_up(2 * speed / per_move)
    working = _rounding(_divided(what, speed, per_move), speed / per_move, Fraction(halves, 2))
    if halves % 2:
        return Rated(Allowance(halves, slow=True), f"{working}; that is {halves} every other turn")
    return Rated(Allowance(halves // 2), working)


def rate_attack(ratings: Ratings, dp: Fraction) -> Rated[int]:
    return _nearest(dp / ratings.dp_per_attack, _divided(f"DP {decimal(dp)}", dp, ratings.dp_per_attack))


def rate_explosive(ratings: Ratings, ep: Fraction, tamped: bool) -> Rated[int]:
    factor = ratings.dp_per_tamped_ep if tamped else ratings.dp_per_ep
    attack = rate_attack(ratings, ep * factor)
    source = f"{'tamped EP' if tamped else 'EP'} {decimal(ep)} × {decimal(factor)}"
    return Rated(attack.value, f"{source} gives {attack.working}")


def rate_range(ratings: Ratings, meters: Fraction) -> Rated[int]:
    return _nearest(meters / ratings.meters_per_hex, _divided(f"{decimal(meters)} m", meters, ratings.meters_per_hex))


def pool(ratings: Ratings, attacks: Iterable[tuple[int, int]]) -> Rated[int]:
    """The strength of weapons fired together, given as (how many, Attack)."""
    terms = [(count, Fraction(attack) or ratings.zero_attack_pooled) for count, attack in attacks]
    exact = sum((count * worth for count, worth in terms), Fraction())
    working = " + ".join(f"{count} × {decimal(worth)}" for count, worth in terms) + f" = {decimal(exact)}"
    value = math.floor(exact)
    return Rated(value, _rounding(working, exact, value, "down to"))
