"""An SVG file -> paths. What cannot be kept as paths is refused, never left out, and goes to `rendered.py`.

svgelements can read a whole file too, but it drops clips, and gets opacity and style sheets wrong.
"""

import re
from itertools import combinations
from typing import NamedTuple

from generator.base import limits
from generator.base.findings import PackError, Source, error
from generator.graphics.art import svg_geometry as geometry
from generator.graphics.art.svg_elements import SAVE_AGAIN, Element, apply_styles, read_elements
from generator.graphics.art.svg_paint import INHERITED, Painted, opacity_of, paint
from generator.graphics.drawing import Box, Drawing, Matrix, times

WIDTH = 100
# These show nothing where they stand, so they matter only if something that is drawn refers to them.
_UNSEEN = {
    "", "title", "desc", "metadata", "defs", "style", "symbol", "view", "clipPath", "mask", "filter", "marker",
    "pattern", "linearGradient", "radialGradient", "color-profile", "font",
}  # fmt: skip
_EFFECTS = ("filter", "mask", "mix-blend-mode", "transform-origin", "transform-box", "systemLanguage")
_MOST_FADED = 200


class _Context(NamedTuple):
    """What an element takes from those around it. `view` is the size that percentages are of."""

    style: dict[str, str]
    matrix: Matrix
    view: geometry.Size
    depth: int = 0


def read_svg(source: Source, data: bytes) -> Drawing:
    elements = read_elements(source, data)
    apply_styles(elements)
    reader = _SvgReader(elements)
    try:
        return reader.drawing(elements[0])
    except geometry.UNREADABLE as problem:
        cause = str(problem) if isinstance(problem, ValueError) else ""
        message = f"this SVG cannot be drawn: {cause or 'this element is malformed'}"
        raise PackError(error("bad-art", reader.reading.place, message, SAVE_AGAIN)) from None


class _SvgReader:
    def __init__(self, elements: list[Element]) -> None:
        self.reading = elements[0]
        self._by_id = {element.values["id"]: element for element in reversed(elements) if "id" in element.values}
        self._visits = 0
        self._characters = 0

    def drawing(self, root: Element) -> Drawing:
        if root.tag != "svg":
            raise ValueError("it does not start with <svg>")
        if geometry.needs_a_pivot(root.values.get("transform", "")):
            raise root.unsupported("a transform of the whole picture")
        view = _view_box(root)
        if view is None and any(root.values.get(side, "%").endswith("%") for side in ("width", "height")):
            raise root.unsupported("a picture with no size")
        size = (view.width, view.height) if view else (0, 0)
        # With a viewBox, one side alone sets only the scale.
        if {"width", "height"} <= root.values.keys() and "auto" not in (root.values["width"], root.values["height"]):
            size = _box_of(root, size)[2:]
        if min(size) <= 0 or not 1e-3 < size[1] / size[0] < 1e3:
            raise ValueError("it has no size")
        scale = WIDTH / size[0]
        painted = self._draw(root, _Context(INHERITED, (scale, 0, 0, scale, 0, 0), size), Box(0, 0, *size))
        if not painted:
            self.reading = root
            raise ValueError("it shows no shapes")
        frame = Box(0, 0, WIDTH, size[1] * scale)
        shapes = (
            part._replace(clip=None) if part.clip and part.clip.inset(-0.01).holds(frame) else part for part in painted
        )
        return Drawing(frame.width, frame.height, tuple(part.shape() for part in shapes))

    def _draw(self, element: Element, outer: _Context, port: Box | None = None) -> list[Painted]:
        """`port` is the room given to an <svg> or <symbol> by whatever places it."""
        values = element.values
        own = {key: values[key] for key in INHERITED if values.get(key, "inherit") not in ("inherit", "")}
        self._visit(element, outer, outer.style | own)
        if (element.tag in _UNSEEN and not port) or values.get("display") == "none":
            return []
        matrix = times(geometry.transform(values.get("transform", "")), outer.matrix)
        context = _Context(outer.style | own, matrix, outer.view, outer.depth + 1)
        if element.tag == "use":
            x, y, _, _ = _box_of(element, context.view)
            context = context._replace(matrix=times((1, 0, 0, 1, x, y), matrix))
        painted = self._contents(element, context, port)
        self.reading = element
        if not painted:
            return []
        for effect in _EFFECTS:
            if values.get(effect, "none") not in ("none", "normal"):
                raise element.unsupported(f"'{effect}'")
        if values.get("clip-path", "none") != "none":
            painted = _clipped(painted, self._clip(element, context))
        return _faded(element, painted)

    def _visit(self, element: Element, context: _Context, style: dict[str, str]) -> None:
        """<use> can multiply a small file without end, so the limits count what is drawn."""
        self.reading = element
        self._visits += 1
        written = (element.values.get(key, "") for key in ("d", "points", "transform", "viewBox"))
        self._characters += sum(map(len, written)) + sum(len(value) for value in style.values() if len(value) > 40)
        if context.depth > limits.NESTING:
            raise element.too_intricate(f"{limits.NESTING} levels")
        if self._visits > limits.ART_SHAPES:
            raise element.too_intricate(f"{limits.ART_SHAPES:,} shapes")
        if self._characters > limits.ART_OUTLINES:
            raise element.too_intricate(f"{limits.ART_OUTLINES:,} characters of path data")

    def _contents(self, element: Element, context: _Context, port: Box | None) -> list[Painted]:
        tag, children = element.tag, element.children
        if tag in geometry.SHAPES:
            return paint(element, context.style, context.matrix, context.view)
        if tag == "use":
            target = self._target(element, element.values.get("href", ""))
            if target.tag not in ("symbol", "svg"):
                return self._draw(target, context)
            sizes = {side: (target.values | element.values).get(side, "100%") for side in ("width", "height")}
            return self._draw(target, context, _box_of(Element("", sizes, element.place), context.view))
        if tag in ("svg", "symbol"):
            return self._viewport(element, context, port or _box_of(element, context.view))
        if tag == "switch":
            # Illustrator puts its own data first, for readers that have its extensions.
            children = [child for child in children if child.tag and "requiredExtensions" not in child.values][:1]
        elif tag in ("text", "flowRoot") and not _has_words(element):
            return []
        elif tag not in ("g", "a"):
            raise element.unsupported(f"<{tag}>")
        return [part for child in children for part in self._draw(child, context)]

    def _viewport(self, element: Element, context: _Context, port: Box) -> list[Painted]:
        view = _view_box(element) or Box(0, 0, port.width, port.height)
        if min(*port[2:], *view[2:]) <= 0:
            return []
        fitted = geometry.fit(view, port, element.values.get("preserveAspectRatio"))
        inner = context._replace(matrix=times(fitted, context.matrix), view=(view.width, view.height))
        painted = [part for child in element.children for part in self._draw(child, inner)]
        if element.values.get("overflow") in ("visible", "auto") or context.depth == 1:
            return painted
        corners = Element("rect", {side: str(value) for side, value in port._asdict().items()}, element.place)
        return _clipped(painted, _rectangle(element, corners, context))

    def _target(self, element: Element, address: str) -> Element:
        if not address.startswith("#"):
            raise element.unsupported("a reference to another file")
        if address[1:] not in self._by_id:
            raise ValueError(f"nothing in it has the id '{address[1:41]}'")
        return self._by_id[address[1:]]

    def _clip(self, element: Element, context: _Context) -> Box:
        address = re.fullmatch(r"url\(['\"]?([^'\"]*)['\"]?\)", element.values["clip-path"])
        shape = self._target(element, address[1]) if address else None
        while shape and "clip-path" not in shape.values and shape.values.get("clipPathUnits", "user").startswith("u"):
            self._visit(shape, context, {})
            matrix = times(geometry.transform(shape.values.get("transform", "")), context.matrix)
            context = context._replace(matrix=matrix, depth=context.depth + 1)
            if shape.tag in geometry.SHAPES:
                return _rectangle(element, shape, context)
            if shape.tag == "use" and not any(_box_of(shape, context.view)[:2]):
                shape = self._target(shape, shape.values.get("href", ""))
            else:
                shape = shape.children[0] if len(shape.children) == 1 else None
        raise element.unsupported("a 'clip-path' that is not one upright rectangle")


def _view_box(element: Element) -> Box | None:
    return Box(*geometry.numbers(element.values["viewBox"])) if "viewBox" in element.values else None


def _box_of(element: Element, view: geometry.Size) -> Box:
    sides = (("x", "0", view[0]), ("y", "0", view[1]), ("width", "100%", view[0]), ("height", "100%", view[1]))
    return Box(*(geometry.length(element.values.get(side, default), whole) for side, default, whole in sides))


def _has_words(element: Element) -> bool:
    return bool("".join(element.text).strip()) or any(map(_has_words, element.children))


def _rectangle(clipped: Element, shape: Element, context: _Context) -> Box:
    outline = geometry.outline(shape, context.view).through(context.matrix)
    if not outline.is_upright_rectangle():
        raise clipped.unsupported("a 'clip-path' that is not one upright rectangle")
    return outline.bounds()


def _clipped(painted: list[Painted], box: Box) -> list[Painted]:
    return [
        part._replace(clip=clip) for part in painted if (clip := box.within(part.clip or box)).width and clip.height
    ]


def _faded(element: Element, painted: list[Painted]) -> list[Painted]:
    """Opacity fades a group as one sheet. Fading each shape comes to the same only where none overlap."""
    opacity = opacity_of(element.values.get("opacity", "1"))
    if opacity in (0, 1):
        return painted if opacity else []
    if (
        len(painted) > _MOST_FADED
        or any(part.path.fill and part.path.stroke for part in painted)
        or any(all(one.bounds.within(other.bounds)[2:]) for one, other in combinations(painted, 2))
    ):
        raise element.unsupported("'opacity' on shapes that overlap, or on a fill with a stroke,")
    return [part.faded(opacity) for part in painted]
