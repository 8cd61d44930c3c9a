"""bagkit odds"""

import json

import click

from generator.base.phrases import harmless
from generator.cli.options import format_option, pack_argument

_EXAMPLES = """\b
Examples:
  bagkit odds my-game                        every attack, die roll and scenario
  bagkit odds --attacker heavy_tank --target mark_iii.main
  bagkit odds --attacker mark_iii.missile --target mark_v.track --format json
  bagkit odds --attacker infantry:3          three squads pooled, against every target
"""


@click.command("odds", epilog=_EXAMPLES)
@pack_argument
@click.option("--attacker", metavar="A", help="A unit, or record.system. Add :N for N pooled.")
@click.option("--target", metavar="T", help="A unit, record.system or record.track. Add :N for N squads.")
@format_option("text", "json")
def command(pack: str | None, attacker: str | None, target: str | None, style: str) -> None:
    """Work out exact odds from the combat table."""
    from generator.game.odds.matchups import UnknownName
    from generator.kit import load
    from generator.workflows.odds import report
    from generator.workflows.odds.pack_odds import odds_of

    odds = odds_of(load(pack))
    matchups = odds.matchups
    try:
        attackers = matchups.attackers if attacker is None else [matchups.find_attacker(attacker)]
        targets = matchups.aims if target is None else [matchups.find_target(target)]
    except UnknownName as problem:
        raise click.UsageError(harmless(str(problem))) from None
    is_one_attack = attacker is not None and target is not None
    is_everything = attacker is None and target is None
    if style == "json" and is_one_attack:
        click.echo(json.dumps(odds.answer(attackers[0], targets[0])))
    elif style == "json":
        answer = odds.as_json() if is_everything else {"attacks": odds.attacks(attackers, targets)}
        click.echo(json.dumps(answer, indent=1))
    elif is_one_attack:
        click.echo("\n".join(map(harmless, report.one_attack(matchups, attackers[0], targets[0]))))
    else:
        lines = report.overview(odds) if is_everything else report.selection(matchups, attackers, targets)
        click.echo("\n".join(map(harmless, lines)))
