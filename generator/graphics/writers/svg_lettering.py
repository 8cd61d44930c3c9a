"""Shaped text -> SVG outlines, which look the same in every viewer, whatever fonts it has or can load."""

import hashlib
from functools import lru_cache
from typing import NamedTuple

from generator.graphics.fonts import Font

_Point = tuple[float, float]


class Lettering(NamedTuple):
    """A line, in its font's units with y upward. `glyphs` has the definitions that it uses, by id.

    It holds only numbers and names of our own, so nothing in it needs escaping.
    """

    markup: str
    glyphs: dict[str, str]


@lru_cache(maxsize=1024)
def lettering(font: Font, text: str) -> Lettering:
    glyphs, uses, pen = {}, [], 0
    for cluster in font.clusters(text):
        for glyph, x, y in cluster.glyphs:
            name, markup = _glyph(font, glyph)
            if name:
                glyphs[name] = markup
                raised = f' y="{y}"' if y else ""
                uses.append(f'<use xlink:href="#{name}" x="{pen + x}"{raised}/>')
        pen += cluster.advance
    return Lettering("".join(uses), glyphs)


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int) -> tuple[str, str]:
    font.shaper.draw_glyph_with_pen(glyph, pen := _GlyphPen())
    if not pen.commands:
        return "", ""
    # Named by content, so that files can share a web page.
    name = "t" + hashlib.sha256(f"{font.name} {glyph}".encode()).hexdigest()[:10]
    return name, f'<path id="{name}" d="{"".join(pen.commands)}"/>'


class _GlyphPen:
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
