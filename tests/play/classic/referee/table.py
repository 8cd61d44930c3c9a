"""What the referee keeps track of: the pieces, the hexes that they hold, and where it is in the log."""

from collections import Counter

from tests.play.classic.referee.ground import Ground


class FoulError(AssertionError):
    pass


def require(holds, complaint):
    if not holds:
        raise FoulError(complaint)


def _faces(unit):
    """The figures of each step. One that a step leaves out is as on the step before."""
    faces, figures = [], {}
    for step in filter(None, (unit, unit.back, unit.step3, unit.step4)):
        stated = {"attack": step.attack, "defense": step.defense, "range": step.range, **step.own_stats}
        stated["move"] = step.move.first if step.move else None
        figures = figures | {stat: str(value) for stat, value in stated.items() if value is not None}
        faces.append({stat: int(value) for stat, value in figures.items() if value.isdigit()})
    return faces


def _words(game, unit):
    """What selects it, the most particular first."""
    taken = {word for other in game.units.values() for word in (other.id, *other.tags, other.kind)} | set(game.kinds)
    return [unit.id, *sorted(unit.tags), unit.kind, None if unit.side in taken else unit.side]


class Piece:
    """`status` is waiting, on the map, lost (eliminated, or in the pool), gone (off the map) or left out."""

    def __init__(self, game, id_, unit, side, due):
        self.id, self.unit, self.side, self.due = id_, unit, side, due
        self.words, self.faces = _words(game, unit), _faces(unit)
        self.status, self.hex, self.steps = "waiting", None, len(self.faces)

    @property
    def face(self):
        return self.faces[-self.steps] if self.steps else {}

    @property
    def is_reduced(self):
        return 0 < self.steps < len(self.faces)

    @property
    def is_in_play(self):
        return self.status in ("waiting", "on the map")

    def printed(self, stat):
        return self.face.get(stat, 0)

    def is_one_of(self, words):
        return any(word in words for word in self.words)

    def is_among(self, who):
        return not who or self.is_one_of(who)


class PhaseRecord:
    """What has been done in one phase. `done` are the pieces that have had their one go."""

    def __init__(self, do, rules=None):
        self.do, self.rules = do, rules
        self.done, self.cut_off, self.displaced = set(), set(), set()
        self.attacked, self.named_hexes, self.contacts = set(), set(), set()
        self.declared, self.is_resolving = [], False


class Table:
    def __init__(self, game, battle, log):
        self.game, self.battle, self.log, self.line = game, battle, log, -1
        self.play, self.combat, self.ground = game.play, game.combat, Ground(game, game.maps[battle.map])
        self.attack_stat, self.defense_stat = game.combat.attack or "attack", game.combat.defense or "defense"
        self.order = list(battle.turn_order) or sorted(
            battle.forces, key=lambda side: (side != battle.first, not battle.forces[side].enters, side)
        )
        self.turn, self.side, self.phase, self.phases_begun = 0, None, PhaseRecord("setup"), 0
        self.pieces, self.bought, self.entry = {}, {}, {}
        self.control = {hex_: side for side in self.order for hex_ in self.ground.zone(*battle.forces[side].controls)}
        self.tired = set()  # pieces that have moved, arrived or attacked in this turn of their side
        self.cards_played, self.cards_in_force = set(), set()
        self.losses, self.broken = Counter(), set()  # by side and stat; pairs of a condition and a side
        self.kills, self.exits = [], []  # each piece with the side that has the credit; with the hex that it left by
        self.points, self.is_over = None, False

    @property
    def upcoming(self):
        return self.log[self.line + 1] if self.line + 1 < len(self.log) else {}

    def take(self, *kinds):
        """The next event, which must be of one of these kinds if any is given."""
        require(not kinds or self.upcoming.get("event") in kinds, f"{' or '.join(kinds)} was owed next")
        self.line += 1
        event = self.log[self.line]
        if self.turn and event["event"] not in ("phase", "points", "end"):
            require((event["turn"], event["side"]) == (self.turn, self.side), "this is dated another turn")
        if "piece" in event and "of" in event and event["event"] != "field":
            require(self.piece(event["piece"]).unit.id == event["of"], "the piece is of another unit")
        return event

    def piece(self, id_):
        require(id_ in self.pieces, f"there is no {id_}")
        return self.pieces[id_]

    def may_act(self, piece):
        return piece.side == self.side and piece.is_among(self.phase.rules.who) and piece not in self.phase.done

    def actor(self, id_, do):
        piece = self.piece(id_)
        require(self.phase.do == do, "this is the wrong phase")
        require(piece.side == self.side, f"it is not the turn of {id_}")
        require(piece not in self.phase.done, f"{id_} acts twice")
        require(self.may_act(piece), f"the phase is not for {id_}")
        return piece

    def team(self, side):
        return next((set(team) for team in self.battle.teams if side in team), {side})

    @property
    def on_the_map(self):
        return [piece for piece in self.pieces.values() if piece.hex]

    def at(self, hex_):
        return [piece for piece in self.pieces.values() if piece.hex == hex_]

    def enemies(self, side):
        team = self.team(side)
        return [piece for piece in self.on_the_map if piece.side not in team]

    def enemy_hexes(self, side):
        return {piece.hex for piece in self.enemies(side)}

    def zone_of(self, piece):
        zones = self.play.zones_of_control
        return self.ground.reach(piece.hex, zones.not_across) if zones and piece.is_among(zones.who) else set()

    def enemy_zones(self, side):
        return set().union(*map(self.zone_of, self.enemies(side)))

    def has_room(self, piece, hex_):
        most = self.combat.units_per_hex
        return most is None or sum(other is not piece for other in self.at(hex_)) < most

    def put(self, piece, *path):
        """It takes control of each hex, and stands in the last."""
        self.control |= dict.fromkeys(path, piece.side)
        piece.status, piece.hex = "on the map", path[-1]
        self.drop_contacts(piece)

    def remove(self, piece, status):
        piece.status, piece.hex = status, None
        self.drop_contacts(piece)

    def drop_contacts(self, piece):
        self.phase.contacts = {pair for pair in self.phase.contacts if piece not in pair}
