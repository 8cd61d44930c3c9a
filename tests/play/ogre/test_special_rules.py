"""The rules of Ogre: 2300, the examples and the starter game, and what holds for every bundled rule."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import generator
from generator import build
from generator.play.core.turns import End
from generator.workflows.starter.scaffold import start_pack
from tests.play.games import rulebook_for
from tests.play.ogre.positions import COVERED, Position, covers, game_of, refused
from tests.support import copy_pack, edit, pdf_text

ROOT = Path(__file__).parents[3]
PACKS = sorted(file.parent for folder in ("content", "examples") for file in (ROOT / folder).glob("*/pack.yaml"))


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "starter"
    start_pack(folder)
    return folder


def landfall(**sides):
    return Position("landfall", "ogre-2300", **sides)


@covers("rules.guns", pack="ogre-2300")
def test_each_of_several_guns_gets_one_shot_a_turn():
    game = landfall(raiders="grinder 0805", colony="bulwark 0803")
    for gun in ("turret", "turret", "turret", "siege_gun"):
        game.fire(f"grinder.{gun}", "bulwark", [1])
    with refused():
        game.fire("grinder.turret", "bulwark", [1])
    assert [attack for attack, _ in game.turn_of("raiders").fire("grinder.turret*3", "bulwark", [1]).attacks] == [
        3,
        3,
        3,
        4,
        9,
    ]


@covers("rules.missiles", pack="ogre-2300")
def test_logged_missiles_fly_once_and_any_number_in_a_turn():
    game = landfall(colony="quiver 0802", raiders="grinder 0807")
    for _ in range(4):
        game.fire("quiver.missile", "grinder", [1])
    with refused():
        game.turn_of("colony").fire("quiver.missile", "grinder", [1])
    assert game.attacks == [(8, 6)] * 4


@covers("rules.endless_missiles", pack="ogre-2300")
@pytest.mark.parametrize("unit", ["petrel", "quiver"])
def test_against_an_ogre_a_vehicle_launches_one_missile_a_turn_forever(unit):
    game = Position("something-bigger", "ogre-2300", colony=f"{unit} 0803", ogre="mark_iii 0807")
    for _ in range(6):
        game.fire(f"{unit}.missile", "mark_iii.track", [1])
        with refused():
            game.fire(f"{unit}.missile", "mark_iii.track", [1])
        game.turn_of("colony")
    assert len(game.attacks) == 6


@covers("rules.light_weapons", pack="ogre-2300")
def test_attack_0_hits_only_infantry_alone_and_adds_a_fraction_to_a_pool():
    game = landfall(colony="stilt 0804, stilt 0806, stilt 0904", raiders="gnat 0805, horde 0803")
    assert game.fire("stilt.machine_gun", "horde", [1]).attacks == [(1, 2)]
    assert game.fire("stilt2.machine_gun", "gnat", [6]).where("gnat") == "0805"
    pool = " + ".join(
        f"{stilt}.{gun}" for stilt in ("stilt", "stilt2", "stilt3") for gun in ("plasma_gun", "machine_gun")
    )
    assert game.turn_of("colony").fire(pool, "gnat", [1]).attacks[-1] == (4, 1)


@covers("rules.two_phases", pack="ogre-2300")
def test_only_a_hover_moves_again_and_by_its_second_figure():
    game = landfall(colony="petrel 0801, whippet 0101", raiders="")
    with refused():
        game.move("petrel", "0807")
    game.move("petrel", "0806").to_firing().do(End())
    for unit, to in (("whippet", "0102"), ("petrel", "0801")):
        with refused():
            game.move(unit, to)
    assert game.move("petrel", "0802").where("petrel") == "0802"


@covers("rules.slow", pack="ogre-2300")
def test_a_slow_unit_moves_on_odd_turns():
    game = landfall(colony="militia 0801", raiders="").move("militia", "0804").turn_of("colony")
    with refused():
        game.move("militia", "0805")
    assert game.turn_of("colony").move("militia", "0807").state.turn == 3


@covers("rules.overrun", pack="ogre-2300")
def test_a_starred_unit_can_always_move_one_hex_to_end_beside_an_enemy():
    game = landfall(raiders="horde 0805", colony="bulwark 0803").turn_of("raiders")
    with refused():
        game.move("horde", "0804")
    game.use("horde", "overrun")
    with refused():
        game.move("horde", "0806")
    assert game.move("horde", "0804").where("horde") == "0804"


@covers("rules.spare_the_post", pack="ogre-2300")
def test_nobody_attacks_or_rams_the_post_at_landfall():
    game = landfall(raiders="scythe 0803", colony="command_post 0802")
    with refused():
        game.ram("scythe", "command_post", [6])
    with refused():
        game.fire("scythe.beam", "command_post", [6])


@pytest.mark.parametrize(("unit", "dice"), [("bulwark", [4]), ("petrel", [4]), ("toad", [])])
def test_a_converted_vehicle_costs_an_ogre_one_tread_and_artillery_is_crushed(unit, dice):
    game = Position("something-bigger", "ogre-2300", ogre="mark_iii 0805", colony=f"{unit} 0804")
    assert (game.ram("mark_iii", unit, dice).left("mark_iii.track"), game.where(unit)) == (44, "destroyed")


def test_stompa_rumble_plays_its_house_rules():
    game = Position(
        "stompa-rumble", ROOT / "examples/stompa-rumble", orks="kannon 0803, gargant 0805", ogre="mark_iii 0807"
    )
    with refused():
        game.fire("kannon:direct_fire", "mark_iii.track", [5])
    game.fire("kannon:indirect_fire", "mark_iii.track", [5]).fire(
        "gargant.battery_a:combined_fire", "mark_iii.track", [5]
    )
    assert game.attacks == [(4, None), (7, None)]


def first_light(starter, **sides):
    return Position("first-light", starter, reserve="scout", **sides)


@covers("rules.dig_in", pack="starter")
def test_a_tank_that_digs_in_has_defense_4_until_it_moves(starter):
    game = first_light(starter, wardens="tank 0402", raiders="strider 0404").use("tank", "dig_in")
    with refused():
        game.move("tank", "0403")
    game.fire("tank", "strider.cannon", [1])
    for _ in range(2):
        game.turn_of("raiders").fire("strider.cannon", "tank", [1])
    game.turn_of("wardens").move("tank", "0403")
    with refused():
        game.use("tank", "dig_in")
    assert game.turn_of("raiders").fire("strider.cannon", "tank", [1]).attacks == [(3, 3), (4, 4), (4, 4), (4, 3)]


def test_starter_units_pass_friends_but_not_armed_enemies_and_never_ram(starter):
    game = first_light(starter, raiders="strider 0404, scout 0405", wardens="tank 0403, beacon 0406")
    for forbidden in (
        lambda: game.move("scout", "0404"),
        lambda: game.move("strider", "0403"),
        lambda: game.ram("strider", "tank", [6]),
        lambda: game.ram("scout", "tank", [6]),
    ):
        with refused():
            forbidden()
    assert game.move("strider", "0406").where("strider") == "0406"


@pytest.mark.parametrize(("turns", "where"), [(1, "destroyed"), (2, "0402")])
def test_a_second_d_destroys_a_starter_unit_until_it_flips_back(starter, turns, where):
    game = first_light(starter, raiders="strider 0404", wardens="tank 0402").fire("strider.cannon", "tank", [4])
    with refused():
        game.turn_of("wardens").move("tank", "0401")
    for _ in range(turns):
        game.turn_of("raiders")
    assert game.fire("strider.cannon", "tank", [4]).where("tank") == where


def test_starter_attacks_pool_except_on_legs_and_the_strider_fights_on_without_them(starter):
    game = first_light(starter, wardens="tank 0402, tank 0403", raiders="strider 0404").leave("strider.track", 3)
    with refused():
        game.fire("tank + tank2", "strider.track", [5])
    game.fire("tank", "strider.track", [5]).turn_of("raiders").fire("strider.cannon", "tank", [1]).turn_of("wardens")
    game.leave("strider.repeater", 0).fire("tank + tank2", "strider.cannon", [4])
    assert (game.attacks, game.where("strider")) == ([(3, None), (4, 3), (6, 3)], "destroyed")


@covers("first-light.victory.0", "first-light.victory.1", pack="starter")
@pytest.mark.parametrize(("die", "ending", "turn"), [(4, "raiders by victory.0", 1), (3, "wardens by victory.1", 10)])
def test_the_beacon_ignores_a_d_and_decides_the_game(starter, die, ending, turn):
    game = first_light(starter, raiders="strider 0404", wardens="beacon 0401").fire("strider.cannon", "beacon", [die])
    assert (game.play_out().ending, game.state.turn) == (ending, turn)


def paths_in(game):
    paths = {f"rules.{id_}" for id_ in game.rules}
    if game.score:
        paths |= {f"score.events.{id_}" for id_ in game.score.events}
        paths |= {f"score.results.{id_}" for id_ in game.score.results}
    for battle in game.battles:
        if not battle.variant_id or battle.victory != game.scenarios[battle.scenario_id].victory:
            paths |= {f"{battle.full_id}.victory.{n}" for n in range(len(battle.victory))}
        margins = battle.victory_points.results if battle.victory_points else ()
        paths |= {f"{battle.full_id}.victory_points.results.{n}" for n in range(len(margins))}
    return paths


def test_every_bundled_rule_event_result_and_victory_has_a_position(starter):
    for file in Path(__file__).parent.glob("test_special_rules_*.py"):
        import_module(f"tests.play.ogre.{file.stem}")
    wanted = {(pack.name, path) for pack in (*PACKS, starter) for path in paths_in(game_of(pack))}
    inherited = {("stompa-rumble", path) for path in paths_in(game_of("orks-and-ogre"))}
    assert wanted - inherited == COVERED


def test_nothing_bundled_is_left_unplayed(starter):
    games = [game_of(pack) for pack in (*PACKS, starter)]
    not_played = {battle.full_id: rulebook_for(game, battle).not_played for game in games for battle in game.battles}
    assert len(not_played) >= 11
    assert {id_: paths for id_, paths in not_played.items() if paths} == {}


def test_a_changed_figure_changes_the_sentence_and_the_play_alike(orks, tmp_path):
    edit(orks / "rules.yaml", "range: 0, treads: 2", "range: 0, treads: 7")
    edit(orks / "rules.yaml", "{per: 5}", "{per: 3}")
    edit(orks / "score.yaml", "points: 1", "points: 4")
    booklet = pdf_text(build(orks, tmp_path / "kit").folder / "booklet.pdf")
    for sentence in ("cross off 7 boxes", "every 3 boxes", "Ram on something Ogre-class 4"):
        assert sentence in booklet
    game = Position("ere-we-go", orks, orks="trukk 0805, nobz in trukk", ogre="mark_iii 0807")
    assert game.ram("trukk:ram", "mark_iii.track", [4]).left("mark_iii.track") == 45 - 7
    assert game.fire("nobz", "mark_iii.track", [5, 2]).lying == {"0807": [1, 1]}
    assert game.glory == {"ram": 4, "theft": 2}


def test_awards_that_fit_one_kill_add_up_as_the_booklet_says(tmp_path):
    pack = copy_pack(ROOT / "examples/river-crossing", tmp_path / "river")
    edit(pack / "scenarios/millers-ford.yaml", "destroy: command_post, points: 25", "destroy: heavy_tank, points: 14")
    assert "A kill scores every row that fits it." in pdf_text(build(pack, tmp_path / "kit").folder / "booklet.pdf")
    game = Position("millers-ford", pack, ogre="siege_ogre 0612", militia="heavy_tank 0611", lancers="")
    game.fire("siege_ogre.rack", "heavy_tank", [6]).play_out()
    assert [entry["points"]["ogre"] for entry in game.state.log if entry["event"] == "points"] == [6 + 14]


def test_the_generator_names_no_ork():
    game, base = game_of("orks-and-ogre"), game_of("ogre-base")
    names = {*game.units, *game.records} - {*base.units, *base.records}
    names |= {"orks?", "glory", "enraged?", "klaw", "krushaz", "waaagh", "red_paint", "looted_tread", "overcharge"}
    pattern = re.compile(rf"(?<![a-z])({'|'.join(names)})(?![a-z])")
    sources = {file: file.read_text(encoding="utf-8").lower() for file in Path(generator.__file__).parent.rglob("*.py")}
    # The default pack has to be named somewhere.
    found = {file.name: pattern.findall(text.replace("orks-and-ogre", "")) for file, text in sources.items()}
    assert {name: words for name, words in found.items() if words} == {}
