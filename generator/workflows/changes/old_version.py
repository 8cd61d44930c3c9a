"""Every kind of OLD -> the pack or the built kit that it names."""

import os
import re
from pathlib import Path

from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError, nearest
from generator.base.phrases import listed
from generator.kit import derive, open_pack
from generator.pack.folder import pack_file
from generator.pack.pack import Pack
from generator.press.output.manifest import MANIFEST
from generator.workflows.changes.kits import BuiltKit, printed_as, read_kit
from generator.workflows.changes.repository import NoRevision
from generator.workflows.changes.revisions import read_revision

Old = Pack | str | os.PathLike[str]
# The stamp on a sheet may be typed whole, as in "v1.0 · 1a2b3c4d".
_FINGERPRINT = re.compile(r"(?:v.* )?([0-9a-f]{8})")


def find_old(old: Old, new: Pack, kits: list[BuiltKit]) -> tuple[Pack | BuiltKit, str]:
    """With its name. A path wins over a bundled pack, that over a fingerprint, and that over a revision."""
    if isinstance(old, Pack):
        return old, old.id
    name, path = os.fspath(old), Path(old)
    if name and (pack_file(path) or pack_file(path.parent) == path):
        return open_pack(path), name
    for file in (path, path / MANIFEST):
        if name and os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return read_kit(file).migrated_for(new), name
    if name.lower() in bundled_packs():
        return open_pack(name), name
    stamp = _FINGERPRINT.fullmatch(name.strip().lower())
    if stamp and (kit := printed_as(stamp[1], kits)):
        return kit.migrated_for(new), name
    if stamp and stamp[1] == new.fingerprint:
        return new, new.id
    try:
        pack, commit, as_today = read_revision(new.root, name)
    except NoRevision as problem:
        raise BagkitError(_not_found(name, str(problem), kits)) from None
    source = commit if commit.startswith(name[:7]) else f"{name} at {commit}"
    if as_today:
        source += f", with today's {listed(folder.name for folder in as_today)}, which that commit does not hold"
    return derive(pack), source


def _not_found(name: str, why_not_git: str, kits: list[BuiltKit]) -> str:
    known = [*bundled_packs(), *(kit.manifest["pack"]["fingerprint"] for kit in kits)]
    hint = f"Did you mean '{match}'?" if (match := nearest(name, known)) else "For a kit elsewhere, name its folder."
    return (
        f"'{name}' is no pack folder, kit or bundled pack, no kit in build/ has it as its fingerprint, "
        f"and {why_not_git}. {hint}"
    )
