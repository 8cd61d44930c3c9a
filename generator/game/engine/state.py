"""A game in play, and the fixed things that it refers to. They are together since each names the others."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from generator.game.amounts import Amounts
from generator.game.engine.board import OFF_MAP, Board, Memo, Mobility
from generator.pack.model import Battle, Combat, Fighter, Game, Trigger, Victory
from generator.pack.model.effects import Effect
from generator.pack.model.roster import Store

SETUP, MOVE, FIRE, SECOND_MOVE = "setup", "move", "fire", "second_move"
# What an attack can be aimed at, besides the index of a line of guns.
WHOLE, TRACK = -1, -2
Test = Callable[["State", "Event"], bool]
Act = Callable[["State", "Dice", "Event"], None]


class Dice(Protocol):
    def roll(self, faces: int) -> int: ...


@dataclass(eq=False, slots=True)
class Routine:
    """One effect of a rule or score event, ready to run. `path` is such as rules.ram."""

    path: str
    rule: Trigger
    effect: Effect
    amounts: Amounts
    applies: Test
    run: Act
    range: int
    uses: int | None
    cost: int


class Change(NamedTuple):
    """Sets a figure `to` a value, or changes it `by` one. To forbid something is to set it to 0."""

    to: int | None
    by: int
    until: str
    applies: Test | None = None


@dataclass(eq=False, slots=True)
class Line:
    """Like guns, or a system that is none. For infantry, `count` is for each squad."""

    id: str
    name: str
    count: int
    defense: int | None = None
    one_shot: bool = False
    is_restricted: bool = False
    store: str | None = None


@dataclass(eq=False, slots=True)
class Way:
    """A way to fire `guns` of a line. `targets` are unit ids. One rated Attack 0 has a `pooled_worth`."""

    line: int
    attack: int
    range: int
    targets: frozenset[str]
    guns: int = 1
    routine: Routine | None = None
    pooled_worth: Fraction | None = None


@dataclass(eq=False, slots=True)
class UnitType:
    """`room` is the share of a hex that a counter or squad fills. `moves` has the Move by boxes left."""

    id: str
    unit: Fighter
    mobility: Mobility
    is_big: bool
    has_squads: bool
    is_armed: bool
    room: int
    moves: list[int]
    second_move: int
    is_slow: bool
    # As printed, and 0 for a big unit. `defenses` are by hex and part, with the terrain counted.
    defense: int
    defenses: Memo[tuple[int, int], int]
    carry: int
    lines: list[Line]
    ways: list[Way]
    stores: dict[str, Store]
    routines: dict[str, list[Routine]] = field(default_factory=dict)
    changes: dict[str, list[Change]] = field(default_factory=dict)
    # What the unit is always allowed, with the rule that allows it: passengers, lure, endless_missiles or a marker.
    allowed: dict[str, Routine] = field(default_factory=dict)


class Column(NamedTuple):
    name: str
    results: tuple[str, ...]


@dataclass(eq=False)
class Rulebook:
    """All that is fixed in one battle. `sides` are in turn order, and `teams` has the number of each one's team."""

    game: Game
    battle: Battle
    combat: Combat
    board: Board
    sides: list[str]
    teams: list[int]
    types: dict[str, UnitType]
    hex_room: int
    columns: Memo[tuple[int, int], Column]
    track_column: Column
    zones: Memo[str, int]
    exits: list[int]
    last_turn: int
    # Those that end play at once, each with its index.
    sudden_victories: list[tuple[int, Victory]]
    watches_moves: bool
    not_played: list[str]

    def team_of(self, side: str) -> int:
        return self.teams[self.sides.index(side)]


class Loot(NamedTuple):
    id: str
    worth: int


class Piece:
    """One counter. `left` and `ready` have, for each line, the guns that it still has and that it may yet fire.

    Off the map, it is waiting to set up in `start`, or to come in by `entry` from the turn `due`, or has a `carrier`.
    It stays `disabled` until so many of its side's turns have begun.
    """

    __slots__ = (
        "alive", "boxes", "boxes_lost", "carrier", "changes", "disabled", "due", "entry", "fired", "has_moved",
        "heading", "hex", "left", "loot", "marks", "name", "rams", "ready", "rider", "side", "spent", "squads",
        "start", "stock", "team", "type",
    )  # fmt: skip

    def __init__(self, name: str, type_: UnitType, side: int, team: int, squads: int) -> None:
        self.name = name
        self.type = type_
        self.side = side
        self.team = team
        self.squads = squads
        self.hex = OFF_MAP
        self.alive = True
        self.has_moved = self.fired = False
        self.disabled = self.spent = self.rams = self.start = self.entry = self.due = 0
        self.boxes = len(type_.moves) - 1
        # The player turn in which it last lost boxes, and how many it lost in that turn.
        self.boxes_lost = (0, 0)
        self.left = [line.count * squads for line in type_.lines]
        self.ready = self.left.copy()
        self.stock: dict[str, int] = {}
        self.heading: int | None = None
        self.carrier: Piece | None = None
        self.rider: Piece | None = None
        self.loot: list[Loot] = []
        self.marks: dict[str, str] = {}
        # Shared with its type, so it is replaced and never edited.
        self.changes = type_.changes

    def __repr__(self) -> str:
        return self.name


@dataclass(slots=True)
class Event:
    """What a rule is told of the moment that set it off. `target_move` is the target's Move before it."""

    actor: Piece
    target: Piece | None = None
    part: int = WHOLE
    target_move: int = 0
    die: int = 0
    line: int = WHOLE
    attack: int = 0
    boxes: int = 0
    harmed: Piece | None = None
    killed: bool = False
    is_withdrawn: bool = False

    def copy(self) -> "Event":
        """Not withdrawn. It is spelled out because `dataclasses.replace` is slow."""
        e = self
        return Event(e.actor, e.target, e.part, e.target_move, e.die, e.line, e.attack, e.boxes, e.harmed, e.killed)


class ExtraMove(NamedTuple):
    """It must be made at once, or not at all."""

    piece: Piece
    points: int
    ends_beside_enemy: bool
    rule: str


class Charging(NamedTuple):
    piece: Piece
    routine: Routine
    on_contact: Act


class Loss(NamedTuple):
    """Squads, or one counter. `by` is the team that has the credit, if any has."""

    type: UnitType
    side: int
    squads: int
    by: int | None = None


class Ending(NamedTuple):
    """`winner` is a side, or None for a draw. `how` says which victory it was."""

    winner: int | None
    how: str
    is_finished: bool = True


class State:
    """`forces` has each side's pieces that are in the game. `log`, unless it is None, gets every event."""

    def __init__(self, book: Rulebook, *, logged: bool = False) -> None:
        teams = range(max(book.teams) + 1)
        self.book = book
        self.turn = self.side = 0
        # Counts player turns.
        self.clock = 0
        self.phase = SETUP
        self.ending: Ending | None = None
        self.forces: list[list[Piece]] = [[] for _ in book.sides]
        self.at: dict[int, list[Piece]] = {}
        # For each team: the room that it fills in each hex, those hexes, and those that its enemies cannot pass.
        self.filled: list[dict[int, int]] = [{} for _ in teams]
        self.occupied = [0 for _ in teams]
        self.guarded = [0 for _ in teams]
        self.loot: dict[int, list[Loot]] = {}
        # By side, purchase and unit.
        self.bought: Counter[tuple[int, int, str]] = Counter()
        self.set_up_first: list[Piece] = []
        self.unchosen_entries: list[int] = []
        self.entries: dict[int, int] = {}
        self.extra_move: ExtraMove | None = None
        self.charging: list[Charging] = []
        self.losses: list[Loss] = []
        self.exited: list[Piece] = []
        # By team: how often each fact was given, and the worth of each marker that was made and spent.
        self.facts: Counter[tuple[int, str]] = Counter()
        self.made: Counter[tuple[int, str]] = Counter()
        self.spent: Counter[tuple[int, str]] = Counter()
        # By the path of a rule or score event.
        self.happened: Counter[str] = Counter()
        self.score = 0
        # The game turn of the last attack or ram.
        self.last_shot = 0
        # How many pieces of each type there have been, for the numbers in their names.
        self.numbered: Counter[UnitType] = Counter()
        # By piece and line: the guns that have been shot off, and how many of those were restored.
        self.guns_lost: Counter[tuple[Piece, int]] = Counter()
        self.guns_mended: Counter[tuple[Piece, int]] = Counter()
        # By routine and side.
        self.uses: Counter[tuple[Routine, int]] = Counter()
        # The occasions on which a routine that runs `once` has run.
        self.done_once: set[object] = set()
        # By piece and clock: the routines that it chose to use, and the hexes of infantry that it has swept.
        self.chosen: set[tuple[Piece, int, Routine]] = set()
        self.swept: set[tuple[Piece, int, int]] = set()
        # By rule and victim: the boxes that an `every` step has yet to reward.
        self.odd_boxes: Counter[tuple[str, Piece | None]] = Counter()
        self.running: list[Routine] = []
        self.steps_run = 0
        self.may_be_decided = True
        self.log: list[dict[str, Any]] | None = [] if logged else None

    def record(self, event: str, **details: Any) -> None:
        if self.log is not None:
            entry = {"turn": self.turn, "side": self.book.sides[self.side], "event": event, **details}
            if self.running:
                entry.setdefault("rule", self.running[-1].path)
            self.log.append(entry)

    def add(self, type_: UnitType, side: int, squads: int = 1) -> Piece:
        self.numbered[type_] += 1
        piece = Piece(f"{type_.id}-{self.numbered[type_]}", type_, side, self.book.teams[side], squads)
        if type_.stores:
            piece.stock = {id_: store.count for id_, store in type_.stores.items()}
        self.forces[side].append(piece)
        return piece

    def put(self, piece: Piece, hex_: int) -> None:
        team, bit = piece.team, 1 << hex_
        piece.hex = hex_
        if hex_ in self.at:
            self.at[hex_].append(piece)
        else:
            self.at[hex_] = [piece]
        filled = self.filled[team]
        filled[hex_] = filled.get(hex_, 0) + piece.type.room * piece.squads
        self.occupied[team] |= bit
        if piece.type.is_armed:
            self.guarded[team] |= bit

    def lift(self, piece: Piece) -> None:
        """Takes it off the map, if it is on it. Its `hex` still says where it was."""
        hex_, team = piece.hex, piece.team
        if hex_ == OFF_MAP:
            return
        others = self.at.pop(hex_)
        del self.filled[team][hex_]
        self.occupied[team] ^= 1 << hex_
        self.guarded[team] &= self.occupied[team]
        if len(others) > 1:
            others.remove(piece)
            self.at[hex_] = [other for other in others if other.team != team]
            for friend in others:
                if friend.team == team:
                    self.put(friend, hex_)

    def remove(self, piece: Piece) -> None:
        self.lift(piece)
        piece.alive = False
        self.forces[piece.side].remove(piece)
        self.may_be_decided = True

    def set_squads(self, piece: Piece, squads: int) -> None:
        self.lift(piece)
        piece.squads = squads
        piece.left = [min(left, line.count * squads) for left, line in zip(piece.left, piece.type.lines, strict=True)]
        piece.ready = list(map(min, piece.ready, piece.left))
        if piece.hex != OFF_MAP:
            self.put(piece, piece.hex)

    def on_map(self) -> list[Piece]:
        return [piece for force in self.forces for piece in force if piece.hex != OFF_MAP]

    def enemies_of(self, team: int) -> list[Piece]:
        """Those on the map."""
        return [piece for force in self.forces for piece in force if piece.team != team and piece.hex != OFF_MAP]

    def blocked_for(self, team: int) -> int:
        blocked = 0
        for other, hexes in enumerate(self.guarded):
            if other != team:
                blocked |= hexes
        return blocked

    def full_for(self, piece: Piece) -> int:
        """The other hexes in which its friends leave it no room."""
        spare = self.book.hex_room - piece.type.room * piece.squads
        if spare <= 0:
            full = self.occupied[piece.team]
        else:
            full = 0
            for hex_, filled in self.filled[piece.team].items():
                if filled > spare:
                    full |= 1 << hex_
        return full if piece.hex == OFF_MAP else full & ~(1 << piece.hex)

    def figure(self, piece: Piece, name: str, value: int) -> int:
        """`value`, as the special rules have changed it."""
        for to, by, _, applies in piece.changes.get(name, ()):
            if applies is None or applies(self, Event(piece)):
                value = max(0, value + by) if to is None else to
        return value

    def move_of(self, piece: Piece) -> int:
        move = piece.type.moves[piece.boxes]
        return self.figure(piece, "move", move) if piece.changes else move

    def may(self, piece: Piece, what: str) -> bool:
        return what not in piece.changes or self.figure(piece, what, 1) > 0
