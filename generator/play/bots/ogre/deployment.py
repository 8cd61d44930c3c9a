"""One side's setup: what it buys, who starts aboard, and where each piece stands."""

from collections.abc import Iterator
from functools import partial
from random import Random

from generator.play.bots.ogre.errands import cost_to, start_toward
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.outlook import attack_of
from generator.play.core import setup
from generator.play.core.board import OFF_MAP, UNREACHABLE, members
from generator.play.core.containers import Memo
from generator.play.core.decisions import Action
from generator.play.core.setup import Buy, ChooseEntry, Place
from generator.play.core.state import NOBODY
from generator.play.ogre.infantry import Load
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import OgreState


class Deployment:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._board = known.values.book.board
        self._rankings: Memo[tuple[int, int, bool], list[int]] = Memo(self._ranking, 500)

    def actions(self, state: OgreState, whim: Random) -> Iterator[Action]:
        yield from self._purchases(state)
        pieces = [piece for piece in state.forces[state.mover] if state.hex[piece] == OFF_MAP and state.start[piece]]
        values = self._known.values
        # What has to be kept safe goes first, since the rest is placed to cover it.
        pieces.sort(
            key=lambda p: (
                p not in state.set_up_first,
                state.type[p].id not in values.warded,
                -self._merit(state.type[p]),
            )
        )
        if values.weights.looks_ahead:
            yield from self._boarding(state)
        approach: list[int] = []
        for piece in pieces:
            if hexes := setup.placements(state, piece):
                if state.type[piece].id not in values.warded and not approach:
                    approach = self._approach(state, whim)
                yield Place(piece, self._hex_for(state, piece, hexes, approach, whim))
        while choices := list(ChooseEntry.offers(state, NOBODY)):
            yield max(choices, key=lambda choice: self._remoteness(state, state.book.zones[choice.zone]))

    def _merit(self, type_: OgreType) -> float:
        """Where a zone holds only so much, the fast get the front."""
        return type_.moves[-1] + type_.second_move + self._known.values.units[type_] / 100

    def _purchases(self, state: OgreState) -> Iterator[Action]:
        """What is suggested, and then the most worth for the points, with some variety."""
        for index, purchase in enumerate(state.book.forces[state.mover].purchases):
            for id_, number in purchase.suggested.items():
                while state.bought[state.mover, index, id_] < number and not Buy(id_, index).refusal(state):
                    yield Buy(id_, index)
        while buys := list(Buy.offers(state, NOBODY)):
            yield max(buys, key=lambda buy: self._bargain(state, buy))

    def _bargain(self, state: OgreState, buy: Buy) -> float:
        type_, purchase = state.book.types[buy.of], buy.payers(state)[0]
        owned = state.bought[state.mover, purchase, buy.of] * type_.points
        budget = state.book.forces[state.mover].purchases[purchase].points
        return self._known.values.units[type_] / type_.points * (1 - 0.7 * owned / budget)

    def _boarding(self, state: OgreState) -> Iterator[Action]:
        for carrier in (piece for piece in state.forces[state.mover] if "passengers" in state.type[piece].allowed):
            riders = [
                p for p in state.forces[state.mover] if state.type[p].has_squads and not Load(p, carrier).refusal(state)
            ]
            if (
                riders
                and state.type[carrier].moves[-1]
                > state.type[(rider := max(riders, key=partial(attack_of, state)))].moves[-1]
            ):
                yield Load(rider, carrier)

    def _enemies(self, state: OgreState) -> list[int]:
        return [
            p
            for force in state.forces
            for p in force
            if state.team[p] != self._known.values.team and not state.carrier[p]
        ]

    def _approach(self, state: OgreState, whim: Random) -> list[int]:
        """The hexes that the enemy's strongest unit is expected to cross, from its start to its goal."""
        errands, values = self._known.errands, self._known.values
        enemy = max(
            self._enemies(state),
            key=lambda piece: values.units[state.type[piece]] * state.squads[piece],
            default=NOBODY,
        )
        if not enemy:
            return [0]
        errand = errands.assign(state, state.team[enemy]).get(enemy)
        force = state.forces[state.mover]
        wards = [state.hex[piece] for piece in force if state.type[piece].id in values.warded and state.hex[piece] >= 0]
        goal = errand.hexes if errand else sum({1 << hex_ for hex_ in wards}) or self._board.everywhere
        if cost_to(state, enemy, goal) >= UNREACHABLE:
            return [start_toward(state, enemy, self._board.everywhere)]
        path = [start_toward(state, enemy, goal)]
        mobility = state.type[enemy].mobility
        costs, steps = mobility.costs_to[goal], mobility.steps_into
        while not goal >> path[-1] & 1:
            onward = [h for h in self._board.around[path[-1]] if h != OFF_MAP and costs[h] < costs[path[-1]]]
            path.append(min(onward, key=lambda h: (costs[h] + steps[h].get(path[-1], UNREACHABLE), whim.random())))
        return path

    def _hex_for(self, state: OgreState, piece: int, hexes: int, approach: list[int], whim: Random) -> int:
        values, weights = self._known.values, self._known.values.weights
        if not hexes & (hexes - 1):
            return hexes.bit_length() - 1
        if not weights.looks_ahead:
            return whim.choice(list(members(hexes)))
        errands = self._known.errands
        if errands.of(state, values.team) and (errand := errands.assign(state, values.team).get(piece)):
            costs = state.type[piece].mobility.costs_to[errand.hexes]
            return min(members(hexes), key=lambda hex_: costs[hex_] + whim.random())
        if state.type[piece].id in values.warded:
            threats = 0
            for enemy in self._enemies(state):
                threats |= (
                    state.entry[enemy] | state.start[enemy] if state.hex[enemy] == OFF_MAP else 1 << state.hex[enemy]
                )
            return next(hex_ for hex_ in self._rankings[threats, state.start[piece], True] if hexes >> hex_ & 1)
        inside = [hex_ for hex_ in approach if state.start[piece] >> hex_ & 1] or approach[-1:]
        if state.type[piece].moves[-1] < 2 and state.type[piece].ways:
            # A gun that can hardly move covers the last stretch of the way.
            depth = round(self._known.ranges[state.type[piece]] * weights.battery)
            spot = (
                inside[max(0, len(inside) - 1 - depth)] if not state.type[piece].moves[-1] else inside[len(inside) // 3]
            )
        else:
            spot = inside[int(weights.rally * 0.5 * (len(inside) - 1))]
        return next(hex_ for hex_ in self._rankings[1 << spot, state.start[piece], False] if hexes >> hex_ & 1)

    def _ranking(self, key: tuple[int, int, bool]) -> list[int]:
        """The hexes of a zone, from the nearest to some others or, if it `flees`, from the farthest."""
        others, zone, flees = key
        rows = [self._board.distances[hex_] for hex_ in members(others)] or [self._board.distances[0]]
        nearness = {hex_: (min(row[hex_] for row in rows), -sum(row[hex_] for row in rows)) for hex_ in members(zone)}
        return sorted(nearness, key=nearness.__getitem__, reverse=flees)

    def _remoteness(self, state: OgreState, zone: int) -> float:
        """How far a way in is from what the side has to lose."""
        values = self._known.values
        pieces = [piece for piece in state.forces[state.mover] if state.hex[piece] >= 0]
        return sum(
            min(self._board.distances[state.hex[p]][hex_] for hex_ in members(zone)) * values.of(state, p)
            for p in pieces
        )
