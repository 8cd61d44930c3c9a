"""bagkit odds"""

import json
import sys

import click

from generator.base.json_text import json_text
from generator.cli.options import format_option, pack_argument
from generator.cli.report import say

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
    help="A unit, record.system or record.track. Add :N for N squads, or repeat.",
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
    from generator.game.odds.choices import select
    from generator.kit import load
    from generator.workflows.odds.as_json import as_json
    from generator.workflows.odds.one_attack import why_not
    from generator.workflows.odds.pack_odds import odds_of
    from generator.workflows.odds.report import as_text

    odds = odds_of(load(pack)).narrowed(scenario, terrains)
    query = select(odds.matchups, attackers, targets)
    if style == "text":
        say(*as_text(odds, query, in_full=in_full))
    elif query.is_one_attack:
        click.echo(json.dumps(as_json(odds, query)))
        if len(attackers) > 1 and (reason := why_not(query.attackers[0], query.targets[0])):
            say(reason, err=True)
    else:
        sys.stdout.writelines(json_text(as_json(odds, query)))
