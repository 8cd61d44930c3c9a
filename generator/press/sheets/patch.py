"""Changed pieces, errata slips and hexes to paste -> the fewest sheets that hold them all."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

from generator.compose.pieces.piece import Piece
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Drawing
from generator.press.sheets.backs import back_sheet
from generator.press.sheets.cards import alike_cards, card_grid, plan_cards
from generator.press.sheets.counters import counter_grid, fold_strips
from generator.press.sheets.panel import MARK_REACH, Panel, Placement, batches, laid_size
from generator.press.sheets.sheet import PrintJob, Sheet, caption, make_sheet
from generator.press.sheets.slip import dashed_outline
from generator.press.sheets.tiles import Tiling, tile_sheet

# Between two panels, so that nobody takes the cut marks of one for those of the other.
_GAP = 1.5
# A map tile that leaves less than this of its sheet keeps the sheet to itself, and its key plan.
_WORTH_SHARING = 25.0
_TILE_LABEL = 4.0
# Keeps shifted duplex backs off the sheet's heading.
_DUPLEX_MARGIN = 3.0


class _Page(NamedTuple):
    """A sheet being filled, and the rectangles on it that are still free."""

    content: Panel
    free: list[Box]


class _Packer:
    """Rigid things go down first, largest first. Counters then flow into whatever is left."""

    def __init__(self, job: PrintJob, cuts_down: bool) -> None:
        self._job = job
        self._cuts_down = cuts_down
        self._pages: list[_Page] = []

    def pack(self, pieces: Sequence[Piece], rigid: Sequence[Panel]) -> list[Panel]:
        for cards in alike_cards(self._job, [piece for piece in pieces if piece.kind == "card"]):
            self._add_cards(cards)
        for panel in rigid:
            self._put(panel, *self._smallest_gap(panel))
        self._add_counters([piece for piece in pieces if piece.kind == "counter"])
        return [page.content for page in self._pages]

    def _new_page(self) -> tuple[_Page, Box]:
        space = self._job.area._replace(x=0, y=0)
        self._pages.append(_Page(Panel(space.width, space.height), [space]))
        return self._pages[-1], space

    def _put(self, panel: Panel, page: _Page, space: Box) -> None:
        """What the panel leaves of the space is cut in two: across or, if `cuts_down`, down."""
        page.content.add(panel, space.x, space.y)
        width, height = panel.width + _GAP, panel.height + _GAP
        beside = Box(space.x + width, space.y, space.width - width, space.height if self._cuts_down else panel.height)
        below = Box(space.x, space.y + height, panel.width if self._cuts_down else space.width, space.height - height)
        page.free.remove(space)
        page.free.extend(box for box in (beside, below) if min(box.width, box.height) > 0)

    def _add_cards(self, cards: Sequence[Piece]) -> None:
        plan = plan_cards(self._job, cards[0])
        for sheetful in batches(cards, plan.number):
            panel = card_grid(self._job, sheetful, plan)
            self._put(panel, *self._new_page())
            row, column = divmod(len(sheetful) - 1, plan.columns)
            width, height, _ = plan.cell
            last = Box(MARK_REACH + column * width, MARK_REACH + row * height, width, height)
            # The cells that the last row leaves empty, inside the marks of the grid.
            if (spare := panel.width - MARK_REACH - last.right) > 1:
                self._pages[-1].free.append(Box(last.right, last.y, spare, last.height).inset(_GAP / 3))

    def _smallest_gap(self, panel: Panel) -> tuple[_Page, Box]:
        """On the first page that has room."""
        for page in self._pages:
            if fitting := [box for box in page.free if panel.width <= box.width and panel.height <= box.height]:
                return page, min(fitting, key=lambda box: box.width * box.height)
        return self._new_page()

    def _add_counters(self, counters: Sequence[Piece]) -> None:
        """In one block if any gap holds them all, and otherwise in the largest gaps first."""
        while counters:
            gaps = [(page, box) for page in self._pages for box in page.free]
            held = [min(prod(self._columns_and_rows(counters[0], box)), len(counters)) for _, box in gaps]
            if not any(held):
                self._new_page()
                continue
            page, space = gaps[held.index(max(held))]
            columns, rows = self._columns_and_rows(counters[0], space)
            self._put(self._counters(counters[: columns * rows], columns), page, space)
            counters = counters[columns * rows :]

    def _columns_and_rows(self, counter: Piece, space: Box) -> tuple[int, int]:
        one, two = (self._counters([counter] * rows, 1) for rows in (1, 2))
        across, down = self._job.settings.counter_size, two.height - one.height
        columns, rows = (space.width - one.width) // across + 1, (space.height - one.height) // down + 1
        return max(0, int(columns)), max(0, int(rows))

    def _counters(self, counters: Sequence[Piece], columns: int) -> Panel:
        if self._job.settings.backs == "fold":
            return fold_strips(self._job, counters, columns)
        block = counter_grid(self._job, counters, columns)
        margin = _DUPLEX_MARGIN if self._job.settings.backs == "duplex" else 0.0
        panel = Panel(block.width + 2 * margin, block.height + 2 * margin)
        panel.add(block, margin, margin)
        return panel


def patch_sheets(
    job: PrintJob,
    pieces: Sequence[Piece],
    tilings: Mapping[str, Tiling],
    cut_outs: Sequence[Panel],
    *,
    has_leaves: bool = False,
) -> list[list[Sheet]]:
    """The sides of each sheet. `cut_outs` are whatever else is ready to be placed. Leaves would follow these."""
    tiles, whole_sheets = [], []
    for tile in (piece for piece in pieces if piece.kind == "map"):
        panel = _labeled_tile(job, tile, tilings[tile.of].turned)
        spare = (job.area.width - panel.width, job.area.height - panel.height)
        if min(spare) >= 0 and max(spare) >= _WORTH_SHARING:
            tiles.append(panel)
        else:
            whole_sheets.append(tile_sheet(job, tilings[tile.of], tile))
    tiles.sort(key=lambda panel: panel.width * panel.height, reverse=True)
    packings = [_Packer(job, cuts_down).pack(pieces, [*tiles, *cut_outs]) for cuts_down in (False, True)]
    return _as_sheets(job, min(packings, key=len), whole_sheets, has_leaves)


def _labeled_tile(job: PrintJob, tile: Piece, turned: bool) -> Panel:
    box = Box(0, _TILE_LABEL, *laid_size(tile.front.drawing, turned))
    with job.setter.faults.trial():
        name = job.setter.fit(rich(tile.name, ": lay it as the old one lay"), "text", box.width, (7, 5))
    shapes = name.draw(0, 0.8, color=job.palette.muted)
    shapes += [tile.front.drawing.at(box.x, box.y, turned), dashed_outline(job, box)]
    return Panel(box.width, box.bottom, shapes, [Placement(tile, "front", box)])


def _has_counters(page: Panel) -> bool:
    return any(placed.piece.kind == "counter" for placed in page.placements)


def _has_backs(page: Panel) -> bool:
    return _has_counters(page) or any(placed.piece.back for placed in page.placements)


def _as_sheets(job: PrintJob, pages: list[Panel], whole_sheets: list[Sheet], has_leaves: bool) -> list[list[Sheet]]:
    total = len(pages) + len(whole_sheets)
    is_two_sided = has_leaves or (job.settings.backs == "duplex" and any(map(_has_backs, pages)))
    sheets = []
    for number, page in enumerate(sorted(pages, key=lambda page: not _has_backs(page)), 1):
        title = caption("Patch", number, total)
        if is_two_sided and number == 1:
            title += f" (print both sides, flip on the {job.settings.flip} edge)"
        if job.settings.backs == "fold" and _has_counters(page):
            title += ": cut apart; fold and glue counters before trimming"
        sheets.append([make_sheet(job, page, title)])
        if job.settings.backs == "duplex" and _has_backs(page):
            sheets[-1].append(back_sheet(job, page, title))
    return sheets + [[sheet] for sheet in whole_sheets]


def in_printing_order(job: PrintJob, sheets: Sequence[Sequence[Drawing]]) -> list[Drawing]:
    """In a two-sided job, a sheet with one side gets a blank back, or the next would land there."""
    is_two_sided = any(len(sides) > 1 for sides in sheets)
    pages: list[Drawing] = []
    for number, sides in enumerate(sheets, 1):
        pages += sides
        if is_two_sided and len(sides) == 1 and number < len(sheets):
            blank = make_sheet(job, Panel(0, 0), f"{caption('Patch', number, len(sheets))}: nothing on this side")
            pages.append(blank.drawing)
    return pages
