"""The name of a picture, the author's or a stock one -> that art, in the colors asked for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path as FilePath

from generator.base.bundled import TEMPLATES, stock_art
from generator.base.findings import Finding, PackError, Source
from generator.graphics.art import CURRENT_COLOR
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, walk

_NO_ART = Drawing(1, 1, ())


class ArtLibrary:
    """Art that cannot be read is reported once, as an error, and drawn as nothing."""

    def __init__(self, files: Mapping[str, tuple[Source, bytes]], findings: list[Finding]) -> None:
        self._files = files
        self._findings = findings
        self._read: dict[str, Drawing] = {}
        self._drawn: dict[tuple[str, str, str, bool], Drawing] = {}

    def get(self, name: str, ink: str, ground: str = WHITE, *, outline: bool = False) -> Drawing:
        """In art that uses `currentColor`, that becomes `ink` and white becomes `ground`.

        `outline` whitens the fill of every shape that has a stroke.
        """
        key = (name, ink, ground, outline)
        if key not in self._drawn:
            if name not in self._read:
                self._read[name] = self._unpainted(name)
            self._drawn[key] = _painted(self._read[name], ink, ground, outline)
        return self._drawn[key]

    def is_own(self, name: str) -> bool:
        return name in self._files

    def _unpainted(self, name: str) -> Drawing:
        if name in self._files:
            source, data = self._files[name]
        elif file := stock_art().get(name):
            source, data = Source(file.name, TEMPLATES, file), file.read_bytes()
        else:
            # Loading has reported the missing file.
            return _NO_ART
        try:
            return _parsed(source.name, source.root, source.path, data)
        except PackError as problem:
            self._findings.extend(problem.findings)
            return _NO_ART


@lru_cache(maxsize=256)
def _parsed(name: str, root: FilePath, path: FilePath, data: bytes) -> Drawing:
    """Cached by content, so that `watch` reads only the art that changed."""
    if path.suffix.lower() == ".svg":
        from generator.graphics.art.vector import read_svg

        # The text is only for showing the line of a fault; the XML parser decodes the file itself.
        return read_svg(Source(name, root, path, data.decode(errors="replace")), data)
    from generator.graphics.art.raster import read_bitmap

    return read_bitmap(Source(name, root, path), data)


def _painted(art: Drawing, ink: str, ground: str, outline: bool) -> Drawing:
    paths = [shape for shape in walk(art.shapes) if isinstance(shape, Path)]
    is_silhouette = any(CURRENT_COLOR in (path.fill, path.stroke) for path in paths)
    swaps: dict[str | None, str] = {CURRENT_COLOR: ink, WHITE: ground} if is_silhouette else {}

    def paint(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return replace(shape, children=tuple(map(paint, shape.children)))
        if not isinstance(shape, Path):
            return shape
        fill = WHITE if outline and shape.fill and shape.stroke else swaps.get(shape.fill, shape.fill)
        return shape._replace(fill=fill, stroke=swaps.get(shape.stroke, shape.stroke))

    # ReportLab's forms lose the opacity of paths, so only art without any is stored once and reused.
    opaque = all(path.opacity == (1, 1) for path in paths)
    clipped = Group(tuple(map(paint, art.shapes)), clip=Box(0, 0, art.width, art.height))
    return Drawing(art.width, art.height, (Group((clipped,), shared=opaque),))
