"""bagkit watch"""

import contextlib

import click

from generator.cli.options import pack_argument, port_option
from generator.cli.report import print_warnings, say

_EXAMPLES = """\b
Examples:
  bagkit watch my-game
  bagkit watch --port 9000
"""


@click.command("watch", epilog=_EXAMPLES)
@pack_argument
@port_option
def command(pack: str | None, port: int | None) -> None:
    """Show the kit in a browser, redrawn at every save.

    The page is served on 127.0.0.1 only, and nothing is written to disk.
    """
    from generator.pack.load import locate
    from generator.workflows.local_server import serving
    from generator.workflows.watch.preview import Preview
    from generator.workflows.watch.saves import follow
    from generator.workflows.watch.site import PreviewSite

    root = locate(pack)
    preview, told = Preview(), ""
    with contextlib.suppress(KeyboardInterrupt), serving(PreviewSite(preview), port) as url:
        say(f"Watching {root}. Ctrl+C stops. Open this in a browser:")
        click.echo(url)
        for outcome in follow(root, preview):
            if repr(outcome.findings) != told:
                # Places are told from the current folder, which may be the very one that has gone.
                with contextlib.suppress(FileNotFoundError):
                    print_warnings(outcome.findings)
                told = repr(outcome.findings)
            say(outcome.summary)
