"""Finished pages -> a warning for each picture that has too few pixels for the size at which it prints."""

import math
from collections.abc import Iterable, Iterator

from generator.base.findings import Finding, Place, warning
from generator.graphics.drawing import Drawing, Image, Original, placed

_LEAST_DPI = 150


def coarse_pictures(pages: Iterable[Drawing]) -> Iterator[Finding]:
    widest: dict[Original, float] = {}
    for shape, matrix in (found for page in pages for found in placed(page.shapes)):
        if isinstance(shape, Image) and (original := shape.bitmap.original) and (scale := math.hypot(*matrix[:2])):
            widest[original] = max(shape.box.width * scale, widest.get(original, 0))
    for original, width in widest.items():
        dpi = original.width / width * 25.4
        if round(dpi) < _LEAST_DPI:
            across, down = (math.ceil(side * _LEAST_DPI / dpi) for side in (original.width, original.height))
            message = f"this picture prints {width:.0f} mm wide, at only {dpi:.0f} dpi, and will look blurred"
            hint = (
                f"it has {original.width} × {original.height} pixels; use one of {across} × {down} or more, or an SVG"
            )
            yield warning("coarse-art", Place(original.source), message, hint)
