"""The pack that is being edited: as it now is on disk, and the strokes that change it."""

import contextlib
import threading
from collections.abc import Iterator
from graphlib import CycleError
from pathlib import Path

from generator.base.bundled import CONTENT
from generator.base.findings import BagkitError, Finding, PackError, errors_in
from generator.kit import open_pack
from generator.pack.folder import pack_file
from generator.pack.load import PackName, locate
from generator.pack.pack import Pack
from generator.workflows.edit.draft import Draft
from generator.workflows.edit.history import History, Step
from generator.workflows.edit.strokes import Stroke
from generator.workflows.starter.scaffold import start_pack

_TRIES = 3


def editable(name: PackName) -> Path:
    """A bundled pack is never changed. Its house rules are a pack in the current folder, started if need be."""
    root = locate(name)
    if not root.is_relative_to(CONTENT):
        return root
    folder = Path(f"{root.name}-house-rules").resolve()
    if folder.is_relative_to(CONTENT):
        raise BagkitError(
            "a bundled pack is edited as house rules in the current folder; run this from one of your own"
        )
    if not pack_file(folder):
        start_pack(folder, str(root))
    return folder


class Workbench:
    """`pack` is the last that could be read, and `unreadable` says why it is not the latest, if it is not.

    Hold `lock` to use it. `revision` rises whenever the files have changed.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.history = History(root)
        self.pack: Pack | None = None
        self.unreadable: list[Finding] = []
        self.revision = 0
        self.lock = threading.Condition()
        self._read_as: object = None

    def refresh(self) -> None:
        with self.lock:
            if (stamps := self._stamps()) == self._read_as:
                return
            known = self._paths()
            try:
                self.pack, self.unreadable = open_pack(self.root), []
            except PackError as problem:
                self.unreadable = list(problem.findings)
            # Files that it has only now been found to use are stamped as they are.
            self._read_as = stamps if self._paths() == known else self._stamps() | stamps
            self.revision += 1
            self.lock.notify_all()

    def apply(self, stroke: Stroke) -> None:
        """A stroke is made to the files as they are at this moment, whatever the page last saw."""
        with self._saving():
            for _ in range(_TRIES):
                self.refresh()
                step = self._step(stroke)
                if self._stamps() == self._read_as:
                    self.history.do(step)
                    return
            raise BagkitError("the pack's files keep changing; try again")

    def undo(self) -> None:
        with self._saving():
            self.history.undo()

    def redo(self) -> None:
        with self._saving():
            self.history.redo()

    def put_back(self) -> None:
        with self._saving():
            if step := self.history.overwritten():
                self.history.do(step)

    def _step(self, stroke: Stroke) -> Step:
        if self.pack is None or self.unreadable:
            raise BagkitError(f"mend this first: {errors_in(self.unreadable)[0]}")
        draft = Draft(self.root)
        try:
            name = stroke.apply(self.pack.game, draft)
        except CycleError:
            raise BagkitError("mend this first: a zone leaves itself out with 'except'") from None
        return Step(name, draft.changes)

    @contextlib.contextmanager
    def _saving(self) -> Iterator[None]:
        with self.lock:
            yield
            self._read_as = None
            self.refresh()

    def _paths(self) -> set[Path]:
        """All that was read, and any YAML that may be next time."""
        files = self.pack.files if self.pack else {self.root: []}
        nearby = (path for root in files for pattern in ("*.[yY]*", "*/*.[yY]*") for path in root.glob(pattern))
        return {*nearby, *(path for paths in files.values() for path in paths)}

    def _stamps(self) -> dict[Path, tuple[int, int, int]]:
        stamps = {}
        for path in self._paths():
            with contextlib.suppress(OSError):
                stat = path.stat()
                stamps[path] = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
        return stamps
