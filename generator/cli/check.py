"""bagkit check"""

import click

from generator.cli.options import format_option, pack_argument
from generator.cli.report import mention_default, print_findings, progress

_EXAMPLES = """\b
Examples:
  bagkit check my-game
  bagkit check --strict --format github
"""


@click.command("check", epilog=_EXAMPLES)
@pack_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@format_option("text", "json", "github")
def command(pack: str | None, strict: bool, style: str) -> None:
    """Find the holes in a game before it is printed."""
    from generator.kit import check

    with progress("Checking"):
        findings = check(pack)
    print_findings(findings, style)
    if style == "text":
        if not findings:
            click.echo("Nothing to report.")
        mention_default(pack)
    failing = ("error", "warning") if strict else ("error",)
    if any(finding.severity in failing for finding in findings):
        raise click.exceptions.Exit(1)
