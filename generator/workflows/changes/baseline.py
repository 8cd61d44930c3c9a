"""Every kind of OLD -> a manifest of what is in the bag, and the settings that it was printed in."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.base.findings import BagkitError, Finding, PackError, errors_in, has_errors
from generator.base.settings import PARTS, Settings
from generator.kit import check_rules, draw_and_place, settings_for
from generator.pack.migrations.manifests import outline_of
from generator.pack.pack import Pack
from generator.press.output.manifest import Manifest, describe, pack_entry, read_passages
from generator.workflows.changes.differences import Entry, Values, value_at
from generator.workflows.changes.kits import BuiltKit, kits_near, printed_as
from generator.workflows.changes.leaves import Copy
from generator.workflows.changes.old_version import Old, find_old
from generator.workflows.changes.redrawn import in_todays_look

_RESTYLED = (
    "The look has changed too, since another release made that kit; only what the game's changes touch is listed."
)
_NOT_REDRAWN = (
    "Another release made that kit, and this one cannot redraw it, so a piece may be listed only for its look."
)


@dataclass(frozen=True)
class Baseline:
    """`settings` has an entry for each part that was printed. `kit` is its folder, if it was built in build/.

    `restyled` has the pieces as they were printed, if the manifest has them in this release's look.
    `pack` is the old version itself, if that is at hand and sound.
    """

    manifest: Manifest
    settings: dict[str, Settings]
    source: str
    kit: Path | None = None
    notes: tuple[str, ...] = ()
    restyled: list[Entry] | None = None
    pack: Pack | None = None

    @property
    def version(self) -> Pack | Values:
        return self.pack or self.manifest["values"]

    @property
    def slip(self) -> object:
        """The errata that are in the bag, if a patch was the last thing printed."""
        return value_at(self.manifest, ("patch", "errata")) or []

    @property
    def booklet(self) -> Copy:
        return Copy(read_passages(outline_of(self.manifest)), self.manifest.get("page_hashes", []))

    @property
    def booklet_fingerprint(self) -> str:
        own = next((file.get("fingerprint") for file in self.manifest["files"] if file["part"] == "booklet"), None)
        return str(value_at(self.manifest, ("patch", "booklet")) or own or self.manifest["pack"]["fingerprint"])


def find_baseline(old: Old, new: Pack, options: Mapping[str, object]) -> Baseline:
    kits = kits_near(new)
    source = old.id if isinstance(old, Pack) else os.fspath(old)
    try:
        found, source = find_old(old, new, kits)
        return _redrawn(found, source, kits, options) if isinstance(found, Pack) else _as_built(found, kits, new)
    except PackError as problem:
        raise _unusable(source, problem.findings) from None


def _as_built(built: BuiltKit, kits: list[BuiltKit], new: Pack) -> Baseline:
    manifest, stale = built.manifest, built.stale_files
    notes = tuple(
        f"{file['name']} in that kit is from another version, {file['fingerprint']}, and is compared as printed."
        for file in stale
    )
    home = next((kit.folder for kit in kits if kit.folder.resolve() == built.folder.resolve()), None)
    baseline = Baseline(manifest, built.settings, f"the kit in {built.folder}", home, notes)
    if not built.is_from_another_release:
        return replace(baseline, restyled=manifest["pieces"]) if value_at(manifest, ("patch", "restyled")) else baseline
    current = {part: own for part, own in built.settings.items() if all(file["part"] != part for file in stale)}
    if (today := in_todays_look(manifest, current, new)) is None:
        return replace(baseline, notes=(*notes, _NOT_REDRAWN))
    if baseline.slip:
        # Its corrections are in the values, so the next slip starts from there.
        today["patch"] = {"booklet": baseline.booklet_fingerprint}
        notes += ("Keep the errata slip that is in the booklet.",)
    return replace(baseline, manifest=today, notes=(*notes, _RESTYLED), restyled=manifest["pieces"])


def _redrawn(pack: Pack, source: str, kits: list[BuiltKit], options: Mapping[str, object]) -> Baseline:
    """In the settings of the kit built from it, or else of the last kit of that game, or else its own."""
    if has_errors(pack.findings):
        raise _unusable(source, pack.findings)
    exact = printed_as(pack.fingerprint, kits)
    kit = exact or next((kit for kit in kits if kit.manifest["pack"]["id"] == pack.id), None)
    printed = main_settings(kit.settings).as_json() | {"scenario": None, "base_game": True} if kit else {}
    settings = settings_for(pack, printed | dict(options))
    if exact and exact.is_as_drawn_today(settings):
        return Baseline(exact.manifest | {"pack": pack_entry(pack)}, exact.settings, source, exact.folder, pack=pack)
    faults = errors_in(check_rules(pack))
    if faults and exact:
        return _as_built(exact.migrated_for(pack), kits, pack)
    if any(fault.code == "limit" for fault in faults):
        raise _unusable(source, faults)
    try:
        manifest = describe(draw_and_place(pack, settings, []))
    except Exception:
        if not faults:
            raise
        # Drawing takes for granted whatever the checks test, so it can fail in any way.
        raise _unusable(source, faults) from None
    baseline = Baseline(manifest, dict.fromkeys(PARTS, settings), source, exact.folder if exact else None)
    if faults:
        return replace(baseline, notes=(f"The old version does not pass its checks: {faults[0]!r}",))
    return replace(baseline, pack=pack)


def main_settings(settings: Mapping[str, Settings]) -> Settings:
    """One set for a kit whose parts differ: that of the counters, which are the hardest to match."""
    main = next(settings[part] for part in ("counters", *PARTS) if part in settings)
    return replace(main, copies=settings.get("cards", main).copies)


def _unusable(source: str, findings: Iterable[Finding]) -> BagkitError:
    first = errors_in(findings)[0]
    return BagkitError(
        f"the old version, {source}, cannot be drawn: {first!r}. "
        "Compare with its manifest.json, or with the fingerprint on the printed kit"
    )
