"""Files in memory -> a folder, all of them or none."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.findings import BagkitError

_STAGING = ".bagkit-staging-"


def replace_files(folder: Path, files: Mapping[str, bytes], stale: Iterable[str] = ()) -> None:
    """Writes everything aside first, then swaps it in by renaming, and swaps back if that is cut short."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob(f"{_STAGING}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
        try:
            for index, data in enumerate(files.values()):
                (staging / f"new-{index}").write_bytes(data)
            _swap(folder, staging, list(files), list(stale))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as problem:
        culprit = problem.filename if problem.filename and _STAGING not in str(problem.filename) else folder
        raise BagkitError(f"cannot write {culprit}: {problem.strerror}; what was there is as it was") from None


def _swap(folder: Path, staging: Path, names: list[str], stale: list[str]) -> None:
    renames: list[tuple[Path, Path]] = []
    for index, name in enumerate([*names, *stale]):
        target = folder / name
        if target.is_dir():
            raise BagkitError(f"cannot write {target}: a folder has that name")
        if target.exists() or target.is_symlink():
            renames.append((target, staging / f"old-{index}"))
        if index < len(names):
            target.parent.mkdir(parents=True, exist_ok=True)
            renames.append((staging / f"new-{index}", target))
    started = 0
    try:
        for started, (source, target) in enumerate(renames, 1):  # noqa: B007 (the handler reads it)
            source.replace(target)
    except BaseException:
        for source, target in reversed(renames[:started]):
            if not source.exists() and target.exists():
                target.replace(source)
        raise
    emptied = {parent for name in stale for parent in Path(name).parents[:-1]}
    for parent in sorted(emptied, reverse=True):
        with contextlib.suppress(OSError):
            (folder / parent).rmdir()
