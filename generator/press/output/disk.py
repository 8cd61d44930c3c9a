"""Files in memory -> a folder, all of them or none."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from generator.base.findings import BagkitError

_STAGING = ".bagkit-staging-"

# What is too large to hold in memory is a function that writes it.
Contents = bytes | Callable[[Path], object]
_Rename = tuple[Path, Path]


def read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as problem:
        raise BagkitError(f"cannot read {path}: {problem.strerror}") from None


def replace_files(folder: Path, files: Mapping[str, Contents], stale: Iterable[str] = ()) -> None:
    """Writes everything aside first, then swaps it in by renaming, and swaps back if that is cut short."""
    stale = list(stale)
    for name in (*files, *stale):
        if Path(name).anchor or ".." in Path(name).parts:
            raise BagkitError(f"cannot write {name}: it is outside {folder}")
    try:
        with _no_empty_folders_left(folder, files):
            folder.mkdir(parents=True, exist_ok=True)
            for abandoned in folder.glob(f"{_STAGING}*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with _staging_in(folder) as staging:
                _rename_all(_stage(folder, staging, files, stale))
    except OSError as problem:
        culprit = problem.filename if problem.filename and _STAGING not in str(problem.filename) else folder
        raise BagkitError(f"cannot write {culprit}: {problem.strerror}; what was there is as it was") from None
    _remove_if_empty(_folders_of(folder, stale) - {folder})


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
def _staging_in(folder: Path) -> Iterator[Path]:
    """An ordinary folder. One from `tempfile` is private, and on Windows a file stays so when it is moved out."""
    staging = folder / f"{_STAGING}{secrets.token_hex(4)}"
    try:
        staging.mkdir()
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _stage(folder: Path, staging: Path, files: Mapping[str, Contents], stale: list[str]) -> list[_Rename]:
    renames = []
    for index, name in enumerate([*files, *stale]):
        target = folder / name
        if target.is_dir():
            raise BagkitError(f"cannot write {target}: a folder has that name")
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
