"""Where the page goes."""

import os
from collections.abc import Callable
from pathlib import Path

from generator.base.findings import BagkitError
from generator.base.settings import SettingError
from generator.workflows.playtest.report import Playtest

Name = str | os.PathLike[str]


def check_destination(report: Name, log: Name | None) -> None:
    """Asked before any game is played, so that a slip in the name wastes no time."""
    path = Path(report)
    if path.suffix.lower() not in (".html", ".htm"):
        raise SettingError(f"the report is a web page, and '{report}' does not end in .html; try playtest.html")
    if log is not None and os.path.realpath(log) == os.path.realpath(path):
        raise SettingError(f"the log and the report cannot both be {path}; name another file")
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        problem = "a folder has that name" if path.is_dir() else None
    except OSError as fault:
        problem = fault.strerror
    if problem is None and not (folder.is_dir() and os.access(folder, os.W_OK)):
        problem = f"{folder} is no folder that you can write in"
    if problem:
        raise BagkitError(f"cannot write the report {path}: {problem}; name another file")


def write_page(playtest: Playtest, report: Name, tick: Callable[[], object]) -> None:
    """What draws the page is slow to import, and only this needs it."""
    from generator.press.output.disk import replace_files
    from generator.workflows.playtest.page.document import as_page

    path = Path(report)
    replace_files(path.parent, {path.name: as_page(playtest, tick)})
