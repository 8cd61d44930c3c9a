"""Every kind of OLD -> a manifest of what is in the bag, and the settings that it was printed in."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError, Finding, PackError, has_errors, nearest
from generator.base.settings import PARTS, Settings
from generator.kit import check_rules, derive, draw_and_place, open_pack, settings_for
from generator.pack.folder import pack_file
from generator.pack.pack import Pack
from generator.press.output.manifest import MAKER, MANIFEST, Manifest, describe
from generator.workflows.changes.differences import value_at
from generator.workflows.changes.kits import BuiltKit, kits_near, printed_as, read_kit
from generator.workflows.changes.revisions import NoRevision, read_revision

Old = Pack | str | os.PathLike[str]
# The stamp on a sheet may be typed whole, as in "v1.0 · 1a2b3c4d".
_FINGERPRINT = re.compile(r"(?:v.* )?([0-9a-f]{8})")


@dataclass(frozen=True)
class Baseline:
    """`settings` has an entry for each part that was printed. `kit` is its folder, if it was built in build/."""

    manifest: Manifest
    settings: dict[str, Settings]
    source: str
    kit: Path | None = None
    notes: tuple[str, ...] = ()

    @property
    def slip(self) -> object:
        """The errata that are in the bag, if a patch was the last thing printed."""
        return value_at(self.manifest, ("patch", "errata")) or []

    @property
    def booklet_fingerprint(self) -> str:
        own = next((file.get("fingerprint") for file in self.manifest["files"] if file["part"] == "booklet"), None)
        return str(value_at(self.manifest, ("patch", "booklet")) or own or self.manifest["pack"]["fingerprint"])


def find_baseline(old: Old, new: Pack, options: Mapping[str, object]) -> Baseline:
    """A path wins over a bundled pack, that over a fingerprint, and that over a revision."""
    kits = kits_near(new)
    if isinstance(old, Pack):
        return _redrawn(old, old.id, kits, options)
    name, path = os.fspath(old), Path(old)
    try:
        if name and (pack_file(path) or pack_file(path.parent) == path):
            return _redrawn(open_pack(path), name, kits, options)
        for file in (path, path / MANIFEST):
            if name and os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
                return _as_built(read_kit(file), kits)
        if name.lower() in bundled_packs():
            return _redrawn(open_pack(name), name, kits, options)
        stamp = _FINGERPRINT.fullmatch(name.strip().lower())
        if stamp and (kit := printed_as(stamp[1], kits)):
            return _as_built(kit, kits)
        if stamp and stamp[1] == new.fingerprint:
            return _redrawn(new, new.id, kits, options)
        pack, commit = read_revision(new.root, name)
        return _redrawn(derive(pack), commit if commit.startswith(name[:7]) else f"{name} at {commit}", kits, options)
    except PackError as problem:
        raise _unusable(name, problem.findings) from None
    except NoRevision as problem:
        raise BagkitError(_not_found(name, str(problem), kits)) from None


def _as_built(built: BuiltKit, kits: list[BuiltKit]) -> Baseline:
    fingerprint = built.manifest["pack"]["fingerprint"]
    notes = tuple(
        f"{file['name']} in that kit is from another version, {file['fingerprint']}, and is compared as printed."
        for file in built.manifest["files"]
        if file["part"] in PARTS and file.get("fingerprint", fingerprint) != fingerprint
    )
    if (maker := built.manifest.get("generator", MAKER)) != MAKER:
        notes += (f"That kit was made by {maker}, so a piece may be listed only because it is drawn differently now.",)
    home = next((kit.folder for kit in kits if kit.folder.resolve() == built.folder.resolve()), None)
    return Baseline(built.manifest, built.settings, f"the kit in {built.folder}", home, notes)


def _redrawn(pack: Pack, source: str, kits: list[BuiltKit], options: Mapping[str, object]) -> Baseline:
    """In the settings of the kit built from it, or else of the last kit of that game, or else its own."""
    if has_errors(pack.findings):
        raise _unusable(source, pack.findings)
    exact = printed_as(pack.fingerprint, kits)
    kit = exact or next((kit for kit in kits if kit.manifest["pack"]["id"] == pack.id), None)
    printed = main_settings(kit.settings).as_json() | {"scenario": None, "base_game": True} if kit else {}
    settings = settings_for(pack, printed | dict(options))
    faults = [finding for finding in check_rules(pack) if finding.severity == "error"]
    if faults and exact:
        return _as_built(exact, kits)
    if any(fault.code == "limit" for fault in faults):
        raise _unusable(source, faults)
    try:
        manifest = describe(draw_and_place(pack, settings, []))
    except Exception:
        if not faults:
            raise
        # Drawing takes for granted whatever the checks test, so it can fail in any way.
        raise _unusable(source, faults) from None
    notes = (f"The old version does not pass its checks: {faults[0]!r}",) if faults else ()
    return Baseline(manifest, dict.fromkeys(PARTS, settings), source, exact.folder if exact else None, notes)


def main_settings(settings: Mapping[str, Settings]) -> Settings:
    """One set for a kit whose parts differ: that of the counters, which are the hardest to match."""
    main = next(settings[part] for part in ("counters", *PARTS) if part in settings)
    return replace(main, copies=settings.get("cards", main).copies)


def _unusable(source: str, findings: Iterable[Finding]) -> BagkitError:
    first = next(finding for finding in findings if finding.severity == "error")
    return BagkitError(
        f"the old version, {source}, cannot be drawn: {first!r}. "
        "Compare with its manifest.json, or with the fingerprint on the printed kit"
    )


def _not_found(name: str, why_not_git: str, kits: list[BuiltKit]) -> str:
    known = [*bundled_packs(), *(kit.manifest["pack"]["fingerprint"] for kit in kits)]
    hint = f"Did you mean '{match}'?" if (match := nearest(name, known)) else "For a kit elsewhere, name its folder."
    return (
        f"'{name}' is no pack folder, kit or bundled pack, no kit in build/ has it as its fingerprint, "
        f"and {why_not_git}. {hint}"
    )
