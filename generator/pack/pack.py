"""The loaded pack: the game, its booklet and art, and where each value was written."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.base.findings import Finding, KeyPath, Place, Source
from generator.base.phrases import listed
from generator.pack.assets import Asset
from generator.pack.model import Game
from generator.pack.model.base import Entry
from generator.pack.nodes import Node, Wording

# These say nothing about the game, so they are no part of its values or fingerprint.
_BOOKKEEPING = {"format", "version", "extends", "library", "waivers", "print", "needs", "spreadsheets", "licenses"}


def values_of(game: Game, *, sparse: bool = False) -> dict[str, Any]:
    """The game as plain data. If `sparse`, without the keys that have their defaults."""
    return game.model_dump(mode="json", exclude_none=True, exclude_defaults=sparse, exclude=_BOOKKEEPING)


@dataclass(frozen=True, eq=False, repr=False)
class Pack:
    """A pack merged with its ancestors.

    `files` lists what was read, for each folder, parents first. `findings` are those of loading.
    `lost` names what was left out of `game` for an error, so that later checks can keep quiet about it.
    `derived` holds plain data that an add-on system worked out, for look-ups. Beyond the scenarios, such a
    system may need `extra_counters`, by id and side, and put the ids in `extra_uses` in play.
    `stock_roles` are set in the stock font whatever the theme says, as when its own may not be embedded.
    """

    root: Path
    game: Game
    booklet: dict[str, Source]
    assets: dict[str, Asset]
    files: dict[Path, list[Path]]
    libraries: frozenset[Path]
    tree: Node
    findings: tuple[Finding, ...] = ()
    lost: frozenset[KeyPath] = frozenset()
    derived: dict[str, Any] = field(default_factory=dict)
    extra_counters: dict[tuple[str, str | None], int] = field(default_factory=dict)
    extra_uses: frozenset[str] = frozenset()
    stock_roles: frozenset[str] = frozenset()

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    @property
    def id(self) -> str:
        return str(self.game.id)

    @property
    def title(self) -> str:
        return str(self.game.title)

    @property
    def version(self) -> str:
        return str(self.game.version or "")

    @cached_property
    def values(self) -> dict[str, Any]:
        """The game as plain data, the same whatever the order or spelling of its YAML."""
        return self._dump(sparse=False)

    @cached_property
    def fingerprint(self) -> str:
        """Defaults are left out, so that a key added in a later release changes no fingerprint."""
        return hashlib.sha256(json.dumps(self._dump(sparse=True), sort_keys=True).encode()).hexdigest()[:8]

    def _dump(self, *, sparse: bool) -> dict[str, Any]:
        booklet = {str(name): source.text.strip() for name, source in self.booklet.items()}
        files = {str(name): asset.digest for name, asset in sorted(self.assets.items())}
        return values_of(self.game, sparse=sparse) | {"booklet": booklet, "files": files}

    @property
    def notice(self) -> str:
        return " ".join(dict.fromkeys(self.game.notices))

    @property
    def needs(self) -> str:
        """What a player must have beside the kit, as a phrase."""
        return listed(dict.fromkeys(self.game.needs), most=None) if self.game.needs else ""

    @property
    def credits(self) -> list[Wording]:
        """Its own come first, then those that it inherits, from the nearest ancestor on."""
        depths = {root: -index for index, root in enumerate(self.files)}
        return sorted(dict.fromkeys(self.game.credits), key=lambda text: depths.get(text.place.source.root, 0))

    def where(self, *keys: str | int, key: bool = False) -> Place:
        """Where a value (or its key) was written: `where("units", "scout", "attack")`."""
        return self.tree.where(keys, key=key)

    def is_lost(self, *keys: str) -> bool:
        return any(keys[:length] in self.lost for length in range(1, len(keys) + 1))

    def is_own(self, entry: Entry) -> bool:
        """Whether the pack being built defined this, rather than inheriting it."""
        return entry.id.place.source.root == self.root

    def is_from_library(self, entry: Entry) -> bool:
        return entry.id.place.source.root in self.libraries and not self.is_own(entry)
