"""Each face of the die is played through the engine, and what the target loses is counted against `bagkit odds`."""

import json
from fractions import Fraction

import pytest

from generator.play.core.decisions import apply
from generator.play.core.setup import empty_table
from generator.play.core.turns import enter
from generator.play.ogre.phases import FirePhase
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.state import FIRE
from generator.play.ogre.volleys import Attack
from tests.play.games import MELEE, SetDice, books_of
from tests.support import run

# Where the target stands, and beside it the attackers.
SPOTS = {None: "0601", "wood": "0203", "village": "0302", "marsh": "0405"}


def odds(pack, *options):
    return json.loads(run("odds", pack, *options, "--format", "json").stdout)


def stand(state, name, side, hex_):
    """A name as `odds` takes it -> a new piece, the index of the line that is named, and how many are."""
    name, _, number = name.partition(":")
    id_, _, part = name.partition(".")
    type_, number = state.book.types[id_], int(number or 1)
    piece = state.add(id_, side, number if type_.has_squads else 1)
    state.put(piece, hex_)
    lines = {str(line.id): index for index, line in enumerate(type_.lines)} | {"track": TRACK}
    return piece, lines[part] if part else WHOLE, number


def outcome(book, attackers, target_name, hex_name, roll):
    """The column, whether the target is destroyed, whether it is hurt short of that, and the boxes that it loses."""
    state, hex_ = empty_table(book, logged=True), book.board.names.index(hex_name)
    state.turn, state.phase = 1, FIRE
    enter(state, FirePhase(0, 1))
    target, part, squads = stand(state, target_name, len(book.sides) - 1, hex_)
    shots = []
    for name in attackers:
        piece, line, number = stand(state, name, 0, max(book.board.around[hex_]))
        shots.append((piece, next(w.id for w in state.type[piece].ways if line in (WHOLE, w.line)), number))
    guns, boxes = sum(state.left[target]), state.boxes[target]
    apply(state, Attack(target, part, tuple(shots)), SetDice(roll, *[3] * 9))
    column = next(event["column"] for event in state.log if event["event"] == "attack")
    is_destroyed = sum(state.left[target]) < guns if state.type[target].is_big else not state.alive[target]
    is_hurt = not is_destroyed and (state.disabled[target] > 0 or state.squads[target] < squads)
    return column, is_destroyed, is_hurt, boxes - state.boxes[target]


def check(book, attackers, target, hex_name, answer):
    faces = book.table.die
    results = [outcome(book, attackers, target, hex_name, roll + 1) for roll in range(faces)]
    columns, destroyed, hurt, boxes = zip(*results, strict=True)
    found = {"column": columns[0], "destroyed": Fraction(sum(destroyed), faces), "disabled": Fraction(sum(hurt), faces)}
    if target.endswith(".track"):
        found = {"column": columns[0], "hit": Fraction(sum(map(bool, boxes)), faces), "boxes": max(boxes)}
    assert {key: str(value) for key, value in found.items()} == {key: str(answer[key]) for key in found}, answer


def is_plain(book, row):
    """Special rules have their own tests."""
    name = row["attacker"].partition(":")[0]
    return name.rpartition(".")[2] not in book.game.rules and "rolls" not in book.types[name.partition(".")[0]].routines


def check_all(pack, battle, hex_name, *options):
    book = books_of(pack)[battle]
    rows = odds(pack, "--scenario", battle, *options)["attacks"]
    plain = [row for row in rows if is_plain(book, row)]
    assert len(plain) > 20
    for row in plain:
        check(book, [row["attacker"]], row["target"], hex_name, row)


@pytest.mark.parametrize("terrain", SPOTS)
def test_every_attacker_and_target_in_each_terrain(terrain):
    check_all(MELEE, "siege", SPOTS[terrain], *(["--terrain", terrain] if terrain else []))


def test_a_counter_of_infantry_is_one_attacker_on_a_track():
    assert outcome(books_of(MELEE)["siege"], ["infantry:3"], "mark_iii.track", "0601", 5) == ("1-1", False, False, 3)


def test_two_terrains_in_one_hex():
    check_all(MELEE, "siege", "0502", "--terrain", "wood", "--terrain", "village")


@pytest.mark.parametrize(("pack", "battle"), [("orks-and-ogre", "ere-we-go"), ("ogre-2300", "something-bigger")])
def test_every_attacker_and_target_of_a_bundled_game(pack, battle):
    check_all(pack, battle, "0101")


@pytest.mark.parametrize(
    ("pack", "battle", "attackers", "target"),
    [
        (MELEE, "siege", ["heavy_tank", "infantry:3"], "titan.cannon"),
        (MELEE, "siege", ["titan.rack:2", "titan.cannon"], "bunker"),
        (MELEE, "siege", ["mark_iii.ap:4", "gev"], "infantry:3"),
        ("ogre-2300", "landfall", ["gnat.repeater"], "militia"),
        ("ogre-2300", "landfall", ["gnat.repeater:2"], "whippet"),
        ("ogre-2300", "landfall", ["stilt.plasma_gun", "stilt.machine_gun"], "gnat"),
        ("ogre-2300", "landfall", ["stilt.plasma_gun", "stilt.machine_gun", "bulwark.machine_gun"], "gnat"),
    ],
)
def test_pools_and_attack_zero(pack, battle, attackers, target):
    options = [word for attacker in attackers for word in ("--attacker", attacker)]
    check(books_of(pack)[battle], attackers, target, "0601", odds(pack, *options, "--target", target))
