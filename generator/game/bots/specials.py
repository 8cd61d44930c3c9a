"""A special rule's steps -> what using it is worth, on average. So a bot can use a rule that it has never met."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.game.bots.values import Values, plain_ways
from generator.game.effects import nested
from generator.game.engine.board import Memo
from generator.game.engine.state import TRACK, WHOLE, Piece, Routine, UnitType, Way
from generator.pack.model import Rule
from generator.pack.model.effects import GUN, Conditions, Step

# The chance that is supposed for a condition that cannot be known beforehand.
_UNKNOWN = 0.3


class Situation(NamedTuple):
    """`box` is the worth of a box of the target's track. `life` is the share of its worth that the user risks."""

    routine: Routine
    type: UnitType
    target: Piece | None = None
    part: int = WHOLE
    line: int = WHOLE
    box: float = 1.0
    life: float = 1.0


class Appraiser:
    def __init__(self, values: Values) -> None:
        self.values = values
        types = values.book.types.values()
        self.markers = {id_: values.marker(id_) for id_ in values.book.game.markers}
        self.box_bonus = {type_: self._box_bonus(type_) for type_ in types}
        self.ways = {type_: self._best_ways(type_) for type_ in types}
        self.extra_reach: Memo[tuple[Routine, int], int] = Memo(lambda key: _extra_reach(*key))
        self.stands_to_fire = {type_ for type_ in types if _stands_to_fire(type_)}

    def worth(self, case: Situation) -> float:
        routine = case.routine
        price = routine.cost * self.markers.get(routine.effect.spend or "", 0)
        return self._steps(routine.effect.do, case) + self._fact(routine.rule.id, case.type) - price

    def loot_for_a_box(self, routine: Routine) -> float:
        case, steps = Situation(routine, next(iter(self.values.book.types.values()))), routine.effect.do
        return sum(self._steps(step.do, case) / routine.amounts.number(step.every) for step in steps if step.every)

    def _box_bonus(self, type_: UnitType) -> float:
        """What the unit gains, besides, for each box that it takes off a track."""
        return sum(map(self.loot_for_a_box, type_.routines.get("attacks", ())))

    def _best_ways(self, type_: UnitType) -> list[Way]:
        """Its ways to fire on enemies, best first, less those that neither beat a plain shot nor outreach it."""

        def net(way: Way) -> float:
            side_effects = self.worth(Situation(way.routine, type_, line=way.line)) if way.routine else 0
            return (0.45 * way.attack + side_effects) / way.guns

        def is_useful(way: Way) -> bool:
            usual = plain[way.line]
            return way is usual or net(way) > net(usual) or way.range > usual.range

        plain = {way.line: way for way in plain_ways(type_)}
        useful = [way for way in type_.ways if not _is_for_friends(way) and is_useful(way)]
        return sorted(useful, key=net, reverse=True)

    def _steps(self, steps: Iterable[Step], case: Situation) -> float:
        return sum(self._chance(step.if_, case) * self._step(step, case) for step in steps)

    def _chance(self, given: Conditions | None, case: Situation) -> float:
        if given is None:
            return 1
        chance, faces = 1.0, self.values.book.combat.die
        if given.die:
            chance = sum(map(case.routine.amounts.faces(given.die).covers, range(1, faces + 1))) / faces
        if given.part and (given.part == "track") != (case.part == TRACK):
            return 0
        return chance * _UNKNOWN ** len(given.model_fields_set - {"die", "part"})

    def _fact(self, fact: str, type_: UnitType) -> float:
        scored = (getattr(routine.rule, "points", 0) for routine in type_.routines.get(fact, ()))
        return self.values.facts.get(fact, 0) + self.values.weights.score_point * sum(scored)

    def _step(self, step: Step, case: Situation) -> float:
        values, amounts, rule = self.values, case.routine.amounts, case.routine.rule
        if step.give:
            return sum(self._fact(fact, case.type) for fact in step.give)
        if step.make:
            made = values.book.types.get(step.make)
            points = amounts.number(step.worth) if step.worth else 1
            return values.units[made] if made else points * self.markers[step.make]
        if step.repeat:
            return amounts.number(step.repeat) * self._steps(step.do, case)
        if step.roll and isinstance(rule, Rule):
            rows = [row for row in rule.roll for face in range(1, rule.die + 1) if row.die.covers(face)]
            return sum(self._steps(row.do, case) for row in rows) / rule.die
        if step.cross_off == GUN:
            return -values.guns[case.type][case.line] if case.line >= 0 else 0
        if step.set == "defense" or step.change == "defense":
            return self._harder_to_hit(step, case)
        if "self" in (step.whom, step.destroy, step.disable, step.recover):
            return -self._harm(step, case, case.type, values.units[case.type] * case.life)
        if (target := case.target) is None:
            return 0
        worth = values.of(target) if case.part == WHOLE else 0
        harm = self._harm(step, case, target.type, worth)
        return -harm if target.team == values.team else harm

    def _harm(self, step: Step, case: Situation, victim: UnitType, worth: float) -> float:
        """What a step takes from a unit. A repair is harm undone."""
        values, amounts, part = self.values, case.routine.amounts, case.part
        # The part is the target's, so a user that harms itself may have no such line.
        is_a_line = 0 <= part < len(victim.lines)
        a_box = case.box if part < 0 else 0
        if is_a_line:
            a_box = values.guns[victim][part]
        if step.attack and step.attack != GUN:
            attack = amounts.number(step.attack)
            if not victim.is_big:
                return values.harm_share(attack, victim.defense, victim) * worth
            if is_a_line:
                return values.harm_share(attack, victim.lines[part].defense or 0, victim) * a_box
            return attack * values.track_hits[victim] * case.box
        if boxes := step.cross_off or step.restore:
            return amounts.number(boxes) * (a_box if step.cross_off else -a_box) if victim.is_big else 0
        if step.replace:
            return values.units[victim] - values.units[values.book.types[step.replace]]
        shares = {"destroy": 1, "disable": values.weights.disabling, "recover": -values.weights.disabling}
        return shares.get(step.verb, 0) * worth

    def _harder_to_hit(self, step: Step, case: Situation) -> float:
        amounts, before = case.routine.amounts, case.type.defense
        after = before
        if step.to:
            after = amounts.number(step.to)
        elif step.by:
            after += amounts.number(step.by, -999)
        return 0.1 * self.values.units[case.type] * (after - before) / max(1, after, before)


def _stands_to_fire(type_: UnitType) -> bool:
    return any(step.forbid == "firing" for routine in type_.routines.get("moves", ()) for step in routine.effect.do)


def _is_for_friends(way: Way) -> bool:
    target = way.routine.rule.target if way.routine else None
    return target is not None and target.side == "friend"


def _extra_reach(routine: Routine, move: int) -> int:
    """How many more hexes a unit with this Move can go by using the rule."""
    amounts = routine.amounts
    for step in nested(routine.effect.do):
        if step.extra_move:
            return amounts.number(step.extra_move) - move
        if step.set == "move" and step.to:
            return amounts.move(step.to).first - move
        if step.change == "move" and step.by:
            return amounts.number(step.by, -999)
    return 0
