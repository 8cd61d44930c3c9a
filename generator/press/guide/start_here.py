"""A laid-out kit -> the pages of start-here.pdf."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from generator.compose.guide.bag_label import HEIGHT
from generator.compose.pieces.piece import Piece
from generator.graphics.document import Block, Heading, Paragraph, rich
from generator.graphics.drawing import Box, Drawing, Shape
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.press.guide import alignment
from generator.press.sheets.panel import Panel
from generator.press.sheets.sheet import PrintJob, make_sheet

_TEXT_SIZE = 9.5
_GUTTER = 6.0
_COLUMN = 92.0
_SAMPLE = 13.0


def start_here(
    job: PrintJob,
    text_column: Callable[[float, float], Column],
    halves: tuple[list[Block], list[Block]],
    bag_label: Drawing,
    counters: Sequence[Piece],
) -> list[Drawing]:
    """Each of the two `halves` of the text gets a column, if it fits one."""
    area = job.area
    count = max(1, min(3, int((area.width + _GUTTER) // (_COLUMN + _GUTTER))))
    column = text_column((area.width - (count - 1) * _GUTTER) / count, _TEXT_SIZE)
    height = area.height - HEIGHT - 14
    first_half, second_half = map(column.set, halves)
    if count > 1 and max(height_of(first_half), height_of(second_half)) <= height:
        columns = [first_half, second_half]
    else:
        columns = _in_columns(first_half + second_half, count, height, area.height - 8)
    pages = []
    for first in range(0, len(columns), count):
        page = Panel(area.width, area.height)
        for index, slices in enumerate(columns[first : first + count]):
            page.shapes += stack(slices, index * (column.width + _GUTTER), 4)
        pages.append(page)
    top = area.height - HEIGHT - 2
    text_end = 4 + max(map(height_of, columns[:count]))
    pages[0].shapes += _counter_samples(job, counters, Box(0, text_end + 6, area.width, top - text_end - 12))
    advice = "Bag label: cut it out and slip it in, facing outward"
    pages[0].shapes += job.setter.label(advice, 2, top - 1.8, 7, job.palette.muted, font="text")
    pages[0].shapes.append(bag_label.at(2, top))
    if job.settings.backs == "duplex" and counters:
        x, y = area.width - 13, top + HEIGHT / 2
        pages[0].shapes += alignment.cross(job, x, y)
        pages.insert(1, _alignment_page(job, column, x, y))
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


def _alignment_page(job: PrintJob, column: Column, x: float, y: float) -> Panel:
    """The target goes behind the cross, which is at x, y on the other side."""
    area = job.area
    x, y = (area.width - x, y) if job.settings.flips_sideways else (x, area.height - y)
    words = Paragraph(rich(alignment.INSTRUCTIONS.format(flip=job.settings.flip)))
    slices = column.set([Heading(rich("Alignment test"), 1, "guide.alignment"), words])
    text = stack(slices, (area.width - column.width) / 2, (area.height - height_of(slices)) / 2)
    return Panel(area.width, area.height, [*text, *alignment.target(job, x, y)])
