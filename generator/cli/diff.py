"""bagkit diff"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.base.findings import BagkitError
from generator.base.phrases import plural
from generator.cli.options import format_option, setting_option
from generator.cli.report import as_argument, mention_default, print_warnings, progress, say

if TYPE_CHECKING:
    from generator.workflows.changes.compare import Diff

_EXAMPLES = """\b
Examples:
  bagkit diff HEAD                        since the last commit
  bagkit diff 1a2b3c4d --patch fix.pdf    since the kit that has this printed on it
  bagkit diff build/my-game my-game       since the last build
  bagkit diff orks-and-ogre house-rules --format markdown
"""


@click.command("diff", epilog=_EXAMPLES)
@click.argument("old")
@click.argument("new", required=False)
@click.option("--patch", metavar="FILE", help="Write a PDF of the changed pieces, with an errata slip.")
@setting_option("paper", "a4|letter|a3|WxH", "The paper for the patch.  [default: that of the old kit]")
@format_option("text", "markdown", "json")
def command(old: str, new: str | None, patch: str | None, paper: str | None, style: str) -> None:
    """Say what changed, and what to reprint.

    OLD is a pack, a git revision, a built kit or its manifest.json, or the fingerprint printed on
    a kit that was built in build/. NEW is a pack. The patch has the old kit's print settings.
    """
    from generator.press.output.guard import require_writable
    from generator.workflows.changes.compare import diff
    from generator.workflows.changes.patch_file import EARLIER_PATCH

    if patch is not None and not patch.lower().endswith(".pdf"):
        raise click.BadParameter("give a file name that ends in .pdf", param_hint="--patch")
    if patch:
        require_writable(Path(patch), EARLIER_PATCH)
    with progress("Comparing"):
        found = diff(old, new, paper=paper)
        outcome = _write_patch(found, Path(patch), new) if patch else []
    print_warnings(found.findings)
    if style == "json":
        click.echo(json.dumps(found.as_json(), indent=1))
    else:
        click.echo(found.as_text() if style == "text" else found.as_markdown())
    if style == "text" and not patch and found.needs_printing:
        outcome = ["Add --patch fix.pdf to print just these."]
    if outcome:
        say("", *outcome, err=style != "text")
    if style == "text" and found.baseline.manifest["pack"]["id"] != found.layout.pack.id:
        mention_default(new)


def _write_patch(found: "Diff", file: Path, new: str | None) -> list[str]:
    from generator.press.output.disk import replace_file
    from generator.workflows.changes.patch_file import EARLIER_PATCH

    patch = found.patch()
    if patch is None:
        return [f"{file} was not written" + ("; the one that is there is from before." if file.exists() else ".")]
    replace_file(file, patch.data, over=EARLIER_PATCH)
    settings = found.layout.settings
    sides = f", two-sided, flip on the {patch.flip} edge" if patch.flip else ""
    lines = [f"Wrote {file}: {plural(patch.sheets, 'sheet')} of {settings.paper.label}{sides}. Print at actual size."]
    try:
        if found.remember():
            pack = f" {as_argument(new)}" if new else ""
            lines.append(f"With it in the bag, next time run: bagkit diff {found.layout.pack.fingerprint}{pack}")
    except BagkitError as problem:
        lines.append(f"The patch's fingerprint was not recorded: {problem}")
    return lines
