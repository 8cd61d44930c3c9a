"""A font file of any common kind -> a font of one weight and slope, or the reason why it cannot be used."""

import hashlib
import io
import zlib
from functools import lru_cache
from typing import Any

import uharfbuzz

from generator.base import limits
from generator.graphics.fonts import Font

_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_PICTURE_TABLES = {"CBDT", "EBDT", "sbix", "SVG "}
_ITALIC_DEGREES = -12
_DAMAGED = ("the file is damaged or cut short", "download it again")


class UnusableFontError(Exception):
    """Its arguments are the reason and the remedy."""


@lru_cache(maxsize=16)
def pack_font(data: bytes, weight: int, italic: bool) -> Font:
    """A variable font comes as near to the weight and slope as it can. Any other is as it is."""
    data = _opened(data)
    face = uharfbuzz.Face(data)
    if _axes(face):
        data = _instance(face, weight, italic) or data
    return _font(data)


def can_be_bold(data: bytes) -> bool:
    axis = _axes(uharfbuzz.Face(_opened(data))).get("wght")
    return bool(axis and axis.min_value < 600 <= axis.max_value)


def can_be_italic(data: bytes) -> bool:
    return bool(_axes(uharfbuzz.Face(_opened(data))).keys() & {"ital", "slnt"})


def _axes(face: Any) -> dict[str, Any]:
    """The ways in which a font varies. With these damaged, its default outlines still print."""
    try:
        return {axis.tag: axis for axis in face.axis_infos}
    except UnicodeDecodeError:
        return {}


@lru_cache(maxsize=16)
def _font(data: bytes) -> Font:
    return Font("PackFont-" + hashlib.sha256(data).hexdigest()[:10], data)


@lru_cache(maxsize=8)
def _opened(data: bytes) -> bytes:
    if data.startswith((b"wOFF", b"wOF2")):
        try:
            data = _unpacked(data)
        except UnusableFontError:
            raise
        except Exception as problem:  # fontTools fails in many ways on a damaged file.
            raise UnusableFontError(*_DAMAGED) from problem
    if data.startswith(b"PK"):
        raise UnusableFontError("it is a ZIP archive", "unpack it, and name one of the fonts inside")
    if not data.startswith(_SIGNATURES):
        raise UnusableFontError("it is not a TTF, OTF, WOFF or WOFF2 file", "download the font in one of those formats")
    face = uharfbuzz.Face(data)
    tables = {tag for tag in _NEEDED_TABLES | _OUTLINE_TABLES | _PICTURE_TABLES if len(face.reference_table(tag))}
    if not tables >= _NEEDED_TABLES or not face.glyph_count:
        raise UnusableFontError(*_DAMAGED)
    if not tables & _OUTLINE_TABLES:
        if tables & _PICTURE_TABLES:
            raise UnusableFontError("its letters are pictures, not outlines", "use the family's plain, one-color font")
        raise UnusableFontError(*_DAMAGED)
    if _is_cut_short(data):
        raise UnusableFontError(*_DAMAGED)
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if permissions == 0x0002 or permissions & 0x0300:
        raise UnusableFontError(
            "its maker does not allow it to be embedded in a PDF", "use a font with an open license"
        )
    return data


def _is_cut_short(data: bytes) -> bool:
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        entries = SFNTReader(io.BytesIO(data), fontNumber=0).tables
    except (TTLibError, AssertionError):
        return True
    ends = [entry.offset + entry.length for tag, entry in entries.items() if tag in _NEEDED_TABLES | _OUTLINE_TABLES]
    return any(end > len(data) for end in ends)


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    if _unpacked_size(data) > limits.FONT_BYTES:
        reason = f"it unpacks to more than {limits.FONT_BYTES // 1_000_000} MB"
        raise UnusableFontError(reason, "use a version with fewer characters")
    # The header ends by pointing at the maker's notes, which are packed apart and of any size.
    start = 24 if data.startswith(b"wOFF") else 28
    without_notes = data[:start] + bytes(20) + data[start + 20 :]
    font = TTFont(io.BytesIO(without_notes), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    font.save(file := io.BytesIO())
    return file.getvalue()


def _unpacked_size(data: bytes) -> int:
    """Counted no further than the limit. fontTools would unpack all of it, and a header's figure may be false."""
    import brotli
    from fontTools.ttLib import sfnt, woff2

    file, room = io.BytesIO(data), limits.FONT_BYTES + 1
    if data.startswith(b"wOFF"):
        size = 0
        file.seek(sfnt.woffDirectorySize)
        for _ in range(int.from_bytes(data[12:14])):
            (entry := sfnt.WOFFDirectoryEntry()).fromFile(file)
            table = data[entry.offset : entry.offset + entry.length]
            is_packed = entry.length != entry.origLength
            size += len(zlib.decompressobj().decompress(table, room - size) if is_packed else table)
            if size >= room:
                break
        return size
    file.seek(woff2.woff2DirectorySize)
    for _ in range(int.from_bytes(data[12:14])):
        woff2.WOFF2DirectoryEntry().fromFile(file)
    packed = file.read(int.from_bytes(data[20:24]))
    return len(brotli.Decompressor().process(packed, output_buffer_limit=room))


def _instance(face: Any, weight: int, italic: bool) -> bytes | None:
    axes = _axes(face)
    wanted = {"wght": weight, "wdth": 100}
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
