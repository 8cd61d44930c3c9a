"""Finished pages -> a warning for each picture that has too few pixels for the size at which it prints."""

import math
from collections.abc import Iterable, Iterator

from generator.base.findings import Finding, Place, warning
from generator.graphics.drawing import Drawing, Group, Image, Original, Shape

_LEAST_DPI = 150


def coarse_pictures(pages: Iterable[Drawing]) -> Iterator[Finding]:
    widest: dict[Original, float] = {}
    for page in pages:
        for original, width in _printed_widths(page.shapes, 1):
            widest[original] = max(width, widest.get(original, 0))
    for original, width in widest.items():
        dpi = original.width / width * 25.4
        if round(dpi) < _LEAST_DPI:
            across, down = (math.ceil(side * _LEAST_DPI / dpi) for side in (original.width, original.height))
            message = f"this picture prints {width:.0f} mm wide, at only {dpi:.0f} dpi, and will look blurred"
            hint = (
                f"it has {original.width} × {original.height} pixels; use one of {across} × {down} or more, or an SVG"
            )
            yield warning("coarse-art", Place(original.source), message, hint)


def _printed_widths(shapes: Iterable[Shape], scale: float) -> Iterator[tuple[Original, float]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _printed_widths(shape.children, scale * math.hypot(*shape.matrix[:2]))
        elif isinstance(shape, Image) and shape.bitmap.original and scale:
            yield shape.bitmap.original, shape.box.width * scale
