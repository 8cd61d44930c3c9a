"""The goals that a team has yet to meet -> the places that its units have to go."""

from typing import NamedTuple

from generator.play.core.board import UNREACHABLE, Mobility, bits, members
from generator.play.core.containers import Memo
from generator.play.core.rulebook import Contingent, Objective
from generator.play.core.state import SETUP
from generator.play.core.victory import progress
from generator.play.ogre.rulebook import OgreRulebook
from generator.play.ogre.state import OgreState

_TURNS_FORESEEN = 3
BY_FIRE = ("destroy", "immobilize")
_IN_A_ZONE = ("reach", "hold", "exit")
# Within one victory, what has to be done first.
_ORDER = (*BY_FIRE, "achieve", "collect", "eliminate", *_IN_A_ZONE, "survive", "attack_left")


class Errand(NamedTuple):
    """`kind` is its goal's. It takes this `number` of the units called `who`, of a `side` if it has one."""

    kind: str
    hexes: int
    who: frozenset[str]
    number: int
    side: int | None = None


class Errands:
    def __init__(self, book: OgreRulebook) -> None:
        self._book = book
        self._victories = {team: self._wanted(team) for team in book.teams}
        self._orders: dict[int, tuple[object, dict[int, Errand]]] = {}
        self._courses: Memo[tuple[Mobility, int, int, int], tuple[int, ...]] = Memo(self._course)

    def _wanted(self, team: int) -> list[list[Objective]]:
        """Only the victories that send a unit somewhere. An award for a place is as good as one."""
        book, victories = self._book, self._book.goals_of(team)
        for _, goal, points in book.awards_of(team):
            if goal.kind != "destroy" and (points is None or points > 0):
                victories.append((goal._replace(number=1 if goal.kind == "hold" else len(book.board.names)),))
        ordered = [sorted(parts, key=lambda goal: _ORDER.index(goal.kind)) for parts in victories]
        return [parts for parts in ordered if any(map(self._is_a_place, parts))]

    def _is_a_place(self, goal: Objective) -> bool:
        if goal.kind in BY_FIRE:
            return goal.subject in self._book.types and not self._book.types[goal.subject].moves[-1]
        return goal.kind in _IN_A_ZONE

    def far_goal(self, team: int, force: Contingent) -> int:
        """Before any game, where its first errand is likely to lead. A building is looked for far from the force."""
        book = self._book
        for goal in (goal for parts in self._victories[team] for goal in parts if self._is_a_place(goal)):
            if goal.kind in _IN_A_ZONE:
                return book.zones[goal.subject]
            starts = [
                one.at if one.at is not None else next(members(one.entry | one.start), 0) for one in force.counters
            ]
            for other in (one for own in book.forces for one in own.counters if one.of == goal.subject):
                hexes = list(members(other.start | other.entry)) if other.at is None else [other.at]
                if hexes:
                    rows = [book.board.distances[start] for start in members(force.start | bits(starts))]
                    return 1 << max(hexes, key=lambda hex_: min((row[hex_] for row in rows), default=0))
        return 0

    def of(self, state: OgreState, team: int) -> list[Errand]:
        """The next step of each victory, if that is a place. A place that is held has to be kept."""
        errands = []
        for parts in self._victories[team]:
            for goal in parts:
                if goal.kind != "hold" and progress(state, goal, team) >= goal.number:
                    continue
                if self._is_a_place(goal):
                    who = frozenset(self._book.types) if goal.who is None else goal.who
                    errands.append(Errand(goal.kind, self._hexes(state, team, goal), who, goal.number, goal.side))
                break
        return [errand for errand in dict.fromkeys(errands) if errand.hexes]

    def _hexes(self, state: OgreState, team: int, goal: Objective) -> int:
        if goal.kind in _IN_A_ZONE:
            return self._book.zones[goal.subject]
        return bits(state.hex[piece] for piece in state.enemies_of(team) if state.type[piece].id == goal.subject)

    def assign(self, state: OgreState, team: int) -> dict[int, Errand]:
        """All who can go are sent, but a place to hold that is not contested gets only the nearest."""
        if not self._victories[team]:
            return {}
        # Orders stand for a player turn, unless something is lost.
        moment = state, state.clock, len(state.losses), len(state.forces[state.mover])
        if self._orders.get(team, (None,))[0] != moment or state.phase == SETUP:
            self._orders[team] = moment, self._assign(state, team)
        return self._orders[team][1]

    def _assign(self, state: OgreState, team: int) -> dict[int, Errand]:
        assigned: dict[int, Errand] = {}
        errands = self.of(state, team)
        pieces = [piece for piece in state.of_team(team) if not state.carrier[piece]] if errands else []
        for errand in sorted(errands, key=lambda errand: (errand.kind in BY_FIRE, len(errand.who))):
            able = [p for p in pieces if state.type[p].id in errand.who and p not in assigned]
            able = [piece for piece in able if errand.side in (None, state.side[piece])]
            costs = {
                piece: cost_to(state, piece, errand.hexes) / (state.type[piece].moves[state.boxes[piece]] or 1e-9)
                for piece in able
            }
            able = sorted((piece for piece in able if costs[piece] < UNREACHABLE / 100), key=costs.__getitem__)
            is_contested = state.blocked_for(team) & errand.hexes or errand.kind == "reach"
            if errand.kind == "hold" and not is_contested:
                able = able[: errand.number]
            assigned |= dict.fromkeys(able, errand)
        return assigned

    def course(self, state: OgreState, piece: int, goal: int, ticks: int) -> tuple[int, ...]:
        """Where it will be after each of its next moves of so many ticks, if it goes straight for the goal."""
        return self._courses[state.type[piece].mobility, goal, start_toward(state, piece, goal), ticks]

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


def _best_start(key: tuple[Mobility, int, int]) -> int:
    best = _nearest(*key)
    return best[len(best) // 2]


_BEST_STARTS = Memo(_best_start, 200)


def start_toward(state: OgreState, piece: int, goal: int) -> int:
    """Its hex, or else the middle one of those that it would choose to start in."""
    if state.hex[piece] >= 0:
        return state.hex[piece]
    return _BEST_STARTS[state.type[piece].mobility, state.entry[piece] or state.start[piece] or 1, goal]


def cost_to(state: OgreState, piece: int, goal: int) -> int:
    return state.type[piece].mobility.costs_to[goal][start_toward(state, piece, goal)]
