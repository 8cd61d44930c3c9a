"""Arguments that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from generator.base.settings import PARSERS, SettingError

Command = TypeVar("Command", bound=Callable[..., Any])

# Where the context keeps --format, so that a failure can be reported in it too.
STYLE = "bagkit.style"

pack_argument = click.argument("pack", required=False)


def format_option(*styles: str) -> Callable[[Command], Command]:
    def remember(context: click.Context, _parameter: click.Parameter, style: str) -> str:
        context.meta[STYLE] = style
        return style

    return click.option(
        "--format",
        "style",
        type=click.Choice(styles, case_sensitive=False),
        default=styles[0],
        show_default=True,
        callback=remember,
        help="How to print it.",
    )


def checked_by(parse: Callable[[object], object]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """Refuses a bad value before any work starts, and passes a good one on as it was typed."""

    def callback(_context: click.Context, _parameter: click.Parameter, value: Any) -> Any:
        try:
            if value is not None:
                parse(value)
        except SettingError as problem:
            raise click.BadParameter(str(problem)) from None
        return value

    return callback


def setting_option(name: str, metavar: str, description: str) -> Callable[[Command], Command]:
    flag = "--" + name.replace("_", "-")
    return click.option(flag, metavar=metavar, callback=checked_by(PARSERS[name]), help=description)


port_option = click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="0 takes any free port.  [default: 8642, if free]"
)
