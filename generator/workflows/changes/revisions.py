"""A git revision -> the pack as it was then, with its ancestors, read without touching the work tree."""

import io
import os
import subprocess
import tempfile
from pathlib import Path, PurePosixPath

from generator.base import limits
from generator.base.findings import BagkitError
from generator.pack.folder import pack_file
from generator.pack.load import read_pack
from generator.pack.pack import Pack


class NoRevision(BagkitError):
    """The name is not a revision here. The message says why not."""


def read_revision(root: Path, revision: str) -> tuple[Pack, str]:
    """The pack in the folder `root` at that revision, and the commit's short hash."""
    if not revision.strip() or revision.startswith("-") or "\0" in revision:
        raise NoRevision("that is not how a git revision is written")
    no_repository = f"{root.name} is not in a git repository that git will read"
    top = _git(root, "rev-parse", "--show-toplevel", failure=no_repository)
    unknown = "git knows no such revision"
    # In two steps, since a search such as :/typo would take the suffix as part of its pattern.
    found = _git(root, "rev-parse", "--verify", "--quiet", revision, failure=unknown).decode().strip()
    commit = _git(root, "rev-parse", "--verify", "--quiet", f"{found}^{{commit}}", failure=unknown).decode().strip()
    if not commit.isalnum():
        raise NoRevision(unknown)
    with tempfile.TemporaryDirectory(prefix="bagkit-") as scratch:
        export = _Export(Path(os.fsdecode(top.removesuffix(b"\n"))).resolve(), commit, Path(scratch).resolve())
        folder = export.relocate(root)
        if folder == root:
            raise BagkitError(f"at {revision} there was no pack in {root}; commit it first, or name a folder or kit")
        return read_pack(folder, export.relocate), commit[:7]


class _Export:
    """Copies folders out of a commit as they are asked for, each at its whole path under `scratch`."""

    def __init__(self, top: Path, commit: str, scratch: Path) -> None:
        self._top = top
        self._commit = commit
        self._scratch = scratch

    def relocate(self, folder: Path) -> Path:
        """The folder as the commit has it or, if the commit has no pack there, as it is today."""
        if folder.is_relative_to(self._scratch):
            folder = Path(self._top.anchor, folder.relative_to(self._scratch))
        folder = Path(os.path.realpath(folder))
        if not folder.is_relative_to(self._top):
            return folder
        copy = self._scratch / folder.relative_to(folder.anchor)
        if not pack_file(copy):
            self._copy(folder.relative_to(self._top), copy)
        return copy if pack_file(copy) else folder

    def _copy(self, folder: Path, copy: Path) -> None:
        failure = f"git cannot read commit {self._commit[:7]}"
        listing = _git(self._top, "ls-tree", "-r", "-z", "-l", self._commit, "--", folder.as_posix(), failure=failure)
        names = []
        for row in filter(None, listing.split(b"\0")):
            details, _, name = row.partition(b"\t")
            _, kind, _, size = details.split()
            if kind == b"blob" and int(size) <= limits.ASSET_BYTES and _may_be_read(name):
                names.append(name)
        requests = b"".join(b"%s:%s\n" % (self._commit.encode(), name) for name in names)
        output = _git(self._top, "cat-file", "--batch", "--follow-symlinks", send=requests, failure=failure)
        replies = io.BytesIO(output)
        for name in names:
            *what, size = replies.readline().split()
            data = replies.read(int(size) + 1)[:-1] if size.isdigit() else b""
            path = self._top / os.fsdecode(name)
            if what[-1] == b"blob" and path.is_relative_to(self._top / folder):
                target = copy / path.relative_to(self._top / folder)
                try:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(data)
                except OSError as problem:
                    raise BagkitError(f"cannot copy {os.fsdecode(name)} out of git: {problem.strerror}") from None


def _may_be_read(name: bytes) -> bool:
    """Leaves out built kits, and any path that could lead out of the copy."""
    path = PurePosixPath(os.fsdecode(name))
    is_odd = path.is_absolute() or ".." in path.parts or any(mark in name for mark in (b"\n", b"\\"))
    return not is_odd and path.suffix.lower() not in (".pdf", ".zip")


def _git(folder: Path, *arguments: str, failure: str, send: bytes = b"") -> bytes:
    command = ["git", "--literal-pathspecs", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=send, capture_output=True, check=False)
    except OSError:
        raise NoRevision("git is not installed") from None
    if done.returncode:
        raise NoRevision(failure)
    return done.stdout
