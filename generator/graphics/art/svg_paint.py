"""An outline and the style in force -> the paths that paint it."""

import math
import re
from typing import NamedTuple

from generator.graphics.art import CURRENT_COLOR
from generator.graphics.art import svg_geometry as geometry
from generator.graphics.art.svg_elements import Element
from generator.graphics.drawing import Box, Group, Matrix, Path, times

INHERITED = {
    "color": CURRENT_COLOR,
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
}


class Painted(NamedTuple):
    """A path, the area that it may cover, and the rectangle that it is cut to.

    `stretch` is what is left to apply to a stroke that is scaled unevenly.
    """

    path: Path
    bounds: Box
    clip: Box | None = None
    stretch: Matrix | None = None

    def faded(self, opacity: float) -> "Painted":
        fill, stroke = (round(part * opacity, 3) for part in self.path.opacity)
        return self._replace(path=self.path._replace(opacity=(fill, stroke)))

    def shape(self) -> Path | Group:
        shape = Group((self.path,), self.stretch) if self.stretch else self.path
        return Group((shape,), clip=self.clip) if self.clip else shape


def opacity_of(text: str) -> float:
    return min(1, max(0, geometry.length(text, 1)))


def paint(element: Element, style: dict[str, str], matrix: Matrix, view: geometry.Size) -> list[Painted]:
    outline = geometry.outline(element, view)
    a, b, c, d, _, _ = matrix
    scale = math.sqrt(abs(a * d - b * c))
    if len(outline.steps) < 2 or scale < 1e-9 or style["visibility"] != "visible":
        return []
    if any(style[name] != "none" for name in style if name.startswith("marker")):
        raise element.unsupported("markers such as arrowheads")
    placed = outline.through(matrix)
    data, bounds = placed.data(), placed.bounds()
    fill, fill_opacity = _color(element, style, "fill") if element.tag != "line" else (None, 1)
    filled = Path(data, fill, even_odd=style["fill-rule"] == "evenodd", opacity=(fill_opacity, fill_opacity))
    fills = [Painted(filled, bounds)] if fill else []
    pen = _pen(element, style, scale, geometry.diagonal(view))
    if pen is None:
        return fills
    stroked = Painted(pen._replace(data=data), bounds.inset(-pen.width / 2))
    if not (math.isclose(math.hypot(a, b), math.hypot(c, d), rel_tol=0.01) and abs(a * c + b * d) < 0.01 * scale**2):
        unstretched = pen._replace(data=outline.through((scale, 0, 0, scale, 0, 0)).data())
        stroked = Painted(unstretched, stroked.bounds, None, times((1 / scale, 0, 0, 1 / scale, 0, 0), matrix))
    if re.match("(markers +)?stroke", style["paint-order"]):
        return [stroked, *fills]
    if fills and not stroked.stretch and pen.opacity == (1, 1):
        both = stroked.path._replace(fill=fill, even_odd=filled.even_odd, opacity=(fill_opacity, 1))
        return [stroked._replace(path=both)]
    return [*fills, stroked]


def _pen(element: Element, style: dict[str, str], scale: float, diagonal: float) -> Path | None:
    color, opacity = _color(element, style, "stroke")
    width = round(geometry.length(style["stroke-width"], diagonal) * scale, 3) if color else 0
    if width <= 0:
        return None
    written = style["stroke-dasharray"].replace(",", " ").split() if style["stroke-dasharray"] != "none" else []
    dash = tuple(round(geometry.length(part, diagonal) * scale, 3) for part in written)
    if not all(0 <= part < 1e7 for part in (width, *dash)):
        raise ValueError("a stroke's width or dashes are out of range")
    if any(dash) and geometry.length(style["stroke-dashoffset"], diagonal):
        raise element.unsupported("'stroke-dashoffset'")
    if element.values.get("vector-effect", "none") != "none":
        raise element.unsupported("'vector-effect'")
    cap = style["stroke-linecap"] if style["stroke-linecap"] in ("round", "square") else "butt"
    join = style["stroke-linejoin"] if style["stroke-linejoin"] in ("round", "bevel") else "miter"
    miter = min(1000, max(1, geometry.length(style["stroke-miterlimit"], 1)))
    return Path("", None, color, width, dash if any(dash) else (), cap, join, opacity=(opacity, opacity), miter=miter)


def _color(element: Element, style: dict[str, str], part: str) -> tuple[str | None, float]:
    written = style[part].lower().partition(" icc-color")[0]
    if written.startswith("url"):
        raise element.unsupported(f"a gradient or pattern as a {part}")
    if written == "none":
        return None, 1
    if written == CURRENT_COLOR:
        written = style["color"].lower()
    color, opacity = (written, 1) if written == CURRENT_COLOR else geometry.color(written)
    opacity = round(opacity * opacity_of(style[f"{part}-opacity"]), 3)
    return (color, opacity) if opacity else (None, 1)
