"""bagkit build"""

import click

from generator.base.phrases import plural
from generator.base.settings import CARD_SIZES, parse_parts
from generator.cli.options import checked_by, pack_argument, setting_option
from generator.cli.report import print_warnings, progress, say

_EXAMPLES = """\b
Examples:
  bagkit build --paper letter --ink saver
  bagkit build my-game --only cards --copies 3
  bagkit build --backs duplex --flip long --back-offset 1,-0.5
"""


@click.command("build", epilog=_EXAMPLES)
@pack_argument
@click.option("--out", metavar="DIR", help="Where to write the kit.  [default: build/<pack id>]")
@setting_option("paper", "a4|letter|a3|WxH", "The paper size.  [default: a4]")
@click.option("--only", metavar="PARTS", callback=checked_by(parse_parts), help="Any of booklet,counters,cards,maps.")
@setting_option("scenario", "ID", "Just what this scenario needs, in a folder of its own.")
@setting_option("ink", "color|saver|gray", "saver has white grounds.  [default: color]")
@setting_option("backs", "fold|duplex|none", "How counters and cards get their backs.  [default: fold]")
@setting_option("flip", "long|short", "The edge that your printer flips on.  [default: long]")
@setting_option("back_offset", "X,Y", "Moves duplex backs right and down, in mm.")
@setting_option("counter_size", "LENGTH", "1/2in to 1in, such as 19 or 5/8in.  [default: 16mm]")
@setting_option("card_size", "NAME|WxH", f"{', '.join(CARD_SIZES)} or a size.  [default: large]")
@setting_option("copies", "N", "Copies of each record card.  [default: 1]")
def command(pack: str | None, out: str | None, only: str | None, **options: str | None) -> None:
    """Check a pack, then write its kit."""
    from generator.kit import build

    with progress() as step:
        kit = build(pack, out, only=only, progress=step, **options)
    print_warnings(kit.findings)
    say(f"Wrote {kit.folder} (fingerprint {kit.fingerprint})")
    for name, pages in kit.files.items():
        if pages:
            click.echo(f"  {name:<18} {plural(pages, 'page')}")
    if drawings := sum(name.endswith(".svg") for name in kit.files):
        click.echo(f"  {'svg/':<18} {plural(drawings, 'drawing')}")
    click.echo("  manifest.json")
    if only is None:
        click.echo("Open start-here.pdf first: it says what to print.")
