"""Puts a kit in its folder: its own old files go, and nobody else's are touched."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from generator.base.findings import BagkitError
from generator.graphics.writers.pdf import CREATOR
from generator.graphics.writers.svg import GENERATOR_MARK
from generator.press.output.disk import replace_files
from generator.press.output.files import KitFile
from generator.press.output.manifest import (
    HISTORY,
    MANIFEST,
    Manifest,
    file_hash,
    keeping_other_parts,
    manifest_bytes,
    parse_manifest,
)

_KIT_FILE = re.compile(r"[\w-]+\.pdf|svg/[\w.-]+\.svg|svg/fonts/[\w-]+\.(ttf|txt)")
_SIGNATURES = (f"/Creator ({CREATOR})".encode(), GENERATOR_MARK.encode(), b'"generator": "bagkit ')


def install(folder: Path, files: Sequence[KitFile], manifest: Manifest, only: Collection[str] | None) -> None:
    old_bytes = _read(folder / MANIFEST)
    old = parse_manifest(old_bytes) if old_bytes else None
    if only is not None:
        manifest = keeping_other_parts(manifest, old, only)
    contents = {file.name: file.data for file in files} | {MANIFEST: manifest_bytes(manifest)}
    ours = {file["name"]: file["hash"] for file in old["files"]} if old else {}
    for name in contents.keys() - ours.keys() - ({MANIFEST} if old else set()):
        there = _read(folder / name)
        if there and there != contents[name] and not any(signature in there for signature in _SIGNATURES):
            raise BagkitError(f"{folder / name} was not made by bagkit; move it, or choose another --out")
    if old and old_bytes and old["pack"]["fingerprint"] != manifest["pack"]["fingerprint"]:
        contents = {f"{HISTORY}/{old['pack']['fingerprint']}.json": old_bytes} | contents
    gone = ours.keys() - {file["name"] for file in manifest["files"]}
    # A file that someone has edited since is theirs now.
    stale = [n for n in sorted(gone) if _KIT_FILE.fullmatch(n) and file_hash(_read(folder / n) or b"") == ours[n]]
    replace_files(folder, contents, stale)


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as problem:
        raise BagkitError(f"cannot read {path}: {problem.strerror}") from None
