"""One side's setup: what it buys, who starts aboard, and where each piece stands."""

from collections.abc import Iterator
from random import Random

from generator.game.bots.errands import cost_to, start_toward
from generator.game.bots.knowledge import Knowledge
from generator.game.bots.outlook import attack_of
from generator.game.engine import actions as do
from generator.game.engine import handling, setup
from generator.game.engine.actions import Action
from generator.game.engine.board import OFF_MAP, UNREACHABLE, Memo, members
from generator.game.engine.state import Piece, State


class Deployment:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._board = known.values.book.board
        self._rankings: Memo[tuple[int, int, bool], list[int]] = Memo(self._ranking, 500)

    def actions(self, state: State, whim: Random) -> Iterator[Action]:
        yield from self._purchases(state)
        pieces = [piece for piece in state.forces[state.side] if piece.hex == OFF_MAP and piece.start]
        values = self._known.values
        # What has to be kept safe goes first, since the rest is placed to cover it.
        pieces.sort(key=lambda p: (p not in state.set_up_first, p.type.id not in values.warded, -self._merit(p)))
        if values.weights.looks_ahead:
            yield from self._boarding(state)
        approach: list[int] = []
        for piece in pieces:
            if hexes := setup.placements(state, piece):
                if piece.type.id not in values.warded and not approach:
                    approach = self._approach(state, whim)
                yield do.Place(piece, self._hex_for(state, piece, hexes, approach, whim))
        while choices := setup.entry_choices(state):
            yield max(choices, key=lambda choice: self._remoteness(state, state.book.zones[choice.zone]))

    def _merit(self, piece: Piece) -> float:
        """Where a zone holds only so much, the fast get the front."""
        return piece.type.moves[-1] + piece.type.second_move + self._known.values.units[piece.type] / 100

    def _purchases(self, state: State) -> Iterator[Action]:
        """What is suggested, and then the most worth for the points, with some variety."""
        for index, purchase in enumerate(setup.force_of(state, state.side).buy):
            for id_, number in purchase.suggested.items():
                for _ in range(number):
                    if (buy := do.Buy(index, id_)) in setup.affordable(state):
                        yield buy
        while buys := setup.affordable(state):
            yield max(buys, key=lambda buy: self._bargain(state, buy))

    def _bargain(self, state: State, buy: do.Buy) -> float:
        type_ = state.book.types[buy.unit]
        owned = state.bought[state.side, buy.purchase, buy.unit] * (type_.unit.points or 1)
        budget = setup.force_of(state, state.side).buy[buy.purchase].points
        return self._known.values.units[type_] / (type_.unit.points or 1) * (1 - 0.7 * owned / budget)

    def _boarding(self, state: State) -> Iterator[Action]:
        for carrier in (piece for piece in state.forces[state.side] if "passengers" in piece.type.allowed):
            riders = [p for p in state.forces[state.side] if p.type.has_squads and handling.can_load(state, p, carrier)]
            if riders and carrier.type.moves[-1] > (rider := max(riders, key=attack_of)).type.moves[-1]:
                yield do.Load(rider, carrier)

    def _enemies(self, state: State) -> list[Piece]:
        return [p for force in state.forces for p in force if p.team != self._known.values.team and not p.carrier]

    def _approach(self, state: State, whim: Random) -> list[int]:
        """The hexes that the enemy's strongest unit is expected to cross, from its start to its goal."""
        errands, values = self._known.errands, self._known.values
        enemy = max(self._enemies(state), key=lambda piece: values.units[piece.type] * piece.squads, default=None)
        if enemy is None:
            return [0]
        errand = errands.assign(state, enemy.team).get(enemy)
        force = state.forces[state.side]
        wards = [piece.hex for piece in force if piece.type.id in values.warded and piece.hex != OFF_MAP]
        goal = errand.hexes if errand else sum({1 << hex_ for hex_ in wards}) or self._board.everywhere
        if cost_to(enemy, goal) >= UNREACHABLE:
            return [start_toward(enemy, self._board.everywhere)]
        path = [start_toward(enemy, goal)]
        mobility = enemy.type.mobility
        costs, steps = mobility.costs_to[goal], mobility.steps_into
        while not goal >> path[-1] & 1:
            onward = [h for h in self._board.around[path[-1]] if h != OFF_MAP and costs[h] < costs[path[-1]]]
            path.append(min(onward, key=lambda h: (costs[h] + steps[h].get(path[-1], UNREACHABLE), whim.random())))
        return path

    def _hex_for(self, state: State, piece: Piece, hexes: int, approach: list[int], whim: Random) -> int:
        values, weights = self._known.values, self._known.values.weights
        if not hexes & (hexes - 1):
            return hexes.bit_length() - 1
        if not weights.looks_ahead:
            return whim.choice(list(members(hexes)))
        errands = self._known.errands
        if errands.of(state, values.team) and (errand := errands.assign(state, values.team).get(piece)):
            costs = piece.type.mobility.costs_to[errand.hexes]
            return min(members(hexes), key=lambda hex_: costs[hex_] + whim.random())
        if piece.type.id in values.warded:
            threats = 0
            for enemy in self._enemies(state):
                threats |= enemy.entry | enemy.start if enemy.hex == OFF_MAP else 1 << enemy.hex
            return next(hex_ for hex_ in self._rankings[threats, piece.start, True] if hexes >> hex_ & 1)
        inside = [hex_ for hex_ in approach if piece.start >> hex_ & 1] or approach[-1:]
        if piece.type.moves[-1] < 2 and piece.type.ways:
            # A gun that can hardly move covers the last stretch of the way.
            depth = round(self._known.ranges[piece.type] * weights.battery)
            spot = inside[max(0, len(inside) - 1 - depth)] if not piece.type.moves[-1] else inside[len(inside) // 3]
        else:
            spot = inside[int(weights.rally * 0.5 * (len(inside) - 1))]
        return next(hex_ for hex_ in self._rankings[1 << spot, piece.start, False] if hexes >> hex_ & 1)

    def _ranking(self, key: tuple[int, int, bool]) -> list[int]:
        """The hexes of a zone, from the nearest to some others or, if it `flees`, from the farthest."""
        others, zone, flees = key
        rows = [self._board.distances[hex_] for hex_ in members(others)] or [self._board.distances[0]]
        nearness = {hex_: (min(row[hex_] for row in rows), -sum(row[hex_] for row in rows)) for hex_ in members(zone)}
        return sorted(nearness, key=nearness.__getitem__, reverse=flees)

    def _remoteness(self, state: State, zone: int) -> float:
        """How far a way in is from what the side has to lose."""
        values = self._known.values
        pieces = [piece for piece in state.forces[state.side] if piece.hex != OFF_MAP]
        return sum(min(self._board.distances[p.hex][hex_] for hex_ in members(zone)) * values.of(p) for p in pieces)
