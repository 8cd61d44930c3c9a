"""A git revision -> the pack as it was then, with its ancestors, read without touching the work tree."""

import os
import tempfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError, PackError, has_errors
from generator.pack.folder import pack_file
from generator.pack.load import read_pack
from generator.pack.pack import Pack
from generator.workflows.changes.repository import NoRevision, Repository


class Revision(NamedTuple):
    """`commit` is a short hash. The repository does not hold the ancestors in `as_today`."""

    pack: Pack
    commit: str
    as_today: list[Path]


def read_revision(root: Path, revision: str) -> Revision:
    """The pack in the folder `root` at that revision."""
    if not revision.strip() or revision.startswith("-") or "\0" in revision:
        raise NoRevision("that is not how a git revision is written")
    repository = Repository.around(root)
    unknown = "git knows no such revision"
    # In two steps, since a search such as :/typo would take the suffix as part of its pattern.
    found = repository.git("rev-parse", "--verify", "--quiet", revision, failure=unknown).decode().strip()
    commit = repository.git("rev-parse", "--verify", "--quiet", f"{found}^{{commit}}", failure=unknown).decode().strip()
    if not commit.isalnum():
        raise NoRevision(unknown)
    with tempfile.TemporaryDirectory(prefix="bagkit-") as scratch:
        export = _Export(repository, commit, Path(scratch).resolve())
        folder = export.relocate(root)
        if folder == root:
            raise BagkitError(f"at {revision} there was no pack in {root}; commit it first, or name a folder or kit")
        try:
            pack = read_pack(folder, export.relocate)
        except PackError:
            export.require(export.missing)
            raise
        export.require(export.missing if has_errors(pack.findings) else chain(*pack.files.values()))
        others = (home for home in pack.files if not home.is_relative_to(Path(scratch).resolve()))
        return Revision(pack, commit[:7], [home for home in others if home not in bundled_packs().values()])


class _Export:
    """Copies folders out of a commit as they are asked for, each at its whole path under `scratch`.

    `missing` says, for each copy that could not be made, why not.
    """

    def __init__(self, repository: Repository, commit: str, scratch: Path) -> None:
        self.missing: dict[Path, str] = {}
        self._repository = repository
        self._commit = commit
        self._scratch = scratch

    def relocate(self, folder: Path) -> Path:
        """The folder as the commit has it or, if the commit has no pack there, as it is today."""
        top = self._repository.top
        if folder.is_relative_to(self._scratch):
            folder = Path(top.anchor, folder.relative_to(self._scratch))
        folder = Path(os.path.realpath(folder))
        if not folder.is_relative_to(top):
            return folder
        copy = self._copy_of(folder)
        if not pack_file(copy):
            self._copy(self._repository, self._commit, folder)
        self.require([copy, *copy.parents])
        return copy if pack_file(copy) else folder

    def require(self, copies: Iterable[Path]) -> None:
        if why := next((self.missing[copy] for copy in copies if copy in self.missing), None):
            raise BagkitError(f"commit {self._commit[:7]} cannot be read whole: {why}, or compare with a built kit")

    def _copy_of(self, path: Path) -> Path:
        return self._scratch / path.relative_to(path.anchor)

    def _copy(self, repository: Repository, commit: str, folder: Path) -> None:
        files, submodules = repository.listing(commit, folder)
        for path, data in repository.contents(commit, files):
            copy, whole = self._copy_of(path), repository.large_file(path, data)
            if whole is None:
                name = path.relative_to(repository.top).as_posix()
                self.missing[copy] = f"{name} is in Git LFS, and that version is not here. Run 'git lfs fetch --all'"
            try:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(whole or data)
            except OSError as problem:
                raise BagkitError(f"cannot copy {path.name} out of git: {problem.strerror}") from None
        for home, pinned in submodules.items():
            try:
                self._copy(Repository(home), pinned, folder if folder.is_relative_to(home) else home)
            except NoRevision:
                why = f"the submodule {home.name} was at {pinned[:7]}, which is not here. Fetch it in that folder"
                self.missing[self._copy_of(home)] = why
