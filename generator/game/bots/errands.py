"""The goals that a team has yet to meet -> the places that its units have to go."""

from typing import NamedTuple

from generator.base.findings import Located
from generator.game.bots.values import awards_of, goals_of
from generator.game.engine.board import OFF_MAP, UNREACHABLE, Memo, Mobility, members
from generator.game.engine.conditions import ids_of
from generator.game.engine.outcome import progress
from generator.game.engine.state import SETUP, Piece, Rulebook, State
from generator.pack.model import Goal

_TURNS_FORESEEN = 3
BY_FIRE = ("destroy", "immobilize")
_IN_A_ZONE = ("reach", "hold", "exit")
# Within one victory, what has to be done first.
_ORDER = (*BY_FIRE, "achieve", "collect", "eliminate", *_IN_A_ZONE, "survive")


class Errand(NamedTuple):
    """`kind` is its goal's. It takes this `number` of the units called `who`."""

    kind: str
    hexes: int
    who: frozenset[str]
    number: int


class Errands:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        units = {id_: type_.unit for id_, type_ in book.types.items()}
        self._who: Memo[tuple[str, ...], frozenset[str]] = Memo(lambda who: ids_of(units, who))
        self._victories = {team: self._wanted(team) for team in book.teams}
        self._orders: dict[int, tuple[object, dict[Piece, Errand]]] = {}
        self._courses: Memo[tuple[Mobility, int, int, int], tuple[int, ...]] = Memo(self._course)

    def _wanted(self, team: int) -> list[list[tuple[str, Located, Goal]]]:
        """Only the victories that send a unit somewhere. An award for a place is as good as one."""
        book, victories = self._book, goals_of(self._book, team)
        for award in awards_of(book, team):
            if not award.destroy and (award.points is None or award.points > 0):
                count = 1 if award.hold else len(book.board.hexes)
                victories.append((Goal.model_construct(hold=award.hold, exit=award.exit, who=award.who, count=count),))
        ordered = [
            sorted(((*goal.goal, goal) for goal in parts), key=lambda part: _ORDER.index(part[0]))
            for parts in victories
        ]
        return [parts for parts in ordered if any(self._is_a_place(kind, subject) for kind, subject, _ in parts)]

    def _is_a_place(self, kind: str, subject: str) -> bool:
        if kind in BY_FIRE:
            return subject in self._book.types and not self._book.types[subject].moves[-1]
        return kind in _IN_A_ZONE

    def of(self, state: State, team: int) -> list[Errand]:
        """The next step of each victory, if that is a place. A place that is held has to be kept."""
        errands = []
        for parts in self._victories[team]:
            for kind, subject, goal in parts:
                if kind != "hold" and progress(state, goal, team) >= goal.count:
                    continue
                if self._is_a_place(kind, subject):
                    hexes = self._hexes(state, team, kind, subject)
                    errands.append(Errand(kind, hexes, self._who[goal.who], goal.count))
                break
        return [errand for errand in dict.fromkeys(errands) if errand.hexes]

    def _hexes(self, state: State, team: int, kind: str, subject: str) -> int:
        if kind in _IN_A_ZONE:
            return self._book.zones[subject]
        return sum({1 << piece.hex for piece in state.enemies_of(team) if piece.type.id == subject})

    def assign(self, state: State, team: int) -> dict[Piece, Errand]:
        """All who can go are sent, but a place to hold that is not contested gets only the nearest."""
        if not self._victories[team]:
            return {}
        # Orders stand for a player turn, unless something is lost.
        moment = state, state.clock, len(state.losses), len(state.forces[state.side])
        if self._orders.get(team, (None,))[0] != moment or state.phase == SETUP:
            self._orders[team] = moment, self._assign(state, team)
        return self._orders[team][1]

    def _assign(self, state: State, team: int) -> dict[Piece, Errand]:
        assigned: dict[Piece, Errand] = {}
        errands = self.of(state, team)
        pieces = [p for force in state.forces for p in force if p.team == team and not p.carrier] if errands else []
        for errand in sorted(errands, key=lambda errand: (errand.kind in BY_FIRE, len(errand.who))):
            able = [p for p in pieces if p.type.id in errand.who and p not in assigned]
            costs = {piece: cost_to(piece, errand.hexes) / (piece.type.moves[piece.boxes] or 1e-9) for piece in able}
            able = sorted((piece for piece in able if costs[piece] < UNREACHABLE / 100), key=costs.__getitem__)
            is_contested = state.blocked_for(team) & errand.hexes or errand.kind == "reach"
            if errand.kind == "hold" and not is_contested:
                able = able[: errand.number]
            assigned |= dict.fromkeys(able, errand)
        return assigned

    def course(self, piece: Piece, goal: int, ticks: int) -> tuple[int, ...]:
        """Where it will be after each of its next moves of so many ticks, if it goes straight for the goal."""
        return self._courses[piece.type.mobility, goal, start_toward(piece, goal), ticks]

    def _course(self, key: tuple[Mobility, int, int, int]) -> tuple[int, ...]:
        mobility, goal, start, ticks = key
        return tuple(self._step_toward(mobility, goal, start, ticks * turn) for turn in range(1, _TURNS_FORESEEN + 1))

    def _step_toward(self, mobility: Mobility, goal: int, start: int, ticks: int) -> int:
        best = _nearest(mobility, mobility.reachable(start, ticks, 0).hexes, goal)
        # Of equal ways, the one in the middle is never far wrong.
        distances = self._book.board.distances
        return min(best, key=lambda hex_: sum(distances[hex_][other] ** 2 for other in best))


def _nearest(mobility: Mobility, hexes: int, goal: int) -> list[int]:
    costs, listed = mobility.costs_to[goal], list(members(hexes))
    least = min(costs[hex_] for hex_ in listed)
    return [hex_ for hex_ in listed if costs[hex_] == least]


def start_toward(piece: Piece, goal: int) -> int:
    """Its hex, or else the middle one of those that it would choose to start in."""
    if piece.hex != OFF_MAP:
        return piece.hex
    best = _nearest(piece.type.mobility, piece.entry or piece.start or 1, goal)
    return best[len(best) // 2]


def cost_to(piece: Piece, goal: int) -> int:
    return piece.type.mobility.costs_to[goal][start_toward(piece, goal)]
