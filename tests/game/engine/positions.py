"""A few counters on a scenario's map, played with set dice.

    game = Position("ere-we-go", orks="trukk 0805, nobz in trukk, boyz*1 0804, boyz 0803", ogre="mark_iii 0807")

The side named first is about to move. A counter goes by its unit's id, and the second of a unit by `boyz2`.
`*1` gives its squads. Positions keep to column 08, which is open ground from row 1 to row 7 on the bundled maps.
"""

from collections import Counter
from functools import cache

import pytest

from generator.game.engine import actions
from generator.game.engine.outcome import score_result
from generator.game.engine.play import apply
from generator.game.engine.rulebook import rulebook_for
from generator.game.engine.state import MOVE, TRACK, WHOLE, Loot, State
from generator.game.ruleset import strength_of
from generator.kit import open_pack
from generator.pack.scalars import Hex

# What has a position, as (pack, path).
COVERED = set()
TREAD = "looted_tread"


def covers(*paths, pack="orks-and-ogre"):
    """Notes the rules, score events, results or victories that a test plays."""
    COVERED.update((pack, path) for path in paths)
    return lambda test: test


def refused():
    return pytest.raises(actions.IllegalAction)


@cache
def game_of(pack):
    return open_pack(pack).game


@cache
def book_of(pack, scenario):
    """The scenario's rules, with every unit of the game to hand."""
    game = game_of(pack)
    (battle,) = (battle for battle in game.battles if battle.full_id == scenario)
    every = dict.fromkeys([*game.units, *game.records], 1)
    forces = {side: force.model_copy(update={"units": every}) for side, force in battle.forces.items()}
    return rulebook_for(game, battle.model_copy(update={"forces": forces}))


class SetDice:
    def __init__(self, rolls):
        self.left = list(rolls)

    def roll(self, faces):
        assert self.left, "the engine rolled a die that the rules do not call for"
        return self.left.pop(0)


class Position:
    """Each side keeps a `reserve` unit that never arrives, so that losing what is on the map does not end the game."""

    def __init__(self, scenario, pack="orks-and-ogre", reserve="light_tank", **sides):
        self.book = book_of(pack, scenario)
        self.state = State(self.book, logged=True)
        self.pieces = {}
        for side, text in sides.items():
            self._set_up(self.book.sides.index(side), [entry.split() for entry in text.split(",") if entry], reserve)
        self.do(actions.EndPhase())
        if self.side != next(iter(sides)):
            self.turn_of(next(iter(sides)))

    def _set_up(self, side, listed, reserve):
        for unit, *where in listed:
            id_, _, squads = unit.partition("*")
            type_ = self.book.types[id_]
            piece = self.state.add(type_, side, int(squads or strength_of(type_.unit)))
            number = 1 + sum(other.type is type_ for other in self.pieces.values())
            self.pieces[id_ if number == 1 else f"{id_}{number}"] = piece
            if where[0] == "in":
                piece.carrier, self[where[1]].rider = self[where[1]], piece
            else:
                self.state.put(piece, self.hex(where[0]))
        if reserve:
            waiting = self.state.add(self.book.types[reserve], side)
            waiting.entry, waiting.due = self.book.board.everywhere, 999

    def __getitem__(self, name):
        return self.pieces[name]

    def hex(self, name):
        return self.book.board.index[Hex(int(name[:2]), int(name[2:]))]

    def _aim(self, name):
        """`mark_iii.main` -> the piece and its part."""
        name, _, part = name.partition(".")
        lines = [line.id for line in self[name].type.lines]
        return self[name], lines.index(part) if part in lines and part else {"": WHOLE, "track": TRACK}[part]

    def _routine(self, name, rule):
        every = (routine for routines in self[name].type.routines.values() for routine in routines)
        return next(routine for routine in every if routine.path == f"rules.{rule}")

    # Setting the scene.

    def leave(self, name, count):
        """Crosses off all but so many of `mark_iii.track` or `gargant.mega_blasta`."""
        piece, part = self._aim(name)
        if part == TRACK:
            piece.boxes = count
        else:
            self.state.guns_lost[piece, part] += piece.left[part] - count
            piece.left[part] = piece.ready[part] = count
        return self

    def loot(self, where, *worths):
        """In a hex, or in a counter's hands."""
        pile = self[where].loot if where in self.pieces else self.state.loot.setdefault(self.hex(where), [])
        pile += [Loot(TREAD, worth) for worth in worths]
        return self

    # Playing. Each action must roll exactly the dice that it is given.

    def do(self, action, dice=()):
        rolls = SetDice(dice)
        apply(self.state, action, rolls)
        assert not rolls.left, "the engine did not roll a die that the rules call for"
        return self

    def turn_of(self, side):
        """On to the start of that side's next turn, or to the end of the game."""
        self.do(actions.EndPhase())
        while not self.state.ending and (self.side, self.state.phase) != (side, MOVE):
            self.do(actions.EndPhase())
        return self

    def play_out(self):
        while not self.state.ending:
            self.do(actions.EndPhase())
        return self

    def to_firing(self):
        return self.do(actions.EndPhase()) if self.state.phase == MOVE else self

    def move(self, name, to):
        return self.do(actions.Move(self[name], self.hex(to)))

    def exit(self, name, by):
        return self.do(actions.Exit(self[name], self.hex(by)))

    def ram(self, name, target, dice=()):
        """`trukk:ram` rams by that rule."""
        name, _, rule = name.partition(":")
        return self.do(actions.Ram(self[name], *self._aim(target), self._routine(name, rule) if rule else None), dice)

    def charge(self, name, target, dice=()):
        return self.do(actions.Charge(self[name], self[target]), dice)

    def fire(self, shots, target, dice=()):
        """`shots` is such as `stompa.mega_blasta:overcharge*2 + boyz`. Infantry fires all its squads unless told."""
        pool = tuple(self._shot(shot) for shot in shots.split(" + "))
        return self.to_firing().do(actions.Attack(*self._aim(target), pool), dice)

    def _shot(self, text):
        text, _, count = text.partition("*")
        text, _, rule = text.partition(":")
        piece, line = self._aim(text)
        ways = [way for way in piece.type.ways if (way.routine.rule.id if way.routine else "") == rule]
        return piece, next(way for way in ways if line in (WHOLE, way.line)), int(count or piece.squads)

    def use(self, name, rule, target=None, dice=()):
        routine = self._routine(name, rule)
        if routine.effect.when == "instead_of_firing":
            self.to_firing()
        return self.do(actions.Use(self[name], routine, *(self._aim(target) if target else ())), dice)

    def load(self, name, carrier):
        return self.do(actions.Load(self[name], self[carrier]))

    def unload(self, name, to):
        return self.do(actions.Unload(self[name], self.hex(to)))

    def pick_up(self, name, worth=1):
        return self.do(actions.PickUp(self[name], Loot(TREAD, worth)))

    def drop(self, name, worth=1):
        return self.do(actions.Drop(self[name], Loot(TREAD, worth)))

    # Reading the table.

    @property
    def side(self):
        return self.book.sides[self.state.side]

    def where(self, name):
        piece = self[name]
        if not piece.alive:
            return "destroyed"
        return "aboard" if piece.carrier else self.book.board.names[piece.hex]

    def left(self, name):
        piece, part = self._aim(name)
        return piece.boxes if part == TRACK else piece.left[part]

    @property
    def lying(self):
        """The worth of each marker on the ground, by hex."""
        return {
            self.book.board.names[hex_]: sorted(one.worth for one in pile) for hex_, pile in self.state.loot.items()
        }

    @property
    def attacks(self):
        """The Attack and Defense of each attack so far. A track has no Defense."""
        return [(entry["attack"], entry["defense"]) for entry in self.state.log if entry["event"] == "attack"]

    @property
    def glory(self):
        """The points scored, by event."""
        points = Counter()
        for entry in self.state.log:
            if entry["event"] == "score":
                points[entry["rule"].removeprefix("score.events.")] += entry["points"]
        assert points.total() == self.state.score
        return dict(points)

    @property
    def had_disaster(self):
        return any(self.state.facts[team, "disaster"] for team in self.book.teams)

    @property
    def ending(self):
        """Such as `orks by victory.1`, or None while play goes on."""
        if self.state.ending is None:
            return None
        winner = self.state.ending.winner
        return f"{'draw' if winner is None else self.book.sides[winner]} by {self.state.ending.how}"

    @property
    def result(self):
        result = score_result(self.state)
        return result and result.id
