"""Possibilities: which rules, score events, results and objectives can come about with the units that are there."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from generator.base.findings import Finding, warning
from generator.checks.causes import Causes
from generator.checks.survey import Survey
from generator.game.reach import Reach, facts_given
from generator.game.ruleset import is_armed
from generator.pack.model import Rule, Scenario, Score, Trigger, Victory


def check_reach(survey: Survey) -> Iterator[Finding]:
    causes = Causes(survey)
    score = None if survey.is_doubted("score") else survey.game.score
    for id_, state in survey.reaches.items():
        scenario = survey.game.scenarios[id_]
        yield from _objectives(causes, scenario, state)
        if score and score.events and score.side in scenario.forces and not state.events:
            first = min(score.events.values(), key=lambda event: (event.id.place.line, event.id))
            message = f"no {score.name} can be scored in '{id_}'"
            hint = f"no event can happen; for '{first.id}', {causes.of_trigger(first, id_, score.side)}"
            yield warning("no-score", survey.pack.where("scenarios", id_, "forces"), message, hint)
    if survey.knows_every_scenario and not survey.game.library:
        yield from _idle_rules(survey, causes)
        if score:
            yield from _idle_score(survey, causes, score)


def _objectives(causes: Causes, scenario: Scenario, state: Reach) -> Iterator[Finding]:
    # How many each side has of each unit, and under None of all together.
    numbers: dict[str | None, Counter[str | None]] = defaultdict(Counter)
    for side, unit, number in state.units:
        numbers[unit.id][side] += number
        numbers[None][side] += number
    armed = {side for side, unit, _ in state.units if is_armed(unit)}
    # A rule can give an Attack to a unit that has none.
    armed.update(*(state.acting_sides(rule) for rule in state.rules.values() if "attack" in rule.figures))
    for victory in scenario.victory:
        goal, subject = victory.goal
        if goal in ("destroy", "immobilize") and victory.side and victory.side not in armed:
            why: str | None = f"'{victory.side}' has nothing that can attack"
        elif goal in ("achieve", "collect"):
            why = None if subject in state.facts else causes.of_fact(subject, scenario.id)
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


def _idle_rules(survey: Survey, causes: Causes) -> Iterator[Finding]:
    """Only the first of a chain: a rule that waits for another idle rule will be mended with it."""
    states = survey.reaches
    fired = {id_ for state in states.values() for id_ in state.rules}
    facts = {fact for state in states.values() for fact in state.facts}
    present = {str(fielded.unit.id) for state in states.values() for fielded in state.units}
    idle = [rule for rule in survey.game.rules.values() if rule.id not in fired]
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
        if survey.pack.is_own(rule) and not _is_for_unused_units(survey, rule, present):
            scenario = _likeliest(survey, rule)
            hint = f"in '{scenario}', {causes.of_trigger(rule, scenario)}"
            yield warning("never-happens", rule.id.place, f"no scenario allows rule '{rule.id}'", hint)


def _is_for_unused_units(survey: Survey, rule: Rule, present: set[str]) -> bool:
    """A unit that is in no scenario is reported once, and not again for each of its rules."""
    owners = [survey.units.get(who.partition(".")[0]) for who in rule.who]
    return bool(owners) and all(unit and unit.id not in present and survey.pack.is_own(unit) for unit in owners)


def _likeliest(survey: Survey, trigger: Trigger, side: str | None = None) -> str:
    """The scenario in which it comes nearest to happening."""
    states = survey.reaches
    ids = trigger.only_in if isinstance(trigger, Rule) and trigger.only_in else states
    return max(ids, key=lambda i: (states[i].has_units_for(trigger, side), bool(states[i].acting_sides(trigger, side))))


def _idle_score(survey: Survey, causes: Causes, score: Score) -> Iterator[Finding]:
    states = survey.reaches
    possible = {event.id for state in states.values() for event in state.events}
    for event in score.events.values():
        if event.id not in possible and survey.pack.is_own(event):
            scenario = _likeliest(survey, event, score.side)
            message = f"no scenario allows the {score.name} event '{event.id}'"
            hint = f"in '{scenario}', {causes.of_trigger(event, scenario, score.side)}"
            yield warning("never-happens", event.id.place, message, hint)
    for result in score.results.values():
        if survey.pack.is_own(result) and not any(state.facts.issuperset(result.needs) for state in states.values()):
            scenario, state = next(iter(states.items()))
            cause = causes.of_fact(next(fact for fact in result.needs if fact not in state.facts), scenario)
            message = f"no scenario allows the result '{result.id}'"
            yield warning("never-happens", result.id.place, message, f"in '{scenario}', {cause}")
