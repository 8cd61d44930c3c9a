"""What can happen in a scenario: the fixed point of the facts that its rules need and give.

A fact is a word in some rule's `gives`, the id of a rule that can fire, or the id of a unit or
marker that can be on the map. Nothing here says how likely anything is.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.pack.model import Fighter, Game, Record, Rule, Scenario, ScoreEvent, Trigger
from generator.rules.selectors import fighter, fits, matches_any


class Fielded(NamedTuple):
    side: str
    unit: Fighter
    number: int


@dataclass
class Reach:
    """`units` includes those that rules make. `markers` counts pieces; `worth` is their value."""

    units: list[Fielded]
    facts: set[str]
    rules: dict[str, Rule] = field(default_factory=dict)
    events: list[ScoreEvent] = field(default_factory=list)
    markers: Counter[str] = field(default_factory=Counter)
    worth: Counter[str] = field(default_factory=Counter)

    def actors(self, trigger: Trigger, side: str | None = None) -> list[Fielded]:
        return [
            fielded
            for fielded in self.units
            if side in (None, fielded.side) and (not trigger.who or matches_any(fielded.unit, trigger.who))
        ]

    def targets(self, trigger: Trigger, side: str | None = None) -> list[Fielded]:
        if (target := trigger.target) is None:
            return []
        acting = {actor.side for actor in self.actors(trigger, side)}
        return [
            fielded
            for fielded in self.units
            if fits(fielded.unit, target)
            and {"friend": acting & {fielded.side}, "enemy": acting - {fielded.side}, "any": acting}[target.side]
        ]

    def allows(self, trigger: Trigger, side: str | None = None) -> bool:
        return (
            self.facts.issuperset(trigger.needs)
            and bool(self.actors(trigger, side))
            and (trigger.target is None or bool(self.targets(trigger, side)))
        )


def facts_given(rule: Rule) -> set[str]:
    return {rule.id, *rule.gives, *(fact for row in rule.roll for fact in row.gives)}


def reach(game: Game, scenario: Scenario) -> Reach:
    units = [
        Fielded(side, unit, number)
        for side, force in scenario.forces.items()
        for id_, number in force.units.items()
        if number and (unit := fighter(game, id_))
    ]
    state = Reach(units, {fielded.unit.id for fielded in units})
    waiting = [rule for rule in game.rules.values() if not rule.only_in or scenario.id in rule.only_in]
    while ready := [rule for rule in waiting if _can_fire(state, rule)]:
        for rule in ready:
            state.rules[rule.id] = rule
            state.facts |= facts_given(rule)
            _make(game, state, rule)
        waiting = [rule for rule in waiting if rule.id not in state.rules]
    if score := game.score:
        state.events = [event for event in score.events.values() if state.allows(event, score.side)]
    return state


def cost(rule: Rule) -> int:
    """How much of the marker that it `spends` one use of a rule takes."""
    price = rule.number("cost")
    return 0 if rule.spends is None else 1 if price is None else price


def _can_fire(state: Reach, rule: Rule) -> bool:
    return state.allows(rule) and (rule.spends is None or state.worth[rule.spends] >= cost(rule))


def _make(game: Game, state: Reach, rule: Rule) -> None:
    """One for every `per` boxes of the targets' tracks; or else one a target, or one a user; up to `uses`."""
    if rule.makes is None:
        return
    per, uses = rule.number("per"), rule.number("uses")
    made: Counter[str] = Counter()
    for side, unit, number in state.targets(rule) or state.actors(rule):
        if per is not None and per > 0:
            number *= unit.track.total // per if isinstance(unit, Record) else 0
        made[side] += number
    if uses is not None:
        made = Counter({side: min(number, uses) for side, number in made.items()})
    if made.total() <= 0:
        return
    state.facts.add(rule.makes)
    if made_unit := fighter(game, rule.makes):
        state.units += [Fielded(side, made_unit, number) for side, number in made.items()]
    elif marker := game.markers.get(rule.makes):
        state.markers[marker.id] += made.total()
        state.worth[marker.id] += made.total() * (rule.number("worth") or marker.worth or 1)
