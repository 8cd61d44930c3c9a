from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.systems.ratings import formulas

statistics = st.fractions(0, 2000, max_denominator=100)


@pytest.mark.parametrize(
    ("armor", "defense"),
    [("0", 1), ("6", 1), ("6.01", 2), ("6.1", 2), ("20", 2), ("40", 2), ("40.01", 3), ("60", 3), ("61", 4)],
)
@pytest.mark.parametrize(("kind", "bonus"), [("armor", 0), ("hover", 0), (None, 0), ("walker", 1), ("infantry", 1)])
def test_defense_tests_the_raw_quotient(ratings, kind, bonus, armor, defense):
    assert formulas.rate_defense(ratings, kind, Fraction(armor)).value == defense + bonus


@pytest.mark.parametrize(
    ("kind", "speed", "move"),
    [
        ("vehicle", "0", "0"),
        ("vehicle", "11", "0"),
        ("vehicle", "12", "1"),
        ("vehicle", "124.99", "5"),
        ("vehicle", "125", "6"),
        ("vehicle", "375", "17"),  # 16.5, which rounding to even would make 16
        ("artillery", "125", "6"),
        ("hover", "0", "0"),
        ("hover", "20", "1/0"),
        ("hover", "125", "3/3"),
        ("hover", "200", "5/4"),
        ("walker", "19", "0"),
        ("walker", "20", "1"),
        ("walker", "99", "2"),
        ("walker", "100", "3"),
        ("infantry", "37", "0"),
        ("infantry", "37.5", "(1)"),
        ("infantry", "75", "(1)"),
        ("infantry", "112", "(1)"),
        ("infantry", "112.5", "1"),
        ("infantry", "187", "1"),
        ("infantry", "187.5", "(3)"),
        ("infantry", "225", "(3)"),
        ("infantry", "262.5", "2"),
    ],
)
def test_move(ratings, kind, speed, move):
    assert str(formulas.rate_move(ratings, kind, Fraction(speed)).value) == move


@pytest.mark.parametrize(
    ("dp", "attack"), [("0", 0), ("9.99", 0), ("10", 1), ("29", 1), ("30", 2), ("49", 2), ("50", 3)]
)
def test_attack_rounds_half_up(ratings, dp, attack):
    assert formulas.rate_attack(ratings, Fraction(dp)).value == attack


@pytest.mark.parametrize(
    ("ep", "tamped", "attack"),
    [("40", False, 2), ("40", True, 8), ("2.4", True, 0), ("2.5", True, 1), ("50", False, 3)],
)
def test_an_explosive_is_multiplied_before_it_is_rounded(ratings, ep, tamped, attack):
    assert formulas.rate_explosive(ratings, Fraction(ep), tamped).value == attack


@pytest.mark.parametrize(("meters", "hexes"), [(0, 0), (749, 0), (750, 1), (2249, 1), (2250, 2), (3750, 3), (7500, 5)])
def test_range_rounds_half_up(ratings, meters, hexes):
    assert formulas.rate_range(ratings, Fraction(meters)).value == hexes


@pytest.mark.parametrize(
    ("guns", "total"),
    [([(3, 1), (3, 0)], 4), ([(2, 0)], 1), ([(3, 0)], 1), ([(4, 0)], 2), ([(1, 4), (1, 0)], 4), ([(3, 3)], 9)],
)
def test_pooled_attack_0_guns_add_halves_and_the_total_rounds_down(ratings, guns, total):
    assert formulas.pool(ratings, guns).value == total


def test_the_working_never_shows_a_near_miss_as_a_tie(ratings):
    assert formulas.rate_range(ratings, Fraction("3749.99")).working == "3749.99 m ÷ 1500 = 2.49…, which rounds to 2"


@given(statistics)
def test_a_hover_goes_as_far_as_a_vehicle_with_the_larger_half_first(ratings, speed):
    hover, vehicle = (formulas.rate_move(ratings, kind, speed).value for kind in ("hover", "vehicle"))
    assert hover.per_turn == vehicle.per_turn
    assert hover.first - (hover.second or 0) in (0, 1)


@given(statistics, statistics, st.sampled_from(["vehicle", "hover", "walker", "infantry"]))
def test_a_better_statistic_never_rates_worse(ratings, first, second, kind):
    low, high = sorted((first, second))
    assert formulas.rate_defense(ratings, kind, low).value <= formulas.rate_defense(ratings, kind, high).value
    assert (
        formulas.rate_move(ratings, kind, low).value.per_turn <= formulas.rate_move(ratings, kind, high).value.per_turn
    )
