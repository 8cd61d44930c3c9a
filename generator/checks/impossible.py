"""Impossible: the rules, score events, results and objectives that cannot come about with the units that are there."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from generator.base.findings import Finding, warning
from generator.checks.causes import Causes
from generator.checks.context import Context
from generator.game.possibilities import Possibilities, facts_given
from generator.game.ruleset import is_armed
from generator.pack.model import Rule, Scenario, Score, Trigger, Victory


def check_impossible(context: Context) -> Iterator[Finding]:
    causes = Causes(context)
    score = None if context.is_doubted("score") else context.game.score
    for id_, possible in context.possibilities.items():
        scenario = context.game.scenarios[id_]
        yield from _objectives(causes, scenario, possible)
        if score and score.events and score.side in scenario.forces and not possible.events:
            first = min(score.events.values(), key=lambda event: (event.id.place.line, event.id))
            message = f"no {score.name} can be scored in '{id_}'"
            hint = f"no event can happen; for '{first.id}', {causes.of_trigger(first, id_, score.side)}"
            yield warning("no-score", context.pack.where("scenarios", id_, "forces"), message, hint)
    if context.knows_every_scenario and not context.game.library:
        yield from _idle_rules(context, causes)
        if score:
            yield from _idle_score(context, causes, score)


def _objectives(causes: Causes, scenario: Scenario, possible: Possibilities) -> Iterator[Finding]:
    # How many each side has of each unit, and under None of all together.
    numbers: dict[str | None, Counter[str | None]] = defaultdict(Counter)
    for side, unit, number in possible.units:
        numbers[unit.id][side] += number
        numbers[None][side] += number
    armed = {side for side, unit, _ in possible.units if is_armed(unit)}
    # A rule can give an Attack to a unit that has none.
    armed.update(*(possible.acting_sides(rule) for rule in possible.rules.values() if "attack" in rule.figures))
    for victory in scenario.victory:
        goal, subject = victory.goal
        if goal in ("destroy", "immobilize") and victory.side and victory.side not in armed:
            why: str | None = f"'{victory.side}' has nothing that can attack"
        elif goal in ("achieve", "collect"):
            why = None if subject in possible.facts else causes.of_fact(subject, scenario.id)
        else:
            why = _units_lacking(victory, numbers[None if goal == "reach" else subject])
        if why:
            message = f"the objective '{goal}: {subject}' cannot be met in '{scenario.id}'"
            yield warning("unreachable-goal", subject.place, message, why)


def _units_lacking(victory: Victory, by_side: Counter[str | None]) -> str | None:
    goal, subject = victory.goal
    is_own = goal in ("reach", "survive")
    have = by_side[victory.side] if is_own and victory.side else by_side.total() - by_side[victory.side]
    if have < victory.count:
        owner = f"'{victory.side}'" if is_own else f"the enemy of '{victory.side}'"
        what = "units" if goal == "reach" else f"'{subject}'"
        number = f"only {have}" if have else "no"
        return f"{'the scenario' if victory.draw else owner} has {number} {what}"
    return None


def _idle_rules(context: Context, causes: Causes) -> Iterator[Finding]:
    """Only the first of a chain: a rule that waits for another idle rule will be mended with it."""
    by_scenario = context.possibilities
    fired = {id_ for possible in by_scenario.values() for id_ in possible.rules}
    facts = {fact for possible in by_scenario.values() for fact in possible.facts}
    present = {str(fielded.unit.id) for possible in by_scenario.values() for fielded in possible.units}
    idle = [rule for rule in context.game.rules.values() if rule.id not in fired]
    waiting: dict[str, list[Rule]] = defaultdict(list)
    first = []
    for rule in idle:
        words = (*rule.needs, rule.spends, *rule.who, *(rule.target.who if rule.target else ()))
        awaited = [word for word in words if word and word not in facts and word in causes.givers]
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
            chain += [later for fact in (*facts_given(link), link.makes or "") for later in waiting.pop(fact, ())]
        if context.pack.is_own(rule) and not _is_for_unused_units(context, rule, present):
            scenario = _likeliest(context, rule)
            hint = f"in '{scenario}', {causes.of_trigger(rule, scenario)}"
            yield warning("never-happens", rule.id.place, f"no scenario allows rule '{rule.id}'", hint)


def _is_for_unused_units(context: Context, rule: Rule, present: set[str]) -> bool:
    """A unit that is in no scenario is reported once, and not again for each of its rules."""
    owners = [context.units.get(who.partition(".")[0]) for who in rule.who]
    return bool(owners) and all(unit and unit.id not in present and context.pack.is_own(unit) for unit in owners)


def _likeliest(context: Context, trigger: Trigger, side: str | None = None) -> str:
    """The scenario in which it comes nearest to happening."""

    def nearness(scenario: str) -> tuple[bool, bool]:
        possible = context.possibilities[scenario]
        return possible.has_units_for(trigger, side), bool(possible.acting_sides(trigger, side))

    only_in = trigger.only_in if isinstance(trigger, Rule) else ()
    return max(only_in or context.possibilities, key=nearness)


def _idle_score(context: Context, causes: Causes, score: Score) -> Iterator[Finding]:
    by_scenario = context.possibilities
    scorable = {event.id for possible in by_scenario.values() for event in possible.events}
    for event in score.events.values():
        if event.id not in scorable and context.pack.is_own(event):
            scenario = _likeliest(context, event, score.side)
            message = f"no scenario allows the {score.name} event '{event.id}'"
            hint = f"in '{scenario}', {causes.of_trigger(event, scenario, score.side)}"
            yield warning("never-happens", event.id.place, message, hint)
    for result in score.results.values():
        can_happen = any(possible.facts.issuperset(result.needs) for possible in by_scenario.values())
        if context.pack.is_own(result) and not can_happen:
            scenario, possible = next(iter(by_scenario.items()))
            cause = causes.of_fact(next(fact for fact in result.needs if fact not in possible.facts), scenario)
            message = f"no scenario allows the result '{result.id}'"
            yield warning("never-happens", result.id.place, message, f"in '{scenario}', {cause}")
