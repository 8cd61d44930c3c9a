"""The art and fonts that a pack names -> their bytes."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from generator.base import limits
from generator.base.bundled import stock_art, stock_terrain
from generator.base.findings import Finding, KeyPath, Located, PackError, Place, Source, error, nearest
from generator.base.metadata import picture_hash
from generator.pack.file_names import BOOKLET
from generator.pack.folder import Folder
from generator.pack.markdown_source import pictures_in
from generator.pack.migrations.words import YIELDING_TERRAIN
from generator.pack.model import Game
from generator.pack.texts import all_wording

_PICTURE_ENDINGS = ("svg", "png", "webp", "jpg", "jpeg")


@dataclass(frozen=True, eq=False)
class Asset:
    source: Source
    data: bytes

    @cached_property
    def digest(self) -> str:
        return picture_hash(self.data)[:16]


def picture_name(address: str) -> str:
    """A Markdown editor shows ../art/tank.png from the booklet's folder, so that works too."""
    return unicodedata.normalize("NFC", unquote(address)).lower().removeprefix("../").removesuffix("?raw=true")


def is_on_the_web(name: str) -> bool:
    return name.startswith(("http://", "https://"))


def is_short_name(name: str) -> bool:
    """`fuel` is short for art/fuel.svg, or for a picture of another kind with that name."""
    return not re.search(r"[./\\:]", name)


def asset_names(game: Game, booklet: dict[str, Source]) -> Iterator[Located]:
    theme = game.theme
    names = [theme.cover, theme.cover_saver, *(theme.as_drawn or ()), *vars(theme.fonts).values()]
    for section in (game.units, game.records, game.markers, game.cards, game.kinds):
        names += [entry.art for entry in section.values()]
    names += [marker.back.art for marker in game.markers.values() if marker.back]
    names += [back.art for back in (theme.card_back, *(card.back for card in game.cards.values())) if back]
    names += [step.art for unit in game.units.values() for step in unit.later_steps]
    names += [slot.art for face in game.faces.values() for slot in face.slots.values()]
    names += [name for terrain in game.terrain.values() for name in terrain.art]
    names += [board.picture for board in game.maps.values()]
    written = [
        *(Located(source.text, Place(source, keys=(BOOKLET,))) for source in booklet.values()),
        *all_wording(game),
    ]
    names += [name for text in written for name in _pictures(text)]
    return (name for name in names if name is not None)


class _IfThere(Located):
    """The name in an <img> tag. If it leads nowhere, the text that holds it gets only a warning."""


def _pictures(text: Located) -> Iterator[Located]:
    for offset, address, is_a_tag in pictures_in(text):
        name = picture_name(address)
        place = Place(text.place.source).moved_to(offset) if text.place.keys == (BOOKLET,) else text.place
        if not is_on_the_web(name) and (not is_a_tag or name.endswith(_PICTURE_ENDINGS)):
            yield _IfThere(name, place) if is_a_tag else Located(name, place)


def read_assets(
    names: Iterable[Located], folders: list[Folder], findings: list[Finding], lost: set[KeyPath]
) -> dict[str, Asset]:
    """A name is a path in the pack or else in an ancestor. Stock art is named bare, and is not read here.

    A pack's own file wins over stock terrain of the same name.
    """
    assets: dict[str, Asset] = {}
    finder = _FileFinder(folders)
    stock = [name for name in stock_art() if "/" not in name]
    for name in names:
        kind = stock_terrain(name)
        is_own = name not in stock or (kind and finder.has_file(name))
        is_own = is_own or (kind in YIELDING_TERRAIN and finder.in_full(name) != name)
        if is_own and name not in assets:
            try:
                assets[name] = finder.read(name, stock)
            except PackError as problem:
                if not isinstance(name, _IfThere):
                    findings.extend(problem.findings)
                    lost.add(("files", name))
    return assets


class _FileFinder:
    """Lists each folder once and reads each file once, however many ways its name is spelled."""

    def __init__(self, folders: list[Folder]) -> None:
        self._folders = folders
        self._listings: dict[Path, dict[str, Path]] = {}
        self._assets: dict[str, Asset] = {}

    def read(self, name: Located, stock: Iterable[str]) -> Asset:
        # Windows' rules take both kinds of slash, and know drives as well as roots.
        written = PureWindowsPath(self.in_full(name))
        if written.anchor or ".." in written.parts or ":" in name:
            message = f"'{name}' is outside the pack"
            raise PackError(error("outside-pack", name.place, message, "copy the file into the pack's folder"))
        nearby = [stock]
        for folder in reversed(self._folders):
            path = folder.root
            for depth, part in enumerate(written.parts):
                entries = self._listing(folder, path)
                if part not in entries:
                    nearby.append(_paths(written.parts[:depth], entries))
                    break
                path = entries[part]
            else:
                if (real := os.path.realpath(path)) not in self._assets:
                    data = folder.read_bytes(path, limits.asset_bytes(path.name))
                    self._assets[real] = Asset(folder.source(path), data)
                return self._assets[real]
            if depth == 0:
                pictures = self._listing(folder, folder.root / "art")
                stems = (file.partition(".")[0] for file in pictures)
                nearby.append(stems if is_short_name(name) else _paths(["art"], pictures))
        meant = nearest(name, chain(*nearby))
        hint = f"did you mean '{meant}'?" if meant else "give its path from the pack's folder, such as art/tank.svg"
        raise PackError(error("missing-file", name.place, f"there is no file '{name}'", hint))

    def in_full(self, name: str) -> str:
        if self.has_file(name):
            return name
        if not is_short_name(name):
            # GitHub looks beside the chapter or, after a slash, at the top of the folder.
            meant = name[1:] if name.startswith("/") else f"{BOOKLET}/{name}"
            return meant if self.has_file(meant) else name
        for folder in reversed(self._folders):
            art = self._listing(folder, folder.root).get("art")
            for file in (f"{name}.{ending}" for ending in _PICTURE_ENDINGS):
                if art and file in self._listing(folder, art):
                    return f"art/{file}"
        return name

    def has_file(self, name: str) -> bool:
        for folder in self._folders:
            path: Path | None = folder.root
            for part in PureWindowsPath(name).parts:
                path = path and self._listing(folder, path).get(part)
            if path and path.is_file():
                return True
        return False

    def _listing(self, folder: Folder, path: Path) -> dict[str, Path]:
        if path not in self._listings:
            self._listings[path] = folder.by_name(path)
        return self._listings[path]


def _paths(folders: Iterable[str], names: Iterable[str]) -> Iterator[str]:
    """Made only as they are asked for, since a folder may be huge."""
    return ("/".join((*folders, name)) for name in names)
