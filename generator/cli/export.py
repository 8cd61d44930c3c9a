"""bagkit export"""

from pathlib import Path

import click

from generator.cli.options import pack_argument
from generator.cli.report import print_warnings, progress, say

_EXAMPLES = """\b
Examples:
  bagkit export my-game --to vassal
  bagkit export my-game --to tts
  bagkit export my-game --to tts --base-url https://example.org/my-game
"""
_LOCAL_PICTURES = (
    "The pictures are files on this computer, which other players cannot see. To upload them, load a save, choose "
    "Modding > Cloud Manager > Upload All, and save again. Or host this folder, and export with --base-url."
)


@click.command("export", epilog=_EXAMPLES)
@pack_argument
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Choice(["vassal", "tts"], case_sensitive=False),
    help="tts is Tabletop Simulator.",
)
@click.option("--out", metavar="DIR", type=Path, help="Where it goes.  [default: build/ID-TARGET]")
@click.option("--base-url", metavar="URL", help="For tts: where that folder will be hosted.")
def command(pack: str | None, target: str, out: Path | None, base_url: str | None) -> None:
    """Write a VASSAL module, or saves for Tabletop Simulator."""
    from generator.workflows.export.run import export

    with progress("Drawing the table"):
        done = export(pack, target, out, base_url)
    print_warnings(done.findings)
    for name in done.files:
        if "/" not in name:
            say(f"Wrote {done.folder / name}")
    if target == "vassal":
        click.echo("Open it in VASSAL 3.7 or later, with File > Open Module.")
    else:
        click.echo("Copy the saves into Tabletop Simulator's Saves folder.")
        say(f"Host the folder at {base_url}." if base_url else _LOCAL_PICTURES)
