"""Small packs to export, and where their maps print each hex's name."""

import json
import re

from generator.graphics.drawing import IDENTITY, Group, Text, apply, times
from generator.kit import lay_out, open_pack, settings_for
from tests.support import run, write

SIDES = {"blue": {"name": "Blue", "color": "#a9bfd0"}, "red": {"name": "Red", "color": "#8a2d24"}}
HOSTILE = [
    "Tank; 4/2, 'Ørk' <&>",
    "'quoted'",
    "\\slash\\",
    "a\\;b\\/c",
    "<html><b>bold",
    "{1+1}",
    "[b]x[/b] [ff0000]y",
    "$PlayerName$ $5",
]


def unit(name, side="blue", **more):
    return {"name": name, "side": side, "symbol": "infantry", "attack": 4, "move": 3, **more}


def pack(folder, **sections):
    return write(folder, {"pack.yaml": json.dumps({"id": "game", "title": "Game", "sides": SIDES, **sections})})


def _grids():
    for top, key in (("flat", "high_columns"), ("pointy", "inset_rows")):
        for stagger in ("even", "odd"):
            shape = {"hex_top": top, key: stagger, "columns": 4, "rows": 3}
            yield f"{top}_{stagger}_digits", shape
            yield f"{top}_{stagger}_letters", shape | {"numbering": "A1"}
        yield f"{top}_long", {"hex_top": top, "columns": 2, "rows": 11, "numbering": "A1"}
        yield f"{top}_wide", {"hex_top": top, "columns": 28, "rows": 2, "numbering": "A1"}
        yield f"{top}_from_0", {"hex_top": top, "columns": 3, "rows": 3, "first_column": 0, "first_row": 0}
    yield "notched", {"columns": 3, "rows": 4, "omit": ["0104", "0203"]}


GRIDS = {id_: {"name": id_.replace("_", " ").capitalize(), **shape} for id_, shape in _grids()}
TURN_TRACK = {"track": {"name": "Turn", "first": 1, "last": 4}}
SUPPLY_TRACK = {"track": {"name": "Supply left", "first": 0, "last": 5}}
STEPS = {
    "units": {
        "one": unit("One"),
        "two": unit("Two", back={"attack": 3}),
        "three": unit("Three", back={"attack": 3}, step3={"attack": 2}),
        "four": unit("Four", "red", back={"attack": 3}, step3={"attack": 2}, step4={"attack": 1}),
    },
    "markers": {"turn": {"name": "Turn", "counters": 1}, "supply": {"name": "Supply", "counters": 1}},
    "maps": {"field": {"name": "Field", "columns": 5, "rows": 5, "blocks": [TURN_TRACK]}},
    "cards": {
        "depot": {"title": "Depot", "blocks": [SUPPLY_TRACK, {"boxes": {"name": "Raids", "count": 3}}]},
        "storm": {"title": "Storm", "size": "poker", "back": {"title": "Event"}, "blocks": [{"text": "It rains."}]},
    },
    "scenarios": {
        "clash": {
            "name": "Clash",
            "map": "field",
            "turns": 4,
            "forces": {
                "blue": {
                    "units": {"one": 1, "two": 1, "three": 1},
                    "at": {"one": "0101", "two": "0101", "three": "0302"},
                },
                "red": {"units": {"four": 2}, "at": {"four": ["0405", "0505"]}},
            },
        }
    },
}


def event(title, side, **more):
    return {"title": title, "side": side, "size": "poker", "blocks": [{"text": "Play it once."}], **more}


EVENTS = STEPS | {
    "cards": {
        "rain": event("Rain", "blue", copies=2),
        "fog": event("Fog", "blue"),
        "raid": event("Raid", "red", back={"title": "Red"}),
        "rally": event("Rally", "red", back={"title": "Red"}),
        "tally": event("Tally", "blue", blocks=[{"boxes": {"count": 3}}]),
        "hints": event("Hints", "blue", size="large", copies=2),
    }
}


def exported(source, target, out, *options):
    result = run("export", source, "--to", target, "--out", out, *options)
    assert result.exit_code == 0, result.output
    return out


def _texts(shapes, matrix=IDENTITY):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _texts(shape.children, times(shape.matrix, matrix))
        elif isinstance(shape, Text):
            yield shape.text, apply(matrix, shape.x, shape.y)


def printed_words(source):
    """By map: each run of text on it, and where that stands in millimeters."""
    loaded = open_pack(source)
    layout, _ = lay_out(loaded, settings_for(loaded, {}))
    return {id_: list(_texts(tiling.board.drawing.shapes)) for id_, tiling in layout.tilings.items()}


def hex_names(words):
    return {text: at for text, at in words if re.fullmatch(r"\d{4}|[A-Z]{1,2}\d{1,2}", text)}


def hostile_pack(folder):
    units = {f"unit_{index}": unit(name) for index, name in enumerate(HOSTILE)}
    forces = {"blue": {"units": dict.fromkeys(units, 1), "setup": "all"}}
    return pack(
        folder,
        title="<i>Game</i> [b]",
        sides={"blue": SIDES["blue"] | {"name": "<html>[i]Blue"}},
        units=units,
        maps={"field": {"name": "Field", "columns": 4, "rows": 4, "zones": {"all": {"rows": "1-4"}}}},
        scenarios={"clash": {"name": "<html>[u]Clash", "map": "field", "turns": 2, "forces": forces}},
    )


SPARSE = {
    "only counters": {"units": {"one": unit("One", counters=2)}},
    "only a map": {"maps": {"field": {"name": "Field", "columns": 1, "rows": 1}}},
    "only a card": {"cards": {"note": {"title": "Note", "blocks": [{"text": "Hello."}]}}},
}
