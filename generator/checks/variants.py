"""A check of one battle -> its findings for every scenario and variant, with an inherited fault told once."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from generator.base.findings import Finding
from generator.pack.model import Battle, Game


def in_each_battle(game: Game, check: Callable[[Battle], Iterable[Finding]]) -> Iterator[Finding]:
    """A variant's own fault may lie at a line that it shares, so the message names the variant."""
    for scenario in game.scenarios.values():
        told = set()
        for battle in scenario.battles:
            name = f"'{battle.full_id}'"
            for finding in check(battle):
                message = finding.message.replace(name, f"'{scenario.id}'")
                fault = (finding.code, finding.file, finding.line, finding.column, message)
                if battle is scenario:
                    told.add(fault)
                    yield finding
                elif fault not in told:
                    is_named = name in finding.message
                    yield finding if is_named else replace(finding, message=f"in {name}, {finding.message}")
