"""A few counters on a scenario's map, played with set dice.

    game = Position("ere-we-go", orks="trukk 0805, nobz in trukk, boyz*1 0804, boyz 0803", ogre="mark_iii 0807")

The side named first is about to move. A counter goes by its unit's id, and the second of a unit by `boyz2`.
`*1` gives its squads. Positions keep to column 08, which is open ground from row 1 to row 7 on the bundled maps.
"""

from collections import Counter
from functools import cache

import pytest

from generator.kit import open_pack
from generator.play.core.decisions import Refused, apply, awaited
from generator.play.core.moving import Exit, Hold, Move
from generator.play.core.setup import empty_table
from generator.play.core.state import NOBODY, SETUP
from generator.play.core.turns import End
from generator.play.core.victory import score_result
from generator.play.ogre.answers import usual_answer
from generator.play.ogre.harm import SquadLoss
from generator.play.ogre.infantry import Load, Unload, board
from generator.play.ogre.loot import Drop, Held, Payment, PickUp, lay_down
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rule_moves import Charge, ExtraMove
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.state import MOVE, Loot, adding
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Attack
from tests.play.games import rulebook_for

# What has a position, as (pack, path).
COVERED = set()
TREAD = "looted_tread"


def covers(*paths, pack="orks-and-ogre"):
    """Notes the rules, score events, results or victories that a test plays."""
    COVERED.update((pack, path) for path in paths)
    return lambda test: test


def refused():
    return pytest.raises(Refused)


@cache
def game_of(pack):
    return open_pack(pack).game


@cache
def book_of(pack, scenario):
    """The scenario's rules, with every unit of the game to hand."""
    game = game_of(pack)
    (battle,) = (battle for battle in game.battles if battle.full_id == scenario)
    every = dict.fromkeys([*game.units, *game.records], 1)
    forces = {
        side: force.model_copy(update={"units": every, "entry_chosen_by": None})
        for side, force in battle.forces.items()
    }
    book = rulebook_for(game, battle.model_copy(update={"forces": forces}))
    book.victories_as_written = battle.victory
    return book


class SetDice:
    def __init__(self, rolls):
        self.left = list(rolls)

    def roll(self, faces):
        assert self.left, "the engine rolled a die that the rules do not call for"
        return self.left.pop(0)


class Position:
    """Each side keeps a `reserve` unit that never arrives, so that losing what is on the map does not end the game."""

    asks = False

    def __init__(self, scenario, pack="orks-and-ogre", reserve="light_tank", **sides):
        self.book = book_of(pack, scenario)
        self.state = empty_table(self.book, logged=True)
        self.pieces = {}
        for side, text in sides.items():
            self._set_up(self.book.sides.index(side), [entry.split() for entry in text.split(",") if entry], reserve)
        while self.state.phase == SETUP:
            self.do(End())
        if self.side != next(iter(sides)):
            self.turn_of(next(iter(sides)))

    def _set_up(self, side, listed, reserve):
        for unit, *where in listed:
            id_, _, squads = unit.partition("*")
            type_ = self.book.types[id_]
            piece = self.state.add(id_, side, int(squads or type_.strength))
            number = 1 + sum(self.state.type[other] is type_ for other in self.pieces.values())
            self.pieces[id_ if number == 1 else f"{id_}{number}"] = piece
            if where[0] == "in":
                board(self.state, piece, self[where[1]])
            else:
                self.state.put(piece, self.hex(where[0]))
        if reserve:
            waiting = self.state.add(reserve, side)
            self.state.entry[waiting], self.state.due[waiting] = self.book.board.everywhere, 999

    def __getitem__(self, name):
        return self.pieces[name]

    def hex(self, name):
        return self.book.board.index[name]

    def _aim(self, name):
        """`mark_iii.main` -> the piece and its part."""
        name, _, part = name.partition(".")
        lines = [line.id for line in self.state.type[self[name]].lines]
        return self[name], lines.index(part) if part in lines and part else {"": WHOLE, "track": TRACK}[part]

    def _routine(self, name, rule):
        every = (routine for routines in self.state.type[self[name]].routines.values() for routine in routines)
        return next(routine for routine in every if routine.path == f"rules.{rule}")

    # Setting the scene.

    def leave(self, name, count):
        """Crosses off all but so many of `mark_iii.track` or `gargant.mega_blasta`."""
        piece, part = self._aim(name)
        if part == TRACK:
            self.state.boxes[piece] = count
        else:
            lost = self.state.left[piece][part] - count
            self.state.guns_lost[piece, part] += lost
            self.state.left[piece] = self.state.ready[piece] = adding(self.state.left[piece], part, -lost)
        return self

    def loot(self, where, *worths):
        """In a hex, or in a counter's hands."""
        place = (0, self[where]) if where in self.pieces else (self.hex(where), NOBODY)
        for worth in worths:
            lay_down(self.state, Held(Loot(TREAD, worth), *place))
        return self

    # Playing. Each action must roll exactly the dice that it is given.

    def do(self, action, dice=()):
        """An extra move that is not made lapses. Unless it `asks`, a lost squad or a payment is settled as usual."""
        state, rolls = self.state, SetDice(dice)
        extra = awaited(state)
        if isinstance(extra, ExtraMove) and not (isinstance(action, Move | Hold) and action.piece == extra.piece):
            apply(state, Hold(extra.piece), rolls)
        apply(state, action, rolls)
        while not self.asks and isinstance(awaited(state), SquadLoss | Payment):
            apply(state, usual_answer(state, awaited(state)), rolls)
        assert not rolls.left, "the engine did not roll a die that the rules call for"
        return self

    def turn_of(self, side):
        """On to the start of that side's next turn, or to the end of the game."""
        self.do(End())
        while not self.state.ending and (self.side, self.state.phase) != (side, MOVE):
            self.do(End())
        return self

    def play_out(self):
        while not self.state.ending:
            self.do(End())
        return self

    def to_firing(self):
        return self.do(End()) if self.state.phase == MOVE else self

    def move(self, name, to):
        return self.do(Move(self[name], self.hex(to)))

    def exit(self, name, by):
        return self.do(Exit(self[name], self.hex(by)))

    def ram(self, name, target, dice=()):
        """`trukk:ram` rams by that rule."""
        name, _, rule = name.partition(":")
        return self.do(Ram(self[name], *self._aim(target), self._routine(name, rule).id if rule else None), dice)

    def charge(self, name, target, dice=()):
        return self.do(Charge(self[name], self[target]), dice)

    def fire(self, shots, target, dice=()):
        """`shots` is such as `stompa.mega_blasta:overcharge*2 + boyz`. Infantry fires all its squads unless told."""
        pool = tuple(self._shot(shot) for shot in shots.split(" + "))
        return self.to_firing().do(Attack(*self._aim(target), pool), dice)

    def _shot(self, text):
        text, _, count = text.partition("*")
        text, _, rule = text.partition(":")
        piece, line = self._aim(text)
        ways = [way for way in self.state.type[piece].ways if (way.routine.rule if way.routine else "") == rule]
        return piece, next(way.id for way in ways if line in (WHOLE, way.line)), int(count or self.state.squads[piece])

    def use(self, name, rule, target=None, dice=()):
        routine = self._routine(name, rule)
        if routine.when == "instead_of_firing":
            self.to_firing()
        # A rule may have an effect for each sort of target.
        alike = [one for one in self.state.type[self[name]].routines[routine.when] if one.path == routine.path]
        uses = [Use(self[name], one.id, *(self._aim(target) if target else ())) for one in alike]
        return self.do(next((use for use in uses if not use.refusal(self.state)), uses[0]), dice)

    def load(self, name, carrier):
        return self.do(Load(self[name], self[carrier]))

    def unload(self, name, to):
        return self.do(Unload(self[name], self.hex(to)))

    def pick_up(self, name, worth=1):
        return self.do(PickUp(self[name], TREAD, worth))

    def drop(self, name, worth=1):
        return self.do(Drop(self[name], TREAD, worth))

    # Reading the table.

    def of(self, name, field):
        """Such as its `squads`."""
        return getattr(self.state, field)[self[name]]

    @property
    def side(self):
        return self.book.sides[self.state.mover]

    def where(self, name):
        piece = self[name]
        if not self.state.alive[piece]:
            return "destroyed"
        return "aboard" if self.state.carrier[piece] else self.book.board.names[self.state.hex[piece]]

    def left(self, name):
        piece, part = self._aim(name)
        return self.state.boxes[piece] if part == TRACK else self.state.left[piece][part]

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
        """Such as `orks by victory.1`, counting as the scenario is written, or None while play goes on."""
        if self.state.ending is None:
            return None
        winner, how, _ = self.state.ending
        if how.startswith("victory."):
            victory = self.book.battle.victory[int(how.removeprefix("victory."))]
            how = f"victory.{self.book.victories_as_written.index(victory)}"
        return f"{'draw' if winner is None else self.book.sides[winner]} by {how}"

    @property
    def result(self):
        return score_result(self.state)
