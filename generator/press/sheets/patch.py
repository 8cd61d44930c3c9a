"""Changed pieces and an errata slip -> the fewest sheets that hold them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.compose.pieces.piece import Piece
from generator.graphics.document import Block, rich
from generator.graphics.drawing import Box
from generator.graphics.typeset.typesetter import Typesetter
from generator.press.sheets.cards import card_grid
from generator.press.sheets.counters import backs_of, fold_strips, grid
from generator.press.sheets.sheet import Cluster, Placement, PrintJob, Sheet, batches, caption, finish, piece_area
from generator.press.sheets.slip import errata_slips, outlined
from generator.press.sheets.tiles import Tiling, tile_sheet

# Between two clusters, so that nobody takes the cut marks of one for those of the other.
_GAP = 1.5
# A map tile that leaves less than this of its sheet keeps the sheet to itself, and its key plan.
_WORTH_SHARING = 25.0
_TILE_LABEL = 4.0
# Keeps shifted duplex backs off the sheet's heading.
_DUPLEX_MARGIN = 3.0


@dataclass
class _Page:
    """A sheet being filled, and the rectangles on it that are still free.

    What a cluster leaves of a rectangle is cut in two: across or, if `cuts_down`, down.
    """

    content: Cluster
    free: list[Box]
    cuts_down: bool

    def put(self, cluster: Cluster, space: Box) -> None:
        self.content.add(cluster, space.x, space.y)
        width, height = cluster.width + _GAP, cluster.height + _GAP
        beside = Box(space.x + width, space.y, space.width - width, space.height if self.cuts_down else cluster.height)
        below = Box(space.x, space.y + height, cluster.width if self.cuts_down else space.width, space.height - height)
        self.free.remove(space)
        self.free += [box for box in (beside, below) if min(box.width, box.height) > 0]


class _Packer:
    """Rigid things go down first, largest first. Counters then flow into whatever is left."""

    def __init__(self, job: PrintJob, cuts_down: bool) -> None:
        self._job = job
        self._cuts_down = cuts_down
        self._area = Box(0, 0, *piece_area(job.settings.paper)[2:])
        self._pages: list[_Page] = []

    def pack(self, pieces: Sequence[Piece], rigid: Sequence[Cluster]) -> list[Cluster]:
        if cards := [piece for piece in pieces if piece.kind == "card"]:
            self._add_cards(cards)
        for cluster in rigid:
            self._add(cluster)
        self._add_counters([piece for piece in pieces if piece.kind == "counter"])
        return [page.content for page in self._pages]

    def _new_page(self) -> _Page:
        self._pages.append(_Page(Cluster(self._area.width, self._area.height), [self._area], self._cuts_down))
        return self._pages[-1]

    def _add_cards(self, cards: Sequence[Piece]) -> None:
        single = card_grid(self._job, cards[:1], 1)
        margin, _, width, height = single.placements[0].box
        room = self._area.inset(margin)
        upright, sideways = (
            (int(room.width // w), int(room.height // h)) for w, h in ((width, height), (height, width))
        )
        turned = sideways[0] * sideways[1] > upright[0] * upright[1]
        columns, rows = sideways if turned else upright
        for sheetful in batches(cards, columns * rows):
            page, cluster = self._new_page(), card_grid(self._job, sheetful, columns, turned=turned)
            page.put(cluster, self._area)
            last = cluster.placements[-1].box
            # The cells that the last row leaves empty, inside the marks of the grid.
            if (spare := cluster.width - margin - last.right) > 1:
                page.free.append(Box(last.right, last.y, spare, last.height).inset(_GAP / 3))

    def _add(self, cluster: Cluster) -> None:
        for page in self._pages:
            fitting = [box for box in page.free if cluster.width <= box.width and cluster.height <= box.height]
            if fitting:
                return page.put(cluster, min(fitting, key=lambda box: box.width * box.height))
        return self._new_page().put(cluster, self._area)

    def _add_counters(self, counters: Sequence[Piece]) -> None:
        """In one block if any gap holds them all, and otherwise in the largest gaps first."""
        while counters:
            gaps = [(self._shape(counters[0], box), box, page) for page in self._pages for box in page.free]
            gaps = [gap for gap in gaps if gap[0][0] > 0 and gap[0][1] > 0]
            if not gaps:
                self._new_page()
                continue
            (columns, rows), space, page = max(gaps, key=lambda gap: min(gap[0][0] * gap[0][1], len(counters)))
            page.put(self._counters(counters[: columns * rows], columns), space)
            counters = counters[columns * rows :]

    def _shape(self, counter: Piece, space: Box) -> tuple[int, int]:
        """How many columns and rows of counters fit."""
        one, two = (self._counters([counter] * rows, 1) for rows in (1, 2))
        across, down = self._job.settings.counter_size, two.height - one.height
        return int((space.width - one.width) // across) + 1, int((space.height - one.height) // down) + 1

    def _counters(self, counters: Sequence[Piece], columns: int) -> Cluster:
        if self._job.settings.backs == "fold":
            return fold_strips(self._job, counters, columns)
        block = grid(self._job, counters, columns)
        margin = _DUPLEX_MARGIN * (self._job.settings.backs == "duplex")
        cluster = Cluster(block.width + 2 * margin, block.height + 2 * margin)
        cluster.add(block, margin, margin)
        return cluster


def patch_sheets(
    job: PrintJob, pieces: Sequence[Piece], tilings: Mapping[str, Tiling], errata: Sequence[Block], corrects: str
) -> list[list[Sheet]]:
    """The sides of each sheet. `corrects` is the fingerprint of the booklet that the errata are for."""
    area = piece_area(job.settings.paper)
    rigid, whole_sheets = errata_slips(job, errata, corrects), []
    for tile in (piece for piece in pieces if piece.kind == "map"):
        cluster = _labeled_tile(job.setter, tile, tilings[tile.of].turned)
        spare = (area.width - cluster.width, area.height - cluster.height)
        if min(spare) >= 0 and max(spare) >= _WORTH_SHARING:
            rigid.append(cluster)
        else:
            whole_sheets.append(tile_sheet(job, tilings[tile.of], tile))
    # Tiles are largest; slips then keep their order.
    rigid.sort(key=lambda cluster: -cluster.width * cluster.height * bool(cluster.placements))
    packings = [_Packer(job, cuts_down).pack(pieces, rigid) for cuts_down in (False, True)]
    return _finished(job, min(packings, key=len), whole_sheets)


def _labeled_tile(setter: Typesetter, tile: Piece, turned: bool) -> Cluster:
    drawing = tile.front.drawing
    width, height = (drawing.height, drawing.width) if turned else (drawing.width, drawing.height)
    box = Box(0, _TILE_LABEL, width, height)
    with setter.faults.trial():
        name = setter.fit(rich(tile.name, ": lay it as the old one lay"), "text", width, (7, 5))
    shapes = [
        *name.draw(0, 0.8, color=setter.palette.muted),
        drawing.at(box.x, box.y, turned),
        outlined(setter.palette, box),
    ]
    return Cluster(width, box.bottom, shapes, [Placement(tile, "front", box)])


def _has_counters(page: Cluster) -> bool:
    return any(placed.piece.kind == "counter" for placed in page.placements)


def _finished(job: PrintJob, pages: list[Cluster], whole_sheets: list[Sheet]) -> list[list[Sheet]]:
    settings, total = job.settings, len(pages) + len(whole_sheets)
    sheets = []
    for number, page in enumerate(sorted(pages, key=lambda page: not _has_counters(page)), 1):
        title = caption("Patch", number, total)
        folds = settings.backs == "fold" and _has_counters(page)
        sheets.append([finish(job, page, title + ": cut apart; fold and glue counters before trimming" * folds)])
        if settings.backs == "duplex" and _has_counters(page):
            sheets[-1].append(
                finish(job, backs_of(job.settings, page), f"{title}: backs, flip on the {settings.flip} edge")
            )
    sheets += [[sheet] for sheet in whole_sheets]
    if len(sheets[0]) > 1:
        # In a two-sided job, the next sheet's pieces would otherwise land on the backs of these.
        for number, sheet in enumerate(sheets[:-1], 1):
            if len(sheet) == 1:
                sheet.append(finish(job, Cluster(0, 0), f"{caption('Patch', number, total)}: nothing on this side"))
    return sheets
