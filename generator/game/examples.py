"""An example of play -> what the engine makes of each step. Import it only for a pack that has one."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakKeyDictionary

from generator.base import limits
from generator.base.findings import Located, Place, suggest
from generator.game.hexes import Grid
from generator.game.playable import why_unplayable
from generator.game.rulebook.compiler import CompiledBattle
from generator.game.selectors import fighters
from generator.pack.model import Game
from generator.pack.model.examples import Example, ExampleStep
from generator.pack.pack import Pack
from generator.pack.scalars import Hex, parse_hex
from generator.play.core.decisions import Action, Refused, apply, awaited
from generator.play.core.moving import Hold, Move
from generator.play.core.setup import empty_table
from generator.play.core.state import NOBODY, SETUP, State
from generator.play.core.turns import End
from generator.play.ogre.answers import usual_answer
from generator.play.ogre.firing import Salvo
from generator.play.ogre.harm import SquadLoss
from generator.play.ogre.infantry import Load, Unload, board
from generator.play.ogre.loot import Payment
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rule_moves import ExtraMove, NewUnit
from generator.play.ogre.rulebook import TRACK, WHOLE, Routine
from generator.play.ogre.state import MOVE, OgreState
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Attack

T = TypeVar("T")
_ORDERS = ("move", "load", "unload", "ram", "attack", "use", "end")


class Spoiled(Exception):
    """The example cannot be played as it is written."""

    def __init__(self, place: Place, message: str, hint: str) -> None:
        self.place, self.message, self.hint = place, message, hint


class Standing(NamedTuple):
    """A counter on the map. A marker has no side."""

    unit: str
    side: str | None
    hex: Hex


class Moment(NamedTuple):
    """A step's events, and the counters after it. `hexes` and `units` go by the events' names for the pieces.

    `state` is the game as the whole example leaves it.
    """

    step: ExampleStep
    events: list[dict[str, Any]]
    counters: list[Standing]
    hexes: dict[str, Hex]
    units: dict[str, str]
    state: State


def hex_named(name: str) -> Hex:
    hex_ = parse_hex(name)
    assert hex_ is not None
    return hex_


# The checks, the text and the diagrams all ask for an example, and one game answers them.
_played: WeakKeyDictionary[Pack, dict[str, list[Moment]]] = WeakKeyDictionary()


def played(pack: Pack, id_: str) -> list[Moment]:
    """The pack must have passed its other checks. Raises Spoiled."""
    known = _played.setdefault(pack, {})
    if id_ not in known:
        known[id_] = play_example(pack.game, pack.game.examples[id_])
    return known[id_]


def play_example(game: Game, example: Example) -> list[Moment]:
    table = _Table(game, example)
    moments = [table.play(step) for step in example.steps]
    if max(map(len, extent(moments))) > limits.EXAMPLE_SPAN:
        message = f"its counters range over more than {limits.EXAMPLE_SPAN} columns or rows"
        raise Spoiled(example.id.place, message, "bring them closer, so that the diagrams can be read")
    return moments


def extent(moments: list[Moment]) -> tuple[range, range]:
    """The columns and rows in which anything stands or moves."""
    hexes = [hex_ for moment in moments for hex_ in moment.hexes.values()]
    hexes += [counter.hex for moment in moments for counter in moment.counters]
    hexes += [hex_named(name) for moment in moments for event in moment.events for name in event.get("path", ())]
    columns, rows = [hex_.column for hex_ in hexes], [hex_.row for hex_ in hexes]
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def _makes(action: Action, extra: ExtraMove) -> bool:
    return isinstance(action, Move) and action.piece == extra.piece


class _Table:
    """The position in play. It is the dice too, and rolls those of the step in hand."""

    def __init__(self, game: Game, example: Example) -> None:
        self.place = example.id.place
        self.dice: list[int] = []
        if not (0 < len(example.pieces) <= limits.EXAMPLE_PIECES and 0 < len(example.steps) <= limits.EXAMPLE_STEPS):
            hint = f"give it 1 to {limits.EXAMPLE_PIECES} pieces and 1 to {limits.EXAMPLE_STEPS} steps"
            raise self.spoiled("it is empty or too long", hint)
        if game.combat is None:
            raise self.spoiled("there is no combat table to play it by", "add 'combat'")
        if game.play:
            raise self.spoiled("the engine cannot play this game in an example", "write the example as text instead")
        if reason := why_unplayable(game, (one.unit or name for name, one in example.pieces.items())):
            raise self.spoiled(f"the engine cannot play this game: {reason}", "write the example as text instead")
        battle = self.find(example.scenario, game.scenarios, "scenario")
        self.find(example.first, battle.forces, "side in this scenario")
        self.known = known = {str(unit.id): unit for unit in fighters(game)}
        units = {self.find(one.unit or name, known, "unit").id: 1 for name, one in example.pieces.items()}
        forces = {
            side: force.model_copy(update={"units": units, "entry_chosen_by": None})
            for side, force in battle.forces.items()
        }
        self.game, self.grid = game, list(Grid.of(game.maps[battle.map]))
        book = CompiledBattle(game, battle.model_copy(update={"forces": forces})).book
        self.state = cast(OgreState, empty_table(book, logged=True))
        self.book = self.state.book
        self.pieces: dict[str, int] = {}
        self.hexes: dict[str, Hex] = {}
        self.units: dict[str, str] = {}
        self._set_up(example)
        while self.state.phase == SETUP or self.book.sides[self.state.mover] != example.first:
            self.do(End())

    def _set_up(self, example: Example) -> None:
        sides = {side: index for index, side in enumerate(self.book.sides)}
        for name, one in sorted(example.pieces.items(), key=lambda pair: (pair[1].in_ is not None, pair[0])):
            self.place = name.place if isinstance(name, Located) else self.place
            state, type_ = self.state, self.book.types[one.unit or name]
            side = self.find(one.side or self.known[type_.id].side or "", sides, "side in this scenario")
            piece = state.add(type_.id, side, one.squads or type_.strength)
            if state.squads[piece] > type_.strength * self.book.squads_per_hex:
                raise self.spoiled(f"'{name}' has more squads than a hex holds", "lower 'squads'")
            if one.boxes is not None:
                if one.boxes > state.boxes[piece]:
                    raise self.spoiled(f"'{name}' has only {state.boxes[piece]} boxes", "lower 'boxes'")
                state.boxes[piece] = one.boxes
            if one.in_:
                carrier = self.find(one.in_, self.pieces, "piece on the map")
                if (
                    state.rider[carrier]
                    or state.side[carrier] != side
                    or "passengers" not in state.type[carrier].allowed
                ):
                    raise self.spoiled(f"'{one.in_}' cannot carry '{name}'", "put it 'at' a hex")
                board(state, piece, carrier)
            else:
                self.state.put(piece, self.hex(one.at, "at"))
            self.pieces[name] = piece
        self.place = example.id.place
        self._note_places()

    def spoiled(self, message: str, hint: str) -> Spoiled:
        return Spoiled(self.place, message, hint)

    def find(self, name: str, known: Mapping[str, T], what: str) -> T:
        if name not in known:
            place = name.place if isinstance(name, Located) else self.place
            raise Spoiled(place, f"no {what} is called '{name}'", suggest(name, known))
        return known[name]

    def hex(self, hex_: Hex | None, key: str) -> int:
        if hex_ is None or hex_ not in self.grid:
            hint = f"write '{key}: {self.book.board.names[0]}' or the like"
            raise self.spoiled(f"'{key}' needs a hex that is on the map", hint)
        return self.grid.index(hex_)

    def aim(self, text: str | None) -> tuple[int, int]:
        """A piece, `piece.system` or `piece.track`."""
        if text is None:
            raise self.spoiled("this order has no target", "add 'target'")
        name, _, part = text.partition(".")
        piece = self.find(name, self.pieces, "piece")
        parts = {line.id: index for index, line in enumerate(self.state.type[piece].lines) if line.id}
        if self.state.type[piece].is_big:
            parts["track"] = TRACK
        return piece, self.find(part, parts, f"part of '{name}'") if part else WHOLE

    def routine(self, piece: int, rule: str | None, moments: Iterable[str]) -> Routine:
        own = {one.rule: one for when in moments for one in self.state.type[piece].routines.get(when, ())}
        return self.find(rule or "", own, "rule that it can use so")

    def roll(self, faces: int) -> int:
        if not self.dice:
            raise self.spoiled("the rules call for more dice than this step has", "add a roll to 'dice'")
        if self.dice[0] > faces:
            raise self.spoiled(f"a die of {faces} faces cannot show {self.dice[0]}", "change 'dice'")
        return self.dice.pop(0)

    def do(self, action: Action) -> None:
        """An extra move that the next order does not make has lapsed."""
        try:
            while isinstance(extra := awaited(self.state), ExtraMove) and not _makes(action, extra):
                apply(self.state, Hold(extra.piece), self)
            apply(self.state, action, self)
            # An example has no order for which squad is lost, or which marker is spent.
            while isinstance(decision := awaited(self.state), SquadLoss | Payment | NewUnit) and not self.state.ending:
                apply(self.state, usual_answer(self.state, decision), self)
        except Refused as reason:
            raise self.spoiled(f"this order is illegal: {reason}", "change it, or the position") from None

    def play(self, step: ExampleStep) -> Moment:
        given = [getattr(step, key) for key in _ORDERS if getattr(step, key)]
        written = (step.move, step.load, step.unload, step.ram, step.use, *step.attack, step.text)
        self.place = next((text.place for text in written if text), self.place)
        if len(given) > 1:
            raise self.spoiled("this step has more than one order", "make a step of each")
        log = self.state.log
        assert log is not None
        log.clear()
        self.dice = list(step.dice)
        if given:
            self._order(step)
        if self.dice:
            raise self.spoiled(f"the rules leave {len(self.dice)} of this step's dice unrolled", "shorten 'dice'")
        for what, expected in step.expect.items():
            found = self._read(what)
            if (parse_hex(found) or found) != (parse_hex(expected) or expected):
                message = f"'{what}' comes to {found}, and the text relies on {expected}"
                raise Spoiled(expected.place, message, "change the dice, or 'expect' and the text")
        self._note_places()
        state, hexes, sides = self.state, self.grid, self.book.sides
        counters = [
            Standing(state.type[one].id, sides[state.side[one]], hexes[state.hex[one]]) for one in state.on_map()
        ]
        counters += [Standing(loot.id, None, hexes[at]) for at, pile in self.state.loot.items() for loot in pile]
        return Moment(step, list(log), counters, dict(self.hexes), self.units, state)

    def _note_places(self) -> None:
        for piece in (*self.pieces.values(), *self.state.on_map()):
            name, hex_ = self.state.name[piece], self.state.hex[piece]
            self.units[name] = self.state.type[piece].id
            if hex_ >= 0:
                self.hexes[name] = self.grid[hex_]

    def _to_firing(self) -> None:
        if self.state.phase == MOVE:
            self.do(End())

    def _order(self, step: ExampleStep) -> None:
        if step.move:
            self.do(Move(self.aim(step.move)[0], self.hex(step.to, "to")))
        elif step.load:
            self.do(Load(self.aim(step.load)[0], self.aim(step.target)[0]))
        elif step.unload:
            self.do(Unload(self.aim(step.unload)[0], self.hex(step.to, "to")))
        elif step.ram:
            piece = self.aim(step.ram)[0]
            rule = self.routine(piece, step.rule, ["ramming"]).id if step.rule else None
            self.do(Ram(piece, *self.aim(step.target), rule))
        elif step.attack:
            self._to_firing()
            self.do(Attack(*self.aim(step.target), self._shots(step)))
        elif step.use:
            piece = self.aim(step.use)[0]
            routine = self.routine(piece, step.rule, ["before_moving", "instead_of_firing"])
            if routine.when == "instead_of_firing":
                self._to_firing()
            target, part = self.aim(step.target) if step.target else (NOBODY, WHOLE)
            self.do(Use(piece, routine.id, target, part))
        else:
            clock = self.state.clock
            self.do(End())
            while step.end == "turn" and self.state.clock == clock and not self.state.ending:
                self.do(End())

    def _shots(self, step: ExampleStep) -> tuple[Salvo, ...]:
        """A gun that is named twice fires twice. Infantry fires all its squads."""
        shots = []
        for text in dict.fromkeys(step.attack):
            piece, line = self.aim(text)
            ways = [way for way in self.state.type[piece].ways if line in (WHOLE, way.line)]
            if not ways:
                raise self.spoiled(f"'{text}' has nothing to fire", "name a unit or system that has an Attack")
            if step.rule:
                ways = [self.find(step.rule, {w.routine.rule: w for w in ways if w.routine}, "way to fire")]
            shots.append((piece, ways[0].id, self.state.squads[piece] * step.attack.count(text)))
        return tuple(shots)

    def _read(self, what: str) -> str:
        """The value of one key of `expect`."""
        state = self.state
        if what in self.game.markers:
            return str(sum(loot.id == what for pile in self.state.loot.values() for loot in pile))
        if what.endswith(".squads"):
            piece = self.aim(what.removesuffix(".squads"))[0]
            return str(state.squads[piece] if state.alive[piece] else 0)
        piece, part = self.aim(what)
        if part != WHOLE:
            return str(state.boxes[piece] if part == TRACK else state.left[piece][part])
        if not state.alive[piece]:
            return "destroyed"
        if state.disabled[piece]:
            return "disabled"
        return "aboard" if state.carrier[piece] else self.book.board.names[state.hex[piece]]
