"""The editor's saves: each whole or not at all, and each undone without losing what a text editor saved since."""

import os
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.base.findings import BagkitError
from generator.press.output.disk import read_if_there, replace_files
from generator.press.output.guard import Replaceable
from generator.workflows.edit.merge import merged


class FileChange(NamedTuple):
    """None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None


class Step(NamedTuple):
    name: str
    changes: Sequence[FileChange]

    @property
    def reversed(self) -> "Step":
        return Step(self.name, [FileChange(path, after, before) for path, before, after in self.changes])


class History:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def do(self, step: Step) -> None:
        if step.changes:
            self.done.append(self._save(step))
            self.undone.clear()

    def undo(self) -> None:
        if self.done:
            self.undone.append(self._save(self.done[-1].reversed).reversed)
            self.done.pop()

    def redo(self) -> None:
        if self.undone:
            self.done.append(self._save(self.undone[-1]))
            self.undone.pop()

    def overwritten(self) -> Step | None:
        """The latest strokes, as one step, if a text editor has since saved an older copy of their file over them."""
        changes = []
        latest = {change.path: change.after for step in self.done for change in step.changes}
        for path, ours in latest.items():
            if (now := read_if_there(path)) == ours or now is None or ours is None:
                continue
            copies = (old for step in self.done for file, old, _ in step.changes if file == path and old)
            lost = (old for old in copies if old != ours and merged(ours, now, old) == now != merged(old, now, ours))
            if (oldest := next(lost, None)) and merged(oldest, now, ours):
                changes.append(FileChange(path, oldest, ours))
        return Step("putting strokes back", changes) if changes else None

    def _save(self, step: Step) -> Step:
        """Makes its changes to the files as they are now, and gives what that came to."""
        changes = []
        for path, before, after in step.changes:
            now = read_if_there(path)
            new = after if now in (before, after) else before and now and after and merged(before, now, after)
            if not new and now not in (before, after):
                message = f"{path.name} has been changed in the same place since, so this would lose that change"
                raise BagkitError(f"{message}; nothing was written")
            changes.append(FileChange(path, now, new))
        write_inside(self._root, changes)
        return Step(step.name, changes)


def write_inside(root: Path, changes: Sequence[FileChange]) -> None:
    """Only inside the pack, wherever a link leads, and only over files that are still as they were."""
    expected, files, stale = {}, {}, []
    for path, before, after in changes:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(root):
            raise BagkitError(f"cannot write {path}: it is a link to somewhere outside the pack")
        if before is not None and not os.access(real, os.W_OK):
            raise BagkitError(f"cannot write {path}: it is read-only")
        expected[real], name = before, real.relative_to(root).as_posix()
        if after is None:
            stale.append(name)
        elif after != before:
            files[name] = partial(_write_like, real, after)
    unchanged = Replaceable(lambda path: path.read_bytes() == expected[path], "was changed at that very moment")
    replace_files(root, files, stale, over=unchanged)


def _write_like(old: Path, data: bytes, new: Path) -> None:
    new.write_bytes(data)
    if old.exists():
        shutil.copymode(old, new)
