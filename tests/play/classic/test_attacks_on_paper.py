"""Who may attack what, and on which column, worked out on paper from docs/classic.md. positions.py has the map."""

import pytest

TARGET = {"z": "0404 2-2-1"}
COMPULSORY = "attacks: {compulsory: true}"


def figures(attack):
    return attack["attack"], attack["defense"], attack["column"]


def test_a_unit_attacks_once_and_a_hex_is_attacked_once(position):
    red = {"a": "0403 2-2-1", "b": "0303 2-2-1", "c": "0502 0-2-1", "d": "0602 2-2-1"}
    game = position(red, TARGET | {"y": "0503 1-1-1", "x": "0601 1-1-1"})
    assert not game.may_attack("0404 0503", "a")
    assert not game.may_attack("0503", "c")
    game.attack("0404", "a")
    assert (game.may_attack("0404", "b"), game.may_attack("0503", "a")) == (False, False)


def test_against_many_hexes_each_close_attacker_touches_them_all(position):
    red, blue = {"a": "0403 6-2-1", "b": "0303 2-2-1"}, TARGET | {"y": "0503 1-1-1"}
    game = position(red, blue, play="attacks: {many_hexes: true}", map="hexes: {woods: [0503]}")
    assert not game.may_attack("0404 0503", "a b")
    assert figures(game.attack("0404 0503", "a")) == (6, 3, "1-1")


def test_a_compulsory_attack_may_not_strand_a_unit_or_let_an_enemy_off(position):
    # a touches both enemies, and b only z.
    game = position({"a": "0403 2-2-1", "b": "0303 2-2-1"}, TARGET | {"y": "0503 1-1-1"}, play=COMPULSORY)
    game.refuses("end")
    assert [game.may_attack("0404", units) for units in ("a", "a b", "b")] == [False, False, True]
    game.attack("0503", "a")
    game.refuses("end")


def test_one_unit_between_two_enemies_attacks_either_or_with_many_hexes_both(position):
    red, blue = {"a": "0403 2-2-1"}, TARGET | {"y": "0503 1-1-1"}
    targets = ("0404", "0503", "0404 0503")
    one, many = (
        position(red, blue, play=COMPULSORY),
        position(red, blue, play="attacks: {compulsory: true, many_hexes: true}"),
    )
    assert [one.may_attack(hexes, "a") for hexes in targets] == [True, True, False]
    assert [many.may_attack(hexes, "a") for hexes in targets] == [False, False, True]


def test_a_bombardment_soaks_off_an_enemy_in_contact(position):
    red = {"a": "0403 4-2-1", "g": "0703 1-1-1 kind: guns, range: 2"}
    play = "attacks: {compulsory: true, many_hexes: true}, bombardment: {who: guns}"
    game = position(red, TARGET | {"y": "0503 1-1-1"}, play=play)
    assert not game.may_attack("0404", "a")
    game.attack("0503", "g")
    assert figures(game.attack("0404", "a")) == (4, 2, "2-1")


def test_nobody_must_attack_across_a_hexside_that_no_zone_crosses(position):
    play = f"{COMPULSORY}, zones_of_control: {{not_across: river}}"
    game = position({"a": "0403 2-2-1"}, TARGET, play=play, map="hexsides: {river: [0403/0404]}")
    assert game.may_attack("0404", "a")
    assert game.play_out() == (None, 3)


@pytest.mark.parametrize(
    ("gun", "woods", "is_clear"),
    [
        ("0402", "0403", False),
        ("0402", "0402, 0404, 0303, 0503", True),
        # From 0204 the line runs along the side between 0303 and 0304.
        ("0204", "0303", True),
        ("0204", "0303, 0304", False),
        # From 0301 it passes through 0302 and 0403.
        ("0301", "0302", False),
        ("0301", "0403", False),
        ("0301", "0402, 0303", True),
        ("0101", "0707", False),
    ],
)
def test_the_line_and_range_of_a_bombardment(position, gun, woods, is_clear):
    red = {"g": f"{gun} 2-1-1 kind: guns, range: 3", "a": "0405 1-1-1"}
    game = position(red, TARGET, play="bombardment: {who: guns, blocked_by: woods}", map=f"hexes: {{woods: [{woods}]}}")
    assert game.may_attack("0404", "g") == is_clear


def test_a_gun_in_an_enemy_zone_does_not_bombard_and_one_in_support_needs_company(position):
    red = {"g": "0402 2-1-1 kind: guns, range: 2", "h": "0406 2-1-1 kind: guns, range: 2", "a": "0303 2-1-1"}
    game = position(red, TARGET | {"y": "0407 1-1-1"}, play="bombardment: {who: guns, alone: false}")
    assert [game.may_attack("0404", units) for units in ("g", "a g", "a h")] == [False, True, False]


def test_no_result_applies_to_a_bombarding_unit(position):
    red = {"g": "0402 2-1-1 kind: guns, range: 2", "a": "0303 2-1-1"}
    game = position(red, TARGET, result="{eliminate: attacker}", play="bombardment: {who: guns}")
    assert figures(game.attack("0404", "a g")) == (4, 2, "2-1")
    assert game.hexes("a", "g") == [None, "0402"]


@pytest.mark.parametrize(
    ("ground", "combat", "column"),
    [
        ("", "", "4-1"),
        ("hexes: {town: [0404]}", "", "2-1"),
        ("hexes: {woods: [0404], hills: [0404]}", "", "2-1"),
        ("hexes: {woods: [0404], hills: [0404]}", "shifts: add", "1-1"),
        ("hexes: {woods: [0403, 0303]}", "", "4-1"),
        ("hexsides: {river: [0403/0404]}", "", "4-1"),
        ("hexsides: {river: [0403/0404, 0303/0404]}, routes: {road: [[0403, 0404]]}", "", "3-1"),
        ("hexsides: {river: [0403/0404, 0303/0404]}, hexes: {woods: [0404]}", "", "2-1"),
    ],
)
def test_terrain_against_11_to_2_which_is_past_the_last_column(position, ground, combat, column):
    red = {"a": "0403 5-1-1", "b": "0303 5-1-1", "g": "0406 1-1-1 kind: guns, range: 2"}
    game = position(red, TARGET, map=ground, combat=combat, play="bombardment: {who: guns}")
    assert game.attack("0404", "a b g")["column"] == column


@pytest.mark.parametrize(
    ("changes", "attack"),
    [
        (["x1/2"], 3 + 2),
        (["x1/2", "x1/2"], 2 + 1),
        (["x1/2", "x2"], 5 + 3),
        (["+1", "x1/2"], 4 + 3),
        (["-4"], 1 + 1),
    ],
)
def test_conditions_round_up_once_for_each_of_5_and_3(position, changes, attack):
    conditions = ", ".join(f"c{n}: {{name: C{n}, turns: 1, attack: {change}}}" for n, change in enumerate(changes))
    game = position({"a": "0403 5-1-1", "b": "0303 3-1-1"}, TARGET, conditions=conditions)
    assert game.attack("0404", "a b")["attack"] == attack


def test_terrain_doubles_a_defense_after_conditions_and_a_shift_counts_once(position):
    conditions = "c: {name: C, turns: 1, defense: x1/2, shift: +1}"
    game = position(
        {"a": "0403 2-1-1", "b": "0303 2-1-1"}, {"z": "0404 1-3-1"}, conditions=conditions, map="hexes: {town: [0404]}"
    )
    assert figures(game.attack("0404", "a b")) == (4, 4, "2-1")


@pytest.mark.parametrize(
    ("below", "strength", "shift", "column"),
    [
        ("first_column", 1, +1, "1-1"),
        ("first_column", 3, -2, "1-2"),
        ("no_effect", 1, +1, None),
        ("no_effect", 3, -1, None),
        ("no_effect", 6, -1, "1-2"),
    ],
)
def test_an_attack_on_6_that_is_under_the_first_column(position, below, strength, shift, column):
    conditions = f"c: {{name: C, turns: 1, shift: {shift}}}"
    game = position({"a": f"0403 {strength}-1-1"}, {"z": "0404 1-6-1"}, conditions=conditions, combat=f"below: {below}")
    assert game.attack("0404", "a")["column"] == column


def test_forbidden_odds_are_allowed_only_to_a_unit_that_must_attack(position):
    red, blue = {"a": "0403 1-1-1", "b": "0303 2-1-1"}, {"z": "0404 1-6-1"}
    free = position(red, blue, combat="below: forbidden")
    assert (free.may_attack("0404", "b"), free.may_attack("0404", "a b")) == (False, True)
    bound = position({"a": red["a"]}, blue, combat="below: forbidden", play=COMPULSORY)
    assert bound.attack("0404", "a")["column"] == "1-2"


def test_the_attacker_may_lower_the_odds(position):
    game = position({"a": "0403 4-1-1"}, TARGET, play="attacks: {may_lower_odds: true}")
    game.attack("0404", "a")
    assert game.offered("roll", key="column") == {"2-1", "1-1", "1-2"}
    game.do("roll", column="1-1")
    assert (game.last_attack["found"], game.last_attack["column"]) == ("2-1", "1-1")


@pytest.mark.parametrize(("roll", "result"), [(1, "R"), (3, "R"), (4, "N")])
def test_a_stack_has_its_lowest_die_modifier(position, roll, result):
    combat = "units_per_hex: 2, results: {N: {name: No, do: []}}, columns: {1-1: [R, N, N, N, N, N]}"
    game = position({"a": "0403 2-1-1"}, {"z": "0404 1-1-1 die_modifier: -2", "y": "0404 1-1-1"}, combat=combat)
    game.dice.rolls = [roll]
    assert game.attack("0404", "a")["result"] == result


def test_a_unit_that_has_retreated_into_a_hex_adds_nothing_and_shares_the_result(position):
    red, blue = {"a": "0403 2-1-1", "b": "0406 2-1-1"}, TARGET | {"y": "0405 1-1-1"}
    game = position(
        red, blue, result="{retreat: defender}", combat="units_per_hex: 2", play="zones_of_control: {who: guns}"
    )
    game.attack("0404", "a")
    game.do("retreat", "z", "0405")
    attack = game.attack("0405", "b")
    assert (figures(attack), sorted(attack["targets"])) == ((2, 1, "2-1"), ["y-1", "z-1"])


def test_attacks_declared_first_are_rolled_in_any_order_and_a_displaced_unit_drops_out(position):
    # The only way back for a is into the hex of b, which then has only 0401.
    red, blue = {"a": "0403 2-1-1", "b": "0402 2-1-1"}, TARGET | {"y": "0502 1-1-1 kind: guns"}
    play = "attacks: {declared_first: true}, retreat: {displace: true}, zones_of_control: {who: foot}"
    game = position(red, blue, result="{retreat: attacker}", play=play, map="hexes: {lake: [0301, 0302, 0501]}")
    game.attack("0502", "b")
    assert game.attack("0404", "a") is None
    if game.offered("end"):
        game.do("end")
    assert game.offered("resolve") == {"0404", "0502"}
    game.do("resolve", None, "0404")
    assert (game.hexes("a", "b"), len(game.events("attack")), len(game.events("skip"))) == (["0402", "0401"], 1, 1)


CARDS = "raid: {title: Raid, side: red, blocks: [{text: Go}]}, stand: {title: Stand, side: blue, blocks: [{text: Go}]}"


def test_cards_for_one_attack_are_played_by_the_attacker_and_then_the_defender_once(position):
    conditions = (
        "raid: {name: Raid, card: raid, lasts: one_attack, shift: +2},"
        "stand: {name: Stand, card: stand, lasts: one_attack, defense: x2}"
    )
    game = position({"a": "0403 2-2-1"}, TARGET, cards=CARDS, conditions=conditions)
    game.attack("0404", "a")
    assert (game.chooser, game.offered("play_card", key="card")) == ("red", {"raid"})
    game.do("play_card", card="raid")
    assert (game.chooser, game.offered("play_card", key="card")) == ("blue", {"stand"})
    game.do("play_card", card="stand")
    assert figures(game.last_attack) == (2, 4, "2-1")
    game.go_to(2, "red", "fight")
    assert figures(game.attack("0404", "a")) == (2, 2, "1-1")


def test_a_card_that_lasts_a_turn_holds_until_its_holders_next(position):
    game = position(
        {"a": "0403 2-2-1"}, TARGET, cards=CARDS, conditions="stand: {name: Stand, card: stand, defense: +3}"
    )
    game.go_to(1, "blue", "cards")
    game.do("play_card", card="stand")
    defenses = []
    for turn in (2, 3):
        game.go_to(turn, "red", "fight")
        defenses.append(game.attack("0404", "a")["defense"])
    assert defenses == [5, 2]
