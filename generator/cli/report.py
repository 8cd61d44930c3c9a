"""Messages, findings and progress, as the terminal and other tools want them."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from generator.base.findings import Finding
from generator.base.phrases import harmless, plural, terminal_width

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_EXCERPT = 100


def say(*lines: str, err: bool = False) -> None:
    """For lines that may hold a pack's words or a file's name."""
    click.echo("\n".join(map(harmless, lines)), err=err)


def as_argument(name: str) -> str:
    """For a command that the user may paste. Double quotes work in every system's shell."""
    return name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"'


def _path(finding: Finding, folder: Path) -> str:
    """From `folder` if the file is under it, so that editors and GitHub can follow it."""
    path = Path(os.path.abspath(finding.place.source.path))  # noqa: PTH100 (resolve would follow links)
    for start in (folder, folder.resolve()):
        if path.is_relative_to(start):
            return path.relative_to(start).as_posix()
    return finding.file


def _as_text(finding: Finding) -> str:
    severity = click.style(finding.severity, fg=_COLORS[finding.severity], bold=True)
    place = click.style(harmless(f"{_path(finding, Path.cwd())}:{finding.line}:{finding.column}:"), bold=True)
    lines = [f"{place} {severity}: {harmless(finding.full_message)} [{finding.code}]"]
    start = max(0, finding.column - _EXCERPT + 20)
    excerpt = harmless(finding.place.source_line[start : start + _EXCERPT])
    if excerpt.strip() and finding.severity != "note":
        indent = " " * terminal_width(excerpt[: finding.column - 1 - start])
        caret = click.style("^", fg=_COLORS[finding.severity], bold=True)
        number = f"{finding.line:>5}"
        lines += [f"{number} | {excerpt}", f"{' ' * len(number)} | {indent}{caret}"]
    return "\n".join([*lines, f"      {'hint' if finding.severity != 'note' else 'why'}: {harmless(finding.hint)}"])


def _for_github(finding: Finding) -> str:
    def escaped(text: str) -> str:
        return harmless(text).replace("%", "%25")

    # GitHub reads paths from the top of the checkout, whichever folder the step ran in.
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())
    file = escaped(_path(finding, workspace)).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={finding.line},col={finding.column},title={finding.code}"
    return f"::{_GITHUB_LEVELS[finding.severity]} {where}::{escaped(finding.full_message)}%0A{escaped(finding.hint)}"


def print_findings(findings: Sequence[Finding], style: str = "text", *, err: bool = False) -> None:
    if style == "json":
        click.echo(json.dumps([finding.as_json() for finding in findings], indent=1))
        return
    for finding in findings:
        click.echo(_for_github(finding) if style == "github" else _as_text(finding), err=err)
    if style == "text" and findings:
        counts = Counter(finding.severity for finding in findings)
        click.echo(f"{plural(counts['error'], 'error')}, {plural(counts['warning'], 'warning')}", err=err)


def print_warnings(findings: Sequence[Finding]) -> None:
    """For a command whose job is something else: notes can wait for `check`."""
    print_findings([finding for finding in findings if finding.severity != "note"], err=True)


def print_failure_as_json(message: str) -> None:
    """A refusal that has no place in a pack, in the shape of a list of findings."""
    failure = {"code": "failed", "severity": "error", "file": None, "line": None, "column": None}
    click.echo(json.dumps([failure | {"message": message, "hint": ""}], indent=1))


def mention_default(pack: str | None) -> None:
    """Someone who forgot to name a pack would otherwise take the report to be about their own."""
    from generator.base.bundled import DEFAULT_PACK
    from generator.pack.folder import pack_file

    if pack is None and not pack_file(Path()):
        click.echo(f"That was {DEFAULT_PACK}: no pack was named, and this folder has no pack.yaml.")


@contextmanager
def progress(first_step: str = "Starting") -> Iterator[Callable[[str], object]]:
    """A spinner on a terminal, and nothing in a pipe."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(first_step) as status:
        yield lambda step: status.update(Text(harmless(step)))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], object]]:
    """For work that can be counted. It too shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
