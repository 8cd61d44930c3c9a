"""bagkit share"""

from pathlib import Path
from typing import Any

import click

from generator.base.phrases import plural
from generator.cli.options import pack_argument, setting_option
from generator.cli.report import print_warnings, progress, say

_EXAMPLES = """\b
Examples:
  bagkit share my-game
  bagkit share my-game --since v1.0 --out upload
  bagkit share my-game --since my-game-1.0.zip
  bagkit share my-game --base-url https://example.org/my-game-1.1
"""
_PUBLISHED = (
    "It publishes these files of yours. Text has its comments; a spreadsheet has only the cells that were read, "
    "and a picture no metadata but its credits:"
)


@click.command("share", epilog=_EXAMPLES)
@pack_argument
@click.option("--out", metavar="DIR", default="build/release", show_default=True, help="Where both go.")
@click.option("--since", metavar="OLD", help="Add the change list and patch sheets. OLD is a release, or as for diff.")
@click.option("--base-game", is_flag=True, help="Include the base-game aids, which are otherwise left out.")
@click.option("--base-url", metavar="URL", help="Where the folder will be hosted, for the Tabletop Simulator saves.")
@click.option("--pyodide", metavar="DIR", help="A copy of Pyodide to put in the release, in place of its CDN.")
@setting_option("card_size", "NAME|WxH", "For a print service.  [default: poker, tarot or jumbo, as each card needs]")
def command(pack: str | None, out: str, **options: Any) -> None:
    """Write a release folder and its zip, ready to upload.

    It holds the kit for A4 and Letter, in color and ink-saver, the game for VASSAL and Tabletop
    Simulator, loose pictures, the pack's source, and a web page that links them all.
    """
    from generator.workflows.share.run import share

    with progress() as step:
        release = share(pack, Path(out), progress=step, **options)
    print_warnings(release.findings)
    for warning in release.warnings:
        say(f"warning: {warning}", err=True)
    say(f"Wrote {release.folder} ({plural(release.files, 'file')}); open its index.html")
    say(f"Wrote {release.archive} ({release.size / 1e6:.1f} MB)")
    if release.published:
        say(_PUBLISHED, *_by_folder(release.published))
    for remark in release.remarks:
        say(remark)


def _by_folder(paths: list[str]) -> list[str]:
    folders: dict[str, list[str]] = {}
    for path in paths:
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, []).append(name)
    return [f"  {folder}/: {', '.join(names)}" for folder, names in sorted(folders.items())]
