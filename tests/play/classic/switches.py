"""Random games of the small classic pack, with a crowd on its map and each switch of docs/classic.md set at random."""

import json
from itertools import product
from random import Random

import yaml

from generator.play.bots.match import play_game
from generator.play.bots.random_bot import RandomBot
from tests.play.games import legal_actions
from tests.support import FRONT, write

COLUMNS, ROWS = 7, 5
HEXES = [f"{column:02}{row:02}" for column, row in product(range(1, COLUMNS + 1), range(1, ROWS + 1))]
RESULTS = {
    "NE": [],
    "AR": [{"retreat": "attacker"}],
    "AL": [{"lose_step": "attacker", "each": True}, {"retreat": "attacker", "hexes": 2}],
    "BR": [{"retreat": "defender"}, {"retreat": "attacker"}],
    "EX": [{"lose_step": "defender"}, {"match": "attacker"}],
    "XE": [{"eliminate": "defender"}, {"match": "attacker"}],
    "XA": [{"lose_step": "defender"}, {"eliminate": "attacker"}, {"match": "defender"}],
    "DR": [{"retreat": "defender"}],
    "D2": [{"retreat": "defender", "hexes": 2}, {"match": "attacker"}],
    "DL": [{"lose_step": "defender"}, {"retreat": "defender"}],
}
MOVE, FIGHT = {"name": "March", "do": "move"}, {"name": "Battle", "do": "fight"}
REPLACE, RALLY = {"name": "Refit", "do": "replace"}, {"name": "Rest", "do": "rally"}
TRAINS = {"name": "Trains", "do": "move", "side": "blue", "along": "rail"}
BY_KIND = [
    FIGHT | {"name": "Barrage", "who": "guns"},
    MOVE | {"name": "Dash", "who": "foot"},
    FIGHT,
    RALLY,
    MOVE,
    REPLACE,
]
POINTS = [{"destroy": "any", "points": 1}, {"hold": "town", "points": 3}, {"side": "red", "exit": "east", "points": 2}]
YES_OR_NO = [True, False]
# By key, its values. None leaves the key out, and takes with it any that were set under it.
SWITCHES = {
    "play.phases": [[REPLACE, TRAINS, MOVE, FIGHT, RALLY], [MOVE, FIGHT, REPLACE, RALLY], BY_KIND],
    "play.zones_of_control.leave": ["freely", "not_into_another", "never"],
    "play.zones_of_control.not_across": ["river", None],
    "play.zones_of_control.who": ["foot", None],
    "play.attacks.compulsory": YES_OR_NO,
    "play.attacks.many_hexes": YES_OR_NO,
    "play.attacks.declared_first": YES_OR_NO,
    "play.attacks.may_lower_odds": YES_OR_NO,
    "play.bombardment.blocked_by": ["woods", None],
    "play.bombardment.alone": YES_OR_NO,
    "play.retreat.steered_by": ["owner", "enemy"],
    "play.retreat.into_zones": ["never", "lose_step"],
    "play.retreat.displace": [True, True, False],
    "play.retreat.if_blocked": ["eliminate", "lose_step"],
    "play.advance": [0, 1, "all"],
    "play.rally.stat": ["grit", None],
    "play.rally.rested": YES_OR_NO,
    "combat.defense": ["power", "grit"],
    "combat.units_per_hex": [1, 1, 2, None],
    "combat.below": ["first_column", "no_effect", "forbidden"],
    "combat.shifts": ["best", "add"],
    "combat.dice": [2, None],
    "conditions.mud.side": ["blue", None],
    "conditions.mud.who": ["foot", None],
    "conditions.shaken.first_only": YES_OR_NO,
    "conditions.shaken.after_losing.power": [6, 14],
    "conditions.hungry.move_by": [-2, None],
    "conditions.hungry.defense": ["x1/2", "-1"],
    "terrain.river.barrier": [True, None, None],
    "terrain.river.defense": ["x2", None],
    "terrain.lake.open_to": ["guns", None],
    "terrain.rail.cost": ["1/2", None],
    "maps.plain.hex_top": ["flat", "pointy"],
    "maps.plain.high_columns": ["even", "odd"],
    "maps.plain.inset_rows": ["even", "odd"],
    "scenarios.push.first": ["red", "blue"],
    "scenarios.push.forces.green": [{"units": {"g1": 3}, "setup": "far"}, None, None],
    "scenarios.push.teams": [[["blue", "green"]], None],
    "scenarios.push.forces.red.supply": ["west", None],
    "scenarios.push.forces.red.reduced": [["r1"], None],
    "scenarios.push.forces.red.enters": ["west", None],
    "scenarios.push.forces.red.replacements": [{"steps": 1}, {"steps": 2, "enters": ["west", "town"]}, None],
    "scenarios.push.victory": [
        [
            {"side": "blue", "enemy_is": "shaken"},
            {"side": "red", "control": "town"},
            {"side": "blue", "otherwise": True},
        ],
        [{"side": "red", "control": "town", "hexes": 1, "attack_left": 20}, {"side": "blue", "hold": "town"}],
        [{"side": "red", "exit": "east", "who": "foot"}, {"side": "blue", "destroy": "r2", "count": 2}],
        [{"side": "red", "reach": "town", "count": 2}, {"side": "blue", "survive": "b3"}],
        None,
    ],
    "scenarios.push.victory_points": [{"awards": POINTS}],
    "play.zones_of_control": [..., ..., ..., ..., None],
    "play.bombardment": [..., ..., ..., None],
}


class Brawler(RandomBot):
    """It plays at random, but makes every attack that it can."""

    def play_phase(self, state, whim):
        for action in super().play_phase(state, whim):
            aims = [one for one in legal_actions(state) if one.do == "aim"] if action.do == "end" else ()
            yield whim.choice(aims) if aims else action


def brawl(book, seed, look=None):
    return play_game(book, [Brawler()] * len(book.sides), str(seed), logged=True, look=look).log


def switched(number):
    """The values of one pack. An ellipsis leaves the key as it is."""
    luck = Random(number)
    thrown = {key: luck.choice(values) for key, values in SWITCHES.items()}
    if thrown["play.zones_of_control"] is None:
        thrown |= {"play.attacks.compulsory": False, "play.retreat.into_zones": "never"}
    if thrown["scenarios.push.forces.green"]:
        return thrown | {"scenarios.push.first": None, "scenarios.push.turn_order": ["red", "green", "blue"]}
    return thrown | {"scenarios.push.teams": None}


def write_pack(folder, number, changes=None):
    pack = _crowded(Random(f"ground {number}"))
    thrown = switched(number) | (changes or {})
    for key, value in thrown.items():
        *path, last = key.split(".")
        section = pack
        for step in path:
            section = section[step]
        if value is None:
            section.pop(last, None)
        elif value is not ...:
            section[last] = value
    luck, rows = Random(f"table {number}"), 11 if thrown["combat.dice"] else 6
    headings = ["-2", "0", "+1..+3", "+4"] if luck.random() < 0.3 else ["1-2", "1-1", "3-2", "3-1"]
    pack["combat"]["columns"] = {heading: luck.choices(list(RESULTS), k=rows) for heading in headings}
    return write(folder, {"pack.yaml": json.dumps(pack)})


def _read(name):
    return yaml.load((FRONT / name).read_text(encoding="utf-8"), yaml.BaseLoader)


def _crowded(luck):
    pack = _read("pack.yaml") | _read("rules.yaml")
    units = pack["units"]
    units["r3"] |= {"range": 3, "grit": 1}
    units["b1"] |= {"step3": {"power": 1, "grit": 2, "move": 2}, "die_modifier": -1}
    units["b3"] = {"name": "Fort", "side": "blue", "kind": "guns", "power": 3, "grit": 3, "range": 2, "move": 0}
    units["b4"] = {"name": "Wagons", "side": "blue", "kind": "foot", "power": 0, "grit": 1, "move": 2}
    units["g1"] = units["b2"] | {"name": "Rangers", "side": "green"}
    pack["sides"]["green"] = {"name": "Green", "color": "#3d7a3a"}
    for id_, side, effect in (
        ("march", "red", {"move_by": 2, "attack": "+1", "who": "foot"}),
        ("fog", "blue", {"side": "red", "move_by": -1, "shift": -1}),
        ("stand", "blue", {"lasts": "one_attack", "defense": "x2", "who": "foot"}),
    ):
        pack["cards"][id_] = {"title": id_, "side": side, "blocks": [{"text": id_}]}
        pack["conditions"][id_] = {"name": id_, "card": id_, **effect}
    pack["conditions"]["mud"]["turns"] = 3
    pack["combat"]["results"] = {code: {"name": code, "do": do} for code, do in RESULTS.items()}
    pack["terrain"]["woods"]["cost"] = {"guns": 3, "other": 2}
    pack["terrain"]["river"]["cost"] = 1
    pack["terrain"]["hills"] = {"name": "Hills", "shift": {"blue": -2, "other": 1}, "defense": {"foot": "+1"}}
    forces = {
        "red": {"units": {"r1": 2, "r2": 4, "r3": 2}, "setup": "near", "controls": "west"},
        "blue": _read("scenarios/push.yaml")["forces"]["blue"]
        | {"units": {"b1": 2, "b2": 3, "b3": 1, "b4": 1}, "at": {"b3": "0602"}, "setup": "far", "pool": ["b4"]},
    }
    return pack | {
        "maps": {"plain": _map(luck)},
        "scenarios": {"push": _read("scenarios/push.yaml") | {"forces": forces}},
    }


def _map(luck):
    """Hexes that are next in a row or a column touch on every grid."""
    sides = [f"{h}/{int(h) + step:04}" for h in HEXES for step in (1, 100) if f"{int(h) + step:04}" in HEXES]
    return {
        "name": "Plain",
        "columns": COLUMNS,
        "rows": ROWS,
        "hexes": {"woods": luck.sample(HEXES, 8), "hills": luck.sample(HEXES, 8), "lake": luck.sample(HEXES[5:25], 2)},
        "hexsides": {"river": luck.sample(sides, 12)},
        "routes": {"rail": [[f"{column:02}03" for column in range(2, COLUMNS + 1)]]},
        "zones": {
            "west": {"columns": 1},
            "near": {"columns": "2-3"},
            "far": {"columns": "4-5"},
            "east": {"columns": COLUMNS},
            "town": {"hexes": ["0601", "0503"]},
        },
    }
