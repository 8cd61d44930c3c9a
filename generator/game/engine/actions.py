"""Everything that a player can do. `part` is WHOLE, TRACK or the index of a line of guns."""

from dataclasses import dataclass

from generator.game.engine.state import WHOLE, Loot, Piece, Routine, Way

# A piece, how it fires, and how many times.
Shot = tuple[Piece, Way, int]


@dataclass(slots=True)
class Buy:
    purchase: int
    unit: str


@dataclass(slots=True)
class Place:
    piece: Piece
    hex: int


@dataclass(slots=True)
class ChooseEntry:
    """For an enemy whose way in is this side's to choose."""

    side: int
    zone: str


@dataclass(slots=True)
class Move:
    """By a cheapest path. A big unit may move again with the points that it has left."""

    piece: Piece
    hex: int


@dataclass(slots=True)
class Exit:
    """Move to this hex, and off the map."""

    piece: Piece
    hex: int


@dataclass(slots=True)
class Ram:
    """Move up to the target and into it, or with a big unit onto infantry. A `routine` replaces the usual result."""

    piece: Piece
    target: Piece
    part: int = WHOLE
    routine: Routine | None = None


@dataclass(slots=True)
class Charge:
    """The move of a unit that a rule has sent at the nearest."""

    piece: Piece
    target: Piece


@dataclass(slots=True)
class Attack:
    target: Piece
    part: int
    shots: tuple[Shot, ...]


@dataclass(slots=True)
class Use:
    piece: Piece
    routine: Routine
    target: Piece | None = None
    part: int = WHOLE


@dataclass(slots=True)
class Split:
    piece: Piece
    squads: int


@dataclass(slots=True)
class Merge:
    piece: Piece
    into: Piece


@dataclass(slots=True)
class Load:
    piece: Piece
    carrier: Piece


@dataclass(slots=True)
class Unload:
    piece: Piece
    hex: int


@dataclass(slots=True)
class PickUp:
    piece: Piece
    loot: Loot


@dataclass(slots=True)
class Drop:
    piece: Piece
    loot: Loot


@dataclass(slots=True)
class EndPhase:
    pass


Action = (
    Buy | Place | ChooseEntry | Move | Exit | Ram | Charge | Attack | Use
    | Split | Merge | Load | Unload | PickUp | Drop | EndPhase
)  # fmt: skip


class IllegalAction(Exception):
    """The rules do not allow this action now. The state is as it was."""


def require(is_legal: object, action: Action) -> None:
    if not is_legal:
        raise IllegalAction(repr(action))
