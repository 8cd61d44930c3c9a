"""Small positions of a classic game, played through the choices of docs/reference/play.md with set dice.

The map is 7 by 7, and its even columns are the high ones:

          0402
     0302      0502
0203      0403      0603
     0303      0503
0204      0404      0604
     0304      0504
0205      0405      0605
     0305      0505
          0406
"""

import json

import pytest
import yaml

from generator.play.choices import as_action, as_choices
from generator.play.core.decisions import Refused, apply, awaited
from generator.play.core.setup import new_game
from generator.play.view import view_of
from tests.play.classic.referee import review
from tests.play.games import books_of, legal_actions
from tests.support import write

TERRAIN = """
woods: {name: Woods, cost: 2, shift: -1}
hills: {name: Hills, cost: 5, shift: -2}
town: {name: Town, defense: x2}
lake: {name: Lake, barrier: true}
river: {name: River, cost: 1, shift: -1}
cliff: {name: Cliff, barrier: true}
road: {name: Road, cost: 1/2}
"""
HEADINGS = ("1-2", "1-1", "2-1", "3-1", "4-1")


def _parsed(text):
    return yaml.load(f"{{{text}}}", yaml.BaseLoader)


def _unit(id_, side, words):
    """Such as "0404 4-3-2/2-1-2 range: 2": its hex or "-", Attack-Defense-Move for each step, and any other keys."""
    hex_, figures, *more = words.split(" ", 2)
    faces = [dict(zip(("attack", "defense", "move"), face.split("-"), strict=True)) for face in figures.split("/")]
    unit = {"name": id_, "side": side, "kind": "foot", **faces[0], **_parsed("".join(more))}
    return hex_, unit | dict(zip(("back", "step3", "step4"), faces[1:], strict=False))


def _merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


class Dice:
    """Once the set rolls are used up, it shows 1."""

    def __init__(self):
        self.rolls = []

    def roll(self, faces):
        return self.rolls.pop(0) if self.rolls else 1


class Position:
    """Red moves first. The table has only the one `result`. Other keywords are YAML for that part of the pack."""

    def __init__(self, folder, red, blue, phases="fight", result="", **parts):
        pack = {
            "id": "small",
            "title": "Small",
            "sides": {"red": {"name": "Red", "color": "#8c2a22"}, "blue": {"name": "Blue", "color": "#a9bfd0"}},
            "stats": {"grit": {"name": "Grit"}},
            "kinds": {"foot": {"name": "Foot", "symbol": "infantry"}, "guns": {"name": "Gun", "symbol": "artillery"}},
            "units": {},
            "terrain": yaml.load(TERRAIN, yaml.BaseLoader),
            "play": {
                "phases": [{"name": do, "do": do} for do in phases.split()],
                "zones_of_control": {"leave": "freely"},
            },
            "combat": {
                "units_per_hex": 1,
                "results": {"R": {"name": "Result", "do": _parsed(f"do: [{result}]")["do"]}},
                "columns": dict.fromkeys(HEADINGS, ["R"] * 6),
            },
            "map": {
                "name": "Field",
                "columns": 7,
                "rows": 7,
                "zones": {"west": {"columns": 1}, "east": {"columns": 7}},
            },
            "scenario": {"name": "Test", "map": "field", "turns": 3, "first": "red", "forces": {}},
        }
        for side, units in (("red", red), ("blue", blue)):
            force = pack["scenario"]["forces"][side] = {"at": {}} | _parsed(parts.pop(f"{side}_force", ""))
            for id_, words in units.items():
                hex_, pack["units"][id_] = _unit(id_, side, words)
                force["at"] |= {} if hex_ == "-" else {id_: hex_}
        pack = _merged(pack, {part: _parsed(text) for part, text in parts.items()})
        pack |= {"maps": {"field": pack.pop("map")}, "scenarios": {"test": pack.pop("scenario")}}
        [self.book] = books_of(write(folder, {"pack.yaml": json.dumps(pack)})).values()
        self.state, self.dice = new_game(self.book, logged=True), Dice()
        while self.view["phase"] == "setup":
            self.do("end")

    @property
    def view(self):
        return view_of(self.state)

    @property
    def chooser(self):
        return self.book.sides[awaited(self.state).side]

    @property
    def ending(self):
        """The winner and the turn, or None while play goes on."""
        return next(((event["winner"], event["turn"]) for event in self.events("end")), None)

    def piece(self, id_):
        return next((piece for piece in self.view["pieces"] if piece["of"] == id_), None)

    def hexes(self, *ids):
        return [(self.piece(id_) or {}).get("hex") for id_ in ids]

    def steps(self, *ids):
        return [(self.piece(id_) or {}).get("steps", 0) for id_ in ids]

    def events(self, kind):
        return [event for event in self.state.log if event["event"] == kind]

    def offered(self, do, piece=None, key="hex"):
        """The values of one key, in the choices of this kind."""
        choices = [choice for choice in as_choices(self.state, legal_actions(self.state)) if choice["do"] == do]
        found = {choice.get(key) for choice in choices if not piece or choice["piece"] == f"{piece}-1"}
        return {value.removesuffix("-1") for value in found} if key == "piece" else found

    def do(self, do, piece=None, hex_=None, **more):
        choice = {"do": do, "piece": piece and f"{piece}-1", "hex": hex_, **more}
        apply(self.state, as_action(self.state, {key: value for key, value in choice.items() if value}), self.dice)

    def refuses(self, *choice, **more):
        with pytest.raises(Refused):
            self.do(*choice, **more)

    def attack(self, hexes, units):
        """Names it, and returns the latest attack in the log."""
        for hex_ in hexes.split():
            self.do("aim", None, hex_)
        for unit in units.split():
            self.do("add", unit)
        self.do("fire")
        return self.last_attack

    @property
    def last_attack(self):
        return (self.events("attack") or [None])[-1]

    def may_attack(self, hexes, units):
        state = self.state
        self.state = state.copy()
        try:
            self.attack(hexes, units)
        except Refused:
            return False
        finally:
            self.state = state
        return True

    def go_to(self, turn, side, phase):
        while [self.view[key] for key in ("turn", "side", "phase")] != [turn, side, phase]:
            self.do("end")

    def play_out(self):
        while not self.ending:
            self.do("end")
        return self.ending

    def check(self):
        """Settles whatever is half done, and has the referee read the log."""
        while len(self.state.pending) > 1 and not self.state.ending:
            apply(self.state, legal_actions(self.state)[0], self.dice)
        review(self.book.game, self.book.battle, self.state.log, is_whole=False)
