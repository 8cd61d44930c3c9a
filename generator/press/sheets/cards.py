"""Cards -> sheets, each card with its stamp."""

from collections.abc import Sequence

from generator.compose.pieces.card_frame import BODY
from generator.compose.pieces.piece import Piece
from generator.graphics.drawing import Box, Drawing, line
from generator.press.sheets.sheet import (
    Cluster,
    Placement,
    PrintJob,
    Sheet,
    batches,
    caption,
    finish,
    marks,
    piece_area,
)

_MARK_REACH = 3.0
_MARK_GAP = 0.6
_FOOT = BODY.bottom + 0.6


def stamped(job: PrintJob, cards: Sequence[Piece]) -> list[Drawing]:
    """A card leaves its sheet, so it carries the notice and the edition at its own foot."""
    if not cards:
        return []
    width, height = cards[0].front.drawing.width, cards[0].front.drawing.height
    edition = job.setter.fit(job.imprint.stamp, "text", 30, (5.5, 4.5), lines=2, where="a card's stamp")
    foot = edition.draw(width - 4, max(_FOOT, height - 2.8 - edition.height), "r", job.setter.palette.muted)
    if words := job.imprint.notice:
        small_print = job.setter.fit(
            words, "text", width - 11 - edition.width, (4.5, 4), lines=3, height=4.2, where="the foot of a card"
        )
        foot += small_print.draw(4, max(_FOOT, height - 2.4 - small_print.height), color=job.setter.palette.muted)
    return [Drawing(width, height, (*card.front.drawing.shapes, *foot)) for card in cards]


def card_sheets(job: PrintJob, cards: Sequence[Piece]) -> list[Sheet]:
    if not cards:
        return []
    area = piece_area(job.settings.paper)
    width, height = cards[0].front.drawing.width, cards[0].front.drawing.height

    def across_and_down(width: float, height: float) -> tuple[int, int]:
        return int((area.width - 2 * _MARK_REACH) // width), int((area.height - 2 * _MARK_REACH) // height)

    upright, sideways = across_and_down(width, height), across_and_down(height, width)
    turned = sideways[0] * sideways[1] > upright[0] * upright[1]
    columns, rows = sideways if turned else upright
    sheetfuls = batches(cards, columns * rows)
    sheets = []
    for number, sheetful in enumerate(sheetfuls, 1):
        across, down = (height, width) if turned else (width, height)
        page = Cluster(columns * across + 2 * _MARK_REACH, rows * down + 2 * _MARK_REACH)
        page.add(card_grid(job, sheetful, columns, turned=turned), 0, 0)
        sheets.append(finish(job, page, caption("Cards", number, len(sheetfuls))))
    return sheets


def card_grid(job: PrintJob, cards: Sequence[Piece], columns: int, *, turned: bool = False) -> Cluster:
    drawings = stamped(job, cards)
    width, height = (drawings[0].height, drawings[0].width) if turned else (drawings[0].width, drawings[0].height)
    columns, rows = min(columns, len(cards)), -(-len(cards) // columns)
    cluster = Cluster(columns * width + 2 * _MARK_REACH, rows * height + 2 * _MARK_REACH)
    for index, (card, drawing) in enumerate(zip(cards, drawings, strict=True)):
        box = Box(_MARK_REACH + index % columns * width, _MARK_REACH + index // columns * height, width, height)
        cluster.shapes.append(drawing.at(box.x, box.y, turned))
        cluster.placements.append(Placement(card, "front", box))
    length, cuts = _MARK_REACH - _MARK_GAP, []
    for x in (_MARK_REACH + column * width for column in range(columns + 1)):
        cuts += [line((x, 0), (x, length)), line((x, cluster.height - length), (x, cluster.height))]
    for y in (_MARK_REACH + row * height for row in range(rows + 1)):
        cuts += [line((0, y), (length, y)), line((cluster.width - length, y), (cluster.width, y))]
    cluster.shapes.append(marks(job.setter.palette, *cuts))
    return cluster
