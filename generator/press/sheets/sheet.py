"""A page to cut: where pieces may go on it, and the stamp, notice and scale bars around them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.settings import PAPERS, Paper, Settings
from generator.compose.pieces.piece import Piece
from generator.compose.theme import Imprint
from generator.graphics.document import rich, run
from generator.graphics.drawing import Anchor, Box, Drawing, Path, Shape, line, moved
from generator.graphics.palette import Palette
from generator.graphics.typeset.typesetter import Typesetter

# What A4 and Letter have in common, less what a home printer cannot reach.
COMMON_AREA = (190.0, 254.0)
SCALE_BAR = 50.0
MARK_WIDTH = 0.15


class PrintJob(NamedTuple):
    """All that the press knows of a kit, apart from its drawings."""

    settings: Settings
    setter: Typesetter
    imprint: Imprint


class Placement(NamedTuple):
    piece: Piece
    face: str
    box: Box


@dataclass
class Cluster:
    """Pieces with their marks, which go onto a sheet together."""

    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    def add(self, other: "Cluster", x: float, y: float) -> None:
        self.shapes.append(moved(other.shapes, x, y))
        self.placements += [placed._replace(box=placed.box.moved(x, y)) for placed in other.placements]


class Sheet(NamedTuple):
    drawing: Drawing
    placements: list[Placement]


def piece_area(paper: Paper) -> Box:
    page = Box(0, 0, paper.width, paper.height)
    if (paper.width, paper.height) in (PAPERS["a4"], PAPERS["letter"]):
        return page.centered(*COMMON_AREA)
    return page.centered(paper.width - 20, paper.height - 25.4)


def marks(palette: Palette, *strokes: str, dash: tuple[float, ...] = ()) -> Path:
    return Path("".join(strokes), None, palette.ink, MARK_WIDTH, dash)


def finish(
    job: PrintJob,
    content: Cluster,
    caption: str,
    *,
    subject: str = "",
    corner: Sequence[Shape] = (),
    bars: bool = True,
) -> Sheet:
    """A page with `content` centered in its area. `corner` is drawn from the area's top right corner."""
    paper = job.settings.paper
    area = piece_area(paper)
    bookmark = f"{subject}: {caption}" if subject else caption
    page = Cluster(paper.width, paper.height, [Anchor(0, bookmark, bookmark, 1)])
    page.add(content, *area.centered(content.width, content.height)[:2])
    right = area.right - 14 * bool(corner)
    edition = job.setter.fit(job.imprint.stamp, "text", area.width / 4, (7, 5), where="a sheet's stamp")
    page.shapes += edition.draw(right, area.y - 2 - edition.height, "r", job.setter.palette.muted)
    words = rich(run(job.imprint.title, "bold"), " · ", rich(subject, " · ") if subject else (), caption)
    # These names are whole elsewhere, so here they may end in an ellipsis.
    with job.setter.faults.trial():
        head = job.setter.fit(words, "text", right - area.x - edition.width - 4, (7, 5))
    page.shapes += head.draw(area.x, area.y - 2 - head.height)
    page.shapes += [moved(corner, area.right, area.y)] if corner else []
    if words := job.imprint.notice:
        width = area.width - (SCALE_BAR + 4) * bars
        small_print = job.setter.fit(words, "text", width, (5.5, 4.5), lines=3, height=4.7, where="the foot of a sheet")
        page.shapes += small_print.draw(area.x, area.bottom + 1.2, color=job.setter.palette.muted)
    if bars:
        bar = _scale_bar(job.setter)
        page.shapes += [
            bar.at(area.right - SCALE_BAR, area.bottom + 1.2),
            bar.at(area.x - 3.8, area.bottom - SCALE_BAR, 1),
        ]
    return Sheet(Drawing(paper.width, paper.height, tuple(page.shapes)), page.placements)


def _scale_bar(setter: Typesetter) -> Drawing:
    ticks = (line((x, 0), (x, 1.4 if x in (0, SCALE_BAR) else 0.7)) for x in range(0, 51, 10))
    advice = "50 mm when printed at actual size"
    words = setter.label(advice, SCALE_BAR / 2, 2.4, 5, setter.palette.muted, "c", "text", within=SCALE_BAR)
    return Drawing(
        SCALE_BAR, 2.9, (marks(setter.palette, line((0, 0), (SCALE_BAR, 0))), marks(setter.palette, *ticks), *words)
    )


def caption(what: str, number: int, total: int) -> str:
    return what if total == 1 else f"{what}, sheet {number} of {total}"


def batches(pieces: Sequence[Piece], size: int) -> list[Sequence[Piece]]:
    return [pieces[start : start + size] for start in range(0, len(pieces), size)]
