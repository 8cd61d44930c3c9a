"""A git repository -> the files and submodules of a commit. The only place that runs git."""

import contextlib
import hashlib
import io
import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.base import limits
from generator.base.findings import BagkitError

# A hook is given these for its own repository and folder, which need not be the pack's.
_OF_THE_CALLER = re.compile(
    "GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|QUARANTINE_PATH"
    "|ALTERNATE_OBJECT_DIRECTORIES|GRAFT_FILE|SHALLOW_FILE|(GLOB|NOGLOB|ICASE)_PATHSPECS)"
)
_LFS_POINTER = re.compile(rb"version https://\S+/spec/v1\r?\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\s")


class NoRevision(BagkitError):
    """The name is not a revision here. The message says why not."""


@dataclass(frozen=True)
class Repository:
    """`options` tell git where it is, if it cannot be found from `top`."""

    top: Path
    options: tuple[str, ...] = ()

    @classmethod
    def around(cls, folder: Path) -> "Repository":
        """The environment counts only for a work tree that has no .git of its own."""
        failure = f"{folder.name} is not in a git repository that git will read"
        try:
            return cls(cls(folder)._path("--show-toplevel", failure).resolve())
        except NoRevision:
            store, top = os.environ.get("GIT_DIR"), Path(os.environ.get("GIT_WORK_TREE", "")).resolve()
            if not store or not folder.is_relative_to(top):
                raise
            return cls(top, (f"--git-dir={Path(store).resolve()}", f"--work-tree={top}"))

    def git(self, *arguments: str, failure: str = "git cannot read that commit", send: bytes = b"") -> bytes:
        command = ["git", "--literal-pathspecs", "-C", str(self.top), *self.options, *arguments]
        environment = {name: value for name, value in os.environ.items() if not _OF_THE_CALLER.fullmatch(name)}
        try:
            done = subprocess.run(command, input=send, capture_output=True, check=False, env=environment)
        except OSError:
            raise NoRevision("git is not installed") from None
        if done.returncode:
            raise NoRevision(failure)
        return done.stdout

    def _path(self, option: str, failure: str) -> Path:
        return self.top / os.fsdecode(self.git("rev-parse", option, failure=failure).removesuffix(b"\n"))

    def listing(self, commit: str, folder: Path) -> tuple[list[Path], dict[Path, str]]:
        """The files under a folder, and the commit of each submodule that is in it or holds it."""
        inside = folder.relative_to(self.top)
        rows = self.git("ls-tree", "-r", "-z", "-l", commit, "--", inside.as_posix())
        for parent in inside.parents[:-1]:
            rows += self.git("ls-tree", "-z", "-l", commit, "--", parent.as_posix())
        files, submodules = [], {}
        for row in filter(None, rows.split(b"\0")):
            details, _, name = row.partition(b"\t")
            _, kind, id_, size = details.decode().split()
            path = self.top / os.fsdecode(name)
            if kind == "commit" and _may_be_read(name):
                submodules[path] = id_
            elif kind == "blob" and _may_be_read(name) and folder in path.parents:
                files += [path] if int(size) <= limits.asset_bytes(path.name) else []
        return files, submodules

    def contents(self, commit: str, files: Sequence[Path]) -> Iterator[tuple[Path, bytes]]:
        requests = "".join(f"{commit}:{path.relative_to(self.top).as_posix()}\n" for path in files)
        replies = io.BytesIO(self.git("cat-file", "--batch", "--follow-symlinks", send=os.fsencode(requests)))
        for path in files:
            *what, size = replies.readline().split()
            data = replies.read(int(size) + 1)[:-1] if size.isdigit() else b""
            if what[-1] == b"blob":
                yield path, data

    def large_file(self, path: Path, data: bytes) -> bytes | None:
        """What a Git LFS pointer stands for, if the work tree or the local store has it. Other data is itself."""
        if not (pointer := _LFS_POINTER.match(data)):
            return data
        id_ = pointer[1].decode()
        store = self._path("--git-common-dir", "git cannot find its own folder") / "lfs" / "objects"
        for file in (path, store / id_[:2] / id_[2:4] / id_):
            with contextlib.suppress(OSError):
                if file.is_file() and file.stat().st_size <= limits.asset_bytes(path.name):
                    whole = file.read_bytes()
                    if hashlib.sha256(whole).hexdigest() == id_:
                        return whole
        return None


def _may_be_read(name: bytes) -> bool:
    """Leaves out built kits, and any path that could lead out of the copy."""
    path = PurePosixPath(os.fsdecode(name))
    is_odd = path.is_absolute() or ".." in path.parts or any(mark in name for mark in (b"\n", b"\\"))
    return not is_odd and path.suffix.lower() not in (".pdf", ".zip")
