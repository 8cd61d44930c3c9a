"""Which files a command may replace. Everything that `disk.py` writes has to pass here."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.base.findings import BagkitError

# A mark is looked for this far into a file, so that a long log is not read whole.
_OPENING_BYTES = 4096
INVENTORY = "release.json"
NOT_AS_MADE = "was not made by bagkit, or has been edited since"


class Replaceable(NamedTuple):
    """`test` tells a command's own earlier output, and `complaint` is said of any other file.

    A file that is part of a release may be replaced only by what `is_a_release` itself.
    """

    test: Callable[[Path], bool]
    complaint: str = "was not made by bagkit"
    is_a_release: bool = False


NOTHING = Replaceable(lambda _: False, "is there already")


def marked(what: str, *marks: str) -> Replaceable:
    """Files that have all of these marks near their start. `what` is such a file, as in "a playtest's log"."""

    def has_marks(path: Path) -> bool:
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
        return all(mark.encode() in opening for mark in marks)

    return Replaceable(has_marks, f"is not {what} that bagkit made")


def require_replaceable(path: Path, replaceable: Replaceable, new: bytes | None = None) -> None:
    """Nothing is lost with an empty file, or with one that already holds the `new` bytes."""
    try:
        if path.is_dir():
            raise BagkitError(f"cannot write {path}: a folder has that name")
        if not path.exists():
            return
        if path.is_file() and (not path.stat().st_size or _holds(path, new)):
            return
        if not replaceable.is_a_release and _is_released(path):
            raise BagkitError(f"{path} is part of a release; write somewhere else")
        if path.is_file() and replaceable.test(path):
            return
    except OSError as problem:
        raise BagkitError(f"cannot write {path}: {problem.strerror}") from None
    raise BagkitError(f"{path} {replaceable.complaint}; move it, or write somewhere else")


def require_writable(path: Path, replaceable: Replaceable) -> None:
    """For a command to ask before its work, so that a slip in the name wastes no time."""
    require_replaceable(path, replaceable)
    folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise BagkitError(f"cannot write {path}: {folder} is no folder that you can write in")


def _is_released(path: Path) -> bool:
    """Whether the inventory of a release lists it. No kit or export is more than three folders down in one."""
    path = path.resolve()
    return any(
        f'"{path.relative_to(folder).as_posix()}": "'.encode() in (folder / INVENTORY).read_bytes()
        for folder in path.parents[:3]
        if (folder / INVENTORY).is_file()
    )


def _holds(path: Path, data: bytes | None) -> bool:
    return data is not None and path.stat().st_size == len(data) and path.read_bytes() == data
