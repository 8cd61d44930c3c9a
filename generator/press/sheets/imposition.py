"""Booklet pages -> sheets that cut, nest and fold into the booklet."""

from collections.abc import Sequence

from generator.base.settings import Paper
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Anchor, Box, Drawing, Group, Shape, line
from generator.press.sheets.panel import cut_marks
from generator.press.sheets.sheet import PrintJob

# No larger than this, so that the folded booklet fits a sandwich bag.
_LARGEST_PAGE = (108.0, 148.5)
_UNPRINTABLE = 6.5
HOW_TO_SWAP = "Cut each leaf out, undo the staples, swap it for the one with its page numbers, and staple again."


def _as_held(paper: Paper) -> tuple[Box, int]:
    """The sheet as it is held to read, and how many leaves it takes. A leaf is two pages, and two on its back."""
    short, long = sorted((paper.width, paper.height))
    return (Box(0, 0, short, long), 2) if short >= 200 and long >= 270 else (Box(0, 0, long, short), 1)


def page_size(paper: Paper) -> tuple[float, float]:
    """A quarter of A4 or Letter, and half of a smaller sheet."""
    held, leaves = _as_held(paper)
    return min(held.width / 2, _LARGEST_PAGE[0]), min(held.height / leaves, _LARGEST_PAGE[1])


def impose(job: PrintJob, pages: Sequence[Drawing], only: Sequence[int] = ()) -> list[Drawing]:
    """Front and back of each sheet in turn. The number of pages is a multiple of four.

    With `only`, just the leaves of those numbers, which count from 1.
    """
    paper = job.settings.paper
    held, per_sheet = _as_held(paper)
    turns = 0 if held.width == paper.width else 1
    flips_like_a_book = job.settings.flip == ("long" if per_sheet == 2 else "short")
    width, height = pages[0].width, pages[0].height
    block = held.centered(2 * width, per_sheet * height)
    leaves, sides = len(pages) // 4, []
    wanted = [number - 1 for number in only] or range(leaves)
    for first in range(0, len(wanted), per_sheet):
        front, back = (f"Sheet {first // per_sheet + 1}, {side}" for side in ("front", "back"))
        outside: list[Shape] = [Anchor(0, front, front), *_trim_marks(job, held, block, height)]
        inside: list[Shape] = [Anchor(0, back, back)]
        for row, leaf in enumerate(wanted[first : first + per_sheet]):
            y = block.y + row * height
            outside += [pages[-1 - 2 * leaf].at(block.x, y), pages[2 * leaf].at(block.x + width, y)]
            inside += [pages[2 * leaf + 1].at(block.x, y), pages[-2 - 2 * leaf].at(block.x + width, y)]
            spine = Box(block.x + width, y, 0, height)
            inside += _in_the_fold(job, spine, _instructions(job, leaf + 1, leaves, is_a_swap=len(wanted) < leaves))
            outside += _in_the_fold(job, spine, job.imprint.stamp)
        sides.append(_on_paper(paper, held, outside, turns))
        sides.append(_on_paper(paper, held, inside, turns + (0 if flips_like_a_book else 2)))
    return sides


def _on_paper(paper: Paper, held: Box, shapes: list[Shape], quarter_turns: int) -> Drawing:
    side = Drawing(held.width, held.height, tuple(shapes))
    return Drawing(paper.width, paper.height, (side.at(0, 0, quarter_turns),))


def _instructions(job: PrintJob, leaf: int, leaves: int, *, is_a_swap: bool) -> Rich:
    how = f"Print both sides, flip on the {job.settings.flip} edge. "
    if is_a_swap:
        how += f"{HOW_TO_SWAP} "
    else:
        how += "Cut the leaves apart. Nest them in order, this one outside. Fold and staple here. "
    return rich(f"Leaf {leaf} of {leaves}. ", how if leaf == 1 or is_a_swap else "", job.imprint.stamp)


def _in_the_fold(job: PrintJob, spine: Box, text: Rich) -> list[Shape]:
    words = job.setter.fit(text, "text", spine.height - 16, (5, 4.5), lines=2, where="the booklet's fold")
    shapes = words.draw(0, -words.height / 2, "c", job.palette.muted)
    return [Group(tuple(shapes), (0, -1, 1, 0, *spine.center))]


def _trim_marks(job: PrintJob, held: Box, block: Box, height: float) -> list[Shape]:
    """Dashes along each cut that is not already an edge of the paper."""
    reach = held.inset(_UNPRINTABLE)
    ys = [block.y + row * height for row in range(round(block.height / height) + 1)]
    cuts = [line((reach.x, y), (reach.right, y)) for y in ys if reach.y < y < reach.bottom]
    cuts += [line((x, reach.y), (x, reach.bottom)) for x in (block.x, block.right) if reach.x < x < reach.right]
    return [cut_marks(job.palette.hairline, *cuts, dash=(1, 3))] if cuts else []
