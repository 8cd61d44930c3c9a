"""bagkit odds"""

import json
from typing import TYPE_CHECKING

import click

from generator.base.phrases import harmless
from generator.cli.options import format_option, pack_argument

if TYPE_CHECKING:
    from generator.game.odds.fights import Fights

_EXAMPLES = """\b
Examples:
  bagkit odds my-game                        every attack, die roll and scenario
  bagkit odds --attacker heavy_tank --target mark_iii.main
  bagkit odds --attacker mark_iii.missile --target mark_v.track --format json
  bagkit odds --attacker infantry:3          three squads pooled, against every target
  bagkit odds --attacker heavy_tank --attacker gev --target mark_iii.main
  bagkit odds my-game --scenario ambush/night --terrain town
  bagkit odds my-game --attacker guard.back --target militia   a reduced unit, on a table of your own
"""


@click.command("odds", epilog=_EXAMPLES)
@pack_argument
@click.option("--attacker", metavar="A", multiple=True, help="A unit, or record.system. Add :N, or repeat, to pool.")
@click.option(
    "--target",
    "target_names",
    metavar="T",
    multiple=True,
    help="A unit, record.system or record.track. Add :N for N squads.",
)
@click.option("--scenario", metavar="ID", help="Only this battle's units and sides. ID/VARIANT names a variant.")
@click.option("--terrain", metavar="ID", multiple=True, help="The target stands in it. Repeat for a second terrain.")
@click.option("--all", "in_full", is_flag=True, help="Every table, even for a pack so large that it gets a summary.")
@format_option("text", "json")
def command(
    pack: str | None,
    attacker: tuple[str, ...],
    target_names: tuple[str, ...],
    scenario: str | None,
    terrain: tuple[str, ...],
    in_full: bool,
    style: str,
) -> None:
    """Work out exact odds from the combat table."""
    from generator.game.odds.choices import UnknownName, select
    from generator.game.odds.fights import Fights
    from generator.kit import load
    from generator.workflows.odds import report
    from generator.workflows.odds.pack_odds import odds_of

    try:
        odds = odds_of(load(pack)).narrowed(scenario, terrain)
        matchups = odds.matchups
        if matchups.combat.has_own_results:
            _print_own_table(Fights(matchups), attacker, target_names, style, in_full)
            return
        target = target_names[-1] if target_names else None
        attackers, targets = select(matchups, attacker, target)
    except UnknownName as problem:
        raise click.UsageError(harmless(str(problem))) from None
    is_one_attack = bool(attacker) and target is not None and len(targets) == 1
    is_everything = not attacker and target is None
    if style == "json" and is_one_attack:
        click.echo(json.dumps(odds.answer(attackers[0], targets[0])))
        if len(attacker) > 1 and (reason := report.why_not(attackers[0], targets[0])):
            click.echo(harmless(reason), err=True)
    elif style == "json":
        answer = odds.as_json() if is_everything else {"attacks": odds.attacks(attackers, targets)}
        click.echo(json.dumps(answer, indent=1))
    elif is_one_attack:
        click.echo("\n".join(map(harmless, report.one_attack(matchups, attackers[0], targets[0]))))
    elif is_everything:
        is_brief = report.is_large(matchups) and not in_full
        click.echo("\n".join(map(harmless, report.summary(odds) if is_brief else report.overview(odds))))
    else:
        click.echo("\n".join(map(harmless, report.selection(matchups, attackers, targets))))


def _print_own_table(
    fights: "Fights", attackers: tuple[str, ...], targets: tuple[str, ...], style: str, in_full: bool
) -> None:
    from generator.workflows.odds import own_table

    if style == "json":
        is_one_fight = attackers and targets
        click.echo(json.dumps(own_table.as_json(fights, attackers, targets), indent=None if is_one_fight else 1))
    else:
        click.echo("\n".join(map(harmless, own_table.as_text(fights, attackers, targets, in_full=in_full))))
