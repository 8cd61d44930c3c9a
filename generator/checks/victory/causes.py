"""Something that cannot happen in a scenario -> the units or markers for want of which it cannot."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from generator.base.phrases import listed
from generator.checks.context import Context
from generator.game.possibilities import applies_in
from generator.game.readings import needs_of
from generator.pack.model import Rule, Trigger

_MOST_CAUSES = 3
_MOST_STEPS = 50


class Causes:
    """`givers` has the rules that bring about each fact, unit or marker."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.readings = context.readings
        self.givers: dict[str, list[Rule]] = defaultdict(list)
        for rule in sorted(context.game.rules.values(), key=lambda rule: rule.id.place.line):
            for fact in self.readings[rule.id].gives | self.readings[rule.id].made:
                self.givers[fact].append(rule)

    def of_fact(self, fact: str, scenario: str) -> str:
        return self._worded(fact, self._behind_fact(fact, scenario, set()))

    def of_trigger(self, trigger: Trigger, scenario: str, side: str | None = None) -> str:
        return self._worded(trigger.id, self._behind_trigger(trigger, scenario, side, set()))

    @staticmethod
    def _worded(subject: str, causes: Iterator[str]) -> str:
        distinct = islice(dict.fromkeys(causes), _MOST_CAUSES)
        return "; ".join(distinct) or f"what '{subject}' needs never comes about"

    def _behind_fact(self, fact: str, scenario: str, seen: set[str]) -> Iterator[str]:
        if fact in seen or len(seen) >= _MOST_STEPS:
            return
        seen.add(fact)
        if fact not in self.givers:
            yield f"there is no '{fact}'"
        for rule in self.givers.get(fact, [])[:_MOST_STEPS]:
            if not applies_in(rule, self._context.battles[scenario]):
                yield f"'{rule.id}' is only for other scenarios"
            elif rule.id in self._context.possibilities[scenario].rules:
                yield f"'{rule.id}' yields no '{fact}'"
            else:
                yield from self._behind_trigger(rule, scenario, None, seen)

    def _behind_trigger(self, trigger: Trigger, scenario: str, side: str | None, seen: set[str]) -> Iterator[str]:
        possible, target = self._context.possibilities[scenario], trigger.target
        if not possible.acting_sides(trigger, side):
            who = one_of(trigger.who) or "unit"
            yield f"'{side}' fields no {who}" if side else f"no side fields a {who}"
        elif target and not possible.target_sides(trigger, side):
            whose = {"enemy": "enemy ", "friend": "friendly ", "any": ""}[target.side]
            part = f" (has: {target.has})" if target.has else ""
            yield f"'{trigger.id}' finds no {whose}{one_of(target.who) or 'unit'}{part}"
        elif missing := [fact for fact in needs_of(self.readings, trigger) if fact not in possible.facts]:
            yield from self._behind_fact(missing[0], scenario, seen)
        elif isinstance(trigger, Rule) and (spends := self.readings[trigger.id].spends):
            if worth := possible.worth[spends]:
                cost = self.readings[trigger.id].cost
                yield f"'{trigger.id}' costs {cost}, and there is '{spends}' worth only {worth}"
            else:
                yield from self._behind_fact(spends, scenario, seen)


def one_of(selectors: tuple[str, ...]) -> str:
    """As in "'tank' or 'hover'". Empty if there are none."""
    return listed((f"'{selector}'" for selector in selectors), "or") if selectors else ""
