"""Corrections -> errata slips and supplements, each small enough to tuck into the booklet, four to a sheet."""

from collections.abc import Sequence

from generator.compose.booklet.pages import TEXT_WIDTH
from generator.graphics.document import Block, Paragraph, rich, run
from generator.graphics.drawing import Box, Path, Shape, rectangle, rule
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.graphics.typeset.tables import DrawPicture
from generator.press.sheets.panel import Panel, cut_marks
from generator.press.sheets.sheet import PrintJob

_WIDTH, _TALLEST = 90.0, 122.0
_MARGIN, _HEAD, _FOOT = 4.0, 13.5, 8.5
_NARROW_MARGIN = 2.5
_TEXT_SIZE = 8


def dashed_outline(job: PrintJob, box: Box) -> Path:
    return cut_marks(job.palette.muted, rectangle(box), dash=(1.5, 1.5))


def errata_slips(job: PrintJob, blocks: Sequence[Block], corrects: str, draw: DrawPicture) -> list[Panel]:
    """`corrects` is the fingerprint of the booklet that they are for."""
    if not blocks:
        return []
    opening = f"For the booklet marked {corrects}. New words are "
    key = Paragraph(
        rich(opening, run("bold", "bold", "muted"), "; pictures of counters are not corrected.", tone="muted")
    )
    column = TextColumn(job.setter, _WIDTH - 2 * _MARGIN, _TEXT_SIZE, draw, job.settings.counter_size)
    return _slips(job, "Errata", column.set([key, *blocks]), column.width, _MARGIN)


def supplement_slips(
    job: PrintJob, additions: Sequence[tuple[int, list[Slice]]], corrects: str, draw: DrawPicture
) -> list[Panel]:
    """Each addition has its page in the old booklet, and is already set to the width of a booklet's text."""
    column = TextColumn(job.setter, TEXT_WIDTH, _TEXT_SIZE, draw, job.settings.counter_size)
    slices: list[Slice] = []
    for page, (first, *rest) in additions:
        booklet = "" if slices else f" of the booklet marked {corrects}"
        lead, *more = column.set([Paragraph(rich(f"Add to page {page}{booklet}:", font="italic", tone="muted"))])
        slices += [lead._replace(gap=4), *more, first._replace(gap=1, glued=True), *rest]
    return _slips(job, "Supplement", slices, TEXT_WIDTH, _NARROW_MARGIN)


def _slips(job: PrintJob, title: str, slices: Sequence[Slice], width: float, margin: float) -> list[Panel]:
    setter, palette, right = job.setter, job.palette, margin + width
    pages = paginate(slices, _TALLEST - _HEAD - _FOOT)
    beside_title = width - setter.label_width(title, 15, "title") - 5
    with setter.faults.trial():
        edition = setter.fit(rich(job.imprint.title, " · ", job.imprint.stamp), "text", beside_title, (7, 5), lines=2)
        small_print = setter.fit(job.imprint.notice or rich(" "), "text", width, (4.5, 4), lines=3, height=4.2)
    slips = []
    for number, page in enumerate(pages, 1):
        height = _HEAD + height_of(page) + _FOOT
        shapes: list[Shape] = [
            dashed_outline(job, Box(0, 0, right + margin, height)),
            *setter.label(title, margin, 9.2, 15, palette.accent, font="title"),
            *edition.draw(right, 9.2 - edition.height, "r", palette.muted),
            rule(margin, right, 11.2, palette.ink, 0.5),
            *stack(page, margin, _HEAD),
            *small_print.draw(margin, height - 2.6 - small_print.height, color=palette.muted),
        ]
        if len(pages) > 1:
            shapes += setter.label(f"{number} of {len(pages)}", right, 4, 6, palette.muted, "r", "text")
        slips.append(Panel(right + margin, height, shapes))
    return slips
