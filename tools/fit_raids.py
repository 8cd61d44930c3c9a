"""Writes made-up raids of many shapes, so that what is fitted on them is no trick for one battle."""

from pathlib import Path
from random import Random

import yaml

_STEEP = {
    "columns": {
        "1-2": ["NE", "NE", "NE", "NE", "NE", "D"],
        "1-1": ["NE", "NE", "NE", "D", "X", "X"],
        "2-1": ["NE", "D", "D", "X", "X", "X"],
        "3-1": ["D", "X", "X", "X", "X", "X"],
    },
    "automatic": "4-1",
    "track": "1-1",
}
_DIG_IN = {
    "name": "Dig in",
    "who": "guard",
    "text": "It may dig in.",
    "effects": [{"when": "instead_of_moving", "do": [{"set": "defense", "to": 4, "until": "it_moves"}]}],
}


def _unit(whim: Random, kind: str, **spans: tuple[int, int]) -> dict:
    return {"name": kind, "kind": kind} | {figure: whim.randint(*span) for figure, span in spans.items()}


def _giant(whim: Random) -> dict:
    move, band = whim.randint(2, 3), whim.randint(4, 9)
    bands = [{"left": f"{band * own}-{band * (own - 1) + 1}", "move": own} for own in range(move, 0, -1)]
    main = {"name": "Main", "attack": 4, "range": 3, "defense": whim.randint(3, 4), "count": 1}
    second = {"name": "Second", "attack": whim.randint(2, 3), "range": whim.randint(1, 2), "defense": 2, "count": 2}
    track = {"name": "Track", "total": move * band, "bands": [*bands, {"left": 0, "move": 0}]}
    return {"name": "Giant", "art": "walker", "systems": {"main": main, "second": second}, "track": track}


def _some(whim: Random, **most: int) -> dict[str, int]:
    return {id_: whim.randint(1, count) for id_, count in most.items() if whim.random() < 0.5}


def _map(whim: Random) -> dict:
    columns, rows = whim.randint(7, 11), whim.randint(10, 14)
    middle = [f"{column:02}{row:02}" for column in range(1, columns + 1) for row in range(4, rows - 1)]
    post = f"{whim.randint(2, columns - 1):02}{whim.randint(1, 2):02}"
    zones = {"home": {"rows": "1-4"}, "edge": {"rows": rows}, "rear": {"rows": 1}, "post": {"hexes": [post]}}
    craters = whim.sample(middle, len(middle) // whim.randint(7, 14))
    return {"name": "Field", "columns": columns, "rows": rows, "hexes": {"crater": craters}, "zones": zones}


def write_raid(folder: Path, number: int) -> Path:
    whim = Random(f"raid {number}")
    field = _map(whim)
    units = {
        "runner": _unit(whim, "hover", attack=(2, 3), range=(1, 2), defense=(1, 2), move=(3, 6)),
        "brute": _unit(whim, "armor", attack=(3, 4), range=(1, 3), defense=(2, 4), move=(2, 3)),
        "guard": _unit(whim, "armor", attack=(2, 4), range=(2, 2), defense=(2, 3), move=(2, 3)),
        "gun": _unit(whim, "artillery", attack=(3, 5), range=(4, 5), defense=(1, 2), move=(0, 2)),
        "skimmer": {"name": "Skimmer", "kind": "hover", "attack": 2, "range": 2, "defense": 2, "move": "3/2"},
        "foot": _unit(whim, "infantry", attack=(1, 1), range=(1, 1), defense=(1, 1), move=(2, 2), strength=(1, 1)),
        "depot": _unit(whim, "structure", defense=(1, 4), move=(0, 0)),
    }
    raiders = (
        {"runner": whim.randint(2, 4)} | _some(whim, giant=1, brute=3, foot=3) | whim.choice([{}, {}, {"skimmer": 2}])
    )
    guards = {"guard": whim.randint(3, 5)} | _some(whim, gun=2, foot=5) | whim.choice([{}, {}, {"skimmer": 2}])
    if sum(raiders.values()) < sum(guards.values()) - guards.get("foot", 0) / 2:
        raiders["brute"] = raiders.get("brute", 0) + 2
    forces = {"guards": {"setup": "home", "units": guards}, "raiders": {"enters": "edge", "units": raiders}}
    zones = [{"reach": "post"}, {"hold": "post"}, {"exit": "rear", "count": 2}, {"reach": "post", "who": "brute"}]
    if (goal := whim.choice([{"destroy": "depot"}] * 5 + zones)) not in zones:
        forces["guards"] |= {"units": guards | {"depot": 1}, "at": {"depot": field["zones"]["post"]["hexes"][0]}}
    if "who" in goal:
        raiders.setdefault("brute", 2)
    victory = [{"side": "raiders"} | goal, {"side": "guards", "otherwise": True}]
    scenario = {"name": "Raid", "map": "field", "turns": field["rows"] // 2 + whim.randint(2, 5), "first": "raiders"}
    pack = {
        "id": "raid",
        "title": "Raid",
        "sides": {"raiders": {"name": "Raiders", "color": "#aa3333"}, "guards": {"name": "Guards", "color": "#3333aa"}},
        "units": units,
        "records": {"giant": _giant(whim)},
        "rules": whim.choice([{}, {"dig_in": _DIG_IN}]),
        "maps": {"field": field},
        "scenarios": {"raid": scenario | {"forces": forces, "victory": victory}},
    }
    crater = {"crater": {"name": "Crater", "barrier": True}}
    pack |= whim.choice([{"extends": "ogre-base"}, {"combat": _STEEP, "terrain": crater}])
    (root := folder / f"raid-{number}").mkdir()
    (root / "pack.yaml").write_text(yaml.safe_dump(pack, sort_keys=False), encoding="utf-8")
    return root
