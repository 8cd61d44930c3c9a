"""Rally, supply, replacements, control and victory, worked out on paper from docs/classic.md."""

import pytest

FAR = {"z": "0707 1-1-1"}
HURT = "4-4-2/2-2-2"
HUNGRY = "hungry: {name: Hungry, out_of_supply: true, move_by: -1}"
# Row 1 is all that joins the west edge to the rest.
CAUSEWAY = "omit: [0202-0207]"
TOWN = "zones: {town: {hexes: [0102, 0103]}}"


@pytest.mark.parametrize(("roll", "steps"), [(3, 2), (4, 1)])
def test_a_unit_has_one_try_to_roll_no_more_than_its_stat(position, roll, steps):
    red = {"a": f"0101 {HURT} grit: 3", "b": f"0103 {HURT} grit: 3"}
    game = position(red, FAR, "rally", red_force="reduced: all", play="rally: {stat: grit}")
    game.dice.rolls = [roll]
    game.do("rally", "a")
    assert (game.steps("a"), game.offered("rally", key="piece")) == ([steps], {"b"})


@pytest.mark.parametrize(("rested", "ready"), [("true", {"idle"}), ("false", {"idle", "moved"})])
def test_who_may_rally(position, rested, ready):
    hexes = {"idle": "0101", "moved": "0103", "engaged": "0706", "whole": "0105"}
    red = {id_: f"{hex_} {HURT} grit: 3" for id_, hex_ in hexes.items()} | {"gritless": f"0107 {HURT}"}
    force, play = "reduced: [idle, moved, engaged, gritless]", f"rally: {{stat: grit, rested: {rested}}}"
    game = position(red, FAR, "move rally", red_force=force, play=play)
    game.do("move", "moved", "0203")
    game.go_to(1, "red", "rally")
    assert game.offered("rally", key="piece") == ready


@pytest.mark.parametrize(
    ("unit", "enemy", "ground", "is_cut_off"),
    [
        ("0505", "0707", "", False),
        ("0505", "0301", "", True),
        ("0505", "0302", "", True),
        ("0505", "0707", "hexes: {lake: [0201]}", True),
        # Its own hex may be in a zone, and may be the source.
        ("0301", "0401", "", False),
        ("0101", "0201", "", False),
    ],
)
def test_supply_over_a_causeway(position, unit, enemy, ground, is_cut_off):
    red = {"a": f"{unit} 1-1-2", "b": "0701 1-1-1"}
    game = position(
        red, {"z": f"{enemy} 1-1-1"}, "move", red_force="supply: west", conditions=HUNGRY, map=f"{CAUSEWAY}, {ground}"
    )
    assert game.piece("a").get("conditions", []) == ["hungry"] * is_cut_off


def test_a_friend_does_not_open_a_zone_to_supply_and_supply_holds_for_the_phase(position):
    red = {"a": "0401 1-1-2", "b": "0301 4-1-2", "c": "0303 1-1-2"}
    parts = {"red_force": "supply: west", "conditions": HUNGRY, "map": CAUSEWAY, "result": "{eliminate: defender}"}
    game = position(
        red,
        {"z": "0302 1-1-1", "y": "0402 1-1-1 kind: guns"},
        "fight move",
        play="zones_of_control: {who: foot}",
        **parts,
    )
    game.attack("0302", "b")
    assert game.piece("a").get("out_of_supply")
    game.go_to(1, "red", "move")
    assert not game.piece("a").get("out_of_supply")


def test_replacements_go_to_units_in_supply_one_each_and_are_not_saved(position):
    red = {
        id_: f"{hex_} 4-4-2/3-3-2/2-2-2" for id_, hex_ in {"a": "0101", "b": "0103", "c": "0105", "d": "0505"}.items()
    }
    force = "supply: west, reduced: all, replacements: {steps: 2}"
    game = position(red, {"z": "0201 1-1-1"}, "replace", red_force=force, map=CAUSEWAY)
    assert game.offered("restore", key="piece") == {"a", "b", "c"}
    game.do("restore", "a")
    game.go_to(2, "red", "replace")
    assert (game.steps("a"), game.view["replacements"]) == ([3], 2)


def test_a_lost_unit_returns_on_its_last_step_where_the_enemy_has_no_control(position):
    # 0101 is full, 0102 is a lake, 0103 is Blue's, 0105 holds an enemy, and 0505 has no supply.
    game = position(
        {"a": "0101 1-1-1", "p": f"- {HURT}"},
        {"z": "0105 1-1-1"},
        "replace move",
        red_force="pool: [p], supply: west, replacements: {steps: 2, enters: depots}",
        blue_force="controls: post",
        map="omit: [0201-0207], hexes: {lake: [0102]},"
        "zones: {depots: {hexes: [0101-0106, 0505]}, post: {hexes: [0103]}}",
    )
    assert game.offered("bring_back", "p") == {"0104", "0106"}
    game.do("bring_back", "p", "0104")
    assert (game.steps("p"), game.offered("restore")) == ([1], set())
    game.go_to(1, "red", "move")
    assert game.offered("move", "p") == {"0103"}


@pytest.mark.parametrize(
    ("goal", "stop", "winner"), [("", "0104", "red"), ("", "0102", "blue"), ("hexes: 1", "0102", "red")]
)
def test_control_is_taken_in_passing_and_never_by_a_zone(position, goal, stop, winner):
    victory = f"victory: [{{side: red, control: town, {goal}}}, {{side: blue, otherwise: true}}]"
    game = position(
        {"a": "0101 1-1-3"},
        FAR,
        "move",
        map=f"{TOWN}, omit: [0201-0207]",
        blue_force="controls: town",
        scenario=victory,
    )
    game.do("move", "a", stop)
    assert game.play_out() == (winner, 3)


def test_a_retreat_takes_control_of_each_hex(position):
    ground = f"{TOWN}, omit: [0201-0207]"
    parts = {
        "map": ground,
        "scenario": "victory: [{side: blue, control: town}]",
        "result": "{retreat: defender, hexes: 2}",
    }
    game = position({"a": "0105 1-1-1"}, {"z": "0104 1-1-1"}, **parts)
    game.attack("0104", "a")
    assert game.play_out() == ("blue", 3)


def test_a_broken_enemy_ends_the_game_at_once_and_steps_regained_do_not_mend_it(position):
    game = position(
        {"a": "0403 1-1-1"},
        {"z": f"0404 {HURT}"},
        "replace fight",
        result="{lose_step: defender}",
        blue_force="replacements: {steps: 1}",
        conditions="broken: {name: Broken, after_losing: {attack: 4}}",
        scenario="victory: [{side: red, enemy_is: broken}]",
    )
    game.attack("0404", "a")
    game.go_to(1, "blue", "replace")
    game.do("restore", "z")
    game.go_to(2, "red", "fight")
    game.attack("0404", "a")
    assert (game.ending, game.steps("z")) == (("red", 2), [1])


def test_play_goes_on_with_one_side_left_and_each_elimination_counts(position):
    game = position(
        {"a": "0403 1-1-1"},
        {"z": "0404 1-1-1", "p": "- 1-1-1"},
        "replace fight",
        result="{eliminate: defender}",
        blue_force="pool: [p], replacements: {steps: 1, enters: depot}",
        map="zones: {depot: {hexes: [0402]}}",
        scenario="victory_points: {awards: [{destroy: any, points: 1}]}",
    )
    game.attack("0404", "a")
    game.go_to(1, "blue", "replace")
    game.do("bring_back", "z", "0402")
    game.go_to(2, "red", "fight")
    game.attack("0402", "a")
    assert (game.play_out(), game.events("points")[0]["points"]) == (("red", 3), {"red": 2, "blue": 0})


def test_a_victory_is_read_after_the_advance(position):
    parts = {"map": "zones: {goal: {hexes: [0404]}}", "scenario": "victory: [{side: red, reach: goal}]"}
    game = position(
        {"a": "0403 1-1-1"}, {"z": "0404 1-1-1"}, result="{eliminate: defender}", play="advance: 1", **parts
    )
    game.attack("0404", "a")
    assert game.ending is None
    game.do("advance", "a", "0404")
    assert game.ending == ("red", 1)
