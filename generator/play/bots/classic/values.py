"""What units and places are worth to one side, read from the victories and awards. A typical unit is worth 1."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from generator.play.classic.rulebook import ClassicRulebook, ClassicType
from generator.play.classic.state import ClassicState
from generator.play.core.board import members
from generator.play.core.containers import Memo
from generator.play.core.rulebook import Objective

# Further off than this, the end of the game makes no difference to what a unit is worth.
_HORIZON = 4
_MOST_PARTS = 20
_KILLS = ("destroy", "immobilize", "eliminate", "enemy_is")
_MOST_HEXES_APART = 6


class Prize(NamedTuple):
    """A place to `hold`, `control`, `reach` or `exit` by, with so many units `who`. It may only be one to deny.

    `after` are the other parts of its victory.
    """

    id: str
    kind: str
    hexes: int
    worth: float
    is_wanted: bool
    number: int = 1
    who: frozenset[str] | None = None
    after: tuple[Objective, ...] = ()


class Stage(NamedTuple):
    """All that a unit's worth depends on: the turns `left` after this, and the conditions that losses have caused.

    In a race to break the enemy, each army has so many parts `to_lose`: its own, and then the enemy's.
    """

    left: int
    suffered: int
    to_lose: tuple[int, int] = (1, 1)


class Valuation:
    """`worths[type, is_own, stage]` has what a unit is worth on each of its steps, and then 0."""

    def __init__(self, book: ClassicRulebook, side: int, *, reads_races: bool) -> None:
        self.book, self.side, self.team = book, side, book.teams[side]
        self.armies: dict[bool, Counter[ClassicType]] = {True: Counter(), False: Counter()}
        for force, team in zip(book.forces, book.teams, strict=True):
            ids = [counter.of for counter in force.counters] + [id_ for one in force.purchases for id_ in one.most]
            self.armies[team == self.team].update(book.types[id_] for id_ in ids)
        everyone = [(type_, is_own) for is_own, army in self.armies.items() for type_ in army.elements()]
        self.strength = max(1.0, fmean([_might(type_, 0) for type_, _ in everyone] or [1]))
        # Strength counts for more where it can be turned into points all through the game.
        self._win = max(4.0, 0.4 * len(everyone)) * (1.6 if book.goals else 0.7)
        self._point = self._win / max(1.0, self._points_at_stake()) / (2 if book.goals else 1)
        # Each goal of a victory, with its share of a win, whether it is this team's, and the victory's other goals.
        self._goals = [
            (goal, self._win / len(one.parts), book.teams[one.side] == self.team, one.parts)
            for one in book.victories
            if one.side is not None
            for goal in one.parts
        ]
        breaks = {goal.subject for goal in book.goals if goal.kind == "enemy_is" and reads_races}
        self._race = next((one for one in book.conditions if one.id in breaks and len(one.sides) > 1), None)
        self.is_a_race = self._race is not None
        self._parts = min(_MOST_PARTS, *self._race.after_losing.values()) if self._race else 1
        self.outset = Stage(_HORIZON, 0, (self._parts, self._parts))
        self._scale = 1.0
        self._scale /= fmean([self._worths((*one, self.outset))[0] for one in everyone] or [1])
        self.worths: Memo[tuple[ClassicType, bool, Stage], list[float]] = Memo(self._worths)
        self.prizes = self._merged([*self._prizes_of_goals(), *self._prizes_of_awards()])
        self.to_control = 0
        for prize in self.prizes:
            self.to_control |= prize.hexes if prize.kind == "control" else 0
        self.kill_goals = [goal for goal, _, is_own, _ in self._goals if is_own and goal.kind in _KILLS]
        self.win, self.point = self._win * self._scale, self._point * self._scale
        self.is_by_points = bool(book.awards) and not book.goals

    def stage(self, state: ClassicState) -> Stage:
        suffered = 0
        for conditions in state.suffers:
            suffered |= conditions
        left = min(_HORIZON, self.book.last_turn - state.turn)
        if self._race is None or suffered:
            return Stage(left, suffered)
        [(stat, most)], to_lose = self._race.after_losing.items(), {True: self._parts, False: self._parts}
        for side in self._race.sides:
            to_lose[self.book.teams[side] == self.team] = max(
                1, round(self._parts * (1 - state.stats_lost[side, stat] / most))
            )
        return Stage(left, suffered, (to_lose[True], to_lose[False]))

    def step_of(self, state: ClassicState, piece: int, stage: Stage) -> float:
        """What its next step is worth."""
        worths = self.worths[state.type[piece], state.team[piece] == self.team, stage]
        return worths[state.step[piece]] - worths[state.step[piece] + 1]

    def _points_at_stake(self) -> float:
        total = 0.0
        for award in self.book.awards:
            takers = [is_own for is_own in (True, False) if self._earns(award.side, is_own)]
            if award.goal.kind == "hold":
                total += abs(award.points or 0) * len(takers) / 2
            for is_own in takers if award.goal.kind != "hold" else ():
                army = self.armies[is_own == (award.goal.kind == "exit")]
                total += sum(abs(_award_for(award.goal, award.points, type_)) for type_ in army.elements()) / 4
        return total

    def _earns(self, side: int | None, is_own: bool) -> bool:
        return side is None or (self.book.teams[side] == self.team) == is_own

    def _worths(self, key: tuple[ClassicType, bool, Stage]) -> list[float]:
        """Strength counts for less as the end nears, and a lost step is then less of the way to a kill."""
        type_, is_own, stage = key
        future, steps = (stage.left + 0.5) / (_HORIZON + 0.5), len(type_.steps)
        bounty = self._bounty(type_, is_own)
        # What replacements make good is less of a loss.
        teams = zip(self.book.logistics, self.book.teams, strict=True)
        made_good = stage.left * sum(one.steps for one, team in teams if (team == self.team) == is_own and one.returns)
        lasting = 1 / (1 + made_good / max(1, sum(len(one.steps) for one in self.armies[is_own].elements())))
        worths = []
        for step in range(steps):
            fighting = 0.3 + 0.7 * _might(type_, step) / self.strength
            scored = bounty * (1 - 0.6 * future * step / steps) + self._toward_breaking(type_, step, is_own, stage)
            worths.append((fighting * future * lasting + scored) * self._scale)
        return [*worths, 0.0]

    def _bounty(self, type_: ClassicType, is_own: bool) -> float:
        """What its elimination does for the other team's victory, or against its own."""
        awards = (one for one in self.book.awards if one.goal.kind == "destroy" and self._earns(one.side, not is_own))
        bounty = self._point * sum(_award_for(one.goal, one.points, type_) for one in awards)
        for goal, share, is_ours, _ in self._goals:
            kinds = ("survive",) if is_ours == is_own else ("destroy", "immobilize")
            if goal.kind in kinds and goal.subject == type_.id:
                bounty += share / (goal.number if is_ours != is_own else self.armies[is_own][type_] or 1)
            elif goal.kind == "eliminate" and is_ours != is_own:
                bounty += share / (self.armies[is_own].total() or 1)
            elif goal.kind in ("exit", "reach") and is_ours == is_own and _award_for(goal, 1, type_):
                able = sum(_award_for(goal, 1, other) for other in self.armies[is_own].elements())
                bounty += share * goal.number / max(goal.number, able) ** 2
        return bounty

    def _toward_breaking(self, type_: ClassicType, step: int, is_own: bool, stage: Stage) -> float:
        worth = 0.0
        for index, condition in enumerate(self.book.conditions):
            if condition.first_only and stage.suffered >> index & 1:
                continue
            goals = (one for one in self._goals if one[0].kind == "enemy_is" and one[0].subject == condition.id)
            stake = self._win if any(is_ours != is_own for _, _, is_ours, _ in goals) else self._win / 5
            for stat, most in condition.after_losing.items():
                share = type_.steps[step].stats[stat] / most
                worth += stake * (_swing(stage, share * self._parts, is_own) if condition is self._race else share)
        return worth

    def _prizes_of_goals(self) -> Iterator[Prize]:
        for goal, share, is_own, parts in self._goals:
            if goal.kind not in ("hold", "control", "reach", "exit"):
                continue
            hexes, worth = self.book.zones[goal.subject], share * self._scale
            if goal.kind == "control" and 1 < hexes.bit_count() <= _MOST_HEXES_APART:
                for hex_ in members(hexes):
                    yield Prize(self.book.board.names[hex_], goal.kind, 1 << hex_, worth / goal.number, is_own)
            else:
                after = tuple(part for part in parts if part is not goal)
                yield Prize(goal.subject, goal.kind, hexes, worth, is_own, goal.number, goal.who, after)

    def _prizes_of_awards(self) -> Iterator[Prize]:
        for award in self.book.awards:
            goal = award.goal
            for is_own in (True, False) if goal.kind != "destroy" else ():
                each = [_award_for(goal, award.points, type_) for type_ in self.armies[is_own].elements()]
                points = award.points or 0 if goal.kind == "hold" else sum(each) / 2
                if points > 0 and self._earns(award.side, is_own):
                    number = 1 if goal.kind == "hold" else len(each)
                    worth = points * self._point * self._scale
                    yield Prize(goal.subject, goal.kind, self.book.zones[goal.subject], worth, is_own, number, goal.who)

    def _merged(self, prizes: list[Prize]) -> list[Prize]:
        """A place that counts in several ways is one prize. The best come first."""
        merged: dict[tuple[int, bool], Prize] = {}
        for prize in sorted(prizes, key=lambda one: not one.is_wanted):
            key = (prize.hexes, prize.kind == "exit" and prize.is_wanted)
            merged[key] = merged[key]._replace(worth=merged[key].worth + prize.worth) if key in merged else prize
        return sorted((prize for prize in merged.values() if prize.hexes), key=lambda prize: -prize.worth)


def _swing(stage: Stage, parts: float, is_own: bool) -> float:
    """What a loss does to a race, in which a side's chance is about its share of all that both have yet to lose."""
    own, theirs = stage.to_lose
    after = (max(0, own - parts), theirs) if is_own else (own, max(0, theirs - parts))
    return 2 * abs(after[0] / sum(after) - own / (own + theirs))


def _might(type_: ClassicType, step: int) -> float:
    printed = type_.steps[step]
    return (printed.attack * (1.5 if type_.bombards else 1) + printed.defense) / 2


def _award_for(goal: Objective, points: int | None, type_: ClassicType) -> int:
    if goal.who is not None and type_.id not in goal.who:
        return 0
    return type_.points if points is None else points
