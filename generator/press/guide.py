"""A laid-out kit -> the pages of start-here.pdf, with a test of how far the printer's second side drifts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from generator.compose.booklet.cover import LABEL_HEIGHT
from generator.compose.pieces.piece import Piece
from generator.graphics.document import Block, Heading, Paragraph, rich
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, line
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.press.sheets.panel import Panel, cut_marks
from generator.press.sheets.sheet import PrintJob, make_sheet

TEXT_SIZE = 9.5
_GUTTER = 6.0
_COLUMN = 92.0
_SAMPLE = 13.0
_REACH = 5
_ALIGNMENT_TEST = (
    "Print this sheet on both sides, flipping on the {flip} edge. Hold it up to a light, with this side "
    "toward you and upright. If the cross on the other side sits in the ring, your counters will line up. "
    "If not, read where it is on the grid, across and then down, and build the kit again with those "
    "numbers, such as --back-offset 1.5,-1. If it is nowhere near, the printer flipped on the other edge."
)


def start_here(
    job: PrintJob, column: TextColumn, halves: Sequence[list[Block]], bag_label: Drawing, counters: Sequence[Piece]
) -> list[Drawing]:
    """`column` is as wide as the page, and is divided. Each of the two `halves` of the text gets a part, if it fits."""
    area = job.area
    count = max(1, min(3, int((column.width + _GUTTER) // (_COLUMN + _GUTTER))))
    column = replace(column, width=(column.width - (count - 1) * _GUTTER) / count)
    height = area.height - LABEL_HEIGHT - 14
    columns = [column.set(half) for half in halves]
    if count == 1 or max(map(height_of, columns)) > height:
        columns = _in_columns(columns[0] + columns[1], count, height, area.height - 8)
    pages = []
    for first in range(0, len(columns), count):
        page = Panel(area.width, area.height)
        for index, slices in enumerate(columns[first : first + count]):
            page.shapes += stack(slices, index * (column.width + _GUTTER), 4)
        pages.append(page)
    top = area.height - LABEL_HEIGHT - 2
    text_end = 4 + max(map(height_of, columns[:count]))
    pages[0].shapes += _counter_samples(job, counters, Box(0, text_end + 6, area.width, top - text_end - 12))
    advice = "Bag label: cut it out and slip it in, facing outward"
    pages[0].shapes += job.setter.label(advice, 2, top - 1.8, 7, job.palette.muted, font="text")
    pages[0].shapes.append(bag_label.at(2, top))
    if job.settings.backs == "duplex" and counters:
        x, y = area.width - 13, top + LABEL_HEIGHT / 2
        pages[0].shapes += _alignment_cross(job, x, y)
        pages.insert(1, _alignment_target_page(job, column, x, y))
    return [make_sheet(job, page, "Start here").drawing for page in pages]


def _in_columns(slices: list[Slice], count: int, above_label: float, height: float) -> list[list[Slice]]:
    """Only the first page's `count` columns leave room for the bag label."""
    columns = paginate(slices, above_label)
    placed = {id(part) for column in columns[:count] for part in column}
    return columns[:count] + paginate([part for part in slices if id(part) not in placed], height)


def _counter_samples(job: PrintJob, counters: Sequence[Piece], room: Box) -> list[Shape]:
    """One of each counter with how many there are, to check the bag against, if the page has room."""
    numbers = Counter(piece.of for piece in counters)
    samples = {piece.of: piece.front.drawing for piece in reversed(counters)}
    per_row = int(room.width // (_SAMPLE + 1.5))
    if ceil(len(numbers) / per_row) * (_SAMPLE + 5.5) > room.height:
        return []
    shapes: list[Shape] = []
    for index, (id_, number) in enumerate(numbers.items()):
        x = index % per_row * (room.width - _SAMPLE) / (per_row - 1)
        y = room.y + index // per_row * (_SAMPLE + 5.5)
        shapes.append(samples[id_].scaled_to(_SAMPLE, _SAMPLE).at(x, y))
        shapes += job.setter.label(f"×{number}", x + _SAMPLE / 2, y + _SAMPLE + 3.2, 8, job.palette.ink, "c", "text")
    return shapes


def _alignment_cross(job: PrintJob, x: float, y: float) -> list[Shape]:
    arms, ink = line((x - 9, y), (x + 9, y)) + line((x, y - 9), (x, y + 9)), job.palette.ink
    return [Path(arms, None, ink, 0.4), *job.setter.label("Alignment test", x, y + 13, 7, ink, "c", "text")]


def _alignment_target_page(job: PrintJob, column: TextColumn, x: float, y: float) -> Panel:
    """The other side of the page that has its cross at x, y."""
    area = job.area
    x, y = (area.width - x, y) if job.settings.flips_sideways else (x, area.height - y)
    words = Paragraph(rich(_ALIGNMENT_TEST.format(flip=job.settings.flip)))
    slices = column.set([Heading(rich("Alignment test"), 1, "guide.alignment"), words])
    text = stack(slices, (area.width - column.width) / 2, (area.height - height_of(slices)) / 2)
    return Panel(area.width, area.height, text + _target(job, x, y))


def _target(job: PrintJob, x: float, y: float) -> list[Shape]:
    """A millimeter grid that reads as --back-offset does, with a ring at the present offset."""

    def grid_lines(n: int) -> str:
        return line((x + n, y - _REACH), (x + n, y + _REACH)) + line((x - _REACH, y + n), (x + _REACH, y + n))

    right, down = job.settings.back_offset
    grid = Path("".join(map(grid_lines, range(-_REACH, _REACH + 1))), None, job.palette.hairline, 0.1)
    ring = Path(circle(x + right, y + down, 0.8), None, job.palette.accent, 0.25)
    shapes: list[Shape] = [grid, cut_marks(job.palette.ink, grid_lines(0)), ring]
    for n in (-4, -2, 0, 2, 4):
        shapes += job.setter.label(n, x + n, y - _REACH - 1, 4.5, job.palette.ink, "c", "text")
        shapes += job.setter.label(n, x - _REACH - 1, y + n + 0.55, 4.5, job.palette.ink, "r", "text")
    return shapes
