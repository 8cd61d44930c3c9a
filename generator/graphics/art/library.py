"""The name of a picture, the author's or a stock one -> that art, in the colors asked for."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Literal

from generator.base.bundled import TEMPLATES, stock_art
from generator.base.findings import Finding, PackError, Source
from generator.graphics.art import CURRENT_COLOR
from generator.graphics.art.stencil import repainted, stencil_of, swapped
from generator.graphics.art.unheeded import unheeded
from generator.graphics.colors import WHITE, channels, contrast
from generator.graphics.drawing import Box, Drawing, Group, Image, Path, walk

if TYPE_CHECKING:
    from generator.graphics.art.rendered import Rendered

# An icon is small, and stands on `ground`. A picture is large. A texture lies on a ground that is not known here.
# A backdrop is a texture that covers several sheets.
Use = Literal["icon", "picture", "texture", "backdrop"]
_LEAST_CONTRAST = {"icon": 3.0, "picture": 1.5}
# A color this vivid shows on a ground this far from it in RGB, even where both are equally light.
_VIVID, _FAR_APART = 0.3, 0.5
_NO_ART = Drawing(1, 1, ())
_SMALL_ROOM = (25.0, 25.0)


class ArtLibrary:
    """Art that cannot be read is reported once, as an error, and drawn as nothing.

    The files in `as_drawn` keep their colors and their square. `gray` says that hues will not print.
    """

    def __init__(
        self,
        files: Mapping[str, tuple[Source, bytes]],
        findings: list[Finding],
        as_drawn: Collection[str] = (),
        *,
        gray: bool = False,
    ) -> None:
        self.has_bitmaps = False
        self._files = files
        self._findings = findings
        self._as_drawn = as_drawn
        self._gray = gray
        self._read: dict[tuple[str, bool], Drawing | Rendered] = {}
        self._drawn: dict[tuple[object, ...], Drawing] = {}

    def get(
        self,
        name: str,
        ink: str,
        ground: str = WHITE,
        *,
        outline: bool = False,
        use: Use = "icon",
        room: tuple[float, float] = _SMALL_ROOM,
    ) -> Drawing:
        """In art that uses `currentColor`, that becomes `ink` and white becomes `ground`.

        The author's art of one color takes `ink` too, if it would be hard to see on `ground`.
        `outline` whitens the fill of every shape that has a stroke, and fades art that is rendered.
        `room` is the most that it will be printed in, in millimeters.
        """
        is_huge = use == "backdrop"
        try:
            if (name, is_huge) not in self._read:
                self._read[name, is_huge] = self._unpainted(name, is_huge)
            art = self._read[name, is_huge]
            key = (name, ink, ground, outline, use, None if isinstance(art, Drawing) else room)
            if key not in self._drawn:
                plain = art if isinstance(art, Drawing) else art.drawing(room, ink, ground)
                may_change = self.is_own(name) and name not in self._as_drawn and use in _LEAST_CONTRAST
                if may_change and not _is_silhouette(art):
                    plain = self._legible(plain, ink, ground, use)
                if outline and not isinstance(art, Drawing):
                    plain = _faded(plain)
                self._drawn[key] = _painted(plain, ink, ground, outline)
        except PackError as problem:
            self._findings.extend(problem.findings)
            self._read[name, is_huge] = _NO_ART
            return _NO_ART
        return self._drawn[key]

    def is_own(self, name: str) -> bool:
        return name in self._files

    def _unpainted(self, name: str, is_huge: bool) -> "Drawing | Rendered":
        if name in self._files:
            source, data = self._files[name]
            if source.path.suffix.lower() == ".svg":
                self._findings += unheeded(_with_text(source, data))
        elif file := stock_art().get(name):
            source, data = Source(file.name, TEMPLATES, file), file.read_bytes()
        else:
            # Loading has reported the missing file.
            return _NO_ART
        self.has_bitmaps |= source.path.suffix.lower() != ".svg"
        return _parsed(source.name, source.root, source.path, data, is_huge)

    def _legible(self, art: Drawing, ink: str, ground: str, use: Use) -> Drawing:
        stencil = stencil_of(art) if art.shapes else None
        if stencil is None:
            return art
        if stencil.on_square:
            return stencil.painted(ink, ground) if use == "icon" else art
        is_faint = contrast(stencil.color, ground) < min(_LEAST_CONTRAST[use], contrast(ink, ground))
        own = channels(stencil.color)
        differs_in_hue = (
            not self._gray and max(own) - min(own) > _VIVID and math.dist(own, channels(ground)) > _FAR_APART
        )
        return stencil.painted(ink, ground) if is_faint and not differs_in_hue else art


@lru_cache(maxsize=256)
def _parsed(name: str, root: FilePath, path: FilePath, data: bytes, is_huge: bool) -> "Drawing | Rendered":
    """Cached by content, so that `watch` reads only the art that changed."""
    if path.suffix.lower() != ".svg":
        from generator.graphics.art.raster import read_bitmap

        return read_bitmap(Source(name, root, path), data, is_huge=is_huge)
    from generator.graphics.art.vector import read_svg

    source = _with_text(Source(name, root, path), data)
    try:
        return read_svg(source, data)
    except PackError as problem:
        if problem.findings[0].code == "limit":
            raise
    from generator.graphics.art.rendered import Rendered

    return Rendered(source, data)


def _with_text(source: Source, data: bytes) -> Source:
    """The text is only for showing the line of a fault; the XML parser decodes the file itself."""
    return Source(source.name, source.root, source.path, data.decode(errors="replace"))


def _is_silhouette(art: "Drawing | Rendered") -> bool:
    if not isinstance(art, Drawing):
        return art.is_silhouette
    return any(isinstance(path, Path) and CURRENT_COLOR in (path.fill, path.stroke) for path in walk(art.shapes))


def _faded(art: Drawing) -> Drawing:
    from generator.graphics.art.raster import faded

    (image,) = art.shapes
    assert isinstance(image, Image)
    return faded(image.bitmap)


def _painted(art: Drawing, ink: str, ground: str, outline: bool) -> Drawing:
    swaps: dict[str | None, str] = {CURRENT_COLOR: ink, WHITE: ground} if _is_silhouette(art) else {}

    def paint(path: Path) -> Path:
        path = swapped(path, swaps)
        return path._replace(fill=WHITE) if outline and path.fill and path.stroke else path

    # ReportLab's forms lose the opacity of paths, so only art without any is stored once and reused.
    opaque = all(path.opacity == (1, 1) for path in walk(art.shapes) if isinstance(path, Path))
    clipped = Group(repainted(art, paint).shapes, clip=Box(0, 0, art.width, art.height))
    return Drawing(art.width, art.height, (Group((clipped,), shared=opaque),))
