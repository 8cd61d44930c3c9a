"""bagkit schema"""

from pathlib import Path

import click

from generator.cli.report import say

_EXAMPLES = """\b
Examples:
  bagkit schema > bagkit.json           one schema that fits any file of a pack
  bagkit schema --out my-game/.schema   pack.json, scenario.json and map.json

\b
An editor finds one by a comment at the top of a YAML file:
  # yaml-language-server: $schema=.schema/pack.json
"""


@click.command("schema", epilog=_EXAMPLES)
@click.argument("pack", required=False)
@click.option("--out", metavar="DIR", help="Write a schema for each kind of file here, instead of printing one.")
def command(pack: str | None, out: str | None) -> None:
    """Print the JSON Schema of a pack's YAML, for editors. With a PACK, it knows that pack's own stats and kinds."""
    from generator.pack.load import read_pack
    from generator.workflows.starter.schema import any_file_schema, as_bytes, write_schemas

    game = read_pack(pack).game if pack else None
    if out is None:
        click.echo(as_bytes(any_file_schema(game)).decode(), nl=False)
    else:
        say(f"Wrote {', '.join(write_schemas(Path(out), game))} to {out}")
