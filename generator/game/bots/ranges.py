"""One of its own units and a foe -> for each distance between them, what it could gain and what it could lose."""

from typing import Any, NamedTuple

from generator.game.bots.specials import Appraiser
from generator.game.bots.values import Values, plain_ways
from generator.game.engine.board import Memo
from generator.game.engine.state import UnitType
from generator.game.terrain import value_for

# The type, what is left of each line, Move, squads, turns disabled,
# the worth of a box and of the whole, and whether it has a track.
FoeKey = tuple[UnitType, tuple[int, ...], int, int, int, float, float, bool]
# The type, the guns of each line that it will fire, squads, its worth, and the type and squads of any passenger.
OwnKey = tuple[UnitType, tuple[int, ...], int, float, Any]


class Ranges(NamedTuple):
    """`fire` is its own, from there. `risk` is the foe's after a move, and `risk_there` the foe's without one."""

    fire: list[float]
    risk: list[float]
    risk_there: list[float]


class RangeTables:
    def __init__(self, values: Values, appraiser: Appraiser) -> None:
        self._values = values
        self.appraiser = appraiser
        self._distances = range(values.book.board.diameter + 1)
        self.of: Memo[tuple[OwnKey, FoeKey], Ranges] = Memo(self._work_out, 20_000)

    def _work_out(self, keys: tuple[OwnKey, FoeKey]) -> Ranges:
        own, foe = keys
        fire = self._fire(own[0], own[1], foe, 0)
        if rider := own[4]:
            # A passenger gets off a hex nearer.
            guns = tuple(line.count * rider[1] for line in rider[0].lines)
            fire = [sum(pair) for pair in zip(fire, self._fire(rider[0], guns, foe, 1), strict=True)]
        there = self._risk(own, foe)
        return Ranges(fire, (there[:1] * foe[2] + there)[: len(there)], there)

    def _by_distance(self, guns: list[tuple[int, float]], most: float) -> list[float]:
        """Of guns given as their Range and their effect, the sum of those that reach."""
        longest = min(max([range_ for range_, _ in guns], default=0), len(self._distances) - 1)
        near = [min(most, sum([effect for range_, effect in guns if range_ >= far])) for far in range(longest + 1)]
        return near + [0.0] * (len(self._distances) - len(near))

    def _fire(self, type_: UnitType, guns: tuple[int, ...], foe: FoeKey, nearer: int) -> list[float]:
        values, (target, left, _, squads, disabled, box, worth, has_track) = self._values, foe
        if target.is_big:
            parts = zip(target.lines, left, values.guns[target], strict=True)
            rates = [value / 3 / max(1, line.defense) for line, n, value in parts if n and line.defense is not None]
            rate = max(
                [*rates, values.track_hits[target] * (box + self.appraiser.box_bonus[type_]) if has_track else 0]
            )
            most = float("inf")
        else:
            defense = (getattr(target.unit, "defense", 0) or 0) * squads
            most = worth * (1 - values.weights.disabling / 2 if disabled else 1)
            rate = most * (0.45 / defense if defense else 1)
        ways = {way.line: way for way in reversed(self.appraiser.ways[type_]) if target.id in way.targets}
        if type_.is_big and not target.is_big and target.id not in values.hunted:
            # It hoards its one-shots, so it does not go out of its way to use them.
            ways = {line: way for line, way in ways.items() if not type_.lines[line].one_shot}
        shots = [(way.range + nearer, rate * way.attack * (guns[line] // way.guns)) for line, way in ways.items()]
        return self._by_distance(shots, 0.9 * most)

    def _risk(self, own: OwnKey, foe: FoeKey) -> list[float]:
        values, (type_, _, squads, worth, _), (enemy, left, _, _, disabled, *_) = self._values, own, foe
        defense = (getattr(type_.unit, "defense", 0) or 0) * squads
        shots = []
        for way in plain_ways(enemy) if disabled < 2 else ():
            line = enemy.lines[way.line]
            if type_.id in way.targets and left[way.line]:
                attack = way.attack * (values.weights.fear_of_one_shots if line.one_shot else left[way.line])
                # A big unit is worn down. A small one is one target among several, and can only be lost once.
                shots.append((way.range, attack * worth if type_.is_big else worth * 0.15 * attack / max(0.5, defense)))
        if enemy.is_big and not type_.has_squads and (rules := values.book.combat.ramming):
            # Three points of Attack take a box, on average.
            shots.append((0, worth * (10 * (value_for(rules.dice, enemy.unit) or 0) if type_.is_big else 0.3)))
        risks = self._by_distance(shots, float("inf"))
        return risks if type_.is_big else [risk * worth / (risk + worth) if risk else 0.0 for risk in risks]
