"""The referee objects to a log that has been tampered with, and for the right reason."""

import re
from copy import deepcopy
from functools import cache

import pytest

from generator.kit import open_pack
from tests.play.classic.referee import FoulError, review
from tests.play.classic.switches import brawl, write_pack
from tests.play.games import books_of
from tests.play.tampering import add, change, drop, repeat

GAMES = 40
# One pack, with what the cases need.
NUMBER = 0
PLAYED = {
    "play.phases": [{"name": do, "do": do} for do in ("replace", "move", "fight", "rally")],
    "play.zones_of_control": ...,
    "play.zones_of_control.leave": "freely",
    "play.zones_of_control.not_across": "river",
    "play.zones_of_control.who": "foot",
    "play.attacks.compulsory": False,
    "play.attacks.declared_first": False,
    "play.attacks.many_hexes": True,
    "play.attacks.may_lower_odds": True,
    "play.bombardment": ...,
    "play.bombardment.alone": True,
    "play.bombardment.blocked_by": None,
    "play.retreat.displace": True,
    "play.retreat.if_blocked": "lose_step",
    "play.retreat.into_zones": "never",
    "play.advance": 1,
    "play.rally.stat": "grit",
    "play.rally.rested": False,
    "combat.units_per_hex": 1,
    "combat.below": "first_column",
    "conditions.shaken.after_losing.power": 6,
    "scenarios.push.victory": None,
    "scenarios.push.forces.green": None,
    "scenarios.push.teams": None,
    "scenarios.push.turn_order": ["red", "blue"],
    "scenarios.push.forces.red.enters": None,
    "scenarios.push.forces.red.reduced": ["r1", "r2"],
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    [book] = books_of(write_pack(tmp_path_factory.mktemp("honest"), NUMBER, PLAYED)).values()
    return book


@cache
def honest_log(book, seed):
    log = brawl(book, seed)
    review(book.game, book.battle, log)
    return log


def first_with(book, wanted):
    """A copy of the first log that has such an event, and its line."""
    for seed in range(GAMES):
        for line, event in enumerate(honest_log(book, seed)):
            if wanted.items() <= event.items():
                return deepcopy(honest_log(book, seed)), line
    pytest.fail(f"no game has an event like {wanted}")


def drop_the_phase(log, line):
    while log[line + 1]["event"] != "phase":
        drop(log, line + 1)
    drop(log, line)


def one_more(number):
    return number + 1


TAMPERINGS = [
    ("it starts with", {"event": "field"}, change(steps=9)),
    ("not in the pool", {"event": "field", "of": "r1"}, change(pool=True)),
    ("cannot set up there", {"event": "place", "of": "r1"}, change(hex="0701")),
    ("never set up", {"event": "place", "of": "r1"}, drop),
    ("must start in 0602", {"event": "place", "of": "b3"}, drop),
    ("denied a move phase", {"phase": "move"}, drop_the_phase),
    ("denied a cards phase", {"phase": "cards"}, drop_the_phase),
    ("wrong phase", {"phase": "fight"}, add(event="move", piece="r1-1", path=["0101"])),
    ("not the turn", {"phase": "move", "side": "red"}, add(event="move", piece="b1-1", path=["0101"])),
    ("cannot enter there", {"phase": "move", "side": "blue"}, add(event="move", piece="b2-4", path=["0701"])),
    ("no Move", {"phase": "move", "side": "blue"}, add(event="move", piece="b3-1", path=["0602", "0601"])),
    ("starts somewhere else", {"event": "move", "side": "red"}, change(path=lambda path: ["0705", *path])),
    ("no way from", {"event": "move", "side": "red"}, change(path=lambda path: [path[0], "0705"])),
    ("no such card", {"event": "play_card"}, repeat()),
    ("no such card", {"event": "play_card", "card": "march"}, change(card="raid")),
    ("counted twice", {"event": "attack"}, change(by=lambda by: by * 2)),
    ("no target", {"event": "attack"}, change(hexes=["0909"])),
    ("'targets' should be", {"event": "attack"}, change(targets=[])),
    ("the attack is", {"event": "attack"}, change(attack=one_more)),
    ("the defense is", {"event": "attack"}, change(defense=one_more)),
    ("the shift is", {"event": "attack"}, change(shift=one_more)),
    ("the column found", {"event": "attack"}, change(found="9-1")),
    ("may not roll on", {"event": "attack"}, change(column="9-1")),
    ("cannot show", {"event": "attack"}, change(roll=0)),
    ("the modifier is", {"event": "attack"}, change(modifier=one_more)),
    ("the result is", {"event": "attack"}, change(result="?")),
    ("owed next|another unit's", {"event": "lose_step"}, drop),
    ("steps left", {"event": "lose_step"}, change(steps=one_more)),
    ("it is eliminated", {"event": "destroy"}, change(event="lose_step")),
    ("owed next|not this unit", {"event": "retreat"}, drop),
    ("has a path of retreat", {"event": "retreat"}, change(event="blocked")),
    ("by that path", {"event": "retreat"}, change(path=lambda path: [*path, path[0]])),
    ("displaced so", {"displaced": True}, change(path=lambda path: [path[0], path[0]])),
    ("may not advance", {"event": "advance"}, repeat()),
    ("an emptied hex", {"event": "advance"}, change(path=lambda path: path[::-1])),
    ("condition was owed", {"event": "condition"}, drop),
    ("nothing caused", {"phase": "fight"}, add(event="destroy", piece="b3-1", hex="0602")),
    ("the other way", {"event": "rally"}, change(rallied=lambda rallied: not rallied)),
    ("acts twice", {"event": "rally", "rallied": False}, repeat()),
    ("now has", {"event": "regain_step"}, change(steps=one_more)),
    ("may not return there", {"event": "bring_back"}, change(hex="0401")),
    ("ends early", {"phase": "fight"}, add(event="end", winner="red", how="points")),
    ("the points are", {"event": "points"}, change(points={"red": 99, "blue": 0})),
    ("another side has won", {"event": "end"}, change(winner="green")),
    ("after the end", {"event": "end"}, repeat()),
]


@pytest.mark.parametrize(("complaint", "wanted", "tamper"), TAMPERINGS, ids=[case[0] for case in TAMPERINGS])
def test_a_tampered_log_is_refused(book, complaint, wanted, tamper):
    log, line = first_with(book, wanted)
    tamper(log, line)
    with pytest.raises(FoulError, match=complaint):
        review(book.game, book.battle, log)


# An honest game is judged by other rules than it was played by, so that only the rule in question is broken.
OTHER_RULES = [
    ("may not leave an enemy ZOC", "play.zones_of_control.leave", "not_into_another"),
    ("moves on from an enemy ZOC", "play.zones_of_control.who", None),
    ("too little Move", "terrain.woods.cost", 9),
    ("too many hexes", "conditions.mud.turns", "1+"),
    ("has not attacked|in contact", "play.attacks.compulsory", True),
    ("several hexes", "play.attacks.many_hexes", False),
    ("may not roll on", "play.attacks.may_lower_odds", False),
    ("no such attack was declared", "play.attacks.declared_first", True),
    ("cannot reach", "play.bombardment.blocked_by", ["woods", "hills"]),
    ("no close attacker", "play.bombardment.alone", False),
    ("odds are forbidden", "combat.below", "forbidden"),
    ("there is no roll", "combat.below", "no_effect"),
    ("by that path", "play.retreat.displace", False),
    ("too many advance", "play.advance", 0),
    ("may not rally", "play.rally.rested", True),
    ("no replacement left", "scenarios.push.forces.blue.replacements", None),
    ("the game is won", "scenarios.push.victory", [{"side": "blue", "enemy_is": "shaken"}]),
    ("after the last turn", "scenarios.push.turns", 2),
]


@pytest.mark.parametrize(("complaint", "key", "value"), OTHER_RULES, ids=[case[0] for case in OTHER_RULES])
def test_a_game_played_by_other_rules_is_refused(book, tmp_path, complaint, key, value):
    game = open_pack(write_pack(tmp_path, NUMBER, PLAYED | {key: value})).game

    def complaints():
        for seed in range(GAMES):
            try:
                review(game, game.scenarios["push"], honest_log(book, seed))
            except FoulError as foul:
                yield str(foul)

    assert any(re.search(complaint, found) for found in complaints())
