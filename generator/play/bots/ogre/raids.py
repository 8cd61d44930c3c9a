"""A battle in which a force of several units has somewhere to go, and its enemy has not -> how that raid stands now."""

from functools import cached_property

from generator.play.bots.ogre.errands import BY_FIRE, Errand, cost_to
from generator.play.bots.ogre.fitted import urgency
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.values import plain_ways
from generator.play.core.board import members
from generator.play.core.state import NOBODY
from generator.play.ogre.harm import defense_of
from generator.play.ogre.rulebook import WHOLE
from generator.play.ogre.state import OgreState

# With so many turns to spare, the raiders are in no hurry.
_LEISURE = 5


class Raid:
    """The `leader` is the strongest of those on their way. `distances` are to its goal, which may be a `building`.

    `circumstances` are the first columns of the tables for a raid.
    """

    def __init__(self, state: OgreState, known: Knowledge, errands: dict[int, Errand]) -> None:
        self._state = state
        self._known = known
        strengths = {piece: self._strength(piece) for piece in state.of_team(known.raiders)}
        self.leader = max(errands, key=strengths.__getitem__)
        self.is_ours = state.team[self.leader] == known.values.team
        self._errand = errands[self.leader]
        self.goal, self.building = self._errand.hexes, NOBODY
        if self._errand.kind in BY_FIRE:
            hex_ = min(members(self.goal), key=lambda hex_: cost_to(state, self.leader, 1 << hex_))
            self.goal, self.building = 1 << hex_, min(state.at[hex_], key=state.is_mobile)
        self.distances = known.ground.distances_to[self.goal]
        turns = self._turns_to_go(self.leader)
        spare = state.book.turns - state.turn - turns if state.book.turns else _LEISURE
        late = min(1, max(0, 1 - spare / _LEISURE))
        raiders = sum(strengths.values())
        defenders = sum(map(self._strength, state.enemies_of(state.team[self.leader])))
        odds = (raiders - defenders) / (raiders + defenders)
        big = sum([strength for piece, strength in strengths.items() if state.type[piece].is_big]) / raiders
        type_ = state.type[self.leader]
        is_armed = type_.is_big and known.values.longest[type_, state.left[self.leader]] > 2
        self._forces = {one: self._force_on(one, self.goal, is_by_fire=bool(self.building)) for one in errands}
        self._force = sum([sum(forces.values()) for forces in self._forces.values()])
        self._blow = self._blow_of(self._force)
        self.circumstances = 1, urgency(turns), late, self._blow, odds, big, is_armed, not self.building

    @cached_property
    def next_hex(self) -> int:
        """Where the leader will be after its next move, if it goes straight on."""
        state = self._state
        return self._known.errands.course(
            state, self.leader, self.goal, state.move_of(self.leader) * state.book.board.point
        )[0]

    def _strength(self, piece: int) -> float:
        state, values = self._state, self._known.values
        type_ = state.type[piece]
        if not type_.is_big:
            return values.units[type_] * state.squads[piece]
        guns = sum([worth * left for worth, left in zip(values.guns[type_], state.left[piece], strict=True)])
        return guns + (1 + state.boxes[piece]) / 2

    def striking_range(self, piece: int) -> int:
        """How near a raider must come to the goal."""
        return self._known.values.longest[self._state.type[piece], self._state.left[piece]] if self.building else 0

    def _turns_to_go(self, piece: int) -> float:
        points = cost_to(self._state, piece, self.goal) / self._state.book.board.point
        return max(0, points - self.striking_range(piece)) / max(0.5, self._state.move_of(piece))

    def _blow_of(self, force: float) -> float:
        """How near so much Attack, or so many arrivals, would come to meeting the goal."""
        state, building = self._state, self.building
        if not building:
            return min(1, force / self._errand.number)
        harms = self._known.ground.tables.harms[state.type[building], defense_of(state, building, WHOLE)]
        return harms[min(255, int(force))]

    def _force_on(self, piece: int, goal: int, *, is_by_fire: bool) -> dict[int, int]:
        """By line of guns, the Attack that it could bring to a goal after one more move. An arrival counts as 1."""
        state, type_, here = self._state, self._state.type[piece], self._state.hex[piece]
        if here < 0 or state.disabled[piece] > 1:
            return {}
        halos, move = self._known.ground.halos, state.move_of(piece)
        if not halos[goal, move + self._known.ranges[type_]] >> here & 1:
            return {}
        blocked = 0 if type_.is_big and state.book.ramming else state.blocked_for(state.team[piece])
        hexes = type_.mobility.reachable(here, move * state.book.board.point, blocked).hexes
        if not is_by_fire:
            return {WHOLE: 1} if hexes & goal else {}
        ways = (way for way in plain_ways(type_) if hexes & halos[goal, way.range])
        return {way.line: way.attack * state.left[piece][way.line] for way in ways}

    def menace(self, foe: int, line: int = WHOLE) -> float:
        """From 0 to 1, how much a foe or one of its guns could do next turn to the goal, or else to the leader."""
        state = self._state
        if self.is_ours:
            if foe not in self._forces and (leader := state.hex[self.leader]) >= 0:
                self._forces[foe] = self._force_on(foe, 1 << leader, is_by_fire=True)
            return bool(self._forces.get(foe))
        forces = self._forces.get(foe, {})
        own = sum(forces.values()) if line == WHOLE else forces.get(line, 0) / state.left[foe][line]
        # The table has steps, so the loss of one unit may change nothing until another is lost.
        return own and (self._blow - self._blow_of(self._force - own) + self._blow * own / self._force) / 2


def raid_in(state: OgreState, known: Knowledge) -> Raid | None:
    errands = None if known.raiders is None else known.errands.assign(state, known.raiders)
    return Raid(state, known, errands) if errands else None
