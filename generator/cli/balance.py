"""bagkit balance"""

import json
from typing import Any

import click

from generator.cli.options import format_option, pack_argument
from generator.cli.report import mention_default, progress_bar, say

_EXAMPLES = """\b
Examples:
  bagkit balance my-game                               forces, purchases, damage, arrivals and the last turn
  bagkit balance my-game --scenario first-light        only one scenario
  bagkit balance my-game --change units.scout.attack   only this figure
"""


@click.command("balance", epilog=_EXAMPLES)
@pack_argument
@click.option("--scenario", metavar="ID", help="Only this one, or ID/VARIANT.  [default: each in turn]")
@click.option("--change", metavar="PATH", multiple=True, help="Try only this number. Repeat it for more.")
@click.option("--games", metavar="N", default=1000, show_default=True, help="Games that confirm an edit.")
@click.option("--seed", metavar="N", default=1, show_default=True, help="The same seed gives the same edits.")
@click.option("--jobs", metavar="N", type=int, help="Processes to play in.  [default: all cores]")
@format_option("text", "json")
def command(pack: str | None, style: str, **options: Any) -> None:
    """Find the smallest edits that make a scenario even. It changes no file."""
    from generator.workflows.balance.run import balance

    with progress_bar("Balancing") as progress:
        found = balance(pack, progress=progress, **options)
    if style == "json":
        click.echo(json.dumps(found.as_json(), indent=1))
        for outcome in found.outcomes:
            for sentence in outcome.omissions:
                say(f"{outcome.title}: {sentence}", err=True)
    else:
        click.echo(found.as_text())
        mention_default(pack)
