"""A battle's special rules and score events -> routines, on the unit types that have them."""

from collections.abc import Mapping
from dataclasses import replace

from generator.game.amounts import Amounts, Unplayable
from generator.game.effects import given_outright
from generator.game.engine.conditions import all_of, condition_tests, ids_of, rule_tests
from generator.game.engine.state import Act, Change, Dice, Event, Routine, State, Test, UnitType
from generator.game.engine.steps import Steps, giving
from generator.game.possibilities import applies_in
from generator.pack.model import Battle, Fighter, Game, Rule, Score, ScoreEvent
from generator.pack.model.effects import ALWAYS, Effect

# Far enough to be anywhere, for an effect that gives no `range`.
_ANY_RANGE = 999


def install_rules(game: Game, battle: Battle, types: Mapping[str, UnitType]) -> list[str]:
    """Gives the paths of those that cannot be played."""
    units = {id_: type_.unit for id_, type_ in types.items()}
    not_played = []
    for rule in sorted(game.rules.values(), key=lambda rule: (rule.order, rule.id)):
        if not applies_in(rule, battle):
            continue
        try:
            routines = routines_of(game, rule, units)
        except Unplayable:
            routines = []
        if not routines and not rule.restates:
            not_played.append(f"rules.{rule.id}")
        for routine in routines:
            for id_ in ids_of(units, rule.who):
                _install(game, routine, types[id_], units)
    if game.score and game.score.side in battle.forces:
        not_played += _install_score(game, game.score, types, units)
    return not_played


def _install_score(game: Game, score: Score, types: Mapping[str, UnitType], units: Mapping[str, Fighter]) -> list[str]:
    not_played = []
    for event in score.events.values():
        try:
            routine = _scoring_routine(game, event, score.side, units)
        except Unplayable:
            routine = None
        if routine is None:
            not_played.append(f"score.events.{event.id}")
            continue
        for id_ in ids_of(units, event.who):
            types[id_].routines.setdefault(routine.effect.when, []).append(routine)
    return not_played + sorted(f"score.results.{row.id}" for row in score.results.values() if not row.is_playable)


def routines_of(game: Game, rule: Rule, units: Mapping[str, Fighter]) -> list[Routine]:
    """Raises Unplayable if any of its effects has a fault."""
    steps, routines = Steps(game, rule, units), []
    amounts = steps.amounts
    for effect in rule.effects:
        tests = [*condition_tests(effect.if_, amounts, units), *rule_tests(rule, units)]
        run = steps.run_all(() if effect.when == ALWAYS else effect.do)
        if facts := given_outright(rule, rule.gives):
            run = _in_turn(run, giving(facts))
        # Read here only so that a fault in them makes the whole rule unplayable.
        if effect.attack:
            amounts.number(effect.attack)
        if effect.guns:
            amounts.number(effect.guns, least=1)
        _standing_changes(steps, effect, [], units)
        distance = amounts.number(effect.range) if effect.range else _ANY_RANGE
        uses = amounts.number(effect.uses) if effect.uses else None
        cost = amounts.number(effect.cost) if effect.cost else int(effect.spend is not None)
        routines.append(Routine(f"rules.{rule.id}", rule, effect, amounts, all_of(tests), run, distance, uses, cost))
    return routines


def _scoring_routine(game: Game, event: ScoreEvent, side: str, units: Mapping[str, Fighter]) -> Routine | None:
    if event.when is None:
        return None
    amounts = Amounts(game, event)
    tests: list[Test] = [*condition_tests(event.if_, amounts, units), *rule_tests(event, units)]
    tests.append(lambda state, e: state.book.sides[e.actor.side] == side)

    def run(state: State, dice: Dice, happening: Event) -> None:
        state.score += event.points
        state.record("score", piece=happening.actor.name, points=event.points, total=state.score)

    effect = Effect.model_construct(when=event.when)
    return Routine(f"score.events.{event.id}", event, effect, amounts, all_of(tests), run, _ANY_RANGE, None, 0)


def _in_turn(first: Act, second: Act) -> Act:
    def run(state: State, dice: Dice, event: Event) -> None:
        first(state, dice, event)
        second(state, dice, event)

    return run


def _standing_changes(
    steps: Steps, effect: Effect, tests: list[Test], units: Mapping[str, Fighter]
) -> list[tuple[str, Change]]:
    changes = []
    for step in effect.do if effect.when == ALWAYS else ():
        own = [*tests, *condition_tests(step.if_, steps.amounts, units)]
        if not (step.allow or step.haul):
            lasting = steps.changes(step, "game_ends").items()
            changes += [(name, change._replace(applies=all_of(own) if own else None)) for name, change in lasting]
    return changes


def _install(game: Game, routine: Routine, type_: UnitType, units: Mapping[str, Fighter]) -> None:
    effect = routine.effect
    if effect.when == "firing":
        _add_ways(routine, type_, units)
    elif effect.when != ALWAYS:
        type_.routines.setdefault(effect.when, []).append(routine)
    else:
        steps = Steps(game, routine.rule, units)
        tests = list(condition_tests(effect.if_, routine.amounts, units))
        for name, change in _standing_changes(steps, effect, tests, units):
            type_.changes.setdefault(name, []).append(change)
        for step in effect.do:
            if step.allow or step.haul:
                type_.allowed[step.allow or f"markers.{step.haul}"] = routine


def _add_ways(routine: Routine, type_: UnitType, units: Mapping[str, Fighter]) -> None:
    """For the systems that the rule names, or else every gun on a card, or else the gun on the counter."""
    effect, amounts, target = routine.effect, routine.amounts, routine.rule.target
    plain = [way for way in type_.ways if way.routine is None]
    named = [way for way in plain if f"{type_.id}.{type_.lines[way.line].id}" in routine.rule.who]
    for way in named or (plain if type_.is_big else plain[:1]):
        guns = amounts.number(effect.guns) if effect.guns else 1
        special = replace(way, routine=routine, guns=guns, attack=way.attack * guns)
        if effect.attack:
            special = replace(special, attack=amounts.number(effect.attack), pooled_worth=None)
        if effect.range:
            special.range = routine.range
        if target:
            special.targets &= ids_of(units, target.who)
        type_.ways.append(special)
