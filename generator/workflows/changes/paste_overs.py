"""Two drawings of a map -> the hexes that differ, and cut-outs of them to paste over the old one."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import product
from math import floor

from generator.base.phrases import listed
from generator.compose.pieces.maps.hex_map import DrawnMap
from generator.compose.pieces.maps.parts import MapPainter
from generator.game.hexes import Point
from generator.graphics.colors import WHITE
from generator.graphics.document import rich, run
from generator.graphics.drawing import Box, Group, Path, enclosing, moved, polygon, rectangle
from generator.pack.scalars import Hex
from generator.press.sheets.panel import Panel
from generator.press.sheets.sheet import PrintJob

_LABEL_HEIGHT, _LEAST_WIDTH = 7.5, 45.0
_BLEED = 1.0


def changed_hexes(old: DrawnMap, new: DrawnMap, painter: MapPainter) -> set[Hex] | None:
    """Every hex that a changed part reaches. None if one lies outside the frame, as the legend does."""
    before, after = (Counter((p.box, Group(tuple(p.shapes)).digest) for p in board.parts) for board in (old, new))
    hexes: set[Hex] = set()
    for box, _ in (before - after) + (after - before):
        if not box.overlaps(painter.frame):
            return None
        step, size = (length * painter.size for length in painter.top.steps)
        column, row = painter.grid.first
        columns = range(column + floor(box.x / step) - 1, column + floor(box.right / step) + 2)
        rows = range(row + floor(box.y / size) - 1, row + floor(box.bottom / size) + 2)
        near = (Hex(*at) for at in product(columns, rows))
        hexes.update(hex_ for hex_ in near if hex_ in painter.grid and box.overlaps(painter.hex_box(hex_).inset(0.01)))
    # The grid's own hexes have the names that the map prints.
    return {hex_ for hex_ in painter.grid if hex_ in hexes}


def paste_overs(job: PrintJob, board: DrawnMap, painter: MapPainter, hexes: Collection[Hex]) -> list[Panel]:
    """One for each group of hexes that touch, halved until it fits the paper."""
    waiting, panels = list(_touching(painter, hexes)), []
    while waiting:
        group = waiting.pop(0)
        box = _bounds(painter, group)
        is_too_wide = box.width > job.area.width
        if len(group) == 1 or not (is_too_wide or box.height + _LABEL_HEIGHT > job.area.height):
            panels.append(_cut_out(job, board, painter, group))
            continue
        group.sort(key=lambda hex_: hex_ if is_too_wide else hex_[::-1])
        for half in (group[: len(group) // 2], group[len(group) // 2 :]):
            waiting += _touching(painter, half)
    return panels


def _touching(painter: MapPainter, hexes: Collection[Hex]) -> Iterator[list[Hex]]:
    left, named = set(hexes), {hex_: hex_ for hex_ in hexes}
    for start in sorted(hexes):
        if start in left:
            left.remove(start)
            group = [start]
            for hex_ in group:
                near = left.intersection(painter.grid.around(hex_))
                left -= near
                group += near
            yield sorted(named[hex_] for hex_ in group)


def _bounds(painter: MapPainter, hexes: list[Hex]) -> Box:
    return enclosing(map(painter.hex_box, hexes)).inset(-_BLEED)


def _outline(painter: MapPainter, hexes: list[Hex]) -> str:
    inside = set(hexes)
    following: dict[tuple[int, int], Point] = {}
    for hex_ in hexes:
        for direction, neighbor in enumerate(painter.grid.around(hex_)):
            if neighbor not in inside:
                start, end = map(painter.scaled, painter.grid.edge(hex_, direction))
                following[painter.lattice_point(start)] = end
    loops = []
    while following:
        loop = [following.popitem()[1]]
        while point := following.pop(painter.lattice_point(loop[-1]), None):
            loop.append(point)
        loops.append(polygon(*loop))
    return "".join(loops)


def _cut_out(job: PrintJob, board: DrawnMap, painter: MapPainter, hexes: list[Hex]) -> Panel:
    box, outline = _bounds(painter, hexes), _outline(painter, hexes)
    ground = tuple(shape for part in board.parts if part.box.inset(-0.15).overlaps(box) for shape in part.shapes)
    shapes = (
        Group(ground, clip=box.inset(_BLEED / 2)),
        Path(rectangle(box) + outline, WHITE, even_odd=True),
        Path(outline, None, job.palette.ink, 0.2, (1.2, 1.2)),
    )
    width = max(box.width, _LEAST_WIDTH)
    words = rich(run(board.name, "bold"), ": cut on the dashes, and paste over ", listed(map(str, hexes), most=7))
    with job.setter.faults.trial():
        label = job.setter.fit(words, "text", width, (6.5, 5), lines=3, height=_LABEL_HEIGHT - 1)
    art = moved(shapes, (width - box.width) / 2 - box.x, _LABEL_HEIGHT - box.y)
    return Panel(width, box.height + _LABEL_HEIGHT, [*label.draw(0, _LABEL_HEIGHT - 0.8 - label.height), art])
