"""Art of one color -> that color, and the same shapes in another."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.graphics.colors import WHITE, channels
from generator.graphics.drawing import Bitmap, Drawing, Group, Image, Path, Shape, walk

_BLACK = "#000000"
# Levels of 255 by which the parts of one color may differ.
_TOLERANCE = 32
# Of the pixels of an icon on a square, the share that may be neither black nor white: its edges.
_MOST_GRAY = 0.15
# Icon sites put a square this faint behind an icon, to hold its size.
_UNSEEN_OPACITY = 0.05


class Stencil(NamedTuple):
    """`on_square` is for white on a black square or black on a white one. `painted` takes an ink and a ground."""

    color: str
    on_square: bool
    painted: Callable[[str, str], Drawing]


@lru_cache(maxsize=256)
def stencil_of(art: Drawing) -> Stencil | None:
    first = art.shapes[0]
    return _of_pixels(first.bitmap) if isinstance(first, Image) else _of_paths(art)


def repainted(art: Drawing, paint: Callable[[Path], Path]) -> Drawing:
    def visit(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return replace(shape, children=tuple(map(visit, shape.children)))
        return paint(shape) if isinstance(shape, Path) else shape

    return replace(art, shapes=tuple(map(visit, art.shapes)))


def swapped(path: Path, swaps: dict[str | None, str]) -> Path:
    return path._replace(fill=swaps.get(path.fill, path.fill), stroke=swaps.get(path.stroke, path.stroke))


def _of_paths(art: Drawing) -> Stencil | None:
    colors = {
        color
        for path in walk(art.shapes)
        if isinstance(path, Path)
        for color, opacity in zip((path.fill, path.stroke), path.opacity, strict=True)
        if color and opacity > _UNSEEN_OPACITY
    }
    first, square = art.shapes[0], None
    if colors == {_BLACK, WHITE} and isinstance(first, Path) and _is_square_behind(first, art):
        square = first.fill
        colors.discard(square or "")
        art = replace(art, shapes=art.shapes[1:])
    bands = zip(*map(channels, colors), strict=True)
    if not colors or any(round(255 * (max(band) - min(band))) > _TOLERANCE for band in bands):
        return None

    def painted(ink: str, ground: str) -> Drawing:
        swaps: dict[str | None, str] = dict.fromkeys(colors, ink)
        if square:
            swaps[square] = ground
        return repainted(art, lambda path: swapped(path, swaps))

    return Stencil(min(colors), square is not None, painted)


def _is_square_behind(path: Path, art: Drawing) -> bool:
    if path.stroke or path.opacity != (1, 1) or "C" in path.data or abs(art.width - art.height) > 1:
        return False
    corners = {(round(float(x)), round(float(y))) for x, y in re.findall(r"[ML](\S+) ([-0-9.]+)", path.data)}
    return corners == {(x, y) for x in (0, round(art.width)) for y in (0, round(art.height))}


def _of_pixels(bitmap: Bitmap) -> Stencil | None:
    from PIL import Image as pil
    from PIL import ImageChops, ImageOps

    from generator.graphics.art.raster import drawing_of, pixels_of

    picture = pixels_of(bitmap).convert("RGBA")
    *bands, mask = picture.split()
    on_square = not any(mask.histogram()[:128])
    if on_square:
        gray = picture.convert("L")
        is_gray = not any(any(ImageChops.difference(band, gray).histogram()[_TOLERANCE:]) for band in bands)
        if not is_gray or abs(picture.width - picture.height) > 0.01 * picture.width or picture.width < 3:
            return None
        is_dark = any(gray.crop((0, 0, 1, 1)).histogram()[:128])
        color, mask = (WHITE, gray) if is_dark else (_BLACK, ImageOps.invert(gray))
        levels, inside = mask.histogram(), ImageOps.crop(mask, 1).histogram()
        touches_edge = sum(levels[_TOLERANCE:]) - sum(inside[_TOLERANCE:]) > 0.2 * picture.width
        is_shaded = sum(levels[_TOLERANCE:-_TOLERANCE]) > _MOST_GRAY * sum(levels)
        if touches_edge or is_shaded or not any(levels[-_TOLERANCE:]):
            return None
    else:
        solid = mask.point(lambda level: 255 if level >= 64 else 0)
        used = [[level for level, count in enumerate(band.histogram(solid)) if count] for band in bands]
        if any(not levels or levels[-1] - levels[0] > _TOLERANCE for levels in used):
            return None
        color = "#" + "".join(f"{levels[len(levels) // 2]:02x}" for levels in used)

    def painted(ink: str, _ground: str) -> Drawing:
        inked = pil.new("RGBA", mask.size, tuple(round(255 * channel) for channel in channels(ink)))
        inked.putalpha(mask)
        return drawing_of(inked, "PNG", f"{bitmap.digest}-{ink[1:]}", bitmap.original)

    return Stencil(color, on_square, painted)
