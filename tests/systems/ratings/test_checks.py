from textwrap import dedent

import pytest

from generator import load
from generator.systems.ratings.checks import check
from tests.support import write

CAR = "car: {name: Car, unit_class: light_tank, armor: 5, speed: 50, weapons: {gun: {dp: 20, meters: 750}}}"
BATTLE = """
    name: Test
    map: valley
    forces:
      colony: {setup: settlement, units: {%s}}
      raiders: {setup: landing_ground, units: {%s}}
"""


def codes(folder):
    return [finding.code for finding in check(load(folder))]


@pytest.fixture
def battle(tmp_path):
    def make(colony, raiders, more=""):
        pack = f"id: test\ntitle: Test\nextends: ogre-2300\n{more}\n"
        return write(tmp_path, {"pack.yaml": pack, "scenarios/test.yaml": BATTLE % (colony, raiders)})

    return make


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("750", "750", []),
        ("750", "749", ["range-zero"]),
        ("750", "749, range: 0", []),
        ("750", "749, range: 1", []),
        ("750}}", "749}}, range: 0", []),
        ("750}}", "750}, small: {dp: 1, meters: 9}}, range: 1", ["range-zero"]),
        ("speed: 50", "speed: 11", ["move-zero"]),
        ("speed: 50", "speed: 12", []),
        ("speed: 50", "speed: 0", []),
        ("speed: 50", "speed: 11, move: 0", []),
        ("unit_class: light_tank, ", "", ["no-class"]),
    ],
)
def test_warnings_about_one_unit(converted, old, new, expected):
    assert codes(converted(CAR.replace(old, new))) == expected


def test_range_0_is_reported_at_the_meters(converted):
    (finding,) = check(load(converted(CAR.replace("750", "300"))))
    assert finding.severity == "warning"
    assert finding.place.source_line[finding.column - 1 :].startswith("300")


@pytest.mark.parametrize(
    ("colony", "raiders", "more", "expected"),
    [
        ("militia: 1, command_post: 1", "horde: 1", "", []),
        ("militia: 1", "heavy_tank: 1", "", ["infantry-in-ogre"]),
        ("militia: 1", "mark_v: 1", "", ["infantry-in-ogre"]),
        ("militia: 0, stilt: 1, infantry: 1", "mark_v: 1", "", []),
        ("militia: 1", "mark_v: 1", "ratings: {battles: {test: 2300}}", []),
        ("militia: 1", "scythe: 1", "ratings: {battles: {test: ogre}}", ["infantry-in-ogre"]),
        ("militia: 1", "scythe: 1", "ratings: {battles: {tset: ogre}}", ["unknown-id"]),
    ],
)
def test_2300_ad_infantry_stay_out_of_ogre_battles(battle, colony, raiders, more, expected):
    assert codes(battle(colony, raiders, more)) == expected


@pytest.mark.parametrize(
    ("raiders", "more", "costs"),
    [
        ("scythe: 2", "", {"colony": 12, "raiders": 12}),
        ("scythe: 2, heavy_tank: 1", "", {"colony": 24, "raiders": 30}),
        ("mark_iii: 1", "", {"colony": 24, "raiders": 100}),
        ("mark_iii: 1", "ratings: {battles: {test: 2300}}", {"colony": 12, "raiders": 100}),
        ("odd: 1", "units: {odd: {name: Odd, attack: 1, range: 1, defense: 1, move: 1}}", {"colony": 24}),
    ],
)
def test_vehicles_and_walkers_cost_double_in_an_ogre_battle(battle, raiders, more, costs):
    pack = load(battle("bulwark: 1, stilt: 3, command_post: 1", raiders, more))
    assert pack.derived["ratings"]["costs"]["test"] == costs


def test_costs_and_the_kind_of_battle_take_in_purchases_arrivals_and_variants(battle):
    folder = battle("bulwark: 1, stilt: 3", "scythe: 2")
    variants = """\
    variants:
      bought: {name: B, forces: {raiders: {buy: {points: 10, from: scythe}}}}
      hired: {name: H, forces: {raiders: {buy: {points: 10, from: heavy_tank}}}}
      joined: {name: J, forces: {raiders: {arrives: {turn: 2, enters: landing_ground, units: {mark_iii: 1}}}}}
"""
    file = folder / "scenarios/test.yaml"
    file.write_text(file.read_text() + dedent(variants))
    assert load(folder).derived["ratings"]["costs"]["test"] == {
        "colony": 12,
        "raiders": 12,
        "variants": {
            "bought": {"colony": 12, "raiders": 22},
            "hired": {"colony": 24, "raiders": 34},
            "joined": {"colony": 24, "raiders": 124},
        },
    }
