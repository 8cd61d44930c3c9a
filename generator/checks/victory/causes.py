"""Something that cannot happen in a scenario -> the units or markers for want of which it cannot."""

from collections.abc import Iterator
from itertools import islice

from generator.base.phrases import listed
from generator.game.possibilities import applies_in, possibilities_in
from generator.game.readings import needs_of, readings
from generator.game.remembering import once_for_a_game
from generator.pack.model import Game, Rule, Trigger

_MOST_CAUSES = 3
_MOST_STEPS = 50


@once_for_a_game
def givers(game: Game) -> dict[str, list[Rule]]:
    """The rules that bring about each fact, unit or marker."""
    found: dict[str, list[Rule]] = {}
    for rule in sorted(game.rules.values(), key=lambda rule: rule.id.place.line):
        reading = readings(game)[rule.id]
        for fact in reading.gives | reading.made:
            found.setdefault(fact, []).append(rule)
    return found


class Causes:
    """Those in the battle with this `full_id`."""

    def __init__(self, game: Game, full_id: str) -> None:
        self._game = game
        self._battle = game.battle(full_id)
        self._possible = possibilities_in(game, full_id)

    def of_fact(self, fact: str) -> str:
        return self._worded(fact, self._behind_fact(fact, set()))

    def of_trigger(self, trigger: Trigger, side: str | None = None) -> str:
        return self._worded(trigger.id, self._behind_trigger(trigger, side, set()))

    @staticmethod
    def _worded(subject: str, causes: Iterator[str]) -> str:
        distinct = islice(dict.fromkeys(causes), _MOST_CAUSES)
        return "; ".join(distinct) or f"what '{subject}' needs never comes about"

    def _behind_fact(self, fact: str, seen: set[str]) -> Iterator[str]:
        if fact in seen or len(seen) >= _MOST_STEPS:
            return
        seen.add(fact)
        if fact not in givers(self._game):
            yield f"there is no '{fact}'"
        for rule in givers(self._game).get(fact, [])[:_MOST_STEPS]:
            if not applies_in(rule, self._battle):
                yield f"'{rule.id}' is only for other scenarios"
            elif rule.id in self._possible.rules:
                yield f"'{rule.id}' yields no '{fact}'"
            else:
                yield from self._behind_trigger(rule, None, seen)

    def _behind_trigger(self, trigger: Trigger, side: str | None, seen: set[str]) -> Iterator[str]:
        possible, target = self._possible, trigger.target
        if not possible.acting_sides(trigger, side):
            who = one_of(trigger.who) or "unit"
            yield f"'{side}' fields no {who}" if side else f"no side fields a {who}"
        elif target and not possible.target_sides(trigger, side):
            whose = {"enemy": "enemy ", "friend": "friendly ", "any": ""}[target.side]
            part = f" (has: {target.has})" if target.has else ""
            yield f"'{trigger.id}' finds no {whose}{one_of(target.who) or 'unit'}{part}"
        elif missing := [fact for fact in needs_of(self._game, trigger) if fact not in possible.facts]:
            yield from self._behind_fact(missing[0], seen)
        elif isinstance(trigger, Rule) and (spends := readings(self._game)[trigger.id].spends):
            if worth := possible.worth[spends]:
                cost = readings(self._game)[trigger.id].cost
                yield f"'{trigger.id}' costs {cost}, and there is '{spends}' worth only {worth}"
            else:
                yield from self._behind_fact(spends, seen)


def one_of(selectors: tuple[str, ...]) -> str:
    """As in "'tank' or 'hover'". Empty if there are none."""
    return listed((f"'{selector}'" for selector in selectors), "or") if selectors else ""
