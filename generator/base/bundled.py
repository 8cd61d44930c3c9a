"""Where the content and templates that come with bagkit are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = _DATA / "content"
TEMPLATES = _DATA / "templates"
DEFAULT_PACK = "orks-and-ogre"
# Stock art for hexes, and the ground that each stands on. Each has variations, such as forest_2.
STOCK_TERRAIN = {
    "forest": "#d5e2b8",
    "town": "#ecd9c3",
    "city": "#dcd9d6",
    "swamp": "#d6e2d0",
    "water": "#bfdce9",
    "hills": "#ecdfb9",
    "mountains": "#ded5c6",
    "rough": "#e6dac4",
    "sand": "#f7e7b4",
    "fields": "#f0edc8",
    "village": "#efe2c8",
    "farm": "#ebe8c4",
    "fort": "#e0dccf",
    "trenches": "#e3d6bb",
}
# Decoration that a map may ask for.
STOCK_SCENERY = ("farms", "grass", "junk", "stains", "stones", "tracks", "wrecks")


def bundled_packs() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(CONTENT.glob("*/pack.yaml"))}


@cache
def stock_art() -> dict[str, Path]:
    """All the art that comes with bagkit. A name is looked up here, and never made into a path."""
    folder = TEMPLATES / "art"
    return {file.relative_to(folder).with_suffix("").as_posix(): file for file in sorted(folder.rglob("*.svg"))}


def stock_terrain(name: str) -> str | None:
    """The kind of terrain that this stock art shows, if any."""
    kind = name.partition("_")[0]
    return kind if kind in STOCK_TERRAIN and name in stock_art() else None


@cache
def stock_series(stem: str) -> tuple[str, ...]:
    """The stock art of this name and its numbered variations."""
    return tuple(name for name in stock_art() if stem in (name, name.partition("_")[0]))
