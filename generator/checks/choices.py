"""Choices: an option that is never better than its alternative on the combat table."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.survey import Survey
from generator.findings import Finding, error, warning
from generator.pack.model import Combat, Record, Rule, System, Unit
from generator.rules.combat import column_shot, shot


class Fire(NamedTuple):
    attack: int
    range: int

    def __str__(self) -> str:
        return f"Attack {self.attack}, Range {self.range}"


def check_choices(survey: Survey) -> Iterator[Finding]:
    game = survey.game
    options = [rule for rule in game.rules.values() if rule.instead_of and not survey.is_doubted("rules", rule.id)]
    if not options or game.combat is None or survey.has_lost("units", "records"):
        return
    systems = [system for record in game.records.values() for system in record.systems.values()]
    targets: list[Unit | System] = [*game.units.values(), *systems]
    defenses = sorted({target.defense for target in targets if target.defense is not None})
    for rule in options:
        yield from _option(survey, game.combat, defenses, rule)


def _option(survey: Survey, combat: Combat, defenses: list[int], rule: Rule) -> Iterator[Finding]:
    assert rule.instead_of is not None
    if rule.instead_of == rule.id:
        message = f"'{rule.id}' cannot be an alternative to itself"
        yield error("bad-value", rule.instead_of.place, message, "name another rule, 'normal' or 'pooled'")
        return
    other = survey.game.rules.get(rule.instead_of)
    pairs = set()
    for attack, range_, count in _guns(survey, rule):
        own = _fire(rule, attack, range_)
        pooled = attack and attack * count if rule.instead_of == "pooled" and not other else attack
        if own and (alternative := _fire(other, pooled, range_)):
            pairs.add((own, alternative))
    # An option that leaves the shot as it was is about something else, which the table cannot judge.
    if all(own == alternative for own, alternative in pairs) and not {"attack", "range"} & rule.figures.keys():
        return
    if pairs and not any(_is_ever_better(survey, combat, defenses, *pair) for pair in pairs):
        own, alternative = min(pairs)
        name = f"'{other.id}'" if other else {"normal": "a normal shot", "pooled": "pooling the guns"}[rule.instead_of]
        message = f"'{rule.id}' ({own}) is never better than {name} ({alternative})"
        hint = "give it more Attack or Range, or waive this if it has some other merit"
        yield warning("never-better", rule.instead_of.place, message, hint)


def _guns(survey: Survey, rule: Rule) -> set[tuple[int | None, int | None, int]]:
    """The Attack, Range and number of each weapon that can use the option."""
    guns: set[tuple[int | None, int | None, int]] = set()
    for who in rule.who:
        for unit in survey.selected.get(who, ()):
            if isinstance(unit, Record):
                named = who.partition(".")[2]
                guns |= {(s.attack, s.range, s.count) for s in unit.systems.values() if named in ("", s.id)}
            else:
                guns.add((unit.attack, unit.range, unit.strength or 1))
    return guns or {(None, None, 1)}


def _fire(rule: Rule | None, attack: int | None, range_: int | None) -> Fire | None:
    """A rule's figures, or else its owner's. None if either is unknown, or is not a plain number."""
    figures = {"attack": attack, "range": range_ or 0} | (rule.figures if rule else {})
    power, distance = figures["attack"], figures["range"]
    return Fire(power, distance) if isinstance(power, int) and isinstance(distance, int) else None


def _is_ever_better(survey: Survey, combat: Combat, defenses: list[int], own: Fire, other: Fire) -> bool:
    if own.range > other.range:
        return True
    # A hit on a track takes as many boxes as the Attack.
    if own.attack > other.attack and survey.game.records and column_shot(combat, combat.track).destroyed:
        return True
    # The result changes only where the odds cross a column, so the Defenses around those points will do.
    edges = (fire.attack // odds.ratio for fire in (own, other) for odds in (*combat.columns, combat.automatic))
    indexes = {bisect_right(defenses, edge) + step for edge in edges for step in (-1, 0)}
    for defense in (defenses[index] for index in indexes if 0 <= index < len(defenses)):
        mine, theirs = shot(combat, own.attack, defense), shot(combat, other.attack, defense)
        if mine.destroyed > theirs.destroyed or mine.destroyed + mine.disabled > theirs.destroyed + theirs.disabled:
            return True
    return False
