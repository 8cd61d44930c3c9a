"""A rule with no effects -> the effects that the names of its figures stand for.

They are for the odds, the counter mix and the checks. They say too little to be played, and never reach the pack.
"""

import re
from typing import Any

from generator.base.findings import Located
from generator.pack.fill import paths_quoted
from generator.pack.model import Rule
from generator.pack.model.effects import GUN, Conditions, Effect, EffectStep

# The counter mix reads these, whether or not a sentence quotes them.
COUNTED_FIGURES = ("per", "uses", "worth", "cost")


def translated(rule: Rule) -> Rule:
    def named(**keys: str) -> dict[str, Any]:
        """Each key whose figure the rule has, with that figure as its amount."""
        return {key: Located(name, rule.id.place) for key, name in keys.items() if name in rule.figures}

    fires = _is_way_to_fire(rule)
    steps = []
    if boxes := named(cross_off="treads"):
        steps.append(EffectStep.model_construct(if_=Conditions.model_construct(part="track"), **boxes))
    if times := named(repeat="rolls"):
        steps.append(EffectStep.model_construct(do=(EffectStep.model_construct(roll="table"),), **times))
    if rule.makes:
        making = EffectStep.model_construct(make=rule.makes, **named(worth="worth"))
        per = named(every="per")
        steps.append(EffectStep.model_construct(do=(making,), **per) if per else making)
    by_figure = {}
    if not fires and (attack := named(attack="attack")):
        by_figure["attack"] = EffectStep.model_construct(whom="self", **attack)
    if "penalty" in rule.figures:
        gun = Located(GUN, rule.id.place)
        by_figure["penalty"] = EffectStep.model_construct(attack=gun, **named(less="penalty", at_least="minimum"))
    # A figure applies on the rows of the die table that quote it or, if none does, always.
    rows = [
        row.model_copy(update={"do": tuple(step for name, step in by_figure.items() if _quotes(rule, row.text, name))})
        for row in rule.roll
    ]
    steps += [step for step in by_figure.values() if not any(step in row.do for row in rows)]
    keys = named(uses="uses", cost="cost") | (named(attack="attack", range="range") if fires else {})
    if faces := named(die="roll"):
        keys["if_"] = Conditions.model_construct(**faces)
    effect = Effect.model_construct(
        when="firing" if fires else "turn_starts", do=tuple(steps), spend=rule.spends, **keys
    )
    return rule.model_copy(update={"effects": (effect,), "roll": tuple(rows)})


def least_figures(rule: Rule) -> dict[str, int]:
    """The figures that count this rule's pieces, and the least that each can be."""
    least = {"per": 1, "uses": 1, "worth": 1} if rule.makes else {}
    if rule.spends:
        least["cost"] = 0
    return least


def sum_of_figures(rule: Rule, *words: str) -> int:
    """Of those with any of these words in their names. A `move` may replace a Move or add to it; adding covers both."""
    figures = (str(figure) for name, figure in rule.figures.items() if any(word in name for word in words))
    return sum(int(number) for figure in figures for number in re.findall("[0-9]+", figure))


def _is_way_to_fire(rule: Rule) -> bool:
    """Any other rule with an `attack` figure is an attack that the unit suffers."""
    has_attack, has_range = (isinstance(rule.figures.get(figure), int) for figure in ("attack", "range"))
    if rule.instead_of:
        return has_attack or has_range
    return has_attack and (has_range or any("." in selector for selector in rule.who))


def _quotes(rule: Rule, text: Any, figure: str) -> bool:
    paths = {f"{owner}.{key}" for owner in ("this", f"rules.{rule.id}") for key in (figure, f"figures.{figure}")}
    return not paths.isdisjoint(paths_quoted(text))
