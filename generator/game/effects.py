"""A rule's effects, read without running them."""

from collections.abc import Iterable, Iterator

from generator.pack.model import Rule
from generator.pack.model.effects import Step


def nested(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from nested(step.do)


def all_steps(rule: Rule) -> Iterator[Step]:
    """Those of its effects and of its table, at any depth."""
    for steps in (*(effect.do for effect in rule.effects), *(row.do for row in rule.roll)):
        yield from nested(steps)


def given_outright(rule: Rule, gives: Iterable[str]) -> list[str]:
    """Of a rule's or a row's `gives`, the facts that no step gives at a time of its own."""
    by_steps = {fact for step in all_steps(rule) for fact in step.give} if gives else set()
    return [fact for fact in gives if fact not in by_steps]
