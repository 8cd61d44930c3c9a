"""Corrections -> errata slips, each small enough to tuck into the booklet or to take a card's place on a sheet."""

from collections.abc import Sequence

from generator.graphics.document import Block, Paragraph, rich, run
from generator.graphics.drawing import Box, Path, Shape, rectangle, rule
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import height_of, paginate, stack
from generator.graphics.typeset.tables import DrawPicture
from generator.press.sheets.panel import Panel, cut_marks
from generator.press.sheets.sheet import PrintJob

_WIDTH, _TALLEST = 90.0, 122.0
_MARGIN, _HEAD, _FOOT = 4.0, 13.5, 8.5
_TEXT_SIZE = 8


def dashed_outline(job: PrintJob, box: Box) -> Path:
    return cut_marks(job.palette.muted, rectangle(box), dash=(1.5, 1.5))


def errata_slips(job: PrintJob, blocks: Sequence[Block], corrects: str, draw: DrawPicture) -> list[Panel]:
    """`corrects` is the fingerprint of the booklet that they are for."""
    if not blocks:
        return []
    setter, palette, right = job.setter, job.palette, _WIDTH - _MARGIN
    width = _WIDTH - 2 * _MARGIN
    opening = f"For the booklet marked {corrects}. New words are "
    key = Paragraph(
        rich(opening, run("bold", "bold", "muted"), "; pictures of counters are not corrected.", tone="muted")
    )
    column = Column(setter, width, _TEXT_SIZE, draw, job.settings.counter_size)
    pages = paginate(column.set([key, *blocks]), _TALLEST - _HEAD - _FOOT)
    with setter.faults.trial():
        edition = setter.fit(rich(job.imprint.title, " · ", job.imprint.stamp), "text", width - 26, (7, 5), lines=2)
        small_print = setter.fit(job.imprint.notice or rich(" "), "text", width, (4.5, 4), lines=3, height=4.2)
    slips = []
    for number, page in enumerate(pages, 1):
        height = _HEAD + height_of(page) + _FOOT
        shapes: list[Shape] = [
            dashed_outline(job, Box(0, 0, _WIDTH, height)),
            *setter.label("Errata", _MARGIN, 9.2, 15, palette.accent, font="title"),
            *edition.draw(right, 9.2 - edition.height, "r", palette.muted),
            rule(_MARGIN, right, 11.2, palette.ink, 0.5),
            *stack(page, _MARGIN, _HEAD),
            *small_print.draw(_MARGIN, height - 2.6 - small_print.height, color=palette.muted),
        ]
        if len(pages) > 1:
            shapes += setter.label(f"{number} of {len(pages)}", right, 4, 6, palette.muted, "r", "text")
        slips.append(Panel(_WIDTH, height, shapes))
    return slips
