"""Attackers and targets -> the special rules and conditions that could change their odds, and are not counted."""

from collections.abc import Iterable, Iterator, Sequence

from generator.game.effects import nested, whom_of
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Aim, Matchups
from generator.game.odds.targets import owner_of
from generator.game.possibilities import applies_in
from generator.game.selectors import is_among
from generator.pack.model import Condition, Fighter, Record, Rule
from generator.pack.model.conditions import ON_ATTACKS, ON_DEFENSE
from generator.pack.model.effects import Conditions, Effect, EffectStep

_AFTER_SHOOTING = ("rolls", "attacks", "destroys")
_AFTER_BEING_SHOT = ("is_attacked", "loses_gun", "loses_boxes")
_CHANGING_A_RESULT = ("attack", "cross_off", "restore", "destroy", "disable", "recover", "replace")


def uncounted(matchups: Matchups, attackers: Sequence[Attacker], aims: Sequence[Aim]) -> list[Rule | Condition]:
    game, battle = matchups.game, matchups.battle
    rules = [rule for rule in game.rules.values() if battle is None or applies_in(rule, battle)]
    attacking, defending = [gun.owner for gun in attackers], [owner_of(aim) for aim in aims]
    found: list[Rule | Condition] = [rule for rule in rules if _bears_on(rule, attackers, aims)]
    for condition in game.conditions.values():
        affected = attacking if condition.changes(*ON_ATTACKS) else []
        affected = affected + (defending if condition.changes(*ON_DEFENSE) else [])
        if any(_may_affect(matchups, condition, unit) for unit in affected):
            found.append(condition)
    return found


def _may_affect(matchups: Matchups, condition: Condition, unit: Fighter) -> bool:
    sides = matchups.sides.get(unit.id, frozenset([unit.side]))
    is_of_the_side = condition.side is None or not sides.isdisjoint((condition.side, None))
    return is_of_the_side and is_among(unit, condition.who)


def _bears_on(rule: Rule, attackers: Sequence[Attacker], aims: Sequence[Aim]) -> bool:
    users = [gun for gun in attackers if is_among(gun.owner, rule.who)]
    if not rule.effects:
        # Only its words say what it does, unless it is counted as a way to fire.
        is_about_them = rule.who and (users or any(is_among(owner_of(aim), rule.who) for aim in aims))
        return bool(is_about_them) and not rule.restates and all(gun.rule is not rule for gun in attackers)
    for effect in rule.effects:
        for step in _steps_of(rule, effect):
            is_on_user = whom_of(step) == "self" and not step.withdraw
            victims = [aim for aim in aims if is_among(owner_of(aim), rule.who if is_on_user else rule.target_who)]
            if any(_is_aimed_as(aim, (effect.if_, step.if_)) for aim in victims) and _alters(rule, effect, step, users):
                return True
    return False


def _steps_of(rule: Rule, effect: Effect) -> Iterator[EffectStep]:
    for step in nested(effect.do):
        yield step
        if step.roll:
            yield from nested(inner for row in rule.roll for inner in row.do)


def _is_aimed_as(aim: Aim, conditions: Iterable[Conditions | None]) -> bool:
    part = "track" if isinstance(aim, Record) else "other"
    return all(given is None or given.part in (None, part) for given in conditions)


def _alters(rule: Rule, effect: Effect, step: EffectStep, users: Sequence[Attacker]) -> bool:
    """Whether the step changes what a shot does to the one that it is done to."""
    if "defense" in (step.set, step.change) or step.forbid == "being_attacked":
        return True
    if step.verb not in _CHANGING_A_RESULT and not step.withdraw:
        return False
    if whom_of(step) == "self" and not step.withdraw:
        return effect.when in _AFTER_BEING_SHOT
    if effect.when == "firing":
        return any(gun.rule is rule and not (step.cross_off and gun.sure_boxes) for gun in users)
    return bool(users) and effect.when in _AFTER_SHOOTING
