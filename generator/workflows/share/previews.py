"""A drawn kit -> the drawings that show it off in a forum post."""

import math
from itertools import zip_longest

from generator.compose.booklet.cover import cover_art, draw_cover
from generator.compose.pieces.piece import Piece
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, rectangle
from generator.press.layout import Layout
from generator.press.sheets.cards import stamped
from generator.press.sheets.sheet import PrintJob

# The shape that forums and chat apps crop a link's picture to.
_TABLE = Box(0, 0, 400, 210)
_COVER = Box(0, 0, 100, 142)
# Where each card lies, from the bottom of the pile up: x, y and degrees clockwise.
_CARD_SPOTS = ((152, 14, -5), (222, 9, -1), (290, 14, 5))
_TILTS = (-4, 3, -1, 5, -3, 2, -2)
_MOST_COUNTERS = 96


def distinct_counters(layout: Layout) -> list[Piece]:
    """The first counter of each unit and marker."""
    firsts: dict[str, Piece] = {}
    for piece in layout.artwork.counters:
        firsts.setdefault(piece.of, piece)
    return list(firsts.values())


def with_notice(job: PrintJob, drawing: Drawing) -> Drawing:
    """The drawing over a strip that holds the notice, in a size that can be read when the whole is on a screen."""
    if not (words := job.imprint.notice):
        return drawing
    size = max(6.5, drawing.width / 32)
    margin = size / 3
    text = job.setter.fit(words, "text", drawing.width - 4 * margin, (size, size), lines=50)
    strip = Box(0, drawing.height, drawing.width, text.height + 2 * margin)
    shapes = (
        Group(drawing.shapes, clip=Box(0, 0, drawing.width, drawing.height)),
        Path(rectangle(strip), job.setter.palette.ink),
        *text.draw(drawing.width / 2, strip.y + margin * 0.8, "c", job.setter.palette.ground),
    )
    return Drawing(drawing.width, strip.bottom, shapes)


def _on_table(drawing: Drawing, box: Box, degrees: float = 0) -> Group:
    """A piece on the table, with its paper and its shadow."""
    paper = Box(0, 0, drawing.width, drawing.height)
    unit = min(1, box.width / 50) * drawing.width / box.width
    shadow = [
        Path(rectangle(paper.inset(-spread * unit).moved(0.3 * unit, 0.6 * unit), unit), "#000000", opacity=(0.07, 1))
        for spread in (0.1, 0.4, 0.8, 1.3)
    ]
    shapes: tuple[Shape, ...] = (*shadow, Path(rectangle(paper), WHITE), Group(drawing.shapes, clip=paper))
    return Drawing(drawing.width, drawing.height, shapes).fitted(box, degrees)


def overview(layout: Layout) -> Drawing:
    """The cover, some cards and a row of counters, lying on the largest map."""
    style, scope = layout.artwork.style, layout.artwork.scope
    shapes: list[Shape] = [Path(rectangle(_TABLE), blend(style.palette.ground, style.palette.ink, 0.1))]
    boards = [tiling.board.drawing for tiling in layout.tilings.values()]
    if board := max(boards, key=lambda board: board.width * board.height, default=None):
        # Wide enough that the legend at its side is out of the picture.
        scale = max(1.45 * _TABLE.width / board.width, 1.45 * _TABLE.height / board.height)
        shapes.append(board.fitted(_TABLE.centered(board.width * scale, board.height * scale), -4))
    cards = stamped(layout.job, _one_of_each_kind(layout.artwork.cards)[: len(_CARD_SPOTS)])
    for card, (x, y, degrees) in zip(reversed(cards), _CARD_SPOTS, strict=False):
        shapes.append(_on_table(card, Box(x, y, 98, 98 * card.height / card.width), degrees))
    front = draw_cover(style.setter, scope.game, scope.prose, cover_art(style, layout.pack, scope.mix), _COVER)
    cover = Drawing(_COVER.width, _COVER.height, tuple(front))
    shapes.append(_on_table(cover, Box(16, 14, 128, 182), -3))
    for index, (piece, tilt) in enumerate(zip(_varied(layout), _TILTS, strict=False)):
        shapes.append(_on_table(piece.front.drawing, Box(160 + index * 33.5, 163 + 5 * (index % 2), 28, 28), tilt))
    return with_notice(layout.job, Drawing(_TABLE.width, _TABLE.height, tuple(shapes)))


def _one_of_each_kind(cards: list[Piece]) -> list[Piece]:
    """A record card, a scenario card and an aid, then the rest."""
    kinds: dict[str, list[Piece]] = {}
    for card in cards:
        kinds.setdefault(card.id.partition("-")[0], []).append(card)
    return [card for cards in zip_longest(*kinds.values()) for card in cards if card]


def _varied(layout: Layout) -> list[Piece]:
    """Counters from all through the bag, so that every side shows."""
    pieces = distinct_counters(layout)
    fighters = [piece for piece in pieces if piece.of not in layout.pack.game.markers]
    count = len(_TILTS)
    if len(fighters) < count:
        return pieces[:count]
    return [fighters[step * (len(fighters) - 1) // (count - 1)] for step in range(count)]


def counter_board(layout: Layout) -> Drawing:
    pieces = distinct_counters(layout)[:_MOST_COUNTERS]
    rows = max(1, round(math.sqrt(len(pieces) / 2)))
    columns = math.ceil(len(pieces) / rows)
    size, gap = 24, 4
    board = Box(0, 0, max(columns, 4) * (size + gap) + 3 * gap, rows * (size + gap) + 3 * gap)
    shapes: list[Shape] = [Path(rectangle(board), layout.artwork.style.palette.ground)]
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        box = Box(2 * gap + column * (size + gap), 2 * gap + row * (size + gap), size, size)
        shapes.append(_on_table(piece.front.drawing, box))
    return with_notice(layout.job, Drawing(board.width, board.height, tuple(shapes)))
