"""Whatever a pack says is played, or the report says that it was not."""

from html import unescape

import pytest

from generator import check, playtest
from generator.compose.text.blocks.victory_points import awards
from tests.support import edit, run, write
from tests.workflows.playtest.duel import DUEL, write_duel

DIG = """
rules:
  dig:
    name: Dig
    who: gun
    text: It may dig in.
    effects: [{when: instead_of_moving, do: {change: defense, by: 1, until: it_moves}}]
"""
# The Escort starts in the zone, and has the only shot. Every attack at 5-1 destroys.
ALLIES = """
id: allies
title: Allies
extends: ogre-base
sides:
  convoy: {name: Convoy, color: "#1d3550"}
  escort: {name: Escort, color: "#dfe8f0"}
  raid: {name: Raid, color: "#d07030"}
units:
  gun: {name: Gun, kind: armor, move: 1, attack: 9, range: 3, defense: 9, points: 5}
  cart: {name: Cart, kind: armor, move: 0, attack: 1, range: 0, defense: 1, points: 2}
maps:
  field: {name: Field, columns: 4, rows: 12, zones: {north: {rows: 1-3}}}
scenarios:
  run:
    name: Run
    map: field
    turns: 2
    turn_order: [convoy, escort, raid]
    teams: [[convoy, escort]]
    forces:
      convoy: {at: {cart: "0112"}}
      escort: {at: {gun: "0101"}}
      raid: {at: {cart: ["0103", "0412"]}}
    victory_points:
      awards: [AWARD]
"""


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path / "duel")


def chapter(pack, games=4, **options):
    return playtest(pack, games=games, jobs=1, **options).chapters[0]


def section(chapter, id_):
    return next(one for one in chapter.sections if one.id == id_)


def test_a_plain_pack_leaves_nothing_out(duel):
    edit(duel / "pack.yaml", "rows: 4,", 'rows: 4, hexes: {crater: ["0404"]},')
    assert chapter(duel).omissions == []


def test_units_with_no_room_to_set_up_are_named(duel):
    edit(duel / "pack.yaml", "units: {truck: 1}", "units: {truck: 1, heavy_tank: 30}")
    found = chapter(duel)
    room = 4 * found.result.game.combat.vehicles_per_hex - 1
    assert found.omissions == [
        f"With no room to set up, these took no part in an average game: {30 - room} × Heavy Tank of Blue."
    ]


@pytest.mark.parametrize("drawn", ["hexsides: {wall: [0202/0203]}", "routes: {wall: [[0202, 0203]]}"])
def test_defense_that_is_in_no_hex_is_told_by_check_playtest_and_odds(tmp_path, drawn):
    pack = write_duel(tmp_path, "terrain: {wall: {name: Wall, line: solid, defense: x9}}")
    edit(pack / "pack.yaml", "rows: 4,", f"rows: 4, {drawn},")
    asked = ("odds", pack, "--attacker", "gun", "--target", "truck", "--terrain", "wall")
    assert "idle-cover" in [finding.code for finding in check(pack)]
    assert chapter(pack).omissions == ["Not played: the Defense of Wall, since it is in no hex."]
    said = run(*asked).stdout
    assert "Wall is not counted" in said and "(Defense 2)" in said
    edit(pack / "pack.yaml", "rows: 4,", 'rows: 4, hexes: {wall: ["0203"]},')
    assert chapter(pack).omissions == [] and "(Defense 18)" in run(*asked).stdout


def test_the_text_of_a_variant_and_of_terrain_with_figures_is_named(tmp_path):
    pack = write_duel(tmp_path, "terrain: {mines: {name: Mines, cost: 1, text: A unit that enters is lost.}}")
    edit(pack / "pack.yaml", "rows: 4,", 'rows: 4, hexes: {mines: ["0404"]},')
    edit(pack / "pack.yaml", "turns: 3}", "text: Nobody may fire.}")
    (said,) = chapter(pack, variant="long").omissions
    assert said.endswith("the variant's text; the text of the terrain Mines.")


def test_a_rule_reworded_over_inherited_effects_is_named(tmp_path):
    parent = write_duel(tmp_path / "duel", DIG)
    house = "id: house\ntitle: House\nextends: ../duel\nrules: {dig: {text: It cannot be attacked.}}"
    house = write(tmp_path / "house", {"pack.yaml": house})
    assert chapter(parent).omissions == []
    assert chapter(house).omissions == ["Played by inherited effects, whatever their new text says: Dig."]
    edit(house / "pack.yaml", "attacked.", "attacked., effects: {when: always, do: {forbid: being_attacked}}")
    assert chapter(house).omissions == []


@pytest.mark.parametrize(("deed", "points"), [("exit: north", 5), ("hold: north, points: -3", -3), ("destroy: any", 2)])
@pytest.mark.parametrize("side", ["convoy", "escort"])
def test_an_award_is_earned_by_its_own_side_and_not_by_an_ally(tmp_path, side, deed, points):
    kills = ", {destroy: any, points: 1}" if "hold" in deed else ""
    found = chapter(write(tmp_path, {"pack.yaml": ALLIES.replace("AWARD", f"{{side: {side}, {deed}}}{kills}")}))
    rows = dict(row.cells for row in section(found, "victory_points").rows)
    (mean,) = (mean for name, mean in rows.items() if name.startswith(f"{side.title()}: "))
    assert float(mean) == (points if side == "escort" else 0)
    assert "Convoy and Escort" not in str(awards(found.result.game, found.result.battle))


def test_a_game_on_points_shows_their_spread(duel):
    victories = DUEL[DUEL.index("    victory:") : DUEL.index("    variants:")]
    edit(duel / "pack.yaml", victories, "    victory_points: {awards: [{destroy: truck, points: 7}]}\n")
    found = chapter(duel, games=30)
    points, kills = section(found, "victory_points"), found.result.tally.losses["blue", "truck"]
    assert points.sentences == ["Red: typically 0 (least 0, most 7).", "Blue: always 0."]
    assert points.rows[0].cells == ("Red: Each enemy destroyed: Truck", f"{7 * kills / 30:.1f}")


def test_a_unit_that_charges_after_its_move_is_played(tmp_path):
    wild = "{name: Wild, who: gun, text: It charges., effects: {when: moves, do: {charge: nearest, do: {attack: 3}}}}"
    pack = write_duel(tmp_path, f"rules: {{wild: {wild}}}")
    edit(pack / "pack.yaml", "move: 0, attack: 2, range: 3", "move: 2, attack: 2, range: 1")
    tally = chapter(pack, variant="long").result.tally
    assert tally.unfinished == 0 and tally.games_with["rules.wild"] == 4


@pytest.mark.parametrize("written", ["", ", lost: {mark_iii.track: 9}", ", lost: {mark_iii.main: 1}"])
def test_vary_reaches_starting_damage(duel, written):
    edit(duel / "pack.yaml", "units: {gun: 1}", "units: {gun: 1, mark_iii: 1}" + written)
    found = playtest(duel, games=1, jobs=1, vary="scenarios.shot.forces.red.lost.mark_iii.track=5..6")
    assert [one.book.damage[0]["mark_iii"]["track"] for one in found.results] == [5, 6]


def test_never_happened_lists_only_what_could_have(tmp_path):
    more = """
rules:
  flare: {name: Flare, who: heavy_tank, text: It flares., gives: lit, effects: {when: moves, do: {give: lit}}}
  cheer: {name: Cheer, who: gun, text: It cheers., effects: {when: lit, do: {recover: self}}}
  sulk: {name: Sulk, who: gun, text: It sulks., effects: {when: is_destroyed, do: {give: sad}}}
score:
  name: Fame
  side: red
  events: {hit: {points: 1, text: A hit, when: destroys}}
  results:
    plain: {name: Plain, score: 0+}
    huge: {name: Huge, score: 9+, priority: 1}
    bright: {name: Bright, score: 0+, needs: lit, priority: 2}
"""
    pack = write_duel(tmp_path, more)
    edit(pack / "pack.yaml", "    victory:\n", "    victory:\n      - {side: red, reach: south, name: Dash}\n")
    found = chapter(pack, games=30)
    assert section(found, "endings").sentences == ["Cannot happen: Red: Dash."]
    assert section(found, "score").sentences[-1] == "Never happened: Huge."
    assert section(found, "rules").sentences == [
        "Never happened: Sulk.",
        "For units that were not in play: Flare.",
        "Cannot happen in this scenario: Cheer.",
    ]


def test_a_comparison_and_its_page_say_what_the_edit_was(duel, tmp_path):
    new = write_duel(tmp_path / "new")
    assert section(chapter(new, against=duel), "edit").sentences == ["Nothing that this scenario plays by has changed."]
    edit(new / "pack.yaml", "attack: 1,", "attack: 3,")
    edit(new / "pack.yaml", "turns: 3}", "turns: 4}")
    found = chapter(new, against=duel, report=tmp_path / "page.html")
    assert section(found, "edit").sentences == ["Truck: Attack 1 -> 3"]
    assert "Truck: Attack 1 -> 3" in unescape((tmp_path / "page.html").read_text())
