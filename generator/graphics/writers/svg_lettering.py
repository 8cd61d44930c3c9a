"""Shaped text -> SVG outlines, which look the same in every viewer, whatever fonts it has or can load."""

import hashlib
from functools import lru_cache

from generator.graphics.fonts import Font

_Point = tuple[float, float]


class Lettering:
    """The definitions for one file: each glyph once, and each line once, in its font's units with y upward."""

    def __init__(self) -> None:
        self._defined: dict[str, str] = {}

    @property
    def markup(self) -> str:
        """It holds only numbers and names of our own, so nothing in it needs escaping."""
        return "".join(self._defined.values())

    def add(self, font: Font, text: str) -> None:
        if line_id(font, text) not in self._defined:
            self._defined.update(_line(font, text))


@lru_cache(maxsize=4096)
def line_id(font: Font, text: str) -> str:
    return _id(f"{font.name} line {text}")


@lru_cache(maxsize=1024)
def _line(font: Font, text: str) -> tuple[tuple[str, str], ...]:
    """The id and markup of each glyph that has ink, and then of the line."""
    glyphs, uses, pen = {}, [], 0
    for cluster in font.clusters(text):
        for glyph, x, y in cluster.glyphs:
            name, markup = _glyph(font, glyph)
            if name:
                glyphs[name] = markup
                raised = f' y="{y}"' if y else ""
                uses.append(f'<use xlink:href="#{name}" x="{pen + x}"{raised}/>')
        pen += cluster.advance
    name = line_id(font, text)
    return (*glyphs.items(), (name, f'<g id="{name}">{"".join(uses)}</g>'))


def _id(content: str) -> str:
    """Named by content, so that files can share a web page."""
    return "t" + hashlib.sha256(content.encode()).hexdigest()[:12]


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int) -> tuple[str, str]:
    font.shaper.draw_glyph_with_pen(glyph, pen := _GlyphPen())
    if not pen.commands:
        return "", ""
    name = _id(f"{font.name} glyph {glyph}")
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
