"""bagkit share"""

from pathlib import Path

import click

from generator.base.phrases import plural
from generator.cli.options import pack_argument
from generator.cli.report import print_warnings, progress, say

_EXAMPLES = """\b
Examples:
  bagkit share my-game
  bagkit share my-game --since v1.0 --out upload
  bagkit share my-game --since my-game-1.0.zip
  bagkit share my-game --base-url https://example.org/my-game-1.1
"""


@click.command("share", epilog=_EXAMPLES)
@pack_argument
@click.option("--out", metavar="DIR", default="build/release", show_default=True, help="Where both go.")
@click.option("--since", metavar="OLD", help="Add the change list and patch sheets. OLD is a release, or as for diff.")
@click.option("--base-game", is_flag=True, help="Include the base-game aids, which are otherwise left out.")
@click.option("--base-url", metavar="URL", help="Where the folder will be hosted, for the Tabletop Simulator saves.")
def command(pack: str | None, out: str, since: str | None, base_game: bool, base_url: str | None) -> None:
    """Write a release folder and its zip, ready to upload.

    It holds the kit for A4 and Letter, in color and ink-saver, the game for VASSAL and Tabletop
    Simulator, loose pictures, the pack's source, and a web page that links them all.
    """
    from generator.workflows.share.run import share

    with progress() as step:
        release = share(pack, Path(out), since=since, base_game=base_game, base_url=base_url, progress=step)
    print_warnings(release.findings)
    for warning in release.warnings:
        say(f"warning: {warning}", err=True)
    say(f"Wrote {release.folder} ({plural(release.files, 'file')}); open its index.html")
    say(f"Wrote {release.archive} ({release.size / 1e6:.1f} MB)")
    for remark in release.remarks:
        say(remark)
