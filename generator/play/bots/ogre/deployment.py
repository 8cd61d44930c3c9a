"""One side's setup: what it buys, who starts aboard, and where each piece stands."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice
from random import Random

from generator.play.bots.ogre.errands import cost_to, start_toward
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.loot import works_with_loot
from generator.play.bots.ogre.march import March
from generator.play.bots.ogre.outlook import attack_of
from generator.play.bots.ogre.scoring import is_fodder
from generator.play.bots.purchases import buying
from generator.play.core.board import OFF_MAP, UNREACHABLE, bits, members
from generator.play.core.decisions import Action
from generator.play.core.setup import ChooseEntry, Deploy, placements
from generator.play.core.state import NOBODY
from generator.play.ogre.infantry import Load, Split
from generator.play.ogre.state import OgreState

# A piece takes any of so many hexes near its station, so that no one opening can be prepared against its set-up.
_LOOSENESS = 5


class Deployment:
    def __init__(self, state: OgreState, known: Knowledge, whim: Random) -> None:
        self._state = state
        self._known = known
        self._whim = whim
        self._values = known.values
        self._board = state.book.board

    def actions(self) -> Iterator[Action]:
        state, plan = self._state, self._known.plan
        yield from buying(state, plan, self._known.worth)
        # The enemy's way in is settled first, so that the set-up can allow for it.
        while choices := list(ChooseEntry.offers(state, NOBODY)):
            yield max(choices, key=lambda choice: (choice.zone == plan.get("entry"), self._remoteness(choice.zone)))
        if not self._known.walks:
            yield from self._boarding()
        yield from self._splitting()
        waiting = [piece for piece in state.forces[state.mover] if state.hex[piece] == OFF_MAP and state.start[piece]]
        approach: list[int] = []
        for piece in sorted(waiting, key=self._precedence):
            if hexes := placements(state, piece):
                if state.type[piece].id not in self._values.warded and not approach:
                    approach = self._approach()
                yield Deploy(piece, self._hex_for(piece, hexes, approach))

    def _precedence(self, piece: int) -> tuple[float, ...]:
        """What has to be kept safe goes first, then any crew that is to strip it, then the fast, who get the front."""
        type_ = self._state.type[piece]
        merit = type_.moves[-1] + type_.second_move + self._values.units[type_] / 100
        is_crew = self._known.salvages and works_with_loot(self._known, type_)
        return piece not in self._state.set_up_first, type_.id not in self._values.warded, not is_crew, -merit

    def _boarding(self) -> Iterator[Action]:
        state, force = self._state, self._state.forces[self._state.mover]
        for carrier in (piece for piece in force if "passengers" in state.type[piece].allowed):
            riders = [one for one in force if state.type[one].has_squads and not Load(one, carrier).refusal(state)]
            rider = max(riders, key=partial(attack_of, state), default=NOBODY)
            if rider and state.move_of(carrier) > state.move_of(rider):
                yield Load(rider, carrier)

    def _splitting(self) -> Iterator[Action]:
        """A beast is sure to kill a single squad."""
        state, known = self._state, self._known
        for piece in state.forces[state.mover]:
            splits = known.plan.get("infantry") == "split" or is_fodder(known.appraiser, state.type[piece])
            while splits and state.hex[piece] == OFF_MAP and state.squads[piece] > 1:
                yield Split(piece, 1)

    def _enemies(self) -> list[int]:
        state = self._state
        return [one for one in state.of_team(None) if state.team[one] != self._values.team and not state.carrier[one]]

    def _approach(self) -> list[int]:
        """The hexes that the enemy's strongest unit is expected to cross, from its start to its goal."""
        state = self._state
        enemy = max(self._enemies(), key=lambda one: self._values.units[state.type[one]] * state.squads[one], default=0)
        if not enemy:
            return [0]
        errand = self._known.errands.assign(state, state.team[enemy]).get(enemy)
        wards = [state.hex[piece] for piece in state.forces[state.mover] if state.type[piece].id in self._values.warded]
        goal = errand.hexes if errand else bits(hex_ for hex_ in wards if hex_ >= 0) or self._board.everywhere
        if cost_to(state, enemy, goal) >= UNREACHABLE:
            return [start_toward(state, enemy, self._board.everywhere)]
        path, mobility = [start_toward(state, enemy, goal)], state.type[enemy].mobility
        costs, steps = mobility.costs_to[goal], mobility.steps_into
        while not goal >> (here := path[-1]) & 1:
            onward = [hex_ for hex_ in self._board.around[here] if hex_ != OFF_MAP and costs[hex_] < costs[here]]
            path.append(min(onward, key=lambda h: (costs[h] + steps[h].get(here, UNREACHABLE), self._whim.random())))
        return path

    def _hex_for(self, piece: int, hexes: int, approach: list[int]) -> int:
        state, type_, errands = self._state, self._state.type[piece], self._known.errands
        if not hexes & (hexes - 1):
            return hexes.bit_length() - 1
        if not self._values.weights.looks_ahead:
            return self._whim.choice(list(members(hexes)))
        if errands.of(state, self._values.team) and (errand := errands.assign(state, self._values.team).get(piece)):
            costs = type_.mobility.costs_to[March(state, self._known, {piece: errand}).next_stop(piece)]
            return min(members(hexes), key=lambda hex_: costs[hex_] + self._whim.random())
        if type_.id in self._values.warded:
            return self._refuge(piece, hexes)
        station = self._known.escorted(state) or 1 << self._on_its_front(piece, self._station(piece, approach))
        nearest_first = self._known.ground.rankings[station, state.start[piece], False]
        if self._values.weights.rally:
            hexes = hexes & ~self._first_fire or hexes
        free = (hex_ for hex_ in nearest_first if hexes >> hex_ & 1)
        return self._whim.choice(list(islice(free, 1 if self._known.salvages else _LOOSENESS)))

    @cached_property
    def _first_fire(self) -> int:
        """The hexes that an enemy who moves first could fire on at once, other than with a one-shot."""
        state, hexes = self._state, 0
        enemies = (one for one in self._enemies() if state.side[one] < state.mover and not state.due[one])
        for type_, starts, entry in {(state.type[one], state.start[one], state.entry[one]) for one in enemies}:
            if ranges := [way.range for way in type_.ways if not type_.lines[way.line].one_shot]:
                hexes |= self._known.ground.halos[starts or entry, type_.moves[-1] - (not starts) + max(ranges)]
        return hexes

    def _station(self, piece: int, approach: list[int]) -> int:
        """The place on the enemy's way that it sets up nearest to."""
        type_, weights = self._state.type[piece], self._values.weights
        inside = [hex_ for hex_ in approach if self._state.start[piece] >> hex_ & 1] or approach[-1:]
        if type_.ways and not type_.moves[-1]:
            # A gun that cannot move covers the last stretch of the way.
            return inside[max(0, len(inside) - 1 - round(self._known.ranges[type_] * weights.battery_reach))]
        share = weights.battery_rally if type_.ways and type_.moves[-1] < 2 else weights.rally / 2
        leashed = len(inside) - self._known.leash if self._known.leash else 0
        return inside[max(int(min(1, share) * (len(inside) - 1)), leashed)]

    def _on_its_front(self, piece: int, station: int) -> int:
        """The plan may share the units among some lanes, by turns."""
        state, lanes, front = self._state, self._known.enemy_lanes, self._known.plan.get("front")
        if not lanes or not front:
            return station
        placed = sum(state.hex[one] >= 0 and state.type[one] is state.type[piece] for one in state.forces[state.mover])
        shared = front.split()
        return lanes.abreast(station, shared[placed % len(shared)], state.start[piece])

    def _refuge(self, piece: int, hexes: int) -> int:
        """At one end, the other end or the middle of the row that is farthest from the enemy; or else nearer."""
        state, threats = self._state, 0
        for enemy in self._enemies():
            threats |= state.entry[enemy] | state.start[enemy] if state.hex[enemy] < 0 else 1 << state.hex[enemy]
        ranked = [hex_ for hex_ in self._known.ground.rankings[threats, state.start[piece], True] if hexes >> hex_ & 1]
        post = self._known.plan.get("post")
        if post is None or not threats:
            return ranked[0]
        distances = self._board.distances
        if post == "front":
            return ranked[-1]
        if post == "center":
            return min(ranked, key=lambda hex_: max(distances[hex_][other] for other in (ranked[0], ranked[-1])))
        depths = {
            hex_: min(distances[hex_][threat] for threat in members(threats)) for hex_ in ranked[: self._board.diameter]
        }
        row = [hex_ for hex_, depth in depths.items() if depth == depths[ranked[0]]]
        if post == "middle":
            return min(row, key=lambda hex_: max(distances[hex_][other] for other in row))
        return min(row, key=lambda hex_: (-max(distances[hex_][other] for other in row), hex_ == ranked[0]))

    def _remoteness(self, zone: str) -> float:
        """How far a way in can be from what the side has to lose."""
        state, hexes, total = self._state, self._state.book.zones[zone], 0.0
        for piece in state.forces[state.mover]:
            if places := 1 << state.hex[piece] if state.hex[piece] >= 0 else state.start[piece]:
                farthest = self._board.distances[self._known.ground.rankings[hexes, places, True][0]]
                total += min(farthest[hex_] for hex_ in members(hexes)) * self._values.of(state, piece)
        return total
