"""The art and fonts that a pack names -> their bytes."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from generator import limits
from generator.bundled import stock_art
from generator.findings import Finding, PackError, Place, Source, error, suggest
from generator.pack.folder import Folder, readable
from generator.pack.model import Game
from generator.pack.nodes import Located

_IMAGE = re.compile(r"!\[[^\]]{0,300}\]\(\s*(?:<([^>]{1,200})>|([^\s)]{1,200}))")


@dataclass(frozen=True, eq=False)
class Asset:
    source: Source
    data: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]


def asset_names(game: Game, booklet: dict[str, Source]) -> Iterator[Located]:
    theme = game.theme
    names = [theme.cover, theme.cover_saver, *vars(theme.fonts).values()]
    for section in (game.units, game.records, game.markers, game.cards):
        names += [entry.art for entry in section.values()]
    names += [marker.back.art for marker in game.markers.values() if marker.back]
    names += [name for terrain in game.terrain.values() for name in terrain.art]
    for source in booklet.values():
        for number, line in enumerate(source.lines, 1):
            for image in _IMAGE.finditer(line):
                place = Place(source, number, image.start() + 1)
                names.append(Located(unquote(image[1] or image[2]).lower(), place))
    return (name for name in names if name is not None)


def read_assets(names: Iterable[Located], folders: list[Folder], findings: list[Finding]) -> dict[str, Asset]:
    """A name is a path in the pack or else in an ancestor. Stock art is named bare, and is not read here."""
    assets: dict[str, Asset] = {}
    stock = stock_art()
    for name in names:
        if name not in assets and name not in stock:
            try:
                assets[name] = _read(name, folders)
            except PackError as problem:
                findings.extend(problem.findings)
    return assets


def _read(name: Located, folders: list[Folder]) -> Asset:
    # Windows' rules take both kinds of slash, and know drives as well as roots.
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts or ":" in name:
        message = f"'{name}' is outside the pack"
        raise PackError(error("outside-pack", name.place, message, "copy the file into the pack's folder"))
    nearby: list[str] = list(stock_art())
    for folder in reversed(folders):
        path: Path | None = folder.root
        for depth, part in enumerate(written.parts):
            # Matching without case makes a pack from Windows or macOS work everywhere.
            inside = folder.listing(path) if path and path.is_dir() else ()
            entries = {readable(entry.name).lower(): entry for entry in inside}
            path = entries.get(part)
            nearby += ["/".join((*written.parts[:depth], entry)) for entry in entries if "." in entry]
        if path:
            return Asset(folder.source(path), folder.read_bytes(path, limits.ASSET_BYTES))
    raise PackError(error("missing-file", name.place, f"there is no file '{name}'", suggest(name, nearby)))
