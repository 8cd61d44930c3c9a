"""Counters -> sheets: fold-over strips, or a grid whose backs go on the other side of the paper."""

from collections.abc import Sequence

from generator.compose.pieces.piece import Piece
from generator.graphics.drawing import Box, line
from generator.press.sheets.backs import back_sheet
from generator.press.sheets.panel import (
    BLEED,
    MARK_REACH,
    Panel,
    Placement,
    batches,
    cut_marks,
    draw_pieces,
    fold_marks,
    in_rows,
)
from generator.press.sheets.sheet import PrintJob, Sheet, caption, make_sheet

_BETWEEN_STRIPS = 4.0
# Room for the largest back offset and the bleed.
_GRID_MARGIN = 6.0
_MARK_GAP = BLEED + 0.25


def counter_sheets(job: PrintJob, pieces: Sequence[Piece]) -> list[Sheet]:
    area, size, backs = job.area, job.settings.counter_size, job.settings.backs
    if backs == "fold":
        columns = int((area.width - 2 * MARK_REACH) / size + 1e-6)
        rows = int((area.height - 2 * MARK_REACH + _BETWEEN_STRIPS) / (2 * size + _BETWEEN_STRIPS) + 1e-6)
    else:
        columns = int((area.width - 2 * _GRID_MARGIN) / size + 1e-6)
        rows = int((area.height - 2 * _GRID_MARGIN) / size + 1e-6)
    left = (area.width - columns * size) / 2 - MARK_REACH
    sheetfuls = batches(pieces, columns * rows)
    sheets = []
    for number, sheetful in enumerate(sheetfuls, 1):
        title = caption("Counters", number, len(sheetfuls))
        page = Panel(area.width, area.height)
        if backs == "fold":
            page.add(fold_strips(job, sheetful, columns), left, 0)
            title += ": fold on the dashes, glue, then cut"
        else:
            page.add(counter_grid(job, sheetful, columns), left, _GRID_MARGIN - MARK_REACH)
        sheets.append(make_sheet(job, page, title))
        if backs == "duplex":
            sheets.append(back_sheet(job, page, title))
    return sheets


def fold_strips(job: PrintJob, pieces: Sequence[Piece], columns: int) -> Panel:
    """Each back hangs upside down under its front, and so is upright once folded behind it."""
    size = job.settings.counter_size
    strips = batches(pieces, columns)
    pitch = 2 * size + _BETWEEN_STRIPS
    panel = Panel(len(strips[0]) * size + 2 * MARK_REACH, len(strips) * pitch - _BETWEEN_STRIPS + 2 * MARK_REACH)
    for row, strip in enumerate(strips):
        top = MARK_REACH + row * pitch
        fronts = in_rows(strip, columns, Box(MARK_REACH, top, size, size))
        backs = [Placement(piece, "back", box.moved(0, size)) for piece, _, box in fronts]
        draw_pieces(panel, fronts + backs, turn_backs=True)
        outline = Box(MARK_REACH, top, len(strip) * size, 2 * size)
        below = len(strips[row + 1]) if row + 1 < len(strips) else -1
        cuts = _side_marks(outline, top) + _side_marks(outline, outline.bottom)
        for column in range(len(strip) + 1):
            x = outline.x + column * size
            # Between two strips, one mark serves both.
            reach = _BETWEEN_STRIPS - _MARK_GAP if column <= below + 1 else MARK_REACH
            cuts.append(line((x, outline.bottom + _MARK_GAP), (x, outline.bottom + reach)))
            if row == 0:
                cuts.append(line((x, top - _MARK_GAP), (x, top - MARK_REACH)))
        folds = _side_marks(outline, top + size)
        panel.shapes += [cut_marks(job.palette.ink, *cuts), fold_marks(job.palette.ink, *folds)]
    return panel


def counter_grid(job: PrintJob, pieces: Sequence[Piece], columns: int) -> Panel:
    size = job.settings.counter_size
    rows = batches(pieces, columns)
    outline = Box(MARK_REACH, MARK_REACH, len(rows[0]) * size, len(rows) * size)
    panel = Panel(outline.width + 2 * MARK_REACH, outline.height + 2 * MARK_REACH)
    draw_pieces(panel, in_rows(pieces, columns, Box(outline.x, outline.y, size, size)))
    cuts = [mark for row in range(len(rows) + 1) for mark in _side_marks(outline, outline.y + row * size)]
    for x in (outline.x + column * size for column in range(len(rows[0]) + 1)):
        cuts += [line((x, 0), (x, outline.y - _MARK_GAP)), line((x, outline.bottom + _MARK_GAP), (x, panel.height))]
    panel.shapes.append(cut_marks(job.palette.ink, *cuts))
    return panel


def _side_marks(outline: Box, y: float) -> list[str]:
    left = line((outline.x - MARK_REACH, y), (outline.x - _MARK_GAP, y))
    right = line((outline.right + _MARK_GAP, y), (outline.right + MARK_REACH, y))
    return [left, right]
