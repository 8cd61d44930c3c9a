"""bagkit play"""

import contextlib
import time

import click

from generator.cli.options import pack_argument, port_option
from generator.cli.report import say

_EXAMPLES = """\b
Examples:
  bagkit play
  bagkit play my-game --scenario first-light
"""


@click.command("play", epilog=_EXAMPLES)
@pack_argument
@click.option("--scenario", metavar="ID", help="The one to offer first. ID/VARIANT names a variant.")
@port_option
def command(pack: str | None, scenario: str | None, port: int | None) -> None:
    """Play the game in a browser, against a bot or a friend.

    The page is served on 127.0.0.1 only. The browser keeps the game, so it is still there after a restart.
    """
    from generator.workflows.local_server import serving
    from generator.workflows.play_page.site import PlaySite

    site = PlaySite(pack, scenario)
    with contextlib.suppress(KeyboardInterrupt), serving(site, port) as url:
        say(f"Playing {site.pack.title}. Ctrl+C stops. Open this in a browser:")
        click.echo(url)
        while True:
            time.sleep(3600)
