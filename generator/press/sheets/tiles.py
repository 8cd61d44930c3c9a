"""A map -> the fewest overlapping tiles that fit the paper, with every hex whole on one of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.compose.pieces.maps.hex_map import MARGIN, DrawnMap
from generator.compose.pieces.piece import Face, Piece
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, circle, line, moved, rectangle
from generator.graphics.palette import Palette
from generator.press.sheets.panel import Panel, Placement, laid_size
from generator.press.sheets.sheet import COMMON_AREA, PrintJob, Sheet, caption, make_sheet

Stretch = tuple[float, float]
_JOIN_SHARES = (0.2, 0.8)
_JOIN_MARK_RADIUS = 1.8


@dataclass(frozen=True)
class Tiling:
    """Where the tiles start and end across and down the map. `turned` tiles lie sideways on the paper.

    `cells` has the row and column of each tile that is printed. The one under a legend may have nothing to add.
    """

    board: DrawnMap
    across: list[Stretch]
    down: list[Stretch]
    turned: bool
    cells: list[tuple[int, int]]


def fewest_stretches(uncut: Iterable[Stretch], longest: float, overlap: float) -> list[Stretch] | None:
    """The fewest stretches of at most `longest` that hold each `uncut` span whole; None if one is too long."""
    waiting = sorted(set(uncut))
    start = waiting[0][0]
    stretches: list[Stretch] = []
    while True:
        fitting = [span for span in waiting if span[1] <= start + longest + 1e-6]
        waiting = [span for span in waiting if span[1] > start + longest + 1e-6]
        if not fitting:
            return None
        end = max(high for _, high in fitting)
        if not waiting:
            return [*stretches, (start, max(end, stretches[-1][1] if stretches else 0))]
        following = min(waiting[0][0], start + longest - overlap)
        stretches.append((start, max(end, following + overlap)))
        start = following


def _first_to_hold(span: Stretch, stretches: list[Stretch]) -> int:
    return next(index for index, (_, end) in enumerate(stretches) if span[1] <= end + 1e-6)


def _tiling(board: DrawnMap, width: float, height: float) -> Tiling | None:
    boxes = [part.box.moved(MARGIN, MARGIN).inset(-MARGIN) for part in board.parts if part.whole]
    spans = [((round(b.x, 3), round(b.right, 3)), (round(b.y, 3), round(b.bottom, 3))) for b in boxes]
    xs, ys = {x for x, _ in spans}, {y for _, y in spans}
    options = []
    for turned, wide, tall in ((False, width, height), (True, height, width)):
        across, down = fewest_stretches(xs, wide, board.hex_size / 2), fewest_stretches(ys, tall, board.hex_size / 2)
        if across and down:
            columns, rows = {x: _first_to_hold(x, across) for x in xs}, {y: _first_to_hold(y, down) for y in ys}
            options.append(Tiling(board, across, down, turned, sorted({(rows[y], columns[x]) for x, y in spans})))
    return min(options, key=lambda tiling: len(tiling.cells), default=None)


def plan_tiles(area: Box, boards: Sequence[DrawnMap]) -> Tiling:
    """Of the ways to draw a map, the first that takes the fewest common sheets, if it suits this `area`."""
    ranked = sorted(boards, key=lambda board: len(tiling.cells) if (tiling := _tiling(board, *COMMON_AREA)) else 1e9)
    return next(tiling for board in ranked if (tiling := _tiling(board, area.width, area.height)))


def cut_tiles(palette: Palette, tiling: Tiling) -> list[Piece]:
    """Each tile holds only the parts that reach it, so an edit elsewhere leaves its hash alone."""
    board = tiling.board
    on_tile: dict[tuple[int, int], list[Shape]] = {}
    for part in board.parts:
        box = part.box.moved(MARGIN, MARGIN).inset(-0.15)
        columns = _reached(tiling.across, box.x, box.right, part.detail)
        for row in _reached(tiling.down, box.y, box.bottom, part.detail):
            for column in columns:
                on_tile.setdefault((row, column), []).extend(part.shapes)
    pieces = []
    points = _join_points(tiling)
    for number, (row, column) in enumerate(tiling.cells, 1):
        (left, right), (top, bottom) = tiling.across[column], tiling.down[row]
        region = Box(left, top, right - left, bottom - top)
        shapes = (moved(on_tile[row, column], MARGIN, MARGIN), *_join_marks(palette, points, region))
        drawing = Drawing(region.width, region.height, (Group(shapes, (1, 0, 0, 1, -left, -top), region),))
        name = caption(board.name, number, len(tiling.cells))
        pieces.append(Piece(f"map-{board.id}-{number}", "map", board.id, name, Face(drawing), region=region))
    return pieces


def _reached(stretches: list[Stretch], start: float, end: float, is_detail: bool) -> list[int]:
    reached = [index for index, (low, high) in enumerate(stretches) if start < high and end > low]
    if is_detail and len(reached) > 1 and end > stretches[reached[0]][1] and start >= stretches[reached[1]][0]:
        return reached[1:]
    return reached


def _join_points(tiling: Tiling) -> list[tuple[float, float]]:
    """Two marks on each edge that is trimmed. The tile on top shows half of each; the one under, all."""
    details = (part.box for part in tiling.board.parts if part.detail)
    words = [box.moved(MARGIN, MARGIN).inset(-_JOIN_MARK_RADIUS) for box in details]
    points = []
    for row, column in tiling.cells:
        (left, right), (top, bottom) = tiling.across[column], tiling.down[row]
        if column > 0:
            crossing = [(box.y, box.bottom) for box in words if box.x < left < box.right]
            points += [(left, _clear_spot((top, bottom), share, crossing)) for share in _JOIN_SHARES]
        if row > 0:
            crossing = [(box.x, box.right) for box in words if box.y < top < box.bottom]
            points += [(_clear_spot((left, right), share, crossing), top) for share in _JOIN_SHARES]
    return points


def _clear_spot(edge: Stretch, share: float, words: list[Stretch]) -> float:
    """So far along the edge, or as near to that as keeps clear of names and numbers."""
    start, end = edge
    wanted = start + (end - start) * share
    spots = sorted((wanted, *(rim for word in words for rim in word)), key=lambda spot: abs(spot - wanted))
    clear = (spot for spot in spots if start < spot < end and not any(low < spot < high for low, high in words))
    return round(next(clear, wanted), 3)


def _join_marks(palette: Palette, points: list[tuple[float, float]], region: Box) -> list[Shape]:
    shapes: list[Shape] = []
    reach, r = region.inset(-0.01), _JOIN_MARK_RADIUS
    for x, y in points:
        if reach.x <= x <= reach.right and reach.y <= y <= reach.bottom:
            cross = line((x - r, y - r), (x + r, y + r)) + line((x - r, y + r), (x + r, y - r))
            shapes += [Path(circle(x, y, r * 0.7), WHITE, palette.muted, 0.15), Path(cross, None, palette.ink, 0.15)]
    return shapes


def tile_sheet(job: PrintJob, tiling: Tiling, tile: Piece) -> Sheet:
    assert tile.region is not None
    drawing, region = tile.front.drawing, tile.region
    box = Box(0, 0, *laid_size(drawing, tiling.turned))
    title = caption("Map", int(tile.id.rpartition("-")[2]), len(tiling.cells))
    trims = {}
    if region.x > 0:
        trims["left"] = line((0, 0), (0, drawing.height))
    if region.y > 0:
        trims["top"] = line((0, 0), (drawing.width, 0))
    if trims:
        dashes = Path("".join(trims.values()), None, job.palette.muted, 0.1, (1.5, 1.5))
        drawing = Drawing(drawing.width, drawing.height, (*drawing.shapes, dashes))
        title += f": trim the {' and '.join(trims)} on the dashes"
    panel = Panel(box.width, box.height, [drawing.at(0, 0, tiling.turned)], [Placement(tile, "front", box)])
    return make_sheet(job, panel, title, subject=tiling.board.name, corner=_key_plan(job.palette, tiling, region))


def _key_plan(palette: Palette, tiling: Tiling, region: Box) -> list[Shape]:
    """The tiles in miniature, with this one filled in."""
    if len(tiling.cells) == 1:
        return []
    width, height = min(2.6, 12 / len(tiling.across)), min(3.4, 5.4 / len(tiling.down))
    shapes: list[Shape] = []
    for row, column in tiling.cells:
        box = Box((column - len(tiling.across)) * width, (row - len(tiling.down)) * height - 0.8, width, height)
        is_here = (tiling.across[column][0], tiling.down[row][0]) == (region.x, region.y)
        shapes.append(Path(rectangle(box), palette.ink if is_here else WHITE, palette.ink, 0.12))
    return shapes
