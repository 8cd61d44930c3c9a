"""The position of an example in play, and what examples of every family of game share."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from generator.base import limits
from generator.base.findings import Located, Place, suggest
from generator.game.hexes import Grid
from generator.game.playable import why_unplayable
from generator.game.rulebook.compiler import CompiledBattle
from generator.game.selectors import fighters_by_id
from generator.pack.model import Game
from generator.pack.model.examples import Example, ExamplePiece, ExampleStep
from generator.pack.scalars import Hex, parse_hex
from generator.play.core.decisions import Action, Refused
from generator.play.core.setup import empty_table
from generator.play.core.state import State
from generator.play.core.turns import End

T = TypeVar("T")
S = TypeVar("S", bound=State)
_ORDERS = ("move", "load", "unload", "ram", "attack", "use", "rally", "restore", "end")


class Spoiled(Exception):
    """The example cannot be played as it is written."""

    def __init__(self, place: Place, message: str, hint: str) -> None:
        self.place, self.message, self.hint = place, message, hint


class Standing(NamedTuple):
    """A counter on the map. A marker has no side. Its `step` counts from 0."""

    unit: str
    side: str | None
    hex: Hex
    step: int = 0


class Moment(NamedTuple):
    """A step's events, and the counters after it. `hexes` and `units` go by the events' names for the pieces.

    The `hexes` are as the step began. `state` is the game as the whole example leaves it.
    """

    step: ExampleStep
    events: list[dict[str, Any]]
    counters: list[Standing]
    hexes: dict[str, Hex]
    units: dict[str, str]
    state: State


class Rehearsal(Generic[S]):
    """It is the dice too, and rolls those of the step in hand. `foreign_keys` are for another family of game."""

    foreign_keys: ClassVar[tuple[str, ...]]

    def __init__(self, game: Game, example: Example) -> None:
        self.place = example.id.place
        self.dice: list[int] = []
        if not (0 < len(example.pieces) <= limits.EXAMPLE_PIECES and 0 < len(example.steps) <= limits.EXAMPLE_STEPS):
            hint = f"give it 1 to {limits.EXAMPLE_PIECES} pieces and 1 to {limits.EXAMPLE_STEPS} steps"
            raise self.spoiled("it is empty or too long", hint)
        if game.combat is None:
            raise self.spoiled("there is no combat table to play it by", "add 'combat'")
        if reason := why_unplayable(game, (one.unit or name for name, one in example.pieces.items())):
            raise self.spoiled(f"the engine cannot play this game: {reason}", "write the example as text instead")
        battle = self.find(example.scenario, game.scenarios, "scenario")
        self.find(example.first, battle.forces, "side in this scenario")
        known = fighters_by_id(game)
        units = {self.find(one.unit or name, known, "unit").id: 1 for name, one in example.pieces.items()}
        forces = {
            side: force.model_copy(update={"units": units, "entry_chosen_by": None})
            for side, force in battle.forces.items()
        }
        self.game, self.grid = game, list(Grid.of(game.maps[battle.map]))
        book = CompiledBattle(game, battle.model_copy(update={"forces": forces})).book
        self.state = cast(S, empty_table(book, logged=True))
        self.book = book
        self.pieces: dict[str, int] = {}
        self.hexes: dict[str, Hex] = {}
        self.units: dict[str, str] = {}
        sides = {side: index for index, side in enumerate(book.sides)}
        for name, one in sorted(example.pieces.items(), key=lambda pair: (pair[1].in_ is not None, pair[0])):
            self.place = name.place if isinstance(name, Located) else self.place
            self._refuse_foreign_keys(one)
            side = self.find(one.side or known[one.unit or name].side or "", sides, "side in this scenario")
            self.pieces[name] = self.set_up(name, one, side)
        self.place = example.id.place
        self._note_places()
        self.begin(sides[example.first])

    def set_up(self, name: str, one: ExamplePiece, side: int) -> int:
        raise NotImplementedError

    def begin(self, side: int) -> None:
        """Goes to the start of that side's turn."""
        raise NotImplementedError

    def order(self, step: ExampleStep) -> None:
        """Any but `end`."""
        raise NotImplementedError

    def do(self, action: Action) -> None:
        """Takes an action, and answers the decisions that it causes. Raises Refused."""
        raise NotImplementedError

    def read(self, what: str) -> str:
        """The value of one key of `expect`."""
        raise NotImplementedError

    def counters(self) -> list[Standing]:
        raise NotImplementedError

    def _refuse_foreign_keys(self, written: ExamplePiece | ExampleStep) -> None:
        for key in self.foreign_keys:
            if getattr(written, key, None):
                raise self.spoiled(f"'{key.rstrip('_')}' means nothing in this kind of game", "take it out")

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

    def roll(self, faces: int) -> int:
        if not self.dice:
            raise self.spoiled("the rules call for more dice than this step has", "add a roll to 'dice'")
        if self.dice[0] > faces:
            raise self.spoiled(f"a die of {faces} faces cannot show {self.dice[0]}", "change 'dice'")
        return self.dice.pop(0)

    def play(self, step: ExampleStep) -> Moment:
        given = [getattr(step, key) for key in _ORDERS if getattr(step, key)]
        written = (step.move, step.load, step.unload, step.ram, step.use, step.rally, step.restore)
        self.place = next((text.place for text in (*written, *step.attack, *step.cards, step.text) if text), self.place)
        if len(given) > 1:
            raise self.spoiled("this step has more than one order", "make a step of each")
        self._refuse_foreign_keys(step)
        log, hexes = self.state.log, dict(self.hexes)
        assert log is not None
        log.clear()
        self.step, self.dice = step, list(step.dice)
        try:
            if step.end:
                self._end(step.end)
            else:
                self.order(step)
        except Refused as reason:
            raise self.spoiled(f"this order is illegal: {reason}", "change it, or the position") from None
        if self.dice:
            raise self.spoiled(f"the rules leave {len(self.dice)} of this step's dice unrolled", "shorten 'dice'")
        for what, expected in step.expect.items():
            found = self.read(what)
            if (parse_hex(found) or found) != (parse_hex(expected) or expected):
                message = f"'{what}' comes to {found}, and the text relies on {expected}"
                raise Spoiled(expected.place, message, "change the dice, or 'expect' and the text")
        self._note_places()
        return Moment(step, list(log), self.counters(), self.hexes | hexes, self.units, self.state)

    def _end(self, what: str) -> None:
        clock = self.state.clock
        self.do(End())
        while what == "turn" and self.state.clock == clock and not self.state.ending:
            self.do(End())

    def _note_places(self) -> None:
        for piece in (*self.pieces.values(), *self.state.on_map()):
            name, hex_ = self.state.name[piece], self.state.hex[piece]
            self.units[name] = self.state.type[piece].id
            if hex_ >= 0:
                self.hexes[name] = self.grid[hex_]
