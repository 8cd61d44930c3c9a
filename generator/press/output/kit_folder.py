"""Puts a kit in its folder: its own old files go, and nobody else's are touched."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from generator.graphics.writers.pdf import CREATOR
from generator.graphics.writers.svg import GENERATOR_MARK
from generator.press.output.disk import read_if_there, replace_files
from generator.press.output.files import KitFile
from generator.press.output.guard import Replaceable
from generator.press.output.manifest import (
    BOOKLET_KEYS,
    MANIFEST,
    MANIFEST_MARK,
    PIECE_KINDS,
    Manifest,
    booklet_entries,
    file_hash,
    manifest_bytes,
    parse_manifest,
)

HISTORY = ".history"
_KIT_FILE = re.compile(r"[\w-]+\.pdf|svg/[\w.-]+\.svg|svg/fonts/[\w-]+\.(ttf|txt)")
_SIGNATURES = (f"/Creator ({CREATOR})".encode(), GENERATOR_MARK.encode(), MANIFEST_MARK.encode())


def install(folder: Path, files: Sequence[KitFile], manifest: Manifest, only: Collection[str] | None) -> None:
    old_bytes = read_if_there(folder / MANIFEST)
    old = parse_manifest(old_bytes) if old_bytes else None
    if only is not None:
        manifest = _keeping_other_parts(manifest, old, only)
    contents = {file.name: file.data for file in files} | {MANIFEST: manifest_bytes(manifest)}
    listed = {folder / file["name"]: file["hash"] for file in old["files"]} if old else {}
    if old and old_bytes and old["pack"]["fingerprint"] != manifest["pack"]["fingerprint"]:
        contents = {f"{HISTORY}/{old['pack']['fingerprint']}.json": old_bytes} | contents

    def is_ours(path: Path) -> bool:
        data = path.read_bytes()
        return any(signature in data for signature in _SIGNATURES) or file_hash(data) == listed.get(path)

    before = {file["name"] for file in old["files"]} if old else set()
    gone = set(filter(_KIT_FILE.fullmatch, before)) - {file["name"] for file in manifest["files"]}
    # A file that someone has edited since is theirs now.
    stale = [name for name in sorted(gone) if file_hash(read_if_there(folder / name) or b"") == listed[folder / name]]
    replace_files(folder, contents, stale, over=Replaceable(is_ours))


def _keeping_other_parts(new: Manifest, old: Manifest | None, parts: Collection[str]) -> Manifest:
    """For --only: the new entries of these parts, and the old entries of every other."""
    old = old or {"files": [], "pieces": []} | booklet_entries([], [])
    written = {file["name"] for file in new["files"]}
    pdfs = {f"{part}.pdf" for part in parts}
    kept_files = [file for file in old["files"] if file["part"] not in parts and file["name"] not in written]
    pieces = [p for p in old["pieces"] if p["file"] not in pdfs] + [p for p in new["pieces"] if p["file"] in pdfs]
    booklet = {key: entries for key, entries in (new if "booklet" in parts else old).items() if key in BOOKLET_KEYS}
    return {key: value for key, value in new.items() if key not in BOOKLET_KEYS} | {
        "files": kept_files + new["files"],
        "pieces": sorted(pieces, key=lambda piece: list(PIECE_KINDS.values()).index(piece["kind"])),
        **booklet,
    }
