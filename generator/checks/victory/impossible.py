"""Impossible: the rules, score events, results and objectives that cannot come about with the units that are there."""

from collections import defaultdict
from collections.abc import Iterator

from generator.base.findings import Finding, warning
from generator.checks.context import Context, in_each_battle
from generator.checks.victory.causes import Causes, givers
from generator.checks.victory.goals import check_goals
from generator.pack.model import Battle, Rule, Score, Trigger


def check_impossible(context: Context) -> Iterator[Finding]:
    yield from _in_battle(context)
    if context.knows_every_scenario and not context.game.library:
        yield from _idle_rules(context)
        if score := _sound_score(context):
            yield from _idle_score(context, score)


def _sound_score(context: Context) -> Score | None:
    return None if context.is_doubted("score") else context.game.score


def _why_not(context: Context, trigger: Trigger, side: str | None = None) -> str:
    """Told of the scenario in which it comes nearest to happening."""

    def nearness(scenario: str) -> tuple[bool, bool]:
        possible = context.possibilities[scenario]
        return possible.has_units_for(trigger, side), bool(possible.acting_sides(trigger, side))

    only_in = trigger.only_in if isinstance(trigger, Rule) else ()
    scenario = max(only_in or context.possibilities, key=nearness)
    return f"in '{scenario}', {Causes(context.game, scenario).of_trigger(trigger, side)}"


@in_each_battle
def _in_battle(context: Context, battle: Battle) -> Iterator[Finding]:
    id_, score = battle.full_id, _sound_score(context)
    if (possible := context.possibilities.get(id_)) is None:
        return
    yield from check_goals(context.game, battle)
    if score and score.events and score.side in battle.forces and not possible.events:
        first = min(score.events.values(), key=lambda event: (event.id.place.line, event.id))
        message = f"no {score.name} can be scored in '{id_}'"
        hint = f"no event can happen; for '{first.id}', {Causes(context.game, id_).of_trigger(first, score.side)}"
        yield warning("no-score", context.pack.where(*battle.keys, "forces"), message, hint)


def _idle_rules(context: Context) -> Iterator[Finding]:
    """Only the first of a chain: a rule that waits for another idle rule will be mended with it."""
    by_scenario = context.possibilities
    fired = {id_ for possible in by_scenario.values() for id_ in possible.rules}
    facts = {fact for possible in by_scenario.values() for fact in possible.facts}
    present = {str(fielded.unit.id) for possible in by_scenario.values() for fielded in possible.units}
    idle = [rule for rule in context.game.rules.values() if rule.id not in fired]
    waiting: dict[str, list[Rule]] = defaultdict(list)
    first = []
    for rule in idle:
        reading = context.readings[rule.id]
        words = (*reading.needs, reading.spends, *rule.who, *rule.target_who)
        awaited = [word for word in words if word and word not in facts and word in givers(context.game)]
        for word in awaited:
            waiting[word].append(rule)
        if not awaited:
            first.append(rule)
    explained: set[str] = set()
    # What is left after the first of each chain is rules that wait for each other.
    for rule in (*first, *idle):
        if rule.id in explained:
            continue
        chain = [rule]
        for link in chain:
            explained.add(link.id)
            reading = context.readings[link.id]
            chain += [later for fact in sorted(reading.gives | reading.made) for later in waiting.pop(fact, ())]
        if context.pack.is_own(rule) and not _is_for_unused_units(context, rule, present):
            message = f"no scenario allows rule '{rule.id}'"
            yield warning("never-happens", rule.id.place, message, _why_not(context, rule))


def _is_for_unused_units(context: Context, rule: Rule, present: set[str]) -> bool:
    """A unit that is in no scenario is reported once, and not again for each of its rules."""
    owners = [context.units.get(who.partition(".")[0]) for who in rule.who]
    return bool(owners) and all(unit and unit.id not in present and context.pack.is_own(unit) for unit in owners)


def _idle_score(context: Context, score: Score) -> Iterator[Finding]:
    by_scenario = context.possibilities
    scorable = {event.id for possible in by_scenario.values() for event in possible.events}
    for event in score.events.values():
        if event.id not in scorable and context.pack.is_own(event):
            message = f"no scenario allows the {score.name} event '{event.id}'"
            yield warning("never-happens", event.id.place, message, _why_not(context, event, score.side))
    for result in score.results.values():
        can_happen = any(possible.facts.issuperset(result.needs) for possible in by_scenario.values())
        if context.pack.is_own(result) and not can_happen:
            scenario, possible = next(iter(by_scenario.items()))
            lacking = next(fact for fact in result.needs if fact not in possible.facts)
            cause = Causes(context.game, scenario).of_fact(lacking)
            message = f"no scenario allows the result '{result.id}'"
            yield warning("never-happens", result.id.place, message, f"in '{scenario}', {cause}")
