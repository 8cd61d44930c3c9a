"""Each victory of the bundled games and the examples, and the Glory results."""

from pathlib import Path

import pytest

from tests.play.ogre.positions import Position, covers, game_of, refused
from tests.support import edit

EXAMPLES = Path(__file__).parents[3] / "examples"
STANDARD, RIVER, RUMBLE = (EXAMPLES / name for name in ("standard-ogre", "river-crossing", "stompa-rumble"))
DEFENSES = [
    ("orks-and-ogre", "crossing-da-scrapyard", "orks"),
    ("orks-and-ogre", "ere-we-go", "orks"),
    ("ogre-2300", "something-bigger", "colony"),
    (RUMBLE, "stompa-rumble", "orks"),
]


@covers("crossing-da-scrapyard.victory.0", "ere-we-go.victory.0")
@covers("something-bigger.victory.0", pack="ogre-2300")
@covers("stompa-rumble.victory.0", pack="stompa-rumble")
@pytest.mark.parametrize(("pack", "scenario", "side"), DEFENSES)
def test_the_ogre_wins_by_destroying_the_post_in_any_way(pack, scenario, side):
    shot, rammed = (Position(scenario, pack, ogre="mark_iii 0804", **{side: "command_post 0802"}) for _ in range(2))
    assert shot.move("mark_iii", "0803").ending is None
    assert shot.fire("mark_iii.ap", "command_post", [1]).ending == "ogre by victory.0"
    assert rammed.ram("mark_iii", "command_post").ending == "ogre by victory.0"


@covers("crossing-da-scrapyard.victory.1", "ere-we-go.victory.1")
@covers("something-bigger.victory.1", pack="ogre-2300")
@covers("stompa-rumble.victory.1", pack="stompa-rumble")
@pytest.mark.parametrize(("pack", "scenario", "side"), DEFENSES)
@pytest.mark.parametrize("treads", [4, 5])
def test_the_defense_wins_at_move_0(pack, scenario, side, treads):
    game = Position(scenario, pack, **{side: "heavy_tank 0803"}, ogre="mark_iii 0804").leave("mark_iii.track", treads)
    game.fire("heavy_tank", "mark_iii.track", [5])
    assert game.ending == (f"{side} by victory.1" if treads == 4 else None)


@covers("crossing-da-scrapyard.victory.2")
def test_any_three_conversions_win_at_once():
    game = Position("crossing-da-scrapyard", orks="mek 0804, battlewagon 0803, stompa 0805", ogre="")
    game.loot("0804", 2, 2).leave("stompa.track", 9).use("mek", "repair", "stompa.track")
    assert game.turn_of("orks").use("mek", "upgrade", "battlewagon").ending is None
    assert game.turn_of("orks").use("mek", "build").ending == "orks by victory.2"


def doom(**sides):
    return Position("loot-da-doom-tank", **sides)


@covers("loot-da-doom-tank.victory.0")
@pytest.mark.parametrize(("treads", "ending"), [(4, "orks by victory.0"), (5, None)])
def test_the_orks_win_if_one_ram_stops_both_giants(treads, ending):
    game = doom(orks="gargant 0805", ogre="mark_v 0806").leave("gargant.track", 1).leave("mark_v.track", treads)
    assert (game.ram("gargant", "mark_v", [1, 1, 5, 5]).left("gargant.track"), game.ending) == (0, ending)


def test_no_mek_can_restart_a_stopped_gargant():
    game = doom(orks="gargant 0805, mek 0804", ogre="mark_v 0811").leave("gargant.track", 0).loot("0804", 1)
    with refused():
        game.use("mek", "repair", "gargant.track")


@covers("rules.head_start")
def test_the_mek_has_one_marker_to_start_the_wagon_with():
    game = Position("crossing-da-scrapyard/fair-fight", ogre="mark_iii 0811", orks="command_post 0802, mek 0804")
    assert game.turn_of("orks").turn_of("ogre").turn_of("orks").lying == {"0804": [1]}


@covers("rules.field_repairs")
@pytest.mark.parametrize(("had", "has"), [((1, 40), (3, 45)), ((5, 58), (6, 60))])
def test_the_mark_v_mends_itself_in_the_fair_fight(had, has):
    game = Position("loot-da-doom-tank/fair-fight", ogre="mark_v 0811", orks="gargant 0805").turn_of("orks")
    game.leave("mark_v.secondary", had[0]).leave("mark_v.track", had[1]).turn_of("ogre")
    assert (game.left("mark_v.secondary"), game.left("mark_v.track")) == has


@covers("rules.point_blank")
def test_a_bomm_hits_harder_from_close_by_in_the_fair_fight():
    def firing_from(hex_):
        return Position("loot-da-doom-tank/fair-fight", ogre="mark_v 0808", orks=f"gargant {hex_}").turn_of("orks")

    assert firing_from("0806").fire("gargant.grot_bomm:point_blank", "mark_v.track", [6]).left("mark_v.track") == 48
    with refused():
        firing_from("0805").fire("gargant.grot_bomm:point_blank", "mark_v.track", [6])


@covers("rules.fallback", "loot-da-doom-tank.victory.1")
@pytest.mark.parametrize(("legz", "ending"), [(4, "orks by victory.1"), (5, None)])
def test_the_fallback_opens_at_move_0(legz, ending):
    game = doom(ogre="mark_v 0807", orks="gargant 0805, trukk 0801, nobz in trukk").leave("gargant.track", legz)
    game.loot("trukk", 2, 2).loot("nobz", 2)
    assert game.fire("mark_v.main", "gargant.track", [5]).ending == ending


def test_the_fallback_counts_loot_that_is_carried_or_spent_and_no_other():
    game = doom(ogre="mark_v 0807", orks="gargant 0805, mek 0801, battlewagon 0802, trukk 0803, nobz 0806")
    game.leave("gargant.track", 4).loot("0801", 2).loot("0803", 2, 2).loot("nobz", 2)
    game.fire("mark_v.main", "gargant.track", [5]).fire("mark_v.main", "nobz", [5]).turn_of("orks")
    assert game.use("mek", "upgrade", "battlewagon").pick_up("trukk", 2).ending is None
    assert game.pick_up("trukk", 2).ending == "orks by victory.1"


@covers("loot-da-doom-tank.victory.2", "loot-da-doom-tank.victory.3")
@pytest.mark.parametrize(("legz", "ending"), [(4, "ogre by victory.2"), (5, "orks by victory.3")])
def test_after_turn_8_the_gargant_must_still_move(legz, ending):
    game = doom(ogre="mark_v 0807", orks="gargant 0805").leave("gargant.track", legz)
    game.fire("mark_v.main", "gargant.track", [5]).play_out()
    assert (game.ending, game.state.turn, game.side) == (ending, 8, "orks")


@covers(*(f"loot-da-doom-tank/fair-fight.victory.{number}" for number in range(4)))
def test_the_fair_fight_ends_in_the_same_ways_but_asks_less_loot():
    def duel(**sides):
        return Position("loot-da-doom-tank/fair-fight", **sides)

    def shot_at(legz, loot):
        game = duel(ogre="mark_v 0807", orks="gargant 0805, trukk 0801").leave("gargant.track", legz)
        return game.loot("trukk", loot).fire("mark_v.main", "gargant.track", [5])

    assert shot_at(4, 2).ending == "orks by victory.1"
    for legz, loot, ending in ((4, 1, "ogre by victory.2"), (5, 2, "orks by victory.3")):
        (game := shot_at(legz, loot)).play_out()
        assert game.ending == ending
    game = duel(orks="gargant 0805", ogre="mark_v 0807").leave("mark_v.track", 5)
    assert game.fire("gargant.mega_blasta", "mark_v.track", [5]).ending == "orks by victory.0"


def ended(outcome, glory, disaster, pack="orks-and-ogre"):
    game = Position(
        "crossing-da-scrapyard", pack, orks="buggy 0801, command_post 0802, trukk 0805", ogre="mark_iii 0803"
    )
    game.state.score = glory
    game.use("buggy", "red_paint", dice=[3 if disaster else 1])
    if outcome == "won":
        return game.leave("mark_iii.track", 1).ram("trukk", "mark_iii")
    return game.turn_of("ogre").ram("mark_iii", "command_post")


RESULTS = [
    ("lost", 0, False, "miserable_loss"),
    ("lost", 1, False, "miserable_loss"),
    ("lost", 2, False, "good_scrap"),
    ("lost", 4, False, "good_scrap"),
    ("lost", 5, False, "propa_fight"),
    ("lost", 6, True, "propa_fight"),
    ("lost", 7, False, "propa_fight"),
    ("lost", 7, True, "legendary_stupidity"),
    ("won", 0, False, "victory_somehow"),
    ("won", 3, False, "victory_somehow"),
    ("won", 4, False, "waaagh"),
    ("won", 7, False, "waaagh"),
    ("won", 7, True, "legendary_stupidity"),
]


@covers(*(f"score.results.{row[-1]}" for row in RESULTS))
@pytest.mark.parametrize(("outcome", "glory", "disaster", "result"), RESULTS)
def test_glory_names_the_result(outcome, glory, disaster, result):
    assert ended(outcome, glory, disaster).result == result


def test_a_result_whose_condition_is_only_words_is_listed_and_never_given(orks):
    edit(orks / "score.yaml", "      needs: disaster\n", "")
    game = ended("lost", 7, disaster=False, pack=orks)
    assert (game.result, game.book.not_played) == ("propa_fight", ["score.results.legendary_stupidity"])


@covers("landfall.victory.0", "landfall.victory.1", pack="ogre-2300")
def test_only_a_grinder_takes_the_post_before_turn_10_ends():
    taken, held = (
        Position("landfall", "ogre-2300", raiders="grinder 0804, scythe 0803", colony="command_post 0802")
        for _ in range(2)
    )
    assert taken.move("grinder", "0802").ending == "raiders by victory.0"
    assert (held.move("scythe", "0802").play_out().ending, held.state.turn) == ("colony by victory.1", 10)


def standard(ogre, defense, at="0803"):
    return Position(ogre.replace("_", "-"), STANDARD, reserve=None, ogre=f"{ogre} {at}", defense=defense)


@covers(*(f"mark-{mark}.victory.{n}" for mark in ("iii", "v") for n in range(3)), pack="standard-ogre")
@pytest.mark.parametrize("ogre", ["mark_iii", "mark_v"])
def test_the_grades_of_an_ogre_victory(ogre):
    assert standard(ogre, "command_post 0802").fire(f"{ogre}.main", "command_post", [1]).ending == "ogre by victory.0"
    game = standard(ogre, "command_post 0821, infantry 0101", "0822").fire(f"{ogre}.main", "command_post", [1])
    assert game.ending is None
    assert game.turn_of("ogre").exit(ogre, "0822").ending == "ogre by victory.1"
    game = standard(ogre, "command_post 0802, heavy_tank 0804").fire(f"{ogre}.main", "command_post", [1])
    assert finished_off(game.turn_of("defense"), ogre).ending == "ogre by victory.2"


def finished_off(game, ogre):
    for gun in ("main", "secondary", "missile", "ap"):
        game.leave(f"{ogre}.{gun}", 0)
    return game.leave(f"{ogre}.track", 1).fire("heavy_tank", f"{ogre}.track", [5])


@covers(*(f"mark-{mark}.victory.{n}" for mark in ("iii", "v") for n in range(3, 6)), pack="standard-ogre")
@pytest.mark.parametrize(("ogre", "attack"), [("mark_iii", 30), ("mark_v", 50)])
def test_the_grades_of_a_defense_victory(ogre, attack):
    for attack_left, grade in ((attack, 3), (attack - 1, 4)):
        squads = ", ".join(f"infantry {1 + n % 7:02}{1 + n // 7:02}" for n in range(attack_left - 4))
        game = standard(ogre, f"command_post 0802, heavy_tank 0804, {squads}").turn_of("defense")
        assert finished_off(game, ogre).ending == f"defense by victory.{grade}"
    assert standard(ogre, "command_post 0802", "0822").exit(ogre, "0822").ending == "defense by victory.5"


def ford(scenario, ogre, militia):
    return Position(scenario, RIVER, ogre=f"siege_ogre {ogre}", militia=militia, lancers="")


FORDS = [battle.full_id for battle in game_of(RIVER).battles]


@covers(*(f"{id_}.victory_points.results.{n}" for id_ in FORDS for n in range(4)), pack="river-crossing")
@pytest.mark.parametrize("scenario", FORDS)
def test_the_margins_at_the_ford(scenario):
    # The post is 25, a Heavy Tank its price of 6, leaving by the north road 30, and the town 25 to whoever holds it.
    game = ford(scenario, "0602", "command_post 0502, heavy_tank 0702").fire("siege_ogre.rack", "command_post", [1])
    game.fire("siege_ogre.rack", "heavy_tank", [6]).turn_of("ogre").exit("siege_ogre", "0601")
    assert game.play_out().ending == "ogre by victory_points.results.0"
    assert ford(scenario, "0603", "heavy_tank 0101").play_out().ending == "ogre by victory_points.results.1"
    assert ford(scenario, "0603", "heavy_tank 0605").play_out().ending == "draw by victory_points.results.2"
    assert ford(scenario, "0610", "heavy_tank 0605").play_out().ending == "militia by victory_points.results.3"


def test_the_ogre_leaves_the_ford_only_by_the_north_road():
    with refused():
        ford("millers-ford", "0614", "").exit("siege_ogre", "0614")
