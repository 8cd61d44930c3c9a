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
