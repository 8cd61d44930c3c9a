"""A rule's effects -> routines: plain data, with every amount looked up and every selector made a list of ids.

`play/ogre/rulebook.py` describes them. The engine runs them, and the bots price them.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from generator.base import limits
from generator.base.findings import Located
from generator.game.amounts import Amounts, Unplayable
from generator.game.effects import given_outright, whom_of
from generator.game.ruleset import has_part
from generator.game.selectors import ids_of
from generator.pack.model import Fighter, Game, Rule, ScoreEvent, Trigger
from generator.pack.model.effects import ALWAYS, GUN, Conditions, Effect, EffectStep
from generator.pack.scalars import Span

Json = dict[str, Any]
_NUMBERS = ("target_move_at_least", "target_move_at_most", "move_at_most", "boxes_lost", "enemy_within")
_SELECTORS = ("is", "target_is", "target_is_not")


class EffectReader:
    """Reads one rule or score event, for a battle with these `units`. Any fault in it raises Unplayable."""

    def __init__(self, game: Game, trigger: Trigger, units: Mapping[str, Fighter]) -> None:
        self._game = game
        self._trigger = trigger
        self._units = units
        self._amounts = Amounts(game, trigger)
        self._is_in_a_row = False

    def routines(self, rule: Rule) -> list[Json]:
        """The first has the rule's path for its id, and the others add #2, #3 and so on."""
        return [
            self._routine(rule, effect) | {"id": f"rules.{rule.id}#{number}".removesuffix("#1")}
            for number, effect in enumerate(rule.effects, 1)
        ]

    def scoring(self, event: ScoreEvent, side: int) -> Json | None:
        if event.when is None:
            return None
        return {
            "id": f"score.events.{event.id}",
            "when": event.when,
            "only_if": self._conditions(event.if_) | self._of_the_rule() | {"rule_side": side},
            "do": [{"verb": "score", "amount": event.points}],
        }

    def _routine(self, rule: Rule, effect: Effect) -> Json:
        cost = self._amounts.number(effect.cost) if effect.cost else int(effect.spend is not None)
        if effect.when == ALWAYS:
            steps = [self._standing(effect, step) for step in effect.do]
        else:
            steps = [{"verb": "pay", "name": effect.spend, "amount": cost}] if cost else []
            steps += [*self._steps(effect.do), *self._giving(rule, rule.gives), {"verb": "done", "name": rule.id}]
        return {
            "name": rule.name,
            "when": effect.when,
            "only_if": self._conditions(effect.if_) | self._of_the_rule(),
            "do": steps,
            "aims_at": rule.target.side if rule.target else None,
            "range": self._number(effect.range),
            "attack": self._number(effect.attack),
            "guns": self._number(effect.guns, least=1) or 1,
            "once": effect.once,
            "uses": self._number(effect.uses),
            "spend": effect.spend,
            "cost": cost,
        }

    def _number(self, amount: Located | None, **bounds: int) -> int | None:
        return None if amount is None or amount == GUN else self._amounts.number(amount, **bounds)

    def _of_the_rule(self) -> Json:
        """The conditions that its `target` and the systems in its `who` stand for."""
        tests: Json = {}
        if target := self._trigger.target:
            ids = ids_of(self._units, target.who)
            tests["rule_target"] = [id_ for id_ in ids if has_part(self._units[id_], target.has)]
            if target.side != "any":
                tests["rule_friend"] = target.side == "friend"
        if systems := {who for who in self._trigger.who if "." in who}:
            others = set(self._trigger.who) - systems
            tests["rule_gun"] = sorted([*systems, *(ids_of(self._units, others) if others else ())])
        return tests

    def _conditions(self, given: Conditions | None) -> Json:
        tests = {name.removesuffix("_"): value for name, value in given or () if value not in (None, ())}
        for name, value in tests.items():
            if name in _NUMBERS:
                tests[name] = self._amounts.number(value)
            elif name in _SELECTORS:
                tests[name] = ids_of(self._units, value)
            elif name == "die":
                tests[name] = _faces(self._amounts.faces(value), self._game.combat.die if self._game.combat else 6)
        return tests

    def _standing(self, effect: Effect, step: EffectStep) -> Json:
        """What always holds has its conditions tested whenever the figure is read."""
        if step.allow or step.haul:
            return {"verb": "allow", "name": step.allow or f"markers.{step.haul}"}
        only_if = {"only_if": [self._conditions(given) for given in (effect.if_, step.if_) if given]}
        return {"verb": "alter", "changes": [change | only_if for change in self._changes(step, "game_ends")]}

    def _changes(self, step: EffectStep, until: str) -> list[Json]:
        if step.forbid:
            return [{"figure": step.forbid, "to": 0, "until": until}]
        if step.change:
            return [{"figure": step.change, "by": self._number(step.by, least=-999), "until": until}]
        if step.set != "move" or step.to is None:
            return [{"figure": step.set, "to": self._number(step.to), "until": until}]
        move = self._amounts.move(step.to)
        figures = {"move": move.first, "second_move": move.second}
        return [{"figure": figure, "to": to, "until": until} for figure, to in figures.items() if to is not None]

    def _giving(self, rule: Rule, gives: Iterable[str]) -> list[Json]:
        facts = sorted(given_outright(rule, gives))
        return [{"verb": "give", "facts": facts}] if facts else []

    def _steps(self, steps: Iterable[EffectStep]) -> list[Json]:
        return [
            {"verb": step.verb, "only_if": self._conditions(step.if_), "whom": whom_of(step), "part": step.part}
            | {"do": self._steps(step.do), **self._particulars(step)}
            for step in steps
        ]

    def _particulars(self, step: EffectStep) -> Json:
        """What only its verb has."""
        value = getattr(step, step.verb)
        match step.verb:
            case "attack":
                less, least = self._number(step.less) or 0, self._number(step.at_least) or 0
                return {"amount": self._number(value), "less": less, "at_least": least}
            case "cross_off" | "restore" | "extra_move":
                return {"amount": self._number(value), "name": step.ending or ""}
            case "repeat":
                return {"amount": self._number(value, most=limits.REPEATS)}
            case "every":
                return {"amount": self._number(value, least=1), "name": self._trigger.id}
            case "set" | "change" | "forbid":
                return {"verb": "alter", "changes": self._changes(step, step.until or "turn_ends")}
            case "mark" | "unmark":
                return {"name": value, "until": step.until or "game_ends"}
            case "give":
                return {"facts": sorted(value)}
            case "make" | "replace":
                return self._making(step, value)
            case "roll":
                return self._table()
        return {}

    def _making(self, step: EffectStep, id_: Located) -> Json:
        if id_ in self._units:
            return {"verb": "make_unit" if step.make else "replace", "name": id_}
        if step.replace or id_ not in self._game.markers:
            raise Unplayable(id_, f"there is no '{id_}' to {step.verb}", "name a unit, or a marker to make")
        worth = self._number(step.worth, least=1) or self._game.markers[id_].worth or 1
        return {"verb": "make_marker", "name": id_, "amount": worth}

    def _table(self) -> Json:
        rule = self._trigger
        if self._is_in_a_row or not isinstance(rule, Rule) or not any(row.do or row.gives for row in rule.roll):
            problem = "rolls again from its own table" if self._is_in_a_row else "has no table with anything to do"
            hint = "give the rows of its 'roll' a 'do', with no 'roll' in it"
            raise Unplayable(rule.id, f"'{rule.id}' {problem}", hint)
        self._is_in_a_row = True
        rows = [
            {"verb": "row", "faces": _faces(row.die, rule.die), "only_if": self._conditions(row.if_)}
            | {"do": [*self._steps(row.do), *self._giving(rule, row.gives)]}
            for row in sorted(rule.roll, key=lambda row: (row.die.low, str(row.text)))
        ]
        self._is_in_a_row = False
        return {"amount": rule.die, "do": rows}


def _faces(span: Span, die: int) -> list[int]:
    return [face for face in range(1, die + 1) if span.covers(face)]
