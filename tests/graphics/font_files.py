"""Fonts for tests: installed ones, and small ones of plain boxes."""

import io
from importlib import resources

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont


def installed(package, file):
    return (resources.files(f"fontpkg_{package}") / "files" / file).read_bytes()


# Its default weight is 100.
VARIABLE = installed("montserrat", "Montserrat[wght].ttf")
VARIABLE_ITALIC = installed("montserrat", "Montserrat-Italic[wght].ttf")
DEVANAGARI = installed("noto_sans_devanagari", "NotoSansDevanagari[wdth,wght].ttf")
STATIC = installed("black_ops_one", "BlackOpsOne-Regular.ttf")


def boxes(characters, flavor=None, permissions=0):
    """An OTF with PostScript outlines. Each character is an em wide, and its ink a box 0.8 by 0.5 em."""
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    order = [".notdef", *names.values()]
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 500), (100, 500)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupCFF("Boxes", {}, {name: pen.getCharString() for name in order}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular"})
    builder.setupOS2(fsType=permissions)
    builder.setupPost()
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()


def packed(data, flavor):
    font = TTFont(io.BytesIO(data))
    font.flavor = flavor
    font.save(file := io.BytesIO())
    return file.getvalue()


def collection(*files):
    fonts = TTCollection()
    fonts.fonts = [TTFont(io.BytesIO(data)) for data in files]
    fonts.save(file := io.BytesIO())
    return file.getvalue()
