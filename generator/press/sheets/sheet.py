"""A page to cut: where pieces may go on it, and the stamp, notice and scale bars around them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.settings import PAPERS, Settings
from generator.compose.theme import Imprint
from generator.graphics.document import rich, run
from generator.graphics.drawing import Anchor, Box, Drawing, Shape, line, moved
from generator.graphics.palette import Palette
from generator.graphics.typeset.typesetter import Typesetter
from generator.press.sheets.panel import Panel, Placement, cut_marks

# What A4 and Letter have in common, less what a home printer cannot reach.
COMMON_AREA = (190.0, 254.0)
SCALE_BAR = 50.0
SCALE_ADVICE = "50 mm when printed at actual size"


class PrintJob(NamedTuple):
    """All that the press knows of a kit, apart from its drawings."""

    settings: Settings
    palette: Palette
    setter: Typesetter
    imprint: Imprint

    @property
    def area(self) -> Box:
        """Where pieces may go on the paper."""
        paper = self.settings.paper
        page = Box(0, 0, paper.width, paper.height)
        if (paper.width, paper.height) in (PAPERS["a4"], PAPERS["letter"]):
            return page.centered(*COMMON_AREA)
        return page.centered(paper.width - 20, paper.height - 25.4)


class Sheet(NamedTuple):
    drawing: Drawing
    placements: list[Placement]


def make_sheet(job: PrintJob, content: Panel, caption: str, subject: str = "", corner: Sequence[Shape] = ()) -> Sheet:
    """A page with `content` centered in its area. `corner` is drawn from the area's top right corner."""
    paper, area, setter = job.settings.paper, job.area, job.setter
    bookmark = f"{subject}: {caption}" if subject else caption
    page = Panel(paper.width, paper.height, [Anchor(0, bookmark, bookmark, 1)])
    spot = area.centered(content.width, content.height)
    page.add(content, spot.x, spot.y)
    right = area.right - 14 if corner else area.right
    edition = setter.fit(job.imprint.stamp, "text", area.width / 4, (7, 5), where="a sheet's stamp")
    page.shapes += edition.draw(right, area.y - 2 - edition.height, "r", job.palette.muted)
    words = rich(run(job.imprint.title, "bold"), " · ", rich(subject, " · ") if subject else (), caption)
    # These names are whole elsewhere, so here they may end in an ellipsis.
    with setter.faults.trial():
        head = setter.fit(words, "text", right - area.x - edition.width - 4, (7, 5))
    page.shapes += head.draw(area.x, area.y - 2 - head.height)
    if corner:
        page.shapes.append(moved(corner, area.right, area.y))
    if notice := job.imprint.notice:
        width = area.width - (SCALE_BAR + 4)
        small_print = setter.fit(notice, "text", width, (5.5, 4.5), lines=3, height=4.7, where="the foot of a sheet")
        page.shapes += small_print.draw(area.x, area.bottom + 1.2, color=job.palette.muted)
    bar = _scale_bar(job)
    page.shapes.append(bar.at(area.right - SCALE_BAR, area.bottom + 1.2))
    page.shapes.append(bar.at(area.x - 3.8, area.bottom - SCALE_BAR, quarter_turns=1))
    return Sheet(Drawing(paper.width, paper.height, tuple(page.shapes)), page.placements)


def _scale_bar(job: PrintJob) -> Drawing:
    bar = line((0, 0), (SCALE_BAR, 0))
    ticks = (line((x, 0), (x, 1.4 if x in (0, SCALE_BAR) else 0.7)) for x in range(0, 51, 10))
    words = job.setter.label(SCALE_ADVICE, SCALE_BAR / 2, 2.4, 5, job.palette.muted, "c", "text", within=SCALE_BAR)
    return Drawing(SCALE_BAR, 2.9, (cut_marks(job.palette.ink, bar), cut_marks(job.palette.ink, *ticks), *words))


def caption(what: str, number: int, total: int) -> str:
    return what if total == 1 else f"{what}, sheet {number} of {total}"
