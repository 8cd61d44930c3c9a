"""An SVG file -> paths. What cannot be drawn is refused by name, never left out."""

import io
import re
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat

from generator import limits
from generator.drawing import Drawing, Path
from generator.findings import PackError, Place, Source, error

# Stands for `currentColor` until the art is given its ink.
CURRENT_COLOR = "#010203"
WIDTH = 100
_SVG = "http://www.w3.org/2000/svg"
_DRAWN = {"svg", "g", "a", "defs", "use", "style", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
_NOT_ART = {"title", "desc", "metadata"}
_REMEDIES = {
    "text": "convert the text to paths",
    "image": "use the PNG or JPEG itself as the art",
    "script": "remove it",
}
_EFFECT = re.compile(
    r"\b(clip-path|mask|filter|marker(?:-\w+)?)\s*:\s*(?!none|\s)|\b(mix-blend-mode)\s*:\s*(?!normal|\s)"
    r"|(url)\s*\(|(@import)"
)
_FLATTEN = "redraw it with plain fills and strokes, or export the art as a PNG"


def read_svg(source: Source, data: bytes) -> Drawing:
    _Inspector(source).inspect(data)
    import svgelements

    try:
        document = svgelements.SVG.parse(io.BytesIO(data), color=CURRENT_COLOR, on_error="raise")
        width, height = float(document.width), float(document.height)
        scale = WIDTH / width
        paths = tuple(
            _path(svgelements, shape, scale)
            for shape in document.elements()
            if isinstance(shape, svgelements.Shape)
            and shape.values.get("visibility") != "hidden"
            and len(shape.segments())
        )
        if not paths or not 1e-3 < height * scale < 1e7:
            raise ValueError("it has no shapes, or no size")
        if any(re.search("[an]", path.data) for path in paths):
            raise ValueError("a coordinate is not a number")
    except Exception as problem:  # svgelements has no error type of its own.
        message = f"this SVG cannot be drawn: {str(problem) or 'its path data is malformed'}"
        raise PackError(error("bad-art", Place(source), message, "save it again as plain SVG")) from None
    return Drawing(WIDTH, height * scale, paths)


def _path(svg: Any, shape: Any, scale: float) -> Path:
    def at(*points: Any) -> str:
        return " ".join(f"{point.x * scale:.2f} {point.y * scale:.2f}" for point in points)

    def commands() -> Iterator[str]:
        for segment in shape.segments():
            if isinstance(segment, svg.Move):
                yield "M" + at(segment.end)
            elif isinstance(segment, svg.Close):
                yield "Z"
            elif isinstance(segment, svg.Line):
                yield "L" + at(segment.end)
            elif isinstance(segment, svg.QuadraticBezier):
                handles = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
                yield "C" + at(*handles, segment.end)
            else:
                for curve in segment.as_cubic_curves() if isinstance(segment, svg.Arc) else [segment]:
                    yield "C" + at(curve.control1, curve.control2, curve.end)

    values = shape.values
    opacity = float(values.get("opacity", 1))
    fill, stroke = (None if paint is None or paint.value is None else paint for paint in (shape.fill, shape.stroke))
    width = float(shape.implicit_stroke_width or 0) * scale
    # Dashes scale as the stroke's width does.
    written_width = float(svg.Length(values.get("stroke-width", 1)).value(ppi=96)) or 1
    dashes = re.findall(r"\d*\.?\d+", values.get("stroke-dasharray", ""))
    return Path(
        "".join(commands()),
        fill.hexrgb if fill else None,
        stroke.hexrgb if stroke and width > 0 else None,
        round(width, 3),
        tuple(round(float(dash) * width / written_width, 3) for dash in dashes if any(map(float, dashes))),
        cap if (cap := values.get("stroke-linecap")) in ("round", "square") else "butt",
        join if (join := values.get("stroke-linejoin")) in ("round", "bevel") else "miter",
        values.get("fill-rule") == "evenodd",
        (_opacity(fill, opacity), _opacity(stroke, opacity)),
    )


def _opacity(paint: Any, of_shape: float) -> float:
    return round(min(1, max(0, paint.opacity * of_shape)), 2) if paint else 1


class _Inspector:
    """Reads the XML alone, for features that cannot be drawn and for `use` that multiplies without end."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.open: list[tuple[str, str | None]] = []
        # For each id, and None for the whole file: how many elements it holds, and the ids that those use.
        self.sizes: dict[str | None, int] = {}
        self.uses: dict[str | None, list[str]] = {}

    def inspect(self, data: bytes) -> None:
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = lambda _: self.open.pop()
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = lambda *_: self.refuse("XML entities", "save it as plain SVG")
        try:
            self.parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as problem:
            place = Place(self.source, self.parser.CurrentLineNumber)
            message = f"this is not valid SVG: {problem}"
            raise PackError(error("bad-art", place, message, "save it again as plain SVG")) from None
        self.expanded_size(None, 0)

    def refuse(self, feature: str, hint: str) -> None:
        place = Place(self.source, self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)
        raise PackError(error("unsupported-art", place, f"bagkit cannot draw {feature} in SVG art", hint))

    def too_much(self, limit: str) -> PackError:
        return PackError(limits.over_limit(Place(self.source), "this SVG is too intricate", limit))

    def start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        skipped = namespace not in ("", _SVG) or tag in _NOT_ART or (self.open and not self.open[-1][0])
        self.open.append(("" if skipped else tag, attributes.get("id")))
        owners = {None, *(id_ for _, id_ in self.open)}
        for owner in owners:
            self.sizes[owner] = self.sizes.get(owner, 0) + 1
        if len(self.open) > limits.NESTING:
            raise self.too_much(f"{limits.NESTING} levels")
        if self.sizes[None] > limits.ART_SHAPES:
            raise self.too_much(f"{limits.ART_SHAPES:,} shapes")
        if skipped:
            return
        if tag not in _DRAWN:
            self.refuse(f"<{tag}>", _REMEDIES.get(tag, _FLATTEN))
        if len(self.open) == 1 and not ("viewBox" in attributes or {"width", "height"} <= attributes.keys()):
            self.refuse("a picture with no size", "give the <svg> a viewBox")
        self.check_style(";".join(f"{key}:{value}" for key, value in attributes.items()))
        if tag == "use":
            target = next((value for key, value in attributes.items() if key.endswith("href")), "")
            if not target.startswith("#"):
                self.refuse("a reference to another file", "paste those shapes into this one")
            for owner in owners:
                self.uses.setdefault(owner, []).append(target[1:])

    def characters(self, text: str) -> None:
        if self.open[-1][0] == "style":
            self.check_style(text)

    def check_style(self, style: str) -> None:
        if effect := _EFFECT.search(style):
            self.refuse(f"'{effect[effect.lastindex or 0]}'", _FLATTEN)

    def expanded_size(self, id_: str | None, depth: int) -> int:
        if id_ not in self.sizes:
            self.refuse(f"a <use> of the missing '#{id_}'", "remove it")
        size = self.sizes[id_]
        for used in self.uses.get(id_, ()):
            size += self.expanded_size(used, depth + 1) if depth < limits.NESTING else limits.ART_SHAPES
            if size > limits.ART_SHAPES:
                raise self.too_much(f"{limits.ART_SHAPES:,} shapes")
        return size
