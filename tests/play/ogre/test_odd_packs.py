"""Packs that are valid but unlike the bundled ones play to a legal end, with every bot."""

import pytest

from generator.play.core.decisions import apply
from generator.play.core.setup import new_game
from generator.play.core.turns import End
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.state import FIRE
from generator.play.ogre.volleys import Attack
from tests.play.games import SetDice, log_of, tiny_book
from tests.play.ogre.referee import review

PIECES = """\
units:
  rock: {name: Rock, kind: structure, defense: 2}
  dud: {name: Dud, kind: armor, move: 1, attack: 0, range: 1, defense: 0}
records:
  tower:
    name: Tower
    systems:
      flak: {name: Flak, attack: 1, range: 1, defense: 1, count: 2, only_against: [hover, infantry]}
      rack: {name: Rack, attack: 6, range: 1, defense: 1, fires_from: rockets}
    stores: {rockets: {name: Rockets, count: 1}}
    track: {name: Legs, total: 2, bands: [{left: 2-1, move: 1}, {left: 0, move: 0}]}
  slug:
    name: Slug
    track: {name: Foot, total: 2, bands: [{left: 2-0, move: 1}]}
"""
FOUR_FACES = """\
combat:
  die: 4
  vehicles_per_hex: 2
  columns: {1-2: null, 1-1: [NE, D, D, X], 2-1: null, 3-1: null, 4-1: null}
"""


def meeting(red, blue, *, rows=2, more="victory: [{side: red, eliminate: blue}]"):
    return f"""\
maps: {{lane: {{name: Lane, columns: 1, rows: {rows}, zones: {{all: {{columns: 1}}}}}}}}
scenarios:
  meeting:
    name: Meeting
    map: lane
    turns: 4
    first: red
    forces: {{red: {{setup: all, {red}}}, blue: {{setup: all, {blue}}}}}
    {more}
"""


MIXED = "units: {tower: 1, gev: 1, infantry: 4}"
ODD = {
    "no ramming": ["combat: {ramming: null}", meeting(MIXED, MIXED, rows=9)],
    "another die": [FOUR_FACES, meeting(MIXED, MIXED, rows=6)],
    "one hex": [meeting("units: {gev: 1}", "units: {tower: 1}", rows=1)],
    "forces that do not fit": [meeting(MIXED, MIXED, rows=4)],
    "no Move or Attack": [meeting("units: {rock: 1, dud: 1}", "units: {rock: 1, slug: 1}", rows=5)],
    "no way to win": [meeting(MIXED, MIXED, rows=8, more="")],
}


@pytest.mark.parametrize("sections", ODD.values(), ids=ODD)
def test_an_odd_pack_is_played_legally(tmp_path, sections):
    book = tiny_book(tmp_path, PIECES, *sections)
    for bot in "random", "basic", "strong":
        assert review(book.game, book.battle, log_of(book, bot, 1)).is_over


def about_to_fire(folder, red, blue, **options):
    forces = (f"units: {{{id_}: 1}}, at: {{{id_}: {hex_}}}" for id_, hex_ in [(red, "0101"), (blue, "0102")])
    state = new_game(tiny_book(folder, PIECES, meeting(*forces, **options)))
    while state.phase != FIRE:
        apply(state, End(), SetDice())
    return state, state.forces[0][0], state.forces[1][0]


@pytest.mark.parametrize(("unit", "may_fire_again"), [("gev", True), ("infantry", False)])
def test_only_infantry_is_spared_a_second_attack_by_the_guns_meant_for_it(tmp_path, unit, may_fire_again):
    state, tower, target = about_to_fire(tmp_path, "tower", unit)
    attack = Attack(target, WHOLE, ((tower, "flak", 1),))
    apply(state, attack, SetDice(1))
    assert state.alive[target]
    assert (attack.refusal(state) is None) == may_fire_again


def test_a_big_unit_with_no_box_left_is_destroyed_even_if_it_could_still_move(tmp_path):
    state, tank, slug = about_to_fire(tmp_path, "heavy_tank", "slug")
    apply(state, Attack(slug, TRACK, ((tank, "", 1),)), SetDice(6))
    assert not state.alive[slug]


@pytest.mark.parametrize(("attack_left", "winner"), [(2, 0), (3, None)])
def test_an_empty_rack_is_no_attack_left(tmp_path, attack_left, winner):
    victory = f"victory: [{{side: red, eliminate: blue, attack_left: {attack_left}}}]"
    state, tower, gev = about_to_fire(tmp_path, "tower", "gev", more=victory)
    apply(state, Attack(gev, WHOLE, ((tower, "rack", 1),)), SetDice(6))
    assert state.ending.winner == winner


def test_a_bot_can_weigh_a_rule_that_harms_a_big_unit_with_fewer_systems_than_its_target(tmp_path):
    rules = """\
rules:
  lunge:
    name: Lunge
    who: slug
    target: {side: enemy}
    text: It lunges, and may hurt itself.
    effects: [{when: instead_of_firing, do: [{attack: 4}, {attack: 1, whom: self}]}]
"""
    book = tiny_book(tmp_path, PIECES, rules, meeting("units: {slug: 1}", "units: {tower: 1}", rows=9))
    for bot in "basic", "strong":
        assert any(event["event"] == "use" for event in log_of(book, bot, 1))
