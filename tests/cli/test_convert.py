import json

import pytest

from generator import load
from tests.support import run, write

HOVER = "--kind hover --armor 45 --speed 200"


def convert(line, *more):
    return run("convert", *line.split(), *more)


def test_the_json_is_fixed():
    result = convert(f"{HOVER} --gun 80@3000 --format json")
    assert result.stdout == '{"defense": 3, "move": "5/4", "weapons": [{"attack": 4, "range": 2}]}\n'


def test_the_text_shows_each_step():
    assert convert("--kind walker --armor 8 --speed 100 --gun 4@900 --missile 40tamped@7500").stdout.splitlines() == [
        "Defense         3  armor 8 ÷ 20 = 0.4; up to 2 gives 2; +1 as a small target",
        "Move            3  speed 100 ÷ 40 = 2.5, which rounds to 3",
        "Gun Attack      0  DP 4 ÷ 20 = 0.2, which rounds to 0",
        "                   alone it is Attack 1 against infantry only; pooled it adds 0.5",
        "Gun Range       1  900 m ÷ 1500 = 0.6, which rounds to 1",
        "Missile Attack  8  tamped EP 40 × 4 gives DP 160 ÷ 20 = 8",
        "Missile Range   5  7500 m ÷ 1500 = 5",
    ]


def test_guns_come_in_the_order_given_and_then_missiles():
    result = convert(f"{HOVER} --missile 40TAMPED@7500 --gun 40ep@750 --gun 50@2250 --format json")
    assert [tuple(weapon.values()) for weapon in json.loads(result.stdout)["weapons"]] == [(2, 1), (3, 2), (8, 5)]


def test_it_agrees_with_the_roster():
    unit = load("ogre-2300").game.units["horde"]
    result = convert(f"--kind infantry --armor {unit.armor} --speed {unit.speed} --format json")
    assert json.loads(result.stdout) == {"defense": unit.defense, "move": "(1)", "weapons": []}


def test_warnings_stay_out_of_the_json():
    result = convert("--kind vehicle --armor 0 --speed 5 --gun 20@749 --format json")
    assert (result.exit_code, json.loads(result.stdout)["weapons"]) == (0, [{"attack": 1, "range": 0}])
    assert "Range 0" in result.stderr
    assert "Move 0" in result.stderr
    assert convert("--kind vehicle --armor 0 --speed 0 --gun 20@750").stderr == ""


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--kind boat --armor 1 --speed 1", "'boat' is not one of"),
        ("--kind hover --armor -1 --speed 1", "'--armor': it cannot be negative"),
        ("--kind hover --armor 1 --speed nan", "'nan' is not a number"),
        ("--kind hover --armor 1e999 --speed 1", "'1e999' is not a number"),
        ("--kind hover --armor 4,5 --speed 1", "with a point"),
        ("--kind hover --speed 1", "Missing option '--armor'"),
        (f"{HOVER} --gun 80", "DP@METERS"),
        (f"{HOVER} --missile 80@-1", "no negative number"),
    ],
)
def test_impossible_input_is_wrong_usage(line, words):
    result = convert(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_the_constants_come_from_the_pack(tmp_path):
    write(tmp_path, {"pack.yaml": "id: house\ntitle: House\nextends: ogre-2300\nratings: {armor_per_defense: 5}\n"})
    assert json.loads(convert(f"{HOVER} --format json", "--pack", tmp_path).stdout)["defense"] == 9


def test_a_pack_with_no_constants_is_refused():
    result = convert(f"{HOVER} --pack ogre-base")
    assert result.exit_code == 1
    assert "no 'ratings' section" in result.stderr


def test_the_examples_in_the_help_run():
    examples = [
        line.split()[1:] for line in convert("--help").stdout.splitlines() if line.strip().startswith("bagkit ")
    ]
    assert [run(*example).exit_code for example in examples] == [0, 0, 0]
