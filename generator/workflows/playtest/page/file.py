"""Where the page goes."""

import os
from collections.abc import Callable
from pathlib import Path

from generator.base.settings import SettingError
from generator.press.output.disk import replace_file
from generator.press.output.guard import marked, require_writable
from generator.workflows.playtest.report import Playtest

Name = str | os.PathLike[str]
_EARLIER_REPORT = marked("a playtest's report", '<meta name="generator" content="bagkit">', ": playtest</title>")


def check_destination(report: Name, log: Name | None) -> None:
    """Asked before any game is played, so that a slip in the name wastes no time."""
    path = Path(report)
    if path.suffix.lower() not in (".html", ".htm"):
        raise SettingError(f"the report is a web page, and '{report}' does not end in .html; try playtest.html")
    if log is not None and os.path.realpath(log) == os.path.realpath(path):
        raise SettingError(f"the log and the report cannot both be {path}; name another file")
    require_writable(path, _EARLIER_REPORT)


def write_page(playtest: Playtest, report: Name, tick: Callable[[], object]) -> None:
    """What draws the page is slow to import, and only this needs it."""
    from generator.workflows.playtest.page.document import as_page

    replace_file(Path(report), as_page(playtest, tick), over=_EARLIER_REPORT)
