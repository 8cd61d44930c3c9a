"""bagkit edit"""

import contextlib

import click

from generator.cli.options import pack_argument, port_option
from generator.cli.report import say

_EXAMPLES = """\b
Examples:
  bagkit edit my-game
  bagkit edit orks-and-ogre     as house rules, in orks-and-ogre-house-rules/
"""


@click.command("edit", epilog=_EXAMPLES)
@pack_argument
@port_option
def command(pack: str | None, port: int | None) -> None:
    """Draw maps and set-ups with the mouse, in a browser.

    Each stroke is saved to the pack's own YAML. A map that it inherits is changed as a house rule, and a bundled pack
    gets a folder of house rules here. The page is served on 127.0.0.1 only.
    """
    from generator.workflows.edit.site import EditorSite
    from generator.workflows.edit.workbench import Workbench, editable
    from generator.workflows.local_server import serving
    from generator.workflows.watch.preview import Preview

    bench = Workbench(editable(pack))
    site = EditorSite(bench, Preview())
    with contextlib.suppress(KeyboardInterrupt), serving(site, port) as url:
        say(f"Editing {bench.root}. Each stroke is saved at once, and Ctrl+C stops. Open this in a browser:")
        click.echo(url)
        site.follow_saves()
