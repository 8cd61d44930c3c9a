"""bagkit playtest"""

import json
from typing import Any

import click

from generator.base.phrases import harmless
from generator.cli.options import format_option, pack_argument
from generator.cli.report import mention_default, progress_bar, say

_EXAMPLES = """\b
Examples:
  bagkit playtest my-game                          who wins each scenario, and how
  bagkit playtest my-game --against HEAD           what your edits did
  bagkit playtest --scenario ere-we-go --bot ogre=basic
  bagkit playtest my-game --without dig_in         what one rule is worth
  bagkit playtest my-game --vary units.scout.attack=1..4
  bagkit playtest my-game --report playtest.html   charts, and games to step through
"""


def _by_side(_context: click.Context, _parameter: click.Parameter, choices: tuple[str, ...]) -> dict[str, str]:
    bots: dict[str, str] = {}
    for choice in choices:
        side, equals, bot = choice.lower().partition("=")
        if not equals:
            raise click.BadParameter(harmless(f"'{choice}' is not SIDE=BOT; write a side's id, as in red=basic"))
        if bots.setdefault(side, bot) != bot:
            raise click.BadParameter(harmless(f"'{side}' is given two bots; keep one"))
    return bots


@click.command("playtest", epilog=_EXAMPLES)
@pack_argument
@click.option("--scenario", metavar="ID", help="Play only this one.  [default: each in turn]")
@click.option("--variant", metavar="ID", help="Play this variant of it.")
@click.option("--games", metavar="N", default=1000, show_default=True, help="Games of each scenario.")
@click.option("--seed", metavar="N", default=1, show_default=True, help="The same seed gives the same games.")
@click.option("--jobs", metavar="N", type=int, help="Processes to play in.  [default: all cores]")
@click.option(
    "--bot",
    "bots",
    metavar="SIDE=BOT",
    multiple=True,
    callback=_by_side,
    help="random, basic, strong or bold. Repeat for each side.  [default: strong]",
)
@click.option("--against", metavar="OLD", help="Compare with an older version: anything that diff takes.")
@click.option("--without", metavar="RULE", help="Play without this special rule, and compare.")
@click.option("--vary", metavar="PATH=A..B", help="Try each value of one number. Add :N for steps of N.")
@click.option("--log", metavar="FILE", help="Write every event of every game, as JSON Lines.")
@click.option("--report", metavar="FILE.html", help="Write a web page too: charts, maps and games to step through.")
@click.option("--save-plans", is_flag=True, help="Keep the bots' plans in the pack's plans.json, for play.")
@format_option("text", "markdown", "json")
def command(pack: str | None, style: str, **options: Any) -> None:
    """Have bots play the scenarios, and say who wins and how."""
    from generator.workflows.playtest.run import playtest

    with progress_bar("Playing") as progress:
        found = playtest(pack, progress=progress, **options)
    if style == "json":
        click.echo(json.dumps(found.as_json(), indent=1))
        left_out = [f"{chapter.title}: {sentence}" for chapter in found.chapters for sentence in chapter.omissions]
        for note in (*left_out, *found.notes):
            say(note, err=True)
    elif style == "markdown":
        click.echo(found.as_markdown())
    else:
        click.echo(found.as_text())
        mention_default(pack)
    if options["report"]:
        say(f"Wrote {options['report']}. Open it in a browser.", err=True)
    if options["save_plans"]:
        say(f"Wrote the plans to {found.pack.root / 'plans.json'}.", err=True)
