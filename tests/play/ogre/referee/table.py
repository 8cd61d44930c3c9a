"""What the referee keeps track of: the pieces, whose turn it is, and what is still owed."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tests.play.ogre.referee.ground import Ground


class FoulError(AssertionError):
    pass


def require(holds, complaint):
    if not holds:
        raise FoulError(complaint)


class Gun(NamedTuple):
    attack: int
    range: int
    count: int = 1
    one_shot: bool = False
    only_against: tuple = ()
    store: str | None = None


def guns_of(unit):
    """By the name after the dot. A counter with one plain gun has it under ""."""
    if unit.kind == "giant":
        return {
            id_: Gun(s.attack, s.range or 0, s.count, s.one_shot, s.only_against, s.fires_from)
            for id_, s in unit.systems.items()
            if s.attack is not None
        }
    if unit.weapons:
        return {id_: Gun(w.attack, w.range, w.missiles or w.count, bool(w.missiles)) for id_, w in unit.weapons.items()}
    return {"": Gun(unit.attack, unit.range or 0)} if unit.attack is not None else {}


class Piece:
    """`status` is waiting, on the map, aboard, destroyed, gone (off the map), left out or merged."""

    def __init__(self, id_, unit, side, squads, due):
        self.id, self.unit, self.side, self.squads, self.due = id_, unit, side, squads, due
        self.is_giant, self.is_infantry = unit.kind == "giant", unit.kind == "infantry"
        self.status, self.hex, self.carrier = "waiting", None, None
        self.turns_to_recover = 0
        self.guns = guns_of(unit)
        self.boxes = {id_: gun.count for id_, gun in self.guns.items()}
        if self.is_giant:
            self.boxes = {id_: line.count for id_, line in (unit.systems | unit.stores).items()}
            self.boxes["track"] = unit.track.total
        self.start_turn()

    def start_turn(self):
        self.spent, self.rams, self.fired, self.swept = 0, [], Counter(), set()
        self.special_move, self.has_stopped = None, False

    @property
    def is_disabled(self):
        return self.turns_to_recover > 0

    @property
    def is_in_play(self):
        return self.status in ("waiting", "on the map", "aboard")

    @property
    def working_guns(self):
        return {
            id_: gun for id_, gun in self.guns.items() if self.boxes[id_] and (not gun.store or self.boxes[gun.store])
        }

    @property
    def attack(self):
        return self.squads * sum(gun.attack * self.boxes[id_] for id_, gun in self.working_guns.items())

    @property
    def is_wrecked(self):
        """Weapons that cannot be shot off do not keep a big unit alive."""
        if not self.is_giant or self.boxes["track"]:
            return False
        return not any(self.unit.systems[id_].targetable for id_ in self.working_guns)

    @property
    def full_move(self):
        if self.is_giant:
            return next(band.move for band in self.unit.track.bands if band.left.covers(self.boxes["track"]))
        return self.unit.move.first if self.unit.move else 0

    def units(self, squads):
        """So many squads, counted as the roster counts them."""
        return squads / (self.unit.strength or 1) if self.is_infantry else squads


class Table:
    def __init__(self, game, battle, log):
        self.game, self.battle, self.log, self.line = game, battle, log, 0
        self.ground = Ground(game, game.maps[battle.map])
        self.units = game.units | game.records
        by_default = sorted(battle.forces, key=lambda side: (not battle.forces[side].enters, side))
        self.order = [side for side in dict.fromkeys([*battle.turn_order, battle.first, *by_default]) if side]
        self.turn, self.side, self.phase, self.is_over = 0, None, "setup", False
        self.pieces, self.bought, self.entry = {}, {}, {}
        self.owed = []  # each is a list of events, any one of which pays it
        self.declared = []  # fire whose die is cast, and which a special rule may yet turn aside
        self.opponents = ()  # the two sides in the latest fight
        self.collision = None  # a hover's ram that is still to be rolled
        self.entered = None  # the piece that has just paid to enter a hex with enemies in it
        self.losses, self.exits = [], []
        self.facts, self.uses, self.made, self.paid = Counter(), Counter(), Counter(), Counter()
        self.score, self.points = 0, None

    @property
    def next_event(self):
        """The next that is not a special rule's side effect."""
        later = (self.log[line] for line in range(self.line + 1, len(self.log)))
        return next((event for event in later if "rule" not in event or event["event"] == "ram"), {})

    def piece(self, id_):
        require(id_ in self.pieces, f"there is no {id_}")
        return self.pieces[id_]

    def standing(self, id_):
        piece = self.piece(id_)
        require(piece.status == "on the map", f"{id_} is not on the map")
        return piece

    def actor(self, id_, *phases):
        piece = self.piece(id_)
        require(piece.is_in_play, f"{id_} is out of play")
        require(self.phase in phases, "this is the wrong phase")
        require(self.phase == "setup" or piece.side == self.side, f"it is not the turn of {id_}")
        require(not piece.is_disabled, f"{id_} is disabled")
        return piece

    def team(self, side):
        return next((set(team) for team in self.battle.teams if side in team), {side})

    def at(self, hex_):
        return [piece for piece in self.pieces.values() if piece.hex == hex_ and piece.status == "on the map"]

    def enemies_at(self, hex_, side):
        return [piece for piece in self.at(hex_) if piece.side not in self.team(side)]

    def group_of(self, piece):
        """All of a team's infantry in a hex defends as one."""
        if not piece.is_infantry:
            return [piece]
        return [other for other in self.at(piece.hex) if other.is_infantry and other.side in self.team(piece.side)]

    def check_stacking(self, hex_, side):
        friends = [piece for piece in self.at(hex_) if piece.side in self.team(side)]
        squads = sum(piece.squads for piece in friends if piece.is_infantry)
        vehicles = sum(not piece.is_infantry for piece in friends)
        combat = self.game.combat
        share = Fraction(vehicles, combat.vehicles_per_hex) + Fraction(squads, combat.squads_per_hex)
        require(share <= 1, f"{hex_} is overstacked")
