"""A TTF, OTF, TTC, WOFF or WOFF2 file -> plain OpenType, or the reason why it cannot be used."""

import io
import zlib
from functools import lru_cache
from typing import Any

import uharfbuzz

from generator.base import limits

_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_PICTURE_TABLES = {"CBDT", "EBDT", "sbix", "SVG "}
_DAMAGED = ("the file is damaged or cut short", "download it again")


class UnusableFontError(Exception):
    """Its arguments are the reason and the remedy."""


@lru_cache(maxsize=8)
def opened(data: bytes) -> bytes:
    data = _unpacked(data)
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
    permissions = _embedding_bits(face)
    if permissions == 0x0002 or permissions & 0x0300:
        raise UnusableFontError(
            "its maker does not allow it to be embedded in a PDF", "use a font with an open license"
        )
    return data


def terms_of(data: bytes) -> tuple[int, bytes]:
    """A font's embedding bits, and its table of names, which holds its license. A damaged file has neither."""
    try:
        face = uharfbuzz.Face(_unpacked(data))
    except UnusableFontError:
        return 0, b""
    return _embedding_bits(face), face.reference_table("name").data


def _embedding_bits(face: Any) -> int:
    return int.from_bytes(face.reference_table("OS/2").data[8:10])


def _is_cut_short(data: bytes) -> bool:
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        entries = SFNTReader(io.BytesIO(data), fontNumber=0).tables
    except (TTLibError, AssertionError):
        return True
    ends = [entry.offset + entry.length for tag, entry in entries.items() if tag in _NEEDED_TABLES | _OUTLINE_TABLES]
    return any(end > len(data) for end in ends)


@lru_cache(maxsize=8)
def _unpacked(data: bytes) -> bytes:
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    try:
        return _from_woff(data)
    except UnusableFontError:
        raise
    except Exception as problem:  # fontTools fails in many ways on a damaged file.
        raise UnusableFontError(*_DAMAGED) from problem


def _from_woff(data: bytes) -> bytes:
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
