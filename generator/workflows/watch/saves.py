"""Saves in a pack's folders -> a redraw for each."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import watchfiles

from generator.base.findings import BagkitError
from generator.pack.load import read_pack
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.redraw import Redrawn, redraw

# In milliseconds. An editor's steps (write aside, rename, delete) come well within one quiet spell.
_QUIET_SPELL = 20
_LONGEST_BURST = 300
_TICK = 100
_TICKS_BETWEEN_RETRIES = 10


def follow(
    root: Path,
    preview: Preview,
    stop: threading.Event | None = None,
    *,
    on_save: Callable[[], object] = lambda: None,
    is_wanted: Callable[[], bool] = lambda: True,
) -> Iterator[Redrawn]:
    """Redraws at the start and after each save, or as soon after as that `is_wanted`. Yields what there is to tell."""
    stop = stop or threading.Event()
    folders = {root}
    with contextlib.suppress(Exception):  # The first redraw reports it.
        folders |= read_pack(root).files.keys()
    last: Redrawn | None = None
    is_due = False
    while not stop.is_set():
        watched = _inodes(folders)
        # The first tick proves that the watcher is on, so drawing then can miss no save.
        for tick, paths in enumerate(_ticks(watched, stop)):
            saved = any(_could_be_read(path, folders) for path in paths)
            # A pack that is not there has no folder to watch, so it is looked for now and then.
            missing = last is not None and any(finding.code == "unknown-pack" for finding in last.findings)
            if saved or tick == 0 or (missing and tick % _TICKS_BETWEEN_RETRIES == 0):
                on_save()
                is_due = True
            if is_due and (last is None or is_wanted()):
                is_due = False
                outcome = redraw(root, preview)
                if last is None or saved or outcome.changed or repr(outcome.findings) != repr(last.findings):
                    yield outcome
                last = outcome
                folders |= outcome.folders
            # A watch stays with a folder that was moved or deleted, not with its name.
            if _inodes(folders) != watched or paths & folders:
                break


def _ticks(folders: Iterable[Path], stop: threading.Event) -> Iterator[set[Path]]:
    """The paths that changed, as soon as any do, and otherwise an empty set at each tick."""
    if not folders:
        while not stop.wait(_TICK / 1000):
            yield set()
        return
    is_on = False
    try:
        for changes in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=_LONGEST_BURST,
            step=_QUIET_SPELL,
            stop_event=stop,
            rust_timeout=_TICK,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            is_on = True
            yield {Path(path) for _, path in changes}
    except FileNotFoundError:
        stop.wait(_TICK / 1000)
    except (OSError, RuntimeError, UnicodeError) as problem:
        # A watcher that was on can be started again. One file name that is not UTF-8 is enough to end it.
        if not is_on:
            raise BagkitError(f"cannot watch the pack's folder: {problem}") from None


def _inodes(folders: Iterable[Path]) -> dict[Path, int]:
    found = {}
    for folder in folders:
        with contextlib.suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found


def _could_be_read(path: Path, folders: Iterable[Path]) -> bool:
    """False for hidden files, editors' backups, and a kit that was built inside the pack."""
    for parts in (path.relative_to(folder).parts for folder in folders if path.is_relative_to(folder)):
        hidden = any(part[0] in ".#~" or part.endswith("~") for part in parts)
        if not hidden and parts[:1] != ("build",):
            return True
    return False
