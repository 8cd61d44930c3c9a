"""One game -> its frames. Each is taken from the real state, so the page's script needs to know no rule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from generator.compose.text.blocks.naming import all_of
from generator.game.rulebook.compiler import CompiledBattle
from generator.pack.model import Record
from generator.play.core.board import OFF_MAP
from generator.play.core.state import SETUP
from generator.play.ogre.state import OgreState
from generator.workflows.playtest.matches import Seating
from generator.workflows.playtest.page.box import Card, GameBox
from generator.workflows.playtest.page.cast import Cast, Event, piece_in
from generator.workflows.playtest.page.event_words import PHASES
from generator.workflows.playtest.page.narration import Line, Narrator
from generator.workflows.playtest.page.position import Dresser, Sprite, crossed_off

T = TypeVar("T")


class Stroke(NamedTuple):
    """`kind` is path, fire, hit or wreck. `points` are x, y, x, y and so on."""

    kind: str
    points: list[float]


class Frame(NamedTuple):
    """`sprites`, `crossed` and `status` have only what differs from the frame before, with None for what is gone.

    `clock` counts player turns.
    """

    clock: int
    title: str
    lines: list[Line]
    strokes: list[Stroke]
    sprites: dict[str, Sprite | None]
    crossed: dict[str, list[int] | None]
    status: dict[str, str | None]


@dataclass
class Replay:
    """`cards` has, for each big unit, its name and its record cards."""

    frames: list[Frame] = field(default_factory=list)
    cards: dict[str, tuple[str, list[Card]]] = field(default_factory=dict)


def film(box: GameBox, compiled: CompiledBattle, table: Seating, seed: int, number: int, ending: str) -> Replay:
    camera = _Camera(box, compiled, ending)
    table.play(seed, number, logged=True, look=camera.look)
    return camera.replay


class _Camera:
    """The whole setup is one frame, and so is each later action."""

    def __init__(self, box: GameBox, compiled: CompiledBattle, ending: str) -> None:
        self.replay = Replay()
        self._box = box
        self._book = book = compiled.book
        self._board = box.board(compiled.battle.map)
        self._cast = Cast(box, book)
        self._narrator = Narrator(box, compiled, self._cast, ending)
        self._told = 0
        self._sprites: dict[str, Sprite] = {}
        self._crossed: dict[str, list[int]] = {}
        self._status: dict[str, str] = {}

    def look(self, state: OgreState) -> None:
        assert state.log is not None
        self._cast.meet(state)
        if state.phase == SETUP and not state.ending:
            return
        news, self._told = state.log[self._told :], len(state.log)
        if not self.replay.frames:
            self._shoot(state, 0, "Setup", [event for event in news if not event["turn"]])
            news = [event for event in news if event["turn"]]
        # The frame's title says whose phase it is.
        news = [event for event in news if event["event"] != "phase"]
        if news:
            phase = "the end" if news[0]["event"] in ("points", "end") else PHASES[state.phase]
            side = self._box.game.sides[self._book.sides[state.mover]].name
            self._shoot(state, state.clock, f"Turn {state.turn} · {side} · {phase}", news)

    def _shoot(self, state: OgreState, clock: int, title: str, events: list[Event]) -> None:
        cast = self._cast
        lines = list(self._narrator.lines(events))
        strokes = [stroke for event in events for stroke in self._strokes(event)]
        cast.locate(state)
        sprites = Dresser(self._box, self._board, cast, state).sprites()
        crossed, status = self._cards(state), dict(self._standing(state))
        changes = _changes(self._sprites, sprites), _changes(self._crossed, crossed), _changes(self._status, status)
        self.replay.frames.append(Frame(clock, title, lines, strokes, *changes))
        self._sprites, self._crossed, self._status = sprites, crossed, status

    def _cards(self, state: OgreState) -> dict[str, list[int]]:
        crossed = {}
        for id_, piece in self._cast.pieces.items():
            if isinstance(record := self._cast.unit_of(state.name[piece]), Record):
                cards = self._box.cards(record, self._book.sides[state.side[piece]], self._cast.letters[id_])
                self.replay.cards[id_] = self._cast.name(id_), cards
                crossed[id_] = crossed_off(state, piece, record)
        return crossed

    def _standing(self, state: OgreState) -> Iterator[tuple[str, str]]:
        """The score, and what each side has left."""
        game = self._box.game
        if game.score and game.score.side in self._book.sides:
            yield "score", f"{game.score.name}: {state.score}"
        for side, force in zip(self._book.sides, state.forces, strict=True):
            waiting = sum(state.hex[state.carrier[piece] or piece] == OFF_MAP for piece in force)
            parts = [f"{len(force) - waiting} on the map"]
            if waiting:
                parts.append(f"{waiting} to come")
            if gone := sum(self._book.sides[state.side[piece]] == side for piece in state.exited):
                parts.append(f"{gone} off it")
            yield f"sides.{side}", f"{game.sides[side].name}: {all_of(parts)}"

    def _strokes(self, event: Event) -> Iterator[Stroke]:
        kind, hexes = event["event"], self._cast.hexes
        if kind == "move":
            yield self._through("path", event["path"])
        elif kind == "destroy":
            yield self._through("wreck", [event["hex"]])
        elif kind in ("attack", "fire", "ram", "trample", "use") and event["target"]:
            target = hexes.get(piece_in(event["target"]))
            sources = {hexes.get(piece_in(name)) for name in event.get("by") or [event["piece"]]}
            if target:
                yield from (self._through("fire", [hex_, target]) for hex_ in sorted(filter(None, sources - {target})))
                yield self._through("hit", [target])

    def _through(self, kind: str, hexes: list[str]) -> Stroke:
        return Stroke(kind, [round(value, 1) for hex_ in hexes for value in self._board.centers[hex_]])


def _changes(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}
