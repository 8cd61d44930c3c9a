"""A JPEG, PNG or WebP file -> the same pixels, never encoded again, with their colors, orientation and credits.

Pillow can drop metadata only by saving a picture afresh, which spoils a photo, so the files' parts are sorted here.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import ParseError, fromstring

from generator.base.metadata.credits import credits_in, is_a_credit, joined

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_PICTURE = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs bKGD acTL fcTL fdAT".split()
_WEBP_PICTURE = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_HAS_EXIF, _HAS_XMP = 0x08, 0x04
# The JPEG segments that say what its colors mean. The JFIF one is kept only without a thumbnail.
_JPEG_COLORS = re.compile(rb"\xff\xe0\x00\x10JFIF|\xff\xe2..ICC_PROFILE|\xff\xee..Adobe", re.DOTALL)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_EXIF = b"Exif\0\0"
_ORIENTATION, _ARTIST, _COPYRIGHT = 274, 315, 33432
# A JPEG has 64 kB for all of its EXIF.
_LONGEST_TEXT, _LONGEST_CREDIT = 1_000_000, 5_000


@dataclass
class _Kept:
    """Collects what is to be kept, from every kind of metadata, and gives it back as EXIF."""

    authors: list[str] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)
    orientation: int | None = None

    def read_exif(self, data: bytes) -> None:
        import warnings

        from PIL.Image import Exif

        # Pillow fails in many ways on damaged EXIF.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            (exif := Exif()).load(data)
            self.orientation = exif.get(_ORIENTATION, self.orientation)
            for tag, texts in ((_ARTIST, self.authors), (_COPYRIGHT, self.terms)):
                texts.append(_text(exif.get(tag, "").encode("latin-1")))

    def read_xmp(self, data: bytes) -> None:
        if self.orientation is None and (turned := re.search(rb'tiff:Orientation(?:="|>)([0-9])', data)):
            self.orientation = int(turned[1])
        with suppress(ParseError, ValueError, LookupError):
            if b"<!ENTITY" not in data:
                author, terms = credits_in(fromstring(data[data.index(b"<") : data.rindex(b">") + 1]))
                self.authors.append(author)
                self.terms.append(terms)

    def read_iptc(self, data: bytes) -> None:
        """Its by-line, credit and copyright notice."""
        for found in re.finditer(rb"\x1c\x02([\x50\x6e\x74])\x00(.)", data, re.DOTALL):
            texts = self.terms if found[1] == b"\x74" else self.authors
            texts.append(_text(data[found.end() : found.end() + ord(found[2])]))

    def read_words(self, keyword: str, words: str) -> None:
        if keyword in ("author", "artist"):
            self.authors.append(words)
        elif keyword in ("copyright", "license", "licence") or (keyword in ("comment", "") and is_a_credit(words)):
            self.terms.append(words)

    def as_exif(self) -> bytes:
        """By hand, so that every version of Pillow gives the same hash. Empty if there is nothing to say."""
        texts = {_ARTIST: joined(self.authors), _COPYRIGHT: joined(self.terms)}
        cut = {tag: text[:_LONGEST_CREDIT].strip() for tag, text in texts.items() if text}
        # A shorter value would have to stand in its entry.
        values = {tag: text.encode().ljust(4) + b"\0" for tag, text in cut.items()}
        is_turned = self.orientation in range(2, 9)
        entries = [struct.pack(">HHIHH", _ORIENTATION, 3, 1, self.orientation, 0)] if is_turned else []
        offset = 14 + 12 * (len(entries) + len(values))
        for tag, value in values.items():
            entries.append(struct.pack(">HHII", tag, 2, len(value), offset))
            offset += len(value)
        head = b"MM\0*" + struct.pack(">IH", 8, len(entries))
        return b"".join([head, *entries, bytes(4), *values.values()]) if entries else b""


def _text(data: bytes) -> str:
    """These formats leave the encoding open. What is not UTF-8 is by custom Latin-1."""
    try:
        return data.replace(b"\0", b" ").decode()
    except UnicodeDecodeError:
        return data.replace(b"\0", b" ").decode("latin-1")


def bare_bitmap(data: bytes) -> bytes:
    """Whatever follows the picture's end goes too: a phone puts a second photo there, or a film."""
    if data.startswith(b"\xff\xd8"):
        return _bare_jpeg(data)
    if data.startswith(_PNG):
        return _bare_png(data)
    return _bare_webp(data) if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else data


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    """Each from its marker on. A scan's pixels run on to the next marker."""
    found = _JPEG_MARKER.search(data)
    while found and found[0] != b"\xff\xd9":
        start = found.start()
        end = start + 2 + max(2, int.from_bytes(data[start + 2 : start + 4]))
        is_scan, found = found[0] == b"\xff\xda", _JPEG_MARKER.search(data, end)
        yield data[start : (found.start() if found else None) if is_scan else end]


def _bare_jpeg(data: bytes) -> bytes:
    kept, parts = _Kept(), []
    for segment in _jpeg_segments(data):
        marker, body = segment[1], segment[4:]
        if not (0xE0 <= marker <= 0xEF or marker == 0xFE) or _JPEG_COLORS.match(segment):
            parts.append(segment)
        elif body.startswith(_EXIF):
            kept.read_exif(body)
        elif marker == 0xE1:
            kept.read_xmp(body)
        elif marker == 0xED:
            kept.read_iptc(body)
        elif marker == 0xFE:
            kept.read_words("", _text(body))
    if exif := kept.as_exif():
        after_jfif = int(bool(parts) and parts[0][1] == 0xE0)
        parts.insert(after_jfif, b"\xff\xe1" + (len(exif) + 8).to_bytes(2) + _EXIF + exif)
    return b"".join([b"\xff\xd8", *parts, b"\xff\xd9"])


def _bare_png(data: bytes) -> bytes:
    kept, parts, start, kind = _Kept(), [], len(_PNG), b""
    while start < len(data) and kind != b"IEND":
        end = start + 12 + int.from_bytes(data[start : start + 4])
        kind, body = data[start + 4 : start + 8], data[start + 8 : end - 4]
        if kind in _PNG_PICTURE:
            parts.append(data[start:end])
        elif kind == b"eXIf":
            kept.read_exif(body)
        elif kind in (b"tEXt", b"zTXt", b"iTXt"):
            with suppress(zlib.error, ValueError, IndexError):
                _read_png_text(kept, kind, body)
        start = end
    if exif := kept.as_exif():
        parts.insert(1, len(exif).to_bytes(4) + b"eXIf" + exif + zlib.crc32(b"eXIf" + exif).to_bytes(4))
    return b"".join([_PNG, *parts])


def _read_png_text(kept: _Kept, kind: bytes, body: bytes) -> None:
    keyword, _, text = body.partition(b"\0")
    is_packed = kind == b"zTXt" or (kind == b"iTXt" and text[0] == 1)
    text = text[2:].split(b"\0", 2)[2] if kind == b"iTXt" else text[is_packed:]
    text = zlib.decompressobj().decompress(text, _LONGEST_TEXT) if is_packed else text
    if keyword == b"XML:com.adobe.xmp":
        kept.read_xmp(text)
    elif keyword == b"Raw profile type exif":
        kept.read_exif(bytes.fromhex(text.decode().split("\n", 3)[3]))
    else:
        kept.read_words(_text(keyword).lower(), _text(text))


def _bare_webp(data: bytes) -> bytes:
    kept, parts, start = _Kept(), [], 12
    while start + 8 <= min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = data[start : start + 4], int.from_bytes(data[start + 4 : start + 8], "little")
        end = start + 8 + size + size % 2
        if kind in _WEBP_PICTURE:
            parts.append(data[start:end])
        elif kind in (b"EXIF", b"XMP "):
            (kept.read_exif if kind == b"EXIF" else kept.read_xmp)(data[start + 8 : start + 8 + size])
        start = end
    # Only a file that starts with this chunk may have metadata, and its flags say which.
    if parts and parts[0].startswith(b"VP8X") and len(parts[0]) > 8:
        flags, exif = parts[0][8] & ~(_HAS_EXIF | _HAS_XMP), kept.as_exif()
        parts[0] = parts[0][:8] + bytes([flags | _HAS_EXIF if exif else flags]) + parts[0][9:]
        parts += [b"EXIF" + len(exif).to_bytes(4, "little") + exif + bytes(len(exif) % 2)] if exif else []
    body = b"".join([b"WEBP", *parts])
    return b"RIFF" + len(body).to_bytes(4, "little") + body
