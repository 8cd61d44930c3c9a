import pytest

from generator import check, load
from generator.base.findings import PackError
from tests.support import edit, write

TANK = """
    tank:
      name: Tank
      kind: armor
      unit_class: heavy_tank
      armor: 45
      speed: 70
      weapons:
        cannon: {dp: 80, meters: 3000}
        coaxial: {dp: 60, meters: 3000, count: 3}
        rocket: {ep: 40, tamped: true, meters: 7500, missiles: 2}
"""


def tank(converted, more=""):
    return load(converted(f"{TANK}      {more}")).game.units["tank"]


def errors(folder):
    with pytest.raises(PackError) as problem:
        load(folder)
    return [(finding.code, finding.file, finding.line, finding.message) for finding in problem.value.findings]


def test_statistics_become_figures(converted):
    unit = tank(converted)
    assert (unit.attack, unit.range, unit.defense, str(unit.move), unit.points) == (4, 2, 3, "3", 6)
    assert [weapon.notation.replace("\xa0", " ") for weapon in unit.armament] == ["4/2", "3 × 3/2", "8/5 × 2"]
    assert (unit.lower_left, unit.lower_right, unit.numbered) == ("m", "s", True)


@pytest.mark.parametrize(
    ("key", "value"),
    [("attack", 0), ("range", 7), ("defense", 0), ("move", "(1)"), ("points", 9), ("lower_left", "x")],
)
def test_any_one_figure_can_be_overridden(converted, key, value):
    plain, changed = tank(converted), tank(converted, f"{key}: {value}")
    for figure in ("attack", "range", "defense", "move", "points", "lower_left"):
        assert str(getattr(changed, figure)) == str(value if figure == key else getattr(plain, figure))


def test_an_override_on_the_unit_stays_with_its_main_weapon(converted):
    assert [(w.id, w.attack) for w in tank(converted, "attack: 1").armament][:2] == [("cannon", 1), ("coaxial", 3)]


def test_an_override_on_a_weapon_reaches_the_counter(converted):
    unit = load(converted(TANK.replace("dp: 80,", "dp: 80, attack: 5,"))).game.units["tank"]
    assert (unit.attack, unit.range) == (5, 2)


def test_the_main_weapon_can_be_named(converted):
    unit = tank(converted, "main_weapon: rocket")
    assert (unit.attack, unit.range) == (8, 5)


@pytest.mark.parametrize(
    ("weapons", "attack", "corners"),
    [
        ("{}", None, (None, None)),
        ("{a: {dp: 20, meters: 1500}}", 1, (None, None)),
        ("{a: {dp: 20, meters: 1500, count: 2}}", 1, (None, "s")),
        ("{a: {dp: 20, meters: 1500}, b: {attack: 2, range: 1}}", 2, (None, "s")),
        ("{a: {dp: 99, meters: 1500, missiles: 1}}", 5, ("m", None)),
        ("{a: {dp: 99, meters: 1500, missiles: 1}, b: {dp: 1, meters: 1500}}", 0, ("m", None)),
    ],
)
def test_the_counter_shows_the_strongest_gun_and_flags_the_rest(converted, weapons, attack, corners):
    unit = load(converted(f"car: {{name: Car, armor: 1, speed: 50, weapons: {weapons}}}")).game.units["car"]
    assert (unit.attack, (unit.lower_left, unit.lower_right)) == (attack, corners)


def test_a_walker_moves_as_a_light_tank_and_costs_a_squad(converted):
    unit = load(converted("w: {name: W, kind: walker, unit_class: walker, armor: 8, speed: 80}")).game.units["w"]
    assert (unit.counts_as, unit.points, unit.defense) == ("Light Tank", 2, 3)


def test_infantry_pay_by_the_squad_and_have_no_numbers(converted):
    roster = "i: {name: I, kind: infantry, unit_class: infantry, strength: 3, armor: 1, speed: 75}"
    unit = load(converted(roster)).game.units["i"]
    assert (unit.points, unit.numbered) == (6, False)


def test_a_house_rule_on_a_constant_rates_the_examples_again(tmp_path):
    house = "id: house\ntitle: House\nextends: ogre-2300\nratings: {dp_per_attack: 10}\n"
    assert load(write(tmp_path, {"pack.yaml": house})).values["units"]["petrel"]["attack"] == 8


def test_a_unit_like_another_is_rated_from_its_own_statistics(converted):
    units = load(converted(TANK + "    heavy: {name: Heavy, like: tank, armor: 100}")).game.units
    assert (units["heavy"].defense, units["heavy"].attack, units["tank"].defense) == (5, 4, 3)


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("armor: 45", "armor: -1", "bad-value", "cannot be negative"),
        ("speed: 70", "speed: 70 km/h", "bad-value", "not a number"),
        ("kind: armor", "kind: boat", "bad-value", "not one of the choices"),
        ("heavy_tank", "heavy_tnak", "unknown-id", "no class is called"),
        ("dp: 80", "dp: -80", "bad-value", "cannot be negative"),
        ("dp: 80", "dp: 80, ep: 3", "bad-value", "both 'dp' and 'ep'"),
        ("dp: 80", "dp: 80, tamped: true", "bad-value", "no explosive"),
        ("dp: 80, ", "", "missing-key", "no damage"),
        ("dp: 80, meters: 3000", "dp: 80", "missing-key", "no range"),
        ("missiles: 2", "missiles: 2, count: 2", "bad-value", "both 'count' and 'missiles'"),
        ("missiles: 2", "missiles: 5000", "limit", "too many"),
        ("unit_class: heavy_tank", "main_weapon: canon", "unknown-id", "no weapon called"),
    ],
)
def test_impossible_input_gets_one_error_at_its_line(converted, old, new, code, words):
    folder = converted(TANK)
    line = edit(folder / "roster.yaml", old, new)
    ((*where, message),) = errors(folder)
    assert where == [code, "roster.yaml", line]
    assert words in message


@pytest.mark.parametrize("statistic", ["armor: 45", "speed: 70"])
def test_a_statistic_is_needed_where_its_figure_is_not_given(converted, statistic):
    ((code, _, _, message),) = errors(converted(TANK.replace(statistic, "")))
    assert (code, message) == ("missing-key", f"'tank' has no '{statistic[:5]}'")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("dp_per_attack: 20", "dp_per_attack: 0", "bad-value"),
        ("cost: heavy_tank", "cost: heavy_tnak", "unknown-id"),
        ("terrain: gev", "terrain: gve", "unknown-id"),
        ("cost: heavy_tank", "cost: command_post", "missing-key"),
    ],
)
def test_a_bad_constant_is_the_only_error(converted, old, new, code):
    folder = converted(TANK)
    line = edit(folder / "ratings.yaml", old, new)
    assert [(f.code, f.file, f.line) for f in check(folder) if f.severity == "error"] == [(code, "ratings.yaml", line)]


def test_statistics_need_a_ratings_section(converted):
    folder = converted(TANK)
    (folder / "ratings.yaml").unlink()
    assert [error[:3] for error in errors(folder)] == [("no-ratings", "roster.yaml", 2)]
