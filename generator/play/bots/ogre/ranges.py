"""One of its own units and a foe -> for each distance between them, what it could gain and what it could lose."""

from typing import NamedTuple

from generator.play.bots.ogre.specials import Appraiser
from generator.play.bots.ogre.values import Values, plain_ways
from generator.play.core.containers import Memo
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import OgreState


class OwnKey(NamedTuple):
    """All that the tables ask about a unit. `left` has each line's guns, and `rider` a passenger's type and squads."""

    type: OgreType
    left: tuple[int, ...]
    squads: int
    worth: float
    rider: tuple[OgreType, int] | None


def own_key(state: OgreState, values: Values, piece: int) -> OwnKey:
    type_, rider = state.type[piece], state.rider[piece]
    if type_.is_big:
        return OwnKey(type_, state.left[piece], 1, values.weights.own_box / 3, None)
    aboard = (state.type[rider], state.squads[rider]) if rider else None
    return OwnKey(type_, state.left[piece], state.squads[piece], values.of(state, piece), aboard)


class FoeKey(NamedTuple):
    """The same for a foe. `box` is the worth of a box of its track."""

    type: OgreType
    left: tuple[int, ...]
    move: int
    squads: int
    disabled: int
    box: float
    worth: float
    has_track: bool


class Ranges(NamedTuple):
    """`fire` is its own, from there. `risk` is the foe's after a move, and `risk_there` the foe's without one."""

    fire: list[float]
    risk: list[float]
    risk_there: list[float]


class GuardTerms(NamedTuple):
    """For a small unit that guards, in shares of its own worth.

    By the distance to the foe `now`: its shot, its danger, and whether it could be rammed. By the distance to where
    the foe goes `next`: its shot in the next turn, and its danger before that.
    """

    now: list[tuple[float, float, bool]]
    next: list[tuple[float, float]]


class SkirmishTerms(NamedTuple):
    """For a small unit among many, by distance: its shots in shares of its own worth, and the Attack that it risks."""

    shot: list[float]
    next_shot: list[float]
    attacks: list[int]


class RangeTables:
    def __init__(self, values: Values, appraiser: Appraiser) -> None:
        self._values = values
        self.appraiser = appraiser
        self._distances = range(values.book.board.diameter + 1)
        self.of: Memo[tuple[OwnKey, FoeKey], Ranges] = Memo(self._work_out, 20_000)
        self.for_guarding: Memo[tuple[OwnKey, FoeKey, bool], GuardTerms] = Memo(self._guard_terms, 2_000)
        self.for_skirmishing: Memo[tuple[OwnKey, FoeKey, bool], SkirmishTerms] = Memo(self._skirmish_terms, 5_000)
        self.harms: Memo[tuple[OgreType, int], list[float]] = Memo(self._harms)

    def _harms(self, key: tuple[OgreType, int]) -> list[float]:
        """By Attack, the share that it takes from a small unit with this Defense."""
        type_, defense = key
        return [0, *(self._values.harm_share(attack, defense, type_) for attack in range(1, 256))]

    def _skirmish_terms(self, key: tuple[OwnKey, FoeKey, bool]) -> SkirmishTerms:
        own, foe, is_first_move = key
        now, next_ = self._guard_terms(key)
        ways = [way for way in plain_ways(foe.type) if own.type.id in way.targets and foe.disabled < 2]
        # A big unit keeps its one-shots for better targets.
        ways = [way for way in ways if not (foe.type.is_big and foe.type.lines[way.line].one_shot)]
        gained = foe.move - (own.type.second_move if is_first_move else 0)
        attacks = [
            sum([way.attack * foe.left[way.line] for way in ways if way.range + gained >= far])
            for far in self._distances
        ]
        return SkirmishTerms([min(1, shot) for shot, _, _ in now], [min(1, shot) for shot, _ in next_], attacks)

    def _guard_terms(self, key: tuple[OwnKey, FoeKey, bool]) -> GuardTerms:
        own, foe, is_first_move = key
        fire, risk, risk_there = ([worth / own.worth for worth in table] for table in self.of[own, foe])
        move = 0 if self.appraiser.stands_to_fire[own.type] else own.type.moves[-1]
        escape = own.type.second_move if is_first_move else 0
        shots, safe = fire if is_first_move and move else [0.0] * len(fire), [0.0] * escape
        underfoot = [far + escape <= foe.move for far in self._distances]
        return GuardTerms(
            list(zip(shots, risk[escape:] + safe, underfoot, strict=False)),
            list(zip(fire[:1] * move + fire, risk_there[escape:] + safe, strict=False)),
        )

    def _work_out(self, keys: tuple[OwnKey, FoeKey]) -> Ranges:
        own, foe = keys
        fire = self._fire(own.type, own.left, foe, nearer=0)
        if own.rider:
            # A passenger gets off a hex nearer.
            type_, squads = own.rider
            guns = tuple(line.count * squads for line in type_.lines)
            fire = [sum(pair) for pair in zip(fire, self._fire(type_, guns, foe, nearer=1), strict=True)]
        there = self._risk(own, foe)
        return Ranges(fire, (there[:1] * foe.move + there)[: len(there)], there)

    def _by_distance(self, guns: list[tuple[int, float]], most: float) -> list[float]:
        """Of guns given as their Range and their effect, the sum of those that reach."""
        longest = min(max([range_ for range_, _ in guns], default=0), len(self._distances) - 1)
        near = [min(most, sum([effect for range_, effect in guns if range_ >= far])) for far in range(longest + 1)]
        return near + [0.0] * (len(self._distances) - len(near))

    def _fire(self, type_: OgreType, guns: tuple[int, ...], foe: FoeKey, nearer: int) -> list[float]:
        values, target = self._values, foe.type
        if target.is_big:
            parts = zip(target.lines, foe.left, values.guns[target], strict=True)
            rates = [value / 3 / max(1, line.defense) for line, n, value in parts if n and line.defense is not None]
            on_track = values.track_hits[target] * (foe.box + self.appraiser.box_bonus[type_]) if foe.has_track else 0
            rate, most = max([*rates, on_track]), float("inf")
        else:
            defense = target.defense * foe.squads
            most = foe.worth * (1 - values.weights.disabling / 2 if foe.disabled else 1)
            rate = most * (0.45 / defense if defense else 1)
        ways = [way for way in self.appraiser.ways[type_] if target.id in way.targets]
        if type_.is_big and not target.is_big and target.id not in values.hunted:
            # It hoards its one-shots, so it does not go out of its way to use them.
            ways = [way for way in ways if not type_.lines[way.line].one_shot]
        # At each distance a line fires in the best way that reaches. So each way adds only what it has over the last.
        shots, so_far = [], dict[int, float]()
        for way in sorted(ways, key=lambda way: -way.range):
            if (more := rate * way.attack * (guns[way.line] // way.guns) - so_far.get(way.line, 0)) > 0:
                shots.append((way.range + nearer, more))
                so_far[way.line] = so_far.get(way.line, 0) + more
        return self._by_distance(shots, 0.9 * most)

    def _risk(self, own: OwnKey, foe: FoeKey) -> list[float]:
        values, type_, worth, enemy, left = self._values, own.type, own.worth, foe.type, foe.left
        defense = type_.defense * own.squads
        shots = []
        for way in plain_ways(enemy) if foe.disabled < 2 else ():
            line = enemy.lines[way.line]
            if type_.id in way.targets and left[way.line]:
                attack = way.attack * (values.weights.fear_of_one_shots if line.one_shot else left[way.line])
                # A big unit is worn down. A small one is one target among several, and can only be lost once.
                shots.append((way.range, attack * worth if type_.is_big else worth * 0.15 * attack / max(0.5, defense)))
        if enemy.is_big and not type_.has_squads and values.book.ramming:
            # Three points of Attack take a box, on average.
            shots.append((0, worth * (10 * enemy.ram.dice if type_.is_big else 0.3)))
        risks = self._by_distance(shots, float("inf"))
        return risks if type_.is_big else [risk * worth / (risk + worth) if risk else 0.0 for risk in risks]
