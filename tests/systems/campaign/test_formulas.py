from fractions import Fraction
from itertools import product

import pytest

from generator import load
from generator.pack.scalars import Allowance
from generator.systems.campaign import formulas
from generator.systems.campaign.forces import priced_forces


@pytest.fixture(scope="module")
def game():
    return load("ogre-campaign").game


@pytest.mark.parametrize(
    ("move", "road", "cross_country"),
    [
        (Allowance(3), "45", "33.75"),
        (Allowance(4, 3), "105", "78.75"),
        (Allowance(1), "15", "11.25"),
        (Allowance(1, slow=True), "7.5", "5.625"),
        (Allowance(0), "0", "0"),
        (None, "0", "0"),
    ],
)
def test_speed(game, move, road, cross_country):
    hexes = formulas.hexes_per_turn(game.units["gev"].model_copy(update={"move": move}))
    assert formulas.miles_per_hour(game.campaign, hexes) == (Fraction(road), Fraction(cross_country))


def test_an_ogre_marches_at_its_undamaged_move(game):
    assert formulas.hexes_per_turn(game.records["mark_v"]) == 3


def test_hexes_an_hour_follow_the_scale_of_the_map(game):
    assert formulas.hexes_per_hour(game.campaign, Fraction(3)) == (Fraction(3, 8), Fraction(9, 32))
    finer = game.campaign.model_copy(update={"miles_per_hex": Fraction(10)})
    assert formulas.hexes_per_hour(finer, Fraction(3)) == (Fraction(9, 2), Fraction(27, 8))


@pytest.mark.parametrize(
    ("unit", "hours", "chance"),
    [
        ("gev", 0, "0"),
        ("gev", 8, "0"),
        ("gev", 9, "1/10"),
        ("gev", 10, "19/100"),
        ("mark_iii", 20, "0"),
        ("mark_iii", 21, "1/6"),
        ("mark_iii", 24, "671/1296"),
    ],
)
def test_breakdown_starts_after_the_safe_hours(game, unit, hours, chance):
    endurance = formulas.endurance_of(game.campaign, (game.units | game.records)[unit])
    assert formulas.breakdown_chance(endurance, hours) == Fraction(chance)


def test_breakdown_agrees_with_counting_every_roll(game):
    rolls = list(product(range(1, 11), repeat=3))
    failed = Fraction(sum(1 in roll for roll in rolls), len(rolls))
    assert formulas.breakdown_chance(game.campaign.unit_endurance, 11) == failed


@pytest.mark.parametrize(("points", "cost"), [(0, 0), (1, 0), (2, 1), (3, 1), (6, 3), (12, 6), (13, 6)])
def test_repair_is_half_the_price_rounded_down(game, points, cost):
    assert formulas.repair_cost(game.campaign, points) == cost


@pytest.mark.parametrize(
    ("cost", "rate", "days"), [(0, 20, "0.00"), (3, 60, "0.05"), (8, 60, "0.14"), (20, 20, "1.00"), (21, 20, "1.05")]
)
def test_days_in_the_workshop_round_up(cost, rate, days):
    assert formulas.days(formulas.repair_days(cost, rate)) == days


@pytest.mark.parametrize(("number", "text"), [("0", "0"), ("100", "100"), ("5.625", "5.63"), ("5.6249", "5.62")])
def test_decimals_round_half_up(number, text):
    assert formulas.decimal(Fraction(number)) == text


def test_the_price_of_a_part(game):
    mark_v = game.records["mark_v"]
    prices = {part: formulas.part_price(game.campaign, mark_v, part) for part in formulas.parts_of(mark_v)}
    assert prices == {"main": 8, "secondary": 4, "missile": 1, "ap": 1, "track": 1}
    dearer = game.campaign.model_copy(update={"part_prices": {"main": 8, "mark_v.main": 9}})
    assert formulas.part_price(dearer, mark_v, "main") == 9
    assert formulas.part_price(dearer, game.records["mark_iii"], "main") == 8


def test_the_figures_of_each_post(game):
    figures = {id_: (k.points, k.companies, k.command_points, k.repairs) for id_, k in game.campaign.post_types.items()}
    assert figures == {"alpha": (30, 10, 5, 20), "beta": (15, 6, 5, 20), "gamma": (10, 4, 3, 0)}


def test_costs_add_up(game):
    combine, paneuropean = priced_forces(game)
    assert [command.points for command in combine.commands] == [30 + 2 * 5, 15 + 5, 10]
    assert [priced.points for priced in combine.companies] == [36, 30, 16, 30, 30, 100]
    assert (combine.points, paneuropean.points) == (312, 316)


def test_a_company_keeps_the_pace_of_its_slowest_unit(game):
    moves = {priced.company.id: priced.move for force in priced_forces(game) for priced in force.companies}
    assert (moves["anvil"], moves["bolt"], moves["bastion"]) == (3, 2, 0)
