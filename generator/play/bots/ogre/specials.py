"""A special rule's steps -> what using it is worth, on average. So a bot can use a rule that it has never met."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.play.bots.ogre.values import Values, nested, plain_ways
from generator.play.bots.plans import Plan
from generator.play.core.containers import Memo
from generator.play.ogre.rulebook import TRACK, WHOLE, Change, Conditions, OgreType, Routine, RuleStep, Way
from generator.play.ogre.state import OgreState
from generator.play.ogre.uses import Use

# The chance that is supposed for a condition that cannot be known beforehand.
_UNKNOWN = 0.3
# What a plan adds to the worth of an optional rule.
_BIAS = {"eager": 2.5, "never": -1000.0}


class Victim(NamedTuple):
    type: OgreType
    worth: float
    is_friend: bool


def victim_of(state: OgreState, values: Values, piece: int) -> Victim | None:
    return Victim(state.type[piece], values.of(state, piece), state.team[piece] == values.team) if piece else None


class Situation(NamedTuple):
    """`box` is the worth of a box of the target's track. `life` is the share of its worth that the user risks."""

    routine: Routine
    type: OgreType
    target: Victim | None = None
    part: int = WHOLE
    line: int = WHOLE
    box: float = 1.0
    life: float = 1.0


class Appraiser:
    def __init__(self, values: Values, plan: Plan) -> None:
        self.values = values
        self.plan = plan
        self.markers = Memo(values.marker)
        self.box_bonus = Memo(self._box_bonus)
        self.salvaging = Memo(self._salvaging)
        self.ways = Memo(self._best_ways)
        self.extra_reach: Memo[tuple[Routine, int], int] = Memo(lambda key: _extra_reach(*key))
        self.stands_to_fire = Memo(_stands_to_fire)

    def worth(self, case: Situation) -> float:
        return self._steps(case.routine.do, case) + _BIAS.get(self.plan.get(case.routine.path, ""), 0)

    def worth_of_use(self, state: OgreState, use: Use) -> float:
        target = victim_of(state, self.values, use.target)
        routine = state.book.routines[use.rule]
        # Loot that has been spent counts toward a goal, and can no longer be lost.
        banked = routine.cost * self.values.collected.get(routine.spend or "", 0)
        return banked + self.worth(Situation(routine, state.type[use.piece], target, use.part))

    def _loot_for_a_box(self, routine: Routine, type_: OgreType) -> float:
        case = Situation(routine, type_)
        return sum(self._steps(step.do, case) / (step.amount or 1) for step in routine.do if step.verb == "every")

    def _box_bonus(self, type_: OgreType) -> float:
        """What the unit gains, besides, for each box that it takes off a track."""
        return sum(self._loot_for_a_box(routine, type_) for routine in type_.routines.get("attacks", ()))

    def _salvaging(self, type_: OgreType) -> list[Way]:
        """Its ways to fire on a friend for loot."""
        ways = (way for way in type_.ways if _is_for_friends(way))
        return [way for way in ways if way.routine and self._loot_for_a_box(way.routine, type_) > 0]

    def _best_ways(self, type_: OgreType) -> list[Way]:
        """Its ways to fire on enemies, best first, less those that neither beat a plain shot nor outreach it."""

        def net(way: Way) -> float:
            side_effects = self.worth(Situation(way.routine, type_, line=way.line)) if way.routine else 0
            return (0.45 * way.attack + side_effects) / way.guns

        def is_useful(way: Way) -> bool:
            usual = plain[way.line]
            return way is usual or net(way) > net(usual) or (way.range > usual.range and net(way) > 0)

        plain = {way.line: way for way in plain_ways(type_)}
        useful = [way for way in type_.ways if not _is_for_friends(way) and is_useful(way)]
        return sorted(useful, key=net, reverse=True)

    def _steps(self, steps: Iterable[RuleStep], case: Situation) -> float:
        return sum(self._chance(step.only_if, case) * self._step(step, case) for step in steps)

    def _chance(self, given: Conditions, case: Situation) -> float:
        if "part" in given and (given["part"] == "track") != (case.part == TRACK):
            return 0
        if case.target and given in ({"target_has": "card"}, {"target_lacks": "card"}):
            return case.target.type.is_big == ("target_has" in given)
        chance = len(given["die"]) / self.values.book.table.die if "die" in given else 1.0
        return chance * _UNKNOWN ** len(given.keys() - {"die", "part"})

    def _fact(self, fact: str, type_: OgreType) -> float:
        steps = (step for routine in type_.routines.get(fact, ()) for step in routine.do)
        scored = sum(step.amount or 0 for step in steps if step.verb == "score")
        return self.values.facts.get(fact, 0) + self.values.weights.score_point * scored

    def _step(self, step: RuleStep, case: Situation) -> float:
        values, amount = self.values, step.amount or 0
        match step.verb:
            case "give" | "done":
                return sum(self._fact(fact, case.type) for fact in step.facts or [step.name])
            case "pay":
                return -amount * self.markers[step.name]
            case "make_marker":
                return amount * self.markers[step.name] + self._fact(step.name, case.type)
            case "make_unit":
                return values.units[values.book.types[step.name]]
            case "repeat":
                return amount * self._steps(step.do, case)
            case "roll":
                return sum(len(row.faces) * self._steps(row.do, case) for row in step.do) / amount
            case "cross_off" if step.amount is None:
                return -values.guns[case.type][case.line] if case.line >= 0 else 0
            case "alter":
                return sum(self._harder_to_hit(change, case) for change in step.changes if change.figure == "defense")
        if step.whom == "self":
            return -self._harm(step, case, case.type, values.units[case.type] * case.life)
        if (target := case.target) is None:
            return 0
        harm = self._harm(step, case, target.type, target.worth if case.part == WHOLE else 0)
        return -harm if target.is_friend else harm

    def _harm(self, step: RuleStep, case: Situation, victim: OgreType, worth: float) -> float:
        """What a step takes from a unit. A repair is harm undone."""
        values, amount = self.values, step.amount or 0
        # The part that was aimed at is the target's, and not the user's.
        part = WHOLE if step.whom == "self" else case.part
        a_box = case.box if part < 0 else values.guns[victim][part]
        if step.verb == "attack":
            if not victim.is_big:
                return values.harm_share(amount, victim.defense, victim) * worth
            if part >= 0:
                return values.harm_share(amount, victim.lines[part].defense or 0, victim) * a_box
            return amount * values.track_hits[victim] * case.box
        if step.verb in ("cross_off", "restore"):
            return amount * (a_box if step.verb == "cross_off" else -a_box) if victim.is_big else 0
        if step.verb == "replace":
            return values.units[victim] - values.units[values.book.types[step.name]]
        shares = {"destroy": 1, "disable": values.weights.disabling, "recover": -values.weights.disabling}
        return shares.get(step.verb, 0) * worth

    def _harder_to_hit(self, change: Change, case: Situation) -> float:
        before = case.type.defense
        after = before + change.by if change.to is None else change.to
        return 0.1 * self.values.units[case.type] * (after - before) / max(1, after, before)


def _stands_to_fire(type_: OgreType) -> bool:
    steps = (step for routine in type_.routines.get("moves", ()) for step in routine.do)
    return any(change.figure == "firing" for step in steps for change in step.changes)


def _is_for_friends(way: Way) -> bool:
    return way.routine is not None and way.routine.aims_at == "friend"


def _extra_reach(routine: Routine, move: int) -> int:
    """How many more hexes a unit with this Move can go by using the rule."""
    for step in nested(routine.do):
        if step.verb == "extra_move":
            return (step.amount or 0) - move
        for change in step.changes:
            if change.figure == "move":
                return change.by if change.to is None else change.to - move
    return 0
