"""bagkit new"""

from pathlib import Path

import click

from generator.cli.report import as_argument, say

_EXAMPLES = """\b
Examples:
  bagkit new my-game
  bagkit new river-war --template classic
  bagkit new house-rules --extends orks-and-ogre
  bagkit new night-battles --extends my-game
"""


@click.command("new", epilog=_EXAMPLES)
@click.argument("folder", metavar="DIR")
@click.option("--extends", metavar="PACK", help="Start a variant of this pack, instead of a game of its own.")
@click.option(
    "--template",
    type=click.Choice(["game", "classic"], case_sensitive=False),
    help="The game to start from. game (the default) is like Ogre. "
    "classic has NATO symbols, zones of control, its own combat table and a spreadsheet roster.",
)
def command(folder: str, extends: str | None, template: str | None) -> None:
    """Start a pack that builds at once.

    DIR must be new or empty: nothing is ever overwritten.
    """
    if template and extends is not None:
        raise click.UsageError("--template starts a game and --extends a variant; give only one of them")
    from generator.workflows.starter.scaffold import start_pack

    names = start_pack(Path(folder), extends, template or "game")
    say(f"Started a {'game' if extends is None else 'variant'} in {folder}")
    for name in names:
        click.echo(f"  {name}")
    say(f"See it change as you edit:  bagkit watch {as_argument(folder)}")
    say(f"Make the kit to print:      bagkit build {as_argument(folder)}")
