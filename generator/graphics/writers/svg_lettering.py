"""Shaped text -> SVG outlines, which look the same in every viewer, whatever fonts it has or can load."""

import hashlib
from functools import lru_cache

from generator.graphics.fonts import Font

_Point = tuple[float, float]


class Lettering:
    """The definitions for one file: each glyph once, and each line once, in its font's units with y upward."""

    def __init__(self) -> None:
        self._glyphs: dict[tuple[Font, int], str] = {}
        self._lines: dict[tuple[Font, str], str] = {}
        self._markup: list[str] = []

    @property
    def markup(self) -> str:
        """It holds only numbers and names of our own, so nothing in it needs escaping."""
        return "".join(self._markup)

    def line_id(self, font: Font, text: str) -> str:
        if (font, text) not in self._lines:
            uses, pen = [], 0
            for cluster in font.clusters(text):
                for glyph, x, y in cluster.glyphs:
                    if name := self._glyph_id(font, glyph):
                        raised = f' y="{y}"' if y else ""
                        uses.append(f'<use xlink:href="#{name}" x="{pen + x}"{raised}/>')
                pen += cluster.advance
            self._lines[font, text] = name = _id(f"{font.name} line {text}")
            self._markup.append(f'<g id="{name}">{"".join(uses)}</g>')
        return self._lines[font, text]

    def _glyph_id(self, font: Font, glyph: int) -> str:
        """Empty for a glyph with no ink."""
        if (font, glyph) not in self._glyphs:
            self._glyphs[font, glyph], markup = _glyph(font, glyph)
            self._markup.append(markup)
        return self._glyphs[font, glyph]


def _id(content: str) -> str:
    """Named by content, so that files can share a web page."""
    return "t" + hashlib.sha256(content.encode()).hexdigest()[:12]


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int) -> tuple[str, str]:
    font.shaper.draw_glyph_with_pen(glyph, pen := _Pen())
    if not pen.commands:
        return "", ""
    name = _id(f"{font.name} glyph {glyph}")
    return name, f'<path id="{name}" d="{"".join(pen.commands)}"/>'


class _Pen:
    """The method names are those that HarfBuzz calls."""

    def __init__(self) -> None:
        self.commands: list[str] = []

    def _add(self, command: str, *points: _Point) -> None:
        self.commands.append(command + " ".join([f"{x:g} {y:g}" for x, y in points]))

    def moveTo(self, point: _Point) -> None:
        self._add("M", point)

    def lineTo(self, point: _Point) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: _Point) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: _Point) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")
