"""A rule's effects, read without running them."""

from collections.abc import Iterable, Iterator

from generator.pack.model import Rule, ScoreEvent, Trigger
from generator.pack.model.effects import GUN, Conditions, Effect, EffectStep
from generator.pack.model.rules import RollRow

_DONE_TO_THE_TARGET = ("attack", "cross_off", "restore", "replace")


def nested(steps: Iterable[EffectStep]) -> Iterator[EffectStep]:
    for step in steps:
        yield step
        yield from nested(step.do)


def all_steps(rule: Rule) -> Iterator[EffectStep]:
    """Those of its effects and of its table, at any depth."""
    for steps in (*(effect.do for effect in rule.effects), *(row.do for row in rule.roll)):
        yield from nested(steps)


def given_outright(rule: Rule, gives: Iterable[str]) -> list[str]:
    """Of a rule's or a row's `gives`, the facts that no step gives at a time of its own."""
    by_steps = {fact for step in all_steps(rule) for fact in step.give} if gives else set()
    return [fact for fact in gives if fact not in by_steps]


def whom_of(step: EffectStep) -> str:
    """Whom it is done to, whether or not it says."""
    usual = "target" if step.verb in _DONE_TO_THE_TARGET and step.cross_off != GUN else "self"
    return step.whom or step.destroy or step.disable or step.recover or step.unload or step.drag or usual


def all_conditions(trigger: Trigger) -> Iterator[Conditions]:
    if isinstance(trigger, ScoreEvent) and trigger.if_:
        yield trigger.if_
    if isinstance(trigger, Rule):
        parts: list[Effect | RollRow | EffectStep] = [*trigger.effects, *trigger.roll, *all_steps(trigger)]
        yield from (part.if_ for part in parts if part.if_)
