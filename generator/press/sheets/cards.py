"""Cards -> sheets, each card with its stamp."""

from collections.abc import Sequence
from math import ceil

from generator.compose.pieces.card_frame import BODY
from generator.compose.pieces.piece import Piece
from generator.graphics.drawing import Box, Drawing, line
from generator.press.sheets.panel import MARK_REACH, Panel, batches, cut_marks, in_rows, laid_size
from generator.press.sheets.sheet import PrintJob, Sheet, caption, make_sheet

_MARK_GAP = 0.6
_FOOT = BODY.bottom + 0.6


def stamped(job: PrintJob, cards: Sequence[Piece]) -> list[Drawing]:
    """A card leaves its sheet, so it carries the notice and the edition at its own foot."""
    if not cards:
        return []
    width, height = cards[0].front.drawing.width, cards[0].front.drawing.height
    edition = job.setter.fit(job.imprint.stamp, "text", 30, (5.5, 4.5), lines=2, where="a card's stamp")
    foot = edition.draw(width - 4, max(_FOOT, height - 2.8 - edition.height), "r", job.palette.muted)
    if notice := job.imprint.notice:
        room = width - 11 - edition.width
        small_print = job.setter.fit(notice, "text", room, (4.5, 4), lines=3, height=4.2, where="the foot of a card")
        foot += small_print.draw(4, max(_FOOT, height - 2.4 - small_print.height), color=job.palette.muted)
    return [Drawing(width, height, (*card.front.drawing.shapes, *foot)) for card in cards]


def plan_cards(job: PrintJob, card: Piece) -> tuple[int, int, bool]:
    """The columns and rows of such cards that fit a sheet, and whether they are turned, to fit more."""
    room, plans = job.area.inset(MARK_REACH), []
    for turned in (False, True):
        width, height = laid_size(card.front.drawing, turned)
        plans.append((int(room.width // width), int(room.height // height), turned))
    return max(plans, key=lambda plan: plan[0] * plan[1])


def card_sheets(job: PrintJob, cards: Sequence[Piece]) -> list[Sheet]:
    if not cards:
        return []
    columns, rows, turned = plan_cards(job, cards[0])
    width, height = laid_size(cards[0].front.drawing, turned)
    sheetfuls = batches(cards, columns * rows)
    sheets = []
    for number, sheetful in enumerate(sheetfuls, 1):
        page = Panel(columns * width + 2 * MARK_REACH, rows * height + 2 * MARK_REACH)
        page.add(card_grid(job, sheetful, columns, turned), 0, 0)
        sheets.append(make_sheet(job, page, caption("Cards", number, len(sheetfuls))))
    return sheets


def card_grid(job: PrintJob, cards: Sequence[Piece], columns: int, turned: bool) -> Panel:
    width, height = laid_size(cards[0].front.drawing, turned)
    columns, rows = min(columns, len(cards)), ceil(len(cards) / columns)
    panel = Panel(columns * width + 2 * MARK_REACH, rows * height + 2 * MARK_REACH)
    panel.placements = in_rows(cards, columns, Box(MARK_REACH, MARK_REACH, width, height))
    for placed, drawing in zip(panel.placements, stamped(job, cards), strict=True):
        panel.shapes.append(drawing.at(placed.box.x, placed.box.y, turned))
    length, cuts = MARK_REACH - _MARK_GAP, []
    for x in (MARK_REACH + column * width for column in range(columns + 1)):
        cuts += [line((x, 0), (x, length)), line((x, panel.height - length), (x, panel.height))]
    for y in (MARK_REACH + row * height for row in range(rows + 1)):
        cuts += [line((0, y), (length, y)), line((panel.width - length, y), (panel.width, y))]
    panel.shapes.append(cut_marks(job.palette.ink, *cuts))
    return panel
