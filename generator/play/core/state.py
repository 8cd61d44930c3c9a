"""A game in play. A piece is a number from 1 up, and each thing that is known of pieces is a list with that index.

Whatever is inside a list or dictionary here is never edited, only replaced. That makes a copy cheap.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from generator.play.core.board import OFF_MAP, Reachable
from generator.play.core.containers import Counts, Memo
from generator.play.core.rulebook import Json, Muster, Rulebook, UnitType

NOBODY = 0
# As a piece's hex: it is in the game, but neither on the map nor waiting to come on.
ASIDE = -2
SETUP = "setup"


def by_piece(fresh: Any) -> Any:
    """A field with an entry for each piece, which starts as `fresh`."""
    return field(default_factory=lambda: [fresh], metadata={"fresh": fresh})


def empty(container: type) -> Any:
    return field(default_factory=container)


class Loss(NamedTuple):
    """Squads, or one counter. `by` is the team that has the credit, and `doer` the side that did it, if any."""

    of: str
    side: int
    squads: int
    by: int | None = None
    doer: int | None = None


class Ending(NamedTuple):
    """`winner` is a side, or None for a draw. `how` says which victory it was."""

    winner: int | None
    how: str
    is_finished: bool = True


@dataclass(slots=True, eq=False, repr=False)
class State:
    """A family of rules adds its own fields, and overrides the methods that say how a piece moves."""

    book: Rulebook
    log: list[Json] | None = None
    turn: int = 0
    # The side whose turn it is, and a count of all sides' turns.
    mover: int = 0
    clock: int = 0
    phase: str = SETUP
    ending: Ending | None = None
    # Tasks and decisions, the next one last, each with what was `running` when it arose.
    # Those above the `floor` arose from the action or task in hand.
    pending: list[Any] = empty(list)
    floor: int = 0
    # The special rules that are at work, the innermost last, as in "rules.dig_in#2".
    running: tuple[str, ...] = ()

    name: list[str] = by_piece("")
    type: list[UnitType] = by_piece(None)
    side: list[int] = by_piece(0)
    team: list[int] = by_piece(0)
    squads: list[int] = by_piece(0)
    alive: list[bool] = by_piece(False)
    hex: list[int] = by_piece(OFF_MAP)
    has_moved: list[bool] = by_piece(False)
    # Off the map, it is waiting to set up in `start`, or to come in by `entry` from the turn `due`.
    start: list[int] = by_piece(0)
    entry: list[int] = by_piece(0)
    due: list[int] = by_piece(0)

    # Each side's pieces that are in the game, and those in each hex.
    forces: list[tuple[int, ...]] = empty(list)
    at: dict[int, tuple[int, ...]] = empty(dict)
    # For each team: the hexes that it is in, and those that its enemies cannot pass.
    occupied: list[int] = empty(list)
    guarded: list[int] = empty(list)
    # By team and the room that it fills: the hexes in which it fills just that much.
    filled: Counts[tuple[int, int]] = empty(Counts)
    # By side, purchase and unit.
    bought: Counts[tuple[int, int, str]] = empty(Counts)
    set_up_first: tuple[int, ...] = ()
    # By side, the one zone that was chosen for it to enter by.
    entries: dict[int, str] = empty(dict)
    losses: list[Loss] = empty(list)
    exited: list[int] = empty(list)
    left_out: tuple[int, ...] = ()
    # How often each team gave each fact, and how often each rule or score event happened, by its path.
    facts: Counts[tuple[int, str]] = empty(Counts)
    happened: Counts[str] = empty(Counts)
    score: int = 0
    # The game turn of the last attack.
    last_shot: int = 0
    # How many pieces of each unit there have been, for the numbers in their names.
    numbered: Counts[str] = empty(Counts)
    # Set it whenever something changes that a goal may ask about.
    may_be_decided: bool = True

    def __post_init__(self) -> None:
        self.forces = [() for _ in self.book.sides]
        self.occupied = [0] * (max(self.book.teams) + 1)
        self.guarded = self.occupied.copy()

    def copy(self) -> Self:
        """A state that shares only the rulebook with this one."""
        twin = object.__new__(self.__class__)
        for name in _FIELDS[self.__class__]:
            value = getattr(self, name)
            setattr(twin, name, value.__class__(value) if value.__class__ in _CONTAINERS else value)
        return twin

    def later(self, task: Any) -> None:
        """Queues a task or decision, after any others that the action in hand has queued."""
        self.pending.insert(self.floor, (task, self.running))

    @property
    def is_interrupted(self) -> bool:
        """Whether the action in hand has queued anything."""
        return len(self.pending) > self.floor

    def record(self, event: str, **details: Any) -> None:
        if self.log is not None:
            entry = {"turn": self.turn, "side": self.book.sides[self.mover], "event": event, **details}
            if self.running:
                entry.setdefault("rule", self.running[-1].partition("#")[0])
            self.log.append(entry)

    def add(self, of: str, side: int, squads: int = 1) -> int:
        """A new piece, off the map."""
        piece = len(self.name)
        for name, fresh in _FRESH[self.__class__].items():
            getattr(self, name).append(fresh)
        self.numbered[of] += 1
        self.name[piece], self.type[piece] = f"{of}-{self.numbered[of]}", self.book.types[of]
        self.side[piece], self.team[piece] = side, self.book.teams[side]
        self.squads[piece], self.alive[piece] = squads, True
        self.forces[side] += (piece,)
        return piece

    def pass_on(self, piece: int, heir: int, *lists: list[Any]) -> None:
        """Gives one piece another's entry in each of these lists."""
        for entries in lists:
            entries[heir] = entries[piece]

    def muster(self, of: str, side: int, squads: int) -> int:
        """A new piece of a side's force, with whatever damage that starts with."""
        return self.add(of, side, squads)

    def enlist(self, piece: int, muster: Muster) -> Json:
        """Does whatever else a family needs for a piece that joins a force, and gives what the log should add."""
        return {}

    def put(self, piece: int, hex_: int) -> None:
        type_, team, bit = self.type[piece], self.team[piece], 1 << hex_
        self.hex[piece] = hex_
        room = 0
        if self.occupied[team] & bit:
            room = self._room_filled(team, hex_)
            self.filled[team, room] ^= bit
        self.at[hex_] = (*self.at.get(hex_, ()), piece)
        self.filled[team, room + type_.room * self.squads[piece]] |= bit
        self.occupied[team] |= bit
        if type_.blocks:
            self.guarded[team] |= bit

    def lift(self, piece: int) -> None:
        """Takes it off the map, if it is on it. Its `hex` still says where it was."""
        hex_, team = self.hex[piece], self.team[piece]
        if hex_ < 0:
            return
        stack, bit = self.at[hex_], 1 << hex_
        self.occupied[team] ^= bit
        self.guarded[team] &= ~bit
        if len(stack) == 1:
            self.filled[team, self.type[piece].room * self.squads[piece]] ^= bit
            del self.at[hex_]
            return
        self.filled[team, self._room_filled(team, hex_)] ^= bit
        self.at[hex_] = tuple([other for other in stack if self.team[other] != team])
        for friend in stack:
            if friend != piece and self.team[friend] == team:
                self.put(friend, hex_)

    def _room_filled(self, team: int, hex_: int) -> int:
        return sum([self.type[one].room * self.squads[one] for one in self.at[hex_] if self.team[one] == team])

    def remove(self, piece: int) -> None:
        """Takes it out of the game."""
        self.lift(piece)
        self.alive[piece] = False
        force = self.forces[self.side[piece]]
        place = force.index(piece)
        self.forces[self.side[piece]] = force[:place] + force[place + 1 :]
        self.may_be_decided = True

    def note_loss(self, piece: int, squads: int, by: int) -> None:
        """With two teams, every loss is the other's gain."""
        credit = self.team[by] if by and self.team[by] != self.team[piece] else None
        if len(self.occupied) == 2:
            credit = 1 - self.team[piece]
        self.losses.append(Loss(self.type[piece].id, self.side[piece], squads, credit, self.side[by] if by else None))
        self.may_be_decided = True

    def on_map(self) -> list[int]:
        return [piece for force in self.forces for piece in force if self.hex[piece] >= 0]

    def of_team(self, team: int | None) -> list[int]:
        """All its pieces that are in the game. With no team, everyone's."""
        forces = zip(self.forces, self.book.teams, strict=True)
        return [piece for force, own in forces if team in (None, own) for piece in force]

    def enemies_of(self, team: int) -> list[int]:
        """Those on the map."""
        forces = zip(self.forces, self.book.teams, strict=True)
        return [piece for force, own in forces if own != team for piece in force if self.hex[piece] >= 0]

    def blocked_for(self, team: int) -> int:
        blocked = 0
        for other, hexes in enumerate(self.guarded):
            if other != team:
                blocked |= hexes
        return blocked

    def full_for(self, piece: int) -> int:
        """The other hexes in which its friends leave it no room."""
        own, here = self.team[piece], self.hex[piece]
        spare = self.book.hex_room - self.type[piece].room * self.squads[piece]
        if spare <= 0:
            full = self.occupied[own]
        else:
            full = 0
            for (team, room), hexes in self.filled.items():
                if room > spare and team == own:
                    full |= hexes
        return full if here < 0 else full & ~(1 << here)

    def why_not_own(self, piece: int) -> str | None:
        """Why the side whose turn it is cannot give it orders, or None if it can."""
        if not self.alive[piece]:
            return "the unit has been destroyed, or has left the game"
        if self.side[piece] != self.mover:
            return f"it is the turn of '{self.book.sides[self.mover]}'"
        return None

    def why_stuck(self, piece: int) -> str | None:
        """Why it cannot begin a move now, or None if it can."""
        if not self.alive[piece] or self.side[piece] != self.mover:
            return self.why_not_own(piece)
        if self.has_moved[piece]:
            return "the unit has had its move"
        if self.hex[piece] == OFF_MAP and self.due[piece] > self.turn:
            return f"the unit does not arrive until turn {self.due[piece]}"
        if self.hex[piece] == OFF_MAP and not self.entry[piece]:
            return "the unit has no way onto the map"
        return None

    def ticks_left(self, piece: int) -> int:
        """How far it may yet move in this phase. It is 0 for a piece that is stuck."""
        raise NotImplementedError

    def is_mobile(self, piece: int) -> bool:
        """Whether it has any Move, whatever holds it still just now."""
        raise NotImplementedError

    def reachable(self, piece: int, ticks: int) -> Reachable:
        """Where it can get to, whether or not there is room to stop."""
        mobility, blocked = self.type[piece].mobility, self.blocked_for(self.team[piece])
        if self.hex[piece] == OFF_MAP:
            return mobility.reachable_by(self.entry[piece], ticks, blocked)
        return mobility.reachable(self.hex[piece], ticks, blocked)

    def travel(self, piece: int, end: int) -> None:
        """Makes its move, by a cheapest path. That is worked out only if there is a log to tell."""
        if self.log is None:
            self.lift(piece)
            self.put(piece, end)
        else:
            self.follow(piece, self.type[piece].mobility.path(self.reachable(piece, self.ticks_left(piece)), end))
        self.has_moved[piece] = True

    def follow(self, piece: int, path: Sequence[int], event: str = "move", **details: bool) -> None:
        """Moves it along a path, which starts where it stands or at the hex that it enters by."""
        if self.log is not None:
            names = [self.book.board.names[hex_] for hex_ in path]
            self.record(event, piece=self.name[piece], of=self.type[piece].id, path=names, **details)
        self.lift(piece)
        self.put(piece, path[-1])

    def with_cargo(self, piece: int) -> tuple[int, ...]:
        """It, and any pieces that go wherever it does."""
        return (piece,)


_CONTAINERS = frozenset((list, dict, set, Counts))
_FIELDS = Memo[Any, list[str]](lambda kind: [one.name for one in fields(kind)])
_FRESH = Memo[Any, Json](lambda kind: {one.name: one.metadata["fresh"] for one in fields(kind) if one.metadata})
