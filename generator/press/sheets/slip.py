"""Corrections -> errata slips, each small enough to tuck into the booklet or to take a card's place on a sheet."""

from collections.abc import Sequence

from generator.graphics.document import Block, Paragraph, rich, run
from generator.graphics.drawing import Box, Drawing, Path, Shape, line, rectangle
from generator.graphics.palette import Palette
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import height_of, paginate, stack
from generator.press.sheets.sheet import Cluster, PrintJob, marks

_WIDTH, _TALLEST = 90.0, 122.0
_MARGIN, _HEAD, _FOOT = 4.0, 13.5, 8.5
_TEXT_SIZE = 8


def outlined(palette: Palette, box: Box) -> Path:
    return marks(palette, rectangle(box), dash=(1.5, 1.5))._replace(stroke=palette.muted)


def errata_slips(job: PrintJob, blocks: Sequence[Block], corrects: str) -> list[Cluster]:
    if not blocks:
        return []
    width = _WIDTH - 2 * _MARGIN
    key = Paragraph(
        rich(
            f"For the booklet marked {corrects}. New words are ",
            run("bold", "bold", "muted"),
            "; pictures are not corrected.",
            tone="muted",
        )
    )
    text = Column(job.setter, width, _TEXT_SIZE, lambda *_: Drawing(0, 0, ()), job.settings.counter_size).set(
        [key, *blocks]
    )
    pages = paginate(text, _TALLEST - _HEAD - _FOOT)
    with job.setter.faults.trial():
        edition = job.setter.fit(rich(job.imprint.title, " · ", job.imprint.stamp), "text", width - 26, (7, 5), lines=2)
        small_print = job.setter.fit(job.imprint.notice or rich(" "), "text", width, (4.5, 4), lines=3, height=4.2)
    slips = []
    for number, page in enumerate(pages, 1):
        height = _HEAD + height_of(page) + _FOOT
        shapes: list[Shape] = [
            outlined(job.setter.palette, Box(0, 0, _WIDTH, height)),
            *job.setter.label("Errata", _MARGIN, 9.2, 15, job.setter.palette.accent, font="title"),
            *edition.draw(_WIDTH - _MARGIN, 9.2 - edition.height, "r", job.setter.palette.muted),
            Path(line((_MARGIN, 11.2), (_WIDTH - _MARGIN, 11.2)), stroke=job.setter.palette.ink, width=0.5),
            *stack(page, _MARGIN, _HEAD),
            *small_print.draw(_MARGIN, height - 2.6 - small_print.height, color=job.setter.palette.muted),
        ]
        if len(pages) > 1:
            shapes += job.setter.label(
                f"{number} of {len(pages)}", _WIDTH - _MARGIN, 4, 6, job.setter.palette.muted, "r", "text"
            )
        slips.append(Cluster(_WIDTH, height, shapes))
    return slips
