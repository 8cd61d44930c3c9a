"""The kits that were built here before, found by fingerprint or by pack."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.findings import BagkitError
from generator.base.settings import PARTS, SettingError, Settings
from generator.pack.migrations.manifests import migrated, with_todays_hashes
from generator.pack.pack import Pack
from generator.press.output.disk import read_if_there
from generator.press.output.kit_folder import HISTORY
from generator.press.output.manifest import MAKER, MANIFEST, Manifest, parse_manifest


class BuiltKit(NamedTuple):
    path: Path
    manifest: Manifest

    @property
    def folder(self) -> Path:
        return self.path.parent.parent if self.path.parent.name == HISTORY else self.path.parent

    @property
    def settings(self) -> dict[str, Settings]:
        """For each part that was printed. After --only they can differ, and a part can be missing."""
        files = self.manifest["files"]
        own = {file["part"]: file["settings"] for file in files if isinstance(file.get("settings"), dict)}
        printed = [part for part in PARTS if part in own]
        parts = printed if printed and "guide" not in own else PARTS
        try:
            return {part: Settings.parse(own.get(part) or self.manifest["settings"]) for part in parts}
        except SettingError as problem:
            raise BagkitError(f"{self.path} has print settings that cannot be used: {problem}") from None

    @property
    def is_from_another_release(self) -> bool:
        return bool(self.manifest.get("generator", MAKER) != MAKER)

    @property
    def stale_files(self) -> list[dict[str, Any]]:
        """Those that --only has left from another version of the pack."""
        own = self.manifest["pack"]["fingerprint"]
        return [one for one in self.manifest["files"] if one["part"] in PARTS and one.get("fingerprint", own) != own]

    def is_as_drawn_today(self, settings: Settings) -> bool:
        """Whether drawing its pack again in these settings would only give this manifest."""
        if self.is_from_another_release or self.stale_files or "patch" in self.manifest:
            return False
        return self.settings == dict.fromkeys(PARTS, settings)

    def migrated_for(self, new: Pack) -> "BuiltKit":
        """With its values as this release would write them."""
        if not self.is_from_another_release:
            return self
        values = with_todays_hashes(migrated(self.manifest["values"], new.values), new.assets)
        return self._replace(manifest=self.manifest | {"values": values})

    @property
    def is_whole(self) -> bool:
        """Whether it holds the whole game, and not one scenario, some parts, or what may be shared."""
        settings = self.manifest["settings"]
        return not settings.get("scenario") and settings.get("base_game", True) and len(self.settings) == len(PARTS)


def read_kit(path: Path) -> BuiltKit:
    manifest = parse_manifest(read_if_there(path) or b"")
    if manifest is None:
        raise BagkitError(f"{path} is not a manifest that this bagkit reads; it may be damaged, or from a later one")
    return BuiltKit(path, manifest)


def kits_near(pack: Pack) -> list[BuiltKit]:
    """The kits in build/, here or in or beside the pack: whole kits first, and then the latest first."""
    homes = {home.resolve(): home for home in (pack.root.parent / "build", pack.root / "build", Path("build"))}
    return _best_first(_readable(path for home in homes.values() for path in home.glob(f"*/{MANIFEST}")))


def printed_as(fingerprint: str, kits: list[BuiltKit]) -> BuiltKit | None:
    """The manifest with this fingerprint, among those of the kits and the earlier ones that they keep."""
    current = [kit for kit in kits if kit.manifest["pack"]["fingerprint"] == fingerprint]
    earlier = _readable(kit.folder / HISTORY / f"{fingerprint}.json" for kit in kits if kit not in current)
    return next(iter(_best_first(current + earlier)), None)


def _readable(paths: Iterable[Path]) -> list[BuiltKit]:
    kits = []
    for path in paths:
        with contextlib.suppress(BagkitError, OSError):
            kit = read_kit(path)
            # Its settings are read here, since they may be what is damaged.
            kits += [kit] if kit.settings else []
    return kits


def _best_first(kits: list[BuiltKit]) -> list[BuiltKit]:
    return sorted(kits, key=lambda kit: (kit.is_whole, kit.path.stat().st_mtime), reverse=True)
