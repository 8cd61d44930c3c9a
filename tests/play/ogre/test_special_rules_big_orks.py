"""The rules of the Stompa, the Squiggoth and the Gargant. Every expected outcome is read from the booklet."""

import pytest

from generator.play.core.decisions import awaited
from generator.play.ogre.rule_moves import Stampede
from tests.play.ogre.positions import Position, covers, refused


def field(**sides):
    return Position("loot-da-doom-tank", **sides)


@covers("rules.overcharge", "rules.gargant_overcharge", "score.events.burnout")
@pytest.mark.parametrize(
    ("unit", "rule", "attack"), [("stompa", "overcharge", 6), ("gargant", "gargant_overcharge", 7)]
)
@pytest.mark.parametrize(("die", "guns", "glory"), [(1, 1, {"burnout": 1}), (2, 2, {})])
def test_an_overcharge_lands_and_burns_out_on_a_1_even_if_the_kill_is_automatic(unit, rule, attack, die, guns, glory):
    game = field(orks=f"{unit} 0804", ogre="mark_v 0807").fire(f"{unit}.mega_blasta:{rule}", "mark_v.ap", [die])
    assert (game.attacks, game.left("mark_v.ap")) == ([(attack, 1)], 11)
    assert (game.left(f"{unit}.mega_blasta"), game.glory, game.had_disaster) == (guns, glory, die == 1)


def test_only_the_overcharged_guns_of_a_pool_burn_out():
    both = field(orks="stompa 0804", ogre="mark_v 0807").fire("stompa.mega_blasta:overcharge*2", "mark_v.main", [1])
    assert (both.attacks, both.left("stompa.mega_blasta"), both.glory) == ([(12, 4)], 0, {"burnout": 2})
    one = field(orks="stompa 0804", ogre="mark_v 0807")
    one.fire("stompa.mega_blasta:overcharge + stompa.mega_blasta", "mark_v.main", [1])
    assert (one.attacks, one.left("stompa.mega_blasta"), one.glory) == ([(10, 4)], 1, {"burnout": 1})


def test_a_stompas_ap_guns_work_as_an_ogres():
    game = field(orks="stompa 0804", ogre="gev 0803, infantry*3 0805")
    with refused():
        game.fire("stompa.ap", "gev", [6])
    game.turn_of("orks").ram("stompa", "infantry")
    assert game.fire("stompa.ap*4", "infantry", [4]).attacks == [(4, 2)]


def wounded(orks, ogre="mark_iii 0809", scenario="ere-we-go"):
    """Two missiles take 12 Hides, which leaves the Squiggoth with Move 2. It is the Orks' move."""
    game = Position(scenario, ogre=ogre, orks=orks)
    for _ in range(2):
        game.fire("mark_iii.missile", "squiggoth.track", [5])
    return game.turn_of("orks")


@covers("rules.enrage")
@pytest.mark.parametrize(("second_gun", "is_enraged"), [("mark_v.main", True), ("mark_v.secondary", False)])
def test_eight_hides_in_one_turn_enrage_the_squiggoth(second_gun, is_enraged):
    game = Position("ere-we-go", ogre="mark_v 0807", orks="squiggoth 0805")
    game.fire("mark_v.main", "squiggoth.track", [5]).fire(second_gun, "squiggoth.track", [5]).turn_of("orks")
    assert isinstance(awaited(game.state), Stampede) == is_enraged


@covers("rules.toothache")
@pytest.mark.parametrize(("scenario", "is_enraged"), [("ere-we-go/fair-fight", True), ("ere-we-go", False)])
def test_three_hides_enrage_the_squiggoth_only_in_the_fair_fight(scenario, is_enraged):
    game = Position(scenario, ogre="mark_iii 0807", orks="squiggoth 0805")
    game.fire("mark_iii.secondary", "squiggoth.track", [5]).turn_of("orks")
    assert isinstance(awaited(game.state), Stampede) == is_enraged


@covers("rules.ungrateful")
@pytest.mark.parametrize(
    ("scenario", "targets"), [("ere-we-go/fair-fight", {"boyz"}), ("ere-we-go", {"boyz", "mark_iii"})]
)
def test_a_friend_wins_a_tie_for_nearest_only_in_the_fair_fight(scenario, targets):
    game = Position(scenario, ogre="mark_iii 0807", orks="squiggoth 0805, boyz 0803")
    game.fire("mark_iii.missile", "squiggoth.track", [5]).fire("mark_iii.main", "squiggoth.track", [5]).turn_of("orks")
    assert {game.state.type[charge.target].id for charge in awaited(game.state).offers(game.state)} == targets


def test_a_lost_gun_enrages_the_squiggoth_in_the_fair_fight():
    game = Position("ere-we-go/fair-fight", ogre="mark_iii 0807", orks="squiggoth 0805")
    game.fire("mark_iii.main", "squiggoth.howdah_gun", [6]).turn_of("orks")
    assert isinstance(awaited(game.state), Stampede)


def test_hides_lost_in_different_turns_do_not_add_up():
    game = Position("ere-we-go", ogre="mark_iii 0809", orks="squiggoth 0805")
    game.fire("mark_iii.missile", "squiggoth.track", [5]).turn_of("ogre")
    game.fire("mark_iii.missile", "squiggoth.track", [5]).turn_of("orks")
    assert game.move("squiggoth", "0804").left("squiggoth.track") == 8


def test_the_charge_goes_first_at_the_nearest_with_all_its_move_and_for_one_turn():
    game = wounded("squiggoth 0805, boyz 0802")
    for forbidden in (lambda: game.move("boyz", "0801"), game.to_firing, lambda: game.charge("squiggoth", "mark_iii")):
        with refused():
            forbidden()
    assert game.charge("squiggoth", "boyz").where("squiggoth") == "0803"
    assert game.turn_of("orks").move("squiggoth", "0804").glory == {}


@pytest.mark.parametrize(("quarry", "end"), [("boyz", "0803"), ("mark_iii", "0807")])
def test_the_orks_break_ties_for_nearest(quarry, end):
    assert wounded("squiggoth 0805, boyz 0801").charge("squiggoth", quarry).where("squiggoth") == end


@covers("score.events.rampage")
@pytest.mark.parametrize(
    ("die", "end", "glory", "disaster"),
    [(1, "0804", {}, False), (2, "0804", {}, True), (4, "0803", {"rampage": 2}, True)],
)
def test_a_charge_makes_one_tusk_attack_and_stops_short_of_a_survivor(die, end, glory, disaster):
    game = wounded("squiggoth 0805, trukk 0803").charge("squiggoth", "trukk", [die])
    assert (game.attacks[-1], game.left("squiggoth.track")) == ((4, 2), 8)
    assert (game.where("squiggoth"), game.glory, game.had_disaster) == (end, glory, disaster)


def test_goring_an_enemy_is_glory_and_no_disaster():
    game = wounded("squiggoth 0805", "mark_iii 0809, gev 0804").charge("squiggoth", "gev", [4])
    assert (game.where("squiggoth"), game.glory, game.had_disaster) == ("0804", {"rampage": 2}, False)


def test_a_charge_hits_a_big_unit_in_the_track_and_the_tusks_still_fire():
    game = wounded("squiggoth 0807").charge("squiggoth", "mark_iii", [5]).fire("squiggoth.tusks", "mark_iii.track", [5])
    assert (game.where("squiggoth"), game.left("mark_iii.track"), game.glory) == ("0808", 37, {})


def test_a_calm_squiggoth_kills_for_no_glory():
    game = field(orks="squiggoth 0805", ogre="gev 0806").fire("squiggoth.tusks", "gev", [6])
    assert (game.where("gev"), game.glory) == ("destroyed", {})


def test_enrage_does_nothing_at_move_0():
    game = Position("ere-we-go", ogre="mark_v 0808", orks="squiggoth 0805, trukk 0804").leave("squiggoth.track", 8)
    game.fire("mark_v.main", "squiggoth.track", [5]).fire("mark_v.main", "squiggoth.track", [5]).turn_of("orks")
    game.charge("squiggoth", "trukk")
    assert (game.where("squiggoth"), game.where("trukk"), len(game.attacks)) == ("0805", "0804", 2)


@covers("rules.lure", "ere-we-go.victory.2")
def test_the_lure_wins_ties_and_a_flattened_post_is_a_draw():
    game = wounded("squiggoth 0804, command_post 0802, trukk 0806")
    with refused():
        game.charge("squiggoth", "trukk", [1])
    game.charge("squiggoth", "command_post", [1])
    assert (game.ending, game.glory, game.result) == ("draw by victory.2", {"rampage": 2}, "good_scrap")


def test_the_lure_counts_at_its_true_distance_and_only_in_its_scenario():
    nearer_trukk = wounded("squiggoth 0804, command_post 0802, trukk 0805")
    no_lure = wounded("squiggoth 0804, command_post 0803, trukk 0806", scenario="crossing-da-scrapyard")
    for game in (nearer_trukk, no_lure):
        with refused():
            game.charge("squiggoth", "command_post", [1])
        assert game.charge("squiggoth", "trukk", [6]).ending is None


@covers("rules.combined_fire")
@pytest.mark.parametrize("battery", ["gargant.battery_a", "gargant.battery_b"])
def test_combined_fire_is_one_attack_5_at_range_2_from_both_guns(battery):
    game = field(orks="gargant 0805", ogre="mark_v 0807, gev 0802")
    with refused():
        game.fire(f"{battery}:combined_fire", "gev", [5])
    assert game.fire(f"{battery}:combined_fire", "mark_v.track", [5]).left("mark_v.track") == 55
    with refused():
        game.fire(battery, "mark_v.track", [5])


def test_a_repaired_gun_does_not_restore_combined_fire():
    game = field(ogre="mark_v 0807", orks="gargant 0805, mek 0804").loot("0804", 1)
    game.fire("mark_v.main", "gargant.battery_a", [5]).turn_of("orks").use("mek", "repair", "gargant.battery_a")
    with refused():
        game.fire("gargant.battery_a:combined_fire", "mark_v.track", [5])
    assert game.fire("gargant.battery_a*2", "mark_v.main", [1]).attacks[-1] == (6, 4)


def rammed(dice, game=None):
    """The ram itself takes no treads. `dice` are the klaw's."""
    return (game or field(orks="gargant 0806", ogre="mark_v 0807")).ram("gargant", "mark_v", dice)


@covers("rules.klaw_ram")
@pytest.mark.parametrize(
    ("die", "part", "left"),
    [(1, "missile", 4), (2, "main", 0), (3, "secondary", 4), (4, "ap", 10), (5, "track", 52), (6, "track", 52)],
)
def test_the_klaw_rolls_twice_and_hits_a_repeat_again(die, part, left):
    game = rammed([die, 5, die, 5])
    assert (game.left(f"mark_v.{part}"), game.left("gargant.track")) == (left, 49)
    assert [attack for attack, _ in game.attacks] == [4, 4]


def test_the_klaw_rerolls_an_empty_line_and_can_miss_the_treads():
    game = rammed([1, 1, 5, 4, 2, 5], field(orks="gargant 0806", ogre="mark_v 0807").leave("mark_v.missile", 0))
    assert (game.left("mark_v.track"), game.left("mark_v.main")) == (60, 1)


def test_the_krushaz_still_fire_after_a_ram_and_cannot_be_targeted():
    game = rammed([5, 1, 5, 1]).fire("gargant.krushaz", "mark_v.track", [5])
    assert game.left("mark_v.track") == 56
    with refused():
        game.turn_of("ogre").fire("mark_v.main", "gargant.krushaz", [6])


@pytest.mark.parametrize(("victim", "dice", "defense"), [("heavy_tank", [1, 5], 3), ("infantry*3", [5], 3)])
def test_a_victim_with_no_card_takes_one_klaw_attack(victim, dice, defense):
    name = victim.partition("*")[0]
    game = field(orks="gargant 0806", ogre=f"{victim} 0807").ram("gargant", name, dice)
    assert (game.attacks, game.where(name)) == ([(4, defense)], "destroyed")


def test_being_rammed_costs_no_legz_and_earns_no_klaw():
    game = field(ogre="mark_v 0807", orks="gargant 0806").ram("mark_v", "gargant")
    assert (game.left("gargant.track"), game.left("mark_v.track"), game.attacks) == (50, 59, [])


def last_blasta(ogre="mark_v 0807"):
    return field(ogre=ogre, orks="gargant 0804, mek 0803").leave("gargant.mega_blasta", 1)


@covers("rules.still_works", "score.events.parting_shot")
@pytest.mark.parametrize(
    ("dice", "legz", "treads"),
    [([1], 49, 60), ([2], 50, 60), ([3], 50, 60), ([4], 50, 60), ([5, 5], 50, 56), ([6, 4], 50, 60)],
)
def test_a_last_gun_blows_up_is_gone_or_fires_with_one_less_attack(dice, legz, treads):
    game = last_blasta().fire("mark_v.main", "gargant.mega_blasta", [5, *dice])
    assert (game.left("gargant.mega_blasta"), game.left("gargant.track"), game.left("mark_v.track")) == (
        0,
        legz,
        treads,
    )
    assert (game.glory, game.had_disaster) == ({"parting_shot": 2} if dice[0] >= 5 else {}, dice == [1])


def test_a_parting_shot_that_kills_scores():
    game = last_blasta("heavy_tank 0806").fire("heavy_tank", "gargant.mega_blasta", [5, 6, 5])
    assert (game.where("heavy_tank"), game.glory) == ("destroyed", {"parting_shot": 2})


def test_out_of_range_there_is_no_parting_shot_and_no_glory():
    game = last_blasta("mark_v 0808, gev 0805").fire("mark_v.missile", "gargant.mega_blasta", [5, 6])
    assert (len(game.attacks), game.glory) == (1, {})


def test_each_kind_of_weapon_rolls_once_and_a_burn_out_never():
    game = last_blasta().loot("0803", 1).fire("mark_v.main", "gargant.mega_blasta", [5, 2])
    game.turn_of("orks").use("mek", "repair", "gargant.mega_blasta").turn_of("ogre")
    assert game.fire("mark_v.main", "gargant.mega_blasta", [5]).left("gargant.mega_blasta") == 0
    game = last_blasta().turn_of("orks").fire("gargant.mega_blasta:gargant_overcharge", "mark_v.track", [1])
    assert (game.left("gargant.mega_blasta"), game.glory) == (0, {"burnout": 1})


def test_all_supa_shootas_share_one_last_gun():
    game = field(ogre="mark_v 0806", orks="gargant 0804").leave("gargant.battery_a", 0).leave("gargant.battery_b", 1)
    game.fire("mark_v.main", "gargant.battery_c", [5]).fire("mark_v.main", "gargant.battery_b", [5, 5, 5])
    assert game.left("mark_v.track") == 58


def test_fired_bomms_are_gone_so_the_one_left_is_the_last_gun():
    game = field(orks="gargant 0804", ogre="mark_v 0807").fire("gargant.grot_bomm*3", "mark_v.main", [1])
    assert game.turn_of("ogre").fire("mark_v.main", "gargant.grot_bomm", [6, 5, 5]).left("mark_v.track") == 53


@covers("rules.dats_ours")
def test_nobz_loot_their_own_gargant_at_move_1_for_markers_worth_2():
    game = field(orks="gargant 0804, nobz 0805, boyz 0803", ogre="").leave("gargant.track", 16)
    with refused():
        game.fire("nobz:dats_ours", "gargant.track", [5])
    game.leave("gargant.track", 15)
    for shot, part in (("nobz:dats_ours", "mega_blasta"), ("boyz", "track")):
        with refused():
            game.fire(shot, f"gargant.{part}", [5])
    assert not game.fire("nobz:dats_ours", "gargant.track", [4]).had_disaster
    game.turn_of("orks").fire("nobz:dats_ours", "gargant.track", [5])
    assert (game.left("gargant.track"), game.lying, game.glory, game.had_disaster) == (9, {"0805": [2]}, {}, True)
