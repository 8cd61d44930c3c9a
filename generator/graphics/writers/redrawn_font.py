"""Clusters of a font with any kind of outlines -> a TrueType file that has one glyph for each."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.graphics.fonts import Font
from generator.graphics.shaping import Cluster

_UNITS = 2000
# What the format's 16-bit numbers can hold.
_FARTHEST = 16_000
_MOST_POINTS = 30_000
# 1970 in the format's reckoning. With no date, fontTools would put in today's.
_DATE = 2_082_844_800


def redrawn(font: Font, clusters: Sequence[Cluster]) -> bytes:
    scale = _UNITS / font.units
    glyphs = {".notdef": (TTGlyphPen(None).glyph(), 0)}
    for number, cluster in enumerate(clusters):
        pen = TTGlyphPen(None)
        for glyph, x, y in cluster.glyphs:
            placed = TransformPen(Cu2QuPen(pen, max_err=1), (scale, 0, 0, scale, x * scale, y * scale))
            font.shaper.draw_glyph_with_pen(glyph, placed)
        glyphs[f"c{number}"] = (_in_bounds(pen.glyph()), min(max(0, round(cluster.advance * scale)), 2 * _FARTHEST))
    return truetype_file(font.name, _UNITS, glyphs, {32: ".notdef", 33: "c0"})


def _in_bounds(glyph: Any) -> Any:
    if len(glyph.coordinates) > _MOST_POINTS:
        return TTGlyphPen(None).glyph()
    for index, point in enumerate(glyph.coordinates):
        glyph.coordinates[index] = tuple(min(max(-_FARTHEST, value), _FARTHEST) for value in point)
    return glyph


def truetype_file(name: str, units: int, glyphs: Mapping[str, tuple[Any, int]], characters: Mapping[int, str]) -> bytes:
    """`glyphs` has the outline and advance for each glyph's name. The same glyphs always give the same bytes."""
    builder = FontBuilder(units)
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(characters)
    builder.setupGlyf({key: outline for key, (outline, _) in glyphs.items()})
    builder.setupHorizontalMetrics({key: (advance, outline.xMin) for key, (outline, advance) in glyphs.items()})
    ascent, descent = units * 4 // 5, units // 5
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name, "psName": name})
    builder.setupOS2(fsType=0, sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
