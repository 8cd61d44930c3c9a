"""A font file that holds one style or many -> a font of the weight and slope that a role wants."""

import hashlib
from functools import lru_cache
from typing import Any

import uharfbuzz

from generator.graphics.font_file import opened
from generator.graphics.fonts import Font, family_of

_ITALIC_DEGREES = -12
_LEAST_BOLD = 600
_NORMAL_WIDTH = 100
# A collection's header may claim any number.
_MOST_FACES = 100


@lru_cache(maxsize=16)
def pack_font(data: bytes, weight: int, italic: bool) -> Font:
    """A variable font or a collection comes as near to the weight and slope as it can. Any other is as it is."""

    def distance(face: Any) -> tuple[bool, float, float]:
        width = _style(face, uharfbuzz.StyleTag.WIDTH)
        return _is_italic(face) != italic, abs(width - _NORMAL_WIDTH), abs(_weight(face) - weight)

    face = min(_faces(data), key=distance)
    alone = _instance(face, weight, italic) if face.index or _axes(face) else None
    return _font(alone or opened(data))


def has_style(data: bytes, *, bold: bool, italic: bool) -> bool:
    """Whether a file can be made bolder, or slanted, or both at once."""
    faces = _faces(data)
    return any(
        (not bold or _can_be_bold(face, faces)) and (not italic or _can_be_italic(face, faces)) for face in faces
    )


def _can_be_bold(face: Any, family: list[Any]) -> bool:
    if axis := _axes(face).get("wght"):
        return bool(axis.min_value < _LEAST_BOLD <= axis.max_value)
    return min(map(_weight, family)) < _LEAST_BOLD <= _weight(face)


def _can_be_italic(face: Any, family: list[Any]) -> bool:
    if _axes(face).keys() & {"ital", "slnt"}:
        return True
    return _is_italic(face) and not all(map(_is_italic, family))


def _faces(data: bytes) -> list[Any]:
    """Those of the first one's family. Only a collection has more than one."""
    first = uharfbuzz.Face(opened(data))
    others = (uharfbuzz.Face(first.blob, index) for index in range(1, min(first.count, _MOST_FACES)))
    return [first, *(face for face in others if face.glyph_count and family_of(face) == family_of(first))]


def _style(face: Any, tag: Any) -> float:
    return float(uharfbuzz.Font(face).get_style_value(tag))


def _weight(face: Any) -> float:
    return _style(face, uharfbuzz.StyleTag.WEIGHT)


def _is_italic(face: Any) -> bool:
    return bool(_style(face, uharfbuzz.StyleTag.ITALIC) or _style(face, uharfbuzz.StyleTag.SLANT_ANGLE))


def _axes(face: Any) -> dict[str, Any]:
    """The ways in which a font varies. With these damaged, its default outlines still print."""
    try:
        return {axis.tag: axis for axis in face.axis_infos}
    except UnicodeDecodeError:
        return {}


@lru_cache(maxsize=16)
def _font(data: bytes) -> Font:
    return Font("PackFont-" + hashlib.sha256(data).hexdigest()[:10], data)


def _instance(face: Any, weight: int, italic: bool) -> bytes | None:
    axes = _axes(face)
    wanted = {"wght": weight, "wdth": _NORMAL_WIDTH}
    if italic:
        wanted |= {"ital": 1} if "ital" in axes else {"slnt": _ITALIC_DEGREES}
    request = uharfbuzz.SubsetInput()
    request.keep_everything()
    for tag, axis in axes.items():
        value = wanted.get(tag, axis.default_value)
        request.pin_axis_location(face, tag, min(max(value, axis.min_value), axis.max_value))
    try:
        return bytes(uharfbuzz.subset(face, request).blob.data)
    except RuntimeError:
        # Its variations are damaged, but its default outlines still print.
        return None
