"""A font and some text -> a font of just those characters, as an address that a stylesheet can hold."""

import base64
import io
import struct
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFontMaker, TTFontParser

from generator.graphics.fonts import Font

# Where the glyph numbers start in the character map of a subset that ReportLab has made.
_GLYPHS_AT = 22


def font_address(font: Font, characters: Iterable[str]) -> str:
    """ReportLab's subsets are for PDF, and number their characters from 0. A browser needs them by Unicode."""
    codes = sorted(ord(character) for character in {" ", *characters} if font.has(character))
    registered: Any = pdfmetrics.getFont(font.name)
    subset: Any = TTFontParser(io.BytesIO(registered.face.makeSubset(codes)))
    glyphs = struct.unpack_from(f">{len(codes)}H", subset.get_table("cmap"), _GLYPHS_AT)
    maker: Any = TTFontMaker()
    for tag in subset.table:
        maker.add(tag, _unicode_map(codes, glyphs) if tag == "cmap" else subset.get_table(tag))
    return f"data:font/ttf;base64,{base64.b64encode(maker.makeStream()).decode()}"


def _unicode_map(codes: list[int], glyphs: tuple[int, ...]) -> bytes:
    """A `cmap` table with one subtable: Windows, full Unicode, format 12."""
    groups = b"".join(struct.pack(">3L", code, code, glyph) for code, glyph in zip(codes, glyphs, strict=True))
    return struct.pack(">4HL", 0, 1, 3, 10, 12) + struct.pack(">2H3L", 12, 0, 16 + len(groups), 0, len(codes)) + groups
