"""Draws generator/graphics/symbols.ttf: the game symbols that the stock fonts lack. Run it after changing a shape."""

import math
from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPointPen

from generator.graphics.writers.redrawn_font import truetype_file

TARGET = Path(__file__).parent.parent / "generator" / "graphics" / "symbols.ttf"
# Shapes are drawn about 0, 0, which goes halfway up a capital. A point with a third number is off the curve.
ADVANCE, MIDDLE = 920, 345
OFF = 0


def ring(radii, corners, turn=0):
    """A polygon with a corner at the top, or a star if it has two radii."""
    angles = [math.radians(turn + 360 * index / corners) for index in range(corners)]
    return [(radii[i % len(radii)] * math.sin(a), radii[i % len(radii)] * math.cos(a)) for i, a in enumerate(angles)]


def moved(points, x, y):
    return [(px + x, py + y, *rest) for px, py, *rest in points]


def scaled(points, across, up):
    return [(x * across, y * up, *rest) for x, y, *rest in points]


def mirrored(half):
    return half + scaled(half[-2:0:-1], -1, 1)


def disc(radius, x=0, y=0):
    return [(px + x, py + y, OFF) for px, py in ring([radius / math.cos(math.pi / 12)], 12)]


def rounded_square(half, radius):
    corner = [(half - radius, half), (half, half, OFF), (half, half - radius)]
    right = corner + scaled(corner[::-1], 1, -1)
    return right + scaled(right, -1, -1)


def solid(*contours):
    return [(contour, True) for contour in contours]


def hollow(contour, share, x=0, y=0):
    return [(moved(contour, x, y), True), (moved(scaled(contour, share, share), x, y), False)]


def die(*pips):
    frame = [(rounded_square(400, 130), True), (rounded_square(348, 85), False)]
    return frame + solid(*(disc(76, 190 * x, 190 * y) for x, y in pips))


def symbols():
    star, square, diamond, hexagon = ring([440, 185], 10), ring([440], 4, 45), ring([400], 4), ring([410], 6)
    lobe = [(0, 190), (70, 350, OFF), (200, 350), (385, 345, OFF), (385, 140), (380, -40, OFF), (0, -360)]
    heart, suit_diamond = mirrored(lobe), scaled(diamond, 0.78, 1)
    stem = mirrored([(0, 60), (25, -250, OFF), (140, -370), (0, -370)])
    tick = [(-370, -10), (-270, 80), (-120, -130), (270, 370), (380, 290), (-115, -360)]
    arm = [(0, 95), (250, 345), (345, 250), (95, 0)]
    cross = arm + scaled(arm[-2::-1], 1, -1)
    cross += scaled(cross[-2:0:-1], -1, 1)
    corners, other_corners = [(-1, -1), (1, 1)], [(-1, 1), (1, -1)]
    shapes = {
        "★⭐": solid(moved(star, 0, -30)),
        "☆": hollow(star, 0.66, 0, -30),
        "✦": solid(ring([420, 150], 8)),
        "●⚫⬤": solid(disc(340)),
        "○⚪◯": hollow(disc(340), 0.81),
        "■⬛◼": solid(square),
        "□☐⬜◻": hollow(square, 0.8),
        "◆": solid(diamond),
        "◇": hollow(diamond, 0.77),
        "⬢": solid(hexagon),
        "⬡": hollow(hexagon, 0.82),
        "♥❤": solid(heart),
        "♡": hollow(heart, 0.78),
        "♦": solid(suit_diamond),
        "♢": hollow(suit_diamond, 0.75),
        "♠": solid(moved(scaled(heart, 0.92, -0.84), 0, 85), stem),
        "♣": solid(disc(175, 0, 205), disc(175, -195, -65), disc(175, 195, -65), disc(90, 0, 20), stem),
        "✓✔": solid(tick),
        "✕✖✗✘": solid(cross),
        "☑": hollow(square, 0.8) + solid(scaled(tick, 0.55, 0.55)),
        "☒": hollow(square, 0.8) + solid(scaled(cross, 0.55, 0.55)),
        "⚡": solid([(150, 420), (-260, -60), (-30, -60), (-150, -420), (260, 70), (30, 70)]),
        "⚑": solid([(-280, -350), (-280, 370), (340, 160), (-205, -25), (-205, -350)]),
        "⚀": die((0, 0)),
        "⚁": die(*corners),
        "⚂": die(*corners, (0, 0)),
        "⚃": die(*corners, *other_corners),
        "⚄": die(*corners, *other_corners, (0, 0)),
        "⚅": die(*corners, *other_corners, (-1, 0), (1, 0)),
    }
    for turn, (filled, empty) in enumerate([("▲", "△"), ("▶►", "▷"), ("▼", "▽"), ("◀◄", "◁")]):
        triangle = ring([440], 3, 90 * turn)
        x, y = (-share / 4 for share in triangle[0])
        shapes |= {filled: solid(moved(triangle, x, y)), empty: hollow(triangle, 0.7, x, y)}
    return shapes


def glyph(contours):
    pen = TTGlyphPointPen(None)
    for contour, is_ink in contours:
        # TrueType fills what runs clockwise.
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(contour, contour[1:] + contour[:1], strict=True))
        pen.beginPath()
        for x, y, *off_curve in contour if (area < 0) == is_ink else contour[::-1]:
            pen.addPoint((x + ADVANCE / 2, y + MIDDLE), None if off_curve else "qcurve")
        pen.endPath()
    return pen.glyph()


def font_file():
    glyphs = {".notdef": (glyph([]), ADVANCE), "space": (glyph([]), 265)}
    characters = {32: "space"}
    for letters, contours in symbols().items():
        name = f"uni{ord(letters[0]):04X}"
        glyphs[name] = (glyph(contours), ADVANCE)
        characters |= dict.fromkeys(map(ord, letters), name)
    return truetype_file("BagkitSymbols", 1000, glyphs, characters)


if __name__ == "__main__":
    TARGET.write_bytes(font_file())
