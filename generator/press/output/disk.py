"""The one way to write files: all of them or none, and over nothing that the guard refuses."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

from generator.base.findings import BagkitError
from generator.press.output.guard import NOTHING, Replaceable, require_replaceable, require_writable

_STAGING = ".bagkit-staging-"
# A younger staging folder may be that of a command that is still running.
_ABANDONED_SECONDS = 24 * 60 * 60

# What is too large to hold in memory is a function that writes it.
Contents = bytes | Callable[[Path], object]
_Rename = tuple[Path, Path]


def read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as problem:
        raise BagkitError(f"cannot read {path}: {problem.strerror}") from None


def replace_files(
    folder: Path, files: Mapping[str, Contents], stale: Iterable[str] = (), *, over: Replaceable = NOTHING
) -> None:
    """Writes everything aside first, then swaps it in by renaming, and swaps back if that is cut short.

    A file that is in the way must be one of `over`. The `stale` files are removed if they are, and otherwise stay.
    """
    stale = list(stale)
    for name in (*files, *stale):
        if Path(name).anchor or ".." in Path(name).parts:
            raise BagkitError(f"cannot write {name}: it is outside {folder}")
    for name, contents in files.items():
        require_replaceable(folder / name, over, contents if isinstance(contents, bytes) else None)
    with _staging_in(folder, files) as staging:
        stale = [name for name in stale if (folder / name).is_file() and over.test(folder / name)]
        _rename_all(_stage(folder, staging, files, stale))
    _remove_if_empty(_folders_of(folder, stale) - {folder})


def replace_file(path: Path, contents: Contents, *, over: Replaceable = NOTHING) -> None:
    replace_files(path.parent, {path.name: contents}, over=over)


@contextlib.contextmanager
def writing(path: Path, *, over: Replaceable = NOTHING) -> Iterator[TextIO]:
    """A text file that is written bit by bit, and takes its name only once it is whole."""
    if _is_stream(path):
        with _failing_clearly(path), path.open("a", encoding="utf-8", newline="\n") as stream:
            yield stream
        return
    require_writable(path, over)
    with _staging_in(path.parent, [path.name]) as staging:
        with (staging / "new").open("w", encoding="utf-8", newline="\n") as file:
            yield file
        require_replaceable(path, over)
        (staging / "new").replace(path)


def _is_stream(path: Path) -> bool:
    """A pipe or a device has nothing to replace. /dev/stdout is one even when it leads to a file."""
    is_special = os.path.exists(path) and (path.is_fifo() or path.is_char_device())  # noqa: PTH110
    return is_special or (path.parent in (Path("/dev"), Path("/dev/fd")) and os.path.islink(path))  # noqa: PTH114


@contextlib.contextmanager
def _failing_clearly(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        culprit = problem.filename if problem.filename and _STAGING not in str(problem.filename) else target
        raise BagkitError(f"cannot write {culprit}: {problem.strerror}; what was there is as it was") from None


@contextlib.contextmanager
def _no_empty_folders_left(folder: Path, names: Iterable[str]) -> Iterator[None]:
    """Those made for files that never came would look like a kit."""
    new = {one for one in _folders_of(folder, names) if not os.path.lexists(one)}
    try:
        yield
    except BaseException:
        _remove_if_empty(new)
        raise


def _folders_of(folder: Path, names: Iterable[str]) -> set[Path]:
    return {folder / parent for parent in {parent for name in names for parent in Path(name).parents}}


def _remove_if_empty(folders: set[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with contextlib.suppress(OSError):
            folder.rmdir()


@contextlib.contextmanager
def _staging_in(folder: Path, names: Iterable[str]) -> Iterator[Path]:
    """An ordinary folder. One from `tempfile` is private, and on Windows a file stays so when it is moved out."""
    staging = folder / f"{_STAGING}{secrets.token_hex(4)}"
    with _failing_clearly(folder), _no_empty_folders_left(folder, names):
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(folder)
        try:
            staging.mkdir()
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _remove_abandoned(folder: Path) -> None:
    for staging in folder.glob(f"{_STAGING}*"):
        with contextlib.suppress(OSError):
            if time.time() - staging.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(staging)


def _stage(folder: Path, staging: Path, files: Mapping[str, Contents], stale: list[str]) -> list[_Rename]:
    renames = []
    for index, name in enumerate([*files, *stale]):
        target = folder / name
        if os.path.lexists(target):
            renames.append((target, staging / f"old-{index}"))
        if name in files:
            contents, new = files[name], staging / f"new-{index}"
            if isinstance(contents, bytes):
                new.write_bytes(contents)
            else:
                contents(new)
            target.parent.mkdir(parents=True, exist_ok=True)
            renames.append((new, target))
    return renames


def _rename_all(renames: list[_Rename]) -> None:
    started = []
    try:
        for source, target in renames:
            started.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(started):
            if not os.path.lexists(source):
                target.replace(source)
        raise
