"""bagkit odds"""

import json
from typing import TYPE_CHECKING

import click

from generator.base.phrases import harmless
from generator.cli.options import format_option, pack_argument
from generator.cli.report import say

if TYPE_CHECKING:
    from generator.workflows.odds.pack_odds import PackOdds

Names = tuple[str, ...]
_EXAMPLES = """\b
Examples:
  bagkit odds my-game                        every attack, die roll and scenario
  bagkit odds --attacker heavy_tank --target mark_iii.main
  bagkit odds --attacker mark_iii.missile --target mark_v.track --format json
  bagkit odds --attacker infantry:3          three squads pooled, against every target
  bagkit odds --attacker heavy_tank --attacker gev --target mark_iii.main
  bagkit odds my-game --scenario first-light
  bagkit odds river-war --attacker guards.back --target line_3 --terrain town   a reduced unit attacks a town
"""


@click.command("odds", epilog=_EXAMPLES)
@pack_argument
@click.option(
    "--attacker", "attackers", metavar="A", multiple=True, help="A unit, or record.system. Add :N, or repeat, to pool."
)
@click.option(
    "--target",
    "targets",
    metavar="T",
    multiple=True,
    help="A unit, record.system or record.track. Add :N for N squads.",
)
@click.option("--scenario", metavar="ID", help="Only this battle's units and sides. ID/VARIANT names a variant.")
@click.option(
    "--terrain", "terrains", metavar="ID", multiple=True, help="The target stands in it. Repeat for a second terrain."
)
@click.option("--all", "in_full", is_flag=True, help="Every table, even for a pack so large that it gets a summary.")
@format_option("text", "json")
def command(
    pack: str | None, attackers: Names, targets: Names, scenario: str | None, terrains: Names, in_full: bool, style: str
) -> None:
    """Work out exact odds from the combat table."""
    from generator.game.odds.choices import UnknownName
    from generator.kit import load
    from generator.workflows.odds.pack_odds import odds_of

    try:
        odds = odds_of(load(pack)).narrowed(scenario, terrains)
        answer = _on_own_table if odds.matchups.combat.has_own_results else _on_usual_table
        answer(odds, attackers, targets, style, in_full)
    except UnknownName as problem:
        raise click.UsageError(harmless(str(problem))) from None


def _on_usual_table(odds: "PackOdds", attackers: Names, targets: Names, style: str, in_full: bool) -> None:
    from generator.game.odds.choices import select
    from generator.workflows.odds import report
    from generator.workflows.odds.one_attack import one_attack, why_not

    matchups = odds.matchups
    # On this table an attack has one target, so the last --target counts.
    guns, aims = select(matchups, attackers, targets[-1] if targets else None)
    is_one_attack = attackers and targets and len(aims) == 1
    is_everything = not attackers and not targets
    if style == "json" and is_one_attack:
        click.echo(json.dumps(odds.answer(guns[0], aims[0])))
        if len(attackers) > 1 and (reason := why_not(guns[0], aims[0])):
            say(reason, err=True)
    elif style == "json":
        answer = odds.as_json() if is_everything else {"attacks": odds.attacks(guns, aims)}
        click.echo(json.dumps(answer, indent=1))
    elif is_one_attack:
        say(*one_attack(matchups, guns[0], aims[0]))
    elif not is_everything:
        say(*report.selection(matchups, guns, aims))
    elif report.is_large(matchups) and not in_full:
        say(*report.summary(odds))
    else:
        say(*report.overview(odds))


def _on_own_table(odds: "PackOdds", attackers: Names, targets: Names, style: str, in_full: bool) -> None:
    from generator.game.odds.fights import Fights
    from generator.workflows.odds import own_table

    fights = Fights(odds.matchups)
    if style == "json":
        is_one_fight = attackers and targets
        click.echo(json.dumps(own_table.as_json(fights, attackers, targets), indent=None if is_one_fight else 1))
    else:
        say(*own_table.as_text(fights, attackers, targets, in_full=in_full))
