"""Fonts that can say which characters they have, and shape and measure text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib import resources
from itertools import chain
from operator import attrgetter
from typing import Any

import uharfbuzz

from generator.graphics.shaping import Cluster, shape

STOCK_FONTS = {
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-Bold.ttf"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic.ttf"),
    "bold_italic": ("fontpkg_fira_sans", "FiraSans-BoldItalic.ttf"),
    "label": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold.ttf"),
    "title": ("fontpkg_black_ops_one", "BlackOpsOne-Regular.ttf"),
}
# For blocks of code, whose columns must line up. No theme replaces it.
_CODE_FONT = ("fontpkg_ibm_plex_mono", "IBMPlexMono-Regular.ttf")
_WORDS_AND_SPACES = re.compile("[^ ]+| ")
# Joiners and variation selectors steer the shaping of their neighbors, and need no glyph.
STEERING = "".join(map(chr, (0x200C, 0x200D, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
_REMEMBERED = 30_000
_ADVANCE = attrgetter("advance")


@dataclass(frozen=True, eq=False)
class Font:
    """`name` is safe in a file name. `data` is an OpenType file, and `license` is for stock fonts.

    A font with a `slant` stands in for an italic: whoever places its text leans it by that share of its height.
    """

    name: str
    data: bytes
    license: bytes = b""
    slant: float = 0

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def shaper(self) -> Any:
        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    @cached_property
    def units(self) -> int:
        """How many of the font's units make an em."""
        return int(self.shaper.face.upem)

    @cached_property
    def family(self) -> str:
        return re.sub(r"[^A-Za-z0-9 -]", "", family_of(self.shaper.face))[:60] or self.name

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(chr(code) for code in self.shaper.face.unicodes if 32 <= code < 0x110000).union(STEERING)

    def has(self, text: str) -> bool:
        return self.characters.issuperset(text)

    def clusters(self, text: str) -> Iterator[Cluster]:
        return chain.from_iterable([_shaped(self, word) for word in words_and_spaces(text)])

    def shaped(self, word: str) -> tuple[Cluster, ...]:
        return _shaped(self, word)

    def width(self, text: str, size: float) -> float:
        """In millimeters, at `size` points."""
        return _width(self, text) * size


def family_of(face: Any) -> str:
    names = uharfbuzz.OTNameIdPredefined
    return face.get_name(names.TYPOGRAPHIC_FAMILY, "en") or face.get_name(names.FONT_FAMILY, "en") or ""


def words_and_spaces(text: str) -> list[str]:
    """Each is shaped alone, so that a word is shaped once and a line is as wide as its parts."""
    return _WORDS_AND_SPACES.findall(text)


@lru_cache(maxsize=_REMEMBERED)
def _shaped(font: Font, word: str) -> tuple[Cluster, ...]:
    return shape(font.shaper, word)


@lru_cache(maxsize=_REMEMBERED)
def _width(font: Font, text: str) -> float:
    return sum(map(_ADVANCE, font.clusters(text))) * 25.4 / 72 / font.units


@cache
def stock_font(role: str) -> Font:
    package, file = _CODE_FONT if role == "code" else STOCK_FONTS[role]
    folder = resources.files(package)
    return Font(file.removesuffix(".ttf"), (folder / "files" / file).read_bytes(), (folder / "LICENSE").read_bytes())


@cache
def symbol_font() -> Font:
    """Stars, suits, dice and the like. tools/symbol_font.py draws it."""
    return Font("BagkitSymbols", (resources.files("generator.graphics") / "symbols.ttf").read_bytes())
