"""The rules of the Orks' vehicles and infantry. Every expected outcome is read from the booklet."""

import pytest

from generator.play.core.turns import End
from tests.play.ogre.positions import Position, covers, refused

FACES = range(1, 7)


def yard(**sides):
    return Position("crossing-da-scrapyard", **sides)


def field(**sides):
    return Position("loot-da-doom-tank", **sides)


@covers("rules.red_paint")
def test_red_paint_gives_move_4_and_2_for_one_turn():
    game = yard(orks="buggy 0801", ogre="")
    with refused():
        game.move("buggy", "0805")
    game.use("buggy", "red_paint", dice=[2]).move("buggy", "0805")
    assert (game.attacks, game.had_disaster) == ([(1, 1)], False)
    game.to_firing().do(End())
    with refused():
        game.move("buggy", "0808")
    game.move("buggy", "0807").turn_of("orks")
    with refused():
        game.move("buggy", "0803")


def test_red_paint_is_once_a_game_for_the_side_and_before_moving():
    game = yard(orks="buggy 0801, buggy 0803", ogre="").move("buggy", "0802")
    with refused():
        game.use("buggy", "red_paint", dice=[1])
    game.use("buggy2", "red_paint", dice=[1]).turn_of("orks")
    with refused():
        game.use("buggy", "red_paint", dice=[1])


def test_a_red_paint_d_cancels_the_move_and_the_next_whole_turn():
    game = yard(orks="buggy 0801", ogre="").use("buggy", "red_paint", dice=[3])
    for _ in range(2):
        with refused():
            game.move("buggy", "0802")
        game.turn_of("orks")
    assert game.move("buggy", "0802").had_disaster


def test_red_paint_can_destroy_the_buggy_for_no_glory():
    game = yard(orks="buggy 0801", ogre="").use("buggy", "red_paint", dice=[5])
    assert (game.where("buggy"), game.had_disaster, game.glory) == ("destroyed", True, {})


@covers("score.events.near_miss")
def test_a_buggy_scores_for_each_attack_that_it_survives():
    game = yard(ogre="mark_iii 0807, squiggoth 0803", orks="buggy 0805")
    game.fire("squiggoth.howdah_gun", "buggy", [1]).fire("mark_iii.secondary", "buggy", [2])
    assert (game.where("buggy"), game.glory) == ("0805", {"near_miss": 2})
    game.fire("mark_iii.secondary", "buggy", [2])
    assert (game.where("buggy"), game.glory) == ("destroyed", {"near_miss": 2})


def test_only_an_ogre_class_shot_at_a_buggy_is_a_near_miss():
    game = yard(ogre="mark_iii 0807, gev 0803", orks="buggy 0805, trukk 0806")
    game.ram("mark_iii", "trukk", [1]).fire("gev", "buggy", [1])
    assert game.glory == {}
    game = yard(ogre="mark_iii 0807", orks="buggy 0806, trukk 0805").ram("mark_iii", "buggy", [1])
    assert game.fire("mark_iii.secondary", "trukk", [1]).glory == {}


@covers("rules.transport")
def test_getting_on_or_off_takes_the_infantrys_move():
    game = yard(orks="trukk 0802, nobz 0801", ogre="mark_iii 0807").load("nobz", "trukk").move("trukk", "0805")
    with refused():
        game.unload("nobz", "0806")
    game.turn_of("orks")
    with refused():
        game.unload("nobz", "0803")
    game.unload("nobz", "0806")
    with refused():
        game.move("nobz", "0805")
    assert game.fire("nobz", "mark_iii.main", [1]).attacks == [(6, 4)]


def test_a_trukk_takes_one_infantry_counter_from_the_next_hex():
    game = yard(orks="trukk 0803, nobz 0802, boyz 0804, mek 0801, buggy 0904", ogre="")
    for too_far_or_no_infantry in ("mek", "buggy"):
        with refused():
            game.load(too_far_or_no_infantry, "trukk")
    game.load("nobz", "trukk")
    with refused():
        game.load("boyz", "trukk")


def test_passengers_do_nothing_from_aboard():
    game = yard(orks="trukk 0805, mek in trukk", ogre="mark_iii 0806").loot("0805", 1)
    with refused():
        game.fire("mek", "mark_iii.ap", [6])
    with refused():
        game.use("mek", "build")


@covers("rules.ram", "score.events.ram")
def test_a_ram_on_the_track_takes_two_boxes_with_no_roll():
    game = yard(orks="trukk 0804", ogre="mark_iii 0807").ram("trukk:ram", "mark_iii.track")
    assert (game.left("mark_iii.track"), game.where("trukk")) == (43, "destroyed")
    assert (game.glory, game.had_disaster) == ({"ram": 1}, False)


@pytest.mark.parametrize(("die", "guns", "glory"), [(5, 1, {}), (6, 0, {"ram": 1})])
def test_a_ram_on_a_gun_is_attack_2_and_scores_only_if_it_harms(die, guns, glory):
    game = yard(orks="trukk 0806", ogre="mark_iii 0807").ram("trukk:ram", "mark_iii.main", [die])
    assert (game.attacks, game.left("mark_iii.main"), game.where("trukk")) == ([(2, 4)], guns, "destroyed")
    assert game.glory == glory


def test_a_ram_scores_only_on_ogre_class_and_needs_an_enemy_in_reach():
    game = yard(orks="trukk 0803, buggy 0802", ogre="gev 0804, mark_iii 0807")
    for target in ("buggy", "mark_iii.track"):
        with refused():
            game.ram("trukk:ram", target)
    game.ram("trukk:ram", "gev", [5])
    assert (game.where("gev"), game.glory) == ("destroyed", {})


@covers("rules.crash")
@pytest.mark.parametrize("die", FACES)
@pytest.mark.parametrize(("riders", "least"), [("nobz", 4), ("boyz", 6), ("mek", 6)])
def test_the_crash_roll(riders, least, die):
    game = yard(orks=f"trukk 0805, {riders} in trukk", ogre="mark_iii 0807").ram("trukk:ram", "mark_iii.track", [die])
    assert (game.where(riders), game.had_disaster) == (("0807", False) if die >= least else ("destroyed", True))


def test_survivors_of_a_ram_may_fire_that_turn():
    game = yard(orks="trukk 0805, nobz in trukk", ogre="mark_iii 0807").ram("trukk:ram", "mark_iii.track", [4])
    assert game.fire("nobz", "mark_iii.main", [5]).left("mark_iii.main") == 0


@covers("score.events.died_rich")
@pytest.mark.parametrize(("crash", "where", "glory"), [(4, "0805", 1), (3, "destroyed", 2)])
def test_a_trukk_that_is_shot_crashes_and_its_own_loot_is_lost(crash, where, glory):
    game = yard(ogre="mark_iii 0807", orks="trukk 0805, nobz in trukk").loot("trukk", 1, 1).loot("nobz", 1)
    game.fire("mark_iii.main", "trukk", [4, crash])
    assert (game.where("nobz"), game.lying, game.glory) == (where, {}, {"died_rich": glory})
    assert len(game.of("nobz", "carried")) == 1


def test_a_disabled_trukk_does_not_crash_and_can_be_left():
    game = yard(ogre="mark_iii 0807", orks="trukk 0805, nobz in trukk").fire("mark_iii.main", "trukk", [2])
    assert game.turn_of("orks").unload("nobz", "0804").where("nobz") == "0804"


def test_dying_on_top_of_loot_is_not_dying_rich():
    game = yard(ogre="mark_iii 0807", orks="trukk 0805").loot("0805", 1).fire("mark_iii.main", "trukk", [6])
    assert (game.where("trukk"), game.lying, game.glory) == ("destroyed", {"0805": [1]}, {})


@covers("rules.direct_fire", "rules.indirect_fire")
@pytest.mark.parametrize(("rule", "attack"), [("direct_fire", 5), ("indirect_fire", 4)])
def test_a_kannon_fires_once_at_range_3(rule, attack):
    game = yard(orks="kannon 0804, kannon 0803", ogre="mark_iii 0807").fire(f"kannon:{rule}", "mark_iii.track", [5])
    assert game.left("mark_iii.track") == 45 - attack
    for fired_or_too_far in ("kannon:direct_fire", "kannon:indirect_fire", f"kannon2:{rule}"):
        with refused():
            game.fire(fired_or_too_far, "mark_iii.track", [5])


@covers("rules.move_or_fire")
def test_a_kannon_that_moves_cannot_fire_until_next_turn():
    game = yard(orks="kannon 0804", ogre="mark_iii 0807").move("kannon", "0805")
    with refused():
        game.fire("kannon:direct_fire", "mark_iii.track", [5])
    assert game.turn_of("orks").fire("kannon:direct_fire", "mark_iii.track", [5]).left("mark_iii.track") == 40


@covers("rules.misfire")
@pytest.mark.parametrize(
    ("dice", "trukk", "attacks"),
    [([1, 1, 4], "destroyed", [(5, 2)]), ([1, 1, 1], "0806", [(5, 2)]), ([1, 4], "0806", []), ([2], "0806", [(5, 4)])],
    ids=["a friend is hit", "no second misfire", "an empty hex", "no misfire"],
)
def test_a_misfire_scatters_on_the_rose(dice, trukk, attacks):
    game = yard(orks="kannon 0804, trukk 0806", ogre="mark_iii 0807").fire("kannon:direct_fire", "mark_iii.main", dice)
    assert (game.where("trukk"), game.attacks, game.had_disaster) == (trukk, attacks, trukk == "destroyed")


def test_a_stray_shell_hits_the_biggest_thing_and_a_big_unit_in_the_track():
    game = yard(orks="kannon 0804, boyz 0807", ogre="gev 0806, mark_iii 0807")
    game.fire("kannon:direct_fire", "gev", [1, 4, 5])
    assert (game.left("mark_iii.track"), game.of("boyz", "squads"), game.had_disaster) == (40, 3, False)


def test_a_sure_kill_can_misfire():
    game = yard(orks="kannon 0804", ogre="mark_iii 0807").fire("kannon:direct_fire", "mark_iii.ap", [1, 1])
    assert game.left("mark_iii.ap") == 8


def test_the_rest_of_a_pool_goes_ahead_on_the_first_die():
    game = yard(orks="kannon 0804, battlewagon 0805", ogre="mark_iii 0807, howitzer 0806")
    game.fire("kannon:direct_fire + battlewagon", "howitzer", [1, 2])
    assert (game.attacks, game.where("howitzer"), bool(game.of("howitzer", "disabled"))) == ([(4, 1)], "0806", True)


@covers("rules.tread_theft", "score.events.theft")
def test_all_nobz_share_one_running_total_for_each_victim():
    game = yard(orks="nobz*1 0806, nobz 0804", ogre="mark_iii 0805, mark_v 0807").leave("mark_v.track", 20)
    assert game.fire("nobz", "mark_iii.track", [5, 2]).lying == {}
    assert game.fire("nobz2*1", "mark_iii.track", [5, 2]).lying == {"0804": [1]}
    assert game.turn_of("orks").fire("nobz", "mark_v.track", [5]).lying == {"0804": [1]}
    assert game.fire("nobz2", "mark_iii.track", [5, 2]).lying == {"0804": [1, 1]}
    assert game.glory == {"theft": 2}


@pytest.mark.parametrize(("treads", "dice", "glory"), [(16, [5, 2], {"theft": 1}), (15, [5], {})])
def test_theft_scores_and_rolls_by_the_move_before_the_attack(treads, dice, glory):
    game = yard(orks="nobz 0806", ogre="mark_iii 0807").leave("mark_iii.track", treads)
    assert (game.fire("nobz", "mark_iii.track", dice).lying, game.glory) == ({"0806": [1]}, glory)


def test_guns_hides_and_other_orks_yield_no_loot():
    game = yard(orks="nobz 0806, nobz 0804, battlewagon 0805, battlewagon 0808", ogre="mark_iii 0807, squiggoth 0803")
    game.fire("nobz", "mark_iii.main", [6]).fire("nobz2", "squiggoth.track", [6])
    game.fire("battlewagon", "mark_iii.track", [6]).fire("battlewagon2", "mark_iii.track", [6])
    assert (game.left("squiggoth.track"), game.left("mark_iii.track"), game.lying) == (14, 37, {})


def behind_an_ogre(orks="nobz 0806", ogre="mark_iii 0804"):
    """The Ogre has just driven south to 0805."""
    return yard(ogre=ogre, orks=orks).move("mark_iii", "0805").turn_of("orks")


@covers("rules.still_movin")
@pytest.mark.parametrize(("die", "squads"), [(4, 2), (5, 1)])
def test_dragged_nobz_leave_their_loot_and_suffer_attack_2(die, squads):
    game = behind_an_ogre().fire("nobz", "mark_iii.track", [5, 1, die])
    assert (game.where("nobz"), game.lying, game.attacks[-1]) == ("0807", {"0806": [1]}, (2, 4))
    assert (game.of("nobz", "squads"), game.had_disaster) == (squads, squads == 1)


@pytest.mark.parametrize("die", [2, 3, 4, 5, 6])
def test_only_a_6_gives_nobz_one_extra_hex(die):
    game = behind_an_ogre().fire("nobz", "mark_iii.track", [1, die])
    with refused():
        game.move("nobz", "0808" if die == 6 else "0807")
    if die == 6:
        game.move("nobz", "0807")
    assert (game.where("nobz"), len(game.attacks)) == ("0807" if die == 6 else "0806", 1)


@pytest.mark.parametrize(
    "position",
    [
        lambda: behind_an_ogre(orks="nobz 0806, boyz 0807"),
        lambda: behind_an_ogre(ogre="mark_iii 0804, gev 0807"),
        lambda: behind_an_ogre(orks="nobz 0704"),
        lambda: yard(ogre="mark_iii 0803", orks="nobz 0801").move("mark_iii", "0802").turn_of("orks"),
        lambda: yard(orks="nobz 0806", ogre="mark_iii 0805"),
    ],
    ids=["a full hex", "an enemy", "a crater", "the edge", "no heading"],
)
def test_nobz_with_nowhere_to_be_dragged_stay_and_are_attacked(position):
    game = position()
    start = game.where("nobz")
    game.fire("nobz", "mark_iii.track", [1, 1, 5])
    assert (game.where("nobz"), game.of("nobz", "squads")) == (start, 1)


def test_still_movin_is_rolled_once_a_turn_for_a_counter():
    game = behind_an_ogre().fire("nobz*1", "mark_iii.track", [1, 2]).fire("nobz*1", "mark_iii.track", [1])
    game.turn_of("orks").fire("nobz", "mark_iii.track", [1, 2])
    assert game.state.happened["rules.still_movin"] == 2


@covers("rules.hauling")
@pytest.mark.parametrize(("unit", "carry", "farthest"), [("nobz", 1, 2), ("mek", 1, 2), ("trukk", 2, 4)])
def test_loot_slows_infantry_and_carry_is_for_a_counter(unit, carry, farthest):
    game = yard(orks=f"{unit} 0801", ogre="").loot("0801", 1, 1, 1)
    for _ in range(carry):
        game.pick_up(unit)
    with refused():
        game.pick_up(unit)
    with refused():
        game.move(unit, f"080{farthest + 1}")
    game.move(unit, f"080{farthest}").to_firing().drop(unit)
    assert game.lying == {"0801": [1] * (3 - carry), f"080{farthest}": [1]}


def test_loot_is_picked_up_only_by_carriers_in_its_hex_and_their_own_turn():
    game = yard(orks="boyz 0803, buggy 0804, nobz 0801", ogre="").loot("0803", 1).loot("0804", 1).loot("0802", 1)
    for unit in ("boyz", "buggy", "nobz"):
        with refused():
            game.pick_up(unit)
    game.move("nobz", "0802").turn_of("ogre")
    with refused():
        game.pick_up("nobz")
    assert "0802" not in game.turn_of("orks").pick_up("nobz").lying


def test_a_sides_infantry_in_a_hex_defends_as_one():
    game = yard(ogre="mark_iii 0807", orks="nobz 0805, mek 0805").fire("mark_iii.missile", "mek", [5])
    assert (game.attacks, game.where("mek"), game.where("nobz")) == ([(6, 5)], "destroyed", "destroyed")


@covers("rules.conversions", "rules.build")
def test_a_mek_spends_loot_within_one_hex_in_place_of_his_attack():
    game = yard(orks="mek 0804, trukk 0803", ogre="gev 0805").loot("0802", 1)
    with refused():
        game.use("mek", "build")
    game.loot("trukk", 1, 1).use("mek", "build")
    assert (len(game.of("trukk", "carried")), game.lying) == (1, {"0802": [1]})
    with refused():
        game.use("mek", "build")
    with refused():
        game.fire("mek", "gev", [1])
    game.turn_of("orks").fire("mek", "gev", [1])
    with refused():
        game.use("mek", "build")


def test_build_needs_a_scenario_with_a_build_track():
    with refused():
        field(orks="mek 0804", ogre="").loot("0804", 1).use("mek", "build")


@covers("rules.repair")
@pytest.mark.parametrize("part", ["stompa.track", "squiggoth.track", "gargant.track", "stompa.mega_blasta"])
def test_repair_gives_back_one_box_for_one_loot(part):
    game = field(orks=f"mek 0804, {part.partition('.')[0]} 0805", ogre="").loot("0803", 1)
    with refused():
        game.use("mek", "repair", part)
    game.leave(part, 1).use("mek", "repair", part)
    assert (game.left(part), game.lying) == (2, {})


def test_repair_reaches_one_hex_and_only_friends():
    game = field(orks="mek 0804, stompa 0806", ogre="gargant 0803").loot("0804", 1)
    for part in ("stompa.track", "gargant.track"):
        with refused():
            game.leave(part, 9).use("mek", "repair", part)


def test_a_repaired_gun_fires_that_turn_but_a_fired_bomm_stays_fired():
    game = field(orks="mek 0804, gargant 0805", ogre="mark_v 0807").loot("0804", 1).leave("gargant.mega_blasta", 0)
    game.fire("gargant.grot_bomm", "mark_v.track", [1])
    with refused():
        game.use("mek", "repair", "gargant.grot_bomm")
    game.use("mek", "repair", "gargant.mega_blasta").fire("gargant.mega_blasta", "mark_v.track", [5])
    assert game.left("mark_v.track") == 55


@covers("rules.wagon_repair")
@pytest.mark.parametrize("wagon", ["battlewagon", "half_track"])
def test_repair_clears_a_wagons_d_and_it_fires_that_turn(wagon):
    game = yard(orks=f"mek 0804, {wagon} 0805", ogre="mark_iii 0807").loot("0804", 1)
    with refused():
        game.use("mek", "wagon_repair", wagon)
    game.turn_of("ogre").fire("mark_iii.missile", wagon, [3]).turn_of("orks")
    with refused():
        game.fire(wagon, "mark_iii.track", [5])
    game.use("mek", "wagon_repair", wagon).fire(wagon, "mark_iii.track", [5])
    assert (game.left("mark_iii.track"), game.lying) == (41, {})


@covers("rules.upgrade")
def test_two_loot_make_a_battlewagon_a_half_track():
    game = yard(orks="mek 0802, battlewagon 0803, battlewagon 0804", ogre="mark_iii 0809").loot("0801", 1)
    with refused():
        game.use("mek", "upgrade", "battlewagon")
    with refused():
        game.loot("0802", 1).use("mek", "upgrade", "battlewagon2")
    game.use("mek", "upgrade", "battlewagon")
    (game.pieces["half_track"],) = game.state.at[game.hex("0803")]
    game.turn_of("orks").move("half_track", "0806").turn_of("ogre").fire("mark_iii.main", "half_track", [1])
    assert (game.attacks, game.lying, game.state.losses) == ([(4, 5)], {}, [])


def test_a_marker_worth_2_gives_change():
    assert yard(orks="mek 0804", ogre="").loot("0804", 2).use("mek", "build").lying == {"0804": [1]}


@covers("score.events.tinkering")
@pytest.mark.parametrize(
    ("enemy", "glory"), [("mark_iii 0806", {"tinkering": 1}), ("mark_iii 0807", {}), ("command_post 0805", {})]
)
def test_a_mek_is_under_fire_within_2_of_an_armed_enemy(enemy, glory):
    assert yard(orks="mek 0804", ogre=enemy).loot("0804", 1).use("mek", "build").glory == glory


def test_an_ogre_with_no_guns_puts_nobody_under_fire():
    game = yard(orks="mek 0804", ogre="mark_iii 0805").loot("0804", 1)
    for gun in ("main", "secondary", "missile", "ap"):
        game.leave(f"mark_iii.{gun}", 0)
    assert game.use("mek", "build").glory == {}


@covers("score.events.martyr")
@pytest.mark.parametrize(("victim", "glory"), [("mek", {"martyr": 2}), ("mek2", {})])
def test_a_mek_is_a_martyr_only_after_a_conversion_of_his_own(victim, glory):
    game = yard(orks="mek 0804, mek 0805", ogre="mark_iii 0807").loot("0804", 1).use("mek", "build")
    assert game.turn_of("ogre").fire("mark_iii.main", victim, [2]).glory == glory


def test_a_ram_a_theft_a_build_and_a_dead_mek_all_score():
    game = yard(orks="trukk 0805, nobz in trukk, mek 0803", ogre="mark_iii 0807")
    game.ram("trukk:ram", "mark_iii.track", [5]).move("mek", "0805").fire("nobz", "mark_iii.track", [6, 3])
    game.turn_of("orks").move("mek", "0806").use("mek", "build").turn_of("ogre").fire("mark_iii.ap", "mek", [6])
    assert game.glory == {"ram": 1, "theft": 1, "tinkering": 1, "martyr": 2}
