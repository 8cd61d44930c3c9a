"""Choices: an option that is never better than its alternative on the combat table."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from generator.base.findings import Finding, Located, error, warning
from generator.checks.context import Context
from generator.game.combat import shot, track_shot
from generator.game.odds.attackers import Attacker
from generator.game.readings import RuleReading
from generator.game.ruleset import weapons_meant, weapons_of
from generator.pack.model import Combat, Rule, System, Unit


class FireFigures(NamedTuple):
    attack: int
    range: int

    def __str__(self) -> str:
        return f"Attack {self.attack}, Range {self.range}"


def check_choices(context: Context) -> Iterator[Finding]:
    game, combat = context.game, context.game.combat
    options = []
    for rule in game.rules.values():
        if rule.instead_of == rule.id:
            message = f"'{rule.id}' cannot be an alternative to itself"
            yield error("bad-value", rule.instead_of.place, message, "name another rule, 'normal' or 'pooled'")
        elif rule.instead_of:
            options.append((rule, rule.instead_of))
    if options and combat and not combat.has_own_results and not context.has_lost("units", "records"):
        check = _OptionCheck(context, combat)
        for rule, instead_of in options:
            yield from check.option(rule, instead_of)


class _OptionCheck:
    def __init__(self, context: Context, combat: Combat) -> None:
        game = context.game
        systems = [system for record in game.records.values() for system in record.systems.values()]
        targets: list[Unit | System] = [*game.units.values(), *systems]
        self._context = context
        self._combat = combat
        self._defenses = sorted({target.defense for target in targets if target.defense is not None})
        self._guns: dict[str, list[Attacker | None]] = {}
        self._verdicts: dict[tuple[int, int], bool] = {}

    def option(self, rule: Rule, instead_of: Located) -> Iterator[Finding]:
        other = self._context.game.rules.get(instead_of)
        if any(self._context.is_doubted("rules", id_) for id_ in (rule.id, instead_of)):
            return
        read = self._context.readings
        own_reading, other_reading = read[rule.id], read.get(instead_of)
        pairs = set()
        for gun in [gun for who in rule.who for gun in self._guns_of(who)] or [None]:
            usual = gun.pooled(gun.count) if gun and instead_of == "pooled" and not other else gun
            if (own := _fire(own_reading, gun)) and (alternative := _fire(other_reading, usual)):
                pairs.add((own, alternative))
        # An option that leaves the shot as it was is about something else, which the table cannot judge.
        if all(own == alternative for own, alternative in pairs) and not own_reading.firing:
            return
        if pairs and not any(a.range > b.range or self._hits_harder(a.attack, b.attack) for a, b in pairs):
            own, alternative = min(pairs)
            name = f"'{other.id}'" if other else {"normal": "a normal shot", "pooled": "pooling the guns"}[instead_of]
            message = f"'{rule.id}' ({own}) is never better than {name} ({alternative})"
            hint = "give it more Attack or Range, or waive this if it has some other merit"
            yield warning("never-better", instead_of.place, message, hint)

    def _guns_of(self, who: str) -> list[Attacker | None]:
        """One of each sort. None stands for the units that have no gun."""
        if who not in self._guns:
            sorts: dict[object, Attacker | None] = {}
            for unit in self._context.selected.get(who, ()):
                guns = weapons_meant(weapons_of(unit), [who], replacing=True)
                sorts |= {(gun.attack, gun.range, gun.count): Attacker(**vars(gun)) for gun in guns}
                if not guns:
                    sorts[None] = None
            self._guns[who] = list(sorts.values())
        return self._guns[who]

    def _hits_harder(self, attack: int, other: int) -> bool:
        """Whether it does better than the other Attack against anything in the pack."""
        combat, defenses = self._combat, self._defenses
        ratios = [heading.least for heading in combat.columns]
        if combat.automatic:
            ratios.append(combat.automatic.ratio)
        # A hit on a track takes as many boxes as the Attack.
        if attack > other and self._context.game.records and track_shot(combat, attack).destroyed:
            return True
        if (attack, other) not in self._verdicts:
            # The result changes only where the odds cross a column, so the Defenses around those points will do.
            edges = (power // ratio for power in (attack, other) for ratio in ratios)
            indexes = {bisect_right(defenses, edge) + step for edge in edges for step in (-1, 0)} - {-1, len(defenses)}
            shots = ((shot(combat, attack, defenses[i]), shot(combat, other, defenses[i])) for i in indexes)
            self._verdicts[attack, other] = any(
                a.destroyed > b.destroyed or a.destroyed + a.disabled > b.destroyed + b.disabled for a, b in shots
            )
        return self._verdicts[attack, other]


def _fire(reading: RuleReading | None, gun: Attacker | None) -> FireFigures | None:
    """A rule's figures, or else its owner's. None if either is unknown, or is not a plain number."""
    if reading and (firing := reading.firing):
        if not firing.has_plain_figures:
            return None
        if gun is None:
            return None if firing.attack is None else FireFigures(firing.attack, firing.range or 0)
        gun = gun.fired_specially(firing.attack, firing.range, firing.guns)
    elif reading and reading.attacks:
        return None
    return FireFigures(gun.attack, gun.range) if gun else None
