"""A page that is filled out to the printer's margins, with its words and bars in the thin strips at its sides."""

from generator.base.settings import PAPERS
from generator.graphics.document import Rich, rich, run
from generator.graphics.drawing import Anchor, Box, Drawing, Shape, line
from generator.press.sheets.panel import MARK_REACH, Panel, cut_marks
from generator.press.sheets.sheet import SCALE_ADVICE, SCALE_BAR, PrintJob, Sheet

# A hair more than a home printer cannot reach.
_MARGIN = 6.08
_STRIP = 2.3
_LEAST_MARK = 1.2
# Three poker cards leave only this much of the height of Letter paper for a scale bar.
_BAR = 0.5


def full_room(job: PrintJob) -> Box:
    """How much the pieces may take. It is the same on A4 and Letter."""
    _, width, height = job.settings.paper
    if (width, height) in (PAPERS["a4"], PAPERS["letter"]):
        width, height = PAPERS["a4"][0], PAPERS["letter"][1]
    return Box(0, 0, width - 2 * (_MARGIN + _STRIP + _LEAST_MARK), height - 2 * _MARGIN - _BAR)


def on_full_page(job: PrintJob, width: float, height: float) -> tuple[Box, tuple[float, float]]:
    """Where a block of pieces goes, and how far its marks may reach across and down."""
    paper = job.settings.paper
    box = Box(0, 0, paper.width, paper.height - _BAR).centered(width, height)
    down = min(MARK_REACH, box.y - _MARGIN)
    return box, (min(MARK_REACH, box.x - _MARGIN - _STRIP), down if down >= _LEAST_MARK else 0)


def full_sheet(job: PrintJob, page: Panel, pieces: Box, caption: str) -> Sheet:
    """`page` is as large as the paper."""
    setter, muted = job.setter, job.palette.muted
    length = page.height - 2 * (_MARGIN + 4)

    def words(text: Rich, x: float, room: float) -> list[Shape]:
        # Each card has the notice and the stamp whole, so here they may end in an ellipsis.
        with setter.faults.trial():
            return setter.fit(text, "text", room, (6, 4.5)).draw(x, 0.4, color=muted)

    head = rich(run(job.imprint.title, "bold"), " · ", caption, " · ", job.imprint.stamp)
    left = [*words(head, 0, length - 2 * SCALE_BAR), *words(rich(SCALE_ADVICE), length - 2 * SCALE_BAR + 4, 44)]
    left.append(_bar(job, 1.4).at(length - SCALE_BAR, 0.4))
    shapes: list[Shape] = [Anchor(0, caption, caption, 1), *page.shapes]
    for x, strip in ((_MARGIN, left), (page.width - _MARGIN - _STRIP, words(job.imprint.notice, 0, length))):
        shapes.append(Drawing(length, _STRIP, tuple(strip)).at(x, _MARGIN + 4, quarter_turns=1))
    depth = min(1.4, page.height - _MARGIN - pieces.bottom - 0.15)
    shapes.append(_bar(job, depth).at(pieces.right - SCALE_BAR - 4, page.height - _MARGIN - depth, quarter_turns=2))
    return Sheet(Drawing(page.width, page.height, tuple(shapes)), page.placements)


def _bar(job: PrintJob, depth: float) -> Drawing:
    ticks = (line((x, 0), (x, depth)) for x in range(0, 51, 10))
    ink = job.palette.ink
    return Drawing(SCALE_BAR, depth, (cut_marks(ink, line((0, 0), (SCALE_BAR, 0))), cut_marks(ink, *ticks)))
