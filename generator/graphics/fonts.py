"""TrueType files -> fonts that can measure text and say which characters they have."""

import hashlib
import io
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import resources
from math import fsum
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

STOCK_FONTS = {
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-Bold.ttf"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic.ttf"),
    "label": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold.ttf"),
    "title": ("fontpkg_black_ops_one", "BlackOpsOne-Regular.ttf"),
}


@dataclass(frozen=True, eq=False)
class Font:
    """`name` is what ReportLab knows it by, and is safe in a file name. `license` is for stock fonts."""

    name: str
    family: str
    bold: bool
    italic: bool
    advances: dict[str, float] = field(repr=False)
    data: bytes = field(repr=False)
    license: bytes = field(repr=False)

    def __repr__(self) -> str:
        return self.name

    def has(self, text: str) -> bool:
        return all(map(self.advances.__contains__, text))

    def width(self, text: str, size: float) -> float:
        """In millimeters, at `size` points. Neither writer kerns."""
        return fsum(map(self.advances.__getitem__, text)) * size


@cache
def stock_font(role: str) -> Font:
    package, file = STOCK_FONTS[role]
    folder = resources.files(package)
    return _load(file.removesuffix(".ttf"), (folder / "files" / file).read_bytes(), (folder / "LICENSE").read_bytes())


@lru_cache(maxsize=16)
def pack_font(data: bytes) -> Font:
    """Raises whatever ReportLab does on a file that it cannot use."""
    font = _load("PackFont-" + hashlib.sha256(data).hexdigest()[:10], data, b"")
    # A damaged glyph table shows only when glyphs are copied out, which is too late for a finding.
    registered: Any = pdfmetrics.getFont(font.name)
    registered.face.makeSubset([ord(character) for character in font.advances][:2000])
    return font


def _load(name: str, data: bytes, license_text: bytes) -> Font:
    loaded = TTFont(name, io.BytesIO(data), asciiReadable=False)
    face = loaded.face
    # ReportLab's registry is global and keeps the first face of each name, so the name must be ours.
    face.name = name.encode()
    pdfmetrics.registerFont(loaded)
    advances = {
        chr(code): width * 25.4 / 72 / 1000
        for code, width in face.charWidths.items()
        if face.charToGlyph.get(code) and 32 <= code < 0x110000
    }
    family = re.sub(r"[^A-Za-z0-9 -]", "", face.familyName.decode(errors="replace")) or name
    style = face.styleName.lower()
    return Font(name, family, b"bold" in style, b"italic" in style, advances, data, license_text)
