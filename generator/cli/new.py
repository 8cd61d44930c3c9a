"""bagkit new"""

import re
from pathlib import Path

import click

from generator.base.phrases import harmless

_EXAMPLES = """\b
Examples:
  bagkit new my-game
  bagkit new house-rules --extends orks-and-ogre
  bagkit new night-battles --extends my-game
"""


@click.command("new", epilog=_EXAMPLES)
@click.argument("folder", metavar="DIR")
@click.option("--extends", metavar="PACK", help="Start a variant of this pack, instead of a game of its own.")
def command(folder: str, extends: str | None) -> None:
    """Start a pack that builds at once.

    DIR must be new or empty: nothing is ever overwritten.
    """
    from generator.workflows.starter.scaffold import start_pack

    names = start_pack(Path(folder), extends)
    click.echo(harmless(f"Started a {'game' if extends is None else 'variant'} in {folder}"))
    for name in names:
        click.echo(f"  {name}")
    typed = harmless(folder if re.fullmatch(r"[\w./-]+", folder) else f'"{folder}"')
    click.echo(f"See it change as you edit:  bagkit watch {typed}")
    click.echo(f"Make the kit to print:      bagkit build {typed}")
