"""Where a unit may go, worked out on paper from docs/classic.md. positions.py has the map."""

import pytest

FAR = {"z": "0707 1-1-1"}
ENEMY = {"z": "0404 1-1-1"}


def test_a_unit_stops_in_the_first_enemy_zone(position):
    game = position({"a": "0402 1-1-3"}, ENEMY, "move")
    reach = game.offered("move", "a")
    # 0304 and 0504 are 3 hexes away only through the zone, and 4 around it.
    assert {"0403", "0303", "0503", "0204", "0604"} <= reach
    assert not reach & {"0404", "0304", "0504", "0405"}


@pytest.mark.parametrize(
    ("leave", "reach"),
    [
        ("freely", {"0402", "0302", "0502", "0303", "0503"}),
        ("not_into_another", {"0402", "0302", "0502"}),
        ("never", set()),
    ],
)
def test_each_way_to_leave_a_zone(position, leave, reach):
    game = position({"a": "0403 1-1-1", "b": "0101 1-1-1"}, ENEMY, "move", play=f"zones_of_control: {{leave: {leave}}}")
    assert game.offered("move", "a") == reach


def test_a_unit_that_has_left_a_zone_may_enter_it_again(position):
    game = position({"a": "0403 1-1-2"}, ENEMY, "move", play="zones_of_control: {leave: not_into_another}")
    game.do("move", "a", "0303")
    assert game.events("move")[0]["path"] == ["0403", "0302", "0303"]


def test_a_friend_does_not_cancel_a_zone(position):
    game = position({"a": "0402 1-1-2", "b": "0403 1-1-1"}, ENEMY, "move", map="hexes: {lake: [0302, 0502]}")
    assert game.offered("move", "a") == {"0401", "0301", "0501", "0201", "0202", "0601", "0602"}


@pytest.mark.parametrize(
    ("zones", "ground", "is_held"),
    [
        ("", "hexsides: {river: [0403/0404]}", True),
        ("not_across: river", "hexsides: {river: [0403/0404]}, routes: {road: [[0403, 0404]]}", False),
        ("", "hexsides: {cliff: [0403/0404]}", False),
        ("", "hexsides: {cliff: [0403/0404]}, routes: {road: [[0403, 0404]]}", True),
        ("who: guns", "", False),
    ],
)
def test_where_a_zone_reaches(position, zones, ground, is_held):
    red = {"a": "0403 1-1-1", "b": "0101 1-1-1"}
    game = position(red, ENEMY, "move", play=f"zones_of_control: {{leave: never, {zones}}}", map=ground)
    assert (not game.offered("move", "a")) == is_held


def test_a_unit_passes_through_a_full_hex_and_moves_once(position):
    game = position({"a": "0101 1-1-2", "b": "0102 1-1-1"}, FAR, "move", map="hexes: {lake: [0201, 0202]}")
    assert game.offered("move", "a") == {"0103", "0203"}
    game.do("move", "a", "0103")
    assert game.offered("move", "a") == set()


@pytest.mark.parametrize(
    ("ground", "last"),
    [
        ("", "0104"),
        ("hexes: {woods: [0102]}", "0103"),
        ("hexes: {woods: [0102]}, hexsides: {river: [0101/0102]}", "0102"),
        ("hexes: {hills: [0102]}", "0102"),
        ("hexes: {hills: [0103]}", "0102"),
        ("hexes: {hills: [0102], lake: [0103]}, hexsides: {cliff: [0101/0102]}, routes: {road: [[0101-0105]]}", "0106"),
    ],
)
def test_costs_down_a_single_file_with_a_move_of_3(position, ground, last):
    game = position({"a": "0101 1-1-3"}, FAR, "move", map=f"omit: [0201-0207], {ground}")
    assert max(game.offered("move", "a")) == last


@pytest.mark.parametrize(
    ("changes", "last"),
    [(["move_by: +2", "move_by: -1"], "0105"), (["move_by: -9"], "0102"), (["move_at_most: 2", "move_by: +3"], "0103")],
)
def test_conditions_change_a_move_of_3(position, changes, last):
    conditions = ", ".join(f"c{n}: {{name: C{n}, turns: 1, {change}}}" for n, change in enumerate(changes))
    game = position({"a": "0101 1-1-3", "b": "0501 1-1-0"}, FAR, "move", map="omit: [0201-0207]", conditions=conditions)
    assert (max(game.offered("move", "a")), game.offered("move", "b")) == (last, set())


def test_a_phase_along_a_route_keeps_to_it(position):
    phases = "phases: [{name: Trains, do: move, along: road}]"
    game = position({"a": "0102 1-1-1", "b": "0404 1-1-3"}, FAR, play=phases, map="routes: {road: [[0101-0106]]}")
    assert (game.offered("move", "a"), game.offered("move", "b")) == ({"0101", "0103", "0104"}, set())


def test_an_arrival_pays_1_for_its_first_hex_and_stops_in_a_zone(position):
    game = position(
        {"a": "- 1-1-2", "b": "0701 1-1-1"},
        {"z": "0107 1-1-1"},
        "move",
        red_force="arrives: [{turn: 2, enters: gate, units: {a: 1}}]",
        map="omit: [0201-0207], hexes: {hills: [0101], lake: [0104]}, zones: {gate: {hexes: [0101, 0104, 0106, 0107]}}",
    )
    assert game.offered("move", "a") == set()
    game.go_to(3, "red", "move")
    assert game.offered("move", "a") == {"0101", "0102", "0106"}


def test_leaving_the_map_costs_1_and_is_not_possible_after_entering_a_zone(position):
    red = {"a": "0501 1-1-3", "b": "0401 1-1-3", "c": "0606 1-1-3"}
    game = position(red, {"z": "0706 1-1-1"}, "move", scenario="victory: [{side: red, exit: east}]")
    assert (game.offered("exit", "a"), game.offered("exit", "b")) == ({"0701", "0702"}, set())
    assert game.offered("exit", "c") == {"0704"}
    game.do("exit", "a", "0701")
    assert game.ending == ("red", 1)
