"""Retreats, and the friends that they displace."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.play.classic.losses import lose_steps
from generator.play.classic.paths import Path
from generator.play.classic.state import ClassicState, Pieces
from generator.play.core.board import OFF_MAP, bits, members
from generator.play.core.decisions import Action, Decision, Task, ask
from generator.play.core.dice import Dice


def retreat_paths(state: ClassicState, piece: int, hexes: int, waiting: Pieces) -> list[Path]:
    """Those that it may take, each from where it stands. The pieces `waiting` have still to retreat."""
    rules, team, start = state.book.rules, state.team[piece], state.hex[piece]
    zones, full = state.zones_against(team), state.full[team]
    barred = state.blocked_for(team) | (0 if rules.retreats_into_zones else zones)
    steps, distances = state.type[piece].paths.steps_from, state.book.board.distances[start]
    paths: list[Path] = [(start,)] if state.now[piece].ticks else []
    for distance in range(1, hexes + 1):
        onward = ((path, end) for path in paths for end in steps[path[-1]])
        paths = [(*path, end) for path, end in onward if distances[end] == distance and not barred >> end & 1]
    found = [path for path in paths if not full >> path[-1] & 1]
    if not found and rules.displace:
        found = [path for path in paths if _can_make_room(state, path[-1], 1 << start, waiting)]
    if rules.retreats_into_zones and found:
        fewest = min(_tolls(path, zones) for path in found)
        return [path for path in found if _tolls(path, zones) == fewest]
    return found


def _tolls(path: Path, zones: int) -> int:
    return (bits(path[1:]) & zones).bit_count()


def _steps_aside(state: ClassicState, hex_: int, barred: int, fixed: Pieces) -> Iterator[tuple[int, int]]:
    """Each friend there that can be displaced, and the hexes that it could step to, with room or not."""
    team = state.team[state.at[hex_][0]]
    barred |= state.blocked_for(team) | state.zones_against(team)
    for piece in state.at[hex_]:
        if piece not in fixed and state.now[piece].ticks:
            yield piece, state.type[piece].paths.beside[hex_] & ~barred


def _can_make_room(state: ClassicState, hex_: int, barred: int, fixed: Pieces) -> bool:
    """Whether a chain of displacements from a full hex can be finished."""
    full, reached = state.full[state.team[state.at[hex_][0]]], [hex_]
    barred |= 1 << hex_
    for here in reached:
        for _, hexes in _steps_aside(state, here, barred, fixed):
            if hexes & ~full:
                return True
            reached += members(hexes & ~barred)
            barred |= hexes
    return False


@dataclass(slots=True)
class Retreat(Action):
    """To the next hex of its path. With none, it has no path."""

    do = "retreat"
    piece: int
    hex: int = OFF_MAP


@dataclass(frozen=True)
class Withdrawal(Task):
    """These pieces have still to retreat so many hexes, as a `side` steers."""

    side: int
    pieces: Pieces
    hexes: int

    def run(self, state: ClassicState, dice: Dice) -> None:
        paths = {piece: retreat_paths(state, piece, self.hexes, self.pieces) for piece in self.pieces}
        state.later(RetreatChoice(self.side, self, paths))


@dataclass(frozen=True)
class RetreatChoice(Decision):
    """`paths` are by piece. Once one has `gone` some hexes, they are only its own that begin so."""

    withdrawal: Withdrawal
    paths: dict[int, list[Path]]
    gone: int = 0
    answers = (Retreat,)

    def prompt(self, state: ClassicState) -> str:
        name = state.type[next(iter(self.paths))].name
        order = f"choose the next hex of {name}'s retreat." if len(self.paths) == 1 else "retreat one of the units."
        return f"{state.book.side_names[self.side]}: {order}"

    def offers(self, state: ClassicState) -> Iterator[Retreat]:
        for piece, paths in self.paths.items():
            for hex_ in sorted({path[self.gone + 1] for path in paths}) or [OFF_MAP]:
                yield Retreat(piece, hex_)

    def refusal(self, state: ClassicState, action: Action) -> str | None:
        if not isinstance(action, Retreat):
            return super().refusal(state, action)
        if action.piece not in self.paths:
            return "another unit must finish its retreat first" if self.gone else "that unit has no retreat to make"
        if action.hex in ([path[self.gone + 1] for path in self.paths[action.piece]] or [OFF_MAP]):
            return None
        return self._why_not(state, action.piece, action.hex)

    def _why_not(self, state: ClassicState, piece: int, hex_: int) -> str:
        paths, team = self.paths[piece], state.team[piece]
        if not paths or hex_ == OFF_MAP:
            return "the unit has a path, and must take one" if paths else "the unit has no path of retreat"
        if hex_ not in state.type[piece].paths.steps_from[paths[0][self.gone]]:
            return "the unit cannot step to that hex"
        if state.book.board.distances[paths[0][0]][hex_] <= self.gone:
            return "each hex of a retreat is farther from where it began"
        if state.blocked_for(team) >> hex_ & 1:
            return "an enemy is in that hex"
        if state.zones_against(team) >> hex_ & 1 and not state.book.rules.retreats_into_zones:
            return "that hex is in an enemy zone of control"
        if self.gone + 1 == self.withdrawal.hexes and state.full[team] >> hex_ & 1:
            return "its friends leave it no room in that hex"
        return "no path that way can be finished, or another enters fewer enemy zones of control"

    def take(self, state: ClassicState, action: Retreat, dice: Dice) -> None:
        piece, withdrawal = action.piece, self.withdrawal
        paths = [path for path in self.paths[piece] if path[self.gone + 1] == action.hex]
        if paths and self.gone + 1 < withdrawal.hexes:
            state.later(replace(self, paths={piece: paths}, gone=self.gone + 1))
            return
        rest = tuple([other for other in withdrawal.pieces if other != piece])
        if paths:
            self._retreat(state, dice, piece, paths[0], rest)
        else:
            state.tell("blocked", piece)
            lose_steps(state, piece, state.steps_left(piece) if state.book.rules.blocked_is_eliminated else 1)
        if rest:
            state.later(Withdrawal(self.side, rest, withdrawal.hexes))

    def _retreat(self, state: ClassicState, dice: Dice, piece: int, path: Path, rest: Pieces) -> None:
        state.follow(piece, path, "retreat")
        state.fight = state.fight._replace(moved=(*state.fight.moved, piece))
        if len(state.at[path[-1]]) > state.book.hex_room:
            state.later(Displacement(self.side, path[-1], 1 << path[0], (*rest, piece)))
        if state.book.rules.retreats_into_zones:
            state.later(_Toll(piece, _tolls(path, state.zones_against(state.team[piece]))))


@dataclass(frozen=True)
class _Toll(Task):
    """The steps that a retreat through enemy zones of control costs."""

    piece: int
    steps: int

    def run(self, state: ClassicState, dice: Dice) -> None:
        for _ in range(min(self.steps, state.steps_left(self.piece))):
            lose_steps(state, self.piece, 1)


@dataclass(slots=True)
class Displace(Action):
    do = "displace"
    piece: int
    hex: int


@dataclass(frozen=True)
class Displacement(Decision):
    """A `hex` holds one too many. The chain may not enter those `barred`, nor move the pieces that are `fixed`."""

    hex: int
    barred: int
    fixed: Pieces
    answers = (Displace,)

    def prompt(self, state: ClassicState) -> str:
        where = state.book.board.names[self.hex]
        return f"{state.book.side_names[self.side]}: displace a unit from {where}, to make room."

    def offers(self, state: ClassicState) -> Iterator[Displace]:
        barred = self.barred | 1 << self.hex
        for piece, hexes in _steps_aside(state, self.hex, barred, self.fixed):
            roomy = hexes & ~state.full[state.team[piece]]
            for hex_ in members(roomy or hexes):
                if roomy or _can_make_room(state, hex_, barred, self.fixed):
                    yield Displace(piece, hex_)

    def take(self, state: ClassicState, action: Displace, dice: Dice) -> None:
        piece = action.piece
        state.follow(piece, (self.hex, action.hex), "retreat", displaced=True)
        state.fight = state.fight._replace(moved=(*state.fight.moved, piece))
        state.displaced += (piece,)
        if len(state.at[action.hex]) > state.book.hex_room:
            ask(state, dice, Displacement(self.side, action.hex, self.barred | 1 << self.hex, (*self.fixed, piece)))
