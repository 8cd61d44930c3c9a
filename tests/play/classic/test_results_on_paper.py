"""Losses, retreats and advances, worked out on paper from docs/classic.md. positions.py has the map."""

import pytest

RETREAT, RETREAT_2 = "{retreat: defender}", "{retreat: defender, hexes: 2}"
NORTH = {"a": "0403 4-4-1"}
# Between them, their zones cover every hex around 0404.
PINCERS = NORTH | {"b": "0405 4-4-1"}
TWO_STEPS = {"z": "0404 4-4-1/2-2-1"}
STACK = {"z": "0404 4-4-1/2-2-1", "y": "0404 1-1-1"}
# With the attacker in 0403, the one way out of 0404 is 0405.
FUNNEL = "0304, 0504"


@pytest.mark.parametrize(
    ("result", "steps"), [("{eliminate: defender}", [0, 0]), ("{lose_step: defender, each: true}", [1, 0])]
)
def test_a_result_for_the_whole_stack(position, result, steps):
    game = position(NORTH, STACK, result=result, combat="units_per_hex: 2")
    game.attack("0404", "a")
    assert game.steps("z", "y") == steps


def test_the_owner_picks_the_unit_that_loses_a_step_and_it_has_new_figures(position):
    game = position(NORTH, STACK, result="{lose_step: defender}", combat="units_per_hex: 2")
    game.attack("0404", "a")
    assert (game.chooser, game.offered("lose", key="piece")) == ("blue", {"z", "y"})
    game.do("lose", "z")
    game.go_to(2, "red", "fight")
    assert game.attack("0404", "a")["defense"] == 2 + 1


@pytest.mark.parametrize(("picks", "steps"), [("a", [1, 2]), ("b b", [2, 0]), ("b a", [1, 1])])
def test_an_exchange_matches_the_printed_3_and_not_the_doubled_6(position, picks, steps):
    red = {"a": "0403 5-1-1/2-1-1", "b": "0303 3-9-1/1-1-1"}
    result = "{eliminate: defender}, {match: attacker}"
    game = position(red, {"z": "0404 9-3-1"}, result=result, map="hexes: {town: [0404]}")
    game.attack("0404", "a b")
    for pick in picks.split():
        game.do("lose", pick)
    assert (game.steps("a", "b"), game.offered("lose")) == (steps, set())


@pytest.mark.parametrize(("steered_by", "chooser"), [("owner", "blue"), ("enemy", "red")])
def test_a_retreat_keeps_out_of_zones_barriers_and_full_hexes(position, steered_by, chooser):
    game = position(
        NORTH, TWO_STEPS | {"y": "0504 1-1-1"}, result=RETREAT, play=f"retreat: {{steered_by: {steered_by}}}"
    )
    game.attack("0404", "a")
    assert (game.chooser, game.offered("retreat", "z")) == (chooser, {"0304", "0405"})


def test_a_long_retreat_passes_through_a_friend_and_always_gets_farther(position):
    game = position(
        NORTH, TWO_STEPS | {"y": "0405 1-1-1"}, result=RETREAT_2, map="hexes: {lake: [0504], hills: [0406]}"
    )
    game.attack("0404", "a")
    game.do("retreat", "z", "0405")
    assert game.offered("retreat", "z") == {"0305", "0406", "0505"}


@pytest.mark.parametrize(("if_blocked", "steps"), [("eliminate", 0), ("lose_step", 1)])
def test_a_surrounded_unit(position, if_blocked, steps):
    game = position(PINCERS, TWO_STEPS, result=RETREAT, play=f"retreat: {{if_blocked: {if_blocked}}}")
    game.attack("0404", "a")
    assert (game.steps("z"), game.hexes("z")) == ([steps], ["0404" if steps else None])


@pytest.mark.parametrize(
    ("blue", "result", "ground"),
    [
        ("0404 1-1-0", RETREAT, ""),
        ("0404 1-1-1", RETREAT, f"hexes: {{lake: [{FUNNEL}]}}, hexsides: {{cliff: [0404/0405]}}"),
        ("0404 1-1-1", RETREAT_2, f"hexes: {{lake: [{FUNNEL}]}}, omit: [0305, 0406, 0505]"),
    ],
)
def test_a_unit_that_cannot_go_the_whole_way_is_blocked(position, blue, result, ground):
    game = position(NORTH, {"z": blue}, result=result, map=ground)
    game.attack("0404", "a")
    assert (len(game.events("blocked")), game.steps("z")) == (1, [0])


def test_a_retreat_into_zones_takes_the_fewest_and_loses_a_step_for_each(position):
    game = position(PINCERS, TWO_STEPS, result=RETREAT_2, play="retreat: {into_zones: lose_step}")
    game.attack("0404", "a")
    assert game.offered("retreat", "z") == {"0303", "0304", "0503", "0504"}
    game.do("retreat", "z", "0303")
    assert game.offered("retreat", "z") == {"0203", "0204"}
    game.do("retreat", "z", "0204")
    assert (game.hexes("z"), game.steps("z")) == (["0204"], [1])


def test_a_unit_displaces_a_friend_only_if_it_has_no_other_path(position):
    game = position(NORTH, TWO_STEPS | {"y": "0405 1-1-1"}, result=RETREAT, play="retreat: {displace: true}")
    game.attack("0404", "a")
    assert game.offered("retreat", "z") == {"0304", "0504"}


@pytest.mark.parametrize(
    ("last", "lakes", "hexes"),
    [
        ("0406 1-1-1", "", ["0405", "0406", "0407"]),
        ("0406 1-1-1", "0407", [None, "0405", "0406"]),
        ("0406 1-1-0", "", [None, "0405", "0406"]),
    ],
)
def test_a_chain_of_displacements_is_finished_or_never_begun(position, last, lakes, hexes):
    ground = f"hexes: {{lake: [{FUNNEL}, 0305, 0505, 0306, 0506, {lakes}]}}"
    blue = TWO_STEPS | {"y": "0405 1-1-1", "x": last}
    game = position(NORTH, blue, result=RETREAT, play="retreat: {displace: true}", map=ground)
    game.attack("0404", "a")
    assert game.hexes("z", "y", "x") == hexes


@pytest.mark.parametrize(("advance", "room", "most"), [(0, 2, 0), (1, 2, 1), ("all", 2, 2), ("all", 3, 3)])
def test_how_many_advance(position, advance, room, most):
    red = {"a": "0403 1-1-1", "b": "0303 1-1-1", "c": "0304 1-1-1"}
    parts = {"play": f"advance: {advance}", "combat": f"units_per_hex: {room}", "map": "hexes: {hills: [0404]}"}
    game = position(red, TWO_STEPS | {"y": "0504 1-1-1"}, result="{eliminate: defender}", **parts)
    game.attack("0404", "a b c")
    while victors := game.offered("advance", key="piece"):
        game.do("advance", min(victors), "0404")
    assert game.hexes("a", "b", "c").count("0404") == most


def test_who_may_not_advance(position):
    red = {"a": "0403 1-1-1", "b": "0303 1-1-0", "g": "0406 1-1-1 kind: guns, range: 2"}
    play = "advance: all, bombardment: {who: guns}"
    game = position(red, TWO_STEPS, result="{eliminate: defender}", play=play)
    game.attack("0404", "a b g")
    assert game.offered("advance", key="piece") == {"a"}
    game = position(NORTH, TWO_STEPS, result="{eliminate: defender}, {retreat: attacker}", play=play)
    game.attack("0404", "a")
    game.do("retreat", "a", "0303")
    assert game.offered("advance") == set()


@pytest.mark.parametrize(("first_only", "sides"), [("false", {"red", "blue"}), ("true", {"blue"})])
def test_a_result_that_breaks_both_sides_breaks_the_defender_first(position, first_only, sides):
    conditions = f"broken: {{name: Broken, after_losing: {{attack: 4}}, first_only: {first_only}, shift: -1}}"
    game = position(NORTH, TWO_STEPS, result="{eliminate: attacker}, {eliminate: defender}", conditions=conditions)
    game.attack("0404", "a")
    assert {event["of"] for event in game.events("condition")} == sides
