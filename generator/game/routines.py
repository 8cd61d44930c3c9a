"""A rule's effects -> routines: plain data, with every amount looked up and every selector made a list of ids.

`play/ogre/rulebook.py` describes them. The engine runs them, the bots price them, and `readings.py` reads them.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from generator.base import limits
from generator.base.findings import Located
from generator.base.json_text import Json
from generator.game.amounts import Amounts, Unplayable
from generator.game.effects import given_outright, nested, whom_of
from generator.game.ruleset import has_part
from generator.game.selectors import fighter, ids_of
from generator.pack.model import Fighter, Game, Rule, ScoreEvent, Trigger
from generator.pack.model.effects import ALWAYS, GUN, Conditions, Effect, EffectStep
from generator.pack.scalars import Allowance, Span

T = TypeVar("T")
_NUMBERS = ("target_move_at_least", "target_move_at_most", "move_at_most", "boxes_lost", "enemy_within")
_SELECTORS = ("is", "target_is", "target_is_not")


class EffectReader:
    """Reads one rule or score event, for a battle with these `units`.

    An amount that comes to no figure reads as if it were left out, and is noted in `faults`.
    """

    def __init__(self, game: Game, trigger: Trigger, units: Mapping[str, Fighter]) -> None:
        self._game = game
        self._trigger = trigger
        self._units = units
        self._amounts = Amounts(game, trigger)
        self.faults: list[Unplayable] = []

    def routines(self, rule: Rule) -> list[Json]:
        """The first has the rule's path for its id, and the others add #2, #3 and so on."""
        return [
            self._routine(rule, effect) | {"id": f"rules.{rule.id}#{number}".removesuffix("#1")}
            for number, effect in enumerate(rule.effects, 1)
        ]

    def scoring(self, event: ScoreEvent, side: int) -> Json:
        return {
            "id": f"score.events.{event.id}",
            "when": event.when,
            "only_if": self._conditions(event.if_) | self._of_the_rule() | {"rule_side": side},
            "do": [{"verb": "score", "amount": event.points}],
        }

    def _routine(self, rule: Rule, effect: Effect) -> Json:
        if (cost := self._number(effect.cost)) is None:
            cost = int(effect.spend is not None)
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
        return self._read(lambda text: self._amounts.number(text, **bounds), amount)

    def _read(self, figure: Callable[[Located], T], amount: Located | None) -> T | None:
        try:
            return figure(amount) if amount else None
        except Unplayable as fault:
            self.faults.append(fault)
            return None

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
                tests[name] = self._number(value)
            elif name in _SELECTORS:
                tests[name] = ids_of(self._units, value)
            elif name == "die":
                die = self._game.combat.die if self._game.combat else 6
                tests[name] = _faces(self._read(self._amounts.faces, value), die)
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
        move = self._read(self._amounts.move, step.to) or Allowance(0)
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
        if value == GUN and step.verb in ("attack", "cross_off"):
            value = None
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
                return {"amount": getattr(self._trigger, "die", None), "do": self.rows}
        return {}

    def _making(self, step: EffectStep, id_: Located) -> Json:
        worth = self._number(step.worth, least=1)
        if step.replace or fighter(self._game, id_):
            return {"verb": "make_unit" if step.make else "replace", "name": id_}
        marker = self._game.markers.get(id_)
        return {"verb": "make_marker", "name": id_, "amount": worth or (marker and marker.worth) or 1}

    @cached_property
    def rows(self) -> list[Json]:
        """Those of the rule's table. One that would roll again does nothing, and the checks refuse it."""
        rule = self._trigger
        assert isinstance(rule, Rule)
        rows = []
        for row in sorted(rule.roll, key=lambda row: (row.die.low, str(row.text))):
            steps = [] if any(step.roll for step in nested(row.do)) else self._steps(row.do)
            heading = {"verb": "row", "faces": _faces(row.die, rule.die), "only_if": self._conditions(row.if_)}
            rows.append(heading | {"do": [*steps, *self._giving(rule, row.gives)]})
        return rows


def _faces(span: Span | None, die: int) -> list[int]:
    return [face for face in range(1, die + 1) if span and span.covers(face)]
