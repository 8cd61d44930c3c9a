"""Attacks on a table with results of its own -> tables with the chance of each result."""

from collections.abc import Sequence
from fractions import Fraction

from generator.game.combat import chances_of_steps, column_shot, results_in_order
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Matchups
from generator.game.odds.targets import Defender
from generator.workflows.columns import Lines, aligned
from generator.workflows.odds.attack_tables import labeled
from generator.workflows.odds.wording import both_ways, column_name, step_name


def _cell(chance: Fraction | None) -> str:
    return both_ways(chance) if chance else "."


def by_column(matchups: Matchups) -> Lines:
    combat = matchups.combat
    shots = [column_shot(combat, heading) for heading in combat.headings]
    rows = [["", *map(str, combat.headings)]]
    for code, result in results_in_order(combat).items():
        rows.append([f"{code}  {result.name}", *(_cell(shot.chance(code)) for shot in shots)])
    steps = [chances_of_steps(combat, shot) for shot in shots]
    for step in sorted({step for column in steps for step in column}):
        rows.append([f"In all, {step_name(*step)}", *(_cell(column.get(step)) for column in steps)])
    yield from ("", "The chance of each result, by column", *aligned(rows))


def by_attack(matchups: Matchups, attackers: Sequence[Attacker], targets: Sequence[Defender]) -> Lines:
    rows = [["Attacker", "Target", "Column", *matchups.codes]]
    aims = labeled(matchups, targets)
    for attacker_name, attacker in labeled(matchups, attackers).items():
        for target_name, target in aims.items():
            odds = matchups.odds(attacker, target)
            cells = (_cell(odds.chance(code)) for code in matchups.codes)
            rows.append([attacker_name, target_name, column_name(matchups.combat, odds.column), *cells])
    yield from aligned(rows, wrap=False) if len(rows) > 1 else ["It has no enemy to fight."]
    key = [[code, result.name] for code, result in results_in_order(matchups.combat).items()]
    yield from ("", *aligned(key, wrap=False))
