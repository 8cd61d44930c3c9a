"""The test that tells how far a printer's second side drifts."""

from generator.graphics.document import Heading, Paragraph, rich
from generator.graphics.drawing import Path, Shape, circle, line
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import height_of, stack
from generator.press.sheets.panel import Panel, cut_marks
from generator.press.sheets.sheet import PrintJob

_REACH = 5

_INSTRUCTIONS = (
    "Print this sheet on both sides, flipping on the {flip} edge. Hold it up to a light, with this side "
    "toward you and upright. If the cross on the other side sits in the ring, your counters will line up. "
    "If not, read where it is on the grid, across and then down, and build the kit again with those "
    "numbers, such as --back-offset 1.5,-1. If it is nowhere near, the printer flipped on the other edge."
)


def cross(job: PrintJob, x: float, y: float) -> list[Shape]:
    arms, ink = line((x - 9, y), (x + 9, y)) + line((x, y - 9), (x, y + 9)), job.palette.ink
    return [Path(arms, None, ink, 0.4), *job.setter.label("Alignment test", x, y + 13, 7, ink, "c", "text")]


def target_page(job: PrintJob, column: Column, x: float, y: float) -> Panel:
    """The other side of the page that has its cross at x, y."""
    area = job.area
    x, y = (area.width - x, y) if job.settings.flips_sideways else (x, area.height - y)
    words = Paragraph(rich(_INSTRUCTIONS.format(flip=job.settings.flip)))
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
