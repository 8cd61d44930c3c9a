"""Counters -> sheets: fold-over strips, or a grid whose backs go on the other side of the paper."""

from collections.abc import Sequence

from generator.base.settings import Settings
from generator.compose.pieces.piece import Face, Piece
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Path, line, rectangle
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

BLEED = 1.0
# From the trimmed edge to the end of a cut mark.
MARK_REACH = 3.0
_BETWEEN_STRIPS = 4.0
# Room for the largest back offset and the bleed.
_GRID_MARGIN = 6.0
_MARK_GAP = BLEED + 0.25


def counter_sheets(job: PrintJob, pieces: Sequence[Piece]) -> list[Sheet]:
    settings, area = job.settings, piece_area(job.settings.paper)
    size = settings.counter_size
    if settings.backs == "fold":
        columns = int((area.width - 2 * MARK_REACH) / size + 1e-6)
        rows = int((area.height - 2 * MARK_REACH + _BETWEEN_STRIPS) / (2 * size + _BETWEEN_STRIPS) + 1e-6)
    else:
        columns, rows = (int((length - 2 * _GRID_MARGIN) / size + 1e-6) for length in area[2:])
    sheetfuls = batches(pieces, columns * rows)
    sheets = []
    for number, sheetful in enumerate(sheetfuls, 1):
        title = caption("Counters", number, len(sheetfuls))
        page = Cluster(area.width, area.height)
        if settings.backs == "fold":
            strips = fold_strips(job, sheetful, columns)
            page.add(strips, (area.width - columns * size) / 2 - MARK_REACH, 0)
            sheets.append(finish(job, page, f"{title}: fold on the dashes, glue, then cut"))
            continue
        page.add(
            grid(job, sheetful, columns), (area.width - columns * size) / 2 - MARK_REACH, _GRID_MARGIN - MARK_REACH
        )
        sheets.append(finish(job, page, title))
        if settings.backs == "duplex":
            sheets.append(
                finish(job, backs_of(job.settings, page), f"{title}: backs, flip on the {settings.flip} edge")
            )
    return sheets


def fold_strips(job: PrintJob, pieces: Sequence[Piece], columns: int) -> Cluster:
    """Each back hangs upside down under its front, and so is upright once folded behind it."""
    size = job.settings.counter_size
    strips = batches(pieces, columns)
    pitch = 2 * size + _BETWEEN_STRIPS
    cluster = Cluster(len(strips[0]) * size + 2 * MARK_REACH, len(strips) * pitch - _BETWEEN_STRIPS + 2 * MARK_REACH)
    for row, strip in enumerate(strips):
        top = MARK_REACH + row * pitch
        boxes = [Box(MARK_REACH + column * size, top, size, size) for column in range(len(strip))]
        fronts = [Placement(piece, "front", box) for piece, box in zip(strip, boxes, strict=True)]
        _lay(cluster, fronts + [Placement(p.piece, "back", p.box.moved(0, size)) for p in fronts], turn_backs=True)
        outline = Box(MARK_REACH, top, len(strip) * size, 2 * size)
        below = len(strips[row + 1]) if row + 1 < len(strips) else -1
        cuts = _side_marks(outline, top) + _side_marks(outline, outline.bottom)
        for column in range(len(strip) + 1):
            x = outline.x + column * size
            # Between two strips, one mark serves both.
            reach = _BETWEEN_STRIPS - _MARK_GAP if column <= below + 1 else MARK_REACH
            cuts.append(line((x, outline.bottom + _MARK_GAP), (x, outline.bottom + reach)))
            cuts += [] if row else [line((x, top - _MARK_GAP), (x, top - MARK_REACH))]
        cluster.shapes += [
            marks(job.setter.palette, *cuts),
            marks(job.setter.palette, *_side_marks(outline, top + size), dash=(0.45, 0.2)),
        ]
    return cluster


def grid(job: PrintJob, pieces: Sequence[Piece], columns: int) -> Cluster:
    size = job.settings.counter_size
    rows = batches(pieces, columns)
    outline = Box(MARK_REACH, MARK_REACH, len(rows[0]) * size, len(rows) * size)
    cluster = Cluster(outline.width + 2 * MARK_REACH, outline.height + 2 * MARK_REACH)
    boxes = (
        Box(outline.x + index % columns * size, outline.y + index // columns * size, size, size)
        for index in range(len(pieces))
    )
    _lay(cluster, [Placement(piece, "front", box) for piece, box in zip(pieces, boxes, strict=True)])
    cuts = [mark for row in range(len(rows) + 1) for mark in _side_marks(outline, outline.y + row * size)]
    for x in (outline.x + column * size for column in range(len(rows[0]) + 1)):
        cuts += [line((x, 0), (x, outline.y - _MARK_GAP)), line((x, outline.bottom + _MARK_GAP), (x, cluster.height))]
    cluster.shapes.append(marks(job.setter.palette, *cuts))
    return cluster


def backs_of(settings: Settings, page: Cluster) -> Cluster:
    """The other side of a page that is centered on its paper: mirrored across the edge that it flips on."""
    sideways = settings.flips_sideways
    backs = []
    for piece, _, box in page.placements:
        mirrored = box._replace(x=page.width - box.right) if sideways else box._replace(y=page.height - box.bottom)
        backs += [Placement(piece, "back", mirrored.moved(*settings.back_offset))] if piece.back else []
    cluster = Cluster(page.width, page.height)
    _lay(cluster, backs, turn_backs=not sideways)
    return cluster


def _face(placed: Placement) -> Face:
    return placed.piece.back if placed.face == "back" and placed.piece.back else placed.piece.front


def _lay(cluster: Cluster, placements: list[Placement], *, turn_backs: bool = False) -> None:
    """Bleed goes down first, so that it shows only where a counter has no neighbor."""
    by_color: dict[str, list[Box]] = {}
    for placed in placements:
        if (color := _face(placed).bleed) and color != WHITE:
            by_color.setdefault(color, []).append(placed.box.inset(-BLEED))
    cluster.shapes += [Path("".join(map(rectangle, boxes)), color) for color, boxes in by_color.items()]
    # Again without the corners, where one color has spread along its neighbor's edge.
    for color, boxes in by_color.items() if len(by_color) > 1 else ():
        tall = (Box(box.x + BLEED, box.y, box.width - 2 * BLEED, box.height) for box in boxes)
        wide = (Box(box.x, box.y + BLEED, box.width, box.height - 2 * BLEED) for box in boxes)
        cluster.shapes.append(Path("".join(map(rectangle, (*tall, *wide))), color))
    for placed in placements:
        turns = 2 * (turn_backs and placed.face == "back")
        cluster.shapes.append(_face(placed).drawing.at(placed.box.x, placed.box.y, turns))
    cluster.placements += placements


def _side_marks(outline: Box, y: float) -> list[str]:
    return [
        line((outline.x - MARK_REACH, y), (outline.x - _MARK_GAP, y)),
        line((outline.right + _MARK_GAP, y), (outline.right + MARK_REACH, y)),
    ]
