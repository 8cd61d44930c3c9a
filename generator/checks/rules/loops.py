"""Rings: no rule sets itself off, directly or by way of others."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from generator.base.findings import Finding, error
from generator.base.phrases import listed
from generator.game.effects import nested, whom_of
from generator.pack.model import Rule
from generator.pack.model.effects import ALWAYS, CHOICES, GUN, EffectStep
from generator.pack.pack import Pack

_MOST_NAMED = 8
# A fact; or one of a rule's effects by its index, or the rule's table.
_Link = str | tuple[str, int]
_TABLE = -1


def check_rings(pack: Pack) -> Iterator[Finding]:
    """The first that it finds. An effect that the player chooses is set off by nothing."""
    game = pack.game
    graph: TopologicalSorter[_Link] = TopologicalSorter()
    for rule in game.rules.values():
        for fact in (fact for row in rule.roll for fact in (*row.gives, *_given(row.do))):
            graph.add(fact, (rule.id, _TABLE))
        for index, effect in enumerate(rule.effects):
            if effect.when in (ALWAYS, *CHOICES):
                continue
            link = (rule.id, index)
            graph.add(link, effect.when)
            for fact in (rule.id, *rule.gives, *_given(effect.do)):
                graph.add(fact, link)
            if any(step.roll for step in nested(effect.do)):
                graph.add((rule.id, _TABLE), link)
            if effect.when == "loses_boxes" and any(map(_costs_own_boxes, nested(effect.do))):
                graph.add(effect.when, link)
    try:
        graph.prepare()
    except CycleError as cycle:
        links = [link for link in cycle.args[1][1:] if isinstance(link, tuple) and link[1] != _TABLE]
        yield _ring([(game.rules[id_], index) for id_, index in links], pack.root)


def _given(steps: Iterable[EffectStep]) -> Iterator[str]:
    return (fact for step in nested(steps) for fact in (*step.give, step.make) if fact)


def _costs_own_boxes(step: EffectStep) -> bool:
    return step.cross_off not in (None, GUN) and step.part in (None, "track") and whom_of(step) == "self"


def _ring(effects: list[tuple[Rule, int]], root: Path) -> Finding:
    """It is told from an effect of the pack's own, if there is one."""
    whens = [rule.effects[index].when for rule, index in effects]
    start = min(range(len(whens)), key=lambda at: (whens[at].place.source.root != root, whens[at].place.line))
    first, *others = (f"'{rule.id}'" for rule, _ in (*effects[start:], *effects[:start]))
    way = f", by way of {listed(others, most=_MOST_NAMED)}" if others else ""
    hint = "let it wait for something else, or use 'repeat' to do a thing several times"
    return error("rule-loop", whens[start].place, f"{first} sets itself off{way}", hint)
