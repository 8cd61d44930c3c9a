"""The referee objects to a log that has been tampered with, and for the right reason."""

import re
from copy import deepcopy
from functools import cache

import pytest

from generator.kit import open_pack
from tests.play.games import MELEE, books_of, log_of
from tests.play.ogre.referee import FoulError, review
from tests.play.tampering import add, change, drop, repeat

SIEGE, ORKS = (MELEE, "siege"), ("orks-and-ogre", "crossing-da-scrapyard")


@cache
def honest_log(battle, number):
    """The first few are between bots that fight."""
    pack, id_ = battle
    return log_of(books_of(pack)[id_], "basic" if number < 3 else "random", number)


def first_with(battle, **wanted):
    """A copy of the first log that has such an event, and its line. A value may be a test, or the start of a name."""

    def fits(value, want):
        if callable(want):
            return want(value)
        return str(value).strip("['").startswith(want) if isinstance(want, str) else value == want

    for number in range(80):
        log = honest_log(battle, number)
        for line, event in enumerate(log):
            if all(fits(event.get(key), want) for key, want in wanted.items()):
                return deepcopy(log), line
    pytest.fail(f"no game has an event like {wanted}")


def aim_at_itself(log, line):
    event = log[line]
    event["target"] = event.get("piece") or event["by"][0]


def aim_at_the_track(log, line):
    log[line]["target"] = log[line]["target"].partition(".")[0] + ".track"


def move_a_turn_too_soon(log, line):
    event = log[line]
    start = log.index({"turn": event["turn"] - 1, "side": event["side"], "event": "phase", "phase": "move"})
    add(event="move", piece=event["piece"], of="gev", path=["0101"])(log, start)


def pools_guns(names):
    return len(set(names or ())) > 1


def there_and_back(path):
    return [*path, *path[-2:] * 4]


def is_long(items):
    return len(items or ()) > 1


END = {"event": "end", "winner": "red", "how": "victory.0", "score": 0}
BASE_GAME = [
    ("not for sale", {"event": "buy"}, change(of="heavy_tank")),
    ("over budget", {"event": "buy", "of": "crawler"}, repeat(6)),
    ("does not field what", {"event": "buy"}, drop),
    ("another side chooses", {"event": "choose_entry"}, change(side="red")),
    ("no entry was chosen", {"event": "choose_entry"}, drop),
    ("outside its zone", {"event": "place", "of": "lorry"}, change(hex="0406")),
    ("outside its zone", {"event": "place", "of": "command_post"}, change(hex="0601")),
    ("cannot stand there", {"event": "place", "of": "lorry"}, change(hex="0604")),
    ("overstacked", {"event": "place", "of": "lorry"}, change(hex="0202")),
    ("never set up", {"event": "place", "of": "lorry"}, drop),
    ("must start in 0502", {"event": "place", "of": "bunker"}, drop),
    ("out of order", {"event": "phase", "phase": "fire"}, change(phase="second_move")),
    ("out of order", {"event": "phase", "side": "green"}, change(side="blue")),
    ("out of order", {"event": "phase", "turn": 2}, change(turn=3)),
    ("wrong phase", {"phase": "fire"}, add(event="move", piece="titan-2", of="titan", path=["0307"])),
    ("not the turn", {"phase": "move"}, add(event="move", piece="lorry-1", of="lorry", path=["0301"])),
    ("early", {"phase": "move", "side": "green"}, add(event="move", piece="titan-1", of="titan", path=["0301"])),
    ("too little Move", {"event": "move", "path": is_long}, change(path=there_and_back)),
    ("no way from", {"event": "move"}, change(path=lambda path: [*path, path[-1]])),
    ("starts somewhere else", {"event": "move", "side": "blue"}, change(path=lambda path: ["0107", *path])),
    ("enters outside", {"event": "move", "side": "green"}, change(path=["0404"])),
    ("no such squads", {"event": "split"}, change(squads=3)),
    ("squads appear", {"event": "merge"}, change(squads=9)),
    ("leaves from somewhere else", {"event": "exit"}, change(hex="0404")),
    ("wrong number of dice", {"event": "ram", "rolls": is_long}, change(rolls=[6])),
    ("no such face", {"event": "ram"}, change(rolls=[7])),
    ("rams a friend", {"event": "ram"}, aim_at_itself),
    ("nothing caused", {"event": "ram", "rolls": [1], "target": lambda id_: "titan" not in id_}, change(rolls=[6])),
    ("on an enemy|nothing caused", {"event": "trample"}, drop),
    ("never happened", {"event": "cross_off"}, drop),
    ("never happened", {"event": "disable"}, drop),
    ("never happened", {"event": "recover"}, drop),
    ("never happened", {"event": "lose_squad"}, drop),
    ("never happened", {"event": "destroy"}, drop),
    ("nothing caused", {"event": "cross_off", "part": "track"}, change(boxes=lambda boxes: boxes + 1)),
    ("nothing caused", {"event": "disable"}, change(event="destroy")),
    ("nothing caused", {"event": "disable"}, repeat()),
    ("nothing caused", {"phase": "fire"}, add(event="destroy", piece="bunker-1")),
    ("number of boxes", {"event": "cross_off"}, change(left=99)),
    ("Attack is wrong", {"event": "attack", "by": "mark_iii"}, change(attack=lambda attack: attack + 1)),
    ("the Defense is", {"event": "attack", "defense": 2}, change(defense=1)),
    ("the column is", {"event": "attack", "column": "1-1"}, change(column="2-1")),
    ("the result is", {"event": "attack", "result": "-"}, change(result="X")),
    ("the result is", {"event": "attack", "column": "1-1", "result": "X"}, change(roll=1)),
    ("fires twice", {"event": "attack", "by": "heavy_tank", "result": "-"}, repeat()),
    ("no missile left", {"event": "attack", "by": "mark_iii-1.missile"}, change(by=lambda by: by * 2)),
    ("fires on a friend", {"event": "attack", "by": "heavy_tank"}, aim_at_itself),
    ("names one part", {"event": "attack", "target": "mark_iii"}, change(target="mark_iii-1")),
    ("no such part", {"event": "attack", "target": "titan-2"}, change(target="titan-2.rockets")),
    ("out of range", {"event": "attack", "turn": 1, "side": "red"}, change(by=["guards-2"], target="bunker-1")),
    ("ends early", {"phase": "fire"}, add(**END)),
    ("has no end", {"event": "end"}, drop),
    ("after the end", {"event": "end"}, repeat()),
    ("another side has won", {"event": "end"}, change(winner="green")),
    ("the points are", {"event": "points"}, change(points=lambda points: points | {"red": 999})),
    ("not unfinished", {"event": "end", "turn": 7}, change(how="unfinished", winner=None)),
    ("do not pool", {"event": "attack", "by": pools_guns, "target": "titan"}, aim_at_the_track),
    ("second AP attack", {"event": "attack", "by": ["mark_iii-1.ap"], "target": "infantry", "result": "-"}, repeat()),
    ("is disabled", {"event": "recover"}, move_a_turn_too_soon),
    ("no such step", {"phase": "move"}, add(event="teleport")),
]
SPECIAL_RULES = [
    ("another scenario", {"event": "mark"}, change(rule="rules.lure")),
    ("somebody else's rule", {"event": "use", "rule": "rules.red_paint"}, change(piece="mek-1")),
    ("used up", {"event": "use", "rule": "rules.red_paint"}, repeat()),
    ("never made", {"phase": "fire", "side": "orks"}, add(event="use", piece="mek-1", target=None, rule="rules.build")),
    ("no passengers", {"event": "load"}, change(carrier="kannon-1")),
    ("does not add up", {"event": "score"}, repeat()),
    ("the game is won|one team", {"event": "end", "how": "victory.0"}, change(event="phase")),
]


def objection(battle, log):
    book = books_of(battle[0])[battle[1]]
    with pytest.raises(FoulError) as foul:
        review(book.game, book.battle, log)
    return foul


@pytest.mark.parametrize(
    ("battle", "complaint", "wanted", "tamper"),
    [(SIEGE, *case) for case in BASE_GAME] + [(ORKS, *case) for case in SPECIAL_RULES],
    ids=[case[0] for case in BASE_GAME + SPECIAL_RULES],
)
def test_a_tampered_log_is_refused(battle, complaint, wanted, tamper):
    log, line = first_with(battle, **wanted)
    tamper(log, line)
    objection(battle, log).match(complaint)


# An honest game is judged by stricter rules than it was played by, so that only the rule in question is broken.
STRICTER = [
    ("too many are bought", "most: {skimmer: 2}", "most: {skimmer: 1}"),
    ("over its limit of attack", "attack: 12}", "attack: 3}"),
    ("over its limit of units", "units: 2, who", "units: 0, who"),
    ("over its limit of points", "points: 20}", "points: 1}"),
    ("too little Move", "other: 1/2}", "other: 3}"),
    ("too little Move", "stream: {name: Stream, line: river, cost: {hover: 1/2", "stream: {name: S, cost: {hover: 9"),
    ("too little Move", "move: 3/2", "move: 3/1"),
    ("too little Move", "left: 8-1, move: 2", "left: 8-1, move: 1"),
    ("no way from", "open_to: [hover, wader]", "open_to: [structure]"),
    ("no way from", "line: river,", "line: river, barrier: true,"),
    ("arrives early|does not field", "turn: 2, enters", "turn: 3, enters"),
    ("no exit there", "exit: top", "exit: square"),
    ("out of range", "attack: 5, range: 4", "attack: 5, range: 1"),
    ("cannot harm that", "range: 2, defense: 3}", "range: 2, defense: 3, only_against: lorry}"),
    ("rack is empty", "titan.rockets: 1", "titan.rockets: 4"),
    ("the Defense is", "other: x2", "other: x3"),
    ("the result is", "die_modifier: -1", "die_modifier: -3"),
    ("after the last turn", "turns: 7", "turns: 3"),
    ("rams too often", "terrain:", "combat: {ramming: {per_turn: 0}}\nterrain:"),
    ("only a hover", "terrain:", "combat: {ramming: {hovers: [lorry]}}\nterrain:"),
    ("nothing caused", "terrain:", "combat: {ramming: {recoil: 1, recoil_from_larger: 1}}\nterrain:"),
    ("passes through|on an enemy", "move: 3, defense: 1", "move: 3, attack: 1, range: 1, defense: 1"),
]


@pytest.mark.parametrize(("complaint", "old", "new"), STRICTER, ids=[case[0] for case in STRICTER])
def test_a_game_played_by_laxer_rules_is_refused(tmp_path, complaint, old, new):
    text = (MELEE / "pack.yaml").read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "pack.yaml").write_text(text.replace(old, new), encoding="utf-8")
    game = open_pack(tmp_path).game

    def complaints():
        for number in range(80):
            try:
                review(game, game.scenarios["siege"], honest_log(SIEGE, number))
            except FoulError as foul:
                yield str(foul)

    assert any(re.search(complaint, found) for found in complaints())
