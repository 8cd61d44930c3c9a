"""A check of one battle -> its findings for every scenario and variant, with an inherited fault told once."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from generator.base.findings import Finding
from generator.checks.context import Context
from generator.pack.model import Battle


def in_each_battle(context: Context, check: Callable[[Context, Battle], Iterable[Finding]]) -> Iterator[Finding]:
    """A variant's own fault may lie at a line that it shares, so the message names the variant.

    An error, told or not, puts its battle in doubt.
    """
    for scenario in context.game.scenarios.values():
        told = set()
        errors = []
        for battle in scenario.battles:
            name = f"'{battle.full_id}'"
            for finding in check(context, battle):
                if finding.severity == "error":
                    errors.append(finding)
                message = finding.message.replace(name, f"'{scenario.id}'")
                fault = (finding.code, finding.file, finding.line, finding.column, message)
                if battle is scenario:
                    told.add(fault)
                    yield finding
                elif fault not in told:
                    is_named = name in finding.message
                    yield finding if is_named else replace(finding, message=f"in {name}, {finding.message}")
        for finding in errors:
            context.doubt(finding.place)
