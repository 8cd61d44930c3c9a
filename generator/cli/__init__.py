"""Arguments and terminal output: the only place that prints or exits. Each command has its own module."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

from generator.base.findings import BagkitError, PackError, suggest
from generator.base.phrases import harmless
from generator.base.settings import SettingError
from generator.base.version import VERSION
from generator.cli.options import STYLE
from generator.cli.report import print_failure_as_json, print_findings

COMMANDS = (
    "build",
    "check",
    "watch",
    "edit",
    "diff",
    "odds",
    "play",
    "playtest",
    "balance",
    "share",
    "export",
    "new",
    "schema",
    "convert",
)

_EXAMPLES = """\b
Examples:
  bagkit build                      the Orks & Ogre kit, in build/orks-and-ogre/
  bagkit build --paper letter       the same on US paper
  bagkit new my-game                start a game of your own
  bagkit watch my-game              see it change in the browser as you save
  bagkit edit my-game               draw its map with the mouse
  bagkit diff HEAD --patch fix.pdf  print only what your edits changed
"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"generator.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(harmless(f"no command is called '{args[0]}'; {suggest(args[0], COMMANDS)}"))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PackError as problem:
            print_findings(problem.findings, err=True)
            if ctx.meta.get(STYLE) == "json":
                print_findings(problem.findings, "json")
            ctx.exit(1)
        except SettingError as problem:
            raise click.UsageError(harmless(str(problem))) from None
        except BagkitError as problem:
            if ctx.meta.get(STYLE) == "json":
                print_failure_as_json(str(problem))
            raise click.ClickException(harmless(str(problem))) from None


@click.group(cls=_Commands, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="bagkit", message="%(prog)s %(version)s")
def bagkit() -> None:
    """Print-and-play wargame kits from YAML.

    PACK is a folder or the id of a bundled pack. Left out, it is this folder if that holds
    pack.yaml, or else orks-and-ogre.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in its legacy code page.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
    # As an exception, a request to stop lets a build put the old kit back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Pydantic would search every installed package for plugins, and bagkit wants none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    is_brief = sys.argv[1:2] in (["build"], ["check"], ["diff"], ["export"], ["share"])
    # Drawings are many small objects with no cycles; collecting often would only rescan them.
    gc.set_threshold(2_000_000 if is_brief else 200_000, 50, 100)
    # Nor is there any use in collecting them one by one as the process ends.
    atexit.register(gc.freeze)
    try:
        bagkit(prog_name="bagkit")
    except SystemExit as end:
        if is_brief and not end.code:
            # All is written and flushed. Python would spend a fiftieth of a build on taking its modules apart.
            os._exit(0)
        raise
