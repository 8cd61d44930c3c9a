"""A small unit among friends and foes -> for some hexes, its shots from there and the fire that it would face."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from operator import itemgetter, mul
from typing import NamedTuple

from generator.play.bots.ogre.ground import Ground, Picker
from generator.play.bots.ogre.outlook import Foe
from generator.play.bots.ogre.ranges import OwnKey

# By the name of a row of a fitted table, its value for each hex. One that never ends is the same for all.
Terms = dict[str, Iterable[float]]
# So much Attack is all the help that a unit needs.
HELP = 8
_Rows = list[Sequence[float]]


class Company(NamedTuple):
    """Of a foe: the Attack of the friends `able` to fire on it in this turn, and of those that are `placed` to already.

    It `is_busy` if it could fire on a friend that has moved. `menace` is the harm that it could do to the side's aims.
    """

    able: int
    placed: int
    is_busy: bool
    menace: float


class Exchanges:
    def __init__(self, ground: Ground, own: OwnKey, attack: int, pick: Picker, *, is_first_move: bool) -> None:
        self._ground = ground
        self._own = own
        self._attack = attack
        self._pick = pick
        self._is_first_move = is_first_move

    def shots(self, foes: Mapping[Foe, Company]) -> Terms:
        """The best of each kind, in shares of its own worth."""
        pick = self._pick
        kinds: dict[str, _Rows] = {row: [] for row in ("shot", "big_shot", "joint_shot", "added_shot", "vital_shot")}
        kinds["next_shot"] = []
        for foe, company in foes.items():
            tables = self._ground.tables.for_skirmishing[self._own, foe.key, self._is_first_move]
            kinds["next_shot"].append(itemgetter(*pick(foe.next_distances))(tables.next_shot))
            if any(shot := itemgetter(*pick(foe.distances))(tables.shot)):
                kinds["big_shot" if foe.key.type.is_big else "shot"].append(shot)
                joint, added = self._worth_in_company(foe, company)
                for row, share in ("joint_shot", joint), ("added_shot", added), ("vital_shot", company.menace):
                    if share:
                        kinds[row].append([share * worth for worth in shot])
        terms: Terms = {row: map(max, repeat(0), *rows) if rows else repeat(0) for row, rows in kinds.items()}
        targets = kinds["shot"] + kinds["big_shot"]
        by_hex = zip(*targets, strict=True)
        terms["two_targets"] = [len(each) - each.count(0) > 1 for each in by_hex] if len(targets) > 1 else repeat(0)
        return terms

    def _worth_in_company(self, foe: Foe, company: Company) -> tuple[float, float]:
        """How sure a kill its shot could be part of, and how much surer it makes that of the friends in place."""
        type_ = foe.key.type
        if type_.is_big:
            return min(1, company.able / HELP), min(1, company.placed / HELP)
        harms = self._ground.tables.harms[type_, type_.defense * foe.key.squads]
        attacks = self._attack + company.able, self._attack + company.placed, company.placed
        with_all, with_it, without_it = (harms[min(attack, len(harms) - 1)] for attack in attacks)
        return with_all, 2 * (with_it - without_it)

    def dangers(self, foes: Mapping[Foe, Company]) -> dict[str, Sequence[float]]:
        """The share of it that would be lost: to all foes, to the big ones, and to those with no other target."""
        ground, pick = self._ground, self._pick
        kinds: dict[str, _Rows] = {"danger": [], "big_danger": [], "lone_danger": []}
        for foe, company in foes.items():
            attacks = ground.tables.for_skirmishing[self._own, foe.key, self._is_first_move].attacks
            if any(bearing := itemgetter(*pick(foe.distances))(attacks)):
                threatened = ground.threats[foe.key.type.mobility, foe.hex, foe.move, foe.reach, 1]
                kinds["danger"].append(bearing := list(map(mul, bearing, pick(threatened))))
                if foe.key.type.is_big:
                    kinds["big_danger"].append(bearing)
                if not company.is_busy:
                    kinds["lone_danger"].append(bearing)
        return {row: self._harm(rows) for row, rows in kinds.items()}

    def _harm(self, attacks: _Rows) -> Sequence[float]:
        own, ground = self._own, self._ground
        if not attacks:
            return self._pick(ground.nothing)
        harms = ground.tables.harms[own.type, own.type.defense * own.squads]
        totals = map(min, repeat(len(harms) - 1), map(sum, zip(*attacks, strict=True)))
        shares: Sequence[float] = itemgetter(*totals)(harms)
        exposure = ground.exposure[own.type]
        return list(map(mul, shares, self._pick(exposure))) if exposure else shares
